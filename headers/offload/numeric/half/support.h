// What the types of family.inc share, written once over the target's primitives.
#pragma once

#include <offload/target/half.h>
#include <offload/target/numeric.h>
#include <vector_functions.h>

namespace __offload {
namespace half_precision {

// What __hisinf returns: in CUDA it is -1 for negative infinity.
#ifdef __OFFLOAD_DIALECT_HIP__
using InfinitySign = bool;
#else
using InfinitySign = int;
#endif

// Has a member `type` for each 16-bit number.
template <class Number>
struct FormatOf {};

template <size_t size>
struct WordOf;
template <>
struct WordOf<2> {
  using type = Bits;
};
template <>
struct WordOf<4> {
  using type = PairBits;
};

// Of a number or a pair.
template <class Value>
__host__ __device__ inline typename WordOf<sizeof(Value)>::type bits(const Value& x) {
  return reinterpret<typename WordOf<sizeof(Value)>::type>(x);
}

// Integers narrower than int saturate at their own limits.
template <class Format, class Integer>
__host__ __device__ inline Integer to_integer(Bits x, Rounding mode) {
  using Limits = portable::Range<Integer>;
  constexpr bool is_signed = Limits::lowest != 0;
  const float wide = Format::widen(x);
  if (sizeof(Integer) == 8) {
    return is_signed ? Integer(target::to_integer<long long>(wide, mode))
                     : Integer(target::to_integer<unsigned long long>(wide, mode));
  }
  if (sizeof(Integer) == 4 && !is_signed) return Integer(target::to_integer<unsigned>(wide, mode));
  const int whole = target::to_integer<int>(wide, mode);
  const int lowest = int(Limits::lowest), highest = int(Limits::highest);
  return Integer(whole < lowest ? lowest : whole > highest ? highest : whole);
}

template <class Format, class Integer>
__host__ __device__ inline Bits from_integer(Integer x, Rounding mode) {
  // A float holds every short, and every integer within the range of binary16.
  constexpr bool exact = sizeof x <= 2 || Format::infinity == Binary16::infinity;
  return Format::narrow(exact ? float(x) : portable::from_integer<float>(x, Rounding::odd), mode);
}

// The bits of a number that is x, or of a pair that is x twice.
template <class Value>
__host__ __device__ constexpr typename WordOf<sizeof(Value)>::type repeated(Bits x) {
  return typename WordOf<sizeof(Value)>::type(join(x, x));
}

}  // namespace half_precision
}  // namespace __offload
