#include "semantics/floats.h"

#include <cfenv>

namespace emulator {
namespace {

constexpr int dropped_bits = Format<double>::fraction_bits - Format<Half>::fraction_bits;
constexpr u16 half_infinity = 0x7c00;
constexpr u64 double_infinity = u64{0x7ff} << 52;
// Moves a half's exponent range to the bottom of a double's, so that the encodings line up.
constexpr u64 bias_difference = u64{Format<double>::bias - Format<Half>::bias} << 52;

double power_of_two(int exponent) {
  return decode<double>(static_cast<u64>(exponent + Format<double>::bias) << 52);
}

u16 overflowed(bool negative) {
  const int mode = std::fegetround();
  const bool grows = mode == FE_TONEAREST || mode == (negative ? FE_DOWNWARD : FE_UPWARD);
  return grows ? half_infinity : half_infinity - 1;
}

u16 round_magnitude(double value) {
  if (is_nan(value)) return half_infinity | quiet_bit<Half> | fraction_of(value) >> dropped_bits;
  if (!is_finite(value)) return half_infinity;
  const int exponent = biased_exponent(value) - Format<double>::bias;
  if (exponent > Format<Half>::bias) return overflowed(value < 0);
  // Adding a large number of the same sign makes the host drop the bits that a half lacks.
  const int kept_exponent = exponent < -14 ? -14 : exponent;
  const double shifter = __builtin_copysign(power_of_two(kept_exponent + dropped_bits), value);
  const u64 significand = fraction_of(value + shifter);
  return ((kept_exponent + 14) << Format<Half>::fraction_bits) + significand;
}

}  // namespace

Half::Half(double value)
    : encoding(round_magnitude(value) | (is_negative(value) ? sign_bit<Half> : 0)) {}

Half::operator double() const {
  const u64 aligned = u64{bits(encoding, 14, 0)} << dropped_bits;
  double magnitude = decode<double>(aligned + bias_difference);
  if (biased_exponent(*this) == 0) magnitude = fraction_of(*this) * 0x1p-24;
  if (!is_finite(*this)) magnitude = decode<double>(aligned | double_infinity);
  return is_negative(*this) ? -magnitude : magnitude;
}

float widen_bfloat(u16 encoding) { return decode<float>(u32{encoding} << 16); }

u16 round_to_bfloat(float value) {
  if (is_nan(value)) return encode(quieted(value)) >> 16;
  return (encode(value) + 0x7fff + bit(encode(value), 16)) >> 16;
}

Rounding::Rounding(u32 direction) : previous_(std::fegetround()) {
  constexpr int host_modes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  std::fesetround(host_modes[direction]);
}

Rounding::~Rounding() { std::fesetround(previous_); }

}  // namespace emulator
