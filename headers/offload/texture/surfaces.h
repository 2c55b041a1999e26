// surf2Dread, surf2Dwrite and their relatives. `x` counts bytes.
#pragma once

#include <host_defines.h>
#include <offload/texture/primitives.h>

namespace __offload {

#ifdef __OFFLOAD_DIALECT_HIP__
constexpr int default_boundary = int(Boundary::zero);
#else
constexpr int default_boundary = int(Boundary::trap);
#endif

template <class T>
constexpr int surface_bytes() {
  static_assert(sizeof(T) <= sizeof(Texel) && (sizeof(T) & (sizeof(T) - 1)) == 0,
                "a surface is read and written 1, 2, 4, 8 or 16 bytes at a time");
  return sizeof(T);
}

template <class T, Geometry geometry>
__OFFLOAD_INLINE__ T read_surface(AnyImage surface, Place at, int boundary) {
  const Texel texel = __offload_texture_read_surface(surface.handle, geometry, at,
                                                     surface_bytes<T>(), Boundary(boundary));
  T value;
  __builtin_memcpy(static_cast<void*>(&value), &texel, sizeof value);
  return value;
}

template <Geometry geometry, class T>
__OFFLOAD_INLINE__ void write_surface(T value, AnyImage surface, Place at, int boundary) {
  Texel texel = 0;
  __builtin_memcpy(&texel, &value, sizeof value);
  __offload_texture_write_surface(surface.handle, geometry, at, surface_bytes<T>(),
                                  Boundary(boundary), texel);
}

}  // namespace __offload

// `at` is the place that the coordinates after it name.
#define __OFFLOAD_SURFACE_FUNCTIONS(name, geometry, at, ...)                                   \
  template <class T>                                                                           \
  __OFFLOAD_INLINE__ T name##read(__offload::AnyImage surface, __VA_ARGS__,                    \
                                  int boundary = __offload::default_boundary) {                \
    return __offload::read_surface<T, __offload::Geometry::geometry>(surface, at, boundary);   \
  }                                                                                            \
  template <class T>                                                                           \
  __OFFLOAD_INLINE__ void name##read(T* value, __offload::AnyImage surface, __VA_ARGS__,       \
                                     int boundary = __offload::default_boundary) {             \
    *value = __offload::read_surface<T, __offload::Geometry::geometry>(surface, at, boundary); \
  }                                                                                            \
  template <class T>                                                                           \
  __OFFLOAD_INLINE__ void name##write(T value, __offload::AnyImage surface, __VA_ARGS__,       \
                                      int boundary = __offload::default_boundary) {            \
    __offload::write_surface<__offload::Geometry::geometry>(value, surface, at, boundary);     \
  }

__OFFLOAD_SURFACE_FUNCTIONS(surf1D, line, (__offload::Place{x, 0, 0}), int x)
__OFFLOAD_SURFACE_FUNCTIONS(surf2D, plane, (__offload::Place{x, y, 0}), int x, int y)
__OFFLOAD_SURFACE_FUNCTIONS(surf3D, volume, (__offload::Place{x, y, z}), int x, int y, int z)
__OFFLOAD_SURFACE_FUNCTIONS(surf1DLayered, lines, (__offload::Place{x, 0, layer}), int x, int layer)
__OFFLOAD_SURFACE_FUNCTIONS(surf2DLayered, planes, (__offload::Place{x, y, layer}), int x, int y,
                            int layer)
__OFFLOAD_SURFACE_FUNCTIONS(surfCubemap, planes, (__offload::Place{x, y, face}), int x, int y,
                            int face)
__OFFLOAD_SURFACE_FUNCTIONS(surfCubemapLayered, planes, (__offload::Place{x, y, face}), int x,
                            int y, int face)

#undef __OFFLOAD_SURFACE_FUNCTIONS
