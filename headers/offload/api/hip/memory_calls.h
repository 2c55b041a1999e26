// Written by tools/generate_api.py from ../cuda/memory_calls.h.
// Allocations, copies, fills, variables and memory pools.
#pragma once

#include "types.h"

__OFFLOAD_BEGIN_C

// Allocation

hipError_t hipMalloc(void** pointer, size_t bytes) __OFFLOAD_ENTRY(Malloc);
hipError_t hipMallocPitch(void** pointer, size_t* pitch, size_t widthBytes, size_t height)
    __OFFLOAD_ENTRY(MallocPitch);
hipError_t hipMalloc3D(hipPitchedPtr* volume, hipExtent extent) __OFFLOAD_ENTRY(Malloc3D);
hipError_t hipMallocManaged(void** pointer, size_t bytes,
                            unsigned flags __OFFLOAD_DEFAULT(hipMemAttachGlobal))
    __OFFLOAD_ENTRY(MallocManaged);
hipError_t hipFree(void* pointer) __OFFLOAD_ENTRY(Free);
hipError_t hipMallocHost(void** pointer, size_t bytes) __OFFLOAD_ENTRY(MallocHost);
hipError_t hipHostAlloc(void** pointer, size_t bytes, unsigned flags) __OFFLOAD_ENTRY(HostAlloc);
hipError_t hipFreeHost(void* pointer) __OFFLOAD_ENTRY(FreeHost);
hipError_t hipHostRegister(void* pointer, size_t bytes, unsigned flags)
    __OFFLOAD_ENTRY(HostRegister);
hipError_t hipHostUnregister(void* pointer) __OFFLOAD_ENTRY(HostUnregister);
hipError_t hipHostGetDevicePointer(void** devicePointer, void* hostPointer, unsigned flags)
    __OFFLOAD_ENTRY(HostGetDevicePointer);
hipError_t hipHostGetFlags(unsigned* flags, void* pointer) __OFFLOAD_ENTRY(HostGetFlags);
hipError_t hipMemGetInfo(size_t* freeBytes, size_t* totalBytes) __OFFLOAD_ENTRY(MemGetInfo);
hipError_t hipPointerGetAttributes(hipPointerAttribute_t* attributes, const void* pointer)
    __OFFLOAD_ENTRY(PointerGetAttributes);
hipError_t hipIpcGetMemHandle(hipIpcMemHandle_t* handle, void* pointer)
    __OFFLOAD_ENTRY(IpcGetMemHandle);
hipError_t hipIpcOpenMemHandle(void** pointer, hipIpcMemHandle_t handle, unsigned flags)
    __OFFLOAD_ENTRY(IpcOpenMemHandle);
hipError_t hipIpcCloseMemHandle(void* pointer) __OFFLOAD_ENTRY(IpcCloseMemHandle);

// Hints for managed memory

hipError_t hipMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                               hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemPrefetchAsync);
hipError_t hipMemPrefetchAsync_v2(const void* pointer, size_t bytes, hipMemLocation location,
                                  unsigned flags, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemPrefetchAsync_v2);
hipError_t hipMemAdvise(const void* pointer, size_t bytes, hipMemoryAdvise advice, int device)
    __OFFLOAD_ENTRY(MemAdvise);
hipError_t hipMemAdvise_v2(const void* pointer, size_t bytes, hipMemoryAdvise advice,
                           hipMemLocation location) __OFFLOAD_ENTRY(MemAdvise_v2);
hipError_t hipMemRangeGetAttribute(void* value, size_t valueBytes, hipMemRangeAttribute attribute,
                                   const void* pointer, size_t bytes)
    __OFFLOAD_ENTRY(MemRangeGetAttribute);
hipError_t hipMemRangeGetAttributes(void** values, size_t* valueBytes,
                                    hipMemRangeAttribute* attributes, size_t count,
                                    const void* pointer, size_t bytes)
    __OFFLOAD_ENTRY(MemRangeGetAttributes);
hipError_t hipStreamAttachMemAsync(hipStream_t stream, void* pointer,
                                   size_t bytes __OFFLOAD_DEFAULT(0),
                                   unsigned flags __OFFLOAD_DEFAULT(hipMemAttachSingle))
    __OFFLOAD_STREAM_ENTRY(StreamAttachMemAsync);

// Copies

hipError_t hipMemcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy);
hipError_t hipMemcpyAsync(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyAsync);
hipError_t hipMemcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch,
                       size_t widthBytes, size_t height, hipMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy2D);
hipError_t hipMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch,
                            size_t widthBytes, size_t height, hipMemcpyKind kind,
                            hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DAsync);
hipError_t hipMemcpy3D(const hipMemcpy3DParms* copy) __OFFLOAD_STREAM_ENTRY(Memcpy3D);
hipError_t hipMemcpy3DAsync(const hipMemcpy3DParms* copy, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy3DAsync);
hipError_t hipMemcpyPeer(void* to, int toDevice, const void* from, int fromDevice, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyPeer);
hipError_t hipMemcpyPeerAsync(void* to, int toDevice, const void* from, int fromDevice,
                              size_t bytes, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyPeerAsync);
hipError_t hipMemcpy3DPeer(const hipMemcpy3DPeerParms* copy) __OFFLOAD_STREAM_ENTRY(Memcpy3DPeer);
hipError_t hipMemcpy3DPeerAsync(const hipMemcpy3DPeerParms* copy,
                                hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy3DPeerAsync);

// Fills

hipError_t hipMemset(void* pointer, int value, size_t bytes) __OFFLOAD_STREAM_ENTRY(Memset);
hipError_t hipMemsetAsync(void* pointer, int value, size_t bytes,
                          hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemsetAsync);
hipError_t hipMemset2D(void* pointer, size_t pitch, int value, size_t widthBytes, size_t height)
    __OFFLOAD_STREAM_ENTRY(Memset2D);
hipError_t hipMemset2DAsync(void* pointer, size_t pitch, int value, size_t widthBytes,
                            size_t height, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memset2DAsync);
hipError_t hipMemset3D(hipPitchedPtr volume, int value, hipExtent extent)
    __OFFLOAD_STREAM_ENTRY(Memset3D);
hipError_t hipMemset3DAsync(hipPitchedPtr volume, int value, hipExtent extent,
                            hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memset3DAsync);

// Variables

hipError_t hipGetSymbolAddress(void** pointer, const void* symbol)
    __OFFLOAD_ENTRY(GetSymbolAddress);
hipError_t hipGetSymbolSize(size_t* bytes, const void* symbol) __OFFLOAD_ENTRY(GetSymbolSize);
hipError_t hipMemcpyToSymbol(const void* symbol, const void* from, size_t bytes,
                             size_t offset __OFFLOAD_DEFAULT(0),
                             hipMemcpyKind kind __OFFLOAD_DEFAULT(hipMemcpyHostToDevice))
    __OFFLOAD_STREAM_ENTRY(MemcpyToSymbol);
hipError_t hipMemcpyFromSymbol(void* to, const void* symbol, size_t bytes,
                               size_t offset __OFFLOAD_DEFAULT(0),
                               hipMemcpyKind kind __OFFLOAD_DEFAULT(hipMemcpyDeviceToHost))
    __OFFLOAD_STREAM_ENTRY(MemcpyFromSymbol);
hipError_t hipMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes, size_t offset,
                                  hipMemcpyKind kind, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyToSymbolAsync);
hipError_t hipMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                    hipMemcpyKind kind, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyFromSymbolAsync);

// Stream-ordered allocation

hipError_t hipMallocAsync(void** pointer, size_t bytes, hipStream_t stream)
    __OFFLOAD_STREAM_ENTRY(MallocAsync);
hipError_t hipMallocFromPoolAsync(void** pointer, size_t bytes, hipMemPool_t pool,
                                  hipStream_t stream) __OFFLOAD_STREAM_ENTRY(MallocFromPoolAsync);
hipError_t hipFreeAsync(void* pointer, hipStream_t stream) __OFFLOAD_STREAM_ENTRY(FreeAsync);
hipError_t hipDeviceGetDefaultMemPool(hipMemPool_t* pool, int device)
    __OFFLOAD_ENTRY(DeviceGetDefaultMemPool);
hipError_t hipDeviceGetMemPool(hipMemPool_t* pool, int device) __OFFLOAD_ENTRY(DeviceGetMemPool);
hipError_t hipDeviceSetMemPool(int device, hipMemPool_t pool) __OFFLOAD_ENTRY(DeviceSetMemPool);
hipError_t hipMemPoolCreate(hipMemPool_t* pool, const hipMemPoolProps* properties)
    __OFFLOAD_ENTRY(MemPoolCreate);
hipError_t hipMemPoolDestroy(hipMemPool_t pool) __OFFLOAD_ENTRY(MemPoolDestroy);
hipError_t hipMemPoolTrimTo(hipMemPool_t pool, size_t bytesToKeep) __OFFLOAD_ENTRY(MemPoolTrimTo);
hipError_t hipMemPoolGetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value)
    __OFFLOAD_ENTRY(MemPoolGetAttribute);
hipError_t hipMemPoolSetAttribute(hipMemPool_t pool, hipMemPoolAttr attribute, void* value)
    __OFFLOAD_ENTRY(MemPoolSetAttribute);
hipError_t hipMemPoolGetAccess(hipMemAccessFlags* flags, hipMemPool_t pool,
                               hipMemLocation* location) __OFFLOAD_ENTRY(MemPoolGetAccess);
hipError_t hipMemPoolSetAccess(hipMemPool_t pool, const hipMemAccessDesc* accesses, size_t count)
    __OFFLOAD_ENTRY(MemPoolSetAccess);

__OFFLOAD_END_C

static __inline__ hipPitchedPtr make_hipPitchedPtr(void* pointer, size_t pitch, size_t width,
                                                   size_t height) {
  hipPitchedPtr result = {pointer, pitch, width, height};
  return result;
}

static __inline__ hipPos make_hipPos(size_t x, size_t y, size_t z) {
  hipPos result = {x, y, z};
  return result;
}

static __inline__ hipExtent make_hipExtent(size_t width, size_t height, size_t depth) {
  hipExtent result = {width, height, depth};
  return result;
}
