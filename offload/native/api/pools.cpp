// Stream-ordered allocation and memory pools.
#include "core/pools.h"

#include "api/dialects.h"
#include "core/entry.h"

using namespace offload;

namespace {

PoolSupport& poolsFor(cudaMemPool_t pool) {
  require(pool != nullptr, "the pool is null");
  return poolsOf(activeContext());
}

void requirePoolAttribute(cudaMemPoolAttr attribute, const void* value) {
  require(value && attribute >= cudaMemPoolReuseFollowEventDependencies &&
              attribute <= cudaMemPoolAttrUsedMemHigh,
          "the value is null, or pools have no such attribute");
}

// From the stream's current pool if `pool` is null.
void allocateInStream(void** pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream) {
  required(pointer) = nullptr;
  const Queue queue = resolveStream(stream);
  PoolSupport& pools = poolsOf(*queue.context);
  if (bytes) *pointer = pools.allocate(pool ? pool : pools.currentPool(), bytes, queue);
}

}  // namespace

Context& offload::deviceAt(cudaMemLocation location) {
  require(location.type != cudaMemLocationTypeInvalid, "the location is not set");
  if (Context* context = contextAt(location)) return *context;
  fail(cudaErrorNotSupported, "pools and virtual memory can only be on a device, not on the host");
}

cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream) {
  return entry([&] { allocateInStream(pointer, bytes, nullptr, stream); });
}

cudaError_t cudaMallocFromPoolAsync(void** pointer, size_t bytes, cudaMemPool_t pool,
                                    cudaStream_t stream) {
  return entry([&] {
    require(pool != nullptr, "the pool is null");
    allocateInStream(pointer, bytes, pool, stream);
  });
}

cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) {
  return entry([&] {
    const Queue queue = resolveStream(stream);
    if (pointer) poolsOf(*queue.context).release(pointer, queue);
  });
}

cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device) {
  return entry([&] { required(pool) = poolsOf(visibleContext(device)).defaultPool(); });
}

cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device) {
  return entry([&] { required(pool) = poolsOf(visibleContext(device)).currentPool(); });
}

cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool) {
  return entry([&] { poolsOf(visibleContext(device)).setCurrentPool(pool); });
}

cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps* properties) {
  return entry([&] {
    require(pool && required(properties).allocType == cudaMemAllocationTypePinned,
            "allocType must be cudaMemAllocationTypePinned");
    if (properties->handleTypes != cudaMemHandleTypeNone)
      fail(cudaErrorNotSupported, "a memory pool cannot be shared with another process");
    *pool = poolsOf(deviceAt(properties->location)).create(*properties);
  });
}

cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) {
  return entry([&] { poolsFor(pool).destroy(pool); });
}

cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytesToKeep) {
  return entry([&] { poolsFor(pool).trim(pool, bytesToKeep); });
}

cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
  return entry([&] {
    requirePoolAttribute(attribute, value);
    poolsFor(pool).getAttribute(pool, attribute, value);
  });
}

cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value) {
  return entry([&] {
    requirePoolAttribute(attribute, value);
    poolsFor(pool).setAttribute(pool, attribute, value);
  });
}

cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags* flags, cudaMemPool_t pool,
                                 cudaMemLocation* location) {
  return entry(
      [&] { required(flags) = poolsFor(pool).access(pool, deviceAt(required(location))); });
}

cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool, const cudaMemAccessDesc* accesses,
                                 size_t count) {
  return entry([&] {
    for (size_t index = 0; index < count; ++index) {
      const cudaMemAccessDesc& access = (&required(accesses))[index];
      poolsFor(pool).setAccess(pool, deviceAt(access.location), access.flags);
    }
  });
}
