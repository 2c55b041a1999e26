// An instruction is written as a lambda. Its parameter and result types give the operands' types.
#pragma once

#include <type_traits>

#include "machine/wave.h"
#include "semantics/floats.h"

namespace emulator {

// A result together with SCC, a carry, or a lane's bit of VCC.
template <typename Value>
struct WithFlag {
  Value value;
  bool flag;
};

// An integer result before it wraps, or saturates under the clamp modifier.
template <typename Integer>
struct Exact {
  i64 value;
};

// An optional last parameter, for the vector instructions that depend on more than their sources.
struct Lane {
  int index;
  Mode mode;
  u32 variant;
};

template <typename Integer>
Integer saturate(i64 value) {
  constexpr bool is_signed = std::is_signed_v<Integer>;
  constexpr i64 highest = low_bits(8 * sizeof(Integer) - is_signed);
  constexpr i64 lowest = is_signed ? -highest - 1 : 0;
  return value < lowest ? lowest : value > highest ? highest : value;
}

template <typename Value>
constexpr Type type_of = sizeof(Value) == 2   ? Type::b16
                         : sizeof(Value) == 4 ? Type::b32
                                              : Type::b64;
template <>
inline constexpr Type type_of<i64> = Type::i64;
template <>
inline constexpr Type type_of<Half> = Type::f16;
template <>
inline constexpr Type type_of<float> = Type::f32;
template <>
inline constexpr Type type_of<double> = Type::f64;
template <>
inline constexpr Type type_of<bool> = Type::flag;
template <>
inline constexpr Type type_of<Lane> = Type::none;
template <typename Value>
constexpr Type type_of<WithFlag<Value>> = type_of<Value>;
template <typename Integer>
constexpr Type type_of<Exact<Integer>> = type_of<Integer>;

template <typename Result>
constexpr bool has_flag = false;
template <typename Value>
constexpr bool has_flag<WithFlag<Value>> = true;

template <typename Result>
constexpr bool is_exact = false;
template <typename Integer>
constexpr bool is_exact<Exact<Integer>> = true;

template <typename Result, typename... Sources>
Semantics signature() {
  constexpr bool is_predicate = std::is_same_v<Result, bool>;
  return {.result = is_predicate ? Type::none : type_of<Result>,
          .sources = {type_of<Sources>...},
          .sets_flag = is_predicate || has_flag<Result>,
          .saturates = is_exact<Result>};
}

// The positions of a function's parameters.
template <int... positions>
struct Positions {};

template <int count, int... positions>
constexpr auto positions_below() {
  if constexpr (count == 0) {
    return Positions<positions...>{};
  } else {
    return positions_below<count - 1, count - 1, positions...>();
  }
}

}  // namespace emulator
