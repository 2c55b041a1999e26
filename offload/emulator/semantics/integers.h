// Bit operations that exist as both scalar and vector instructions.
#pragma once

#include <type_traits>

#include "types.h"

namespace emulator {

template <typename Integer>
constexpr u32 width = 8 * sizeof(Integer);

template <typename Integer>
constexpr const char* integer_name() {
  constexpr const char* names[2][3] = {{"u16", "u32", "u64"}, {"i16", "i32", "i64"}};
  return names[std::is_signed_v<Integer>][sizeof(Integer) / 4];
}

template <typename Integer>
Integer least(Integer a, Integer b) {
  return a < b ? a : b;
}

template <typename Integer>
Integer greatest(Integer a, Integer b) {
  return a < b ? b : a;
}

// The counts are -1 if there is no such bit.
template <typename Unsigned>
i32 leading_zeros(Unsigned value) {
  return value ? __builtin_clzll(value) - (64 - width<Unsigned>) : -1;
}

inline i32 trailing_zeros(u64 value) { return value ? __builtin_ctzll(value) : -1; }

template <typename Signed>
i32 leading_sign_bits(Signed value) {
  return leading_zeros<std::make_unsigned_t<Signed>>(value < 0 ? ~value : value);
}

template <typename Unsigned>
Unsigned reverse_bits(Unsigned value) {
  Unsigned reversed = 0;
  for (u32 position = 0; position < width<Unsigned>; ++position) {
    reversed = reversed << 1 | bit(value, position);
  }
  return reversed;
}

template <typename Integer>
Integer extract_field(Integer value, u32 offset, u32 size) {
  const Integer shifted = value >> offset % width<Integer>;
  if (size == 0) return 0;
  if (size >= width<Integer>) return shifted;
  return std::is_signed_v<Integer> ? sign_extend(shifted, size) : shifted & low_bits(size);
}

template <typename Unsigned>
Unsigned field_mask(u32 size, u32 offset) {
  return low_bits(size % width<Unsigned>) << offset % width<Unsigned>;
}

}  // namespace emulator
