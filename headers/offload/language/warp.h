// warpSize, votes, shuffles, matches and reductions. The forms without _sync work on the lanes
// that reach the call together.
#pragma once

#include <offload/language/lanes.h>

constexpr int warpSize = __offload::warp::size;

__OFFLOAD_BUILTIN__ __offload::warp::Mask __activemask() { return __offload::warp::active(); }

__OFFLOAD_BUILTIN__ void __syncwarp(__offload::warp::MaskArgument lanes) {
  __offload::warp::sync(lanes);
}

__OFFLOAD_BUILTIN__ void __syncwarp() { __offload::warp::sync(__offload::warp::every_lane); }

#define __OFFLOAD_VOTE(name, Result)                                                               \
  __OFFLOAD_BUILTIN__ Result __##name##_sync(__offload::warp::MaskArgument lanes, int predicate) { \
    return __offload::warp::name(lanes, predicate != 0);                                           \
  }                                                                                                \
  __OFFLOAD_BUILTIN__ Result __##name(int predicate) {                                             \
    return __offload::warp::name(__offload::warp::active(), predicate != 0);                       \
  }
__OFFLOAD_VOTE(any, int)
__OFFLOAD_VOTE(all, int)
__OFFLOAD_VOTE(ballot, __offload::warp::Mask)
#undef __OFFLOAD_VOTE

__OFFLOAD_BUILTIN__ int __uni_sync(__offload::warp::MaskArgument lanes, int predicate) {
  return __offload::warp::all(lanes, predicate != 0) | !__offload::warp::any(lanes, predicate != 0);
}

#define __OFFLOAD_SHUFFLE(name, kind, Value, Step)                                        \
  __OFFLOAD_BUILTIN__ Value name##_sync(__offload::warp::MaskArgument lanes, Value value, \
                                        Step step, int width = warpSize) {                \
    return __offload::warp::shuffle<__offload::Shuffle::kind>(lanes, value, step, width); \
  }                                                                                       \
  __OFFLOAD_BUILTIN__ Value name(Value value, Step step, int width = warpSize) {          \
    return name##_sync(__offload::warp::active(), value, step, width);                    \
  }

// The headers of half and bfloat16 use this for their types too.
#define __OFFLOAD_SHUFFLES(Value)                       \
  __OFFLOAD_SHUFFLE(__shfl, index, Value, int)          \
  __OFFLOAD_SHUFFLE(__shfl_up, up, Value, unsigned)     \
  __OFFLOAD_SHUFFLE(__shfl_down, down, Value, unsigned) \
  __OFFLOAD_SHUFFLE(__shfl_xor, butterfly, Value, int)

#define __OFFLOAD_SHUFFLES_AND_MATCHES(Value)                                                     \
  __OFFLOAD_SHUFFLES(Value)                                                                       \
  __OFFLOAD_BUILTIN__ __offload::warp::Mask __match_any_sync(__offload::warp::MaskArgument lanes, \
                                                             Value value) {                       \
    return __offload::warp::match_any(lanes, value);                                              \
  }                                                                                               \
  __OFFLOAD_BUILTIN__ __offload::warp::Mask __match_all_sync(__offload::warp::MaskArgument lanes, \
                                                             Value value, int* all_match) {       \
    return __offload::warp::match_all(lanes, value, all_match);                                   \
  }
__OFFLOAD_SHUFFLES_AND_MATCHES(int)
__OFFLOAD_SHUFFLES_AND_MATCHES(unsigned)
__OFFLOAD_SHUFFLES_AND_MATCHES(long)
__OFFLOAD_SHUFFLES_AND_MATCHES(unsigned long)
__OFFLOAD_SHUFFLES_AND_MATCHES(long long)
__OFFLOAD_SHUFFLES_AND_MATCHES(unsigned long long)
__OFFLOAD_SHUFFLES_AND_MATCHES(float)
__OFFLOAD_SHUFFLES_AND_MATCHES(double)
#undef __OFFLOAD_SHUFFLES_AND_MATCHES

#define __OFFLOAD_REDUCTION(name, operation, Value)                                  \
  __OFFLOAD_BUILTIN__ Value name(__offload::warp::MaskArgument lanes, Value value) { \
    return __offload::warp::reduce<__offload::Operation::operation>(lanes, value);   \
  }
__OFFLOAD_REDUCTION(__reduce_add_sync, add, int)
__OFFLOAD_REDUCTION(__reduce_add_sync, add, unsigned)
__OFFLOAD_REDUCTION(__reduce_min_sync, min, int)
__OFFLOAD_REDUCTION(__reduce_min_sync, min, unsigned)
__OFFLOAD_REDUCTION(__reduce_max_sync, max, int)
__OFFLOAD_REDUCTION(__reduce_max_sync, max, unsigned)
__OFFLOAD_REDUCTION(__reduce_and_sync, bit_and, unsigned)
__OFFLOAD_REDUCTION(__reduce_or_sync, bit_or, unsigned)
__OFFLOAD_REDUCTION(__reduce_xor_sync, bit_xor, unsigned)
#undef __OFFLOAD_REDUCTION

#ifdef __OFFLOAD_DIALECT_HIP__
__OFFLOAD_BUILTIN__ unsigned __lane_id() { return __offload::warp::lane(); }
__OFFLOAD_BUILTIN__ unsigned long long __ballot64(int predicate) { return __ballot(predicate); }
__OFFLOAD_BUILTIN__ unsigned long __lanemask_eq() { return 1ul << __lane_id(); }
__OFFLOAD_BUILTIN__ unsigned long __lanemask_lt() { return __lanemask_eq() - 1; }

__OFFLOAD_BUILTIN__ unsigned long __lanemask_gt() {
  return __offload::warp::every_lane & ~(__lanemask_lt() | __lanemask_eq());
}

// `base` plus the bits of one half of a mask that are below this lane.
__OFFLOAD_BUILTIN__ unsigned __mbcnt_lo(unsigned low_half, unsigned base) {
  return base + __builtin_popcountl(low_half & __lanemask_lt());
}

__OFFLOAD_BUILTIN__ unsigned __mbcnt_hi(unsigned high_half, unsigned base) {
  return base + __builtin_popcountl(high_half & __lanemask_lt() >> 32);
}

// These name a lane by four times its number.
__OFFLOAD_BUILTIN__ unsigned __hip_ds_bpermute(int address, unsigned value) {
  return __shfl(value, address >> 2);
}

__OFFLOAD_BUILTIN__ float __hip_ds_bpermutef(int address, float value) {
  return __shfl(value, address >> 2);
}

template <typename Value>
__OFFLOAD_INLINE__ unsigned long long __match_any(Value value) {
  return __offload::warp::match_any(__activemask(), value);
}

template <typename Value>
__OFFLOAD_INLINE__ unsigned long long __match_all(Value value, int* all_match) {
  return __offload::warp::match_all(__activemask(), value, all_match);
}
#endif
