// Arrays, their copies, and texture and surface objects, as the driver offers them.
#pragma once

#include "texture_types.h"

__OFFLOAD_BEGIN_C

CUresult cuArrayCreate(CUarray* array, const CUDA_ARRAY_DESCRIPTOR* shape)
    __OFFLOAD_DRIVER_ENTRY(ArrayCreate);
CUresult cuArray3DCreate(CUarray* array, const CUDA_ARRAY3D_DESCRIPTOR* shape)
    __OFFLOAD_DRIVER_ENTRY(Array3DCreate);
CUresult cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR* shape, CUarray array)
    __OFFLOAD_DRIVER_ENTRY(ArrayGetDescriptor);
CUresult cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR* shape, CUarray array)
    __OFFLOAD_DRIVER_ENTRY(Array3DGetDescriptor);
CUresult cuArrayDestroy(CUarray array) __OFFLOAD_DRIVER_ENTRY(FreeArray);
CUresult cuMipmappedArrayCreate(CUmipmappedArray* mipmap, const CUDA_ARRAY3D_DESCRIPTOR* shape,
                                unsigned levels) __OFFLOAD_DRIVER_ENTRY(MipmappedArrayCreate);
CUresult cuMipmappedArrayGetLevel(CUarray* array, CUmipmappedArray mipmap, unsigned level)
    __OFFLOAD_DRIVER_ENTRY(GetMipmappedArrayLevel);
CUresult cuMipmappedArrayDestroy(CUmipmappedArray mipmap)
    __OFFLOAD_DRIVER_ENTRY(FreeMipmappedArray);

CUresult cuMemcpyHtoA(CUarray to, size_t offset, const void* from, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyHtoA);
CUresult cuMemcpyHtoAAsync(CUarray to, size_t offset, const void* from, size_t bytes,
                           CUstream stream) __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyHtoAAsync);
CUresult cuMemcpyAtoH(void* to, CUarray from, size_t offset, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyAtoH);
CUresult cuMemcpyAtoHAsync(void* to, CUarray from, size_t offset, size_t bytes, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyAtoHAsync);
CUresult cuMemcpyDtoA(CUarray to, size_t offset, CUdeviceptr from, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyDtoA);
CUresult cuMemcpyAtoD(CUdeviceptr to, CUarray from, size_t offset, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyAtoD);
CUresult cuMemcpyAtoA(CUarray to, size_t toOffset, CUarray from, size_t fromOffset, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyAtoA);

CUresult cuTexObjectCreate(CUtexObject* texture, const CUDA_RESOURCE_DESC* resource,
                           const CUDA_TEXTURE_DESC* sampler, const CUDA_RESOURCE_VIEW_DESC* view)
    __OFFLOAD_DRIVER_ENTRY(TexObjectCreate);
CUresult cuTexObjectDestroy(CUtexObject texture) __OFFLOAD_DRIVER_ENTRY(DestroyTextureObject);
CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC* resource, CUtexObject texture)
    __OFFLOAD_DRIVER_ENTRY(TexObjectGetResourceDesc);
CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC* sampler, CUtexObject texture)
    __OFFLOAD_DRIVER_ENTRY(TexObjectGetTextureDesc);
CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC* view, CUtexObject texture)
    __OFFLOAD_DRIVER_ENTRY(TexObjectGetResourceViewDesc);
CUresult cuSurfObjectCreate(CUsurfObject* surface, const CUDA_RESOURCE_DESC* resource)
    __OFFLOAD_DRIVER_ENTRY(SurfObjectCreate);
CUresult cuSurfObjectDestroy(CUsurfObject surface) __OFFLOAD_DRIVER_ENTRY(DestroySurfaceObject);
CUresult cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC* resource, CUsurfObject surface)
    __OFFLOAD_DRIVER_ENTRY(SurfObjectGetResourceDesc);

__OFFLOAD_END_C
