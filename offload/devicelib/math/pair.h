// Numbers of about twice the precision, as unevaluated sums.
#pragma once

#include "real.h"

namespace __offload::math {

template <class Real>
struct Pair {
  Real high, low;

  MATH_INLINE Real rounded() const { return high + low; }
  MATH_INLINE Pair operator-() const { return {-high, -low}; }
};

// Exact if `larger` has the larger exponent, or is zero.
template <class Real>
MATH_INLINE Pair<Real> ordered_sum(Real larger, Real smaller) {
  Real sum = larger + smaller;
  return {sum, (larger - sum) + smaller};
}

template <class Real>
MATH_INLINE Pair<Real> exact_sum(Real a, Real b) {
  Real sum = a + b;
  Real part_of_b = sum - a;
  return {sum, (a - (sum - part_of_b)) + (b - part_of_b)};
}

template <class Real>
MATH_INLINE Pair<Real> exact_product(Real a, Real b) {
  Real product = a * b;
  return {product, fma(a, b, -product)};
}

// larger + a * b, where the product is at most about half of `larger`, or that is zero.
template <class Real>
MATH_INLINE Pair<Real> ordered_fma(Real a, Real b, Real larger) {
  Real sum = fma(a, b, larger);
  return {sum, fma(a, b, larger - sum)};
}

template <class Real>
MATH_INLINE Pair<Real> normalised(Pair<Real> x) {
  return ordered_sum(x.high, x.low);
}

template <class Real>
MATH_INLINE Pair<Real> operator+(Pair<Real> a, Pair<Real> b) {
  Pair<Real> sum = exact_sum(a.high, b.high);
  return {sum.high, sum.low + (a.low + b.low)};
}

template <class Real>
MATH_INLINE Pair<Real> operator*(Pair<Real> a, Real b) {
  Pair<Real> product = exact_product(a.high, b);
  return {product.high, fma(a.low, b, product.low)};
}

template <class Real>
MATH_INLINE Pair<Real> operator*(Pair<Real> a, Pair<Real> b) {
  Pair<Real> product = a * b.high;
  return {product.high, fma(a.high, b.low, product.low)};
}

// For a normalised divisor, well inside the range.
template <class Real>
MATH_INLINE Real rounded_quotient(Pair<Real> a, Pair<Real> b) {
  Real inverse = quick_reciprocal(b.high);
  Real quotient = a.high * inverse;
  Real rest = fma(-quotient, b.low, fma(-quotient, b.high, a.high) + a.low);
  return fma(rest, inverse, quotient);
}

}  // namespace __offload::math
