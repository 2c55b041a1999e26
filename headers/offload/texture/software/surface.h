// Surfaces over ordinary memory.
#pragma once

#include <offload/texture/software/memory.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload {
namespace software {

// Null where the boundary mode discards the access.
inline char* locate(ImageHandle surface, Place at, int bytes, Boundary boundary) {
  const auto& image = descriptor_of<SurfaceDescriptor>(surface);
  if (at.x % bytes != 0)
    fail_expectation("a surface's x counts bytes, and is a multiple of the size");
  const int last_x = (image.width * image.texel_bytes / bytes - 1) * bytes;
  const Place inside = {clamped(at.x, 0, last_x), clamped(at.y, 0, image.height - 1),
                        clamped(at.z, 0, image.depth - 1)};
  if (inside.x != at.x || inside.y != at.y || inside.z != at.z || last_x < 0) {
    if (boundary == Boundary::trap) fail_expectation("the place lies inside the surface");
    if (boundary == Boundary::zero || last_x < 0) return nullptr;
  }
  return row_of(image, inside.y, inside.z) + inside.x;
}

}  // namespace software

Texel __offload_texture_read_surface(ImageHandle surface, Geometry, Place at, int bytes,
                                     Boundary boundary) {
  const char* address = software::locate(surface, at, bytes, boundary);
  return address ? software::load_bytes(address, bytes) : Texel(0);
}

void __offload_texture_write_surface(ImageHandle surface, Geometry, Place at, int bytes,
                                     Boundary boundary, Texel value) {
  char* address = software::locate(surface, at, bytes, boundary);
  if (address) __builtin_memcpy(address, &value, bytes);
}

}  // namespace __offload

#pragma clang attribute pop
