// sin, cos, tan, sincos, and their forms for multiples of pi.
#include "trigonometric.h"

#include "export.h"

namespace __offload::math {

template <class Real>
MATH_RARE Real huge_sin(Real x, unsigned quarter_turns) {
  return sin_of(reduce_huge(x), quarter_turns);
}

// The sine of x plus some quarter turns. The common path comes before the branch, so that the
// optimiser can merge the work of sin(x) and cos(x).
template <class Real>
MATH_INLINE Real turned_sin(Real x, unsigned quarter_turns) {
  // On NVIDIA, float is faster if its polynomials can overlap with the caller's next steps.
  if constexpr (has_fast_unit<Real> && !target::has_scalar_unit)
    return sin_of(reduce(x), quarter_turns);
  Real result = sin_of(reduce_moderate(x), quarter_turns);
  if (is_moderate(x)) [[likely]]
    return result;
  if constexpr (target::has_angle_table) return sin_of(reduce_huge_inline(x), quarter_turns);
  return huge_sin(x, quarter_turns);
}

template <class Real>
MATH_INLINE Real sin(Real x) {
  return turned_sin(x, 0);
}

template <class Real>
MATH_INLINE Real cos(Real x) {
  return turned_sin(x, 1);
}

template <class Real>
MATH_INLINE SineCosine<Real> sincos(Real x) {
  return sincos_of(reduce(x));
}

MATH_INLINE float tan(float x) {
  Angle<float> angle = reduce(x);
  float r = angle.rest, square = r * r;
  float tangent = fma(square * r, tan_tail(square), r);
  return angle.quadrant & 1 ? -quick_reciprocal(tangent) : tangent;
}

// The bound is tighter in double, so the rounding of the rest and of the tangent must not count.
MATH_INLINE double tan(double x) {
  auto [r, lost, quadrant] = reduce(x);
  double square = r * r;
  Pair<double> tangent = ordered_fma(square * r, tan_tail(square), r);
  tangent.low = fma(lost, fma(tangent.high, tangent.high, 1.0), tangent.low);
  if (quadrant & 1) return rounded_quotient({-1.0, -0.0}, tangent);
  return copysign(tangent.rounded(), r);
}

template <class Real>
MATH_INLINE Real sinpi(Real x) {
  return sincospi(x).sine;
}

template <class Real>
MATH_INLINE Real cospi(Real x) {
  return sincospi(x).cosine;
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, sin)
EXPORT_UNARY(INLINED, cos)
EXPORT_UNARY(INLINED, tan)
EXPORT_UNARY(INLINED, sinpi)
EXPORT_UNARY(INLINED, cospi)
EXPORT_TWO_RESULTS(sincos, PrivateFloat, PrivateDouble)
EXPORT_TWO_RESULTS(sincospi, PrivateFloat, PrivateDouble)
