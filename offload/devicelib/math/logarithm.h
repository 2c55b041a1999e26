// log and log1p, and the extra-precise logarithm that other families build on.
#pragma once

#include "coefficients/constants.h"
#include "coefficients/logarithm.h"
#include "pair.h"

namespace __offload::math {

// x = (1 + fraction) * 2^exponent, with 1 + fraction between sqrt(1 / 2) and sqrt(2).
template <class Real>
struct NearOne {
  Real fraction, exponent;
};

template <class Real>
MATH_INLINE NearOne<Real> split_normal(Real x, int boost = 0) {
  int exponent = int(high_word(x) - high_word(sqrt_half<Real>)) >> exponent_shift<Real>;
  return {add_to_exponent(x, -exponent) - 1, Real(exponent - boost)};
}

// With the hardware's unit, the exponent is log's own result for zero, negative, infinite and NaN
// arguments, which spares the tests for them. Otherwise those give meaningless parts.
template <class Real>
MATH_INLINE NearOne<Real> split_near_one(Real x) {
  constexpr Real boost = 1ul << digits<Real>;
  if constexpr (has_fast_unit<Real>) {
    bool subnormal = x < smallest_normal<float>;
    float normal = subnormal ? x * boost : x;
    if (__offload_is_constant(x) && is_positive_normal(x)) return split_normal(x);
    float shifted = target::flushed_log2(normal) + rounder<float>;
    float exponent = shifted - (subnormal ? rounder<float> + digits<float> : rounder<float>);
    return {add_to_exponent(normal, -to_bits(shifted)) - 1, exponent};
  }
  int boosted_digits = 0;
  if (!is_positive_normal(x)) [[unlikely]] {
    x *= boost;
    boosted_digits = digits<Real>;
  }
  return split_normal(x, boosted_digits);
}

// Any logarithm of x, given what its formula made of the parts from split_near_one.
template <class Real>
MATH_INLINE Real with_log_limits(Real result, Real x) {
  if (has_fast_unit<Real> || is_positive_normal(x)) [[likely]]
    return result;
  if (x > 0) return x < infinity<Real> ? result : x;
  return x == 0 ? -infinity<Real> : not_a_number<Real>;
}

// log(1 + f) - f + addend. The float version is +infinity for an infinite f.
MATH_INLINE float log1p_excess(float f, float addend) { return fma(f * f, log1p_tail(f), addend); }

// With s = f / (2 + f), log(1 + f) = 2 s + s^3 ..., and 2 s = f - s f.
MATH_INLINE double log1p_excess(double f, double addend) {
  double s = on_gpu ? f * quick_reciprocal(2 + f) : f / (2 + f);
  double square = s * s;
  return fma(s, fma(square, log_ratio_tail(square), -f), addend);
}

// Where the last sum cancels, it is exact.
template <class Real>
MATH_INLINE Real log_of_parts(NearOne<Real> x, Real addend) {
  Real rest = log1p_excess(x.fraction, fma(x.exponent, ln2_rest<Real>, addend));
  return fma(x.exponent, ln2_short<Real>, x.fraction + rest);
}

template <class Real>
MATH_INLINE Real log(Real x) {
  NearOne<Real> parts = split_near_one(x);
  // log(2) happens to be so close to a float that its second part is not needed.
  if constexpr (is_float<Real>) {
    float of_mantissa = log1p_excess(parts.fraction, parts.fraction);
    return with_log_limits(fma(parts.exponent, ln2<float>, of_mantissa), x);
  }
  return with_log_limits(log_of_parts(parts, Real(-0.0)), x);
}

template <class Real>
MATH_INLINE Real log1p(Real x) {
  Real sum = 1 + x;
  NearOne<Real> parts = split_normal(sum);
  Real lost = (x - (sum - 1)) * target::flushed_reciprocal(sum);
  bool near_zero = parts.exponent == 0;
  if (near_zero) parts.fraction = x;
  Real result = copysign(log_of_parts(parts, near_zero ? 0 : lost), x);
  if (is_positive_normal(sum)) [[likely]]
    return result;
  return sum == 0 ? -infinity<Real> : sum > 0 ? sum : not_a_number<Real>;
}

// log(x) to about eleven more bits than the format has, for positive finite x.
template <class Real>
MATH_INLINE Pair<Real> precise_log(NearOne<Real> x) {
  auto [f, exponent] = x;
  Real inverse = quick_reciprocal(2 + f);
  Real s = f * inverse;
  Real s_low = fma(-s, f, fma(Real(-2), s, f)) * inverse;

  // log(1 + f) = s * factor + s_low * slope, where the slope is 2 / (1 - s^2).
  Pair<Real> square = exact_product(s, s);
  Pair<Real> factor = ordered_fma(square.high, two_thirds<Real>, Real(2));
  factor.low = fma(square.low, two_thirds<Real>, factor.low);
  factor.low = fma(square.high, log_ratio_rest(square.high), factor.low);
  Real slope = horner(square.high, Real(2), Real(2), Real(2));

  Pair<Real> sum = ordered_fma(s, factor.high, exponent * ln2_short<Real>);
  Real low = fma(s_low, slope, fma(exponent, ln2_rest<Real>, sum.low));
  return ordered_sum(sum.high, fma(s, factor.low, low));
}

template <class Real>
MATH_INLINE Pair<Real> precise_log(Real x) {
  return precise_log(split_near_one(x));
}

}  // namespace __offload::math
