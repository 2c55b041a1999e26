// The HIP runtime API, for C and C++.
#ifndef HIP_INCLUDE_HIP_HIP_RUNTIME_API_H
#define HIP_INCLUDE_HIP_HIP_RUNTIME_API_H

#include "hip_vector_types.h"
#include "hip_version.h"
// The vector types come first, so that they are HIP's.
#include <offload/api/hip/calls.h>
#include <offload/api/hip/device_properties.h>
#include <offload/api/hip/graph_calls.h>
#include <offload/api/hip/memory_calls.h>
#include <offload/api/hip/module_calls.h>
#include <offload/api/hip/overloads.h>
#include <stdint.h>

#define HIP_SYMBOL(variable) variable

#define hipHostMallocDefault 0x00
#define hipHostMallocPortable 0x01
#define hipHostMallocMapped 0x02
#define hipHostMallocWriteCombined 0x04
#define hipHostMallocNumaUser 0x20000000
#define hipHostMallocCoherent 0x40000000
#define hipHostMallocNonCoherent 0x80000000
#define hipDeviceMallocDefault 0x0
#define hipDeviceMallocFinegrained 0x1
#define hipDeviceMallocUncached 0x3
#define hipEventDisableSystemFence 0x20000000
#define hipEventReleaseToDevice 0x40000000
#define hipEventReleaseToSystem 0x80000000
#define hipMemAdviseSetCoarseGrain ((hipMemoryAdvise)100)
#define hipMemAdviseUnsetCoarseGrain ((hipMemoryAdvise)101)
#define HIP_IPC_HANDLE_SIZE 64

// The calls that CUDA lacks or defines differently.
__OFFLOAD_BEGIN_C

const char* hipGetErrorName(hipError_t error) __OFFLOAD_ENTRY(HipGetErrorName);
const char* hipGetErrorString(hipError_t error) __OFFLOAD_ENTRY(HipGetErrorString);
hipError_t hipExtGetLastError(void) __OFFLOAD_ENTRY(GetLastError);
hipError_t hipDriverGetVersion(int* version) __OFFLOAD_ENTRY(HipGetVersion);
hipError_t hipRuntimeGetVersion(int* version) __OFFLOAD_ENTRY(HipGetVersion);
hipError_t hipGetDeviceProperties(hipDeviceProp_t* properties, int device)
    __OFFLOAD_ENTRY(HipGetDeviceProperties);
hipError_t hipDeviceGetAttribute(int* value, hipDeviceAttribute_t attribute, int device)
    __OFFLOAD_ENTRY(HipDeviceGetAttribute);
hipError_t hipChooseDevice(int* device, const hipDeviceProp_t* wanted)
    __OFFLOAD_ENTRY(ChooseDevice);
hipError_t hipHostMalloc(void** pointer, size_t bytes, unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(HipHostMalloc);
hipError_t hipHostFree(void* pointer) __OFFLOAD_ENTRY(FreeHost);
hipError_t hipExtMallocWithFlags(void** pointer, size_t bytes, unsigned flags)
    __OFFLOAD_ENTRY(HipMallocWithFlags);
hipError_t hipMemcpyWithStream(void* to, const void* from, size_t bytes, hipMemcpyKind kind,
                               hipStream_t stream) __OFFLOAD_ENTRY(MemcpyWithStream);
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t stream, hipStreamCaptureStatus* status,
                                      unsigned long long* id __OFFLOAD_DEFAULT(0),
                                      hipGraph_t* graph __OFFLOAD_DEFAULT(0),
                                      const hipGraphNode_t** dependencies __OFFLOAD_DEFAULT(0),
                                      size_t* dependencyCount __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamGetCaptureInfo);
hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph,
                               hipGraphNode_t* errorNode, char* log, size_t logBytes)
    __OFFLOAD_ENTRY(HipGraphInstantiate);
hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                              hipGraphNode_t* errorNode, hipGraphExecUpdateResult* result)
    __OFFLOAD_ENTRY(HipGraphExecUpdate);

__OFFLOAD_END_C

#ifdef __cplusplus
extern "C++" template <typename T>
inline hipError_t hipHostMalloc(T** pointer, size_t bytes, unsigned flags = hipHostMallocDefault) {
  return hipHostMalloc((void**)pointer, bytes, flags);
}
#endif

#include <offload/texture/hip.h>

#endif
