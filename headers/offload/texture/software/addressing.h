// From a coordinate to texel indices, in the fixed point that NVIDIA's hardware was seen to use.
#pragma once

#include <offload/texture/software/memory.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

namespace __offload::software {

// The two texels around a coordinate, and the weight of the upper one.
struct Neighbours {
  int lower = 0, upper = 0, weight = 0;
};

// NaN and subnormal numbers count as zero.
inline int floor_within(float value, float limit) {
  if (!(__builtin_fabsf(value) >= 0x1p-100f)) return 0;
  return __builtin_floorf(__builtin_fminf(__builtin_fmaxf(value, -limit), limit));
}

class Axis {
 public:
  Axis(const TextureDescriptor& texture, int axis, int size)
      : addressing_(texture.addressing[axis]), bits_(texture.coordinate_bits), size_(size) {}

  int nearest(float coordinate) const { return resolve(position(coordinate) >> position_bits); }

  // The indices may lie outside the image.
  Neighbours straddling(float coordinate) const {
    const int from_first_centre = ((position(coordinate) + 1) >> 1) - whole / 2;
    const int lower = from_first_centre >> fraction_bits;
    return {lower, lower + 1, from_first_centre & (whole - 1)};
  }

  Neighbours around(float coordinate) const {
    const Neighbours pair = straddling(coordinate);
    const int lower = resolve(pair.lower), upper = resolve(pair.upper);
    // Clamping moves the coordinate itself, which shows in how other axes' weights are rounded.
    return {lower, upper, addressing_ == Addressing::clamp && lower == upper ? 0 : pair.weight};
  }

 private:
  // One more than a weight has, to round it by.
  static constexpr int position_bits = fraction_bits + 1;

  // In texels. Where the image repeats, this lies within its first period.
  int position(float coordinate) const {
    if (bits_ == 0) return floor_within(coordinate * (1 << position_bits), 0x1p30f);
    const bool repeats = addressing_ == Addressing::wrap || addressing_ == Addressing::mirror;
    if (repeats) coordinate -= 2 * __builtin_truncf(coordinate / 2);
    int fixed = floor_within(coordinate * (1 << bits_), 2 << bits_);
    if (repeats) fixed &= ((addressing_ == Addressing::mirror ? 2 : 1) << bits_) - 1;
    return static_cast<long long>(fixed) * size_ >> (bits_ - position_bits);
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
  int bits_, size_;
};

}  // namespace __offload::software

#pragma clang attribute pop
