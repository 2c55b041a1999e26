// Lets templates treat the 48 vector types alike.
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
          typename = std::enable_if_t<__is_constructible(ElementType<Vector>, Scalar)>>
__OFFLOAD_HOST_DEVICE_INLINE__ constexpr ElementType<Vector> operand(const Scalar& scalar) {
  return static_cast<ElementType<Vector>>(scalar);
}

template <typename Vector>
using Indices = std::make_integer_sequence<int, AsVector<Vector>::count>;

}  // namespace __offload
