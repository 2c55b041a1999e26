// HIP's counterparts of CUDA's driver API.
#pragma once

#include "module_types.h"

__OFFLOAD_BEGIN_C

// Devices and contexts

hipError_t hipInit(unsigned flags) __OFFLOAD_ENTRY(Init);
hipError_t hipDeviceGet(hipDevice_t* device, int ordinal) __OFFLOAD_ENTRY(DeviceGet);
hipError_t hipDeviceGetName(char* name, int capacity, hipDevice_t device)
    __OFFLOAD_ENTRY(DeviceGetName);
hipError_t hipDeviceGetUuid(hipUUID* uuid, hipDevice_t device) __OFFLOAD_ENTRY(DeviceGetUuid);
hipError_t hipDeviceTotalMem(size_t* bytes, hipDevice_t device) __OFFLOAD_ENTRY(DeviceTotalMem);
hipError_t hipDeviceComputeCapability(int* major, int* minor, hipDevice_t device)
    __OFFLOAD_ENTRY(DeviceComputeCapability);
hipError_t hipDevicePrimaryCtxRetain(hipCtx_t* context, hipDevice_t device)
    __OFFLOAD_ENTRY(DevicePrimaryCtxRetain);
hipError_t hipDevicePrimaryCtxRelease(hipDevice_t device) __OFFLOAD_ENTRY(DevicePrimaryCtxRelease);
hipError_t hipDevicePrimaryCtxReset(hipDevice_t device) __OFFLOAD_ENTRY(DevicePrimaryCtxReset);
hipError_t hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags)
    __OFFLOAD_ENTRY(DevicePrimaryCtxSetFlags);
hipError_t hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned* flags, int* active)
    __OFFLOAD_ENTRY(DevicePrimaryCtxGetState);
hipError_t hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags)
    __OFFLOAD_ENTRY(CtxEnablePeerAccess);
hipError_t hipCtxDisablePeerAccess(hipCtx_t peer) __OFFLOAD_ENTRY(CtxDisablePeerAccess);
hipError_t hipCtxGetFlags(unsigned* flags) __OFFLOAD_ENTRY(GetDeviceFlags);
hipError_t hipCtxCreate(hipCtx_t* context, unsigned flags, hipDevice_t device)
    __OFFLOAD_ENTRY(CtxCreate);
hipError_t hipCtxDestroy(hipCtx_t context) __OFFLOAD_ENTRY(CtxDestroy);
hipError_t hipCtxPushCurrent(hipCtx_t context) __OFFLOAD_ENTRY(CtxPushCurrent);
hipError_t hipCtxPopCurrent(hipCtx_t* context) __OFFLOAD_ENTRY(CtxPopCurrent);
hipError_t hipCtxGetCurrent(hipCtx_t* context) __OFFLOAD_ENTRY(CtxGetCurrent);
hipError_t hipCtxSetCurrent(hipCtx_t context) __OFFLOAD_ENTRY(CtxSetCurrent);
hipError_t hipCtxGetDevice(hipDevice_t* device) __OFFLOAD_ENTRY(GetDevice);
hipError_t hipCtxSynchronize(void) __OFFLOAD_ENTRY(DeviceSynchronize);

// Modules

hipError_t hipModuleLoad(hipModule_t* module, const char* path) __OFFLOAD_ENTRY(ModuleLoad);
hipError_t hipModuleLoadData(hipModule_t* module, const void* code) __OFFLOAD_ENTRY(ModuleLoadData);
hipError_t hipModuleLoadDataEx(hipModule_t* module, const void* code, unsigned optionCount,
                               hipJitOption* options, void** values)
    __OFFLOAD_ENTRY(ModuleLoadDataEx);
hipError_t hipModuleUnload(hipModule_t module) __OFFLOAD_ENTRY(ModuleUnload);
hipError_t hipModuleGetFunction(hipFunction_t* function, hipModule_t module, const char* name)
    __OFFLOAD_ENTRY(ModuleGetFunction);
hipError_t hipModuleGetGlobal(hipDeviceptr_t* pointer, size_t* bytes, hipModule_t module,
                              const char* name) __OFFLOAD_ENTRY(ModuleGetGlobal);
hipError_t hipFuncGetAttribute(int* value, hipFunction_attribute attribute, hipFunction_t function)
    __OFFLOAD_ENTRY(FuncGetAttribute);
hipError_t hipModuleLaunchKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                 unsigned gridZ, unsigned blockX, unsigned blockY, unsigned blockZ,
                                 unsigned sharedBytes, hipStream_t stream, void** arguments,
                                 void** extra) __OFFLOAD_STREAM_ENTRY(ModuleLaunchKernel);
hipError_t hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX, unsigned gridY,
                                            unsigned gridZ, unsigned blockX, unsigned blockY,
                                            unsigned blockZ, unsigned sharedBytes,
                                            hipStream_t stream, void** arguments)
    __OFFLOAD_STREAM_ENTRY(ModuleLaunchCooperativeKernel);
hipError_t hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, hipFunction_t function,
                                                              int threads, size_t sharedBytes)
    __OFFLOAD_ENTRY(OccupancyMaxActiveBlocksPerMultiprocessor);
hipError_t hipModuleOccupancyMaxPotentialBlockSize(int* minBlocks, int* threads,
                                                   hipFunction_t function, size_t sharedBytes,
                                                   int threadLimit)
    __OFFLOAD_ENTRY(ModuleOccupancyMaxPotentialBlockSize);

// Memory

hipError_t hipMemGetAddressRange(hipDeviceptr_t* base, size_t* bytes, hipDeviceptr_t pointer)
    __OFFLOAD_ENTRY(MemGetAddressRange);
hipError_t hipMemAllocHost(void** pointer, size_t bytes) __OFFLOAD_ENTRY(MallocHost);
hipError_t hipPointerGetAttribute(void* value, hipPointer_attribute attribute,
                                  hipDeviceptr_t pointer) __OFFLOAD_ENTRY(PointerGetAttribute);
hipError_t hipMemAllocPitch(hipDeviceptr_t* pointer, size_t* pitch, size_t widthBytes,
                            size_t height, unsigned elementBytes) __OFFLOAD_ENTRY(MemAllocPitch);
hipError_t hipMemcpyHtoD(hipDeviceptr_t to, const void* from, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyHtoD);
hipError_t hipMemcpyDtoH(void* to, hipDeviceptr_t from, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyDtoH);
hipError_t hipMemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes)
    __OFFLOAD_STREAM_ENTRY(MemcpyDtoD);
hipError_t hipMemcpyHtoDAsync(hipDeviceptr_t to, const void* from, size_t bytes, hipStream_t stream)
    __OFFLOAD_STREAM_ENTRY(MemcpyHtoDAsync);
hipError_t hipMemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t bytes, hipStream_t stream)
    __OFFLOAD_STREAM_ENTRY(MemcpyDtoHAsync);
hipError_t hipMemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                              hipStream_t stream) __OFFLOAD_STREAM_ENTRY(MemcpyDtoDAsync);
hipError_t hipMemsetD8(hipDeviceptr_t pointer, unsigned char value, size_t count)
    __OFFLOAD_STREAM_ENTRY(MemsetD8);
hipError_t hipMemsetD16(hipDeviceptr_t pointer, unsigned short value, size_t count)
    __OFFLOAD_STREAM_ENTRY(MemsetD16);
hipError_t hipMemsetD32(hipDeviceptr_t pointer, int value, size_t count)
    __OFFLOAD_STREAM_ENTRY(MemsetD32);
hipError_t hipMemsetD8Async(hipDeviceptr_t pointer, unsigned char value, size_t count,
                            hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemsetD8Async);
hipError_t hipMemsetD16Async(hipDeviceptr_t pointer, unsigned short value, size_t count,
                             hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemsetD16Async);
hipError_t hipMemsetD32Async(hipDeviceptr_t pointer, int value, size_t count,
                             hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(MemsetD32Async);

// Virtual memory

hipError_t hipMemGetAllocationGranularity(size_t* bytes, const hipMemAllocationProp* properties,
                                          hipMemAllocationGranularity_flags which)
    __OFFLOAD_ENTRY(MemGetAllocationGranularity);
hipError_t hipMemAddressReserve(void** address, size_t bytes, size_t alignment, void* wanted,
                                unsigned long long flags) __OFFLOAD_ENTRY(MemAddressReserve);
hipError_t hipMemAddressFree(void* address, size_t bytes) __OFFLOAD_ENTRY(MemAddressFree);
hipError_t hipMemCreate(hipMemGenericAllocationHandle_t* memory, size_t bytes,
                        const hipMemAllocationProp* properties, unsigned long long flags)
    __OFFLOAD_ENTRY(MemCreate);
hipError_t hipMemRelease(hipMemGenericAllocationHandle_t memory) __OFFLOAD_ENTRY(MemRelease);
hipError_t hipMemMap(void* address, size_t bytes, size_t offset,
                     hipMemGenericAllocationHandle_t memory, unsigned long long flags)
    __OFFLOAD_ENTRY(MemMap);
hipError_t hipMemUnmap(void* address, size_t bytes) __OFFLOAD_ENTRY(MemUnmap);
hipError_t hipMemSetAccess(void* address, size_t bytes, const hipMemAccessDesc* accesses,
                           size_t count) __OFFLOAD_ENTRY(MemSetAccess);

__OFFLOAD_END_C
