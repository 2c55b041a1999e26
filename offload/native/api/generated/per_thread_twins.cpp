// Written by tools/generate_api.py from the API headers.
// The entry points for which the default stream is the thread's own.
#include <hip/hip_runtime_api.h>

#include "core/twins.h"

OFFLOAD_EXPORT int pyoffload_ModuleLaunchKernel(hipFunction_t function, unsigned gridX,
                                                unsigned gridY, unsigned gridZ, unsigned blockX,
                                                unsigned blockY, unsigned blockZ,
                                                unsigned sharedBytes, hipStream_t stream,
                                                void** arguments, void** extra);
OFFLOAD_EXPORT int pyoffload_ModuleLaunchKernel_ptsz(hipFunction_t function, unsigned gridX,
                                                     unsigned gridY, unsigned gridZ,
                                                     unsigned blockX, unsigned blockY,
                                                     unsigned blockZ, unsigned sharedBytes,
                                                     hipStream_t stream, void** arguments,
                                                     void** extra) {
  const offload::PerThreadDefault scope;
  return pyoffload_ModuleLaunchKernel(function, gridX, gridY, gridZ, blockX, blockY, blockZ,
                                      sharedBytes, stream, arguments, extra);
}

OFFLOAD_EXPORT int pyoffload_ModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX,
                                                           unsigned gridY, unsigned gridZ,
                                                           unsigned blockX, unsigned blockY,
                                                           unsigned blockZ, unsigned sharedBytes,
                                                           hipStream_t stream, void** arguments);
OFFLOAD_EXPORT int pyoffload_ModuleLaunchCooperativeKernel_ptsz(
    hipFunction_t function, unsigned gridX, unsigned gridY, unsigned gridZ, unsigned blockX,
    unsigned blockY, unsigned blockZ, unsigned sharedBytes, hipStream_t stream, void** arguments) {
  const offload::PerThreadDefault scope;
  return pyoffload_ModuleLaunchCooperativeKernel(function, gridX, gridY, gridZ, blockX, blockY,
                                                 blockZ, sharedBytes, stream, arguments);
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoD(hipDeviceptr_t to, const void* from, size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyHtoD_ptsz(hipDeviceptr_t to, const void* from, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoD(to, from, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoH(void* to, hipDeviceptr_t from, size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyDtoH_ptsz(void* to, hipDeviceptr_t from, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoH(to, from, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoD(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyDtoD_ptsz(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoD(to, from, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoDAsync(hipDeviceptr_t to, const void* from, size_t bytes,
                                             hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyHtoDAsync_ptsz(hipDeviceptr_t to, const void* from, size_t bytes,
                                                  hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoDAsync(to, from, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoHAsync(void* to, hipDeviceptr_t from, size_t bytes,
                                             hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyDtoHAsync_ptsz(void* to, hipDeviceptr_t from, size_t bytes,
                                                  hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoHAsync(to, from, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoDAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                                             hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyDtoDAsync_ptsz(hipDeviceptr_t to, hipDeviceptr_t from,
                                                  size_t bytes, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoDAsync(to, from, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_MemsetD8(hipDeviceptr_t pointer, unsigned char value, size_t count);
OFFLOAD_EXPORT int pyoffload_MemsetD8_ptsz(hipDeviceptr_t pointer, unsigned char value,
                                           size_t count) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD8(pointer, value, count);
}

OFFLOAD_EXPORT int pyoffload_MemsetD16(hipDeviceptr_t pointer, unsigned short value, size_t count);
OFFLOAD_EXPORT int pyoffload_MemsetD16_ptsz(hipDeviceptr_t pointer, unsigned short value,
                                            size_t count) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD16(pointer, value, count);
}

OFFLOAD_EXPORT int pyoffload_MemsetD32(hipDeviceptr_t pointer, int value, size_t count);
OFFLOAD_EXPORT int pyoffload_MemsetD32_ptsz(hipDeviceptr_t pointer, int value, size_t count) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD32(pointer, value, count);
}

OFFLOAD_EXPORT int pyoffload_MemsetD8Async(hipDeviceptr_t pointer, unsigned char value,
                                           size_t count, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemsetD8Async_ptsz(hipDeviceptr_t pointer, unsigned char value,
                                                size_t count, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD8Async(pointer, value, count, stream);
}

OFFLOAD_EXPORT int pyoffload_MemsetD16Async(hipDeviceptr_t pointer, unsigned short value,
                                            size_t count, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemsetD16Async_ptsz(hipDeviceptr_t pointer, unsigned short value,
                                                 size_t count, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD16Async(pointer, value, count, stream);
}

OFFLOAD_EXPORT int pyoffload_MemsetD32Async(hipDeviceptr_t pointer, int value, size_t count,
                                            hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemsetD32Async_ptsz(hipDeviceptr_t pointer, int value, size_t count,
                                                 hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetD32Async(pointer, value, count, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoA(hipArray_t to, size_t offset, const void* from,
                                        size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyHtoA_ptsz(hipArray_t to, size_t offset, const void* from,
                                             size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoA(to, offset, from, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyHtoAAsync(hipArray_t to, size_t offset, const void* from,
                                             size_t bytes, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyHtoAAsync_ptsz(hipArray_t to, size_t offset, const void* from,
                                                  size_t bytes, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyHtoAAsync(to, offset, from, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoH(void* to, hipArray_t from, size_t offset, size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyAtoH_ptsz(void* to, hipArray_t from, size_t offset,
                                             size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoH(to, from, offset, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoHAsync(void* to, hipArray_t from, size_t offset, size_t bytes,
                                             hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyAtoHAsync_ptsz(void* to, hipArray_t from, size_t offset,
                                                  size_t bytes, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoHAsync(to, from, offset, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyDtoA(hipArray_t to, size_t offset, hipDeviceptr_t from,
                                        size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyDtoA_ptsz(hipArray_t to, size_t offset, hipDeviceptr_t from,
                                             size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyDtoA(to, offset, from, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoD(hipDeviceptr_t to, hipArray_t from, size_t offset,
                                        size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyAtoD_ptsz(hipDeviceptr_t to, hipArray_t from, size_t offset,
                                             size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoD(to, from, offset, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyAtoA(hipArray_t to, size_t toOffset, hipArray_t from,
                                        size_t fromOffset, size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyAtoA_ptsz(hipArray_t to, size_t toOffset, hipArray_t from,
                                             size_t fromOffset, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAtoA(to, toOffset, from, fromOffset, bytes);
}

OFFLOAD_EXPORT int pyoffload_StreamGetFlags(hipStream_t stream, unsigned* flags);
OFFLOAD_EXPORT int pyoffload_StreamGetFlags_ptsz(hipStream_t stream, unsigned* flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetFlags(stream, flags);
}

OFFLOAD_EXPORT int pyoffload_StreamGetPriority(hipStream_t stream, int* priority);
OFFLOAD_EXPORT int pyoffload_StreamGetPriority_ptsz(hipStream_t stream, int* priority) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetPriority(stream, priority);
}

OFFLOAD_EXPORT int pyoffload_StreamGetDevice(hipStream_t stream, int* device);
OFFLOAD_EXPORT int pyoffload_StreamGetDevice_ptsz(hipStream_t stream, int* device) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetDevice(stream, device);
}

OFFLOAD_EXPORT int pyoffload_StreamGetId(hipStream_t stream, unsigned long long* id);
OFFLOAD_EXPORT int pyoffload_StreamGetId_ptsz(hipStream_t stream, unsigned long long* id) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetId(stream, id);
}

OFFLOAD_EXPORT int pyoffload_StreamGetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                                hipStreamAttrValue* value);
OFFLOAD_EXPORT int pyoffload_StreamGetAttribute_ptsz(hipStream_t stream, hipStreamAttrID attribute,
                                                     hipStreamAttrValue* value) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetAttribute(stream, attribute, value);
}

OFFLOAD_EXPORT int pyoffload_StreamSetAttribute(hipStream_t stream, hipStreamAttrID attribute,
                                                const hipStreamAttrValue* value);
OFFLOAD_EXPORT int pyoffload_StreamSetAttribute_ptsz(hipStream_t stream, hipStreamAttrID attribute,
                                                     const hipStreamAttrValue* value) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamSetAttribute(stream, attribute, value);
}

OFFLOAD_EXPORT int pyoffload_StreamQuery(hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_StreamQuery_ptsz(hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamQuery(stream);
}

OFFLOAD_EXPORT int pyoffload_StreamSynchronize(hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_StreamSynchronize_ptsz(hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamSynchronize(stream);
}

OFFLOAD_EXPORT int pyoffload_StreamWaitEvent(hipStream_t stream, hipEvent_t event, unsigned flags);
OFFLOAD_EXPORT int pyoffload_StreamWaitEvent_ptsz(hipStream_t stream, hipEvent_t event,
                                                  unsigned flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamWaitEvent(stream, event, flags);
}

OFFLOAD_EXPORT int pyoffload_StreamAddCallback(hipStream_t stream, hipStreamCallback_t callback,
                                               void* data, unsigned flags);
OFFLOAD_EXPORT int pyoffload_StreamAddCallback_ptsz(hipStream_t stream,
                                                    hipStreamCallback_t callback, void* data,
                                                    unsigned flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamAddCallback(stream, callback, data, flags);
}

OFFLOAD_EXPORT int pyoffload_LaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data);
OFFLOAD_EXPORT int pyoffload_LaunchHostFunc_ptsz(hipStream_t stream, hipHostFn_t function,
                                                 void* data) {
  const offload::PerThreadDefault scope;
  return pyoffload_LaunchHostFunc(stream, function, data);
}

OFFLOAD_EXPORT int pyoffload_EventRecord(hipEvent_t event, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_EventRecord_ptsz(hipEvent_t event, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_EventRecord(event, stream);
}

OFFLOAD_EXPORT int pyoffload_EventRecordWithFlags(hipEvent_t event, hipStream_t stream,
                                                  unsigned flags);
OFFLOAD_EXPORT int pyoffload_EventRecordWithFlags_ptsz(hipEvent_t event, hipStream_t stream,
                                                       unsigned flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_EventRecordWithFlags(event, stream, flags);
}

OFFLOAD_EXPORT int pyoffload_LaunchKernel(const void* kernel, dim3 grid, dim3 block,
                                          void** arguments, size_t sharedBytes, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_LaunchKernel_ptsz(const void* kernel, dim3 grid, dim3 block,
                                               void** arguments, size_t sharedBytes,
                                               hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_LaunchKernel(kernel, grid, block, arguments, sharedBytes, stream);
}

OFFLOAD_EXPORT int pyoffload_LaunchCooperativeKernel(const void* kernel, dim3 grid, dim3 block,
                                                     void** arguments, size_t sharedBytes,
                                                     hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_LaunchCooperativeKernel_ptsz(const void* kernel, dim3 grid, dim3 block,
                                                          void** arguments, size_t sharedBytes,
                                                          hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_LaunchCooperativeKernel(kernel, grid, block, arguments, sharedBytes, stream);
}

OFFLOAD_EXPORT int pyoffload_LaunchKernelExC(const hipLaunchConfig_t* configuration,
                                             const void* kernel, void** arguments);
OFFLOAD_EXPORT int pyoffload_LaunchKernelExC_ptsz(const hipLaunchConfig_t* configuration,
                                                  const void* kernel, void** arguments) {
  const offload::PerThreadDefault scope;
  return pyoffload_LaunchKernelExC(configuration, kernel, arguments);
}

OFFLOAD_EXPORT int pyoffload_ConfigureCall(dim3 grid, dim3 block, size_t sharedBytes,
                                           hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_ConfigureCall_ptsz(dim3 grid, dim3 block, size_t sharedBytes,
                                                hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_ConfigureCall(grid, block, sharedBytes, stream);
}

OFFLOAD_EXPORT int pyoffload_StreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode);
OFFLOAD_EXPORT int pyoffload_StreamBeginCapture_ptsz(hipStream_t stream,
                                                     hipStreamCaptureMode mode) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamBeginCapture(stream, mode);
}

OFFLOAD_EXPORT int pyoffload_StreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                                       const hipGraphNode_t* dependencies,
                                                       const hipGraphEdgeData* edges,
                                                       size_t dependencyCount,
                                                       hipStreamCaptureMode mode);
OFFLOAD_EXPORT int pyoffload_StreamBeginCaptureToGraph_ptsz(hipStream_t stream, hipGraph_t graph,
                                                            const hipGraphNode_t* dependencies,
                                                            const hipGraphEdgeData* edges,
                                                            size_t dependencyCount,
                                                            hipStreamCaptureMode mode) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamBeginCaptureToGraph(stream, graph, dependencies, edges, dependencyCount,
                                             mode);
}

OFFLOAD_EXPORT int pyoffload_StreamEndCapture(hipStream_t stream, hipGraph_t* graph);
OFFLOAD_EXPORT int pyoffload_StreamEndCapture_ptsz(hipStream_t stream, hipGraph_t* graph) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamEndCapture(stream, graph);
}

OFFLOAD_EXPORT int pyoffload_StreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status);
OFFLOAD_EXPORT int pyoffload_StreamIsCapturing_ptsz(hipStream_t stream,
                                                    hipStreamCaptureStatus* status) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamIsCapturing(stream, status);
}

OFFLOAD_EXPORT int pyoffload_StreamGetCaptureInfo(hipStream_t stream,
                                                  hipStreamCaptureStatus* status,
                                                  unsigned long long* id, hipGraph_t* graph,
                                                  const hipGraphNode_t** dependencies,
                                                  size_t* dependencyCount);
OFFLOAD_EXPORT int pyoffload_StreamGetCaptureInfo_ptsz(hipStream_t stream,
                                                       hipStreamCaptureStatus* status,
                                                       unsigned long long* id, hipGraph_t* graph,
                                                       const hipGraphNode_t** dependencies,
                                                       size_t* dependencyCount) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamGetCaptureInfo(stream, status, id, graph, dependencies, dependencyCount);
}

OFFLOAD_EXPORT int pyoffload_StreamUpdateCaptureDependencies(hipStream_t stream,
                                                             hipGraphNode_t* dependencies,
                                                             size_t dependencyCount,
                                                             unsigned flags);
OFFLOAD_EXPORT int pyoffload_StreamUpdateCaptureDependencies_ptsz(hipStream_t stream,
                                                                  hipGraphNode_t* dependencies,
                                                                  size_t dependencyCount,
                                                                  unsigned flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamUpdateCaptureDependencies(stream, dependencies, dependencyCount, flags);
}

OFFLOAD_EXPORT int pyoffload_GraphInstantiateWithParams(hipGraphExec_t* executable,
                                                        hipGraph_t graph,
                                                        hipGraphInstantiateParams* parameters);
OFFLOAD_EXPORT int pyoffload_GraphInstantiateWithParams_ptsz(
    hipGraphExec_t* executable, hipGraph_t graph, hipGraphInstantiateParams* parameters) {
  const offload::PerThreadDefault scope;
  return pyoffload_GraphInstantiateWithParams(executable, graph, parameters);
}

OFFLOAD_EXPORT int pyoffload_GraphUpload(hipGraphExec_t executable, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_GraphUpload_ptsz(hipGraphExec_t executable, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_GraphUpload(executable, stream);
}

OFFLOAD_EXPORT int pyoffload_GraphLaunch(hipGraphExec_t executable, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_GraphLaunch_ptsz(hipGraphExec_t executable, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_GraphLaunch(executable, stream);
}

OFFLOAD_EXPORT int pyoffload_MemPrefetchAsync(const void* pointer, size_t bytes, int device,
                                              hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemPrefetchAsync_ptsz(const void* pointer, size_t bytes, int device,
                                                   hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemPrefetchAsync(pointer, bytes, device, stream);
}

OFFLOAD_EXPORT int pyoffload_MemPrefetchAsync_v2(const void* pointer, size_t bytes,
                                                 hipMemLocation location, unsigned flags,
                                                 hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemPrefetchAsync_v2_ptsz(const void* pointer, size_t bytes,
                                                      hipMemLocation location, unsigned flags,
                                                      hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemPrefetchAsync_v2(pointer, bytes, location, flags, stream);
}

OFFLOAD_EXPORT int pyoffload_StreamAttachMemAsync(hipStream_t stream, void* pointer, size_t bytes,
                                                  unsigned flags);
OFFLOAD_EXPORT int pyoffload_StreamAttachMemAsync_ptsz(hipStream_t stream, void* pointer,
                                                       size_t bytes, unsigned flags) {
  const offload::PerThreadDefault scope;
  return pyoffload_StreamAttachMemAsync(stream, pointer, bytes, flags);
}

OFFLOAD_EXPORT int pyoffload_Memcpy(void* to, const void* from, size_t bytes, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_Memcpy_ptsz(void* to, const void* from, size_t bytes,
                                         hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy(to, from, bytes, kind);
}

OFFLOAD_EXPORT int pyoffload_MemcpyAsync(void* to, const void* from, size_t bytes,
                                         hipMemcpyKind kind, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyAsync_ptsz(void* to, const void* from, size_t bytes,
                                              hipMemcpyKind kind, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyAsync(to, from, bytes, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_Memcpy2D(void* to, size_t toPitch, const void* from, size_t fromPitch,
                                      size_t widthBytes, size_t height, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_Memcpy2D_ptsz(void* to, size_t toPitch, const void* from,
                                           size_t fromPitch, size_t widthBytes, size_t height,
                                           hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy2D(to, toPitch, from, fromPitch, widthBytes, height, kind);
}

OFFLOAD_EXPORT int pyoffload_Memcpy2DAsync(void* to, size_t toPitch, const void* from,
                                           size_t fromPitch, size_t widthBytes, size_t height,
                                           hipMemcpyKind kind, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_Memcpy2DAsync_ptsz(void* to, size_t toPitch, const void* from,
                                                size_t fromPitch, size_t widthBytes, size_t height,
                                                hipMemcpyKind kind, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy2DAsync(to, toPitch, from, fromPitch, widthBytes, height, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_Memcpy3D(const hipMemcpy3DParms* copy);
OFFLOAD_EXPORT int pyoffload_Memcpy3D_ptsz(const hipMemcpy3DParms* copy) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy3D(copy);
}

OFFLOAD_EXPORT int pyoffload_Memcpy3DAsync(const hipMemcpy3DParms* copy, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_Memcpy3DAsync_ptsz(const hipMemcpy3DParms* copy, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy3DAsync(copy, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyPeer(void* to, int toDevice, const void* from, int fromDevice,
                                        size_t bytes);
OFFLOAD_EXPORT int pyoffload_MemcpyPeer_ptsz(void* to, int toDevice, const void* from,
                                             int fromDevice, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyPeer(to, toDevice, from, fromDevice, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemcpyPeerAsync(void* to, int toDevice, const void* from,
                                             int fromDevice, size_t bytes, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyPeerAsync_ptsz(void* to, int toDevice, const void* from,
                                                  int fromDevice, size_t bytes,
                                                  hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyPeerAsync(to, toDevice, from, fromDevice, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_Memcpy3DPeer(const hipMemcpy3DPeerParms* copy);
OFFLOAD_EXPORT int pyoffload_Memcpy3DPeer_ptsz(const hipMemcpy3DPeerParms* copy) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy3DPeer(copy);
}

OFFLOAD_EXPORT int pyoffload_Memcpy3DPeerAsync(const hipMemcpy3DPeerParms* copy,
                                               hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_Memcpy3DPeerAsync_ptsz(const hipMemcpy3DPeerParms* copy,
                                                    hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy3DPeerAsync(copy, stream);
}

OFFLOAD_EXPORT int pyoffload_Memset(void* pointer, int value, size_t bytes);
OFFLOAD_EXPORT int pyoffload_Memset_ptsz(void* pointer, int value, size_t bytes) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memset(pointer, value, bytes);
}

OFFLOAD_EXPORT int pyoffload_MemsetAsync(void* pointer, int value, size_t bytes,
                                         hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemsetAsync_ptsz(void* pointer, int value, size_t bytes,
                                              hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemsetAsync(pointer, value, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_Memset2D(void* pointer, size_t pitch, int value, size_t widthBytes,
                                      size_t height);
OFFLOAD_EXPORT int pyoffload_Memset2D_ptsz(void* pointer, size_t pitch, int value,
                                           size_t widthBytes, size_t height) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memset2D(pointer, pitch, value, widthBytes, height);
}

OFFLOAD_EXPORT int pyoffload_Memset2DAsync(void* pointer, size_t pitch, int value,
                                           size_t widthBytes, size_t height, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_Memset2DAsync_ptsz(void* pointer, size_t pitch, int value,
                                                size_t widthBytes, size_t height,
                                                hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memset2DAsync(pointer, pitch, value, widthBytes, height, stream);
}

OFFLOAD_EXPORT int pyoffload_Memset3D(hipPitchedPtr volume, int value, hipExtent extent);
OFFLOAD_EXPORT int pyoffload_Memset3D_ptsz(hipPitchedPtr volume, int value, hipExtent extent) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memset3D(volume, value, extent);
}

OFFLOAD_EXPORT int pyoffload_Memset3DAsync(hipPitchedPtr volume, int value, hipExtent extent,
                                           hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_Memset3DAsync_ptsz(hipPitchedPtr volume, int value, hipExtent extent,
                                                hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memset3DAsync(volume, value, extent, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyToSymbol(const void* symbol, const void* from, size_t bytes,
                                            size_t offset, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_MemcpyToSymbol_ptsz(const void* symbol, const void* from, size_t bytes,
                                                 size_t offset, hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyToSymbol(symbol, from, bytes, offset, kind);
}

OFFLOAD_EXPORT int pyoffload_MemcpyFromSymbol(void* to, const void* symbol, size_t bytes,
                                              size_t offset, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_MemcpyFromSymbol_ptsz(void* to, const void* symbol, size_t bytes,
                                                   size_t offset, hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyFromSymbol(to, symbol, bytes, offset, kind);
}

OFFLOAD_EXPORT int pyoffload_MemcpyToSymbolAsync(const void* symbol, const void* from, size_t bytes,
                                                 size_t offset, hipMemcpyKind kind,
                                                 hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyToSymbolAsync_ptsz(const void* symbol, const void* from,
                                                      size_t bytes, size_t offset,
                                                      hipMemcpyKind kind, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyToSymbolAsync(symbol, from, bytes, offset, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyFromSymbolAsync(void* to, const void* symbol, size_t bytes,
                                                   size_t offset, hipMemcpyKind kind,
                                                   hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyFromSymbolAsync_ptsz(void* to, const void* symbol, size_t bytes,
                                                        size_t offset, hipMemcpyKind kind,
                                                        hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_MallocAsync(void** pointer, size_t bytes, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MallocAsync_ptsz(void** pointer, size_t bytes, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MallocAsync(pointer, bytes, stream);
}

OFFLOAD_EXPORT int pyoffload_MallocFromPoolAsync(void** pointer, size_t bytes, hipMemPool_t pool,
                                                 hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MallocFromPoolAsync_ptsz(void** pointer, size_t bytes,
                                                      hipMemPool_t pool, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MallocFromPoolAsync(pointer, bytes, pool, stream);
}

OFFLOAD_EXPORT int pyoffload_FreeAsync(void* pointer, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_FreeAsync_ptsz(void* pointer, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_FreeAsync(pointer, stream);
}

OFFLOAD_EXPORT int pyoffload_Memcpy2DToArray(hipArray_t to, size_t x, size_t y, const void* from,
                                             size_t pitch, size_t width, size_t height,
                                             hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_Memcpy2DToArray_ptsz(hipArray_t to, size_t x, size_t y,
                                                  const void* from, size_t pitch, size_t width,
                                                  size_t height, hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy2DToArray(to, x, y, from, pitch, width, height, kind);
}

OFFLOAD_EXPORT int pyoffload_Memcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y,
                                                  const void* from, size_t pitch, size_t width,
                                                  size_t height, hipMemcpyKind kind,
                                                  hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_Memcpy2DToArrayAsync_ptsz(hipArray_t to, size_t x, size_t y,
                                                       const void* from, size_t pitch, size_t width,
                                                       size_t height, hipMemcpyKind kind,
                                                       hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_Memcpy2DFromArray(void* to, size_t pitch, hipArray_const_t from,
                                               size_t x, size_t y, size_t width, size_t height,
                                               hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_Memcpy2DFromArray_ptsz(void* to, size_t pitch, hipArray_const_t from,
                                                    size_t x, size_t y, size_t width, size_t height,
                                                    hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy2DFromArray(to, pitch, from, x, y, width, height, kind);
}

OFFLOAD_EXPORT int pyoffload_Memcpy2DFromArrayAsync(void* to, size_t pitch, hipArray_const_t from,
                                                    size_t x, size_t y, size_t width, size_t height,
                                                    hipMemcpyKind kind, hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_Memcpy2DFromArrayAsync_ptsz(void* to, size_t pitch,
                                                         hipArray_const_t from, size_t x, size_t y,
                                                         size_t width, size_t height,
                                                         hipMemcpyKind kind, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_Memcpy2DArrayToArray(hipArray_t to, size_t toX, size_t toY,
                                                  hipArray_const_t from, size_t fromX, size_t fromY,
                                                  size_t width, size_t height, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_Memcpy2DArrayToArray_ptsz(hipArray_t to, size_t toX, size_t toY,
                                                       hipArray_const_t from, size_t fromX,
                                                       size_t fromY, size_t width, size_t height,
                                                       hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_Memcpy2DArrayToArray(to, toX, toY, from, fromX, fromY, width, height, kind);
}

OFFLOAD_EXPORT int pyoffload_MemcpyToArray(hipArray_t to, size_t x, size_t y, const void* from,
                                           size_t bytes, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_MemcpyToArray_ptsz(hipArray_t to, size_t x, size_t y, const void* from,
                                                size_t bytes, hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyToArray(to, x, y, from, bytes, kind);
}

OFFLOAD_EXPORT int pyoffload_MemcpyToArrayAsync(hipArray_t to, size_t x, size_t y, const void* from,
                                                size_t bytes, hipMemcpyKind kind,
                                                hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyToArrayAsync_ptsz(hipArray_t to, size_t x, size_t y,
                                                     const void* from, size_t bytes,
                                                     hipMemcpyKind kind, hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyToArrayAsync(to, x, y, from, bytes, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyFromArray(void* to, hipArray_const_t from, size_t x, size_t y,
                                             size_t bytes, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_MemcpyFromArray_ptsz(void* to, hipArray_const_t from, size_t x,
                                                  size_t y, size_t bytes, hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyFromArray(to, from, x, y, bytes, kind);
}

OFFLOAD_EXPORT int pyoffload_MemcpyFromArrayAsync(void* to, hipArray_const_t from, size_t x,
                                                  size_t y, size_t bytes, hipMemcpyKind kind,
                                                  hipStream_t stream);
OFFLOAD_EXPORT int pyoffload_MemcpyFromArrayAsync_ptsz(void* to, hipArray_const_t from, size_t x,
                                                       size_t y, size_t bytes, hipMemcpyKind kind,
                                                       hipStream_t stream) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyFromArrayAsync(to, from, x, y, bytes, kind, stream);
}

OFFLOAD_EXPORT int pyoffload_MemcpyArrayToArray(hipArray_t to, size_t toX, size_t toY,
                                                hipArray_const_t from, size_t fromX, size_t fromY,
                                                size_t bytes, hipMemcpyKind kind);
OFFLOAD_EXPORT int pyoffload_MemcpyArrayToArray_ptsz(hipArray_t to, size_t toX, size_t toY,
                                                     hipArray_const_t from, size_t fromX,
                                                     size_t fromY, size_t bytes,
                                                     hipMemcpyKind kind) {
  const offload::PerThreadDefault scope;
  return pyoffload_MemcpyArrayToArray(to, toX, toY, from, fromX, fromY, bytes, kind);
}
