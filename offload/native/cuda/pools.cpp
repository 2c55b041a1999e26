// The driver's memory pools.
#include "core/pools.h"

#include "core/allocations.h"
#include "cuda/nvidia_device.h"

namespace offload {
namespace {

// The driver's structures have the layout of the runtime's.
struct PoolCalls {
  template <typename... Parameters>
  using Call = const VendorFunction<Parameters...>;

  VendorLibrary* driver;
  Call<cudaMemPool_t*, int> defaultPool{driver, "cuDeviceGetDefaultMemPool"};
  Call<cudaMemPool_t*, int> currentPool{driver, "cuDeviceGetMemPool"};
  Call<int, cudaMemPool_t> setCurrentPool{driver, "cuDeviceSetMemPool"};
  Call<cudaMemPool_t*, const cudaMemPoolProps*> create{driver, "cuMemPoolCreate"};
  Call<cudaMemPool_t> destroy{driver, "cuMemPoolDestroy"};
  Call<cudaMemPool_t, size_t> trim{driver, "cuMemPoolTrimTo"};
  Call<cudaMemPool_t, int, void*> getAttribute{driver, "cuMemPoolGetAttribute"};
  Call<cudaMemPool_t, int, void*> setAttribute{driver, "cuMemPoolSetAttribute"};
  Call<cudaMemAccessFlags*, cudaMemPool_t, const cudaMemLocation*> getAccess{driver,
                                                                             "cuMemPoolGetAccess"};
  Call<cudaMemPool_t, const cudaMemAccessDesc*, size_t> setAccess{driver, "cuMemPoolSetAccess"};
  Call<void**, size_t, cudaMemPool_t, cudaStream_t> allocate{driver, "cuMemAllocFromPoolAsync"};
  Call<void*, cudaStream_t> release{driver, "cuMemFreeAsync"};
};

cudaMemLocation locationOf(const Device& device) {
  return {cudaMemLocationTypeDevice, device.info().ordinal};
}

class NvidiaPools : public PoolSupport {
 public:
  explicit NvidiaPools(NvidiaDevice& device) : device_(device), calls_{&device.cuda} {}

  cudaMemPool_t defaultPool() override {
    cudaMemPool_t pool;
    calls_.defaultPool(&pool, device_.info().ordinal);
    return pool;
  }

  cudaMemPool_t currentPool() override {
    cudaMemPool_t pool;
    calls_.currentPool(&pool, device_.info().ordinal);
    return pool;
  }

  void setCurrentPool(cudaMemPool_t pool) override {
    calls_.setCurrentPool(device_.info().ordinal, pool);
  }

  cudaMemPool_t create(const cudaMemPoolProps& properties) override {
    const GpuDevice::Scope scope(device_);
    cudaMemPoolProps native = properties;
    native.location = locationOf(device_);
    cudaMemPool_t pool;
    calls_.create(&pool, &native);
    return pool;
  }

  void destroy(cudaMemPool_t pool) override { calls_.destroy(pool); }
  void trim(cudaMemPool_t pool, size_t bytesToKeep) override { calls_.trim(pool, bytesToKeep); }

  void getAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) override {
    calls_.getAttribute(pool, attribute, value);
  }

  void setAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) override {
    calls_.setAttribute(pool, attribute, value);
  }

  cudaMemAccessFlags access(cudaMemPool_t pool, Context& from) override {
    const cudaMemLocation location = locationOf(from.device);
    cudaMemAccessFlags flags;
    calls_.getAccess(&flags, pool, &location);
    return flags;
  }

  void setAccess(cudaMemPool_t pool, Context& from, cudaMemAccessFlags flags) override {
    const cudaMemAccessDesc access = {locationOf(from.device), flags};
    calls_.setAccess(pool, &access, 1);
  }

  void* allocate(cudaMemPool_t pool, size_t bytes, const Queue& queue) override {
    const GpuDevice::Scope scope(device_);
    void* pointer;
    calls_.allocate(&pointer, bytes, pool, queue.native);
    rememberNvidiaPoolMemory(device_, {pointer, bytes});
    return pointer;
  }

  void release(void* pointer, const Queue& queue) override {
    const GpuDevice::Scope scope(device_);
    // Forgotten first, because another thread may be given the address at once.
    const auto known = findAllocation(pointer);
    if (known) {
      require(known->kind == MemoryKind::device && known->address == pointer,
              "no device allocation starts at this address");
      forgetAllocation(pointer);
    }
    calls_.release(pointer, queue.native);
  }

 private:
  NvidiaDevice& device_;
  const PoolCalls calls_;
};

}  // namespace

// While a graph is being built the driver does not know the address yet, so we must.
void rememberNvidiaPoolMemory(NvidiaDevice& device, Span memory) {
  Context* context = contextsOf(DeviceKind::nvidia)[device.info().ordinal];
  rememberAllocation(
      {static_cast<char*>(memory.address), memory.size, MemoryKind::device, context, Origin::lent});
}

std::unique_ptr<PoolSupport> makeNvidiaPools(NvidiaDevice& device) {
  return std::make_unique<NvidiaPools>(device);
}

}  // namespace offload
