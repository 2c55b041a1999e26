#include "core/entry.h"

#include <pthread.h>

#include <cstdio>
#include <cstdlib>
#include <new>

#include "core/context.h"
#include "core/process.h"
#include "core/stream.h"
#include "core/thread.h"
#include "core/twins.h"

namespace offload {
namespace {

// A key, because each copy of the runtime would have its own thread_local.
struct ThreadKey {
  ThreadKey() {
    pthread_key_create(&key, [](void* value) {
      auto* state = static_cast<ThreadState*>(value);
      if (!forkedAfterUse()) releaseThreadStreams(*state);
      for (ThreadState** shortcut : state->shortcuts) *shortcut = nullptr;
      delete state;
    });
  }

  pthread_key_t key;
};

[[gnu::noinline]] void findThreadState(ThreadState*& shortcut) {
  const pthread_key_t key = shared<ThreadKey>().key;
  shortcut = static_cast<ThreadState*>(pthread_getspecific(key));
  if (!shortcut) pthread_setspecific(key, shortcut = new ThreadState());
  shortcut->shortcuts.push_back(&shortcut);
}

cudaError_t recordFailure(Error error) {
  ThreadState& thread = thisThread();
  if (isSticky(error.code) && !error.noted && thread.context)
    error = thread.context->noteFault(error);
  static const bool explainsAll = std::getenv("PYOFFLOAD_EXPLAIN_ERRORS") != nullptr;
  const bool isUnsupported = error.code == cudaErrorNotSupported;
  if (!thread.quiet && (error.announced || isUnsupported || explainsAll))
    announce(error.explanation);
  thread.lastExplanation = std::move(error.explanation);
  return thread.lastError = error.code;
}

// Takes no lock, since the thread that held it at the fork does not exist here.
cudaError_t refuseInChild() {
  ThreadState& thread = thisThread();
  const char* const explanation =
      "this process was forked after its parent had used a device, so it cannot use one. Fork "
      "before the first CUDA or HIP call, or start the child with exec (\"spawn\" in Python)";
  if (!thread.quiet && thread.lastExplanation != explanation)
    std::fprintf(stderr, "pyoffload: %s\n", explanation);
  thread.lastExplanation = explanation;
  return thread.lastError = cudaErrorInitializationError;
}

}  // namespace

ThreadState& thisThread() {
  static thread_local ThreadState* shortcut = nullptr;
  if (__builtin_expect(!shortcut, false)) findThreadState(shortcut);
  return *shortcut;
}

void pushCallConfiguration(const CallConfiguration& configuration) {
  thisThread().configurations.push_back(configuration);
}

CallConfiguration popCallConfiguration() {
  auto& configurations = thisThread().configurations;
  if (configurations.empty()) {
    failAloud(cudaErrorMissingConfiguration,
              "a kernel was called without a configuration: launch it with <<<grid, block>>>");
  }
  const CallConfiguration configuration = configurations.back();
  configurations.pop_back();
  return configuration;
}

cudaError_t runEntry(void (*body)(void*), void* data) {
  if (forkedAfterUse()) return refuseInChild();
  try {
    body(data);
    return cudaSuccess;
  } catch (const Error& error) {
    return recordFailure(error);
  } catch (const std::bad_alloc&) {
    return recordFailure({cudaErrorMemoryAllocation, "the host is out of memory"});
  } catch (const std::exception& error) {
    return recordFailure({cudaErrorUnknown, error.what(), true});
  }
}

PerThreadDefault::PerThreadDefault() : before_(thisThread().perThreadDefault) {
  thisThread().perThreadDefault = true;
}

PerThreadDefault::~PerThreadDefault() { thisThread().perThreadDefault = before_; }

DriverCall::DriverCall() : lastError_(thisThread().lastError) {}

int DriverCall::result(int runtimeCode) const {
  if (runtimeCode == cudaSuccess) return runtimeCode;
  thisThread().lastError = cudaError_t(lastError_);
  if (runtimeCode == cudaErrorInvalidDeviceFunction) return cudaErrorInvalidResourceHandle;
  // The runtime API's own codes lie in this range, and each refines "invalid value".
  const bool isRuntimeOnly =
      runtimeCode >= cudaErrorInvalidConfiguration && runtimeCode < cudaErrorNoDevice;
  return isRuntimeOnly ? cudaErrorInvalidValue : runtimeCode;
}

}  // namespace offload
