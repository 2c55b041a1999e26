// Virtual memory, and sharing with other processes, through either vendor's library.
#include "core/virtual_memory.h"
#include "gpu/gpu_device.h"

namespace offload {
namespace {

class GpuVirtualMemory : public VirtualMemory {
 public:
  explicit GpuVirtualMemory(GpuDevice& device) : device_(device), calls_(device.calls) {}

  size_t granularity() override {
    const PhysicalMemoryProperties wanted = properties();
    size_t bytes;
    calls_.granularity(&bytes, &wanted, kMinimumGranularity);
    return bytes;
  }

  void* reserve(size_t bytes, size_t alignment, void* wanted) override {
    const GpuDevice::Scope scope(device_);
    void* address;
    calls_.reserveAddresses(&address, bytes, alignment, wanted, 0);
    return address;
  }

  void unreserve(Span range) override { calls_.freeAddresses(range.address, range.size); }

  Handle create(size_t bytes) override {
    const GpuDevice::Scope scope(device_);
    const PhysicalMemoryProperties wanted = properties();
    Handle memory;
    calls_.createMemory(&memory, bytes, &wanted, 0);
    return memory;
  }

  void release(Handle memory) override { calls_.releaseMemory(memory); }
  void map(Span range, Handle memory) override {
    calls_.map(range.address, range.size, 0, memory, 0);
  }
  void unmap(Span range) override { calls_.unmap(range.address, range.size); }

  void setAccess(Span range, Device& from, cudaMemAccessFlags flags) override {
    const cudaMemAccessDesc access = {{cudaMemLocationTypeDevice, from.info().ordinal}, flags};
    calls_.setAccess(range.address, range.size, &access, 1);
  }

 private:
  PhysicalMemoryProperties properties() const {
    return {cudaMemAllocationTypePinned,
            cudaMemHandleTypeNone,
            {cudaMemLocationTypeDevice, device_.info().ordinal},
            nullptr,
            {}};
  }

  GpuDevice& device_;
  CommonCalls& calls_;
};

class GpuInterprocess : public Interprocess {
 public:
  explicit GpuInterprocess(GpuDevice& device) : device_(device) {}

  cudaIpcMemHandle_t share(void* memory) override {
    const GpuDevice::Scope scope(device_);
    cudaIpcMemHandle_t handle;
    device_.calls.shareMemory(&handle, memory);
    return handle;
  }

  void* open(const cudaIpcMemHandle_t& handle, unsigned flags) override {
    const GpuDevice::Scope scope(device_);
    void* memory;
    device_.calls.openMemory(&memory, handle, flags);
    return memory;
  }

  void close(void* memory) override {
    const GpuDevice::Scope scope(device_);
    device_.calls.closeMemory(memory);
  }

  cudaIpcEventHandle_t share(cudaEvent_t event) override {
    const GpuDevice::Scope scope(device_);
    cudaIpcEventHandle_t handle;
    device_.calls.shareEvent(&handle, event);
    return handle;
  }

  cudaEvent_t open(const cudaIpcEventHandle_t& handle) override {
    const GpuDevice::Scope scope(device_);
    cudaEvent_t event;
    device_.calls.openEvent(&event, handle);
    return event;
  }

 private:
  GpuDevice& device_;
};

}  // namespace

std::unique_ptr<VirtualMemory> makeGpuVirtualMemory(GpuDevice& device) {
  return std::make_unique<GpuVirtualMemory>(device);
}

std::unique_ptr<Interprocess> makeGpuInterprocess(GpuDevice& device) {
  return std::make_unique<GpuInterprocess>(device);
}

}  // namespace offload
