// Turns stored texels into what a kernel reads.
#pragma once

#include <offload/texture/software/memory.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

extern "C" float __ocml_pow_f32(float base, float exponent);

namespace __offload::software {

using Colour = float __attribute__((ext_vector_type(4)));
using Halves = _Float16 __attribute__((ext_vector_type(4)));
using SignedTexel = int __attribute__((ext_vector_type(4)));

inline Texel to_texel(Colour colour) { return __builtin_bit_cast(Texel, colour); }
inline Colour to_colour(Texel texel) { return __builtin_bit_cast(Colour, texel); }

// A negative index stands for the border.
inline Texel load_texel(const TextureDescriptor& texture, const ImageLevel& image, Place at) {
  const char* address = row_of(image, at.y, at.z) + size_t(at.x) * image.texel_bytes;
  return load_bytes((at.x | at.y | at.z) < 0 ? texture.border : address, image.texel_bytes);
}

// For channels of 8 and 16 bits, as are numbers_in and widen.
inline SignedTexel integers_in(const TextureDescriptor& texture, Texel bytes) {
  const int spare_bits = 32 - texture.channel_bits;
  const Texel at_top = texture.channel_bits == 8 ? bytes.xxxx << Texel{24, 16, 8, 0}
                                                 : bytes.xxyy << Texel{16, 0, 16, 0};
  if (texture.encoding == Encoding::signed_ || texture.encoding == Encoding::signed_unit)
    return __builtin_bit_cast(SignedTexel, at_top) >> spare_bits;
  return __builtin_bit_cast(SignedTexel, at_top >> spare_bits);
}

// The integer that reads as one.
inline float unit_of(Encoding encoding, int channel_bits) {
  return (1 << (channel_bits - (encoding == Encoding::signed_unit))) - 1;
}

// The transfer function of IEC 61966-2-1.
__attribute__((noinline)) inline float from_srgb(float encoded) {
  return encoded <= 0.04045f ? encoded / 12.92f : __ocml_pow_f32((encoded + 0.055f) / 1.055f, 2.4f);
}

// What the filter works on. Normalized integers keep their scale, so that sums of them are exact.
inline Colour numbers_in(const TextureDescriptor& texture, Texel bytes) {
  if (texture.encoding == Encoding::real) {
    using Words = unsigned __attribute__((ext_vector_type(2)));
    return __builtin_convertvector(__builtin_bit_cast(Halves, Words(bytes.xy)), Colour);
  }
  Colour numbers = __builtin_convertvector(integers_in(texture, bytes), Colour);
  if (texture.encoding != Encoding::srgb) return numbers;
  numbers /= 255;
  // The last of several channels is an opacity.
  numbers.x = from_srgb(numbers.x);
  if (texture.channels == 4) numbers.yz = {from_srgb(numbers.y), from_srgb(numbers.z)};
  return numbers;
}

inline bool is_unit(Encoding encoding) {
  return encoding == Encoding::unit || encoding == Encoding::signed_unit;
}

inline Texel scaled_down(Colour numbers, float unit) {
  return to_texel(__builtin_elementwise_max(numbers / unit, Colour(-1)));
}

__attribute__((noinline)) inline Texel widen(const TextureDescriptor& texture, Texel bytes) {
  if (texture.encoding == Encoding::signed_ || texture.encoding == Encoding::unsigned_)
    return __builtin_bit_cast(Texel, integers_in(texture, bytes));
  const Colour numbers = numbers_in(texture, bytes);
  if (!is_unit(texture.encoding)) return to_texel(numbers);
  return scaled_down(numbers, unit_of(texture.encoding, texture.channel_bits));
}

inline Texel decode(const TextureDescriptor& texture, Texel bytes) {
  return texture.channel_bits == 32 ? bytes : widen(texture, bytes);
}

inline Colour weighted(const TextureDescriptor& texture, Texel bytes, int weight) {
  const Colour numbers = texture.channel_bits == 32 ? to_colour(bytes) : numbers_in(texture, bytes);
  return numbers * (float(weight) / whole);
}

// From a sum of weighted texels. The hardware gives narrow formats 16 bits of precision.
inline Texel finish_filtering(const TextureDescriptor& texture, Colour sum) {
  if (texture.channel_bits == 32 || texture.encoding == Encoding::srgb) return to_texel(sum);
  if (texture.encoding == Encoding::real)
    return to_texel(__builtin_convertvector(__builtin_convertvector(sum, Halves), Colour));
  const float unit = unit_of(texture.encoding, 16);
  const float scale = unit / unit_of(texture.encoding, texture.channel_bits);
  return scaled_down(__builtin_elementwise_floor(sum * scale + 0.5f), unit);
}

}  // namespace __offload::software

#pragma clang attribute pop
