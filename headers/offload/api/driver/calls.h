// The driver API. Each call is a twin of the entry point named after it.
#pragma once

#include "types.h"

__OFFLOAD_BEGIN_C

// Devices

CUresult cuInit(unsigned flags) __OFFLOAD_DRIVER_ENTRY(Init);
CUresult cuDriverGetVersion(int* version) __OFFLOAD_DRIVER_ENTRY(DriverGetVersion);
CUresult cuGetErrorName(CUresult error, const char** name) __OFFLOAD_DRIVER_ENTRY(DriverErrorName);
CUresult cuGetErrorString(CUresult error, const char** text)
    __OFFLOAD_DRIVER_ENTRY(DriverErrorString);
CUresult cuDeviceGet(CUdevice* device, int ordinal) __OFFLOAD_DRIVER_ENTRY(DeviceGet);
CUresult cuDeviceGetCount(int* count) __OFFLOAD_DRIVER_ENTRY(GetDeviceCount);
CUresult cuDeviceGetName(char* name, int capacity, CUdevice device)
    __OFFLOAD_DRIVER_ENTRY(DeviceGetName);
CUresult cuDeviceGetUuid(CUuuid* uuid, CUdevice device) __OFFLOAD_DRIVER_ENTRY(DeviceGetUuid);
CUresult cuDeviceTotalMem(size_t* bytes, CUdevice device) __OFFLOAD_DRIVER_ENTRY(DeviceTotalMem);
CUresult cuDeviceGetAttribute(int* value, CUdevice_attribute attribute, CUdevice device)
    __OFFLOAD_DRIVER_ENTRY(DeviceGetAttribute);
CUresult cuDeviceComputeCapability(int* major, int* minor, CUdevice device)
    __OFFLOAD_DRIVER_ENTRY(DeviceComputeCapability);
CUresult cuDeviceGetPCIBusId(char* text, int capacity, CUdevice device)
    __OFFLOAD_DRIVER_ENTRY(DeviceGetPCIBusId);
CUresult cuDeviceGetByPCIBusId(CUdevice* device, const char* text)
    __OFFLOAD_DRIVER_ENTRY(DeviceGetByPCIBusId);
CUresult cuDeviceCanAccessPeer(int* can, CUdevice device, CUdevice peer)
    __OFFLOAD_DRIVER_ENTRY(DeviceCanAccessPeer);
CUresult cuDeviceGetP2PAttribute(int* value, CUdevice_P2PAttribute attribute, CUdevice device,
                                 CUdevice peer) __OFFLOAD_DRIVER_ENTRY(DeviceGetP2PAttribute);
CUresult cuProfilerStart(void) __OFFLOAD_DRIVER_ENTRY(ProfilerStart);
CUresult cuProfilerStop(void) __OFFLOAD_DRIVER_ENTRY(ProfilerStop);

// Contexts

CUresult cuDevicePrimaryCtxRetain(CUcontext* context, CUdevice device)
    __OFFLOAD_DRIVER_ENTRY(DevicePrimaryCtxRetain);
CUresult cuDevicePrimaryCtxRelease(CUdevice device) __OFFLOAD_DRIVER_ENTRY(DevicePrimaryCtxRelease);
CUresult cuDevicePrimaryCtxReset(CUdevice device) __OFFLOAD_DRIVER_ENTRY(DevicePrimaryCtxReset);
CUresult cuDevicePrimaryCtxSetFlags(CUdevice device, unsigned flags)
    __OFFLOAD_DRIVER_ENTRY(DevicePrimaryCtxSetFlags);
CUresult cuDevicePrimaryCtxGetState(CUdevice device, unsigned* flags, int* active)
    __OFFLOAD_DRIVER_ENTRY(DevicePrimaryCtxGetState);
CUresult cuCtxCreate(CUcontext* context, unsigned flags, CUdevice device)
    __OFFLOAD_DRIVER_ENTRY(CtxCreate);
CUresult cuCtxCreate_v4(CUcontext* context, CUctxCreateParams* parameters, unsigned flags,
                        CUdevice device) __OFFLOAD_DRIVER_ENTRY(CtxCreate_v4);
CUresult cuCtxDestroy(CUcontext context) __OFFLOAD_DRIVER_ENTRY(CtxDestroy);
CUresult cuCtxPushCurrent(CUcontext context) __OFFLOAD_DRIVER_ENTRY(CtxPushCurrent);
CUresult cuCtxPopCurrent(CUcontext* context) __OFFLOAD_DRIVER_ENTRY(CtxPopCurrent);
CUresult cuCtxGetCurrent(CUcontext* context) __OFFLOAD_DRIVER_ENTRY(CtxGetCurrent);
CUresult cuCtxSetCurrent(CUcontext context) __OFFLOAD_DRIVER_ENTRY(CtxSetCurrent);
CUresult cuCtxGetDevice(CUdevice* device) __OFFLOAD_DRIVER_ENTRY(GetDevice);
CUresult cuCtxGetFlags(unsigned* flags) __OFFLOAD_DRIVER_ENTRY(GetDeviceFlags);
CUresult cuCtxGetApiVersion(CUcontext context, unsigned* version)
    __OFFLOAD_DRIVER_ENTRY(CtxGetApiVersion);
CUresult cuCtxSynchronize(void) __OFFLOAD_DRIVER_ENTRY(DeviceSynchronize);
CUresult cuCtxGetLimit(size_t* value, CUlimit limit) __OFFLOAD_DRIVER_ENTRY(DeviceGetLimit);
CUresult cuCtxSetLimit(CUlimit limit, size_t value) __OFFLOAD_DRIVER_ENTRY(DeviceSetLimit);
CUresult cuCtxGetCacheConfig(CUfunc_cache* preference) __OFFLOAD_DRIVER_ENTRY(DeviceGetCacheConfig);
CUresult cuCtxSetCacheConfig(CUfunc_cache preference) __OFFLOAD_DRIVER_ENTRY(DeviceSetCacheConfig);
CUresult cuCtxGetStreamPriorityRange(int* least, int* greatest)
    __OFFLOAD_DRIVER_ENTRY(DeviceGetStreamPriorityRange);
CUresult cuCtxEnablePeerAccess(CUcontext peer, unsigned flags)
    __OFFLOAD_DRIVER_ENTRY(CtxEnablePeerAccess);
CUresult cuCtxDisablePeerAccess(CUcontext peer) __OFFLOAD_DRIVER_ENTRY(CtxDisablePeerAccess);

// Modules and launches

CUresult cuModuleLoad(CUmodule* module, const char* path) __OFFLOAD_DRIVER_ENTRY(ModuleLoad);
CUresult cuModuleLoadData(CUmodule* module, const void* code)
    __OFFLOAD_DRIVER_ENTRY(ModuleLoadData);
CUresult cuModuleLoadFatBinary(CUmodule* module, const void* code)
    __OFFLOAD_DRIVER_ENTRY(ModuleLoadData);
CUresult cuModuleLoadDataEx(CUmodule* module, const void* code, unsigned optionCount,
                            CUjit_option* options, void** values)
    __OFFLOAD_DRIVER_ENTRY(ModuleLoadDataEx);
CUresult cuModuleUnload(CUmodule module) __OFFLOAD_DRIVER_ENTRY(ModuleUnload);
CUresult cuModuleGetFunction(CUfunction* function, CUmodule module, const char* name)
    __OFFLOAD_DRIVER_ENTRY(ModuleGetFunction);
CUresult cuModuleGetGlobal(CUdeviceptr* pointer, size_t* bytes, CUmodule module, const char* name)
    __OFFLOAD_DRIVER_ENTRY(ModuleGetGlobal);
CUresult cuLinkCreate(unsigned optionCount, CUjit_option* options, void** values, CUlinkState* link)
    __OFFLOAD_DRIVER_ENTRY(LinkCreate);
CUresult cuLinkAddData(CUlinkState link, CUjitInputType type, void* code, size_t bytes,
                       const char* name, unsigned optionCount, CUjit_option* options, void** values)
    __OFFLOAD_DRIVER_ENTRY(LinkAddData);
CUresult cuLinkAddFile(CUlinkState link, CUjitInputType type, const char* path,
                       unsigned optionCount, CUjit_option* options, void** values)
    __OFFLOAD_DRIVER_ENTRY(LinkAddFile);
CUresult cuLinkComplete(CUlinkState link, void** code, size_t* bytes)
    __OFFLOAD_DRIVER_ENTRY(LinkComplete);
CUresult cuLinkDestroy(CUlinkState link) __OFFLOAD_DRIVER_ENTRY(LinkDestroy);
CUresult cuFuncGetAttribute(int* value, CUfunction_attribute attribute, CUfunction function)
    __OFFLOAD_DRIVER_ENTRY(FuncGetAttribute);
CUresult cuFuncSetAttribute(CUfunction function, CUfunction_attribute attribute, int value)
    __OFFLOAD_DRIVER_ENTRY(FuncSetAttribute);
CUresult cuFuncSetCacheConfig(CUfunction function, CUfunc_cache preference)
    __OFFLOAD_DRIVER_ENTRY(FuncSetCacheConfig);
CUresult cuFuncGetName(const char** name, CUfunction function) __OFFLOAD_DRIVER_ENTRY(FuncGetName);
CUresult cuLaunchKernel(CUfunction function, unsigned gridX, unsigned gridY, unsigned gridZ,
                        unsigned blockX, unsigned blockY, unsigned blockZ, unsigned sharedBytes,
                        CUstream stream, void** arguments, void** extra)
    __OFFLOAD_DRIVER_STREAM_ENTRY(ModuleLaunchKernel);
CUresult cuLaunchCooperativeKernel(CUfunction function, unsigned gridX, unsigned gridY,
                                   unsigned gridZ, unsigned blockX, unsigned blockY,
                                   unsigned blockZ, unsigned sharedBytes, CUstream stream,
                                   void** arguments)
    __OFFLOAD_DRIVER_STREAM_ENTRY(ModuleLaunchCooperativeKernel);
CUresult cuLaunchHostFunc(CUstream stream, CUhostFn function, void* data)
    __OFFLOAD_DRIVER_STREAM_ENTRY(LaunchHostFunc);
CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, CUfunction function, int threads,
                                                     size_t sharedBytes)
    __OFFLOAD_DRIVER_ENTRY(OccupancyMaxActiveBlocksPerMultiprocessor);
CUresult cuOccupancyMaxPotentialBlockSize(int* minBlocks, int* threads, CUfunction function,
                                          CUoccupancyB2DSize sharedBytesFor, size_t sharedBytes,
                                          int threadLimit)
    __OFFLOAD_DRIVER_ENTRY(OccupancyMaxPotentialBlockSize);

// Memory

CUresult cuMemGetInfo(size_t* freeBytes, size_t* totalBytes) __OFFLOAD_DRIVER_ENTRY(MemGetInfo);
CUresult cuMemAlloc(CUdeviceptr* pointer, size_t bytes) __OFFLOAD_DRIVER_ENTRY(MemAlloc);
CUresult cuMemAllocPitch(CUdeviceptr* pointer, size_t* pitch, size_t widthBytes, size_t height,
                         unsigned elementBytes) __OFFLOAD_DRIVER_ENTRY(MemAllocPitch);
CUresult cuMemAllocManaged(CUdeviceptr* pointer, size_t bytes, unsigned flags)
    __OFFLOAD_DRIVER_ENTRY(MallocManaged);
CUresult cuMemFree(CUdeviceptr pointer) __OFFLOAD_DRIVER_ENTRY(Free);
CUresult cuMemAllocAsync(CUdeviceptr* pointer, size_t bytes, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MallocAsync);
CUresult cuMemFreeAsync(CUdeviceptr pointer, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(FreeAsync);
CUresult cuMemAllocHost(void** pointer, size_t bytes) __OFFLOAD_DRIVER_ENTRY(MallocHost);
CUresult cuMemHostAlloc(void** pointer, size_t bytes, unsigned flags)
    __OFFLOAD_DRIVER_ENTRY(HostAlloc);
CUresult cuMemFreeHost(void* pointer) __OFFLOAD_DRIVER_ENTRY(FreeHost);
CUresult cuMemHostRegister(void* pointer, size_t bytes, unsigned flags)
    __OFFLOAD_DRIVER_ENTRY(HostRegister);
CUresult cuMemHostUnregister(void* pointer) __OFFLOAD_DRIVER_ENTRY(HostUnregister);
CUresult cuMemHostGetDevicePointer(CUdeviceptr* devicePointer, void* hostPointer, unsigned flags)
    __OFFLOAD_DRIVER_ENTRY(HostGetDevicePointer);
CUresult cuMemHostGetFlags(unsigned* flags, void* pointer) __OFFLOAD_DRIVER_ENTRY(HostGetFlags);
CUresult cuMemGetAddressRange(CUdeviceptr* base, size_t* bytes, CUdeviceptr pointer)
    __OFFLOAD_DRIVER_ENTRY(MemGetAddressRange);
CUresult cuPointerGetAttribute(void* value, CUpointer_attribute attribute, CUdeviceptr pointer)
    __OFFLOAD_DRIVER_ENTRY(PointerGetAttribute);
CUresult cuMemPrefetchAsync(CUdeviceptr pointer, size_t bytes, CUdevice device, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemPrefetchAsync);
CUresult cuMemcpy(CUdeviceptr to, CUdeviceptr from, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyUnified);
CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyUnifiedAsync);
CUresult cuMemcpyHtoD(CUdeviceptr to, const void* from, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyHtoD);
CUresult cuMemcpyDtoH(void* to, CUdeviceptr from, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyDtoH);
CUresult cuMemcpyDtoD(CUdeviceptr to, CUdeviceptr from, size_t bytes)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyDtoD);
CUresult cuMemcpyHtoDAsync(CUdeviceptr to, const void* from, size_t bytes, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyHtoDAsync);
CUresult cuMemcpyDtoHAsync(void* to, CUdeviceptr from, size_t bytes, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyDtoHAsync);
CUresult cuMemcpyDtoDAsync(CUdeviceptr to, CUdeviceptr from, size_t bytes, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyDtoDAsync);
CUresult cuMemcpy2D(const CUDA_MEMCPY2D* copy) __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyParam2D);
CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D* copy)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyParam2D);
CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D* copy, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyParam2DAsync);
CUresult cuMemcpy3D(const CUDA_MEMCPY3D* copy) __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyParam3D);
CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D* copy, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemcpyParam3DAsync);
CUresult cuMemsetD8(CUdeviceptr pointer, unsigned char value, size_t count)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemsetD8);
CUresult cuMemsetD16(CUdeviceptr pointer, unsigned short value, size_t count)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemsetD16);
CUresult cuMemsetD32(CUdeviceptr pointer, unsigned value, size_t count)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemsetD32);
CUresult cuMemsetD8Async(CUdeviceptr pointer, unsigned char value, size_t count, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemsetD8Async);
CUresult cuMemsetD16Async(CUdeviceptr pointer, unsigned short value, size_t count, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemsetD16Async);
CUresult cuMemsetD32Async(CUdeviceptr pointer, unsigned value, size_t count, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(MemsetD32Async);

// Virtual memory

CUresult cuMemGetAllocationGranularity(size_t* bytes, const CUmemAllocationProp* properties,
                                       CUmemAllocationGranularity_flags which)
    __OFFLOAD_DRIVER_ENTRY(MemGetAllocationGranularity);
CUresult cuMemAddressReserve(CUdeviceptr* address, size_t bytes, size_t alignment,
                             CUdeviceptr wanted, unsigned long long flags)
    __OFFLOAD_DRIVER_ENTRY(MemAddressReserve);
CUresult cuMemAddressFree(CUdeviceptr address, size_t bytes) __OFFLOAD_DRIVER_ENTRY(MemAddressFree);
CUresult cuMemCreate(CUmemGenericAllocationHandle* memory, size_t bytes,
                     const CUmemAllocationProp* properties, unsigned long long flags)
    __OFFLOAD_DRIVER_ENTRY(MemCreate);
CUresult cuMemRelease(CUmemGenericAllocationHandle memory) __OFFLOAD_DRIVER_ENTRY(MemRelease);
CUresult cuMemMap(CUdeviceptr address, size_t bytes, size_t offset,
                  CUmemGenericAllocationHandle memory, unsigned long long flags)
    __OFFLOAD_DRIVER_ENTRY(MemMap);
CUresult cuMemUnmap(CUdeviceptr address, size_t bytes) __OFFLOAD_DRIVER_ENTRY(MemUnmap);
CUresult cuMemSetAccess(CUdeviceptr address, size_t bytes, const CUmemAccessDesc* accesses,
                        size_t count) __OFFLOAD_DRIVER_ENTRY(MemSetAccess);

// Streams, events and captured graphs

CUresult cuStreamCreate(CUstream* stream, unsigned flags)
    __OFFLOAD_DRIVER_ENTRY(StreamCreateWithFlags);
CUresult cuStreamCreateWithPriority(CUstream* stream, unsigned flags, int priority)
    __OFFLOAD_DRIVER_ENTRY(StreamCreateWithPriority);
CUresult cuStreamDestroy(CUstream stream) __OFFLOAD_DRIVER_ENTRY(StreamDestroy);
CUresult cuStreamGetFlags(CUstream stream, unsigned* flags)
    __OFFLOAD_DRIVER_STREAM_ENTRY(StreamGetFlags);
CUresult cuStreamGetPriority(CUstream stream, int* priority)
    __OFFLOAD_DRIVER_STREAM_ENTRY(StreamGetPriority);
CUresult cuStreamQuery(CUstream stream) __OFFLOAD_DRIVER_STREAM_ENTRY(StreamQuery);
CUresult cuStreamSynchronize(CUstream stream) __OFFLOAD_DRIVER_STREAM_ENTRY(StreamSynchronize);
CUresult cuStreamWaitEvent(CUstream stream, CUevent event, unsigned flags)
    __OFFLOAD_DRIVER_STREAM_ENTRY(StreamWaitEvent);
CUresult cuStreamAddCallback(CUstream stream, CUstreamCallback callback, void* data, unsigned flags)
    __OFFLOAD_DRIVER_STREAM_ENTRY(StreamAddCallback);
CUresult cuEventCreate(CUevent* event, unsigned flags) __OFFLOAD_DRIVER_ENTRY(EventCreateWithFlags);
CUresult cuEventDestroy(CUevent event) __OFFLOAD_DRIVER_ENTRY(EventDestroy);
CUresult cuEventRecord(CUevent event, CUstream stream) __OFFLOAD_DRIVER_STREAM_ENTRY(EventRecord);
CUresult cuEventQuery(CUevent event) __OFFLOAD_DRIVER_ENTRY(EventQuery);
CUresult cuEventSynchronize(CUevent event) __OFFLOAD_DRIVER_ENTRY(EventSynchronize);
CUresult cuEventElapsedTime(float* milliseconds, CUevent start, CUevent end)
    __OFFLOAD_DRIVER_ENTRY(EventElapsedTime);
CUresult cuStreamBeginCapture(CUstream stream, CUstreamCaptureMode mode)
    __OFFLOAD_DRIVER_STREAM_ENTRY(StreamBeginCapture);
CUresult cuStreamEndCapture(CUstream stream, CUgraph* graph)
    __OFFLOAD_DRIVER_STREAM_ENTRY(StreamEndCapture);
CUresult cuStreamIsCapturing(CUstream stream, CUstreamCaptureStatus* status)
    __OFFLOAD_DRIVER_STREAM_ENTRY(StreamIsCapturing);
CUresult cuGraphInstantiate(CUgraphExec* executable, CUgraph graph, unsigned long long flags)
    __OFFLOAD_DRIVER_ENTRY(GraphInstantiateWithFlags);
CUresult cuGraphInstantiateWithFlags(CUgraphExec* executable, CUgraph graph,
                                     unsigned long long flags)
    __OFFLOAD_DRIVER_ENTRY(GraphInstantiateWithFlags);
CUresult cuGraphLaunch(CUgraphExec executable, CUstream stream)
    __OFFLOAD_DRIVER_STREAM_ENTRY(GraphLaunch);
CUresult cuGraphExecDestroy(CUgraphExec executable) __OFFLOAD_DRIVER_ENTRY(GraphExecDestroy);
CUresult cuGraphDestroy(CUgraph graph) __OFFLOAD_DRIVER_ENTRY(GraphDestroy);

__OFFLOAD_END_C
