// ROCm's names for the fast approximations, and for sine and cosine in half precision.
#include <offload/math/intrinsics.h>

#include "export.h"
#include "trigonometric.h"

namespace __offload::math {

// The CPU's stand-ins work as the GPUs' units do, on the fraction of a turn.
MATH_INLINE float fraction_of_turn(float x) {
  float turns = x * (inverse_pi<float> / 2);
  return turns - rint(turns);
}

// For up to a quarter turn either way.
MATH_INLINE float sin_of_turns(float turns) {
  float square = turns * turns;
  return fma(turns * fma(-turns, turns, 0.0625f), sin_turns_tail(square), 4 * turns);
}

MATH_INLINE float native_sin(float x) {
  if constexpr (on_gpu) return __sinf(x);
  float turns = fraction_of_turn(x);
  return sin_of_turns(abs(turns) > 0.25f ? copysign(0.5f, turns) - turns : turns);
}

MATH_INLINE float native_cos(float x) {
  if constexpr (on_gpu) return __cosf(x);
  return sin_of_turns(0.25f - abs(fraction_of_turn(x)));
}

// Every finite half is a moderate angle.
MATH_INLINE _Float16 half_sin(_Float16 x, unsigned quarter_turns) {
  return _Float16(sin_of(reduce_moderate(float(x)), quarter_turns));
}

}  // namespace __offload::math

INLINED float __ocml_native_sin_f32(float x) { return math::native_sin(x); }
INLINED float __ocml_native_cos_f32(float x) { return math::native_cos(x); }
INLINED float __ocml_native_exp_f32(float x) { return __expf(x); }
INLINED float __ocml_native_exp2_f32(float x) { return __exp2f(x); }
INLINED float __ocml_native_exp10_f32(float x) { return __exp10f(x); }
INLINED float __ocml_native_log_f32(float x) { return __logf(x); }
INLINED float __ocml_native_log2_f32(float x) { return __log2f(x); }
INLINED float __ocml_native_log10_f32(float x) { return __log10f(x); }

INLINED _Float16 __ocml_sin_f16(_Float16 x) { return math::half_sin(x, 0); }
INLINED _Float16 __ocml_cos_f16(_Float16 x) { return math::half_sin(x, 1); }

INLINED __offload::HalfPair __ocml_sin_2f16(__offload::HalfPair x) {
  return {__ocml_sin_f16(x.x), __ocml_sin_f16(x.y)};
}
INLINED __offload::HalfPair __ocml_cos_2f16(__offload::HalfPair x) {
  return {__ocml_cos_f16(x.x), __ocml_cos_f16(x.y)};
}
