// The functions that loop over an order or an array. ROCm's library has none of them, so they are
// built here on what both libraries have.
#pragma once

#include <offload/math/standard.h>

namespace __offload {

// Bessel functions of order `order` from those of orders 0 and 1. Stable for Y, and for J while
// the order does not exceed x.
__device__ inline double recur_upwards(int order, double x, double zeroth, double first) {
  if (order == 0) return zeroth;
  double previous = zeroth, current = first;
  for (int k = 1; k < order && !__builtin_isinf(current); ++k) {
    double next = fma(2.0 * k / x, current, -previous);
    previous = current;
    current = next;
  }
  return current;
}

__device__ inline double bessel_j(int order, double x) {
  if (order < 0 || x != x) return __builtin_nan("");
  double size = fabs(x);
  int reached = size < order ? int(size) : order;
  double value = recur_upwards(reached, size, __ocml_j0_f64(size), __ocml_j1_f64(size));
  if (reached < order) {
    // Beyond x, the ratios J(k) / J(k - 1) are stable downwards, and forget a wrong start.
    double ratio = 0, product = 1;
    for (long k = order + 16L + long(sqrt(40.0 * order)); k > reached && product != 0; --k) {
      ratio = size / fma(-size, ratio, 2.0 * k);
      if (k <= order) product *= ratio;
    }
    value *= product;
  }
  return order % 2 != 0 && __builtin_signbit(x) ? -value : value;
}

__device__ inline double bessel_y(int order, double x) {
  if (order < 0) return __builtin_nan("");
  return recur_upwards(order, x, __ocml_y0_f64(x), __ocml_y1_f64(x));
}

// The Euclidean length or its reciprocal, scaled so that no square overflows or vanishes.
template <class Real>
__device__ inline Real length(int count, const Real* vector, bool reciprocal) {
  Real largest = 0;
  for (int i = 0; i < count; ++i)
    largest = __builtin_elementwise_maxnum(largest, __builtin_elementwise_abs(vector[i]));
  if (__builtin_isinf(largest)) return reciprocal ? 0 : largest;
  int exponent = largest == 0 ? 0 : ilogb(largest);
  Real sum = 0;
  for (int i = 0; i < count; ++i) {
    Real scaled = ldexp(vector[i], -exponent);
    sum = __builtin_elementwise_fma(scaled, scaled, sum);
  }
  Real root = __builtin_elementwise_sqrt(sum);
  return reciprocal ? ldexp(1 / root, -exponent) : ldexp(root, exponent);
}

}  // namespace __offload
