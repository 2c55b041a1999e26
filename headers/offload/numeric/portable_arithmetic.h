// Arithmetic in every rounding mode, for targets whose instructions only round to nearest.
#pragma once

#include <offload/numeric/rounding.h>

namespace __offload {
namespace portable {

// In offload/devicelib/numeric/directed.cpp. Quotients and roots go there in every mode, out of
// reach of the flags that let a compiler approximate them.
__device__ float directed_add(float, float, Rounding) __asm__("__offload_numeric_add_f32");
__device__ double directed_add(double, double, Rounding) __asm__("__offload_numeric_add_f64");
__device__ float directed_multiply(float, float, Rounding) __asm__("__offload_numeric_mul_f32");
__device__ double directed_multiply(double, double, Rounding) __asm__("__offload_numeric_mul_f64");
__device__ float directed_fma(float, float, float, Rounding) __asm__("__offload_numeric_fma_f32");
__device__ double directed_fma(double, double, double,
                               Rounding) __asm__("__offload_numeric_fma_f64");
__device__ float rounded_divide(float, float, Rounding) __asm__("__offload_numeric_div_f32");
__device__ double rounded_divide(double, double, Rounding) __asm__("__offload_numeric_div_f64");
__device__ float rounded_sqrt(float, Rounding) __asm__("__offload_numeric_sqrt_f32");
__device__ double rounded_sqrt(double, Rounding) __asm__("__offload_numeric_sqrt_f64");

template <class Real>
__device__ inline Real rounded_add(Real a, Real b, Rounding mode) {
  __OFFLOAD_ROUND_AS_WRITTEN
  return mode == Rounding::nearest ? a + b : directed_add(a, b, mode);
}

template <class Real>
__device__ inline Real rounded_multiply(Real a, Real b, Rounding mode) {
  __OFFLOAD_ROUND_AS_WRITTEN
  return mode == Rounding::nearest ? a * b : directed_multiply(a, b, mode);
}

__device__ inline float rounded_fma(float a, float b, float c, Rounding mode) {
  __OFFLOAD_ROUND_AS_WRITTEN
  return mode == Rounding::nearest ? __builtin_fmaf(a, b, c) : directed_fma(a, b, c, mode);
}

__device__ inline double rounded_fma(double a, double b, double c, Rounding mode) {
  __OFFLOAD_ROUND_AS_WRITTEN
  return mode == Rounding::nearest ? __builtin_fma(a, b, c) : directed_fma(a, b, c, mode);
}

template <class Real>
__device__ inline Real rounded_reciprocal(Real x, Rounding mode) {
  return rounded_divide(Real(1), x, mode);
}

}  // namespace portable
}  // namespace __offload
