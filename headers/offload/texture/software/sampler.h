// Textures over ordinary memory: chooses the layer, the face and the level, then filters.
#pragma once

#include <offload/texture/software/filter.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

extern "C" float __ocml_log2_f32(float value);

namespace __offload {
namespace software {

// A place in a texture of one, two or three dimensions.
class Lookup {
 public:
  Lookup(ImageHandle handle, Geometry geometry, Point point, unsigned layer)
      : texture_(descriptor_of<TextureDescriptor>(handle)),
        is_cube_(geometry == Geometry::cube || geometry == Geometry::cubes),
        point_(point),
        at_(point) {
    if (geometry == Geometry::volume) dimensions_ = 3;
    if (geometry == Geometry::lines) dimensions_ = 1;
    // The hardware reads a line as a plane at y = 0, which shows only where y has a border.
    if (geometry == Geometry::line && texture_.addressing[1] != Addressing::border) dimensions_ = 1;
    const unsigned layers = texture_.levels[0].depth / (is_cube_ ? face_count : 1);
    layer_ = layer == 0 || layer < layers ? layer : layers - 1;
    if (is_cube_) {
      layer_ = layer_ * face_count + face_towards(point);
      at_ = place_on(face_towards(point), point);
    }
  }

  Texel sample() const {
    return texture_.level_count == 1 ? in_level(0) : between_levels(*this, 0);
  }
  Texel sample(float level) const {
    return between_levels(*this, floor_within(level * whole, 0x1p20f));
  }

  // Like the hardware, this looks along the diagonals too, and takes 11/16 for the root of a half.
  Texel sample(Point along_x, Point along_y) const {
    const Point first = in_texels(along_x), second = in_texels(along_y);
    const float straight = __builtin_fmaxf(rough_length(first), rough_length(second));
    const float diagonal =
        __builtin_fmaxf(rough_length(first + second), rough_length(first - second));
    return sample(__ocml_log2_f32(__builtin_fmaxf(straight, diagonal * 11 / 16)));
  }

 private:
  Point in_texels(Point step) const {
    const ImageLevel& image = texture_.levels[0];
    if (is_cube_) step = step_on(face_towards(point_), point_, step);
    return step *
           Point{float(image.width), float(image.height), dimensions_ == 3 ? image.depth : 0.f};
  }

  // The hardware's estimate, from the largest, middle and smallest parts.
  static float rough_length(Point vector) {
    const Point part = __builtin_elementwise_abs(vector);
    const float largest = __builtin_reduce_max(part), smallest = __builtin_reduce_min(part);
    const float middle = part.x + part.y + part.z - largest - smallest;
    return largest + middle * 11 / 32 + smallest / 4;
  }

  Texel nearest(const ImageLevel& image) const {
    if (dimensions_ == 1) return load_nearest<1>(texture_, image, at_, layer_);
    if (dimensions_ == 2) return load_nearest<2>(texture_, image, at_, layer_);
    return load_nearest<3>(texture_, image, at_, layer_);
  }

  Colour share(int level, int weight) const {
    const ImageLevel& image = texture_.levels[level];
    if (!texture_.is_linear) return weighted(texture_, nearest(image), weight);
    if (is_cube_ && texture_.is_seamless)
      return blend_on_cube(texture_, image, at_, layer_, weight);
    return blend(texture_, image, dimensions_, at_, layer_, weight);
  }

  Texel in_level(int level) const {
    if (texture_.is_linear) return finish_filtering(texture_, share(level, whole));
    return decode(texture_, nearest(texture_.levels[level]));
  }

  // Takes a copy, so that a lookup in a single level can stay in registers.
  __attribute__((noinline)) static Texel between_levels(Lookup lookup, int fixed_level) {
    const TextureDescriptor& texture = lookup.texture_;
    const int fixed =
        clamped(fixed_level + texture.level_bias, texture.lowest_level, texture.highest_level);
    const int level = fixed / whole, weight = fixed % whole;
    if (!texture.blends_levels || weight == 0)
      return lookup.in_level(level + (weight >= whole / 2));
    return finish_filtering(texture,
                            lookup.share(level, whole - weight) + lookup.share(level + 1, weight));
  }

  const TextureDescriptor& texture_;
  bool is_cube_;
  int dimensions_ = 2, layer_;
  Point point_;  // As it was given.
  Point at_;     // Within the layer or face.
};

}  // namespace software

Texel __offload_texture_fetch(ImageHandle handle, int index) {
  using namespace software;
  const auto& texture = descriptor_of<TextureDescriptor>(handle);
  const ImageLevel& image = texture.levels[0];
  if (index < 0 || index >= image.width) return 0;
  return decode(texture, load_texel(texture, image, Place{index, 0, 0}));
}

Texel __offload_texture_sample(ImageHandle handle, Geometry geometry, Point at, int layer) {
  return software::Lookup(handle, geometry, at, layer).sample();
}

Texel __offload_texture_sample_level(ImageHandle handle, Geometry geometry, Point at, int layer,
                                     float level) {
  return software::Lookup(handle, geometry, at, layer).sample(level);
}

Texel __offload_texture_sample_gradient(ImageHandle handle, Geometry geometry, Point at, int layer,
                                        Point along_x, Point along_y) {
  return software::Lookup(handle, geometry, at, layer).sample(along_x, along_y);
}

Texel __offload_texture_gather(ImageHandle handle, float x, float y, int channel) {
  using namespace software;
  const auto& texture = descriptor_of<TextureDescriptor>(handle);
  const ImageLevel& image = texture.levels[0];
  const Neighbours columns = Axis(texture, 0, image.width).around(x);
  const Neighbours rows = Axis(texture, 1, image.height).around(y);
  const auto read = [&](int column, int row) {
    return decode(texture, load_texel(texture, image, Place{column, row, 0}))[channel & 3];
  };
  return {read(columns.lower, rows.upper), read(columns.upper, rows.upper),
          read(columns.upper, rows.lower), read(columns.lower, rows.lower)};
}

}  // namespace __offload

#pragma clang attribute pop
