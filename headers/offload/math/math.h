// Math in kernels, and the part of it that CUDA also offers on the host.
#pragma once

#include <offload/math/declarations.h>

// libstdc++'s <math.h> and <stdlib.h> bring the overloads of std into the global namespace.
#include <math.h>
#include <offload/math/host.h>
#include <offload/math/min_max.h>
#include <stdlib.h>

// The C++ overloads of the functions that <cmath> does not know, for both sides at once.
#define __OFFLOAD_UNARY_EXTENSION(name, symbol)                              \
  template <int = 0>                                                         \
  __host__ __device__ inline float name(float x) {                           \
    return name##f(x);                                                       \
  }                                                                          \
  template <class Integer>                                                   \
  __host__ __device__ inline __offload::IfInteger<Integer> name(Integer x) { \
    return name(double(x));                                                  \
  }
#define __OFFLOAD_UNARY_BY_HAND __OFFLOAD_UNARY_EXTENSION
#include <offload/math/functions.def>

template <int = 0>
__host__ __device__ inline float jn(int order, float x) {
  return jnf(order, x);
}
template <int = 0>
__host__ __device__ inline float yn(int order, float x) {
  return ynf(order, x);
}
template <int = 0>
__host__ __device__ inline void sincos(float x, float* sine, float* cosine) {
  sincosf(x, sine, cosine);
}
template <int = 0>
__host__ __device__ inline void sincospi(float x, float* sine, float* cosine) {
  sincospif(x, sine, cosine);
}
