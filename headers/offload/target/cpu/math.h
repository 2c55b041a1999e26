// The CPU has no approximations worth using, so the library stands in. See ../math.h.
#pragma once

#include <offload/math/library.h>

namespace __offload {
namespace target {

constexpr bool has_approximations = false;
constexpr bool has_exponent_instructions = false;
constexpr bool has_faithful_approximations = false;
constexpr bool has_angle_table = false;
constexpr bool has_scalar_unit = false;
template <class Real>
constexpr bool copies_constant_addends = false;

__device__ inline float flushed_exp2(float x) { return __ocml_exp2_f32(x); }
__device__ inline float flushed_log2(float x) { return __ocml_log2_f32(x); }
__device__ inline float flushed_rsqrt(float x) { return 1 / __builtin_elementwise_sqrt(x); }
__device__ inline double flushed_rsqrt(double x) { return 1 / __builtin_elementwise_sqrt(x); }
__device__ inline float flushed_reciprocal(float x) { return 1 / x; }
__device__ inline double flushed_reciprocal(double x) { return 1 / x; }

__device__ inline float approximate_exp2(float x) { return flushed_exp2(x); }
__device__ inline float approximate_log2(float x) { return flushed_log2(x); }
__device__ inline float approximate_rsqrt(float x) { return flushed_rsqrt(x); }
__device__ inline float approximate_divide(float x, float y) { return x / y; }
__device__ inline float approximate_sin(float x) { return __ocml_native_sin_f32(x); }
__device__ inline float approximate_cos(float x) { return __ocml_native_cos_f32(x); }
__device__ inline float approximate_tanh(float x) { return __ocml_tanh_f32(x); }

__device__ inline float saturate(float x) { return x > 0 ? (x < 1 ? x : 1) : 0; }

}  // namespace target
}  // namespace __offload
