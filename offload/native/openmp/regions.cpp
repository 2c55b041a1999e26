// Parallel regions, and the constructs that order a team's threads.
#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "openmp/gomp.h"

namespace {

constexpr size_t kMaxCapturedVariables = 128;

struct Region {
  void (*body)();
  void* captured[kMaxCapturedVariables];
};

thread_local unsigned requestedThreads = 0;

template <size_t>
using Captured = void*;

// A body takes one pointer-sized parameter for each variable. The x86-64 calling convention lets
// a caller pass more than the function takes, so one call serves every count.
template <size_t... index>
void callBody(const Region& region, std::index_sequence<index...>) {
  int32_t thread = omp_get_thread_num();
  using Body = void (*)(int32_t*, int32_t*, Captured<index>...);
  reinterpret_cast<Body>(region.body)(&thread, &thread, region.captured[index]...);
}

void runRegion(void* region) {
  callBody(*static_cast<Region*>(region), std::make_index_sequence<kMaxCapturedVariables>());
}

// A lock's storage is eight ints, which are not aligned for the pointer that libgomp expects.
void** lockIn(int32_t* storage) {
  return reinterpret_cast<void**>((reinterpret_cast<uintptr_t>(storage) + 7) & ~uintptr_t(7));
}

}  // namespace

extern "C" {

void GOMP_parallel_start(void (*body)(void*), void* data, unsigned threads);
void GOMP_parallel_end();

int32_t __kmpc_global_thread_num(Place) { return omp_get_thread_num(); }
void __kmpc_push_num_threads(Place, int32_t, int32_t threads) { requestedThreads = threads; }

void __kmpc_fork_call(Place, int32_t count, void (*body)(), ...) {
  if (size_t(count) > kMaxCapturedVariables) {
    std::fprintf(stderr, "pyoffload: a parallel region uses %d outer variables; the limit is %zu\n",
                 count, kMaxCapturedVariables);
    std::abort();
  }
  Region region = {body, {}};
  va_list arguments;
  va_start(arguments, body);
  for (int i = 0; i < count; ++i) region.captured[i] = va_arg(arguments, void*);
  va_end(arguments);
  GOMP_parallel(runRegion, &region, std::exchange(requestedThreads, 0), 0);
}

// A region whose `if` clause is false is a team of one, whose body the caller runs.
void __kmpc_serialized_parallel(Place, int32_t) {
  requestedThreads = 0;
  GOMP_parallel_start([](void*) {}, nullptr, 1);
}
void __kmpc_end_serialized_parallel(Place, int32_t) { GOMP_parallel_end(); }

void __kmpc_barrier(Place, int32_t) { GOMP_barrier(); }
void __kmpc_flush(Place) { std::atomic_thread_fence(std::memory_order_seq_cst); }

int32_t __kmpc_master(Place, int32_t) { return omp_get_thread_num() == 0; }
void __kmpc_end_master(Place, int32_t) {}
int32_t __kmpc_masked(Place, int32_t, int32_t filter) { return omp_get_thread_num() == filter; }
void __kmpc_end_masked(Place, int32_t) {}
int32_t __kmpc_single(Place, int32_t) { return GOMP_single_start(); }
void __kmpc_end_single(Place, int32_t) {}
void __kmpc_ordered(Place, int32_t) { GOMP_ordered_start(); }
void __kmpc_end_ordered(Place, int32_t) { GOMP_ordered_end(); }

void __kmpc_critical(Place, int32_t, int32_t* lock) { GOMP_critical_name_start(lockIn(lock)); }
void __kmpc_end_critical(Place, int32_t, int32_t* lock) { GOMP_critical_name_end(lockIn(lock)); }

// Returning 1 has each thread combine its own values, which it does under the lock.
int32_t __kmpc_reduce_nowait(Place, int32_t, int32_t, size_t, void*, void*, int32_t* lock) {
  GOMP_critical_name_start(lockIn(lock));
  return 1;
}
void __kmpc_end_reduce_nowait(Place, int32_t, int32_t* lock) {
  GOMP_critical_name_end(lockIn(lock));
}
int32_t __kmpc_reduce(Place, int32_t, int32_t, size_t, void*, void*, int32_t* lock) {
  return __kmpc_reduce_nowait(nullptr, 0, 0, 0, nullptr, nullptr, lock);
}
void __kmpc_end_reduce(Place, int32_t, int32_t* lock) {
  GOMP_critical_name_end(lockIn(lock));
  GOMP_barrier();
}

}  // extern "C"
