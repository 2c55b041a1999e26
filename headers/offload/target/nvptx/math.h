// NVIDIA's special function unit. See ../math.h.
#pragma once

#include <offload/math/library.h>

namespace __offload {
namespace target {

constexpr bool has_approximations = true;
constexpr bool has_exponent_instructions = false;
constexpr bool has_faithful_approximations = false;
constexpr bool has_angle_table = false;
constexpr bool has_scalar_unit = false;
template <class Real>
constexpr bool copies_constant_addends = false;

__device__ inline float flushed_exp2(float x) { return __nvvm_ex2_approx_ftz_f(x); }
__device__ inline float flushed_log2(float x) { return __nvvm_lg2_approx_ftz_f(x); }
__device__ inline float flushed_rsqrt(float x) { return __nvvm_rsqrt_approx_ftz_f(x); }
__device__ inline float flushed_reciprocal(float x) { return __nvvm_rcp_approx_ftz_f(x); }
__device__ inline double flushed_reciprocal(double x) { return __nvvm_rcp_approx_ftz_d(x); }

__device__ inline double flushed_rsqrt(double x) {
  double seed;
  __asm__("rsqrt.approx.ftz.f64 %0, %1;" : "=d"(seed) : "d"(x));
  return seed;
}

// PTX chooses to flush per instruction, so the function's own mode does not reach these.
#ifdef __OFFLOAD_FAST_MATH__
__device__ inline float approximate_exp2(float x) { return flushed_exp2(x); }
__device__ inline float approximate_log2(float x) { return flushed_log2(x); }
__device__ inline float approximate_rsqrt(float x) { return flushed_rsqrt(x); }
__device__ inline float approximate_divide(float x, float y) {
  return __nvvm_div_approx_ftz_f(x, y);
}
#else
__device__ inline float approximate_exp2(float x) { return __nvvm_ex2_approx_f(x); }
__device__ inline float approximate_log2(float x) { return __nvvm_lg2_approx_f(x); }
__device__ inline float approximate_rsqrt(float x) { return __nvvm_rsqrt_approx_f(x); }
__device__ inline float approximate_divide(float x, float y) { return __nvvm_div_approx_f(x, y); }
#endif

__device__ inline float approximate_sin(float x) { return __nvvm_sin_approx_f(x); }
__device__ inline float approximate_cos(float x) { return __nvvm_cos_approx_f(x); }
__device__ inline float saturate(float x) { return __nvvm_saturate_f(x); }

__device__ inline float approximate_tanh(float x) {
#if __OFFLOAD_SM__ >= 75
  float result;
  __asm__("tanh.approx.f32 %0, %1;" : "=f"(result) : "f"(x));
  return result;
#else
  return __ocml_tanh_f32(x);
#endif
}

}  // namespace target
}  // namespace __offload
