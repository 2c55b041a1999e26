// sinh, cosh, tanh and their inverses.
#include "coefficients/hyperbolic.h"

#include "exponential.h"
#include "export.h"
#include "logarithm.h"

namespace __offload::math {

// (exp(size) + sign * exp(-size)) / 2, which is finite a little beyond where exp overflows.
template <class Real>
MATH_INLINE Real mean_of_exponentials(Real size, Real sign) {
  if constexpr (has_fast_unit<Real>) {
    Whole<float> n = round_product(at_most(size, 89.5f), log2_e<float>);
    float fraction = fma(size, log2_e_low<float>, fma(size, log2_e<float>, -n.value));
    float quarter = target::flushed_exp2(fraction) * power_of_two<float>(n.integer - 2);
    return fma(quick_reciprocal(quarter), sign / 8, 2 * quarter);
  }
  auto [mantissa, exponent] = precise_exp(Pair{at_most(size, exp_limit<Real>), Real(-0.0)});
  Real weight = sign * power_of_two<Real>(-2 * at_most(exponent, digits<Real>));
  Real rest = fma(quick_reciprocal(mantissa.rounded()), weight, mantissa.low);
  return scale(mantissa.high + rest, exponent - 1);
}

template <class Real>
MATH_INLINE Real cosh(Real x) {
  return mean_of_exponentials(abs(x), Real(1));
}

template <class Real>
MATH_INLINE Real sinh(Real x) {
  Real size = abs(x), square = x * x;
  Real small = fma(square * size, sinh_tail(square), size);
  Real large = mean_of_exponentials(size, Real(-1));
  return copysign(is_below(x, Real(1)) ? small : large, x);
}

// exp(2 size) + 1. It need not be accurate where tanh is within rounding of 1.
template <class Real>
MATH_INLINE Real tanh_denominator(Real size) {
  if constexpr (has_fast_unit<Real>) return target::flushed_exp2(size * (2 * log2_e<float>)) + 1;
  size = at_most(size, Real(20));
  Whole<Real> n = round_product(size, 2 * log2_e<Real>);
  Real r = fma(n.value, -ln2_low<Real>, fma(n.value, -ln2<Real>, 2 * size));
  Real power = power_of_two<Real>(n.integer);
  return fma(fma(r * r, exp_tail(r), r), power, power + 1);
}

template <class Real>
MATH_INLINE Real tanh(Real x) {
  Real size = abs(x), square = x * x;
  Real small = fma(square * size, tanh_tail(square), size);
  Real large = fma(quick_reciprocal(tanh_denominator(size)), Real(-2), Real(1));
  return copysign(is_below(x, Real(0.6875)) ? small : large, x);
}

// From here on asinh and acosh are log(2 x), and squares might overflow.
template <class Real>
constexpr Real logarithmic_from = 0x1p60;

template <class Real>
MATH_INLINE Real asinh(Real x) {
  Real size = abs(x);
  bool huge = size > logarithmic_from<Real>;
  Real ratio = size * quick_reciprocal(1 + quick_sqrt(fma(x, x, Real(1))));
  return copysign(log1p(huge ? size : fma(size, ratio, size)) + (huge ? ln2<Real> : 0), x);
}

template <class Real>
MATH_INLINE Real acosh(Real x) {
  Real excess = x - 1;
  bool huge = x > logarithmic_from<Real>;
  Real root = quick_sqrt(fma(excess, excess, 2 * excess));
  Real result = log1p(huge ? x : excess + root) + (huge ? ln2<Real> : 0);
  return x < 1 ? not_a_number<Real> : result;
}

template <class Real>
MATH_INLINE Real atanh(Real x) {
  Real size = abs(x);
  Real result = log1p(fma(2 * size, quick_divide(size, 1 - size), 2 * size)) / 2;
  if (!is_below(x, Real(1))) result = size == 1 ? infinity<Real> : not_a_number<Real>;
  return copysign(result, x);
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, sinh)
EXPORT_UNARY(INLINED, cosh)
EXPORT_UNARY(INLINED, tanh)
EXPORT_UNARY(INLINED, asinh)
EXPORT_UNARY(INLINED, acosh)
EXPORT_UNARY(INLINED, atanh)
