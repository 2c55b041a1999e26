// Where there is no texture unit, a handle is the device address of one of these descriptors.
#pragma once

namespace __offload {

// `unit` and `signed_unit` are integers that read as floats in [0, 1] and [-1, 1].
enum class Encoding { unsigned_, signed_, real, unit, signed_unit, srgb };

// Numbered as cudaTextureAddressMode.
enum class Addressing { wrap, clamp, mirror, border };

// Filter weights and mipmap levels are fixed-point numbers, in which this is one.
constexpr int fraction_bits = 8;
constexpr int whole = 1 << fraction_bits;

struct ImageLevel {
  char* texels;
  unsigned long long row_pitch, slice_pitch;
  int width, height, depth;  // At least 1. Layers and faces count as depth.
  int texel_bytes;
};

// Enough for the widest array.
constexpr int most_levels = 18;

struct TextureDescriptor {
  alignas(16) char border[16];  // Stored as the other texels are.
  Encoding encoding;
  int channels, channel_bits;
  Addressing addressing[3];
  int coordinate_bits;  // The precision of normalized coordinates. Zero if they count texels.
  int is_linear, is_seamless, blends_levels;
  int level_bias, lowest_level, highest_level;
  int level_count;
  ImageLevel levels[most_levels];
};

using SurfaceDescriptor = ImageLevel;

}  // namespace __offload
