// The operators of HIP's vector types. They are templates, so a program's own overloads win.
#pragma once

#include <vector_types.h>

#include <type_traits>
#include <utility>

namespace __offload {

template <typename Vector>
struct VectorTraits {};
template <typename Element, unsigned count>
struct VectorOf {};

#define __OFFLOAD_DESCRIBE(Vector, ElementType, length) \
  template <>                                           \
  struct VectorTraits<Vector> {                         \
    using Type = Vector;                                \
    using Element = ElementType;                        \
    static constexpr int count = length;                \
  };                                                    \
  template <>                                           \
  struct VectorOf<ElementType, length> : VectorTraits<Vector> {};
#define __OFFLOAD_DESCRIBE_FAMILY(family, Element) \
  __OFFLOAD_DESCRIBE(family##1, Element, 1)        \
  __OFFLOAD_DESCRIBE(family##2, Element, 2)        \
  __OFFLOAD_DESCRIBE(family##3, Element, 3)        \
  __OFFLOAD_DESCRIBE(family##4, Element, 4)
__OFFLOAD_FOR_EACH_FAMILY(__OFFLOAD_DESCRIBE_FAMILY)
#undef __OFFLOAD_DESCRIBE_FAMILY
#undef __OFFLOAD_DESCRIBE

// HIP spells the elements of char1 to char4 as plain char.
template <unsigned count>
struct VectorOf<char, count> : VectorOf<signed char, count> {};

// Recognises a vector, or a class derived from one, and has no members for any other type.
template <typename Value, typename = void>
struct AsVector {};

template <typename Value, int count>
using SameElements = typename VectorOf<decltype(Value::x), count>::Type;
template <typename Value, int count>
using IsVectorOf = std::is_base_of<SameElements<Value, count>, Value>;

template <typename Value>
constexpr int vector_length = IsVectorOf<Value, 1>::value   ? 1
                              : IsVectorOf<Value, 2>::value ? 2
                              : IsVectorOf<Value, 3>::value ? 3
                              : IsVectorOf<Value, 4>::value ? 4
                                                            : 0;

template <typename Value>
struct AsVector<Value, decltype(void(SameElements<Value, 1>::x))>
    : VectorOf<decltype(Value::x), vector_length<Value>> {};

template <typename Value>
using VectorType = typename AsVector<Value>::Type;
template <typename Value>
using ElementType = typename AsVector<Value>::Element;

template <int index>
using Index = std::integral_constant<int, index>;

template <typename Vector>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr auto& member(Vector& vector, Index<0>) {
  return vector.x;
}
template <typename Vector>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr auto& member(Vector& vector, Index<1>) {
  return vector.y;
}
template <typename Vector>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr auto& member(Vector& vector, Index<2>) {
  return vector.z;
}
template <typename Vector>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr auto& member(Vector& vector, Index<3>) {
  return vector.w;
}

// One element of an operand. A scalar is converted first, and stands for every element.
template <typename Vector, int index>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr ElementType<Vector> operand(const Vector& vector) {
  return member(vector, Index<index>());
}
template <typename Vector, int index, typename Scalar,
          typename = std::enable_if_t<std::is_convertible<Scalar, ElementType<Vector>>::value>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr ElementType<Vector> operand(const Scalar& scalar) {
  return static_cast<ElementType<Vector>>(scalar);
}

// The vector type of `left op right`, where one side may be a scalar. Otherwise it is no type.
template <typename Left, typename Right>
auto result_of(int)
    -> decltype(void(operand<VectorType<Left>, 0>(std::declval<Right>())), VectorType<Left>());
template <typename Left, typename Right>
auto result_of(long)
    -> decltype(void(operand<VectorType<Right>, 0>(std::declval<Left>())), VectorType<Right>());
template <typename Left, typename Right>
using Result = decltype(result_of<Left, Right>(0));

template <typename Vector>
using Indices = std::make_integer_sequence<int, AsVector<Vector>::count>;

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
