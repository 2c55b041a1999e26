// Written by tools/generate_api.py from ../cuda/texture_calls.h.
// Arrays, their copies, and texture and surface objects, whose handle types are declared first.
#pragma once

#include "texture_types.h"

__OFFLOAD_BEGIN_C

// Arrays

hipError_t hipMallocArray(hipArray_t* array, const hipChannelFormatDesc* format, size_t width,
                          size_t height __OFFLOAD_DEFAULT(0), unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(MallocArray);
hipError_t hipMalloc3DArray(hipArray_t* array, const hipChannelFormatDesc* format, hipExtent extent,
                            unsigned flags __OFFLOAD_DEFAULT(0)) __OFFLOAD_ENTRY(Malloc3DArray);
hipError_t hipFreeArray(hipArray_t array) __OFFLOAD_ENTRY(FreeArray);
hipError_t hipArrayGetInfo(hipChannelFormatDesc* format, hipExtent* extent, unsigned* flags,
                           hipArray_t array) __OFFLOAD_ENTRY(ArrayGetInfo);
hipError_t hipGetChannelDesc(hipChannelFormatDesc* format, hipArray_const_t array)
    __OFFLOAD_ENTRY(GetChannelDesc);
hipError_t hipMallocMipmappedArray(hipMipmappedArray_t* mipmap, const hipChannelFormatDesc* format,
                                   hipExtent extent, unsigned levels,
                                   unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(MallocMipmappedArray);
hipError_t hipGetMipmappedArrayLevel(hipArray_t* array, hipMipmappedArray_const_t mipmap,
                                     unsigned level) __OFFLOAD_ENTRY(GetMipmappedArrayLevel);
hipError_t hipFreeMipmappedArray(hipMipmappedArray_t mipmap) __OFFLOAD_ENTRY(FreeMipmappedArray);

// Copies. Widths and x offsets count bytes.

hipError_t hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t pitch,
                              size_t width, size_t height, hipMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy2DToArray);
hipError_t hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from,
                                   size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
                                   hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DToArrayAsync);
hipError_t hipMemcpy2DFromArray(void* to, size_t pitch, hipArray_const_t from, size_t x, size_t y,
                                size_t width, size_t height, hipMemcpyKind kind)
    __OFFLOAD_STREAM_ENTRY(Memcpy2DFromArray);
hipError_t hipMemcpy2DFromArrayAsync(void* to, size_t pitch, hipArray_const_t from, size_t x,
                                     size_t y, size_t width, size_t height, hipMemcpyKind kind,
                                     hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DFromArrayAsync);
hipError_t hipMemcpy2DArrayToArray(hipArray_t to, size_t toX, size_t toY, hipArray_const_t from,
                                   size_t fromX, size_t fromY, size_t width, size_t height,
                                   hipMemcpyKind kind __OFFLOAD_DEFAULT(hipMemcpyDeviceToDevice))
    __OFFLOAD_STREAM_ENTRY(Memcpy2DArrayToArray);
hipError_t hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void* from, size_t bytes,
                            hipMemcpyKind kind) __OFFLOAD_STREAM_ENTRY(MemcpyToArray);
hipError_t hipMemcpyToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from, size_t bytes,
                                 hipMemcpyKind kind, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyToArrayAsync);
hipError_t hipMemcpyFromArray(void* to, hipArray_const_t from, size_t x, size_t y, size_t bytes,
                              hipMemcpyKind kind) __OFFLOAD_STREAM_ENTRY(MemcpyFromArray);
hipError_t hipMemcpyFromArrayAsync(void* to, hipArray_const_t from, size_t x, size_t y,
                                   size_t bytes, hipMemcpyKind kind,
                                   hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemcpyFromArrayAsync);
hipError_t hipMemcpyArrayToArray(hipArray_t to, size_t toX, size_t toY, hipArray_const_t from,
                                 size_t fromX, size_t fromY, size_t bytes,
                                 hipMemcpyKind kind __OFFLOAD_DEFAULT(hipMemcpyDeviceToDevice))
    __OFFLOAD_STREAM_ENTRY(MemcpyArrayToArray);

// Objects

hipError_t hipCreateTextureObject(hipTextureObject_t* texture, const hipResourceDesc* resource,
                                  const hipTextureDesc* sampler, const hipResourceViewDesc* view)
    __OFFLOAD_ENTRY(CreateTextureObject);
hipError_t hipDestroyTextureObject(hipTextureObject_t texture)
    __OFFLOAD_ENTRY(DestroyTextureObject);
hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc* resource, hipTextureObject_t texture)
    __OFFLOAD_ENTRY(GetTextureObjectResourceDesc);
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc* sampler, hipTextureObject_t texture)
    __OFFLOAD_ENTRY(GetTextureObjectTextureDesc);
hipError_t hipGetTextureObjectResourceViewDesc(hipResourceViewDesc* view,
                                               hipTextureObject_t texture)
    __OFFLOAD_ENTRY(GetTextureObjectResourceViewDesc);
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t* surface, const hipResourceDesc* resource)
    __OFFLOAD_ENTRY(CreateSurfaceObject);
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface)
    __OFFLOAD_ENTRY(DestroySurfaceObject);
hipError_t hipGetSurfaceObjectResourceDesc(hipResourceDesc* resource, hipSurfaceObject_t surface)
    __OFFLOAD_ENTRY(GetSurfaceObjectResourceDesc);

__OFFLOAD_END_C

static __inline__ hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w,
                                                            hipChannelFormatKind kind) {
  const hipChannelFormatDesc format = {x, y, z, w, kind};
  return format;
}

#ifdef __cplusplus
extern "C++" {
#include <offload/texture/channels.h>

template <typename Texel>
inline hipChannelFormatDesc hipCreateChannelDesc() {
  return __offload::format_of<hipChannelFormatDesc, Texel>();
}

template <hipChannelFormatKind kind>
inline hipChannelFormatDesc hipCreateChannelDesc() {
  constexpr int index = kind - hipChannelFormatKindUnsignedNormalized8X1;
  static_assert(index >= 0, "only a normalized kind says how many channels it has");
  return __offload::format_from<hipChannelFormatDesc>(kind, index / 3 % 2 ? 16 : 8, 1 << index % 3);
}

inline hipChannelFormatDesc hipCreateChannelDescHalf() {
  return __offload::format_from<hipChannelFormatDesc>(hipChannelFormatKindFloat, 16, 1);
}

inline hipChannelFormatDesc hipCreateChannelDescHalf1() {
  return __offload::format_from<hipChannelFormatDesc>(hipChannelFormatKindFloat, 16, 1);
}

inline hipChannelFormatDesc hipCreateChannelDescHalf2() {
  return __offload::format_from<hipChannelFormatDesc>(hipChannelFormatKindFloat, 16, 2);
}

inline hipChannelFormatDesc hipCreateChannelDescHalf4() {
  return __offload::format_from<hipChannelFormatDesc>(hipChannelFormatKindFloat, 16, 4);
}
}
#endif
