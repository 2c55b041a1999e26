// rsqrt, cube roots, and Euclidean lengths and their reciprocals.
#include "coefficients/roots.h"

#include "export.h"
#include "pair.h"

namespace __offload::math {

MATH_INLINE float rsqrt(float x) { return target::approximate_rsqrt(x); }

MATH_INLINE double rsqrt(double x) {
  if constexpr (target::has_exponent_instructions) {
    double refined = quick_rsqrt(x), seed = target::flushed_rsqrt(x);
    return is_nan(refined) ? seed : refined;
  }
  if (!on_gpu || is_positive_normal(x)) [[likely]]
    return quick_rsqrt(x);
  double boosted = x * 0x1p54;
  // The seed alone is right for zero, negative, infinite and NaN arguments.
  if (!is_positive_normal(boosted)) return target::flushed_rsqrt(boosted);
  return quick_rsqrt(boosted) * 0x1p27;
}

// One step towards x^(-1/3), which triples the number of good digits.
template <class Real>
MATH_INLINE Real refine_rcbrt(Real x, Real guess) {
  Real error = fma(-x * guess, guess * guess, Real(1));
  return fma(fma(error, Real(2) / 9, Real(1) / 3), error * guess, guess);
}

// |x| = reduced * 8^exponent, with `reduced` in [1, 8).
template <class Real>
struct Cube {
  Real reduced;
  int exponent;
  Real guess;  // reduced^(-1/3), to about 20 bits
};

template <class Real>
MATH_INLINE Cube<Real> split_cube(Real x) {
  auto [mantissa, binary_exponent] = decompose(abs(x));
  constexpr int offset = 400;  // makes the division round downwards
  int exponent = int(unsigned(binary_exponent + 3 * offset) / 3) - offset;
  Real reduced = add_to_exponent(mantissa, binary_exponent - 3 * exponent);
  float narrow = float(reduced);
  float guess = on_gpu ? target::flushed_exp2(target::flushed_log2(narrow) * (-1.0f / 3))
                       : refine_rcbrt(narrow, rcbrt_seed(narrow));
  return {reduced, exponent, guess};
}

// The hardware's unit needs no reduction, except that the residue must not be subnormal.
MATH_INLINE float hardware_cbrt(float x) {
  bool tiny = is_below(x, 0x1p-100f);
  float size = abs(x) * (tiny ? 0x1p48f : 1.0f);
  float guess = target::flushed_exp2(target::flushed_log2(size) * (1.0f / 3));
  float square = guess * guess;
  float root = fma(fma(-guess, square, size), quick_reciprocal(3 * square), guess);
  return x + x == x ? x : copysign(root * (tiny ? 0x1p-16f : 1.0f), x);
}

MATH_INLINE float hardware_rcbrt(float x) {
  bool subnormal = is_below(x, smallest_normal<float>);
  float size = abs(x) * (subnormal ? 0x1p48f : 1.0f);
  float guess = target::flushed_exp2(target::flushed_log2(size) * (-1.0f / 3));
  float root = refine_rcbrt(size, guess) * (subnormal ? 0x1p16f : 1.0f);
  return copysign(is_nan(root) ? guess : root, x);  // The guess is right for zero and infinity.
}

template <class Real>
MATH_INLINE Real cbrt(Real x) {
  if constexpr (has_fast_unit<Real>) return hardware_cbrt(x);
  auto [reduced, exponent, guess] = split_cube(x);
  if constexpr (!is_float<Real>) guess = refine_rcbrt(reduced, guess);
  Real inverse_square = guess * guess;
  Real root = reduced * inverse_square;
  root = fma(fma(-root * root, root, reduced), inverse_square * (Real(1) / 3), root);
  root = copysign(add_to_exponent(root, exponent), x);
  return x != 0 && is_finite(x) ? root : x;
}

template <class Real>
MATH_INLINE Real rcbrt(Real x) {
  if constexpr (has_fast_unit<Real>) {
    if (!__offload_is_constant(x)) return hardware_rcbrt(x);
  }
  auto [reduced, exponent, guess] = split_cube(x);
  if constexpr (!is_float<Real> && !on_gpu) guess = refine_rcbrt(reduced, guess);
  Real root = add_to_exponent(refine_rcbrt(reduced, guess), -exponent);
  if (x == 0 || !is_finite(x)) root = x == 0 ? infinity<Real> : is_nan(x) ? x : 0;
  return copysign(root, x);
}

// The largest size among the components. It ignores NaN, since an infinite length wins over it.
template <class Real, class... Others>
MATH_INLINE Real largest_size(Real first, Others... others) {
  Real largest = abs(first);
  ((largest = __builtin_elementwise_maxnum(largest, abs(others))), ...);
  return largest;
}

// Dividing by 2^this keeps the squares that matter from overflowing or vanishing.
template <class Real>
MATH_INLINE int common_exponent(Real largest) {
  if constexpr (target::has_exponent_instructions) return hardware_frexp(largest).exponent;
  return clamp(stored_exponent(largest), min_exponent<Real>, -min_exponent<Real>);
}

// x * 2^n, where n is a common exponent or its opposite.
template <class Real>
MATH_INLINE Real rescale(Real x, int n) {
  if constexpr (target::has_exponent_instructions) return scale(x, n);
  return x * power_of_two<Real>(n);
}

template <class Real, class... Others>
MATH_INLINE Real sum_of_squares(Real first, Others... others) {
  Real sum = first * first;
  ((sum = fma(others, others, sum)), ...);
  return sum;
}

template <class Real, class... Others>
MATH_INLINE Pair<Real> precise_sum_of_squares(Real first, Others... others) {
  Pair<Real> sum = exact_product(first, first);
  ((sum = sum + exact_product(others, others)), ...);
  return sum;
}

template <class Real, class... Others>
MATH_INLINE Real length(Real first, Others... others) {
  Real largest = largest_size(first, others...);
  int exponent = common_exponent(largest);
  Real sum = sum_of_squares(rescale(first, -exponent), rescale(others, -exponent)...);
  Real root = rescale(quick_sqrt(sum), exponent);
  return largest == infinity<Real> ? largest : root;
}

template <class Real, class... Others>
MATH_INLINE Real reciprocal_length(Real first, Others... others) {
  Real largest = largest_size(first, others...);
  int shift = -common_exponent(largest);
  // With more than two components, the roundings of the sum leave no room for an unrefined root.
  if constexpr (has_faithful_unit<Real> && sizeof...(Others) == 1) {
    Real root = quick_rsqrt(sum_of_squares(rescale(first, shift), rescale(others, shift)...));
    return largest == infinity<Real> ? 0 : rescale(root, shift);
  }
  Pair<Real> sum = precise_sum_of_squares(rescale(first, shift), rescale(others, shift)...);
  Real guess = quick_rsqrt(sum.high);
  Pair<Real> root = sum * guess;
  Real error = fma(-root.low, guess, fma(-root.high, guess, Real(1)));
  Real refined = rescale(fma(error, guess / 2, guess), shift);
  if (sum.high == 0) refined = infinity<Real>;
  return largest == infinity<Real> ? 0 : refined;
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, rsqrt)
EXPORT_UNARY(INLINED, cbrt)
EXPORT_UNARY(INLINED, rcbrt)

#define EXPORT_LENGTHS(Real, suffix, prefix, function)                                          \
  INLINED Real __ocml_##prefix##hypot_##suffix(Real x, Real y) { return math::function(x, y); } \
  INLINED Real __ocml_##prefix##len3_##suffix(Real x, Real y, Real z) {                         \
    return math::function(x, y, z);                                                             \
  }                                                                                             \
  INLINED Real __ocml_##prefix##len4_##suffix(Real x, Real y, Real z, Real w) {                 \
    return math::function(x, y, z, w);                                                          \
  }
EXPORT_LENGTHS(float, f32, , length)
EXPORT_LENGTHS(double, f64, , length)
EXPORT_LENGTHS(float, f32, r, reciprocal_length)
EXPORT_LENGTHS(double, f64, r, reciprocal_length)
