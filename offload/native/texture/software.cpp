// Arrays in ordinary device memory, with rows packed. An array's handle is the address of its
// texels, and an object's is the address of the descriptor that the software sampler reads.
#include <cstring>

#include "services/side_stream.h"
#include "texture/images.h"

namespace offload {
namespace {

using __offload::Addressing;
using __offload::ImageLevel;
using __offload::TextureDescriptor;

ImageLevel imageOf(const Array& array) {
  return {static_cast<char*>(array.handle), array.rowBytes(),  array.rowBytes() * array.rows(),
          int(array.shape.Width),           int(array.rows()), int(array.slices()),
          int(array.format().bytes())};
}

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
          int(plane.width),
          int(plane.height),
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
  const CUresourcetype type = texture.resource.resType;
  if (type == CU_RESOURCE_TYPE_LINEAR || type == CU_RESOURCE_TYPE_PITCH2D) {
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

// Only normalized coordinates repeat.
Addressing addressingOf(CUaddress_mode mode, bool normalized) {
  return normalized || mode == CU_TR_ADDRESS_MODE_BORDER ? Addressing(mode) : Addressing::clamp;
}

TextureDescriptor describe(const Texture& texture) {
  const CUDA_TEXTURE_DESC& sampler = texture.sampler;
  const TexelFormat format = formatOf(texture);
  TextureDescriptor descriptor = {};
  describeLevels(descriptor, texture);
  descriptor.encoding = encodingOf(format, sampler.flags);
  descriptor.channels = format.channels;
  descriptor.channel_bits = format.channelBits;
  descriptor.is_normalized = (sampler.flags & CU_TRSF_NORMALIZED_COORDINATES) != 0;
  descriptor.is_seamless = (sampler.flags & CU_TRSF_SEAMLESS_CUBEMAP) != 0;
  for (int axis = 0; axis < 3; ++axis)
    descriptor.addressing[axis] = addressingOf(sampler.addressMode[axis], descriptor.is_normalized);
  std::memcpy(descriptor.border, sampler.borderColor, format.channels * sizeof(float));

  const bool givesFloats =
      descriptor.encoding != Encoding::signed_ && descriptor.encoding != Encoding::unsigned_;
  descriptor.is_linear = givesFloats && sampler.filterMode == CU_TR_FILTER_MODE_LINEAR;
  descriptor.blends_levels = givesFloats && sampler.mipmapFilterMode == CU_TR_FILTER_MODE_LINEAR;
  const auto existingLevel = [&](float level) {
    return level > 0 ? std::min<float>(level, descriptor.level_count - 1) : 0;
  };
  descriptor.level_bias = sampler.mipmapLevelBias;
  descriptor.lowest_level = existingLevel(sampler.minMipmapLevelClamp);
  descriptor.highest_level = existingLevel(sampler.maxMipmapLevelClamp);
  return descriptor;
}

template <typename Descriptor>
unsigned long long upload(Device& device, const Descriptor& descriptor) {
  SideStream stream(device);
  void* memory = device.allocate(MemoryKind::device, sizeof descriptor);
  stream.write(memory, &descriptor, sizeof descriptor);
  return reinterpret_cast<unsigned long long>(memory);
}

// Programs destroy objects straight after the launch that uses them.
void releaseWhenIdle(Device& device, void* memory) {
  despiteFault([&] { device.synchronizeAll(); });
  device.release(MemoryKind::device, memory);
}

class SoftwareImages final : public ImageUnit {
  void create(Array& array) const override {
    array.handle = array.device->allocate(MemoryKind::device, bytesOf(array));
  }

  // The levels lie one after another.
  void create(Mipmap& mipmap) const override {
    size_t bytes = 0;
    for (const Array& level : mipmap.levels) bytes += bytesOf(level);
    char* memory = static_cast<char*>(mipmap.device->allocate(MemoryKind::device, bytes));
    mipmap.handle = memory;
    for (Array& level : mipmap.levels) {
      level.handle = memory;
      memory += bytesOf(level);
    }
  }

  void destroy(const Array& array) const override { releaseWhenIdle(*array.device, array.handle); }
  void destroy(const Mipmap& mipmap) const override {
    releaseWhenIdle(*mipmap.device, mipmap.handle);
  }

  CopyEnd copyEnd(const Array& array, cudaPos position) const override {
    const size_t row = position.z * array.rows() + position.y;
    char* first = static_cast<char*>(array.handle) + row * array.rowBytes() + position.x;
    return {first, array.rowBytes(), array.rows()};
  }

  CUtexObject createTexture(Device& device, const Texture& texture) const override {
    return upload(device, describe(texture));
  }

  CUsurfObject createSurface(const Array& array) const override {
    return upload(*array.device, imageOf(array));
  }

  void destroyTexture(Device& device, CUtexObject texture) const override {
    releaseWhenIdle(device, reinterpret_cast<void*>(texture));
  }

  void destroySurface(Device& device, CUsurfObject surface) const override {
    releaseWhenIdle(device, reinterpret_cast<void*>(surface));
  }

  static size_t bytesOf(const Array& array) {
    return array.rowBytes() * array.rows() * array.slices();
  }
};

}  // namespace

const ImageUnit& softwareImages() {
  static constexpr SoftwareImages unit;
  return unit;
}

}  // namespace offload
