// Devices, errors, streams, events and launches.
#pragma once

#include "types.h"

__OFFLOAD_BEGIN_C

// Devices

cudaError_t cudaGetDeviceCount(int* count) __OFFLOAD_ENTRY(GetDeviceCount);
cudaError_t cudaGetDevice(int* device) __OFFLOAD_ENTRY(GetDevice);
cudaError_t cudaSetDevice(int device) __OFFLOAD_ENTRY(SetDevice);
cudaError_t cudaSetValidDevices(int* devices, int count) __OFFLOAD_ENTRY(SetValidDevices);
cudaError_t cudaSetDeviceFlags(unsigned flags) __OFFLOAD_ENTRY(SetDeviceFlags);
cudaError_t cudaGetDeviceFlags(unsigned* flags) __OFFLOAD_ENTRY(GetDeviceFlags);
cudaError_t cudaDeviceSynchronize(void) __OFFLOAD_ENTRY(DeviceSynchronize);
cudaError_t cudaDeviceReset(void) __OFFLOAD_ENTRY(DeviceReset);
cudaError_t cudaDeviceGetLimit(size_t* value, cudaLimit limit) __OFFLOAD_ENTRY(DeviceGetLimit);
cudaError_t cudaDeviceSetLimit(cudaLimit limit, size_t value) __OFFLOAD_ENTRY(DeviceSetLimit);
cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache* preference)
    __OFFLOAD_ENTRY(DeviceGetCacheConfig);
cudaError_t cudaDeviceSetCacheConfig(cudaFuncCache preference)
    __OFFLOAD_ENTRY(DeviceSetCacheConfig);
cudaError_t cudaDeviceGetSharedMemConfig(cudaSharedMemConfig* banks)
    __OFFLOAD_ENTRY(DeviceGetSharedMemConfig);
cudaError_t cudaDeviceSetSharedMemConfig(cudaSharedMemConfig banks)
    __OFFLOAD_ENTRY(DeviceSetSharedMemConfig);
cudaError_t cudaDeviceGetPCIBusId(char* text, int capacity, int device)
    __OFFLOAD_ENTRY(DeviceGetPCIBusId);
cudaError_t cudaDeviceGetByPCIBusId(int* device, const char* text)
    __OFFLOAD_ENTRY(DeviceGetByPCIBusId);
cudaError_t cudaDeviceCanAccessPeer(int* can, int device, int peer)
    __OFFLOAD_ENTRY(DeviceCanAccessPeer);
cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags)
    __OFFLOAD_ENTRY(DeviceEnablePeerAccess);
cudaError_t cudaDeviceDisablePeerAccess(int peer) __OFFLOAD_ENTRY(DeviceDisablePeerAccess);
cudaError_t cudaDeviceGetP2PAttribute(int* value, cudaDeviceP2PAttr attribute, int device, int peer)
    __OFFLOAD_ENTRY(DeviceGetP2PAttribute);
cudaError_t cudaProfilerStart(void) __OFFLOAD_ENTRY(ProfilerStart);
cudaError_t cudaProfilerStop(void) __OFFLOAD_ENTRY(ProfilerStop);

// Errors

cudaError_t cudaGetLastError(void) __OFFLOAD_ENTRY(GetLastError);
cudaError_t cudaPeekAtLastError(void) __OFFLOAD_ENTRY(PeekAtLastError);

// Streams

cudaError_t cudaDeviceGetStreamPriorityRange(int* least, int* greatest)
    __OFFLOAD_ENTRY(DeviceGetStreamPriorityRange);
cudaError_t cudaStreamCreate(cudaStream_t* stream) __OFFLOAD_ENTRY(StreamCreate);
cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned flags)
    __OFFLOAD_ENTRY(StreamCreateWithFlags);
cudaError_t cudaStreamCreateWithPriority(cudaStream_t* stream, unsigned flags, int priority)
    __OFFLOAD_ENTRY(StreamCreateWithPriority);
cudaError_t cudaStreamDestroy(cudaStream_t stream) __OFFLOAD_ENTRY(StreamDestroy);
cudaError_t cudaStreamGetFlags(cudaStream_t stream, unsigned* flags)
    __OFFLOAD_STREAM_ENTRY(StreamGetFlags);
cudaError_t cudaStreamGetPriority(cudaStream_t stream, int* priority)
    __OFFLOAD_STREAM_ENTRY(StreamGetPriority);
cudaError_t cudaStreamGetDevice(cudaStream_t stream, int* device)
    __OFFLOAD_STREAM_ENTRY(StreamGetDevice);
cudaError_t cudaStreamGetId(cudaStream_t stream, unsigned long long* id)
    __OFFLOAD_STREAM_ENTRY(StreamGetId);
cudaError_t cudaStreamGetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                   cudaStreamAttrValue* value)
    __OFFLOAD_STREAM_ENTRY(StreamGetAttribute);
cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID attribute,
                                   const cudaStreamAttrValue* value)
    __OFFLOAD_STREAM_ENTRY(StreamSetAttribute);
cudaError_t cudaStreamQuery(cudaStream_t stream) __OFFLOAD_STREAM_ENTRY(StreamQuery);
cudaError_t cudaStreamSynchronize(cudaStream_t stream) __OFFLOAD_STREAM_ENTRY(StreamSynchronize);
cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event,
                                unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamWaitEvent);
cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void* data,
                                  unsigned flags) __OFFLOAD_STREAM_ENTRY(StreamAddCallback);
cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void* data)
    __OFFLOAD_STREAM_ENTRY(LaunchHostFunc);

// Events

cudaError_t cudaEventCreate(cudaEvent_t* event) __OFFLOAD_ENTRY(EventCreate);
cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned flags)
    __OFFLOAD_ENTRY(EventCreateWithFlags);
cudaError_t cudaEventDestroy(cudaEvent_t event) __OFFLOAD_ENTRY(EventDestroy);
cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(EventRecord);
cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream __OFFLOAD_DEFAULT(0),
                                     unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(EventRecordWithFlags);
cudaError_t cudaEventQuery(cudaEvent_t event) __OFFLOAD_ENTRY(EventQuery);
cudaError_t cudaEventSynchronize(cudaEvent_t event) __OFFLOAD_ENTRY(EventSynchronize);
cudaError_t cudaEventElapsedTime(float* milliseconds, cudaEvent_t start, cudaEvent_t end)
    __OFFLOAD_ENTRY(EventElapsedTime);
cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t* handle, cudaEvent_t event)
    __OFFLOAD_ENTRY(IpcGetEventHandle);
cudaError_t cudaIpcOpenEventHandle(cudaEvent_t* event, cudaIpcEventHandle_t handle)
    __OFFLOAD_ENTRY(IpcOpenEventHandle);

// Kernels

cudaError_t cudaLaunchKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                             size_t sharedBytes __OFFLOAD_DEFAULT(0),
                             cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(LaunchKernel);
cudaError_t cudaLaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block, void** arguments,
                                        size_t sharedBytes __OFFLOAD_DEFAULT(0),
                                        cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(LaunchCooperativeKernel);
cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t* configuration, const void* kernel,
                                void** arguments) __OFFLOAD_STREAM_ENTRY(LaunchKernelExC);
// The three steps of a launch before CUDA 9.2.
cudaError_t cudaConfigureCall(dim3 grid, dim3 block, size_t sharedBytes __OFFLOAD_DEFAULT(0),
                              cudaStream_t stream __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(ConfigureCall);
cudaError_t cudaSetupArgument(const void* argument, size_t bytes, size_t offset)
    __OFFLOAD_ENTRY(SetupArgument);
cudaError_t cudaLaunchByPtr(const void* kernel) __OFFLOAD_ENTRY(LaunchByPtr);

cudaError_t cudaGetFuncBySymbol(cudaFunction_t* function, const void* kernel)
    __OFFLOAD_ENTRY(GetFuncBySymbol);
cudaError_t cudaFuncGetName(const char** name, const void* kernel) __OFFLOAD_ENTRY(FuncGetName);
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* kernel)
    __OFFLOAD_ENTRY(FuncGetAttributes);
cudaError_t cudaFuncSetAttribute(const void* kernel, cudaFuncAttribute attribute, int value)
    __OFFLOAD_ENTRY(FuncSetAttribute);
cudaError_t cudaFuncSetCacheConfig(const void* kernel, cudaFuncCache preference)
    __OFFLOAD_ENTRY(FuncSetCacheConfig);
cudaError_t cudaFuncSetSharedMemConfig(const void* kernel, cudaSharedMemConfig banks)
    __OFFLOAD_ENTRY(FuncSetSharedMemConfig);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* kernel,
                                                          int threads, size_t sharedBytes)
    __OFFLOAD_ENTRY(OccupancyMaxActiveBlocksPerMultiprocessor);
cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int* blocks, const void* kernel,
                                                                   int threads, size_t sharedBytes,
                                                                   unsigned flags)
    __OFFLOAD_ENTRY(OccupancyMaxActiveBlocksPerMultiprocessorWithFlags);
cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t* sharedBytes, const void* kernel,
                                                      int blocks, int threads)
    __OFFLOAD_ENTRY(OccupancyAvailableDynamicSMemPerBlock);
// Behind the occupancy templates. `sharedBytesFor`, if given, replaces `sharedBytes`.
cudaError_t cudaOffloadBestBlockSize(int* minBlocks, int* threads, const void* kernel,
                                     size_t (*sharedBytesFor)(int threads, void* data), void* data,
                                     size_t sharedBytes, int threadLimit)
    __OFFLOAD_ENTRY(OffloadBestBlockSize);

__OFFLOAD_END_C
