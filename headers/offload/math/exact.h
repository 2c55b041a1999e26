// The exactly specified functions that compile to a few instructions. Only their C names are
// needed: <cmath>'s overloads for them are constexpr, so they work in kernels as they are.
#pragma once

#include <__llvm_offload.h>

#define __OFFLOAD_INSTRUCTION(name, operation)                                              \
  __device__ inline float name##f(float x) { return __builtin_elementwise_##operation(x); } \
  __device__ inline double name(double x) { return __builtin_elementwise_##operation(x); }
__OFFLOAD_INSTRUCTION(ceil, ceil)
__OFFLOAD_INSTRUCTION(floor, floor)
__OFFLOAD_INSTRUCTION(nearbyint, rint)
__OFFLOAD_INSTRUCTION(rint, rint)
__OFFLOAD_INSTRUCTION(sqrt, sqrt)
__OFFLOAD_INSTRUCTION(trunc, trunc)
#undef __OFFLOAD_INSTRUCTION

// Adding the number just below one half carries exactly when the fraction is at least one half.
__device__ inline float roundf(float x) {
#pragma clang fp contract(off)
  return truncf(x + __builtin_copysignf(0.5f - __FLT_EPSILON__ / 4, x));
}
__device__ inline double round(double x) {
#pragma clang fp contract(off)
  return trunc(x + __builtin_copysign(0.5 - __DBL_EPSILON__ / 4, x));
}

__device__ inline float fabsf(float x) { return __builtin_fabsf(x); }
__device__ inline double fabs(double x) { return __builtin_fabs(x); }
__device__ inline float copysignf(float x, float y) { return __builtin_copysignf(x, y); }
__device__ inline double copysign(double x, double y) { return __builtin_copysign(x, y); }
__device__ inline float fmaxf(float x, float y) { return __builtin_fmaxf(x, y); }
__device__ inline double fmax(double x, double y) { return __builtin_fmax(x, y); }
__device__ inline float fminf(float x, float y) { return __builtin_fminf(x, y); }
__device__ inline double fmin(double x, double y) { return __builtin_fmin(x, y); }

__device__ inline float fmaf(float x, float y, float z) {
  return __builtin_elementwise_fma(x, y, z);
}
__device__ inline double fma(double x, double y, double z) {
  return __builtin_elementwise_fma(x, y, z);
}

// The tag selects no payload, as on NVIDIA's GPUs.
__device__ inline float nanf(const char*) { return __builtin_nanf(""); }
__device__ inline double nan(const char*) { return __builtin_nan(""); }

// The most negative integer wraps to itself, as the GPUs' instructions do.
__device__ constexpr int abs(int x) { return x < 0 ? int(0u - unsigned(x)) : x; }
__device__ constexpr long labs(long x) { return x < 0 ? long(0ul - (unsigned long)x) : x; }
__device__ constexpr long long llabs(long long x) { return labs(x); }
__device__ constexpr long abs(long x) { return labs(x); }
__device__ constexpr long long abs(long long x) { return labs(x); }

// glibc's older spellings of the classification functions.
#define __OFFLOAD_CLASSIFY(name, builtin)                           \
  __device__ inline int __##name##f(float x) { return builtin(x); } \
  __device__ inline int __##name(double x) { return builtin(x); }
__OFFLOAD_CLASSIFY(finite, __builtin_isfinite)
__OFFLOAD_CLASSIFY(isinf, __builtin_isinf)
__OFFLOAD_CLASSIFY(isnan, __builtin_isnan)
__OFFLOAD_CLASSIFY(signbit, __builtin_signbit)
#undef __OFFLOAD_CLASSIFY

__device__ inline int finitef(float x) { return __finitef(x); }
__device__ inline int finite(double x) { return __finite(x); }
__device__ inline int isinff(float x) { return __isinff(x); }
__device__ inline int isnanf(float x) { return __isnanf(x); }
