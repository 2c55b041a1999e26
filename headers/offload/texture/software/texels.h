// Turns stored texels into what a kernel reads.
#pragma once

#include <offload/texture/software/memory.h>

#pragma clang attribute push(__attribute__((device)), apply_to = function)

extern "C" float __ocml_pow_f32(float base, float exponent);

namespace __offload::software {

using Colour = float __attribute__((ext_vector_type(4)));
using SignedTexel = int __attribute__((ext_vector_type(4)));

inline Texel to_texel(Colour colour) { return __builtin_bit_cast(Texel, colour); }
inline Colour to_colour(Texel texel) { return __builtin_bit_cast(Colour, texel); }

// The transfer function of IEC 61966-2-1.
__attribute__((noinline)) inline float from_srgb(float encoded) {
  return encoded <= 0.04045f ? encoded / 12.92f : __ocml_pow_f32((encoded + 0.055f) / 1.055f, 2.4f);
}

inline Texel split_channels(Texel bytes, int channel_bits) {
  if (channel_bits == 8) return bytes.xxxx >> Texel{0, 8, 16, 24} & 0xff;
  return bytes.xxyy >> Texel{0, 16, 0, 16} & 0xffff;
}

// For channels of 8 and 16 bits.
__attribute__((noinline)) inline Texel widen(Texel bytes, Encoding encoding, int channel_bits) {
  using Shorts = unsigned short __attribute__((ext_vector_type(4)));
  using Halves = _Float16 __attribute__((ext_vector_type(4)));
  const Texel fields = split_channels(bytes, channel_bits);
  const int spare_bits = 32 - channel_bits;
  const SignedTexel integers = __builtin_bit_cast(SignedTexel, fields << spare_bits) >> spare_bits;
  const int largest = (1 << channel_bits) - 1;
  switch (encoding) {
    case Encoding::unsigned_:
      return fields;
    case Encoding::signed_:
      return __builtin_bit_cast(Texel, integers);
    case Encoding::real: {
      const Halves halves = __builtin_bit_cast(Halves, __builtin_convertvector(fields, Shorts));
      return to_texel(__builtin_convertvector(halves, Colour));
    }
    case Encoding::signed_unit: {
      const Colour colour = __builtin_convertvector(integers, Colour) / float(largest / 2);
      return to_texel(__builtin_elementwise_max(colour, Colour(-1)));
    }
    default: {
      const Colour colour = __builtin_convertvector(fields, Colour) / float(largest);
      if (encoding == Encoding::unit) return to_texel(colour);
      return to_texel(
          Colour{from_srgb(colour.x), from_srgb(colour.y), from_srgb(colour.z), colour.w});
    }
  }
}

// A negative index stands for the border.
inline Texel read_texel(const TextureDescriptor& texture, const ImageLevel& image, Place at) {
  if ((at.x | at.y | at.z) < 0)
    return {texture.border[0], texture.border[1], texture.border[2], texture.border[3]};
  const char* address = row_of(image, at.y, at.z) + size_t(at.x) * image.texel_bytes;
  const Texel bytes = load_bytes(address, image.texel_bytes);
  return texture.channel_bits == 32 ? bytes : widen(bytes, texture.encoding, texture.channel_bits);
}

}  // namespace __offload::software

#pragma clang attribute pop
