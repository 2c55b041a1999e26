// Arrays in ordinary device memory, with rows packed. An array's handle is the address of its
// texels, and an object's is the address of the descriptor that the software sampler reads.
#include "services/side_stream.h"
#include "texture/descriptors.h"

namespace offload {
namespace {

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
