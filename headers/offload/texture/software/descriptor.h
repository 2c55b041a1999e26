// Where there is no texture unit, a handle is the device address of one of these descriptors.
#pragma once

namespace __offload {

// `unit` and `signed_unit` are integers that read as floats in [0, 1] and [-1, 1].
enum class Encoding { unsigned_, signed_, real, unit, signed_unit, srgb };

// Numbered as cudaTextureAddressMode.
enum class Addressing { wrap, clamp, mirror, border };

struct ImageLevel {
  char* texels;
  unsigned long long row_pitch, slice_pitch;
  int width, height, depth;  // At least 1. Layers and faces count as depth.
  int texel_bytes;
};

// Enough for the widest array.
constexpr int most_levels = 18;

struct TextureDescriptor {
  Encoding encoding;
  int channels, channel_bits;
  Addressing addressing[3];
  unsigned border[4];  // As a texel reads.
  int is_linear, is_normalized, is_seamless, blends_levels;
  float level_bias, lowest_level, highest_level;
  int level_count;
  ImageLevel levels[most_levels];
};

using SurfaceDescriptor = ImageLevel;

}  // namespace __offload
