// What the software sampler reads, with the quirks that NVIDIA's hardware was seen to have.
#include "texture/descriptors.h"

#include <cstring>

namespace offload {
namespace {

using __offload::Addressing;
using __offload::ImageLevel;
using __offload::TextureDescriptor;

ImageLevel imageOfMemory(const CUDA_RESOURCE_DESC& resource, int texelBytes) {
  if (resource.resType == CU_RESOURCE_TYPE_LINEAR) {
    const auto& line = resource.res.linear;
    return {reinterpret_cast<char*>(line.devPtr),
            0,
            0,
            int(line.sizeInBytes / texelBytes),
            1,
            1,
            texelBytes};
  }
  const auto& plane = resource.res.pitch2D;
  return {reinterpret_cast<char*>(plane.devPtr),
          plane.pitchInBytes,
          0,
          std::max(int(plane.width), 1),
          std::max(int(plane.height), 1),
          1,
          texelBytes};
}

std::vector<Array> levelsOf(const CUDA_RESOURCE_DESC& resource) {
  if (resource.resType == CU_RESOURCE_TYPE_ARRAY) return {findArray(resource.res.array.hArray)};
  return findMipmap(resource.res.mipmap.hMipmappedArray).levels;
}

ImageLevel layersInView(const Array& array, const CUDA_RESOURCE_VIEW_DESC& view) {
  ImageLevel image = imageOf(array);
  if (!(array.shape.Flags & CUDA_ARRAY3D_LAYERED)) return image;
  require(view.firstLayer <= view.lastLayer && view.lastLayer < array.slices(),
          "the view's layers lie outside the array");
  image.texels += view.firstLayer * image.slice_pitch;
  image.depth = view.lastLayer - view.firstLayer + 1;
  return image;
}

void describeLevels(TextureDescriptor& descriptor, const Texture& texture) {
  if (isPlainMemory(texture.resource)) {
    descriptor.levels[descriptor.level_count++] =
        imageOfMemory(texture.resource, formatOf(texture).bytes());
    return;
  }
  const std::vector<Array> levels = levelsOf(texture.resource);
  if (!texture.hasView) {
    for (const Array& level : levels) descriptor.levels[descriptor.level_count++] = imageOf(level);
    return;
  }
  const CUDA_RESOURCE_VIEW_DESC& view = texture.view;
  const Shape& shape = levels[0].shape;
  require(view.width == shape.Width && view.height == shape.Height && view.depth == shape.Depth,
          "a view must have the array's extent");
  require(view.firstMipmapLevel <= view.lastMipmapLevel && view.lastMipmapLevel < levels.size(),
          "the view's levels lie outside the array");
  for (unsigned level = view.firstMipmapLevel; level <= view.lastMipmapLevel; ++level)
    descriptor.levels[descriptor.level_count++] = layersInView(levels[level], view);
}

Encoding encodingOf(const TexelFormat& format, unsigned flags) {
  Encoding encoding = format.encoding;
  if (format.isInteger() && format.channelBits < 32 && !(flags & CU_TRSF_READ_AS_INTEGER))
    encoding = encoding == Encoding::signed_ ? Encoding::signed_unit : Encoding::unit;
  const bool canBeSrgb = encoding == Encoding::unit && format.channelBits == 8;
  return canBeSrgb && (flags & CU_TRSF_SRGB) ? Encoding::srgb : encoding;
}

// Rounds towards zero, as the hardware does with a border colour.
unsigned halfBits(float value) {
  const unsigned bits = __builtin_bit_cast(unsigned, value), sign = bits >> 31 << 15;
  const float magnitude = __builtin_fabsf(value);
  if (!__builtin_isfinite(value)) return sign | (__builtin_isnan(value) ? 0x7fff : 0x7c00);
  // This scale moves a float's exponent to a half's, subnormal numbers included.
  return sign | std::min(__builtin_bit_cast(unsigned, magnitude * 0x1p-112f) >> 13, 0x7bffu);
}

// An integer channel takes the float's own bits.
unsigned storedChannel(float value, Encoding encoding, int bits) {
  const bool isSigned = encoding == Encoding::signed_unit;
  if (isSigned || encoding == Encoding::unit || encoding == Encoding::srgb) {
    const double clamped = __builtin_fmin(__builtin_fmax(value, isSigned ? -1 : 0), 1);
    return __builtin_lround(clamped * ((1 << (bits - isSigned)) - 1));
  }
  return encoding == Encoding::real && bits == 16 ? halfBits(value)
                                                  : __builtin_bit_cast(unsigned, value);
}

void describeFormat(TextureDescriptor& descriptor, const Texture& texture) {
  const TexelFormat format = formatOf(texture);
  descriptor.encoding = encodingOf(format, texture.sampler.flags);
  descriptor.channels = format.channels;
  descriptor.channel_bits = format.channelBits;
  const size_t channelBytes = format.channelBits / 8;
  for (unsigned channel = 0; channel < format.channels; ++channel) {
    const unsigned stored = storedChannel(texture.sampler.borderColor[channel], descriptor.encoding,
                                          format.channelBits);
    std::memcpy(descriptor.border + channel * channelBytes, &stored, channelBytes);
  }
}

bool isCubemap(const CUDA_RESOURCE_DESC& resource) {
  return !isPlainMemory(resource) && levelsOf(resource)[0].shape.Flags & CUDA_ARRAY3D_CUBEMAP;
}

int coordinateBits(const ImageLevel& image) {
  const int longest = std::max({image.width, image.height, image.depth});
  return longest <= 8192 ? 21 : longest <= 65536 ? 22 : 23;
}

void describeAddressing(TextureDescriptor& descriptor, const Texture& texture) {
  const CUDA_TEXTURE_DESC& sampler = texture.sampler;
  const bool cubemap = isCubemap(texture.resource);
  const bool normalized = sampler.flags & CU_TRSF_NORMALIZED_COORDINATES ||
                          texture.resource.resType == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY;
  if (normalized || cubemap) descriptor.coordinate_bits = coordinateBits(descriptor.levels[0]);
  descriptor.is_seamless = cubemap && sampler.flags & CU_TRSF_SEAMLESS_CUBEMAP;
  for (int axis = 0; axis < 3; ++axis) {
    const CUaddress_mode mode = sampler.addressMode[axis];
    // Only normalized coordinates repeat.
    const bool applies =
        !descriptor.is_seamless && (normalized || mode == CU_TR_ADDRESS_MODE_BORDER);
    descriptor.addressing[axis] = applies ? Addressing(mode) : Addressing::clamp;
  }
}

void describeFilters(TextureDescriptor& descriptor, const CUDA_TEXTURE_DESC& sampler) {
  const bool givesFloats =
      descriptor.encoding != Encoding::signed_ && descriptor.encoding != Encoding::unsigned_;
  descriptor.is_linear = givesFloats && sampler.filterMode == CU_TR_FILTER_MODE_LINEAR;
  descriptor.blends_levels = givesFloats && sampler.mipmapFilterMode == CU_TR_FILTER_MODE_LINEAR;
  const auto fixedLevel = [](float level, int lowest, int highest) {
    return int(__builtin_fminf(__builtin_fmaxf(level, lowest), highest) * __offload::whole);
  };
  descriptor.level_bias =
      fixedLevel(sampler.mipmapLevelBias, -__offload::most_levels, __offload::most_levels);
  descriptor.lowest_level = fixedLevel(sampler.minMipmapLevelClamp, 0, descriptor.level_count - 1);
  descriptor.highest_level = fixedLevel(sampler.maxMipmapLevelClamp, 0, descriptor.level_count - 1);
}

}  // namespace

ImageLevel imageOf(const Array& array) {
  return {static_cast<char*>(array.handle), array.rowBytes(),  array.rowBytes() * array.rows(),
          int(array.shape.Width),           int(array.rows()), int(array.slices()),
          int(array.format().bytes())};
}

TextureDescriptor describe(const Texture& texture) {
  TextureDescriptor descriptor = {};
  describeLevels(descriptor, texture);
  describeFormat(descriptor, texture);
  describeAddressing(descriptor, texture);
  describeFilters(descriptor, texture.sampler);
  return descriptor;
}

}  // namespace offload
