// Arrays, their copies, and texture and surface objects, whose handle types are declared first.
#pragma once

#include "texture_types.h"

__OFFLOAD_BEGIN_C

// Arrays

cudaError_t cudaMallocArray(cudaArray_t* array, const cudaChannelFormatDesc* format, size_t width,
                            size_t height __OFFLOAD_DEFAULT(0), unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(MallocArray);
cudaError_t cudaMalloc3DArray(cudaArray_t* array, const cudaChannelFormatDesc* format,
                              cudaExtent extent, unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(Malloc3DArray);
cudaError_t cudaFreeArray(cudaArray_t array) __OFFLOAD_ENTRY(FreeArray);
cudaError_t cudaArrayGetInfo(cudaChannelFormatDesc* format, cudaExtent* extent, unsigned* flags,
                             cudaArray_t array) __OFFLOAD_ENTRY(ArrayGetInfo);
cudaError_t cudaGetChannelDesc(cudaChannelFormatDesc* format, cudaArray_const_t array)
    __OFFLOAD_ENTRY(GetChannelDesc);
cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t* mipmap,
                                     const cudaChannelFormatDesc* format, cudaExtent extent,
                                     unsigned levels, unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(MallocMipmappedArray);
cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t* array, cudaMipmappedArray_const_t mipmap,
                                       unsigned level) __OFFLOAD_ENTRY(GetMipmappedArrayLevel);
cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmap) __OFFLOAD_ENTRY(FreeMipmappedArray);

// Copies. Widths and x offsets count bytes.

cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t pitch,
                                size_t width, size_t height, cudaMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy2DToArray);
cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t to, size_t x, size_t y, const void* from,
                                     size_t pitch, size_t width, size_t height, cudaMemcpyKind kind,
                                     cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DToArrayAsync);
cudaError_t cudaMemcpy2DFromArray(void* to, size_t pitch, cudaArray_const_t from, size_t x,
                                  size_t y, size_t width, size_t height, cudaMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy2DFromArray);
cudaError_t cudaMemcpy2DFromArrayAsync(void* to, size_t pitch, cudaArray_const_t from, size_t x,
                                       size_t y, size_t width, size_t height, cudaMemcpyKind kind,
                                       cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DFromArrayAsync);
cudaError_t cudaMemcpy2DArrayToArray(
    cudaArray_t to, size_t toX, size_t toY, cudaArray_const_t from, size_t fromX, size_t fromY,
    size_t width, size_t height, cudaMemcpyKind kind __OFFLOAD_DEFAULT(cudaMemcpyDeviceToDevice))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DArrayToArray);
cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void* from, size_t bytes,
                              cudaMemcpyKind kind) __OFFLOAD_STREAM_ENTRY(MemcpyToArray);
cudaError_t cudaMemcpyToArrayAsync(cudaArray_t to, size_t x, size_t y, const void* from,
                                   size_t bytes, cudaMemcpyKind kind,
                                   cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyToArrayAsync);
cudaError_t cudaMemcpyFromArray(void* to, cudaArray_const_t from, size_t x, size_t y, size_t bytes,
                                cudaMemcpyKind kind) __OFFLOAD_STREAM_ENTRY(MemcpyFromArray);
cudaError_t cudaMemcpyFromArrayAsync(void* to, cudaArray_const_t from, size_t x, size_t y,
                                     size_t bytes, cudaMemcpyKind kind,
                                     cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyFromArrayAsync);
cudaError_t cudaMemcpyArrayToArray(cudaArray_t to, size_t toX, size_t toY, cudaArray_const_t from,
                                   size_t fromX, size_t fromY, size_t bytes,
                                   cudaMemcpyKind kind __OFFLOAD_DEFAULT(cudaMemcpyDeviceToDevice))
    __OFFLOAD_STREAM_ENTRY(MemcpyArrayToArray);

// Objects

cudaError_t cudaCreateTextureObject(cudaTextureObject_t* texture, const cudaResourceDesc* resource,
                                    const cudaTextureDesc* sampler,
                                    const cudaResourceViewDesc* view)
    __OFFLOAD_ENTRY(CreateTextureObject);
cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texture)
    __OFFLOAD_ENTRY(DestroyTextureObject);
cudaError_t cudaGetTextureObjectResourceDesc(cudaResourceDesc* resource,
                                             cudaTextureObject_t texture)
    __OFFLOAD_ENTRY(GetTextureObjectResourceDesc);
cudaError_t cudaGetTextureObjectTextureDesc(cudaTextureDesc* sampler, cudaTextureObject_t texture)
    __OFFLOAD_ENTRY(GetTextureObjectTextureDesc);
cudaError_t cudaGetTextureObjectResourceViewDesc(cudaResourceViewDesc* view,
                                                 cudaTextureObject_t texture)
    __OFFLOAD_ENTRY(GetTextureObjectResourceViewDesc);
cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t* surface, const cudaResourceDesc* resource)
    __OFFLOAD_ENTRY(CreateSurfaceObject);
cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surface)
    __OFFLOAD_ENTRY(DestroySurfaceObject);
cudaError_t cudaGetSurfaceObjectResourceDesc(cudaResourceDesc* resource,
                                             cudaSurfaceObject_t surface)
    __OFFLOAD_ENTRY(GetSurfaceObjectResourceDesc);

__OFFLOAD_END_C

static __inline__ cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w,
                                                              cudaChannelFormatKind kind) {
  const cudaChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

#ifdef __cplusplus
extern "C++" {
#include <offload/texture/channels.h>

template <typename Texel>
inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return __offload::format_of<cudaChannelFormatDesc, Texel>();
}

template <cudaChannelFormatKind kind>
inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  constexpr int index = kind - cudaChannelFormatKindUnsignedNormalized8X1;
  static_assert(index >= 0, "only a normalized kind says how many channels it has");
  return __offload::format_from<cudaChannelFormatDesc>(kind, index / 3 % 2 ? 16 : 8,
                                                       1 << index % 3);
}

inline cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return __offload::format_from<cudaChannelFormatDesc>(cudaChannelFormatKindFloat, 16, 1);
}

inline cudaChannelFormatDesc cudaCreateChannelDescHalf1() {
  return __offload::format_from<cudaChannelFormatDesc>(cudaChannelFormatKindFloat, 16, 1);
}

inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return __offload::format_from<cudaChannelFormatDesc>(cudaChannelFormatKindFloat, 16, 2);
}

inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return __offload::format_from<cudaChannelFormatDesc>(cudaChannelFormatKindFloat, 16, 4);
}
}
#endif
