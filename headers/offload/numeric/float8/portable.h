// The 8-bit floating-point formats, and their conversions for targets without the instructions.
#pragma once

#include <offload/target/half.h>

namespace __offload {
namespace float8 {

using half_precision::PairBits;
using numeric::reinterpret;

using Code = unsigned char;
// Two numbers, the first in the low byte.
using CodePair = unsigned short;

// Numbered as both vendors number them. Only e5m2 has infinities. An fnuz format has no negative
// zero: that code is its one NaN.
enum class Format { e4m3, e5m2, e4m3_fnuz, e5m2_fnuz };

constexpr unsigned sign_bit = 0x80;
constexpr unsigned e5m2_infinity = 0x7c;
constexpr unsigned float_infinity = 0x7f800000;

__host__ __device__ constexpr Code low(CodePair pair) { return Code(pair); }
__host__ __device__ constexpr Code high(CodePair pair) { return Code(pair >> 8); }
__host__ __device__ constexpr CodePair join(Code first, Code second) {
  return CodePair(second << 8 | first);
}

__host__ __device__ constexpr bool is_fnuz(Format format) { return format >= Format::e4m3_fnuz; }

__host__ __device__ constexpr int fraction_width(Format format) {
  return format == Format::e4m3 || format == Format::e4m3_fnuz ? 3 : 2;
}

__host__ __device__ constexpr int bias(Format format) {
  return (fraction_width(format) == 3 ? 7 : 15) + is_fnuz(format);
}

// The code after it is what a number too large becomes: infinity in e5m2, else a NaN.
__host__ __device__ constexpr unsigned largest_finite(Format format) {
  return is_fnuz(format) ? 0x7f : format == Format::e4m3 ? 0x7e : e5m2_infinity - 1;
}

__host__ __device__ constexpr Code canonical_nan(Format format) {
  return Code(is_fnuz(format) ? sign_bit : 0x7f);
}

__host__ __device__ constexpr bool is_nan(Code x, Format format) {
  return is_fnuz(format) ? x == sign_bit
                         : (x & ~sign_bit) > largest_finite(format) + (format == Format::e5m2);
}

__host__ __device__ constexpr bool is_zero(Code x, Format format) {
  return x == 0 || (x == sign_bit && !is_fnuz(format));
}

// A target derives from this and replaces the conversions for which it has instructions.
// Numbers round to nearest and ties to even. Saturating makes an infinity finite too.
struct Portable {
  __host__ __device__ static Code nearest(float x, bool saturate, Format format) {
    __OFFLOAD_ROUND_AS_WRITTEN
    const unsigned bits = reinterpret<unsigned>(x), size = bits & 0x7fffffff;
    if (size > float_infinity) return canonical_nan(format);
    const unsigned normal =
        half_precision::shift_rounded(size - rebias(format), extra_digits(format));
    // Floats just above this one are spaced as the subnormals are, so the sum rounds to one.
    const unsigned anchor = subnormal_step(format) + (23 << 23);
    const float sum = reinterpret<float>(size) + reinterpret<float>(anchor);
    const bool is_subnormal = size < rebias(format) + (1 << 23);
    const unsigned rounded = is_subnormal ? reinterpret<unsigned>(sum) - anchor : normal;
    const unsigned limit = largest_finite(format) + !saturate;
    if (rounded == 0 && is_fnuz(format)) return 0;
    return Code((rounded < limit ? rounded : limit) | (bits >> 24 & sign_bit));
  }

  __host__ __device__ static CodePair nearest_pair(float first, float second, bool saturate,
                                                   Format format) {
    return join(nearest(first, saturate, format), nearest(second, saturate, format));
  }

  __host__ __device__ static CodePair from_halves(PairBits halves, bool saturate, Format format) {
    return nearest_pair(target::Float16::widen(half_precision::low(halves)),
                        target::Float16::widen(half_precision::high(halves)), saturate, format);
  }

  __host__ __device__ static float widen(Code x, Format format) {
    if (is_nan(x, format)) return reinterpret<float>(0x7fffffff);
    const unsigned size = x & ~sign_bit;
    const bool is_infinite = format == Format::e5m2 && size == e5m2_infinity;
    const unsigned normal =
        is_infinite ? float_infinity : (size << extra_digits(format)) + rebias(format);
    const float subnormal = float(int(size)) * reinterpret<float>(subnormal_step(format));
    const bool is_subnormal = size >> fraction_width(format) == 0;
    return reinterpret<float>((is_subnormal ? reinterpret<unsigned>(subnormal) : normal) |
                              (x & sign_bit) << 24);
  }

  // A half holds every number of every format.
  __host__ __device__ static PairBits to_halves(CodePair pair, Format format) {
    return target::Float16::nearest_pair(widen(low(pair), format), widen(high(pair), format));
  }

 private:
  __host__ __device__ static constexpr int extra_digits(Format format) {
    return 23 - fraction_width(format);
  }
  __host__ __device__ static constexpr unsigned rebias(Format format) {
    return unsigned(127 - bias(format)) << 23;
  }
  // The smallest positive number, as the bits of a float.
  __host__ __device__ static constexpr unsigned subnormal_step(Format format) {
    return unsigned(127 + 1 - bias(format) - fraction_width(format)) << 23;
  }
};

}  // namespace float8
}  // namespace __offload
