// Checks the descriptions of texture and surface objects, and keeps their records.
#include "core/process.h"
#include "texture/copy_ends.h"
#include "texture/images.h"
#include "texture/record_table.h"

namespace offload {

// NVIDIA numbers the objects of each device from one.
struct ImageObjectRecords {
  using Key = std::pair<Device*, unsigned long long>;
  RecordTable<Key, Texture> textures;
  RecordTable<Key, CUDA_RESOURCE_DESC> surfaces;
};

namespace {

void requireMultiple(size_t value, size_t alignment, const char* what) {
  if (value % alignment != 0)
    fail(cudaErrorInvalidValue, "a texture's %s must be a multiple of %zu", what, alignment);
}

void checkMemory(Device& device, CUdeviceptr address) {
  require(address != 0, "the texture's memory is null");
  requireMultiple(address, device.attribute(cudaDevAttrTextureAlignment), "address");
}

void checkResource(Device& device, const CUDA_RESOURCE_DESC& resource) {
  const size_t texelBytes = storedFormat(resource).bytes();
  if (resource.resType == CU_RESOURCE_TYPE_LINEAR) {
    checkMemory(device, resource.res.linear.devPtr);
    const size_t texels = resource.res.linear.sizeInBytes / texelBytes;
    require(texels <= INT_MAX, "the texture has too many texels");
  } else if (resource.resType == CU_RESOURCE_TYPE_PITCH2D) {
    const auto& plane = resource.res.pitch2D;
    checkMemory(device, plane.devPtr);
    requireMultiple(plane.pitchInBytes, device.attribute(cudaDevAttrTexturePitchAlignment),
                    "pitch");
    require(plane.width <= 131072 && plane.height <= 65000,
            "a pitched texture has at most 131072 by 65000 texels");
  }
}

void checkSampler(const CUDA_TEXTURE_DESC& sampler) {
  for (const unsigned mode : sampler.addressMode)
    require(mode <= CU_TR_ADDRESS_MODE_BORDER, "the address mode is unknown");
  for (const unsigned mode : {sampler.filterMode, sampler.mipmapFilterMode})
    require(mode <= CU_TR_FILTER_MODE_LINEAR, "the filter mode is unknown");
}

void checkView(const Texture& texture) {
  require(!isPlainMemory(texture.resource), "only an array can have a view");
  require(formatOf(texture).bytes() == storedFormat(texture.resource).bytes(),
          "a view's texels must have the size of the array's");
}

[[noreturn]] void failUnknown(unsigned long long handle, const char* what) {
  fail(cudaErrorInvalidValue, "%#llx is not a %s object of this device", handle, what);
}

}  // namespace

TexelFormat storedFormat(const CUDA_RESOURCE_DESC& resource) {
  switch (resource.resType) {
    case CU_RESOURCE_TYPE_ARRAY:
      return findArray(resource.res.array.hArray).format();
    case CU_RESOURCE_TYPE_MIPMAPPED_ARRAY:
      return findMipmap(resource.res.mipmap.hMipmappedArray).levels[0].format();
    case CU_RESOURCE_TYPE_LINEAR:
      return {resource.res.linear.format, resource.res.linear.numChannels};
    case CU_RESOURCE_TYPE_PITCH2D:
      return {resource.res.pitch2D.format, resource.res.pitch2D.numChannels};
  }
  fail(cudaErrorInvalidValue, "resource type %d is unknown", resource.resType);
}

TexelFormat formatOf(const Texture& texture) {
  return texture.hasView ? TexelFormat(texture.view.format) : storedFormat(texture.resource);
}

CUtexObject createTexture(Device& device, const Texture& texture) {
  checkResource(device, texture.resource);
  checkSampler(texture.sampler);
  if (texture.hasView) checkView(texture);
  const CUtexObject handle = imagesOf(device).createTexture(device, texture);
  shared<ImageObjectRecords>().textures.add({&device, handle}, texture);
  return handle;
}

CUsurfObject createSurface(Device& device, const CUDA_RESOURCE_DESC& resource) {
  require(resource.resType == CU_RESOURCE_TYPE_ARRAY, "only an array can be a surface");
  const Array array = findArray(resource.res.array.hArray);
  require(array.device == &device, "the array belongs to another device");
  const CUsurfObject handle = imagesOf(device).createSurface(array);
  shared<ImageObjectRecords>().surfaces.add({&device, handle}, resource);
  return handle;
}

Texture findTexture(Device& device, CUtexObject handle) {
  if (const auto found = shared<ImageObjectRecords>().textures.find({&device, handle}))
    return *found;
  failUnknown(handle, "texture");
}

CUDA_RESOURCE_DESC findSurface(Device& device, CUsurfObject handle) {
  if (const auto found = shared<ImageObjectRecords>().surfaces.find({&device, handle}))
    return *found;
  failUnknown(handle, "surface");
}

void destroyTexture(Device& device, CUtexObject handle) {
  if (!shared<ImageObjectRecords>().textures.remove({&device, handle}))
    failUnknown(handle, "texture");
  imagesOf(device).destroyTexture(device, handle);
}

void destroySurface(Device& device, CUsurfObject handle) {
  if (!shared<ImageObjectRecords>().surfaces.remove({&device, handle}))
    failUnknown(handle, "surface");
  imagesOf(device).destroySurface(device, handle);
}

void releaseTextures(Device& device) {
  ImageObjectRecords& records = shared<ImageObjectRecords>();
  for (const auto& [key, texture] : records.textures.snapshot())
    if (key.first == &device) despiteFault(destroyTexture, device, key.second);
  for (const auto& [key, resource] : records.surfaces.snapshot())
    if (key.first == &device) despiteFault(destroySurface, device, key.second);
  releaseArrays(device);
}

}  // namespace offload
