// log, log2, log10, log1p and pow.
#include "logarithm.h"

#include "exponential.h"
#include "export.h"

namespace __offload::math {

// exponent * step + log(1 + fraction) * factor. The high part of the step has exact multiples.
template <class Real>
MATH_INLINE Real log_in_base(Real x, Pair<Real> step, Pair<Real> factor) {
  auto [fraction, exponent] = split_near_one(x);
  Real small = fraction * factor.low;
  if (step.low != 0) small = fma(exponent, step.low, small);
  small = fma(log1p_excess(fraction, Real(-0.0)), factor.high, small);
  if constexpr (is_float<Real>)
    return with_log_limits(fma(exponent, step.high, fma(fraction, factor.high, small)), x);
  Pair<Real> sum = ordered_fma(fraction, factor.high, exponent * step.high);
  return with_log_limits(sum.high + (sum.low + small), x);
}

template <class Real>
MATH_INLINE Real log2(Real x) {
  if constexpr (has_faithful_unit<Real>) return target::approximate_log2(x);
  return log_in_base<Real>(x, {1, 0}, {log2_e<Real>, log2_e_low<Real>});
}

template <class Real>
MATH_INLINE Real log10(Real x) {
  return log_in_base<Real>(x, {log10_2_short<Real>, log10_2_rest<Real>},
                           {log10_e<Real>, log10_e_low<Real>});
}

// Mends |x|^y for a base that is not positive and finite, or an exponent that is not finite.
template <class Real>
MATH_INLINE Real unusual_power(Real x, Real y, Real power) {
  Real size = abs(x);
  bool has_logarithm = size > 0 && size < infinity<Real>;
  if (!has_logarithm || !is_finite(y)) power = (size < 1) == (y < 0) ? infinity<Real> : 0;
  if (size == 1) power = 1;
  bool whole = trunc(y) == y;
  bool odd = whole && trunc(y / 2) != y / 2;
  if (odd) power = copysign(power, x);
  if (is_nan(x) || is_nan(y) || (x < 0 && has_logarithm && !whole)) power = not_a_number<Real>;
  return x == 1 || y == 0 ? 1 : power;
}

// The error before the last rounding is small enough that exact powers such as 10^3 come out so.
template <class Real>
MATH_INLINE Real pow(Real x, Real y) {
  Real power = exp(precise_log(abs(x)) * y);
  if (is_positive_normal(x) && is_below(y, infinity<Real>)) [[likely]]
    return power;
  return unusual_power(x, y, power);
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, log)
EXPORT_UNARY(INLINED, log2)
EXPORT_UNARY(INLINED, log10)
EXPORT_UNARY(INLINED, log1p)
EXPORT_BINARY(INLINED, pow)

INLINED double __ocml_pown_f64(double x, int n) { return __ocml_pow_f64(x, n); }

// A float cannot hold every exponent, and the sign of the result depends on its last bit.
INLINED float __ocml_pown_f32(float x, int n) {
  return float(n) == double(n) ? __ocml_pow_f32(x, float(n)) : float(__ocml_pown_f64(x, n));
}
