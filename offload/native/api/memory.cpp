// Allocating and describing device, managed and host memory.
#include "api/dialects.h"
#include "core/allocations.h"
#include "core/capture.h"
#include "core/entry.h"
#include "core/program.h"

using namespace offload;

namespace {

void allocateInto(void** pointer, MemoryKind kind, size_t bytes, unsigned flags = 0) {
  required(pointer) = nullptr;
  Context& context = activeContext();
  if (bytes == 0) return;
  refuseUnsafeCall();
  *pointer = allocate(context, kind, bytes, flags);
}

size_t productOrFail(size_t first, size_t second) {
  size_t product;
  if (__builtin_mul_overflow(first, second, &product))
    fail(cudaErrorMemoryAllocation, "%zu times %zu bytes is too large", first, second);
  return product;
}

void releaseHostMemory(const Allocation& allocation) {
  refuseUnsafeCall();
  allocation.context->wait([&] {
    require(forgetAllocation(allocation.address), "the memory has been freed already");
    allocation.context->device.release(allocation.kind, allocation.address);
  });
}

cudaMemoryType typeOf(const Allocation& allocation) {
  if (allocation.isOnHost()) return cudaMemoryTypeHost;
  return allocation.kind == MemoryKind::managed ? cudaMemoryTypeManaged : cudaMemoryTypeDevice;
}

}  // namespace

size_t offload::pitchFor(size_t widthBytes) {
  constexpr size_t kAlignment = 512;
  return productOrFail(widthBytes / kAlignment + (widthBytes % kAlignment != 0), kAlignment);
}

cudaError_t cudaMalloc(void** pointer, size_t bytes) {
  return entry([&] { allocateInto(pointer, MemoryKind::device, bytes); });
}

cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t widthBytes, size_t height) {
  return entry([&] {
    required(pitch) = height ? pitchFor(widthBytes) : 0;
    allocateInto(pointer, MemoryKind::device, productOrFail(*pitch, height));
  });
}

cudaError_t cudaMalloc3D(cudaPitchedPtr* volume, cudaExtent extent) {
  return entry([&] {
    required(volume) = {nullptr, pitchFor(extent.width), extent.width, extent.height};
    const size_t rows = productOrFail(extent.height, extent.depth);
    allocateInto(&volume->ptr, MemoryKind::device, productOrFail(volume->pitch, rows));
  });
}

cudaError_t cudaMallocManaged(void** pointer, size_t bytes, unsigned flags) {
  return entry([&] {
    require(flags == cudaMemAttachGlobal || flags == cudaMemAttachHost,
            "the flags must be cudaMemAttachGlobal or cudaMemAttachHost");
    allocateInto(pointer, MemoryKind::managed, bytes, flags);
  });
}

cudaError_t cudaFree(void* pointer) {
  return entry([&] {
    // Programs free null to start the device before they time anything.
    if (!pointer) return activeContext().device.makeCurrent();
    refuseUnsafeCall();
    freeDeviceMemory(pointer);
  });
}

cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags) {
  return entry([&] {
    constexpr unsigned kKnown =
        cudaHostAllocPortable | cudaHostAllocMapped | cudaHostAllocWriteCombined;
    require(!(flags & ~kKnown), "the flags are not valid");
    allocateInto(pointer, MemoryKind::pinned, bytes, flags);
  });
}

cudaError_t cudaMallocHost(void** pointer, size_t bytes) {
  return cudaHostAlloc(pointer, bytes, cudaHostAllocDefault);
}

cudaError_t cudaFreeHost(void* pointer) {
  return entry([&] {
    if (!pointer) return;
    const auto allocation = findAllocation(pointer);
    if (!allocation) {
      Device& device = activeContext().device;
      if (device.foreignMemoryType(pointer) == cudaMemoryTypeHost)
        return device.release(MemoryKind::pinned, pointer);
    }
    require(allocation && allocation->kind == MemoryKind::pinned && allocation->address == pointer,
            "this is not pinned host memory, or it has been freed already");
    releaseHostMemory(*allocation);
  });
}

cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags) {
  return entry([&] {
    constexpr unsigned kKnown = cudaHostRegisterPortable | cudaHostRegisterMapped |
                                cudaHostRegisterIoMemory | cudaHostRegisterReadOnly;
    require(pointer && bytes && !(flags & ~kKnown),
            "the range is empty, or the flags are not valid");
    Context& context = activeContext();
    refuseUnsafeCall();
    if (const auto known = findAllocation(pointer, bytes)) {
      require(known->kind == MemoryKind::registered, "the runtime allocated this memory itself");
      fail(cudaErrorHostMemoryAlreadyRegistered, "the range overlaps a registered one");
    }
    context.device.registerHost(pointer, bytes, flags);
    rememberAllocation({static_cast<char*>(pointer), bytes, MemoryKind::registered, &context,
                        Origin::allocated, flags});
  });
}

cudaError_t cudaHostUnregister(void* pointer) {
  return entry([&] {
    require(pointer != nullptr, "the address is null");
    const auto allocation = findAllocation(pointer);
    if (!allocation) fail(cudaErrorHostMemoryNotRegistered, "%p is not registered", pointer);
    require(allocation->kind == MemoryKind::registered && allocation->address == pointer,
            "no registered range starts at this address");
    releaseHostMemory(*allocation);
  });
}

cudaError_t cudaHostGetDevicePointer(void** devicePointer, void* hostPointer, unsigned flags) {
  return entry([&] {
    require(flags == 0, "the flags must be 0");
    Device& device = activeContext().device;
    const auto allocation = findAllocation(hostPointer);
    const cudaMemoryType type =
        allocation ? typeOf(*allocation) : device.foreignMemoryType(hostPointer);
    require(type == cudaMemoryTypeHost, "this is not pinned or registered host memory");
    required(devicePointer) = device.mappedAddress(hostPointer);
  });
}

cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer) {
  return entry([&] {
    const auto allocation = findAllocation(pointer);
    require(allocation && allocation->isOnHost(), "this is not pinned host memory");
    required(flags) = allocation->flags | cudaHostAllocMapped;
  });
}

cudaError_t cudaMemGetInfo(size_t* freeBytes, size_t* totalBytes) {
  return entry([&] {
    const MemoryUsage usage = activeContext().device.memoryUsage();
    if (freeBytes) *freeBytes = usage.free;
    if (totalBytes) *totalBytes = usage.total;
  });
}

cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer) {
  return entry([&] {
    cudaPointerAttributes& result = required(attributes) = {};
    const auto allocation = findAllocation(pointer);
    Context& context = allocation ? *allocation->context : activeContext();
    void* address = const_cast<void*>(pointer);
    result.type = allocation ? typeOf(*allocation) : context.device.foreignMemoryType(pointer);
    result.device =
        result.type == cudaMemoryTypeUnregistered ? cudaInvalidDeviceId : deviceNumber(context);
    result.isManaged = result.type == cudaMemoryTypeManaged;
    result.allocationFlags = allocation ? allocation->flags : 0;
    if (result.type != cudaMemoryTypeDevice) result.hostPointer = address;
    if (result.type == cudaMemoryTypeHost) {
      result.devicePointer = context.device.mappedAddress(address);
    } else if (result.type != cudaMemoryTypeUnregistered) {
      result.devicePointer = address;
    }
  });
}

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol) {
  return entry([&] { required(pointer) = findVariable(activeContext(), symbol).address; });
}

cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol) {
  return entry([&] { required(bytes) = findVariable(activeContext(), symbol).size; });
}

// Pinned memory is always coherent here, which satisfies a request for less.
OFFLOAD_EXPORT cudaError_t pyoffload_HipHostMalloc(void** pointer, size_t bytes, unsigned flags) {
  constexpr unsigned kCoherenceAndNumaFlags = 0xe0000000;
  return cudaHostAlloc(pointer, bytes, flags & ~kCoherenceAndNumaFlags);
}

// Fine-grained and uncached memory are coherent with the host, as managed memory is.
OFFLOAD_EXPORT cudaError_t pyoffload_HipMallocWithFlags(void** pointer, size_t bytes,
                                                        unsigned flags) {
  return flags ? cudaMallocManaged(pointer, bytes) : cudaMalloc(pointer, bytes);
}
