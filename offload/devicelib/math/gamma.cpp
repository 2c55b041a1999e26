// tgamma and lgamma: a recurrence towards 1 for small arguments, Stirling's series for the others.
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

// lgamma(x), with enough digits to take the exponential of.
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

template <class Real>
MATH_INLINE Real tgamma(Real x) {
  if (is_nan(x) || (x < 0 && x == trunc(x))) return not_a_number<Real>;
  if (is_below(x, near_pole<Real>)) return 1 / x;
  if (is_below(x, stirling_from<Real>)) {
    if (x <= Real(0.5)) return rounded_quotient<Real>({1, 0}, inverse_gamma(x));
    Whole<Real> n = round_product(x, Real(1));
    Real r = x - n.value;
    return rounded_quotient(rising_product(1 + r, n.integer - 1), inverse_gamma_near_one(r));
  }
  constexpr Real out_of_range = pick<Real>(45, 190);
  Pair<Real> logarithm = stirling(at_most(abs(x), out_of_range));
  auto [mantissa, exponent] = precise_exp(x < 0 ? -logarithm : logarithm);
  if (x > 0) return scale(mantissa.rounded(), exponent);
  return scale(rounded_quotient(normalised(mantissa), Pair{reflection(x), Real(0)}), exponent);
}

// factor * (log|argument| - offset) + addend. Every range of lgamma has this form, so threads in
// different ranges share the logarithm.
template <class Real>
struct LogFormula {
  Pair<Real> argument;
  Real factor, offset, addend;
};

// The polynomials around the zeros at 1 and 2 keep the relative error small there.
template <class Real>
MATH_INLINE LogFormula<Real> lgamma_formula(Real x) {
  if (x >= stirling_from<Real>) {
    Real addend = stirling_correction(x) + (log_sqrt_2pi<Real> - Real(0.5));
    return {{x, 0}, x - Real(0.5), 1, addend};
  }
  if (x >= Real(1.5)) {
    Whole<Real> n = round_product(x, Real(1));
    Real r = x - n.value;
    return {rising_product(2 + r, n.integer - 2), 1, 0, r * lgamma_near_two(r)};
  }
  return {inverse_gamma(x), -1, 0, 0};
}

template <class Real>
MATH_INLINE Real lgamma(Real x) {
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
