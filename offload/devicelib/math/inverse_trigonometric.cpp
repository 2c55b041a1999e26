// asin, acos, atan and atan2.
#include "coefficients/inverse_trigonometric.h"

#include "coefficients/constants.h"
#include "export.h"
#include "pair.h"

namespace __offload::math {

// quadrants * pi / 2 + factor * angle, for small integers. The leading terms go first, since they
// are exact when they cancel.
template <class Real>
MATH_INLINE Real offset_angle(Real quadrants, Real factor, Pair<Real> angle) {
  Real leading = fma(factor, angle.high, quadrants * (pi<Real> / 2));
  return leading + fma(factor, angle.low, quadrants * (pi_low<Real> / 2));
}

// asin(size) up to 1 / 2. Beyond that it is acos(size) / 2, which is asin(sqrt((1 - size) / 2)).
template <class Real>
MATH_INLINE Pair<Real> folded_asin(Real size) {
  bool folded = size > Real(0.5);
  Real square = folded ? fma(size, Real(-0.5), Real(0.5)) : size * size;
  Real r = folded ? quick_sqrt(square) : size;
  return {r, square * r * asin_tail(square)};
}

template <class Real>
MATH_INLINE Real asin(Real x) {
  Pair<Real> angle = folded_asin(abs(x));
  return copysign(abs(x) > Real(0.5) ? offset_angle<Real>(1, -2, angle) : angle.rounded(), x);
}

template <class Real>
MATH_INLINE Real acos(Real x) {
  bool folded = abs(x) > Real(0.5);
  Real angle = folded_asin(abs(x)).rounded();
  if (x <= Real(0.5)) angle = pi<Real> / 2 - (folded ? angle : copysign(angle, x));
  return folded ? 2 * angle : angle;
}

// For ratios up to 1.
template <class Real>
MATH_INLINE Pair<Real> small_atan(Real ratio) {
  Real square = ratio * ratio;
  return {ratio, square * ratio * atan_tail(square)};
}

template <class Real>
MATH_INLINE Real atan(Real x) {
  Real size = abs(x);
  bool steep = size > 1;
  // Refining the reciprocal of infinity, as double must, would give NaN.
  Real inverse = quick_reciprocal(is_float<Real> ? size : at_most(size, Real(0x1p60)));
  Pair<Real> angle = small_atan(steep ? inverse : size);
  return copysign(steep ? offset_angle<Real>(1, -1, angle) : angle.rounded(), x);
}

template <class Real>
MATH_INLINE Real atan2(Real y, Real x) {
  bool steep = abs(y) > abs(x);
  Real shorter = steep ? abs(x) : abs(y), longer = steep ? abs(y) : abs(x);
  Real ratio = shorter / longer;
  if (shorter == longer) ratio = longer == 0 ? 0 : 1;  // Also two zeros, or two infinities.
  Real quadrants = steep ? 1 : has_sign(x) ? 2 : 0;
  Real direction = steep == has_sign(x) ? 1 : -1;
  return copysign(offset_angle(quadrants, direction, small_atan(ratio)), y);
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, asin)
EXPORT_UNARY(INLINED, acos)
EXPORT_UNARY(INLINED, atan)
EXPORT_BINARY(INLINED, atan2)
