// Arrays and objects of NVIDIA's driver. Our handles are its handles.
#include "gpu/gpu_device.h"
#include "texture/images.h"

namespace offload {
namespace {

// The driver's codes for what can go wrong here are the runtime's too.
template <typename... Arguments>
void callDriver(Device& device, const char* name, Arguments... arguments) {
  GpuDevice& gpu = static_cast<GpuDevice&>(device);
  const GpuDevice::Scope scope(gpu);
  const VendorFunction<Arguments...> function(&gpu.calls, name);
  function(arguments...);
}

class HardwareImages final : public ImageUnit {
  void create(Array& array) const override {
    callDriver(*array.device, "cuArray3DCreate_v2", &array.handle, &array.shape);
  }

  void create(Mipmap& mipmap) const override {
    Device& device = *mipmap.device;
    const unsigned count = mipmap.levels.size();
    callDriver(device, "cuMipmappedArrayCreate", &mipmap.handle, &mipmap.levels[0].shape, count);
    for (unsigned level = 0; level < count; ++level)
      callDriver(device, "cuMipmappedArrayGetLevel", &mipmap.levels[level].handle, mipmap.handle,
                 level);
  }

  void destroy(const Array& array) const override {
    callDriver(*array.device, "cuArrayDestroy", array.handle);
  }

  void destroy(const Mipmap& mipmap) const override {
    callDriver(*mipmap.device, "cuMipmappedArrayDestroy", mipmap.handle);
  }

  CopyEnd copyEnd(const Array& array, cudaPos position) const override {
    CopyEnd end;
    end.nativeArray = array.handle;
    end.arrayPosition = position;
    return end;
  }

  CUtexObject createTexture(Device& device, const Texture& texture) const override {
    CUtexObject handle = 0;
    callDriver(device, "cuTexObjectCreate", &handle, &texture.resource, &texture.sampler,
               texture.hasView ? &texture.view : nullptr);
    return handle;
  }

  CUsurfObject createSurface(const Array& array) const override {
    CUDA_RESOURCE_DESC resource = {};
    resource.res.reserved = {};
    resource.res.array.hArray = static_cast<CUarray>(array.handle);
    CUsurfObject handle = 0;
    callDriver(*array.device, "cuSurfObjectCreate", &handle, &resource);
    return handle;
  }

  void destroyTexture(Device& device, CUtexObject texture) const override {
    callDriver(device, "cuTexObjectDestroy", texture);
  }

  void destroySurface(Device& device, CUsurfObject surface) const override {
    callDriver(device, "cuSurfObjectDestroy", surface);
  }
};

}  // namespace

const ImageUnit& hardwareImages() {
  static constexpr HardwareImages unit;
  return unit;
}

}  // namespace offload
