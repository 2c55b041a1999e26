// The entry points of texture and surface objects, and the runtime API's spelling of their
// descriptions.
#include <cstring>

#include "core/context.h"
#include "core/entry.h"
#include "texture/images.h"

using namespace offload;

namespace {

Device& activeDevice() { return activeContext().device; }

CUDA_RESOURCE_DESC forDriver(const cudaResourceDesc& resource) {
  CUDA_RESOURCE_DESC result = {CUresourcetype(resource.resType)};
  // The driver insists on zeros in the rest of the union.
  std::memset(&result.res, 0, sizeof result.res);
  if (resource.resType == cudaResourceTypeLinear) {
    const auto& line = resource.res.linear;
    const TexelFormat format(line.desc);
    result.res.linear = {CUdeviceptr(line.devPtr), format.code, format.channels, line.sizeInBytes};
  } else if (resource.resType == cudaResourceTypePitch2D) {
    const auto& plane = resource.res.pitch2D;
    const TexelFormat format(plane.desc);
    result.res.pitch2D = {
        CUdeviceptr(plane.devPtr), format.code, format.channels, plane.width, plane.height,
        plane.pitchInBytes};
  } else if (resource.resType == cudaResourceTypeMipmappedArray) {
    result.res.mipmap = {CUmipmappedArray(resource.res.mipmap.mipmap)};
  } else {
    result.res.array = {CUarray(resource.res.array.array)};
  }
  return result;
}

cudaResourceDesc forRuntime(const CUDA_RESOURCE_DESC& resource) {
  cudaResourceDesc result = {cudaResourceType(resource.resType)};
  if (resource.resType == CU_RESOURCE_TYPE_LINEAR) {
    const auto& line = resource.res.linear;
    const TexelFormat format(line.format, line.numChannels);
    result.res.linear = {reinterpret_cast<void*>(line.devPtr), format.description(),
                         line.sizeInBytes};
  } else if (resource.resType == CU_RESOURCE_TYPE_PITCH2D) {
    const auto& plane = resource.res.pitch2D;
    const TexelFormat format(plane.format, plane.numChannels);
    result.res.pitch2D = {reinterpret_cast<void*>(plane.devPtr), format.description(), plane.width,
                          plane.height, plane.pitchInBytes};
  } else if (resource.resType == CU_RESOURCE_TYPE_MIPMAPPED_ARRAY) {
    result.res.mipmap = {cudaMipmappedArray_t(resource.res.mipmap.hMipmappedArray)};
  } else {
    result.res.array = {cudaArray_t(resource.res.array.hArray)};
  }
  return result;
}

// The fields that both APIs' samplers name alike.
template <typename To, typename From>
To commonSampler(const From& from) {
  To to = {};
  std::memcpy(to.addressMode, from.addressMode, sizeof to.addressMode);
  std::memcpy(to.borderColor, from.borderColor, sizeof to.borderColor);
  to.filterMode = decltype(to.filterMode)(from.filterMode);
  to.mipmapFilterMode = decltype(to.filterMode)(from.mipmapFilterMode);
  to.maxAnisotropy = from.maxAnisotropy;
  to.mipmapLevelBias = from.mipmapLevelBias;
  to.minMipmapLevelClamp = from.minMipmapLevelClamp;
  to.maxMipmapLevelClamp = from.maxMipmapLevelClamp;
  return to;
}

CUDA_TEXTURE_DESC forDriver(const cudaTextureDesc& sampler) {
  auto result = commonSampler<CUDA_TEXTURE_DESC>(sampler);
  if (sampler.readMode == cudaReadModeElementType) result.flags |= CU_TRSF_READ_AS_INTEGER;
  if (sampler.normalizedCoords) result.flags |= CU_TRSF_NORMALIZED_COORDINATES;
  if (sampler.sRGB) result.flags |= CU_TRSF_SRGB;
  if (sampler.disableTrilinearOptimization) result.flags |= CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION;
  if (sampler.seamlessCubemap) result.flags |= CU_TRSF_SEAMLESS_CUBEMAP;
  return result;
}

cudaTextureDesc forRuntime(const CUDA_TEXTURE_DESC& sampler) {
  auto result = commonSampler<cudaTextureDesc>(sampler);
  const auto has = [&](unsigned flag) { return (sampler.flags & flag) != 0; };
  result.readMode =
      has(CU_TRSF_READ_AS_INTEGER) ? cudaReadModeElementType : cudaReadModeNormalizedFloat;
  result.normalizedCoords = has(CU_TRSF_NORMALIZED_COORDINATES);
  result.sRGB = has(CU_TRSF_SRGB);
  result.disableTrilinearOptimization = has(CU_TRSF_DISABLE_TRILINEAR_OPTIMIZATION);
  result.seamlessCubemap = has(CU_TRSF_SEAMLESS_CUBEMAP);
  return result;
}

template <typename To, typename From>
To convertView(const From& view) {
  return {decltype(To::format)(view.format),
          view.width,
          view.height,
          view.depth,
          view.firstMipmapLevel,
          view.lastMipmapLevel,
          view.firstLayer,
          view.lastLayer};
}

// The driver API quietly does the nearest thing, where the runtime API refuses.
void settleReadMode(Texture& texture) {
  const TexelFormat format = formatOf(texture);
  unsigned& flags = texture.sampler.flags;
  // In CUDA, the read mode holds for a view only if it means something for the array itself.
  if (format.canBeNormalized() && !storedFormat(texture.resource).canBeNormalized())
    flags &= ~CU_TRSF_READ_AS_INTEGER;
  const bool normalizes = !(flags & CU_TRSF_READ_AS_INTEGER);
  const bool givesIntegers = format.isInteger() && !(normalizes && format.canBeNormalized());
  if (givesIntegers && texture.sampler.filterMode == CU_TR_FILTER_MODE_LINEAR)
    fail(cudaErrorInvalidFilterSetting, "linear filtering needs a texture that reads as floats");
  if (normalizes && !format.canBeNormalized())
    fail(cudaErrorInvalidNormSetting,
         "only integers of 8 and 16 bits can be read as normalized floats");
}

// CUDA reports this one missing argument with another code than the rest.
template <typename Sampler>
Sampler& requiredSampler(Sampler* sampler) {
  if (!sampler) fail(cudaErrorInvalidResourceHandle, "the texture description is null");
  return *sampler;
}

}  // namespace

cudaError_t cudaCreateTextureObject(cudaTextureObject_t* object, const cudaResourceDesc* resource,
                                    const cudaTextureDesc* sampler,
                                    const cudaResourceViewDesc* view) {
  return entry([&] {
    required(object) = 0;
    Texture texture = {
        forDriver(required(resource)), forDriver(requiredSampler(sampler)), {}, view != nullptr};
    if (view) texture.view = convertView<CUDA_RESOURCE_VIEW_DESC>(*view);
    settleReadMode(texture);
    *object = createTexture(activeDevice(), texture);
  });
}

cudaError_t cudaDestroyTextureObject(cudaTextureObject_t object) {
  return entry([&] {
    if (object) destroyTexture(activeDevice(), object);
  });
}

cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc* resource,
                                             cudaTextureObject_t object) {
  return entry(
      [&] { required(resource) = forRuntime(findTexture(activeDevice(), object).resource); });
}

cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc* sampler, cudaTextureObject_t object) {
  return entry(
      [&] { requiredSampler(sampler) = forRuntime(findTexture(activeDevice(), object).sampler); });
}

cudaError_t cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc* view,
                                                 cudaTextureObject_t object) {
  return entry([&] {
    required(view) = convertView<cudaResourceViewDesc>(findTexture(activeDevice(), object).view);
  });
}

cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* object, const cudaResourceDesc* resource) {
  return entry([&] {
    required(object) = 0;
    *object = createSurface(activeDevice(), forDriver(required(resource)));
  });
}

cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t object) {
  return entry([&] {
    if (object) destroySurface(activeDevice(), object);
  });
}

cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc* resource,
                                             cudaSurfaceObject_t object) {
  return entry([&] { required(resource) = forRuntime(findSurface(activeDevice(), object)); });
}

OFFLOAD_EXPORT cudaError_t pyoffload_TexObjectCreate(CUtexObject* object,
                                                     const CUDA_RESOURCE_DESC* resource,
                                                     const CUDA_TEXTURE_DESC* sampler,
                                                     const CUDA_RESOURCE_VIEW_DESC* view) {
  return entry([&] {
    required(object) = 0;
    Texture texture = {required(resource), required(sampler), {}, view != nullptr};
    if (view) texture.view = *view;
    *object = createTexture(activeDevice(), texture);
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_TexObjectGetResourceDesc(CUDA_RESOURCE_DESC* resource,
                                                              CUtexObject object) {
  return entry([&] { required(resource) = findTexture(activeDevice(), object).resource; });
}

OFFLOAD_EXPORT cudaError_t pyoffload_TexObjectGetTextureDesc(CUDA_TEXTURE_DESC* sampler,
                                                             CUtexObject object) {
  return entry([&] { required(sampler) = findTexture(activeDevice(), object).sampler; });
}

OFFLOAD_EXPORT cudaError_t pyoffload_TexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC* view,
                                                                  CUtexObject object) {
  return entry([&] { required(view) = findTexture(activeDevice(), object).view; });
}

OFFLOAD_EXPORT cudaError_t pyoffload_SurfObjectCreate(CUsurfObject* object,
                                                      const CUDA_RESOURCE_DESC* resource) {
  return entry([&] {
    required(object) = 0;
    *object = createSurface(activeDevice(), required(resource));
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_SurfObjectGetResourceDesc(CUDA_RESOURCE_DESC* resource,
                                                               CUsurfObject object) {
  return entry([&] { required(resource) = findSurface(activeDevice(), object); });
}
