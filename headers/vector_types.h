// The 48 vector types, char1 to double4, with CUDA's sizes and alignments. Valid C and C++.
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__

#include <host_defines.h>

#define __cuda_builtin_vector_align8(tag, members) \
  struct __device_builtin__ __align__(8) tag { members }

// CUDA's vectors are aggregates. HIP's have constructors, which convert their arguments and repeat
// a single one, and an index operator. Layout and linkage are the same, so objects of both dialects
// link together.
#if defined(__cplusplus) && (defined(__OFFLOAD_DIALECT_HIP__) || defined(__OFFLOAD_HIP_VECTORS__))
#define __OFFLOAD_HIP_MEMBERS(Vector, Element, count, ...)                                     \
  typedef Element value_type;                                                                  \
  Vector() = default;                                                                          \
  template <typename... Values, typename = ::__offload::IfElements<Element, count, Values...>> \
  __host__ __device__ constexpr Vector(Values... values)                                       \
      : Vector(::__offload::Elements<Element>{{static_cast<Element>(values)...}}) {}           \
  template <typename Value, typename = ::__offload::IfRepeated<Element, count, Value>>         \
  __host__ __device__ constexpr explicit Vector(Value value)                                   \
      : Vector(::__offload::repeat<Element>(value)) {}                                         \
  template <typename Listed>                                                                   \
  __host__ __device__ constexpr explicit Vector(::__offload::Elements<Listed> list)            \
      : __VA_ARGS__ {}                                                                         \
  __host__ __device__ Element& operator[](size_t index) { return (&x)[index]; }                \
  __host__ __device__ const Element& operator[](size_t index) const { return (&x)[index]; }

#include <type_traits>

namespace __offload {

template <typename Element>
struct Elements {
  Element at[4];
};

template <typename Element>
__host__ __device__ constexpr Elements<Element> repeat(Element value) {
  return {{value, value, value, value}};
}

// These use compiler builtins, because Clang cannot evaluate std::is_convertible for the first time
// in the initialiser of a device variable.
template <bool...>
struct Flags {};

// Two such lists are the same only if every flag is true.
template <bool... flags>
using AllOf = std::is_same<Flags<true, flags...>, Flags<flags..., true>>;

template <typename Element, int count, typename... Values>
using IfElements = typename std::enable_if<
    AllOf<sizeof...(Values) == count, __is_constructible(Element, Values)...>::value>::type;

template <typename Element, int count, typename Value>
using IfRepeated = typename std::enable_if<(count > 1) && __is_constructible(Element, Value)>::type;

}  // namespace __offload
#else
#define __OFFLOAD_HIP_MEMBERS(...)
#endif

// In C++ a typedef would only add "aka 'struct float4'" to every message.
#ifdef __cplusplus
#define __OFFLOAD_TYPEDEF(Vector)
#else
#define __OFFLOAD_TYPEDEF(Vector) typedef struct Vector Vector;
#endif

#define __OFFLOAD_VECTOR(Vector, Element, count, alignment, members, ...) \
  struct __align__(alignment) Vector {                                    \
    Element __OFFLOAD_UNWRAP members;                                     \
    __OFFLOAD_HIP_MEMBERS(Vector, Element, count, __VA_ARGS__)            \
  };                                                                      \
  __OFFLOAD_TYPEDEF(Vector)
#define __OFFLOAD_UNWRAP(...) __VA_ARGS__

#define __OFFLOAD_VECTOR_OF_4(Vector, Element, alignment)                                     \
  __OFFLOAD_VECTOR(Vector, Element, 4, alignment, (x, y, z, w), x(list.at[0]), y(list.at[1]), \
                   z(list.at[2]), w(list.at[3]))

// Two and four elements are aligned to their size, up to 16 bytes, so that one load reads them.
#define __OFFLOAD_VECTOR_FAMILY(family, Element)                                      \
  __OFFLOAD_VECTOR(family##1, Element, 1, sizeof(Element), (x), x(list.at[0]))        \
  __OFFLOAD_VECTOR(family##2, Element, 2, 2 * sizeof(Element), (x, y), x(list.at[0]), \
                   y(list.at[1]))                                                     \
  __OFFLOAD_VECTOR(family##3, Element, 3, sizeof(Element), (x, y, z), x(list.at[0]),  \
                   y(list.at[1]), z(list.at[2]))                                      \
  __OFFLOAD_VECTOR_OF_4(family##4, Element, sizeof(Element) < 4 ? 4 * sizeof(Element) : 16)

// CUDA 13 names the alignment of the 32-byte vectors.
#define __OFFLOAD_WIDE_VECTORS(family, Element)     \
  __OFFLOAD_VECTOR_OF_4(family##4_16a, Element, 16) \
  __OFFLOAD_VECTOR_OF_4(family##4_32a, Element, 32)

// clang-format off
#define __OFFLOAD_FOR_EACH_WIDE_FAMILY(apply) \
  apply(long, long)                           \
  apply(ulong, unsigned long)                 \
  apply(longlong, long long)                  \
  apply(ulonglong, unsigned long long)        \
  apply(double, double)

#define __OFFLOAD_FOR_EACH_FAMILY(apply) \
  apply(char, signed char)               \
  apply(uchar, unsigned char)            \
  apply(short, short)                    \
  apply(ushort, unsigned short)          \
  apply(int, int)                        \
  apply(uint, unsigned int)              \
  apply(float, float)                    \
  __OFFLOAD_FOR_EACH_WIDE_FAMILY(apply)
// clang-format on

__OFFLOAD_FOR_EACH_FAMILY(__OFFLOAD_VECTOR_FAMILY)
__OFFLOAD_FOR_EACH_WIDE_FAMILY(__OFFLOAD_WIDE_VECTORS)

#undef __OFFLOAD_WIDE_VECTORS
#undef __OFFLOAD_VECTOR_FAMILY
#undef __OFFLOAD_VECTOR_OF_4
#undef __OFFLOAD_UNWRAP
#undef __OFFLOAD_VECTOR
#undef __OFFLOAD_TYPEDEF
#undef __OFFLOAD_HIP_MEMBERS

#ifdef __cplusplus
__host__ __device__ constexpr dim3::dim3(uint3 extent) : x(extent.x), y(extent.y), z(extent.z) {}
__host__ __device__ constexpr dim3::operator uint3() const { return uint3{x, y, z}; }
#endif

#endif
