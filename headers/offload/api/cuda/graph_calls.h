// Capturing, building, changing and launching graphs.
#pragma once

#include "graph_types.h"

__OFFLOAD_BEGIN_C

// Capture

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode)
    __OFFLOAD_STREAM_ENTRY(StreamBeginCapture);
cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph,
                                          const cudaGraphNode_t* dependencies,
                                          const cudaGraphEdgeData* edges, size_t dependencyCount,
                                          cudaStreamCaptureMode mode)
    __OFFLOAD_STREAM_ENTRY(StreamBeginCaptureToGraph);
cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph)
    __OFFLOAD_STREAM_ENTRY(StreamEndCapture);
cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status)
    __OFFLOAD_STREAM_ENTRY(StreamIsCapturing);
cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status,
                                     unsigned long long* id __OFFLOAD_DEFAULT(0),
                                     cudaGraph_t* graph __OFFLOAD_DEFAULT(0),
                                     const cudaGraphNode_t** dependencies __OFFLOAD_DEFAULT(0),
                                     size_t* dependencyCount __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamGetCaptureInfo);
cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t* dependencies,
                                                size_t dependencyCount,
                                                unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamUpdateCaptureDependencies);
cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode)
    __OFFLOAD_ENTRY(ThreadExchangeStreamCaptureMode);

// Structure

cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags) __OFFLOAD_ENTRY(GraphCreate);
cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t graph) __OFFLOAD_ENTRY(GraphClone);
cudaError_t cudaGraphDestroy(cudaGraph_t graph) __OFFLOAD_ENTRY(GraphDestroy);
cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node) __OFFLOAD_ENTRY(GraphDestroyNode);
cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* copy, cudaGraphNode_t node, cudaGraph_t clone)
    __OFFLOAD_ENTRY(GraphNodeFindInClone);
cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* type)
    __OFFLOAD_ENTRY(GraphNodeGetType);
cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count)
    __OFFLOAD_ENTRY(GraphGetNodes);
cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count)
    __OFFLOAD_ENTRY(GraphGetRootNodes);
cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to,
                              size_t* count) __OFFLOAD_ENTRY(GraphGetEdges);
cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                         size_t* count) __OFFLOAD_ENTRY(GraphNodeGetDependencies);
cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                           size_t* count)
    __OFFLOAD_ENTRY(GraphNodeGetDependentNodes);
cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                     const cudaGraphNode_t* to, size_t count)
    __OFFLOAD_ENTRY(GraphAddDependencies);
cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                        const cudaGraphNode_t* to, size_t count)
    __OFFLOAD_ENTRY(GraphRemoveDependencies);
cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path, unsigned flags)
    __OFFLOAD_ENTRY(GraphDebugDotPrint);

// Nodes

cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph,
                             const cudaGraphNode_t* dependencies, size_t dependencyCount,
                             cudaGraphNodeParams* parameters) __OFFLOAD_ENTRY(GraphAddNode);
cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                  const cudaGraphNode_t* dependencies, size_t dependencyCount)
    __OFFLOAD_ENTRY(GraphAddEmptyNode);
cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                   const cudaKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphAddKernelNode);
cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                   const cudaMemcpy3DParms* copy)
    __OFFLOAD_ENTRY(GraphAddMemcpyNode);
cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t* node, cudaGraph_t graph,
                                     const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                     void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphAddMemcpyNode1D);
cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                           const cudaGraphNode_t* dependencies,
                                           size_t dependencyCount, const void* symbol,
                                           const void* from, size_t bytes, size_t offset,
                                           cudaMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphAddMemcpyNodeToSymbol);
cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                             const cudaGraphNode_t* dependencies,
                                             size_t dependencyCount, void* to, const void* symbol,
                                             size_t bytes, size_t offset, cudaMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphAddMemcpyNodeFromSymbol);
cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                   const cudaMemsetParams* fill)
    __OFFLOAD_ENTRY(GraphAddMemsetNode);
cudaError_t cudaGraphAddHostNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                 const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                 const cudaHostNodeParams* call) __OFFLOAD_ENTRY(GraphAddHostNode);
cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                       const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                       cudaGraph_t child) __OFFLOAD_ENTRY(GraphAddChildGraphNode);
cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                        const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                        cudaEvent_t event) __OFFLOAD_ENTRY(GraphAddEventRecordNode);
cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                      const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                      cudaEvent_t event) __OFFLOAD_ENTRY(GraphAddEventWaitNode);
cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                     const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                     cudaMemAllocNodeParams* allocation)
    __OFFLOAD_ENTRY(GraphAddMemAllocNode);
cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                    const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                    void* pointer) __OFFLOAD_ENTRY(GraphAddMemFreeNode);

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphKernelNodeGetParams);
cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms* copy)
    __OFFLOAD_ENTRY(GraphMemcpyNodeGetParams);
cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, cudaMemsetParams* fill)
    __OFFLOAD_ENTRY(GraphMemsetNodeGetParams);
cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, cudaHostNodeParams* call)
    __OFFLOAD_ENTRY(GraphHostNodeGetParams);
cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* child)
    __OFFLOAD_ENTRY(GraphChildGraphNodeGetGraph);
cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event)
    __OFFLOAD_ENTRY(GraphEventRecordNodeGetEvent);
cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event)
    __OFFLOAD_ENTRY(GraphEventWaitNodeGetEvent);
cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, cudaMemAllocNodeParams* allocation)
    __OFFLOAD_ENTRY(GraphMemAllocNodeGetParams);
cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointerOut)
    __OFFLOAD_ENTRY(GraphMemFreeNodeGetParams);

cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                            cudaKernelNodeAttrValue* value)
    __OFFLOAD_ENTRY(GraphKernelNodeGetAttribute);
cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                            const cudaKernelNodeAttrValue* value)
    __OFFLOAD_ENTRY(GraphKernelNodeSetAttribute);
cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams* parameters)
    __OFFLOAD_ENTRY(GraphNodeSetParams);
cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const cudaKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphKernelNodeSetParams);
cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms* copy)
    __OFFLOAD_ENTRY(GraphMemcpyNodeSetParams);
cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void* to, const void* from,
                                           size_t bytes, cudaMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphMemcpyNodeSetParams1D);
cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams* fill)
    __OFFLOAD_ENTRY(GraphMemsetNodeSetParams);
cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams* call)
    __OFFLOAD_ENTRY(GraphHostNodeSetParams);
cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)
    __OFFLOAD_ENTRY(GraphEventRecordNodeSetEvent);
cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)
    __OFFLOAD_ENTRY(GraphEventWaitNodeSetEvent);

// Executable graphs

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* executable, cudaGraph_t graph,
                                          unsigned long long flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(GraphInstantiateWithFlags);
cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t* executable, cudaGraph_t graph,
                                           cudaGraphInstantiateParams* parameters)
    __OFFLOAD_STREAM_ENTRY(GraphInstantiateWithParams);
cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable) __OFFLOAD_ENTRY(GraphExecDestroy);
cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long* flags)
    __OFFLOAD_ENTRY(GraphExecGetFlags);
cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream)
    __OFFLOAD_STREAM_ENTRY(GraphUpload);
cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream)
    __OFFLOAD_STREAM_ENTRY(GraphLaunch);
cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                       cudaGraphNodeParams* parameters)
    __OFFLOAD_ENTRY(GraphExecNodeSetParams);
cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphExecKernelNodeSetParams);
cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemcpy3DParms* copy)
    __OFFLOAD_ENTRY(GraphExecMemcpyNodeSetParams);
cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t executable, cudaGraphNode_t node,
                                               void* to, const void* from, size_t bytes,
                                               cudaMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphExecMemcpyNodeSetParams1D);
cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemsetParams* fill)
    __OFFLOAD_ENTRY(GraphExecMemsetNodeSetParams);
cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                           const cudaHostNodeParams* call)
    __OFFLOAD_ENTRY(GraphExecHostNodeSetParams);
cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                 cudaGraph_t child)
    __OFFLOAD_ENTRY(GraphExecChildGraphNodeSetParams);
cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                 cudaEvent_t event)
    __OFFLOAD_ENTRY(GraphExecEventRecordNodeSetEvent);
cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node,
                                               cudaEvent_t event)
    __OFFLOAD_ENTRY(GraphExecEventWaitNodeSetEvent);
cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned* enabled) __OFFLOAD_ENTRY(GraphNodeGetEnabled);
cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned enabled) __OFFLOAD_ENTRY(GraphNodeSetEnabled);
cudaError_t cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute,
                                           void* value) __OFFLOAD_ENTRY(DeviceGetGraphMemAttribute);
cudaError_t cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute,
                                           void* value) __OFFLOAD_ENTRY(DeviceSetGraphMemAttribute);
cudaError_t cudaDeviceGraphMemTrim(int device) __OFFLOAD_ENTRY(DeviceGraphMemTrim);

__OFFLOAD_END_C
