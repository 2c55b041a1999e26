// The three instructions around the Newton iteration of a correctly rounded division.
#include <cmath>

#include "semantics/lanewise.h"

namespace emulator {
namespace {

template <typename Float>
constexpr int scale_exponent = sizeof(Float) == 4 ? 64 : 128;

template <typename Float>
bool is_below_normal(long double value) {
  return std::fabs(value) < decode<Float>(u64{1} << Format<Float>::fraction_bits);
}

// Scales `value`, one of the two operands, so that no step of the iteration leaves the normal
// range. The flag says that only one operand is scaled, which v_div_fmas then undoes.
template <typename Float>
WithFlag<Float> scale_operand(Float value, Float denominator, Float numerator) {
  constexpr int huge_quotient = sizeof(Float) == 4 ? 96 : 768;
  const Float larger = std::ldexp(value, scale_exponent<Float>);
  const Float smaller = std::ldexp(value, -scale_exponent<Float>);
  if (numerator == 0 || denominator == 0) return {NAN, false};
  if (biased_exponent(numerator) - biased_exponent(denominator) >= huge_quotient) {
    return {value == denominator ? larger : value, true};
  }
  if (biased_exponent(denominator) == 0) return {larger, false};
  const long double wide_denominator = denominator;
  const bool tiny_reciprocal = is_below_normal<Float>(1 / wide_denominator);
  const bool tiny_quotient = is_below_normal<Float>(numerator / wide_denominator);
  if (tiny_reciprocal && tiny_quotient) return {value == denominator ? smaller : value, true};
  if (tiny_reciprocal) return {smaller, false};
  if (tiny_quotient) return {value == numerator ? larger : value, true};
  const bool tiny_numerator = biased_exponent(numerator) <= Format<Float>::fraction_bits + 1;
  return {tiny_numerator ? larger : value, false};
}

long double fuse_in_direction(u32 direction, long double a, long double b, long double c) {
  const Rounding rounding(direction);
  const volatile long double pinned_to_this_mode = a;
  const volatile long double result = std::fma(pinned_to_this_mode, b, c);
  return result;
}

// A result rounded to odd can be rounded again, to fewer bits, without double rounding.
long double fuse_to_odd(long double a, long double b, long double c) {
  const long double below = fuse_in_direction(Rounding::downward, a, b, c);
  return read_as<u8>(&below) & 1 ? below : fuse_in_direction(Rounding::upward, a, b, c);
}

template <typename Float>
Float fuse_and_unscale(Float a, Float b, Float quotient, bool is_scaled) {
  if (!is_scaled) return std::fma(a, b, quotient);
  const int direction = biased_exponent(quotient) >= Format<Float>::bias ? 1 : -1;
  return std::ldexp(fuse_to_odd(a, b, quotient), direction * scale_exponent<Float>);
}

// Supplies the sign, and the results that the iteration cannot reach.
template <typename Float>
Float fix_quotient(Float quotient, Float denominator, Float numerator) {
  if (is_nan(numerator)) return quieted(numerator);
  if (is_nan(denominator)) return quieted(denominator);
  const auto is_special = [](Float value) { return value == 0 || !is_finite(value); };
  constexpr int underflow = -(Format<Float>::bias + Format<Float>::fraction_bits);
  const bool vanishes = biased_exponent(numerator) - biased_exponent(denominator) < underflow;
  if (is_special(numerator) || is_special(denominator) || vanishes || !is_finite(quotient)) {
    return numerator / denominator;
  }
  const bool negative = is_negative(numerator) != is_negative(denominator);
  return std::copysign(double{quotient}, negative ? -1 : 1);
}

template <typename Float>
void define_fixup() {
  define(Pattern("v_div_fixup{,_legacy}_%s", Format<Float>::name),
         lanewise([](Float quotient, Float denominator, Float numerator) {
           return fix_quotient(quotient, denominator, numerator);
         }));
}

template <typename Float>
void define_steps() {
  const auto scale = [](Float value, Float denominator, Float numerator) {
    return scale_operand(value, denominator, numerator);
  };
  const auto fuse = [](Float a, Float b, Float c, bool is_scaled) {
    return fuse_and_unscale(a, b, c, is_scaled);
  };
  define(Pattern("v_div_scale_%s", Format<Float>::name), lanewise(scale));
  define(Pattern("v_div_fmas_%s", Format<Float>::name), in_form(Form::raw_bits, lanewise(fuse)));
  define_fixup<Float>();
}

}  // namespace

void define_division_steps() {
  define_fixup<Half>();
  define_steps<float>();
  define_steps<double>();
}

}  // namespace emulator
