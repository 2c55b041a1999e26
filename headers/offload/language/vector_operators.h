// The operators of HIP's vector types. They are templates, so a program's own overloads win.
#pragma once

#include <offload/language/vector_traits.h>

namespace __offload {

// std::declval is for the host, so the initialiser of a device variable may not name it.
template <typename Value>
__host__ __device__ const Value& some();

// The vector type of `left op right`, where one side may be a scalar. Otherwise it is no type.
template <typename Left, typename Right>
__host__ __device__ auto result_of(int)
    -> decltype(void(operand<VectorType<Left>, 0>(some<Right>())), VectorType<Left>());
template <typename Left, typename Right>
__host__ __device__ auto result_of(long)
    -> decltype(void(operand<VectorType<Right>, 0>(some<Left>())), VectorType<Right>());
template <typename Left, typename Right>
using Result = decltype(result_of<Left, Right>(0));

template <typename Vector, typename Function, typename Left, typename Right, int... index>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Vector zip(const Left& left, const Right& right,
                                                    std::integer_sequence<int, index...>) {
  return Vector{static_cast<ElementType<Vector>>(
      Function::apply(operand<Vector, index>(left), operand<Vector, index>(right)))...};
}

template <typename Vector, typename Left, typename Right, int... index>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr bool all_equal(const Left& left, const Right& right,
                                                        std::integer_sequence<int, index...>) {
  const bool equal[] = {operand<Vector, index>(left) == operand<Vector, index>(right)...};
  for (const bool element_is_equal : equal) {
    if (!element_is_equal) return false;
  }
  return true;
}

}  // namespace __offload

#define __OFFLOAD_VECTOR_OPERATOR(Name, op)                                                    \
  namespace __offload {                                                                        \
  struct Name {                                                                                \
    template <typename Element>                                                                \
    static __OFFLOAD_HOST_DEVICE_INLINE__ constexpr auto apply(Element left, Element right) {  \
      return left op right;                                                                    \
    }                                                                                          \
  };                                                                                           \
  }                                                                                            \
  template <typename Left, typename Right, typename Vector = __offload::Result<Left, Right>>   \
  __OFFLOAD_HOST_DEVICE_INLINE__ constexpr Vector operator op(const Left& left,                \
                                                              const Right& right) {            \
    return __offload::zip<Vector, __offload::Name>(left, right, __offload::Indices<Vector>()); \
  }                                                                                            \
  template <typename Left, typename Right, typename Vector = __offload::VectorType<Left>,      \
            typename = __offload::Result<Vector, Right>>                                       \
  __OFFLOAD_HOST_DEVICE_INLINE__ constexpr Left& operator op## =                               \
      (Left & left, const Right& right) {                                                      \
    static_cast<Vector&>(left) =                                                               \
        __offload::zip<Vector, __offload::Name>(left, right, __offload::Indices<Vector>());    \
    return left;                                                                               \
  }
__OFFLOAD_VECTOR_OPERATOR(ElementSum, +)
__OFFLOAD_VECTOR_OPERATOR(ElementDifference, -)
__OFFLOAD_VECTOR_OPERATOR(ElementProduct, *)
__OFFLOAD_VECTOR_OPERATOR(ElementQuotient, /)
__OFFLOAD_VECTOR_OPERATOR(ElementRemainder, %)
__OFFLOAD_VECTOR_OPERATOR(ElementAnd, &)
__OFFLOAD_VECTOR_OPERATOR(ElementOr, |)
__OFFLOAD_VECTOR_OPERATOR(ElementXor, ^)
__OFFLOAD_VECTOR_OPERATOR(ElementShiftedLeft, <<)
__OFFLOAD_VECTOR_OPERATOR(ElementShiftedRight, >>)
#undef __OFFLOAD_VECTOR_OPERATOR

template <typename Left, typename Right, typename Vector = __offload::Result<Left, Right>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr bool operator==(const Left& left, const Right& right) {
  return __offload::all_equal<Vector>(left, right, __offload::Indices<Vector>());
}

template <typename Left, typename Right, typename Vector = __offload::Result<Left, Right>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr bool operator!=(const Left& left, const Right& right) {
  return !__offload::all_equal<Vector>(left, right, __offload::Indices<Vector>());
}

template <typename Value, typename Vector = __offload::VectorType<Value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Vector operator+(const Value& vector) {
  return vector;
}

// A product keeps the sign of zero, which a difference from zero would lose.
template <typename Value, typename Vector = __offload::VectorType<Value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Vector operator-(const Value& vector) {
  return __offload::zip<Vector, __offload::ElementProduct>(vector, -1,
                                                           __offload::Indices<Vector>());
}

template <typename Value, typename Vector = __offload::VectorType<Value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Vector operator~(const Value& vector) {
  return __offload::zip<Vector, __offload::ElementXor>(vector, -1, __offload::Indices<Vector>());
}

template <typename Value, typename = __offload::VectorType<Value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Value& operator++(Value& vector) {
  return vector += 1;
}

template <typename Value, typename = __offload::VectorType<Value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Value& operator--(Value& vector) {
  return vector -= 1;
}

template <typename Value, typename Vector = __offload::VectorType<Value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Vector operator++(Value& vector, int) {
  const Vector before = vector;
  vector += 1;
  return before;
}

template <typename Value, typename Vector = __offload::VectorType<Value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr Vector operator--(Value& vector, int) {
  const Vector before = vector;
  vector -= 1;
  return before;
}

// Programs name HIP's own template in overloads for a given element type and length.
template <typename Element, unsigned count>
using HIP_vector_type = typename __offload::VectorOf<Element, count>::Type;
