// The runtime's records of arrays, textures and surfaces, and the two ways of making them.
// Descriptions are kept as the driver API spells them.
#pragma once

#include <algorithm>
#include <vector>

#include "core/device.h"
#include "texture/formats.h"

namespace offload {

using Shape = CUDA_ARRAY3D_DESCRIPTOR;

struct Array {
  TexelFormat format() const { return {shape.Format, shape.NumChannels}; }
  size_t rowBytes() const { return shape.Width * format().bytes(); }
  size_t rows() const { return std::max<size_t>(shape.Height, 1); }
  size_t slices() const { return std::max<size_t>(shape.Depth, 1); }
  bool isLayered() const { return shape.Flags & (CUDA_ARRAY3D_LAYERED | CUDA_ARRAY3D_CUBEMAP); }

  Device* device;
  Shape shape;
  void* handle = nullptr;
  bool isLevel = false;
};

struct Mipmap {
  Device* device;
  std::vector<Array> levels;
  void* handle = nullptr;
};

struct Texture {
  CUDA_RESOURCE_DESC resource;
  CUDA_TEXTURE_DESC sampler;
  CUDA_RESOURCE_VIEW_DESC view;
  bool hasView;
};

// Arguments arrive validated. The functions that create an array fill in its handle.
class ImageUnit {
 public:
  virtual void create(Array& array) const = 0;
  virtual void create(Mipmap& mipmap) const = 0;
  virtual void destroy(const Array& array) const = 0;
  virtual void destroy(const Mipmap& mipmap) const = 0;
  virtual CopyEnd copyEnd(const Array& array, cudaPos position) const = 0;

  virtual CUtexObject createTexture(Device& device, const Texture& texture) const = 0;
  virtual CUsurfObject createSurface(const Array& array) const = 0;
  virtual void destroyTexture(Device& device, CUtexObject texture) const = 0;
  virtual void destroySurface(Device& device, CUsurfObject surface) const = 0;

 protected:
  ~ImageUnit() = default;
};

const ImageUnit& hardwareImages();
const ImageUnit& softwareImages();

inline const ImageUnit& imagesOf(const Device& device) {
  return device.info().kind == DeviceKind::nvidia ? hardwareImages() : softwareImages();
}

// These check their arguments, and keep the records.
void* createArray(Device& device, const Shape& shape);
void* createMipmap(Device& device, const Shape& shape, unsigned levelCount);
Array findArray(const void* handle);
Mipmap findMipmap(const void* handle);
void destroyArray(const void* handle);
void destroyMipmap(const void* handle);
void releaseArrays(Device& device);

CUtexObject createTexture(Device& device, const Texture& texture);
CUsurfObject createSurface(Device& device, const CUDA_RESOURCE_DESC& resource);
Texture findTexture(Device& device, CUtexObject handle);
CUDA_RESOURCE_DESC findSurface(Device& device, CUsurfObject handle);
void destroyTexture(Device& device, CUtexObject handle);
void destroySurface(Device& device, CUsurfObject handle);

inline bool isPlainMemory(const CUDA_RESOURCE_DESC& resource) {
  return resource.resType == CU_RESOURCE_TYPE_LINEAR ||
         resource.resType == CU_RESOURCE_TYPE_PITCH2D;
}

TexelFormat storedFormat(const CUDA_RESOURCE_DESC& resource);
// The stored format, or the view's.
TexelFormat formatOf(const Texture& texture);

}  // namespace offload
