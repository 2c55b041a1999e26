#include "core/process.h"

#include <dlfcn.h>
#include <link.h>
#include <pthread.h>

#include <atomic>
#include <cstring>

// Copies share a state only if they agree on its layout. The build passes the release.
#ifndef OFFLOAD_STATE_VERSION
#define OFFLOAD_STATE_VERSION 1
#endif
#define OFFLOAD_QUOTE(text) #text
#define OFFLOAD_STATE_NAME(version) "pyoffload_state_" OFFLOAD_QUOTE(version)
#define OFFLOAD_STATE OFFLOAD_STATE_NAME(OFFLOAD_STATE_VERSION)

// The loader binds a GNU unique symbol to one definition, even across RTLD_LOCAL libraries.
// clang-format off
asm(".pushsection .bss\n"
    ".balign 64\n"
    ".type " OFFLOAD_STATE ", @gnu_unique_object\n"
    ".size " OFFLOAD_STATE ", 64\n"
    OFFLOAD_STATE ": .zero 64\n"
    ".popsection");
// clang-format on

namespace offload {

struct SharedEntry {
  const char* name;
  void* state;
  SharedEntry* next;
};

// All zeros is its valid initial value.
struct ProcessRoot {
  pthread_mutex_t mutex;
  SharedEntry* entries;
  std::atomic<bool> inUse, forked;
};
static_assert(sizeof(ProcessRoot) <= 64);

extern __attribute__((visibility("default"))) ProcessRoot processRoot asm(OFFLOAD_STATE);

void* findOrCreateShared(const char* name, void* (*create)()) {
  static std::atomic<bool> pinned{false};
  if (!pinned.exchange(true)) keepLoaded(reinterpret_cast<const void*>(&keepLoaded));

  pthread_mutex_lock(&processRoot.mutex);
  SharedEntry* entry = processRoot.entries;
  while (entry && std::strcmp(entry->name, name) != 0) entry = entry->next;
  if (!entry) entry = processRoot.entries = new SharedEntry{name, create(), processRoot.entries};
  pthread_mutex_unlock(&processRoot.mutex);
  return entry->state;
}

void keepLoaded(const void* address) {
  Dl_info symbol;
  link_map* library = nullptr;
  if (!dladdr1(address, &symbol, reinterpret_cast<void**>(&library), RTLD_DL_LINKMAP)) return;
  const bool isProgram = library->l_name[0] == '\0';
  if (!isProgram) dlopen(library->l_name, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
}

void markInUse() {
  if (!processRoot.inUse.exchange(true))
    pthread_atfork(nullptr, nullptr, [] { processRoot.forked = true; });
}

bool forkedAfterUse() { return processRoot.forked.load(std::memory_order_relaxed); }

}  // namespace offload
