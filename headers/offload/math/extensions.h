// The functions that CUDA and HIP have beyond ISO C++.
//
// Here and in the headers beside it, `template <int = 0>` makes a function step aside, without a
// clash, for one of the same signature that the program or a newer C library declares.
#pragma once

#include <offload/math/loops.h>
#include <offload/math/standard.h>

#define __OFFLOAD_UNARY_EXTENSION(name, symbol)                                 \
  __device__ inline float name##f(float x) { return __ocml_##symbol##_f32(x); } \
  __device__ inline double name(double x) { return __ocml_##symbol##_f64(x); }
#define __OFFLOAD_TERNARY(name, symbol)                         \
  __device__ inline float name##f(float x, float y, float z) {  \
    return __ocml_##symbol##_f32(x, y, z);                      \
  }                                                             \
  __device__ inline double name(double x, double y, double z) { \
    return __ocml_##symbol##_f64(x, y, z);                      \
  }
#define __OFFLOAD_QUATERNARY(name, symbol)                                \
  __device__ inline float name##f(float x, float y, float z, float w) {   \
    return __ocml_##symbol##_f32(x, y, z, w);                             \
  }                                                                       \
  __device__ inline double name(double x, double y, double z, double w) { \
    return __ocml_##symbol##_f64(x, y, z, w);                             \
  }
#include <offload/math/functions.def>

__device__ inline float rsqrtf(float x) { return __offload::target::approximate_rsqrt(x); }
__device__ inline double rsqrt(double x) { return __ocml_rsqrt_f64(x); }

__device__ inline float exp10f(float x) {
  return __offload::fast_math ? __exp10f(x) : __ocml_exp10_f32(x);
}
__device__ inline double exp10(double x) { return __ocml_exp10_f64(x); }

__device__ inline float fdividef(float x, float y) {
  return __offload::fast_math ? __fdividef(x, y) : x / y;
}
template <int = 0>
__device__ inline double fdivide(double x, double y) {
  return x / y;
}

__device__ inline void sincosf(float x, float* sine, float* cosine) {
  if (__offload::fast_math) return __sincosf(x, sine, cosine);
  *sine = __ocml_sincos_f32(x, cosine);
}
__device__ inline void sincos(double x, double* sine, double* cosine) {
  *sine = __ocml_sincos_f64(x, cosine);
}
__device__ inline void sincospif(float x, float* sine, float* cosine) {
  *sine = __ocml_sincospi_f32(x, cosine);
}
__device__ inline void sincospi(double x, double* sine, double* cosine) {
  *sine = __ocml_sincospi_f64(x, cosine);
}

// The recurrences lose too much in float.
__device__ inline double jn(int order, double x) { return __offload::bessel_j(order, x); }
__device__ inline double yn(int order, double x) { return __offload::bessel_y(order, x); }
__device__ inline float jnf(int order, float x) { return float(jn(order, x)); }
__device__ inline float ynf(int order, float x) { return float(yn(order, x)); }

template <int = 0>
__device__ inline float normf(int count, const float* vector) {
  return __offload::length(count, vector, false);
}
template <int = 0>
__device__ inline double norm(int count, const double* vector) {
  return __offload::length(count, vector, false);
}
template <int = 0>
__device__ inline float rnormf(int count, const float* vector) {
  return __offload::length(count, vector, true);
}
template <int = 0>
__device__ inline double rnorm(int count, const double* vector) {
  return __offload::length(count, vector, true);
}

template <int = 0>
__device__ inline float powif(float x, int exponent) {
  return __builtin_constant_p(exponent) && abs(exponent) < 4 ? powf(x, float(exponent))
                                                             : __ocml_pown_f32(x, exponent);
}
template <int = 0>
__device__ inline double powi(double x, int exponent) {
  return pow(x, double(exponent));
}
