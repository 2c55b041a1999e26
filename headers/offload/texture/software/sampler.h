// Textures over ordinary memory: chooses the layer, the face and the level, then filters.
#pragma once

#include <offload/texture/software/cubemap.h>
#include <offload/texture/software/filter.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

extern "C" float __ocml_log2_f32(float value);

namespace __offload {
namespace software {

inline bool is_cube(Geometry geometry) {
  return geometry == Geometry::cube || geometry == Geometry::cubes;
}

// A place in a texture of one, two or three dimensions.
struct Lookup {
  const TextureDescriptor& texture;
  int dimensions;
  Point at;
  int layer;

  Lookup(ImageHandle handle, Geometry geometry, Point point, int wanted_layer)
      : texture(descriptor_of<TextureDescriptor>(handle)), dimensions(2), at(point), layer(0) {
    if (geometry == Geometry::line || geometry == Geometry::lines) dimensions = 1;
    if (geometry == Geometry::volume) dimensions = 3;
    const int depth = texture.levels[0].depth;
    if (is_cube(geometry)) {
      const int face = face_towards(point);
      at = place_on(face, point);
      layer = clamped(wanted_layer, 0, depth / face_count - 1) * face_count + face;
    } else if (geometry == Geometry::lines || geometry == Geometry::planes) {
      layer = clamped(wanted_layer, 0, depth - 1);
    }
  }

  Texel nearest(int level) const {
    const ImageLevel& image = texture.levels[level];
    if (dimensions == 1) return read_nearest<1>(texture, image, at, layer);
    if (dimensions == 2) return read_nearest<2>(texture, image, at, layer);
    return read_nearest<3>(texture, image, at, layer);
  }

  Colour weighted(int level, int weight) const {
    const ImageLevel& image = texture.levels[level];
    if (!texture.is_linear) return to_colour(nearest(level)) * (float(weight) / whole);
    if (dimensions == 1) return blend<1>(texture, image, at, layer, weight);
    if (dimensions == 2) return blend<2>(texture, image, at, layer, weight);
    return blend<3>(texture, image, at, layer, weight);
  }

  Texel in_level(int level) const {
    return texture.is_linear ? to_texel(weighted(level, whole)) : nearest(level);
  }

  Texel between_levels(float level) const {
    level = __builtin_fmaxf(level + texture.level_bias, texture.lowest_level);
    level = __builtin_fminf(level, texture.highest_level);
    const int fixed = level * whole;
    const int weight = fixed % whole;
    if (!texture.blends_levels || weight == 0) return in_level((fixed + whole / 2) / whole);
    return to_texel(weighted(fixed / whole, whole - weight) + weighted(fixed / whole + 1, weight));
  }
};

inline float squared_texels(const Lookup& lookup, Point step) {
  const ImageLevel& image = lookup.texture.levels[0];
  const Point texels = step * Point{float(image.width), float(image.height), float(image.depth)};
  return texels.x * texels.x + texels.y * texels.y +
         (lookup.dimensions == 3 ? texels.z * texels.z : 0);
}

}  // namespace software

Texel __offload_texture_fetch(ImageHandle handle, int index) {
  const auto& texture = software::descriptor_of<TextureDescriptor>(handle);
  const ImageLevel& image = texture.levels[0];
  if (unsigned(index) >= unsigned(image.width)) return 0;
  return software::read_texel(texture, image, Place{index, 0, 0});
}

Texel __offload_texture_sample(ImageHandle handle, Geometry geometry, Point at, int layer) {
  return software::Lookup(handle, geometry, at, layer).in_level(0);
}

Texel __offload_texture_sample_level(ImageHandle handle, Geometry geometry, Point at, int layer,
                                     float level) {
  return software::Lookup(handle, geometry, at, layer).between_levels(level);
}

Texel __offload_texture_sample_gradient(ImageHandle handle, Geometry geometry, Point at, int layer,
                                        Point along_x, Point along_y) {
  using namespace software;
  const Lookup lookup(handle, geometry, at, layer);
  const float longest =
      __builtin_fmaxf(squared_texels(lookup, along_x), squared_texels(lookup, along_y));
  return lookup.between_levels(__ocml_log2_f32(longest) / 2);
}

Texel __offload_texture_gather(ImageHandle handle, float x, float y, int channel) {
  using namespace software;
  const auto& texture = descriptor_of<TextureDescriptor>(handle);
  const ImageLevel& image = texture.levels[0];
  const Neighbours columns = Axis(texture, 0, image.width).around(x);
  const Neighbours rows = Axis(texture, 1, image.height).around(y);
  const auto read = [&](int column, int row) {
    return read_texel(texture, image, Place{column, row, 0})[channel & 3];
  };
  return {read(columns.lower, rows.upper), read(columns.upper, rows.upper),
          read(columns.upper, rows.lower), read(columns.lower, rows.lower)};
}

}  // namespace __offload

#pragma clang attribute pop
