// Written by tools/generate_api.py from ../cuda/calls.h.
// Devices, errors, streams, events and launches.
#pragma once

#include "types.h"

__OFFLOAD_BEGIN_C

// Devices

hipError_t hipGetDeviceCount(int* count) __OFFLOAD_ENTRY(GetDeviceCount);
hipError_t hipGetDevice(int* device) __OFFLOAD_ENTRY(GetDevice);
hipError_t hipSetDevice(int device) __OFFLOAD_ENTRY(SetDevice);
hipError_t hipSetValidDevices(int* devices, int count) __OFFLOAD_ENTRY(SetValidDevices);
hipError_t hipSetDeviceFlags(unsigned flags) __OFFLOAD_ENTRY(SetDeviceFlags);
hipError_t hipGetDeviceFlags(unsigned* flags) __OFFLOAD_ENTRY(GetDeviceFlags);
hipError_t hipDeviceSynchronize(void) __OFFLOAD_ENTRY(DeviceSynchronize);
hipError_t hipDeviceReset(void) __OFFLOAD_ENTRY(DeviceReset);
hipError_t hipDeviceGetLimit(size_t* value, hipLimit_t limit) __OFFLOAD_ENTRY(DeviceGetLimit);
hipError_t hipDeviceSetLimit(hipLimit_t limit, size_t value) __OFFLOAD_ENTRY(DeviceSetLimit);
hipError_t hipDeviceGetCacheConfig(hipFuncCache_t* preference)
    __OFFLOAD_ENTRY(DeviceGetCacheConfig);
hipError_t hipDeviceSetCacheConfig(hipFuncCache_t preference) __OFFLOAD_ENTRY(DeviceSetCacheConfig);
hipError_t hipDeviceGetSharedMemConfig(hipSharedMemConfig* banks)
    __OFFLOAD_ENTRY(DeviceGetSharedMemConfig);
hipError_t hipDeviceSetSharedMemConfig(hipSharedMemConfig banks)
    __OFFLOAD_ENTRY(DeviceSetSharedMemConfig);
hipError_t hipDeviceGetPCIBusId(char* text, int capacity, int device)
    __OFFLOAD_ENTRY(DeviceGetPCIBusId);
hipError_t hipDeviceGetByPCIBusId(int* device, const char* text)
    __OFFLOAD_ENTRY(DeviceGetByPCIBusId);
hipError_t hipDeviceCanAccessPeer(int* can, int device, int peer)
    __OFFLOAD_ENTRY(DeviceCanAccessPeer);
hipError_t hipDeviceEnablePeerAccess(int peer, unsigned flags)
    __OFFLOAD_ENTRY(DeviceEnablePeerAccess);
hipError_t hipDeviceDisablePeerAccess(int peer) __OFFLOAD_ENTRY(DeviceDisablePeerAccess);
hipError_t hipDeviceGetP2PAttribute(int* value, hipDeviceP2PAttr attribute, int device, int peer)
    __OFFLOAD_ENTRY(DeviceGetP2PAttribute);
hipError_t hipProfilerStart(void) __OFFLOAD_ENTRY(ProfilerStart);
hipError_t hipProfilerStop(void) __OFFLOAD_ENTRY(ProfilerStop);

// Errors

hipError_t hipGetLastError(void) __OFFLOAD_ENTRY(GetLastError);
hipError_t hipPeekAtLastError(void) __OFFLOAD_ENTRY(PeekAtLastError);

// Streams

hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest)
    __OFFLOAD_ENTRY(DeviceGetStreamPriorityRange);
hipError_t hipStreamCreate(hipStream_t* stream) __OFFLOAD_ENTRY(StreamCreate);
hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags)
    __OFFLOAD_ENTRY(StreamCreateWithFlags);
hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int priority)
    __OFFLOAD_ENTRY(StreamCreateWithPriority);
hipError_t hipStreamDestroy(hipStream_t stream) __OFFLOAD_ENTRY(StreamDestroy);
hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags)
    __OFFLOAD_STREAM_ENTRY(StreamGetFlags);
hipError_t hipStreamGetPriority(hipStream_t stream, int* priority)
    __OFFLOAD_STREAM_ENTRY(StreamGetPriority);
hipError_t hipStreamGetDevice(hipStream_t stream, int* device)
    __OFFLOAD_STREAM_ENTRY(StreamGetDevice);
hipError_t hipStreamGetId(hipStream_t stream, unsigned long long* id)
    __OFFLOAD_STREAM_ENTRY(StreamGetId);
hipError_t hipStreamGetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                 hipStreamAttrValue* value)
    __OFFLOAD_STREAM_ENTRY(StreamGetAttribute);
hipError_t hipStreamSetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                 const hipStreamAttrValue* value)
    __OFFLOAD_STREAM_ENTRY(StreamSetAttribute);
hipError_t hipStreamQuery(hipStream_t stream) __OFFLOAD_STREAM_ENTRY(StreamQuery);
hipError_t hipStreamSynchronize(hipStream_t stream) __OFFLOAD_STREAM_ENTRY(StreamSynchronize);
hipError_t hipStreamWaitEvent(hipStream_t stream, hipEvent_t event,
                              unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamWaitEvent);
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data,
                                unsigned flags) __OFFLOAD_STREAM_ENTRY(StreamAddCallback);
hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data)
    __OFFLOAD_STREAM_ENTRY(LaunchHostFunc);

// Events

hipError_t hipEventCreate(hipEvent_t* event) __OFFLOAD_ENTRY(EventCreate);
hipError_t hipEventCreateWithFlags(hipEvent_t* event, unsigned flags)
    __OFFLOAD_ENTRY(EventCreateWithFlags);
hipError_t hipEventDestroy(hipEvent_t event) __OFFLOAD_ENTRY(EventDestroy);
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(EventRecord);
hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream __OFFLOAD_DEFAULT(0),
                                   unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(EventRecordWithFlags);
hipError_t hipEventQuery(hipEvent_t event) __OFFLOAD_ENTRY(EventQuery);
hipError_t hipEventSynchronize(hipEvent_t event) __OFFLOAD_ENTRY(EventSynchronize);
hipError_t hipEventElapsedTime(float* milliseconds, hipEvent_t start, hipEvent_t end)
    __OFFLOAD_ENTRY(EventElapsedTime);
hipError_t hipIpcGetEventHandle(hipIpcEventHandle_t* handle, hipEvent_t event)
    __OFFLOAD_ENTRY(IpcGetEventHandle);
hipError_t hipIpcOpenEventHandle(hipEvent_t* event, hipIpcEventHandle_t handle)
    __OFFLOAD_ENTRY(IpcOpenEventHandle);

// Kernels

hipError_t hipLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                           size_t sharedBytes __OFFLOAD_DEFAULT(0),
                           hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(LaunchKernel);
hipError_t hipLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                      size_t sharedBytes __OFFLOAD_DEFAULT(0),
                                      hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(LaunchCooperativeKernel);
hipError_t hipLaunchKernelExC(const hipLaunchConfig_t* configuration, const void* kernel,
                              void** arguments) __OFFLOAD_STREAM_ENTRY(LaunchKernelExC);
// The three steps of a launch before CUDA 9.2.
hipError_t hipConfigureCall(dim3 grid, dim3 block, size_t sharedBytes __OFFLOAD_DEFAULT(0),
                            hipStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(ConfigureCall);
hipError_t hipSetupArgument(const void* argument, size_t bytes, size_t offset)
    __OFFLOAD_ENTRY(SetupArgument);
hipError_t hipLaunchByPtr(const void* kernel) __OFFLOAD_ENTRY(LaunchByPtr);

hipError_t hipGetFuncBySymbol(hipFunction_t* function, const void* kernel)
    __OFFLOAD_ENTRY(GetFuncBySymbol);
hipError_t hipFuncGetName(const char** name, const void* kernel) __OFFLOAD_ENTRY(FuncGetName);
hipError_t hipFuncGetAttributes(hipFuncAttributes* attributes, const void* kernel)
    __OFFLOAD_ENTRY(FuncGetAttributes);
hipError_t hipFuncSetAttribute(const void* kernel, hipFuncAttribute attribute, int value)
    __OFFLOAD_ENTRY(FuncSetAttribute);
hipError_t hipFuncSetCacheConfig(const void* kernel, hipFuncCache_t preference)
    __OFFLOAD_ENTRY(FuncSetCacheConfig);
hipError_t hipFuncSetSharedMemConfig(const void* kernel, hipSharedMemConfig banks)
    __OFFLOAD_ENTRY(FuncSetSharedMemConfig);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                        int threads, size_t sharedBytes)
    __OFFLOAD_ENTRY(OccupancyMaxActiveBlocksPerMultiprocessor);
hipError_t hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel,
                                                                 int threads, size_t sharedBytes,
                                                                 unsigned flags)
    __OFFLOAD_ENTRY(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags);
hipError_t hipOccupancyAvailableDynamicSMemPerBlock(size_t* sharedBytes, const void* kernel,
                                                    int blocks, int threads)
    __OFFLOAD_ENTRY(OccupancyAvailableDynamicSMemPerBlock);
// Behind the occupancy templates. `sharedBytesFor`, if given, replaces `sharedBytes`.
hipError_t hipOffloadBestBlockSize(int* minBlocks, int* threads, const void* kernel,
                                   size_t (*sharedBytesFor)(int threads, void* data), void* data,
                                   size_t sharedBytes, int threadLimit)
    __OFFLOAD_ENTRY(OffloadBestBlockSize);

__OFFLOAD_END_C
