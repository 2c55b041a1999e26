// The operations of reductions and scans, and what is known about each.
#pragma once

#include <offload/target.h>

#include <limits>
#include <type_traits>

namespace cooperative_groups {

#define __OFFLOAD_GROUP_OPERATION(name, result)                                           \
  template <typename Value>                                                               \
  struct name {                                                                           \
    __OFFLOAD_INLINE__ Value operator()(Value left, Value right) const { return result; } \
  };
__OFFLOAD_GROUP_OPERATION(plus, left + right)
__OFFLOAD_GROUP_OPERATION(less, right < left ? right : left)
__OFFLOAD_GROUP_OPERATION(greater, left < right ? right : left)
__OFFLOAD_GROUP_OPERATION(bit_and, (left & right))
__OFFLOAD_GROUP_OPERATION(bit_or, left | right)
__OFFLOAD_GROUP_OPERATION(bit_xor, left ^ right)
#undef __OFFLOAD_GROUP_OPERATION

namespace impl {

template <typename First, typename Second>
using is_param_type_same = std::is_same<__remove_cvref(First), __remove_cvref(Second)>;

template <typename Value, typename Function>
struct isArithmeticFunc
    : std::integral_constant<bool, std::is_same<Function, plus<Value>>::value ||
                                       std::is_same<Function, less<Value>>::value ||
                                       std::is_same<Function, greater<Value>>::value> {};

template <typename Value, typename Function>
struct isBooleanFunc
    : std::integral_constant<bool, std::is_same<Function, bit_and<Value>>::value ||
                                       std::is_same<Function, bit_or<Value>>::value ||
                                       std::is_same<Function, bit_xor<Value>>::value> {};

// The hardware's name for one of the six operations above.
template <typename Value, typename Function>
constexpr __offload::Operation hardware_operation =
    std::is_same<Function, plus<Value>>::value      ? __offload::Operation::add
    : std::is_same<Function, less<Value>>::value    ? __offload::Operation::min
    : std::is_same<Function, greater<Value>>::value ? __offload::Operation::max
    : std::is_same<Function, bit_and<Value>>::value ? __offload::Operation::bit_and
    : std::is_same<Function, bit_or<Value>>::value  ? __offload::Operation::bit_or
                                                    : __offload::Operation::bit_xor;

// The greatest or the least value of a type. half and bfloat16 get theirs from float.
template <typename Value, bool greatest>
__OFFLOAD_INLINE__ Value extreme() {
  using Limits = std::numeric_limits<Value>;
  if constexpr (Limits::is_integer) {
    return greatest ? Limits::max() : Limits::lowest();
  } else if constexpr (std::is_constructible<Value, float>::value) {
    return Value(greatest ? __builtin_inff() : -__builtin_inff());
  } else {
    return Value{};
  }
}

// The value that an operation leaves others unchanged by. An unknown operation gets Value{}.
template <typename Value, typename Function>
struct CGIdentity {
  __OFFLOAD_INLINE__ Value operator()() const { return Value{}; }
};

template <typename Value>
struct CGIdentity<Value, bit_and<Value>> {
  __OFFLOAD_INLINE__ Value operator()() const {
    if constexpr (std::is_same<Value, bool>::value) {
      return true;
    } else {
      return ~Value{};
    }
  }
};

template <typename Value>
struct CGIdentity<Value, less<Value>> {
  __OFFLOAD_INLINE__ Value operator()() const { return extreme<Value, true>(); }
};

template <typename Value>
struct CGIdentity<Value, greater<Value>> {
  __OFFLOAD_INLINE__ Value operator()() const { return extreme<Value, false>(); }
};

}  // namespace impl
}  // namespace cooperative_groups
