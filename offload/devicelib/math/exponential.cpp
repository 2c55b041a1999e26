// exp, exp2, exp10 and expm1.
#include "exponential.h"

#include "export.h"

namespace __offload::math {

template <class Real>
MATH_INLINE Real exp10(Real x) {
  if constexpr (has_fast_unit<Real>)
    return hardware_exp2_of_product(x, log2_10<float>, log2_10_low<float>);
  return exp(Pair{ln10<Real>, ln10_low<Real>} * x);
}

template <class Real>
MATH_INLINE Real expm1(Real x) {
  constexpr Real gives_minus_one = -digits<Real>;
  Real clamped = clamp(x, gives_minus_one, exp_limit<Real>);
  auto [exact, tail, exponent] = exp_terms<true>(Pair{clamped, Real(0)});
  Real one = power_of_two<Real>(-at_most(exponent, 2 * digits<Real>));
  Pair<Real> head = ordered_sum(1 - one, exact);
  Real result = scale(head.high + (head.low + tail), exponent);
  return copysign(result, x);
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, exp)
EXPORT_UNARY(INLINED, exp2)
EXPORT_UNARY(INLINED, exp10)
EXPORT_UNARY(INLINED, expm1)
