// From a direction to a place on one of a cube's faces, numbered +x, -x, +y, -y, +z, -z.
#pragma once

#include <offload/texture/primitives.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload::software {

constexpr int face_count = 6;

inline int face_towards(Point direction) {
  const Point length = __builtin_elementwise_abs(direction);
  if (length.z >= length.x && length.z >= length.y) return direction.z < 0 ? 5 : 4;
  if (length.y >= length.x) return direction.y < 0 ? 3 : 2;
  return direction.x < 0 ? 1 : 0;
}

// A vector's parts along a face's rows, down its columns, and out through it.
inline Point seen_from(int face, Point vector) {
  const float sign = face % 2 ? -1 : 1;
  if (face < 2) return {-sign * vector.z, -vector.y, sign * vector.x};
  if (face < 4) return {vector.x, sign * vector.z, sign * vector.y};
  return {sign * vector.x, -vector.y, sign * vector.z};
}

inline Point seen_from_outside(int face, Point vector) {
  const float sign = face % 2 ? -1 : 1;
  if (face < 2) return {sign * vector.z, -vector.y, -sign * vector.x};
  if (face < 4) return {vector.x, sign * vector.z, sign * vector.y};
  return {sign * vector.x, -vector.y, sign * vector.z};
}

// In normalized coordinates.
inline Point place_on(int face, Point direction) {
  const Point seen = seen_from(face, direction);
  return (seen / seen.z + 1) / 2;
}

}  // namespace __offload::software

#pragma clang attribute pop
