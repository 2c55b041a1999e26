// The two 16-bit floating-point formats, converted in integer arithmetic that any compiler takes.
// Numbers travel as their bits, so that every target and compiler passes them alike.
#pragma once

#include <offload/numeric/rounding.h>

namespace __offload {
namespace half_precision {

using numeric::reinterpret;

using Bits = unsigned short;
// Two numbers, the first in the low half.
using PairBits = unsigned;

constexpr Bits sign_bit = 0x8000;
constexpr Bits canonical_nan = 0x7fff;

__host__ __device__ constexpr Bits low(PairBits pair) { return Bits(pair); }
__host__ __device__ constexpr Bits high(PairBits pair) { return Bits(pair >> 16); }
__host__ __device__ constexpr PairBits join(Bits first, Bits second) {
  return PairBits(second) << 16 | first;
}

// Drops the low `count` bits, rounding to nearest and ties to even.
__host__ __device__ constexpr unsigned shift_rounded(unsigned digits, int count) {
  return (digits + (1u << (count - 1)) - 1 + (digits >> count & 1)) >> count;
}

// IEEE 754's binary16: 5 bits of exponent and 10 of fraction.
struct Binary16 {
  static constexpr Bits one = 0x3c00;
  static constexpr Bits infinity = 0x7c00;

  __host__ __device__ static float widen(Bits x) {
    const unsigned size = x & ~sign_bit;
    const unsigned normal = (size << extra_digits) + (size < infinity ? rebias : 2 * rebias);
    const unsigned subnormal = reinterpret<unsigned>(float(int(size)) * (1.0f / (1 << 24)));
    return reinterpret<float>((size < 0x400 ? subnormal : normal) | unsigned(x & sign_bit) << 16);
  }

  __host__ __device__ static Bits nearest(float x) {
    __OFFLOAD_ROUND_AS_WRITTEN
    const unsigned bits = reinterpret<unsigned>(x), size = bits & 0x7fffffff;
    if (x != x) return canonical_nan;
    const unsigned normal = shift_rounded(size - rebias, extra_digits);
    // Floats just above one half are spaced as binary16's subnormals are, so the sum rounds to one.
    const unsigned subnormal = reinterpret<unsigned>(reinterpret<float>(size) + 0.5f) & 0x7ff;
    const bool is_subnormal = size < rebias + (1u << 23);
    const unsigned rounded = is_subnormal ? subnormal : normal < infinity ? normal : infinity + 0u;
    return Bits(rounded | (bits >> 16 & sign_bit));
  }

  // False only if x is certainly not halfway between two numbers.
  __host__ __device__ static bool may_be_tie(float x) {
    return reinterpret<unsigned>(x) % (1u << (extra_digits - 1)) == 0;
  }

 private:
  static constexpr int extra_digits = 23 - 10;
  static constexpr unsigned rebias = (127 - 15) << 23;
};

// bfloat16: the upper half of a float.
struct Brain16 {
  static constexpr Bits one = 0x3f80;
  static constexpr Bits infinity = 0x7f80;

  __host__ __device__ static float widen(Bits x) { return reinterpret<float>(unsigned(x) << 16); }

  __host__ __device__ static Bits nearest(float x) {
    if (x != x) return canonical_nan;
    return Bits(shift_rounded(reinterpret<unsigned>(x), 16));
  }

  __host__ __device__ static bool may_be_tie(float x) {
    return low(reinterpret<unsigned>(x)) == 0x8000;
  }
};

}  // namespace half_precision
}  // namespace __offload
