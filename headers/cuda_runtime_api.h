// The CUDA runtime API, for C and C++.
#ifndef __CUDA_RUNTIME_API_H__
#define __CUDA_RUNTIME_API_H__

#define CUDART_VERSION 12080
#define __CUDART_API_VERSION CUDART_VERSION
#define CUDART_CB
#define CUDART_DEVICE __device__

#include <offload/api/cuda/calls.h>
#include <offload/api/cuda/graph_calls.h>
#include <offload/api/cuda/memory_calls.h>

#include "driver_types.h"

// The calls that HIP lacks or defines differently.
__OFFLOAD_BEGIN_C

const char* cudaGetErrorName(cudaError_t error) __OFFLOAD_ENTRY(GetErrorName);
const char* cudaGetErrorString(cudaError_t error) __OFFLOAD_ENTRY(GetErrorString);
cudaError_t cudaDriverGetVersion(int* version) __OFFLOAD_ENTRY(DriverGetVersion);
cudaError_t cudaRuntimeGetVersion(int* version) __OFFLOAD_ENTRY(RuntimeGetVersion);
cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int device)
    __OFFLOAD_ENTRY(GetDeviceProperties);
cudaError_t cudaDeviceGetAttribute(int* value, cudaDeviceAttr attribute, int device)
    __OFFLOAD_ENTRY(DeviceGetAttribute);
cudaError_t cudaChooseDevice(int* device, const cudaDeviceProp* wanted)
    __OFFLOAD_ENTRY(ChooseDevice);
cudaError_t cudaInitDevice(int device, unsigned deviceFlags, unsigned flags)
    __OFFLOAD_ENTRY(InitDevice);
cudaError_t cudaGetDriverEntryPoint(const char* name, void** function, unsigned long long flags,
                                    cudaDriverEntryPointQueryResult* result __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(GetDriverEntryPoint);
cudaError_t cudaGetDriverEntryPointByVersion(
    const char* name, void** function, unsigned version, unsigned long long flags,
    cudaDriverEntryPointQueryResult* result __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(GetDriverEntryPointByVersion);
cudaError_t cudaCtxResetPersistingL2Cache(void) __OFFLOAD_ENTRY(CtxResetPersistingL2Cache);
cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph,
                                 unsigned long long flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(GraphInstantiateWithFlags);
cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                cudaGraphExecUpdateResultInfo* outcome)
    __OFFLOAD_ENTRY(GraphExecUpdate);

// Names that CUDA has removed and programs still use.
cudaError_t cudaLaunch(const void* kernel) __OFFLOAD_ENTRY(LaunchByPtr);
cudaError_t cudaThreadSynchronize(void) __OFFLOAD_ENTRY(DeviceSynchronize);
cudaError_t cudaThreadExit(void) __OFFLOAD_ENTRY(DeviceReset);
cudaError_t cudaThreadGetLimit(size_t* value, cudaLimit limit) __OFFLOAD_ENTRY(DeviceGetLimit);
cudaError_t cudaThreadSetLimit(cudaLimit limit, size_t value) __OFFLOAD_ENTRY(DeviceSetLimit);
cudaError_t cudaThreadGetCacheConfig(cudaFuncCache* preference)
    __OFFLOAD_ENTRY(DeviceGetCacheConfig);
cudaError_t cudaThreadSetCacheConfig(cudaFuncCache preference)
    __OFFLOAD_ENTRY(DeviceSetCacheConfig);
cudaError_t cudaStreamGetCaptureInfo_v2(cudaStream_t stream, cudaStreamCaptureStatus* status,
                                        unsigned long long* id __OFFLOAD_DEFAULT(0),
                                        cudaGraph_t* graph __OFFLOAD_DEFAULT(0),
                                        const cudaGraphNode_t** dependencies __OFFLOAD_DEFAULT(0),
                                        size_t* dependencyCount __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamGetCaptureInfo);

__OFFLOAD_END_C

#include <offload/texture/cuda.h>

#endif
