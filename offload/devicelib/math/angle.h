// Reduces any angle to whole quarter turns and a rest, without losing the digits of the rest.
#pragma once

#include "coefficients/constants.h"
#include "coefficients/trigonometric.h"
#include "pair.h"

namespace __offload::math {

template <class Real>
struct Angle {
  Real rest;          // about pi / 4 at most, or NaN for an angle that is not finite
  Real lost;          // what rounding the rest lost; only tan in double needs it
  unsigned quadrant;  // only the lowest two bits count
};

// Cody and Waite's method: subtracts the multiple of pi / 2 in three parts.
template <class Real>
MATH_INLINE Angle<Real> reduce_moderate(Real x) {
  Whole<Real> n = round_product(x, 2 * inverse_pi<Real>);
  Real exact = fma(n.value, -quadrant_high<Real>, x);
  Real rest = fma(n.value, -quadrant_low<Real>, fma(n.value, -quadrant_middle<Real>, exact));
  Pair<Real> middle = exact_product(n.value, -quadrant_middle<Real>);
  Pair<Real> sum = ordered_sum(exact, middle.high);  // `exact` never has the finer last digit.
  Real lost = (sum.high - rest) + (sum.low + fma(n.value, -quadrant_low<Real>, middle.low));
  return {rest, lost, unsigned(n.integer)};
}

// Payne and Hanek's method: a large number has trailing zeros, so the leading bits of 2 / pi only
// add whole turns. Without those bits, the product for a float fits in two doubles.
MATH_RARE Angle<float> reduce_huge(float angle) {
  int row = at_least(stored_exponent(angle) / 23 - 1, 0);
  double x = angle, high = float_quadrants[row][0], low = float_quadrants[row][1];
  Whole<double> n = round_product(x, high);
  double quadrants = fma(x, low, fma(x, high, -n.value));
  Whole<double> carry = round_product(quadrants, 1.0);
  float rest = float((quadrants - carry.value) * (pi<double> / 2));
  return {rest, 0, unsigned(n.integer) + unsigned(carry.integer)};
}

MATH_INLINE double without_whole_turns(double quadrants) {
  return fma(rint(quadrants / 4), -4.0, quadrants);
}

MATH_INLINE Angle<double> in_radians(Pair<double> quadrants, unsigned whole_quadrants) {
  Pair<double> rest = normalised(quadrants * Pair{pi<double> / 2, pi_low<double> / 2});
  return {rest.high, rest.low, whole_quadrants};
}

// The same for a double of at least 2^20. No double is within 2^-61 of a quarter turn, and the
// sums below are exact to about 2^-117.
MATH_RARE Angle<double> reduce_huge(double x) {
  int row = (stored_exponent(x) - 20) >> 5 & 31;
  double whole = x * power_of_two<double>(32 - 32 * row);
  Pair<double> first = exact_product(whole, double_quadrants[row][0]);
  Pair<double> second = exact_product(whole, double_quadrants[row][1]);
  Pair<double> third = exact_product(whole, double_quadrants[row][2]);

  double coarse = without_whole_turns(first.high) + without_whole_turns(first.low);
  double fine = without_whole_turns(second.high);
  Whole<double> n = round_product(coarse + fine, 1.0);
  Pair<double> quadrants = exact_sum(coarse - n.value, fine);
  quadrants = quadrants + Pair{second.low, fma(whole, double_quadrants[row][3], third.low)};
  return in_radians(quadrants + Pair{third.high, -0.0}, n.integer);
}

// Where the hardware looks up the bits of 2 / pi, the method is short enough to be inlined. A call
// would cost the whole kernel the registers that the calling convention sets aside.
template <class Real>
MATH_INLINE Angle<Real> reduce_huge_inline(Real angle) {
  double x = angle;
  if constexpr (is_float<Real>) {
    // A float ends 29 bits before a double does, so that many more bits only add whole turns.
    double larger = x * 0x1p29;
    double high = target::two_over_pi_part(larger, 0), low = target::two_over_pi_part(larger, 1);
    Whole<double> n = round_product(x, high);
    double quadrants = fma(x, low, fma(x, high, -n.value));
    return {float(quadrants * (pi<double> / 2)), 0, unsigned(n.integer)};
  } else {
    auto part = [x](int index) { return target::two_over_pi_part(x, index); };
    double scaled = scale(x, is_below(x, 0x1p945) ? 0 : -128);
    Pair<double> first = exact_product(scaled, part(0));
    Pair<double> second = exact_product(scaled, part(1));
    double coarse = without_whole_turns(first.high);
    Whole<double> n = round_product(coarse + first.low + second.high, 1.0);

    // Each sum is exact, because its first term never has the finer last digit.
    Pair<double> upper = ordered_sum(coarse - n.value, first.low);
    Pair<double> middle = ordered_sum(upper.high, second.high);
    Pair<double> lower = ordered_sum(second.low, scaled * part(2));
    Pair<double> quadrants = ordered_sum(middle.high, lower.high);
    double beyond = fma(scaled, part(3), exact_product(scaled, part(2)).low);
    quadrants.low += (upper.low + middle.low) + (lower.low + beyond);
    return in_radians(quadrants, n.integer);
  }
}

template <class Real>
MATH_INLINE bool is_moderate(Real x) {
  return is_below(x, pick<Real>(0x1p16, 0x1p40));
}

template <class Real>
MATH_INLINE Angle<Real> reduce(Real x) {
  if (is_moderate(x)) [[likely]]
    return reduce_moderate(x);
  if constexpr (target::has_angle_table) return reduce_huge_inline(x);
  return reduce_huge(x);
}

}  // namespace __offload::math
