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

// The inverse of seen_from.
inline Point in_space(int face, Point seen) {
  const float sign = face % 2 ? -1 : 1;
  if (face < 2) return {sign * seen.z, -seen.y, -sign * seen.x};
  if (face < 4) return {seen.x, sign * seen.z, sign * seen.y};
  return {sign * seen.x, -seen.y, sign * seen.z};
}

// In normalized coordinates.
inline Point place_on(int face, Point direction) {
  const Point seen = seen_from(face, direction);
  return seen.z == 0 ? Point(0.5f) : (seen / seen.z + 1) / 2;
}

// How far that place moves when the direction takes a small step.
inline Point step_on(int face, Point direction, Point step) {
  const Point seen = seen_from(face, direction), change = seen_from(face, step);
  return (change - seen * (change.z / seen.z)) / (2 * seen.z);
}

// The texel of the next face that stands in for one just past an edge.
inline Place across_edge(Place at, int size) {
  const int face = at.z % face_count;
  // In half texels from the cube's centre, folded over the edge.
  const Point flat = {float(2 * at.x + 1 - size), float(2 * at.y + 1 - size), float(size - 1)};
  const Point direction = in_space(face, flat);
  const int next = face_towards(direction);
  const Point seen = seen_from(next, direction);
  return {(int(seen.x) + size) / 2, (int(seen.y) + size) / 2, at.z - face + next};
}

}  // namespace __offload::software

#pragma clang attribute pop
