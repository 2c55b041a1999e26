// Addressing and filtering within one level of a texture, in the fixed point of NVIDIA's hardware.
#pragma once

#include <offload/texture/software/texels.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload::software {

constexpr int fraction_bits = 8;
constexpr int whole = 1 << fraction_bits;

// The two texels around a coordinate, and the share of the upper one, out of `whole`.
struct Neighbours {
  int lower = 0, upper = 0, weight = 0;
};

class Axis {
 public:
  Axis(const TextureDescriptor& texture, int axis, int size)
      : addressing_(texture.addressing[axis]), is_normalized_(texture.is_normalized), size_(size) {}

  int nearest(float coordinate) const { return resolve(__builtin_floorf(in_texels(coordinate))); }

  Neighbours around(float coordinate) const {
    const int fixed = int(__builtin_floorf(in_texels(coordinate) * whole + 0.5f)) - whole / 2;
    const int lower = fixed >> fraction_bits;
    return {resolve(lower), resolve(lower + 1), fixed & (whole - 1)};
  }

 private:
  // Within a texel or two of the image, or of its mirror image.
  float in_texels(float coordinate) const {
    if (addressing_ == Addressing::wrap) coordinate -= __builtin_floorf(coordinate);
    if (addressing_ == Addressing::mirror) coordinate -= 2 * __builtin_floorf(coordinate / 2);
    if (__builtin_isnan(coordinate)) return 0;
    if (is_normalized_) coordinate *= size_;
    return __builtin_fminf(__builtin_fmaxf(coordinate, -2), 2 * size_ + 2);
  }

  // Negative for the border.
  int resolve(int index) const {
    if (unsigned(index) < unsigned(size_)) return index;
    switch (addressing_) {
      case Addressing::wrap:
        return index < 0 ? index + size_ : index - size_;
      case Addressing::mirror:
        return index < 0 ? 0 : clamped(2 * size_ - 1 - index, 0, size_ - 1);
      case Addressing::clamp:
        return clamped(index, 0, size_ - 1);
      default:
        return -1;
    }
  }

  Addressing addressing_;
  bool is_normalized_;
  int size_;
};

inline int share_of(int total, int weight) { return (total * weight + whole / 2) >> fraction_bits; }

template <int dimensions>
Texel read_nearest(const TextureDescriptor& texture, const ImageLevel& image, Point at, int layer) {
  return read_texel(texture, image,
                    Place{Axis(texture, 0, image.width).nearest(at.x),
                          dimensions >= 2 ? Axis(texture, 1, image.height).nearest(at.y) : 0,
                          dimensions == 3 ? Axis(texture, 2, image.depth).nearest(at.z) : layer});
}

// The weighted sum of the texels around a point, whose weights add up to `total` out of `whole`.
template <int dimensions>
__attribute__((noinline)) Colour blend(const TextureDescriptor& texture, const ImageLevel& image,
                                       Point at, int layer, int total) {
  const Neighbours x = Axis(texture, 0, image.width).around(at.x);
  const Neighbours y = dimensions >= 2 ? Axis(texture, 1, image.height).around(at.y) : Neighbours{};
  const Neighbours z =
      dimensions == 3 ? Axis(texture, 2, image.depth).around(at.z) : Neighbours{layer};
  Colour sum = 0;
#pragma nounroll
  for (int corner = 0; corner < 1 << dimensions; ++corner) {
    const auto part = [corner](int bit, int amount, int weight) {
      return corner & bit ? share_of(amount, weight) : amount - share_of(amount, weight);
    };
    const int weight = part(1, part(2, part(4, total, z.weight), y.weight), x.weight);
    if (weight == 0) continue;
    const Place place = {corner & 1 ? x.upper : x.lower, corner & 2 ? y.upper : y.lower,
                         corner & 4 ? z.upper : z.lower};
    sum += to_colour(read_texel(texture, image, place)) * (float(weight) / whole);
  }
  return sum;
}

}  // namespace __offload::software

#pragma clang attribute pop
