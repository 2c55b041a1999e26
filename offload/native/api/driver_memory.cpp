// The memory calls that only the driver API and HIP's counterpart of it have.
#include <cuda.h>

#include "api/dialects.h"
#include "core/allocations.h"
#include "core/copy.h"
#include "core/entry.h"
#include "texture/copy_ends.h"

using namespace offload;

namespace {

cudaError_t fillElements(void* pointer, unsigned value, unsigned elementBytes, size_t count,
                         cudaStream_t stream, Blocking blocking) {
  return entry([&] { submitFill({pointer, value, elementBytes, count, 1, 0}, stream, blocking); });
}

struct DriverCopyEnd {
  CUmemorytype type;
  const void* host;
  CUdeviceptr device;
  CUarray array;
  cudaPos position;
  size_t pitch, rowsPerSlice;

  CopyEnd checked(cudaExtent extent) const {
    if (type == CU_MEMORYTYPE_ARRAY)
      return arrayCopyEnd(reinterpret_cast<cudaArray_const_t>(array), position, extent);
    require(type >= CU_MEMORYTYPE_HOST && type <= CU_MEMORYTYPE_UNIFIED,
            "a memory type is not valid");
    const bool onHost = type == CU_MEMORYTYPE_HOST;
    void* address = onHost ? const_cast<void*>(host) : reinterpret_cast<void*>(device);
    const Side side = onHost                         ? Side::host
                      : type == CU_MEMORYTYPE_DEVICE ? Side::device
                                                     : Side::either;
    const cudaPitchedPtr memory = {address, pitch ? pitch : extent.width, extent.width,
                                   rowsPerSlice ? rowsPerSlice : extent.height};
    return pitchedEnd(memory, position, extent, side);
  }
};

void copyBetween(const DriverCopyEnd& to, const DriverCopyEnd& from, cudaExtent extent,
                 cudaStream_t stream, Blocking blocking) {
  submitCopy({to.checked(extent), from.checked(extent), extent.width, extent.height, extent.depth},
             stream, blocking);
}

cudaError_t copyDescribed(const CUDA_MEMCPY2D* description, cudaStream_t stream,
                          Blocking blocking) {
  return entry([&] {
    const CUDA_MEMCPY2D& copy = required(description);
    copyBetween({copy.dstMemoryType,
                 copy.dstHost,
                 copy.dstDevice,
                 copy.dstArray,
                 {copy.dstXInBytes, copy.dstY, 0},
                 copy.dstPitch,
                 0},
                {copy.srcMemoryType,
                 copy.srcHost,
                 copy.srcDevice,
                 copy.srcArray,
                 {copy.srcXInBytes, copy.srcY, 0},
                 copy.srcPitch,
                 0},
                {copy.WidthInBytes, copy.Height, 1}, stream, blocking);
  });
}

cudaError_t copyDescribed(const CUDA_MEMCPY3D* description, cudaStream_t stream,
                          Blocking blocking) {
  return entry([&] {
    const CUDA_MEMCPY3D& copy = required(description);
    copyBetween({copy.dstMemoryType,
                 copy.dstHost,
                 copy.dstDevice,
                 copy.dstArray,
                 {copy.dstXInBytes, copy.dstY, copy.dstZ},
                 copy.dstPitch,
                 copy.dstHeight},
                {copy.srcMemoryType,
                 copy.srcHost,
                 copy.srcDevice,
                 copy.srcArray,
                 {copy.srcXInBytes, copy.srcY, copy.srcZ},
                 copy.srcPitch,
                 copy.srcHeight},
                {copy.WidthInBytes, copy.Height, copy.Depth}, stream, blocking);
  });
}

Span rangeAround(void* pointer) {
  if (const auto allocation = findAllocation(pointer))
    return {allocation->address, allocation->size};
  fail(cudaErrorSymbolNotFound, "%p is not in an allocation of this runtime", pointer);
}

}  // namespace

OFFLOAD_EXPORT cudaError_t pyoffload_MemAlloc(void** pointer, size_t bytes) {
  return cudaMalloc(bytes ? pointer : nullptr, bytes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemAllocPitch(void** pointer, size_t* pitch, size_t widthBytes,
                                                   size_t height, unsigned) {
  return cudaMallocPitch(pointer, pitch, widthBytes, height);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemGetAddressRange(void** base, size_t* bytes, void* pointer) {
  return entry([&] {
    const Span range = rangeAround(pointer);
    if (base) *base = range.address;
    if (bytes) *bytes = range.size;
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_PointerGetAttribute(void* value, CUpointer_attribute attribute,
                                                         void* pointer) {
  cudaPointerAttributes known;
  if (const cudaError_t status = cudaPointerGetAttributes(&known, pointer)) return status;
  return entry([&] {
    require(value && known.type != cudaMemoryTypeUnregistered,
            "the device does not know this address");
    const auto give = [&](auto result) { *static_cast<decltype(result)*>(value) = result; };
    switch (attribute) {
      case CU_POINTER_ATTRIBUTE_MEMORY_TYPE:
        return give(known.type == cudaMemoryTypeHost ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE);
      case CU_POINTER_ATTRIBUTE_DEVICE_POINTER:
        return give(known.devicePointer);
      case CU_POINTER_ATTRIBUTE_HOST_POINTER:
        require(known.hostPointer != nullptr, "the host cannot reach this memory");
        return give(known.hostPointer);
      case CU_POINTER_ATTRIBUTE_IS_MANAGED:
        return give(known.isManaged);
      case CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL:
        return give(known.device);
      case CU_POINTER_ATTRIBUTE_RANGE_START_ADDR:
        return give(rangeAround(pointer).address);
      case CU_POINTER_ATTRIBUTE_RANGE_SIZE:
        return give(rangeAround(pointer).size);
      default:
        fail(cudaErrorNotSupported, "pointer attribute %d is not available", int(attribute));
    }
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyUnified(void* to, const void* from, size_t bytes) {
  return cudaMemcpy(to, from, bytes, cudaMemcpyDefault);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyUnifiedAsync(void* to, const void* from, size_t bytes,
                                                        cudaStream_t stream) {
  return cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyHtoD(void* to, const void* from, size_t bytes) {
  return cudaMemcpy(to, from, bytes, cudaMemcpyHostToDevice);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyHtoDAsync(void* to, const void* from, size_t bytes,
                                                     cudaStream_t stream) {
  return cudaMemcpyAsync(to, from, bytes, cudaMemcpyHostToDevice, stream);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyDtoH(void* to, const void* from, size_t bytes) {
  return cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToHost);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyDtoHAsync(void* to, const void* from, size_t bytes,
                                                     cudaStream_t stream) {
  return cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToHost, stream);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyDtoD(void* to, const void* from, size_t bytes) {
  return cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToDevice);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyDtoDAsync(void* to, const void* from, size_t bytes,
                                                     cudaStream_t stream) {
  return cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, stream);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyParam2D(const CUDA_MEMCPY2D* copy) {
  return copyDescribed(copy, nullptr, Blocking::yes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyParam2DAsync(const CUDA_MEMCPY2D* copy,
                                                        cudaStream_t stream) {
  return copyDescribed(copy, stream, Blocking::no);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyParam3D(const CUDA_MEMCPY3D* copy) {
  return copyDescribed(copy, nullptr, Blocking::yes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemcpyParam3DAsync(const CUDA_MEMCPY3D* copy,
                                                        cudaStream_t stream) {
  return copyDescribed(copy, stream, Blocking::no);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemsetD8(void* pointer, uint8_t value, size_t count) {
  return fillElements(pointer, value, sizeof value, count, nullptr, Blocking::yes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemsetD8Async(void* pointer, uint8_t value, size_t count,
                                                   cudaStream_t stream) {
  return fillElements(pointer, value, sizeof value, count, stream, Blocking::no);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemsetD16(void* pointer, uint16_t value, size_t count) {
  return fillElements(pointer, value, sizeof value, count, nullptr, Blocking::yes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemsetD16Async(void* pointer, uint16_t value, size_t count,
                                                    cudaStream_t stream) {
  return fillElements(pointer, value, sizeof value, count, stream, Blocking::no);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemsetD32(void* pointer, uint32_t value, size_t count) {
  return fillElements(pointer, value, sizeof value, count, nullptr, Blocking::yes);
}

OFFLOAD_EXPORT cudaError_t pyoffload_MemsetD32Async(void* pointer, uint32_t value, size_t count,
                                                    cudaStream_t stream) {
  return fillElements(pointer, value, sizeof value, count, stream, Blocking::no);
}
