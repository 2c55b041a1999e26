#include "memory.h"

#include <sys/mman.h>

#include <cstdlib>

#include "support.h"

namespace offload::cpu {

void* allocate(size_t bytes, Memory) {
  void* address = nullptr;
  return posix_memalign(&address, 256, bytes) == 0 ? address : nullptr;
}
void release(void* address) { std::free(address); }
void register_host_memory(void*, size_t) {}
void unregister_host_memory(void*) {}
void note_written(void*, size_t) {}
void note_copied(void*, const void*, size_t) {}
void start_checking_memory() {}
void note_unchecked_launch() {}

}  // namespace offload::cpu
