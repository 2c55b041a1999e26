// The floating-point formats, and the rules that several instructions share.
#pragma once

#include "types.h"

namespace emulator {

// Arithmetic happens in double, where sums and products of halves are exact, and is rounded once.
struct Half {
  u16 encoding;

  Half() = default;
  // Rounds in the host thread's rounding mode.
  Half(double value);
  operator double() const;
};

float widen_bfloat(u16 encoding);
u16 round_to_bfloat(float value);

template <typename Float>
struct Format;

template <>
struct Format<Half> {
  using Bits = u16;
  using Arithmetic = double;
  static constexpr int fraction_bits = 10;
  static constexpr int bias = 15;
  static constexpr const char* name = "f16";
};

template <>
struct Format<float> {
  using Bits = u32;
  using Arithmetic = float;
  static constexpr int fraction_bits = 23;
  static constexpr int bias = 127;
  static constexpr const char* name = "f32";
};

template <>
struct Format<double> {
  using Bits = u64;
  using Arithmetic = double;
  static constexpr int fraction_bits = 52;
  static constexpr int bias = 1023;
  static constexpr const char* name = "f64";
};

template <typename Float>
using BitsOf = typename Format<Float>::Bits;

template <typename Float>
constexpr BitsOf<Float> sign_bit = BitsOf<Float>{1} << (8 * sizeof(Float) - 1);
template <typename Float>
constexpr BitsOf<Float> quiet_bit = BitsOf<Float>{1} << (Format<Float>::fraction_bits - 1);

template <typename Float>
BitsOf<Float> encode(Float value) {
  return bit_cast<BitsOf<Float>>(value);
}

template <typename Float>
Float decode(u64 encoding) {
  return bit_cast<Float>(static_cast<BitsOf<Float>>(encoding));
}

template <typename Float>
int biased_exponent(Float value) {
  return (encode(value) & (sign_bit<Float> - 1)) >> Format<Float>::fraction_bits;
}

template <typename Float>
BitsOf<Float> fraction_of(Float value) {
  return encode(value) & low_bits(Format<Float>::fraction_bits);
}

template <typename Float>
bool is_negative(Float value) {
  return encode(value) & sign_bit<Float>;
}

template <typename Float>
bool is_finite(Float value) {
  return biased_exponent(value) <= 2 * Format<Float>::bias;
}

template <typename Float>
bool is_nan(Float value) {
  return !is_finite(value) && fraction_of(value) != 0;
}

template <typename Float>
bool is_signaling(Float value) {
  return is_nan(value) && !(encode(value) & quiet_bit<Float>);
}

template <typename Float>
Float quieted(Float nan) {
  return decode<Float>(encode(nan) | quiet_bit<Float>);
}

template <typename Float>
Float flushed(Float value) {
  return biased_exponent(value) == 0 ? decode<Float>(encode(value) & sign_bit<Float>) : value;
}

enum class Extreme { least, greatest };

// What a minimum or maximum does with a NaN.
enum class NanRule { ignore, ignore_quiet, propagate };

// Negative zero counts as less than positive zero.
template <typename Float>
Float select_extreme(Extreme extreme, NanRule rule, Float a, Float b) {
  const auto propagates = [&](Float value) {
    if (rule == NanRule::propagate) return is_nan(value);
    return rule == NanRule::ignore_quiet && is_signaling(value);
  };
  if (propagates(a)) return quieted(a);
  if (propagates(b)) return quieted(b);
  if (is_nan(b)) return is_nan(a) ? quieted(a) : a;
  if (is_nan(a)) return b;
  const bool a_is_less = a < b || (a == b && is_negative(a));
  return a_is_less == (extreme == Extreme::least) ? a : b;
}

// Sets the host thread's rounding mode for a scope.
class Rounding {
 public:
  // Numbered as in the MODE register.
  enum Direction { nearest_even, upward, downward, toward_zero };

  explicit Rounding(u32 direction);
  Rounding(const Rounding&) = delete;
  ~Rounding();

 private:
  int previous_;
};

}  // namespace emulator
