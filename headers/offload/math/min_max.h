// CUDA's global min and max, on the host and the device. Mixed arguments convert as they do in
// arithmetic, and a NaN loses against a number.
#pragma once

#include <__llvm_offload.h>

namespace __offload {

template <class Integer>
__host__ __device__ constexpr Integer smaller(Integer a, Integer b) {
  return b < a ? b : a;
}
template <class Integer>
__host__ __device__ constexpr Integer larger(Integer a, Integer b) {
  return a < b ? b : a;
}
__host__ __device__ constexpr float smaller(float a, float b) { return __builtin_fminf(a, b); }
__host__ __device__ constexpr float larger(float a, float b) { return __builtin_fmaxf(a, b); }
__host__ __device__ constexpr double smaller(double a, double b) { return __builtin_fmin(a, b); }
__host__ __device__ constexpr double larger(double a, double b) { return __builtin_fmax(a, b); }

}  // namespace __offload

#define __OFFLOAD_MIN_MAX(min, max, Result, First, Second)      \
  template <int = 0>                                            \
  __host__ __device__ constexpr Result min(First a, Second b) { \
    return __offload::smaller((Result)a, (Result)b);            \
  }                                                             \
  template <int = 0>                                            \
  __host__ __device__ constexpr Result max(First a, Second b) { \
    return __offload::larger((Result)a, (Result)b);             \
  }
#define __OFFLOAD_MIN_MAX_MIXED(Narrow, Wide)         \
  __OFFLOAD_MIN_MAX(min, max, Narrow, Narrow, Narrow) \
  __OFFLOAD_MIN_MAX(min, max, Wide, Wide, Wide)       \
  __OFFLOAD_MIN_MAX(min, max, Wide, Narrow, Wide)     \
  __OFFLOAD_MIN_MAX(min, max, Wide, Wide, Narrow)

__OFFLOAD_MIN_MAX_MIXED(int, unsigned)
__OFFLOAD_MIN_MAX_MIXED(long, unsigned long)
__OFFLOAD_MIN_MAX_MIXED(long long, unsigned long long)
__OFFLOAD_MIN_MAX_MIXED(float, double)
__OFFLOAD_MIN_MAX(umin, umax, unsigned, unsigned, unsigned)
__OFFLOAD_MIN_MAX(llmin, llmax, long long, long long, long long)
__OFFLOAD_MIN_MAX(ullmin, ullmax, unsigned long long, unsigned long long, unsigned long long)

#undef __OFFLOAD_MIN_MAX_MIXED
#undef __OFFLOAD_MIN_MAX
