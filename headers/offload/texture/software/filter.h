// Point and linear filtering within one level of a texture.
#pragma once

#include <offload/texture/software/addressing.h>
#include <offload/texture/software/cubemap.h>
#include <offload/texture/software/texels.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload::software {

template <int dimensions>
Texel load_nearest(const TextureDescriptor& texture, const ImageLevel& image, Point at, int layer) {
  return load_texel(texture, image,
                    Place{Axis(texture, 0, image.width).nearest(at.x),
                          dimensions >= 2 ? Axis(texture, 1, image.height).nearest(at.y) : 0,
                          dimensions == 3 ? Axis(texture, 2, image.depth).nearest(at.z) : layer});
}

inline int share_of(int total, int weight) { return (total * weight + whole / 2) >> fraction_bits; }

// Shares `total` among the corners of a square in whole units, rounding where the hardware does,
// and calls visit(x, y, weight) for those that get any. An infinite texel without weight is unseen.
template <class Visitor>
void for_each_corner(Neighbours x, Neighbours y, int total, Visitor visit) {
  const int right = share_of(total, x.weight), left = total - right;
  const int top_left = share_of(left, whole - y.weight), bottom_right = share_of(right, y.weight);
  if (top_left != 0) visit(x.lower, y.lower, top_left);
  if (right != bottom_right) visit(x.upper, y.lower, right - bottom_right);
  if (left != top_left) visit(x.lower, y.upper, left - top_left);
  if (bottom_right != 0) visit(x.upper, y.upper, bottom_right);
}

// The sum of the texels around a point, with weights that add up to `total`.
__attribute__((noinline)) inline Colour blend(const TextureDescriptor& texture,
                                              const ImageLevel& image, int dimensions, Point at,
                                              int layer, int total) {
  const Neighbours x = Axis(texture, 0, image.width).around(at.x);
  const Neighbours y = dimensions >= 2 ? Axis(texture, 1, image.height).around(at.y) : Neighbours{};
  const Neighbours z =
      dimensions == 3 ? Axis(texture, 2, image.depth).around(at.z) : Neighbours{layer};
  const int far = share_of(total, z.weight);
  Colour sum = 0;
#pragma nounroll
  for (int side = 0; side <= (far != 0); ++side) {
    for_each_corner(x, y, side ? far : total - far, [&](int column, int row, int weight) {
      const Place place = {column, row, side ? z.upper : z.lower};
      sum += weighted(texture, load_texel(texture, image, place), weight);
    });
  }
  return sum;
}

// One past a face's edge lies on the next face. One past its corner is the mean of the three there.
__attribute__((noinline)) inline Colour weighted_on_cube(const TextureDescriptor& texture,
                                                         const ImageLevel& image, Place at,
                                                         int weight) {
  const int last = image.width - 1;
  const Place inside = {clamped(at.x, 0, last), clamped(at.y, 0, last), at.z};
  const auto read = [&](Place place) {
    return weighted(texture, load_texel(texture, image, place), weight);
  };
  if (at.x == inside.x && at.y == inside.y) return read(at);
  if (at.x == inside.x || at.y == inside.y) return read(across_edge(at, image.width));
  return (read(inside) + read(across_edge(Place{at.x, inside.y, at.z}, image.width)) +
          read(across_edge(Place{inside.x, at.y, at.z}, image.width))) /
         3;
}

__attribute__((noinline)) inline Colour blend_on_cube(const TextureDescriptor& texture,
                                                      const ImageLevel& image, Point at, int face,
                                                      int total) {
  const Axis axis(texture, 0, image.width);
  Colour sum = 0;
  for_each_corner(axis.straddling(at.x), axis.straddling(at.y), total,
                  [&](int column, int row, int weight) {
                    sum += weighted_on_cube(texture, image, Place{column, row, face}, weight);
                  });
  return sum;
}

}  // namespace __offload::software

#pragma clang attribute pop
