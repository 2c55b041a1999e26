// The functions whose results are exactly specified: parts of a number, remainders, rounding.
#include "export.h"
#include "real.h"

namespace __offload::math {

template <class Real>
MATH_INLINE bool has_exponent(Real x) {
  return x != 0 && is_finite(x);
}

// The largest step comes last. If an earlier one had to round, the result is zero anyway.
template <class Real>
MATH_INLINE Real ldexp(Real x, int n) {
  if constexpr (target::has_exponent_instructions) return __builtin_elementwise_ldexp(x, n);
  int last = clamp(n, min_exponent<Real>, max_exponent<Real>);
  int middle = clamp(n - last, min_exponent<Real>, max_exponent<Real>);
  int first = clamp(n - last - middle, min_exponent<Real>, max_exponent<Real>);
  return x * power_of_two<Real>(first) * power_of_two<Real>(middle) * power_of_two<Real>(last);
}

template <class Real>
MATH_INLINE Decomposed<Real> frexp(Real x) {
  if constexpr (target::has_exponent_instructions) {
    auto [mantissa, exponent] = hardware_frexp(x);
    return {mantissa, is_finite(x) ? exponent : 0};
  }
  if (!has_exponent(x)) return {x + x, 0};
  Decomposed<Real> parts = decompose(x);
  return {add_to_exponent(parts.mantissa, -1), parts.exponent + 1};
}

template <class Real>
MATH_INLINE int ilogb(Real x) {
  int exponent = decompose(x).exponent;
  int special = abs(x) == infinity<Real> ? __INT_MAX__ : -__INT_MAX__ - 1;
  return has_exponent(x) ? exponent : special;
}

template <class Real>
MATH_INLINE Real logb(Real x) {
  Real exponent = Real(decompose(x).exponent), size = abs(x);
  if (x == 0) exponent = -infinity<Real>;
  return is_finite(x) ? exponent : size;
}

template <class Real>
struct Mixed {
  Real fraction, whole;
};

template <class Real>
MATH_INLINE Mixed<Real> modf(Real x) {
  Real whole = trunc(x);
  return {copysign(x == whole ? 0 : x - whole, x), whole};
}

template <class Real>
MATH_INLINE Real fdim(Real x, Real y) {
  return x <= y ? 0 : x - y;
}

template <class Real>
MATH_INLINE Real nextafter(Real x, Real y) {
  if (is_nan(x) || is_nan(y)) return x + y;
  if (x == y) return y;
  if (x == 0) return copysign(from_bits(to_bits(Real(0)) + 1), y);
  return from_bits((x < y) == (x > 0) ? to_bits(x) + 1 : to_bits(x) - 1);
}

template <class Real>
struct Division {
  Real rest;
  unsigned quotient;  // only the lowest three bits count
};

// For a quotient that the format holds exactly. Rounding can only make it one too large.
template <class Real>
MATH_INLINE Division<Real> divide_once(Real x, Real y) {
  Real quotient = trunc(x / y);
  Real rest = fma(-quotient, y, x);
  unsigned low_bits = unsigned(to_bits(quotient + rounder<Real>));
  return rest < 0 ? Division{rest + y, low_bits - 1} : Division{rest, low_bits};
}

// Long division of sizes, nearly a mantissa's worth of bits at a time.
template <class Real>
MATH_INLINE Division<Real> divide(Real x, Real y) {
  constexpr int step = digits<Real> - 7;
  if (!is_finite(x) || !(y > 0)) return {not_a_number<Real>, 0};
  if (x < y) return {x, 0};
  while (x >= y * power_of_two<Real>(step + 4)) [[unlikely]] {
    // This is a multiple of 8 y, so the quotient's lowest bits are left for the last division.
    Real multiple = ldexp(decompose(y).mantissa, decompose(x).exponent - step);
    x = divide_once(x, multiple).rest;
  }
  return divide_once(x, y);
}

template <class Real>
MATH_INLINE Real fmod(Real x, Real y) {
  return copysign(divide(abs(x), abs(y)).rest, x);
}

template <class Real>
MATH_INLINE Real remquo(Real x, Real y, int& signed_quotient) {
  auto [rest, quotient] = divide(abs(x), abs(y));
  Real to_next = abs(y) - rest;
  if (to_next < rest || (to_next == rest && quotient % 2 == 1)) {
    rest = -to_next;
    ++quotient;
  }
  signed_quotient = has_sign(x) == has_sign(y) ? int(quotient % 8) : -int(quotient % 8);
  return flip_sign(rest, has_sign(x));
}

template <class Real>
MATH_INLINE Real remainder(Real x, Real y) {
  int unused;
  return remquo(x, y, unused);
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, logb)
EXPORT_UNARY(INLINED, rint)
EXPORT_UNARY(INLINED, sqrt)
EXPORT_UNARY(INLINED, trunc)
EXPORT_BINARY(INLINED, copysign)
EXPORT_BINARY(INLINED, fdim)
EXPORT_BINARY(INLINED, nextafter)
EXPORT_BINARY(CALLED, fmod)
EXPORT_BINARY(CALLED, remainder)
EXPORT_TWO_RESULTS(frexp, PrivateInt, PrivateInt)
EXPORT_TWO_RESULTS(modf, PrivateFloat, PrivateDouble)

#define EXPORT_OTHERS(Real, suffix)                                                                \
  INLINED Real __ocml_ceil_##suffix(Real x) { return __builtin_elementwise_ceil(x); }              \
  INLINED Real __ocml_floor_##suffix(Real x) { return __builtin_elementwise_floor(x); }            \
  INLINED Real __ocml_round_##suffix(Real x) { return __builtin_elementwise_round(x); }            \
  INLINED Real __ocml_fabs_##suffix(Real x) { return math::abs(x); }                               \
  INLINED Real __ocml_fmax_##suffix(Real x, Real y) { return __builtin_elementwise_maxnum(x, y); } \
  INLINED Real __ocml_fmin_##suffix(Real x, Real y) { return __builtin_elementwise_minnum(x, y); } \
  INLINED Real __ocml_fma_##suffix(Real x, Real y, Real z) { return math::fma(x, y, z); }          \
  INLINED Real __ocml_ldexp_##suffix(Real x, int n) { return math::ldexp(x, n); }                  \
  INLINED Real __ocml_scalbn_##suffix(Real x, int n) { return math::ldexp(x, n); }                 \
  INLINED int __ocml_ilogb_##suffix(Real x) { return math::ilogb(x); }                             \
  CALLED Real __ocml_remquo_##suffix(Real x, Real y, __offload::PrivateInt* stored) {              \
    int quotient;                                                                                  \
    Real rest = math::remquo(x, y, quotient);                                                      \
    *stored = quotient;                                                                            \
    return rest;                                                                                   \
  }
EXPORT_OTHERS(float, f32)
EXPORT_OTHERS(double, f64)
