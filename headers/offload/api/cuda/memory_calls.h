// Allocations, copies, fills, variables and memory pools.
#pragma once

#include "types.h"

__OFFLOAD_BEGIN_C

// Allocation

cudaError_t cudaMalloc(void** pointer, size_t bytes) __OFFLOAD_ENTRY(Malloc);
cudaError_t cudaMallocPitch(void** pointer, size_t* pitch, size_t widthBytes, size_t height)
    __OFFLOAD_ENTRY(MallocPitch);
cudaError_t cudaMalloc3D(cudaPitchedPtr* volume, cudaExtent extent) __OFFLOAD_ENTRY(Malloc3D);
cudaError_t cudaMallocManaged(void** pointer, size_t bytes,
                              unsigned flags __OFFLOAD_DEFAULT(cudaMemAttachGlobal))
    __OFFLOAD_ENTRY(MallocManaged);
cudaError_t cudaFree(void* pointer) __OFFLOAD_ENTRY(Free);
cudaError_t cudaMallocHost(void** pointer, size_t bytes) __OFFLOAD_ENTRY(MallocHost);
cudaError_t cudaHostAlloc(void** pointer, size_t bytes, unsigned flags) __OFFLOAD_ENTRY(HostAlloc);
cudaError_t cudaFreeHost(void* pointer) __OFFLOAD_ENTRY(FreeHost);
cudaError_t cudaHostRegister(void* pointer, size_t bytes, unsigned flags)
    __OFFLOAD_ENTRY(HostRegister);
cudaError_t cudaHostUnregister(void* pointer) __OFFLOAD_ENTRY(HostUnregister);
cudaError_t cudaHostGetDevicePointer(void** devicePointer, void* hostPointer, unsigned flags)
    __OFFLOAD_ENTRY(HostGetDevicePointer);
cudaError_t cudaHostGetFlags(unsigned* flags, void* pointer) __OFFLOAD_ENTRY(HostGetFlags);
cudaError_t cudaMemGetInfo(size_t* freeBytes, size_t* totalBytes) __OFFLOAD_ENTRY(MemGetInfo);
cudaError_t cudaPointerGetAttributes(cudaPointerAttributes* attributes, const void* pointer)
    __OFFLOAD_ENTRY(PointerGetAttributes);
cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t* handle, void* pointer)
    __OFFLOAD_ENTRY(IpcGetMemHandle);
cudaError_t cudaIpcOpenMemHandle(void** pointer, cudaIpcMemHandle_t handle, unsigned flags)
    __OFFLOAD_ENTRY(IpcOpenMemHandle);
cudaError_t cudaIpcCloseMemHandle(void* pointer) __OFFLOAD_ENTRY(IpcCloseMemHandle);

// Hints for managed memory

cudaError_t cudaMemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                 cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemPrefetchAsync);
cudaError_t cudaMemPrefetchAsync_v2(const void* pointer, size_t bytes, cudaMemLocation location,
                                    unsigned flags, cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemPrefetchAsync_v2);
cudaError_t cudaMemAdvise(const void* pointer, size_t bytes, cudaMemoryAdvise advice, int device)
    __OFFLOAD_ENTRY(MemAdvise);
cudaError_t cudaMemAdvise_v2(const void* pointer, size_t bytes, cudaMemoryAdvise advice,
                             cudaMemLocation location) __OFFLOAD_ENTRY(MemAdvise_v2);
cudaError_t cudaMemRangeGetAttribute(void* value, size_t valueBytes,
                                     cudaMemRangeAttribute attribute, const void* pointer,
                                     size_t bytes) __OFFLOAD_ENTRY(MemRangeGetAttribute);
cudaError_t cudaMemRangeGetAttributes(void** values, size_t* valueBytes,
                                      cudaMemRangeAttribute* attributes, size_t count,
                                      const void* pointer, size_t bytes)
    __OFFLOAD_ENTRY(MemRangeGetAttributes);
cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void* pointer,
                                     size_t bytes __OFFLOAD_DEFAULT(0),
                                     unsigned flags __OFFLOAD_DEFAULT(cudaMemAttachSingle))
    __OFFLOAD_STREAM_ENTRY(StreamAttachMemAsync);

// Copies

cudaError_t cudaMemcpy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy);
cudaError_t cudaMemcpyAsync(void* to, const void* from, size_t bytes, cudaMemcpyKind kind,
                            cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyAsync);
cudaError_t cudaMemcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch,
                         size_t widthBytes, size_t height, cudaMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy2D);
cudaError_t cudaMemcpy2DAsync(void* to, size_t toPitch, const void* from, size_t fromPitch,
                              size_t widthBytes, size_t height, cudaMemcpyKind kind,
                              cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DAsync);
cudaError_t cudaMemcpy3D(const cudaMemcpy3DParms* copy) __OFFLOAD_STREAM_ENTRY(Memcpy3D);
cudaError_t cudaMemcpy3DAsync(const cudaMemcpy3DParms* copy,
                              cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy3DAsync);
cudaError_t cudaMemcpyPeer(void* to, int toDevice, const void* from, int fromDevice, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyPeer);
cudaError_t cudaMemcpyPeerAsync(void* to, int toDevice, const void* from, int fromDevice,
                                size_t bytes, cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyPeerAsync);
cudaError_t cudaMemcpy3DPeer(const cudaMemcpy3DPeerParms* copy)
    __OFFLOAD_STREAM_ENTRY(Memcpy3DPeer);
cudaError_t cudaMemcpy3DPeerAsync(const cudaMemcpy3DPeerParms* copy,
                                  cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy3DPeerAsync);

// Fills

cudaError_t cudaMemset(void* pointer, int value, size_t bytes) __OFFLOAD_STREAM_ENTRY(Memset);
cudaError_t cudaMemsetAsync(void* pointer, int value, size_t bytes,
                            cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemsetAsync);
cudaError_t cudaMemset2D(void* pointer, size_t pitch, int value, size_t widthBytes, size_t height)
    __OFFLOAD_STREAM_ENTRY(Memset2D);
cudaError_t cudaMemset2DAsync(void* pointer, size_t pitch, int value, size_t widthBytes,
                              size_t height, cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memset2DAsync);
cudaError_t cudaMemset3D(cudaPitchedPtr volume, int value, cudaExtent extent)
    __OFFLOAD_STREAM_ENTRY(Memset3D);
cudaError_t cudaMemset3DAsync(cudaPitchedPtr volume, int value, cudaExtent extent,
                              cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memset3DAsync);

// Variables

cudaError_t cudaGetSymbolAddress(void** pointer, const void* symbol)
    __OFFLOAD_ENTRY(GetSymbolAddress);
cudaError_t cudaGetSymbolSize(size_t* bytes, const void* symbol) __OFFLOAD_ENTRY(GetSymbolSize);
cudaError_t cudaMemcpyToSymbol(const void* symbol, const void* from, size_t bytes,
                               size_t offset __OFFLOAD_DEFAULT(0),
                               cudaMemcpyKind kind __OFFLOAD_DEFAULT(cudaMemcpyHostToDevice))
    __OFFLOAD_STREAM_ENTRY(MemcpyToSymbol);
cudaError_t cudaMemcpyFromSymbol(void* to, const void* symbol, size_t bytes,
                                 size_t offset __OFFLOAD_DEFAULT(0),
                                 cudaMemcpyKind kind __OFFLOAD_DEFAULT(cudaMemcpyDeviceToHost))
    __OFFLOAD_STREAM_ENTRY(MemcpyFromSymbol);
cudaError_t cudaMemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes,
                                    size_t offset, cudaMemcpyKind kind,
                                    cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyToSymbolAsync);
cudaError_t cudaMemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes, size_t offset,
                                      cudaMemcpyKind kind, cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyFromSymbolAsync);

// Stream-ordered allocation

cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream)
    __OFFLOAD_STREAM_ENTRY(MallocAsync);
cudaError_t cudaMallocFromPoolAsync(void** pointer, size_t bytes, cudaMemPool_t pool,
                                    cudaStream_t stream)
    __OFFLOAD_STREAM_ENTRY(MallocFromPoolAsync);
cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream) __OFFLOAD_STREAM_ENTRY(FreeAsync);
cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device)
    __OFFLOAD_ENTRY(DeviceGetDefaultMemPool);
cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device) __OFFLOAD_ENTRY(DeviceGetMemPool);
cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool) __OFFLOAD_ENTRY(DeviceSetMemPool);
cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const cudaMemPoolProps* properties)
    __OFFLOAD_ENTRY(MemPoolCreate);
cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) __OFFLOAD_ENTRY(MemPoolDestroy);
cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytesToKeep)
    __OFFLOAD_ENTRY(MemPoolTrimTo);
cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value)
    __OFFLOAD_ENTRY(MemPoolGetAttribute);
cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void* value)
    __OFFLOAD_ENTRY(MemPoolSetAttribute);
cudaError_t cudaMemPoolGetAccess(cudaMemAccessFlags* flags, cudaMemPool_t pool,
                                 cudaMemLocation* location) __OFFLOAD_ENTRY(MemPoolGetAccess);
cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool, const cudaMemAccessDesc* accesses,
                                 size_t count) __OFFLOAD_ENTRY(MemPoolSetAccess);

__OFFLOAD_END_C

static __inline__ cudaPitchedPtr make_cudaPitchedPtr(void* pointer, size_t pitch, size_t width,
                                                     size_t height) {
  cudaPitchedPtr result = {pointer, pitch, width, height};
  return result;
}

static __inline__ cudaPos make_cudaPos(size_t x, size_t y, size_t z) {
  cudaPos result = {x, y, z};
  return result;
}

static __inline__ cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) {
  cudaExtent result = {width, height, depth};
  return result;
}
