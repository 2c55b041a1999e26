// Integer names as the ISA spells them, and the bit handling that every layer needs.
#pragma once

#include <cstddef>
#include <cstdint>

namespace emulator {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;

template <typename To, typename From>
To bit_cast(From from) {
  return __builtin_bit_cast(To, from);
}

// Reads a value from memory of any alignment.
template <typename Value>
Value read_as(const void* memory) {
  Value value;
  __builtin_memcpy(&value, memory, sizeof value);
  return value;
}

template <typename Value>
void write_as(void* memory, Value value) {
  __builtin_memcpy(memory, &value, sizeof value);
}

constexpr u64 low_bits(unsigned count) { return count >= 64 ? ~u64{0} : (u64{1} << count) - 1; }

// Bits `high` down to `low`, the order in which AMD's manuals give fields.
constexpr u32 bits(u64 word, unsigned high, unsigned low) {
  return word >> low & low_bits(high - low + 1);
}

constexpr bool bit(u64 word, unsigned position) { return word >> position & 1; }

constexpr i64 sign_extend(u64 value, unsigned width) {
  return static_cast<i64>(value << (64 - width)) >> (64 - width);
}

constexpr u32 pack_halves(u16 low, u16 high) { return u32{high} << 16 | low; }

constexpr u64 round_up(u64 value, u64 multiple) {
  return (value + multiple - 1) / multiple * multiple;
}

}  // namespace emulator
