// exp and exp2, and the extra-precise exponential that other families build on.
#pragma once

#include "coefficients/constants.h"
#include "coefficients/exponential.h"
#include "pair.h"

namespace __offload::math {

// Below this size exp(x) is a normal number; beyond the next it is zero or infinite.
template <class Real>
constexpr Real exp_normal_limit = pick<Real>(87, 708);
template <class Real>
constexpr Real exp_limit = pick<Real>(105, 746);

// mantissa * 2^exponent, with the mantissa between sqrt(1 / 2) and sqrt(2).
template <class Real>
struct Exponential {
  Pair<Real> mantissa;  // not normalised: the low part may reach 0.07
  int exponent;
};

// exp(x) = (1 + exact + tail) * 2^exponent
template <class Real>
struct ExpTerms {
  Real exact, tail;
  int exponent;
};

// Beyond twice exp_limit, the terms are meaningless.
template <bool for_expm1 = false, class Real>
MATH_INLINE ExpTerms<Real> exp_terms(Pair<Real> x) {
  Whole<Real> n = round_product(x.high, log2_e<Real>);
  Real exact = fma(n.value, -ln2<Real>, x.high);
  Real correction = fma(n.value, -ln2_low<Real>, x.low);
  Real r = exact + correction;
  return {exact, fma(r * r, for_expm1 ? expm1_tail(r) : exp_tail(r), correction), n.integer};
}

// exp(x) to about a quarter of an ULP.
template <class Real>
MATH_INLINE Exponential<Real> precise_exp(Pair<Real> x) {
  auto [exact, tail, exponent] = exp_terms(x);
  Pair<Real> head = ordered_sum(Real(1), exact);
  return {{head.high, head.low + tail}, exponent};
}

// mantissa * 2^exponent, or zero or infinity if x, which they come from, is beyond the limit.
template <class Real>
MATH_INLINE Real scale_within(Real mantissa, int exponent, Real x, Real limit) {
  Real power = scale(mantissa, exponent);
  Real beyond = has_sign(x) ? 0 : infinity<Real>;
  return abs(x) > limit ? beyond : power;
}

// Puts exp(x) together from its parts, which mean nothing if x is out of range.
template <class Real>
MATH_INLINE Real assemble_exp(Real mantissa, int exponent, Real x) {
  if constexpr (target::has_exponent_instructions)
    return scale_within(mantissa, exponent, x, exp_limit<Real>);
  if (is_below(x, exp_normal_limit<Real>)) [[likely]]
    return add_to_exponent(mantissa, exponent);
  if (is_below(x, exp_limit<Real>)) return scale(mantissa, exponent);
  return x < 0 ? 0 : x + infinity<Real>;
}

template <class Real>
MATH_INLINE Real exp(Pair<Real> x) {
  Exponential<Real> power = precise_exp(x);
  return assemble_exp(power.mantissa.rounded(), power.exponent, x.high);
}

// factor * exp(exponent), rounded once even where the result is subnormal.
template <class Real>
MATH_INLINE Real times_exp(Real factor, Pair<Real> exponent) {
  Exponential<Real> power = precise_exp(exponent);
  return scale(fma(power.mantissa.high, factor, power.mantissa.low * factor), power.exponent);
}

// The product with a power of two is exact, so the caller's next addition may fuse with it.
MATH_INLINE float times_power(float x, float power) {
#pragma clang fp contract(fast)
  return x * power;
}

// 2^(x * (high + low)) on the hardware's unit. Only the integer part is clamped, so the unit itself
// deals with overflow, underflow and NaN.
MATH_INLINE float hardware_exp2_of_product(float x, float high, float low) {
  if constexpr (target::has_exponent_instructions) {
    float n = rint(minimum(maximum(x * high, -256.0f), 256.0f));
    return scale(target::flushed_exp2(fma(x, low, fma(x, high, -n))), int(n));
  }
  // Here 2^n must be a normal number.
  constexpr float span = max_exponent<float> - min_exponent<float>;
  float position = target::saturate(fma(x, high / span, -min_exponent<float> / span));
  float biased = fma(position, span, rounder<float> + 1);
  float n = biased - (rounder<float> + max_exponent<float>);
  float fraction = fma(x, low, fma(x, high, -n));
  return times_power(target::flushed_exp2(fraction),
                     from_bits(to_bits(biased) << exponent_shift<float>));
}

template <class Real>
MATH_INLINE Real exp(Real x) {
  if constexpr (has_fast_unit<Real>)
    return hardware_exp2_of_product(x, log2_e<float>, log2_e_low<float>);
  Whole<Real> n = round_product(x, log2_e<Real>);
  Real r = fma(n.value, -ln2_low<Real>, fma(n.value, -ln2<Real>, x));
  return assemble_exp(horner(r, exp_tail(r), Real(1), Real(1)), n.integer, x);
}

template <class Real>
MATH_INLINE Exponential<Real> split_exp2(Real x) {
  Whole<Real> n = round_product(x, Real(1));
  Real r = x - n.value;
  return {{fma(r, exp2_tail(r), Real(1)), 0}, n.integer};
}

// For arguments whose result is known to be a normal number.
template <class Real>
MATH_INLINE Real quick_exp2(Real x) {
  if constexpr (has_fast_unit<Real>) return target::flushed_exp2(x);
  Exponential<Real> power = split_exp2(x);
  return add_to_exponent(power.mantissa.high, power.exponent);
}

template <class Real>
MATH_INLINE Real exp2(Real x) {
  if constexpr (has_fast_unit<Real>) return target::approximate_exp2(x);
  constexpr Real limit = max_exponent<Real> + digits<Real> + 2;
  if constexpr (target::has_exponent_instructions) {
    Exponential<Real> power = split_exp2(x);
    return scale_within(power.mantissa.high, power.exponent, x, limit);
  }
  if (is_below(x, Real(-min_exponent<Real>))) [[likely]]
    return quick_exp2(x);
  Exponential<Real> power = split_exp2(clamp(x, -limit, limit));
  return scale(power.mantissa.high, power.exponent);
}

}  // namespace __offload::math
