// pow(x, 2) and its like are common. These rewrites keep pow's error bound and special values.
#pragma once

#include <offload/math/intrinsics.h>

namespace __offload {

// A power as left * right + rest, where the rest makes up for the rounding of earlier products.
template <class Real>
struct PendingProduct {
  Real left, right, rest;

  __device__ Real rounded() const { return left * right; }
  __device__ Real lost() const { return __builtin_elementwise_fma(left, right, -rounded()) + rest; }
  __device__ PendingProduct squared() const {
    return {rounded(), rounded(), 2 * rounded() * lost()};
  }
  __device__ PendingProduct times(Real x) const { return {rounded(), x, lost() * x}; }
};

constexpr int whole_power_bits = 6;

// By repeated squaring, for exponents from 2 to below 2^whole_power_bits.
template <class Real>
__device__ __attribute__((always_inline)) inline Real whole_power(Real x, int exponent) {
  PendingProduct<Real> power = {x, x, Real(-0.0)};
#pragma unroll
  for (int bit = whole_power_bits - 2; bit >= 0; --bit) {
    if (exponent >> bit >= 4) power = power.squared();
    if (exponent >> bit >= 2 && (exponent >> bit & 1)) power = power.times(x);
  }
  // After an overflow the rest is meaningless, and only the plain product has a zero's sign.
  Real precise = __builtin_elementwise_fma(power.left, power.right, power.rest);
  return __builtin_elementwise_copysign(precise == precise ? precise : power.rounded(),
                                        power.rounded());
}

template <class Real>
__device__ __attribute__((always_inline)) inline bool has_simple_power(Real x, Real y,
                                                                       Real& power) {
  if (!__builtin_constant_p(y)) return false;
  constexpr bool has_intrinsic = fast_math && sizeof(Real) == sizeof(float);
  if (y == 1) {
    power = x;
  } else if (y == 2) {
    power = x * x;
  } else if (y == 3) {
    power = x * x * x;
  } else if (y == -1) {
    power = 1 / x;
  } else if (y == Real(0.5)) {
    power = __builtin_elementwise_abs(__builtin_isinf(x) ? x : __builtin_elementwise_sqrt(x));
  } else if (y > 3 && y < (1 << whole_power_bits) && y == int(y) && !has_intrinsic) {
    power = whole_power(x, int(y));
  } else {
    return false;
  }
  return true;
}

}  // namespace __offload
