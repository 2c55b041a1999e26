// AMD's transcendental unit. See ../math.h.
#pragma once

#include <offload/math/library.h>

namespace __offload {
namespace target {

constexpr bool has_approximations = true;
constexpr bool has_exponent_instructions = true;
constexpr bool has_faithful_approximations = true;
constexpr bool has_angle_table = true;
constexpr bool has_scalar_unit = true;

// LLVM prefers v_fmac, which overwrites its addend. Only gfx10 and later, and gfx942 and gfx950 in
// float, have something better for it to turn that into.
#if defined(__gfx942__) || defined(__gfx950__)
template <class Real>
constexpr bool copies_constant_addends = sizeof(Real) == sizeof(double);
#elif defined(__GFX9__)
template <class Real>
constexpr bool copies_constant_addends = true;
#else
template <class Real>
constexpr bool copies_constant_addends = false;
#endif

__device__ inline float flushed_exp2(float x) { return __builtin_amdgcn_exp2f(x); }
__device__ inline float flushed_log2(float x) { return __builtin_amdgcn_logf(x); }
__device__ inline float flushed_rsqrt(float x) { return __builtin_amdgcn_rsqf(x); }
__device__ inline double flushed_rsqrt(double x) { return __builtin_amdgcn_rsq(x); }
__device__ inline float flushed_reciprocal(float x) { return __builtin_amdgcn_rcpf(x); }
__device__ inline double flushed_reciprocal(double x) { return __builtin_amdgcn_rcp(x); }

#ifdef __OFFLOAD_FAST_MATH__
__device__ inline float approximate_exp2(float x) { return flushed_exp2(x); }
__device__ inline float approximate_log2(float x) { return flushed_log2(x); }
__device__ inline float approximate_rsqrt(float x) { return flushed_rsqrt(x); }
#else
// The instructions ignore subnormal numbers in every mode, so those are scaled by 2^24.
__device__ inline float approximate_exp2(float x) {
  bool subnormal = x < -126;
  return flushed_exp2(x + (subnormal ? 24.0f : 0.0f)) * (subnormal ? 1 / 16777216.0f : 1.0f);
}
__device__ inline float approximate_log2(float x) {
  bool subnormal = x < __FLT_MIN__;
  return flushed_log2(x * (subnormal ? 16777216.0f : 1.0f)) - (subnormal ? 24.0f : 0.0f);
}
__device__ inline float approximate_rsqrt(float x) {
  bool subnormal = x < __FLT_MIN__;
  return flushed_rsqrt(x * (subnormal ? 16777216.0f : 1.0f)) * (subnormal ? 4096.0f : 1.0f);
}
#endif

__device__ inline float approximate_divide(float x, float y) { return x * flushed_reciprocal(y); }

// The instructions take whole turns.
__device__ inline float turns(float radians) { return radians * 0.15915494309189535f; }
__device__ inline float approximate_sin(float x) { return __builtin_amdgcn_sinf(turns(x)); }
__device__ inline float approximate_cos(float x) { return __builtin_amdgcn_cosf(turns(x)); }
__device__ inline float approximate_tanh(float x) { return __ocml_tanh_f32(x); }

// This becomes the clamp modifier of the instruction that computes x.
__device__ inline float saturate(float x) {
  return __builtin_fminf(__builtin_fmaxf(__builtin_canonicalizef(x), 0), 1);
}

__device__ inline double two_over_pi_part(double x, int part) {
  return __builtin_amdgcn_trig_preop(x, part);
}

}  // namespace target
}  // namespace __offload
