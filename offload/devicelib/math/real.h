// What the families share: the two formats, their bits, and arithmetic that is never rearranged.
//
// The CPU runs kernels as GPUs do, in lanes under a mask, so one style suits every target: a
// straight common path, with rare arguments behind a branch that is skipped if no lane takes it.
#pragma once

#include <offload/target/math.h>

// The error analysis counts every rounding, so only an explicit fma is fused.
#pragma clang fp contract(off)

#define MATH_INLINE __device__ __attribute__((always_inline)) inline

// Out of line, so that a kernel carries one copy and its common path stays short.
#define MATH_RARE __device__ __attribute__((noinline, const)) inline

// A const table would take from the 64 KB of constant memory, which belong to the program.
#define MATH_TABLE alignas(16) [[maybe_unused]] static __device__

// __builtin_constant_p, decided only once a function has been inlined into a kernel. Not every
// approximation has a constant folder, and log(2.0) or acos(-1.0) should cost nothing.
extern "C" __device__ __attribute__((const, nothrow, noconvergent)) bool __offload_is_constant(
    double);

namespace __offload::math {

constexpr bool on_gpu = target::has_approximations;

template <class Real>
constexpr bool is_float = __is_same(Real, float);

// Whether exp2, log2 and their like are single instructions.
template <class Real>
constexpr bool has_fast_unit = on_gpu && is_float<Real>;

// Whether those instructions are good to 1 ULP, so that some results need no refinement.
template <class Real>
constexpr bool has_faithful_unit = target::has_faithful_approximations && is_float<Real>;

template <class Real>
constexpr Real pick(double in_float, double in_double) {
  return Real(is_float<Real> ? in_float : in_double);
}

template <class Real>
constexpr int digits = is_float<Real> ? 24 : 53;
template <class Real>
constexpr int max_exponent = is_float<Real> ? 127 : 1023;
template <class Real>
constexpr int min_exponent = 1 - max_exponent<Real>;
// Where the exponent starts within the 32 most significant bits.
template <class Real>
constexpr int exponent_shift = is_float<Real> ? 23 : 20;

template <class Real>
constexpr Real infinity = Real(__builtin_inf());
template <class Real>
constexpr Real not_a_number = Real(__builtin_nan(""));
template <class Real>
constexpr Real smallest_normal = pick<Real>(__FLT_MIN__, __DBL_MIN__);

MATH_INLINE unsigned to_bits(float x) { return __builtin_bit_cast(unsigned, x); }
MATH_INLINE unsigned long to_bits(double x) { return __builtin_bit_cast(unsigned long, x); }
MATH_INLINE float from_bits(unsigned bits) { return __builtin_bit_cast(float, bits); }
MATH_INLINE double from_bits(unsigned long bits) { return __builtin_bit_cast(double, bits); }

// Sign, exponent and leading digits. A GPU keeps a double in two registers, and the optimiser
// leaves the other one alone only if it sees a vector. The CPU's lanes cannot hold vectors.
using Words = unsigned __attribute__((ext_vector_type(2)));

MATH_INLINE unsigned high_word(float x) { return to_bits(x); }
MATH_INLINE unsigned high_word(double x) {
  if constexpr (on_gpu) return __builtin_bit_cast(Words, x).y;
  return to_bits(x) >> 32;
}

MATH_INLINE float with_high_word(float, unsigned word) { return from_bits(word); }
MATH_INLINE double with_high_word(double x, unsigned word) {
  if constexpr (on_gpu) return __builtin_bit_cast(double, Words{unsigned(to_bits(x)), word});
  return from_bits((unsigned long)word << 32 | unsigned(to_bits(x)));
}

#define MATH_INSTRUCTIONS(Real)                                                               \
  MATH_INLINE Real abs(Real x) { return __builtin_elementwise_abs(x); }                       \
  MATH_INLINE Real rint(Real x) { return __builtin_elementwise_rint(x); }                     \
  MATH_INLINE Real trunc(Real x) { return __builtin_elementwise_trunc(x); }                   \
  MATH_INLINE Real sqrt(Real x) { return __builtin_elementwise_sqrt(x); }                     \
  MATH_INLINE Real copysign(Real x, Real y) { return __builtin_elementwise_copysign(x, y); }  \
  MATH_INLINE Real fma(Real x, Real y, Real z) { return __builtin_elementwise_fma(x, y, z); } \
  MATH_INLINE bool is_nan(Real x) { return x != x; }                                          \
  MATH_INLINE bool is_finite(Real x) { return abs(x) < infinity<Real>; }                      \
  MATH_INLINE bool has_sign(Real x) { return int(high_word(x)) < 0; }
MATH_INSTRUCTIONS(float)
MATH_INSTRUCTIONS(double)
#undef MATH_INSTRUCTIONS

// These three keep a NaN in x.
template <class Number>
MATH_INLINE Number at_most(Number x, Number limit) {
  return x > limit ? limit : x;
}
template <class Number>
MATH_INLINE Number at_least(Number x, Number limit) {
  return x < limit ? limit : x;
}
template <class Number>
MATH_INLINE Number clamp(Number x, Number low, Number high) {
  return at_most(at_least(x, low), high);
}

// These two may lose a NaN in x, which saves a GPU an instruction.
template <class Real>
MATH_INLINE Real minimum(Real x, Real limit) {
  return on_gpu ? __builtin_elementwise_minnum(x, limit) : at_most(x, limit);
}
template <class Real>
MATH_INLINE Real maximum(Real x, Real limit) {
  return on_gpu ? __builtin_elementwise_maxnum(x, limit) : at_least(x, limit);
}

// |x| < limit, and false for NaN. The limit must be exact in 21 bits.
template <class Real>
MATH_INLINE bool is_below(Real x, Real limit) {
  if constexpr (on_gpu && !is_float<Real>) return (high_word(x) & 0x7fffffff) < high_word(limit);
  return abs(x) < limit;
}

template <class Real>
MATH_INLINE bool is_positive_normal(Real x) {
  if constexpr (!on_gpu) return x >= smallest_normal<Real> && x < infinity<Real>;
  constexpr unsigned first = 1u << exponent_shift<Real>;
  return high_word(x) - first < high_word(infinity<Real>) - first;
}

// Negates x if the lowest bit of `flag` is set.
template <class Real>
MATH_INLINE Real flip_sign(Real x, unsigned flag) {
  return with_high_word(x, high_word(x) ^ flag << 31);
}

// For zero and subnormal numbers this is min_exponent - 1.
template <class Real>
MATH_INLINE int stored_exponent(Real x) {
  return int(high_word(x) << 1 >> (exponent_shift<Real> + 1)) - max_exponent<Real>;
}

// x * 2^n, where both x and the result are normal numbers.
template <class Real>
MATH_INLINE Real add_to_exponent(Real x, int n) {
  if constexpr (!on_gpu && !is_float<Real>) return from_bits(to_bits(x) + ((unsigned long)n << 52));
  return with_high_word(x, high_word(x) + (unsigned(n) << exponent_shift<Real>));
}

template <class Real>
MATH_INLINE Real power_of_two(int n) {
  return add_to_exponent(Real(1), n);
}

// x * 2^n for x of moderate size and n up to twice the range of exponents. It rounds once.
template <class Real>
MATH_INLINE Real scale(Real x, int n) {
  if constexpr (target::has_exponent_instructions) return __builtin_elementwise_ldexp(x, n);
  return x * power_of_two<Real>(n >> 1) * power_of_two<Real>(n - (n >> 1));
}

// mantissa * 2^exponent
template <class Real>
struct Decomposed {
  Real mantissa;
  int exponent;
};

// C's frexp, for targets with exponent instructions. Its mantissa is in [1 / 2, 1).
template <class Real>
MATH_INLINE Decomposed<Real> hardware_frexp(Real x) {
  int exponent;
  Real mantissa;
  if constexpr (is_float<Real>) {
    mantissa = __builtin_frexpf(x, &exponent);
  } else {
    mantissa = __builtin_frexp(x, &exponent);
  }
  return {mantissa, exponent};
}

// For finite numbers other than zero. The mantissa is in [1, 2), with the number's sign.
template <class Real>
MATH_INLINE Decomposed<Real> decompose(Real x) {
  if constexpr (target::has_exponent_instructions) {
    auto [half, exponent] = hardware_frexp(x);
    return {add_to_exponent(half, 1), exponent - 1};
  }
  int boost = is_below(x, smallest_normal<Real>) ? digits<Real> : 0;
  Real normal = x * power_of_two<Real>(boost);
  int exponent = stored_exponent(normal);
  return {add_to_exponent(normal, -exponent), exponent - boost};
}

template <class Real>
struct Whole {
  Real value;
  int integer;  // modulo 2^32
};

// Adding this leaves no digits for a fraction, and the integer in the lowest bits.
template <class Real>
constexpr Real rounder = pick<Real>(0x1.8p23, 0x1.8p52);

// The integer nearest x * factor, if that is below 2^(digits - 2). No conversion is needed.
template <class Real>
MATH_INLINE Whole<Real> round_product(Real x, Real factor) {
  Real shifted = fma(x, factor, rounder<Real>);
  return {shifted - rounder<Real>, int(to_bits(shifted) - to_bits(rounder<Real>))};
}

// The next four skip the care that IEEE operations take over the ends of the range: the argument
// and the result must be normal numbers. They are good to about 1 ULP.
template <class Real>
MATH_INLINE Real quick_reciprocal(Real x) {
  Real seed = on_gpu && __offload_is_constant(x) ? 1 / x : target::flushed_reciprocal(x);
  if constexpr (!on_gpu || is_float<Real>) return seed;
  Real error = fma(-x, seed, Real(1));
  return fma(fma(error, error, error), seed, seed);
}

template <class Real>
MATH_INLINE Real quick_divide(Real x, Real y) {
  if constexpr (!on_gpu) return x / y;
  Real inverse = quick_reciprocal(y);
  Real quotient = x * inverse;
  return fma(fma(-quotient, y, x), inverse, quotient);
}

template <class Real>
MATH_INLINE Real quick_rsqrt(Real x) {
  Real seed = on_gpu && __offload_is_constant(x) ? 1 / sqrt(x) : target::flushed_rsqrt(x);
  if constexpr (!on_gpu || is_float<Real>) return seed;
  Real error = fma(-x * seed, seed, Real(1));
  return fma(fma(error, Real(0.375), Real(0.5)), error * seed, seed);
}

// This one takes zero too.
template <class Real>
MATH_INLINE Real quick_sqrt(Real x) {
  if constexpr (!on_gpu) return sqrt(x);
  Real inverse = quick_rsqrt(x + smallest_normal<Real>);
  Real root = x * inverse;
  return fma(fma(-root, root, x), inverse / 2, root);
}

// The coefficients run from the highest power down.
template <class Real, class... Lower>
MATH_INLINE Real horner(Real x, Real highest, Lower... lower) {
  if constexpr (target::copies_constant_addends<Real>) {
    // Each step negates the sum, which changes no rounding. The last one leaves it as it should be.
    Real sign = sizeof...(lower) % 2 ? -1 : 1;
    Real sum = sign * highest;
    ((sign = -sign, sum = fma(-sum, x, sign * lower)), ...);
    return sum;
  }
  Real sum = highest;
  ((sum = fma(sum, x, lower)), ...);
  return sum;
}

// A row serves a quarter of an octave. It holds a centre, then a polynomial in x - centre.
template <class Real, int rows, int columns>
MATH_INLINE Real piecewise(Real x, int first_octave, const Real (&table)[rows][columns]) {
  unsigned offset = high_word(x) - high_word(power_of_two<Real>(first_octave));
  const Real* row = table[offset >> (exponent_shift<Real> - 2)];
  Real sum = row[1];
#pragma unroll
  for (int column = 2; column < columns; ++column) sum = fma(sum, x - row[0], row[column]);
  return sum;
}

}  // namespace __offload::math
