// Shares a loop's iterations among a team. Clang counts them from 0 in steps of 1, with both
// bounds included.
#include <algorithm>
#include <vector>

#include "openmp/gomp.h"

namespace {

// LLVM's numbers for the schedules. An ordered loop's is higher by kOrdered.
enum Schedule { kStaticChunked = 33, kStatic = 34, kGuided = 36, kRuntime = 37 };
constexpr int kOrdered = 32;
constexpr int kScheduleMask = 0xff;  // Above it are modifiers that allow more than we do.

template <typename Index, typename Step>
void shareStatically(int schedule, int32_t* isLast, Index* lower, Index* upper, Step* stride,
                     Step chunk) {
  using Count = unsigned long long;
  const Count thread = omp_get_thread_num(), threads = omp_get_num_threads();
  const Count count = *upper < *lower ? 0 : Count(*upper - *lower) + 1;
  Count begin, size;
  if ((schedule & kScheduleMask) == kStatic) {
    begin = thread * (count / threads) + std::min(thread, count % threads);
    size = count / threads + (thread < count % threads);
    *stride = count;
    *isLast = size > 0 && begin + size == count;
  } else {
    size = std::max<Step>(chunk, 1);
    begin = thread * size;
    *stride = size * threads;
    *isLast = count > 0 && (count - 1) / size % threads == thread;
  }
  *lower += begin;
  *upper = *lower + size - 1;
}

// libgomp hands out a thread's first chunk as the loop starts, and clang asks for it afterwards.
struct Dispatch {
  unsigned long long begin, end, limit;
  bool hasChunk, isFirst, isOrdered;
};

// A loop's body may open a region with a loop of its own.
thread_local std::vector<Dispatch> dispatches;

void startDispatch(int schedule, unsigned long long first, unsigned long long last, long chunk) {
  schedule &= kScheduleMask;
  Dispatch loop = {0, 0, last + 1, false, true, schedule >= kStaticChunked + kOrdered};
  GompChunkedStart* start =
      schedule == kGuided ? GOMP_loop_ull_guided_start : GOMP_loop_ull_dynamic_start;
  if (loop.isOrdered) {
    const bool isStatic = schedule - kOrdered <= kStatic;
    start = isStatic ? GOMP_loop_ull_ordered_static_start : GOMP_loop_ull_ordered_dynamic_start;
  }
  if (schedule == kRuntime) {
    loop.hasChunk = GOMP_loop_ull_runtime_start(true, first, loop.limit, 1, &loop.begin, &loop.end);
  } else {
    loop.hasChunk = start(true, first, loop.limit, 1, std::max(chunk, 1L), &loop.begin, &loop.end);
  }
  dispatches.push_back(loop);
}

template <typename Index, typename Step>
int nextChunk(int32_t* isLast, Index* lower, Index* upper, Step* stride) {
  Dispatch& loop = dispatches.back();
  if (!loop.isFirst) {
    // These follow whatever schedule the loop was started with.
    auto* next = loop.isOrdered ? GOMP_loop_ull_ordered_runtime_next : GOMP_loop_ull_runtime_next;
    loop.hasChunk = next(&loop.begin, &loop.end);
  }
  loop.isFirst = false;
  if (!loop.hasChunk) {
    dispatches.pop_back();
    GOMP_loop_end_nowait();
    return 0;
  }
  *lower = loop.begin;
  *upper = loop.end - 1;
  *stride = 1;
  *isLast = loop.end == loop.limit;
  return 1;
}

}  // namespace

// Clang calls a variant for each type of index.
#define DEFINE_LOOP_ENTRIES(suffix, Index, Step)                                               \
  extern "C" void __kmpc_for_static_init_##suffix(Place, int32_t, int32_t schedule,            \
                                                  int32_t* isLast, Index* lower, Index* upper, \
                                                  Step* stride, Step, Step chunk) {            \
    shareStatically(schedule, isLast, lower, upper, stride, chunk);                            \
  }                                                                                            \
  extern "C" void __kmpc_dispatch_init_##suffix(Place, int32_t, int32_t schedule, Index lower, \
                                                Index upper, Step, Step chunk) {               \
    startDispatch(schedule, lower, upper, chunk);                                              \
  }                                                                                            \
  extern "C" int __kmpc_dispatch_next_##suffix(Place, int32_t, int32_t* isLast, Index* lower,  \
                                               Index* upper, Step* stride) {                   \
    return nextChunk(isLast, lower, upper, stride);                                            \
  }                                                                                            \
  extern "C" void __kmpc_dispatch_fini_##suffix(Place, int32_t) {}

DEFINE_LOOP_ENTRIES(4, int32_t, int32_t)
DEFINE_LOOP_ENTRIES(4u, uint32_t, int32_t)
DEFINE_LOOP_ENTRIES(8, int64_t, int64_t)
DEFINE_LOOP_ENTRIES(8u, uint64_t, int64_t)

extern "C" void __kmpc_for_static_fini(Place, int32_t) {}
extern "C" void __kmpc_dispatch_deinit(Place, int32_t) {}
