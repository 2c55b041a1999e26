// The fast approximations, with the error bounds of the CUDA programming guide.
#pragma once

#include <offload/target/math.h>

__device__ inline float __exp2f(float x) { return __offload::target::approximate_exp2(x); }
__device__ inline float __expf(float x) { return __exp2f(x * 1.4426950408889634f); }
__device__ inline float __exp10f(float x) { return __exp2f(x * 3.321928094887362f); }

__device__ inline float __log2f(float x) { return __offload::target::approximate_log2(x); }
__device__ inline float __logf(float x) { return __log2f(x) * 0.6931471805599453f; }
__device__ inline float __log10f(float x) { return __log2f(x) * 0.3010299956639812f; }
__device__ inline float __powf(float x, float y) { return __exp2f(y * __log2f(x)); }

__device__ inline float __fdividef(float x, float y) {
  return __offload::target::approximate_divide(x, y);
}

__device__ inline float __sinf(float x) { return __offload::target::approximate_sin(x); }
__device__ inline float __cosf(float x) { return __offload::target::approximate_cos(x); }
__device__ inline float __tanf(float x) { return __fdividef(__sinf(x), __cosf(x)); }
__device__ inline float __tanhf(float x) { return __offload::target::approximate_tanh(x); }

__device__ inline void __sincosf(float x, float* sine, float* cosine) {
  *sine = __sinf(x);
  *cosine = __cosf(x);
}

__device__ inline float __saturatef(float x) { return __offload::target::saturate(x); }

namespace __offload {
#ifdef __OFFLOAD_FAST_MATH__
constexpr bool fast_math = true;
#else
constexpr bool fast_math = false;
#endif
}  // namespace __offload
