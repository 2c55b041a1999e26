// make_char1 to make_double4. Valid C and C++.
#ifndef __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#include <vector_types.h>

#if defined(__cplusplus) && __cplusplus >= 201402L
#define __OFFLOAD_MAKER __OFFLOAD_HOST_DEVICE_INLINE__ constexpr
#else
#define __OFFLOAD_MAKER static __OFFLOAD_HOST_DEVICE_INLINE__
#endif

#define __OFFLOAD_MAKE(Vector, parameters, ...)     \
  __OFFLOAD_MAKER Vector make_##Vector parameters { \
    Vector made = {__VA_ARGS__};                    \
    return made;                                    \
  }

#define __OFFLOAD_MAKE_FAMILY(family, Element)                          \
  __OFFLOAD_MAKE(family##1, (Element x), x)                             \
  __OFFLOAD_MAKE(family##2, (Element x, Element y), x, y)               \
  __OFFLOAD_MAKE(family##3, (Element x, Element y, Element z), x, y, z) \
  __OFFLOAD_MAKE(family##4, (Element x, Element y, Element z, Element w), x, y, z, w)

#define __OFFLOAD_MAKE_WIDE(family, Element)                                              \
  __OFFLOAD_MAKE(family##4_16a, (Element x, Element y, Element z, Element w), x, y, z, w) \
  __OFFLOAD_MAKE(family##4_32a, (Element x, Element y, Element z, Element w), x, y, z, w)

__OFFLOAD_FOR_EACH_FAMILY(__OFFLOAD_MAKE_FAMILY)
__OFFLOAD_FOR_EACH_WIDE_FAMILY(__OFFLOAD_MAKE_WIDE)

#undef __OFFLOAD_MAKE_WIDE
#undef __OFFLOAD_MAKE_FAMILY
#undef __OFFLOAD_MAKE
#undef __OFFLOAD_MAKER

#endif
