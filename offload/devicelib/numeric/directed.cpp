// Directed rounding on hardware that rounds to nearest: compute the nearest result, find exactly
// on which side of the true one it lies, and step to its neighbour if the mode asks for that.

#include <offload/numeric/portable_conversions.h>

#pragma clang fp contract(off)

namespace {

using __offload::Rounding;
using __offload::numeric::reround;
using Wide = unsigned __int128;

template <class Real>
__device__ Real magnitude(Real x) {
  return __builtin_elementwise_abs(x);
}

template <class Real>
__device__ bool is_negative(Real x) {
  return __builtin_elementwise_copysign(Real(1), x) < 0;
}

template <class Real>
__device__ bool is_finite_nonzero(Real x) {
  return __builtin_isfinite(x) && x != 0;
}

// The sign of |a * b| - |c|, for finite a and b that are not zero. A difference too small for the
// format rounds to a zero of its own sign, while an exact one is +0 whichever way it is taken.
template <class Real>
__device__ int compare_product(Real a, Real b, Real c) {
  a = magnitude(a), b = magnitude(b), c = magnitude(c);
  return is_negative(__builtin_elementwise_fma(-a, b, c)) -
         is_negative(__builtin_elementwise_fma(a, b, -c));
}

// Terms that cancel exactly give -0 when rounding down, and +0 in every other mode.
template <class Real>
__device__ Real zero_sum(Real nearest, bool any_term_negative, Rounding mode) {
  return mode == Rounding::down && any_term_negative ? -Real(0) : nearest;
}

template <class Real>
__device__ Real add(Real a, Real b, Rounding mode) {
  const Real sum = a + b;
  if (!__builtin_isfinite(a) || !__builtin_isfinite(b)) return sum;
  if (sum == 0) return zero_sum(sum, is_negative(a) || is_negative(b), mode);
  // Taking the larger term from the sum is exact (Dekker), and leaves infinity after an overflow.
  const bool a_is_larger = magnitude(a) > magnitude(b);
  const Real kept = sum - (a_is_larger ? a : b), smaller = a_is_larger ? b : a;
  const int above = (kept > smaller) - (kept < smaller);
  return reround(sum, sum > 0 ? above : -above, mode);
}

template <class Real>
__device__ Real multiply(Real a, Real b, Rounding mode) {
  const Real product = a * b;
  if (!is_finite_nonzero(a) || !is_finite_nonzero(b)) return product;
  return reround(product, -compare_product(a, b, product), mode);
}

template <class Real>
__device__ Real divide(Real a, Real b, Rounding mode) {
  const Real quotient = a / b;
  if (!is_finite_nonzero(a) || !is_finite_nonzero(b)) return quotient;
  return reround(quotient, compare_product(quotient, b, a), mode);
}

template <class Real>
__device__ Real square_root(Real x, Real root, Rounding mode) {
  if (!is_finite_nonzero(root)) return root;
  return reround(root, compare_product(root, root, x), mode);
}

// digits * 2^exponent.
struct Scaled {
  Wide digits;
  int exponent;

  // The magnitude of a finite double that is not zero, with exactly 53 digits.
  __device__ static Scaled of(double x) {
    const auto bits = __builtin_bit_cast(unsigned long long, magnitude(x));
    const int biased = int(bits >> 52);
    if (biased != 0) return {(bits & ((1ull << 52) - 1)) | 1ull << 52, biased - 1075};
    const int shift = __builtin_clzll(bits) - 11;
    return {bits << shift, -1074 - shift};
  }

  // The digits in units of 2^unit. Any that fall off the end leave a trace in the last one.
  __device__ Wide in_units(int unit) const {
    if (exponent >= unit) return digits << (exponent - unit);
    const int shift = unit - exponent;
    if (shift >= 128) return 1;
    return digits >> shift | (digits << (128 - shift) != 0);
  }
};

// A double fma's error is not always a double, so the true result is worked out in integers.
__device__ double fused(double a, double b, double c, Rounding mode) {
  const double nearest = __builtin_fma(a, b, c);
  if (!__builtin_isfinite(a) || !__builtin_isfinite(b) || !__builtin_isfinite(c)) return nearest;
  if (a == 0 || b == 0) return add(a * b, c, mode);
  if (c == 0) return multiply(a, b, mode);
  if (__builtin_isinf(nearest)) return reround(nearest, 1, mode);

  const Scaled left = Scaled::of(a), right = Scaled::of(b), addend = Scaled::of(c);
  const Scaled product = {left.digits * right.digits, left.exponent + right.exponent};
  // The larger term fills 126 bits, which leaves room for a carry and for rounding up.
  const int unit = __builtin_elementwise_max(product.exponent + 106, addend.exponent + 53) - 126;
  const Wide first = product.in_units(unit), second = addend.in_units(unit);
  const bool same_sign = (is_negative(a) != is_negative(b)) == is_negative(c);
  const Wide exact = same_sign ? first + second : first > second ? first - second : second - first;

  if (exact == 0) return zero_sum(nearest, true, mode);
  const Wide rounded = nearest == 0 ? 0 : Scaled::of(nearest).in_units(unit);
  return reround(nearest, (rounded > exact) - (rounded < exact), mode);
}

}  // namespace

extern "C" {

__device__ float __offload_numeric_add_f32(float a, float b, Rounding mode) {
  return add(a, b, mode);
}
__device__ double __offload_numeric_add_f64(double a, double b, Rounding mode) {
  return add(a, b, mode);
}

__device__ float __offload_numeric_mul_f32(float a, float b, Rounding mode) {
  return multiply(a, b, mode);
}
__device__ double __offload_numeric_mul_f64(double a, double b, Rounding mode) {
  return multiply(a, b, mode);
}

__device__ float __offload_numeric_div_f32(float a, float b, Rounding mode) {
  return divide(a, b, mode);
}
__device__ double __offload_numeric_div_f64(double a, double b, Rounding mode) {
  return divide(a, b, mode);
}

__device__ float __offload_numeric_sqrt_f32(float x, Rounding mode) {
  return square_root(x, __builtin_sqrtf(x), mode);
}
__device__ double __offload_numeric_sqrt_f64(double x, Rounding mode) {
  return square_root(x, __builtin_sqrt(x), mode);
}

// The product is exact in double, and rounding twice in one direction is the same as once.
__device__ float __offload_numeric_fma_f32(float a, float b, float c, Rounding mode) {
  return __offload::portable::to_float(add(double(a) * b, double(c), mode), mode);
}
__device__ double __offload_numeric_fma_f64(double a, double b, double c, Rounding mode) {
  return fused(a, b, c, mode);
}

}  // extern "C"
