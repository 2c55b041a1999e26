// Written by tools/generate_api.py from ../driver/texture_calls.h.
// Arrays, their copies, and texture and surface objects, as the driver offers them.
#pragma once

#include "module_texture_types.h"

__OFFLOAD_BEGIN_C

hipError_t hipArrayCreate(hipArray_t* array, const HIP_ARRAY_DESCRIPTOR* shape)
    __OFFLOAD_ENTRY(ArrayCreate);
hipError_t hipArray3DCreate(hipArray_t* array, const HIP_ARRAY3D_DESCRIPTOR* shape)
    __OFFLOAD_ENTRY(Array3DCreate);
hipError_t hipArrayGetDescriptor(HIP_ARRAY_DESCRIPTOR* shape, hipArray_t array)
    __OFFLOAD_ENTRY(ArrayGetDescriptor);
hipError_t hipArray3DGetDescriptor(HIP_ARRAY3D_DESCRIPTOR* shape, hipArray_t array)
    __OFFLOAD_ENTRY(Array3DGetDescriptor);
hipError_t hipArrayDestroy(hipArray_t array) __OFFLOAD_ENTRY(FreeArray);
hipError_t hipMipmappedArrayCreate(hipMipmappedArray_t* mipmap, const HIP_ARRAY3D_DESCRIPTOR* shape,
                                   unsigned levels) __OFFLOAD_ENTRY(MipmappedArrayCreate);
hipError_t hipMipmappedArrayGetLevel(hipArray_t* array, hipMipmappedArray_t mipmap, unsigned level)
    __OFFLOAD_ENTRY(GetMipmappedArrayLevel);
hipError_t hipMipmappedArrayDestroy(hipMipmappedArray_t mipmap) __OFFLOAD_ENTRY(FreeMipmappedArray);

hipError_t hipMemcpyHtoA(hipArray_t to, size_t offset, const void* from, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyHtoA);
hipError_t hipMemcpyHtoAAsync(hipArray_t to, size_t offset, const void* from, size_t bytes,
                              hipStream_t stream) __OFFLOAD_STREAM_ENTRY(MemcpyHtoAAsync);
hipError_t hipMemcpyAtoH(void* to, hipArray_t from, size_t offset, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyAtoH);
hipError_t hipMemcpyAtoHAsync(void* to, hipArray_t from, size_t offset, size_t bytes,
                              hipStream_t stream) __OFFLOAD_STREAM_ENTRY(MemcpyAtoHAsync);
hipError_t hipMemcpyDtoA(hipArray_t to, size_t offset, hipDeviceptr_t from, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyDtoA);
hipError_t hipMemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t offset, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyAtoD);
hipError_t hipMemcpyAtoA(hipArray_t to, size_t toOffset, hipArray_t from, size_t fromOffset,
                         size_t bytes) __OFFLOAD_STREAM_ENTRY(MemcpyAtoA);

hipError_t hipTexObjectCreate(hipTextureObject_t* texture, const HIP_RESOURCE_DESC* resource,
                              const HIP_TEXTURE_DESC* sampler, const HIP_RESOURCE_VIEW_DESC* view)
    __OFFLOAD_ENTRY(TexObjectCreate);
hipError_t hipTexObjectDestroy(hipTextureObject_t texture) __OFFLOAD_ENTRY(DestroyTextureObject);
hipError_t hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC* resource, hipTextureObject_t texture)
    __OFFLOAD_ENTRY(TexObjectGetResourceDesc);
hipError_t hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC* sampler, hipTextureObject_t texture)
    __OFFLOAD_ENTRY(TexObjectGetTextureDesc);
hipError_t hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC* view, hipTextureObject_t texture)
    __OFFLOAD_ENTRY(TexObjectGetResourceViewDesc);
hipError_t hipSurfObjectCreate(hipSurfaceObject_t* surface, const HIP_RESOURCE_DESC* resource)
    __OFFLOAD_ENTRY(SurfObjectCreate);
hipError_t hipSurfObjectDestroy(hipSurfaceObject_t surface) __OFFLOAD_ENTRY(DestroySurfaceObject);
hipError_t hipSurfObjectGetResourceDesc(HIP_RESOURCE_DESC* resource, hipSurfaceObject_t surface)
    __OFFLOAD_ENTRY(SurfObjectGetResourceDesc);

__OFFLOAD_END_C
