// tgamma and lgamma. Neighbouring threads should share a formula, so there are as few as may be.
#include "coefficients/gamma.h"

#include "exponential.h"
#include "export.h"
#include "logarithm.h"
#include "trigonometric.h"

namespace __offload::math {

template <class Real>
constexpr Real stirling_from = 8;

template <class Real>
MATH_INLINE Real stirling_correction(Real x) {
  Real inverse = quick_reciprocal(at_most(x, Real(0x1p60)));
  return stirling_tail(inverse * inverse) * inverse;
}

// lgamma(x) - (x - 1 / 2) (log(x) - 1)
template <class Real>
MATH_INLINE Real stirling_addend(Real x) {
  return stirling_correction(x) + (log_sqrt_2pi<Real> - Real(0.5));
}

// lgamma(x), with enough digits to survive a cancellation.
template <class Real>
MATH_INLINE Pair<Real> stirling(Real x) {
  Pair<Real> logarithm = precise_log(x);
  Pair<Real> constant = {log_sqrt_2pi<Real> - Real(0.5),
                         log_sqrt_2pi_low<Real> + stirling_correction(x)};
  return normalised(Pair{logarithm.high - 1, logarithm.low} * ordered_sum(x, Real(-0.5)) +
                    constant);
}

// first (first + 1) ... (first + count - 1). The callers' factors are all exact.
template <class Real>
MATH_INLINE Pair<Real> rising_product(Real first, int count) {
  Pair<Real> product = {1, 0};
#pragma nounroll
  for (int k = 0; k < count; ++k, first += 1) product = product * first;
  return product;
}

// 1 / gamma(1 + r), for r up to 1 / 2 in size.
template <class Real>
MATH_INLINE Pair<Real> inverse_gamma_near_one(Real r) {
  return ordered_fma(r, inverse_gamma_tail(r), Real(1));
}

// 1 / gamma(x) between -stirling_from and 3 / 2.
template <class Real>
MATH_INLINE Pair<Real> inverse_gamma(Real x) {
  Whole<Real> n = round_product(x, Real(1));
  return inverse_gamma_near_one(x - n.value) * rising_product(x, 1 - n.integer);
}

// 1 / (gamma(x) gamma(-x))
template <class Real>
MATH_INLINE Real reflection(Real x) {
  Pair<Real> product = exact_product(-x, sincospi(x).sine);
  return rounded_quotient(product, Pair{pi<Real>, pi_low<Real>});
}

// Below this size, gamma(x) is 1 / x.
template <class Real>
constexpr Real near_pole = 0x1p-60;

// gamma(x) from 1 to 190, by Stirling's formula and a factor that makes up for its error.
template <class Real>
MATH_INLINE Decomposed<Real> gamma_from_one(Real x) {
  Pair<Real> power = precise_log(split_normal(x)) * (x - Real(0.5));
  Pair<Real> logarithm = exact_sum(power.high, -x);
  auto [growth, exponent] = precise_exp(Pair{logarithm.high, logarithm.low + power.low});
  Real excess = gamma_factor(quick_reciprocal(x) - Real(0.5));
  Real small = fma(growth.high, excess, growth.low * (excess + Real(2.5)));
  return {fma(growth.high, Real(2.5), small), exponent};
}

template <class Real>
MATH_INLINE Real tgamma(Real x) {
  constexpr Real out_of_range = pick<Real>(45, 190);
  Real size = abs(x);
  bool shifted = size < 1;
  auto [mantissa, exponent] = gamma_from_one(shifted ? size + 1 : at_most(size, out_of_range));
  if (x >= near_pole<Real>) [[likely]] {
    Real result = scale(mantissa, exponent);
    if (shifted) return quick_divide(result, x);
    return x == trunc(x) ? rint(result) : result;  // Small factorials are exact.
  }
  if (size < near_pole<Real>) return 1 / x;
  if (x == trunc(x)) return not_a_number<Real>;
  // gamma(x) = pi / (sin(pi x) gamma(1 - x))
  Pair<Real> divisor = exact_product(mantissa, sincospi(x).sine) * (shifted ? 1 : size);
  return scale(rounded_quotient(Pair{pi<Real>, pi_low<Real>}, divisor), -exponent);
}

// In float the polynomials are so short that evaluating all three is cheaper than branching.
MATH_INLINE float positive_lgamma(float x) {
  float logarithm = log(x);
  float small = fma(x, lgamma_near_zero(x), -logarithm);
  // Adding +0 makes the zeros at 1 and 2 positive.
  float medium = fma((x - 1) * (x - 2), lgamma_without_zeros(logarithm), 0.0f);
  float large = fma(x - 0.5f, logarithm - 1, stirling_addend(x));
  return x < 0.5f ? small : x < stirling_from<float> ? medium : large;
}

// factor * (log|argument| - offset) + addend. Every range of lgamma has this form, so threads in
// different ranges share the logarithm.
template <class Real>
struct LogFormula {
  Pair<Real> argument;
  Real factor, offset, addend;
};

// The polynomials around the zeros at 1 and 2 keep the relative error small there.
MATH_INLINE LogFormula<double> lgamma_formula(double x) {
  if (x >= stirling_from<double>) return {{x, 0}, x - 0.5, 1, stirling_addend(x)};
  if (x >= 1.5) {
    Whole<double> n = round_product(x, 1.0);
    double r = x - n.value;
    return {rising_product(2 + r, n.integer - 2), 1, 0, r * lgamma_near_two(r)};
  }
  return {inverse_gamma(x), -1, 0, 0};
}

// Only for negative x.
MATH_INLINE LogFormula<float> lgamma_formula(float x) { return {inverse_gamma(x), -1, 0, 0}; }

template <class Real>
MATH_INLINE Real lgamma(Real x) {
  if constexpr (is_float<Real>) {
    if (x > 0) [[likely]]
      return positive_lgamma(x);
  }
  if (!is_finite(x)) return x * x;
  if (x <= 0 && x == trunc(x)) return infinity<Real>;
  if (x <= -stirling_from<Real>) return -(stirling(-x) + precise_log(abs(reflection(x)))).rounded();
  auto [argument, factor, offset, addend] = lgamma_formula(x);
  Real correction = argument.low == 0 ? 0 : argument.low * quick_reciprocal(argument.high);
  return fma(factor, log(abs(argument.high)) - offset + correction, addend);
}

}  // namespace __offload::math

EXPORT_UNARY(CALLED, tgamma)
EXPORT_UNARY(CALLED, lgamma)
