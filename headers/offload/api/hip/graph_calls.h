// Written by tools/generate_api.py from ../cuda/graph_calls.h.
// Capturing, building, changing and launching graphs.
#pragma once

#include "graph_types.h"

__OFFLOAD_BEGIN_C

// Capture

hipError_t hipStreamBeginCapture(hipStream_t stream, hipStreamCaptureMode mode)
    __OFFLOAD_STREAM_ENTRY(StreamBeginCapture);
hipError_t hipStreamBeginCaptureToGraph(hipStream_t stream, hipGraph_t graph,
                                        const hipGraphNode_t* dependencies,
                                        const hipGraphEdgeData* edges, size_t dependencyCount,
                                        hipStreamCaptureMode mode)
    __OFFLOAD_STREAM_ENTRY(StreamBeginCaptureToGraph);
hipError_t hipStreamEndCapture(hipStream_t stream, hipGraph_t* graph)
    __OFFLOAD_STREAM_ENTRY(StreamEndCapture);
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus* status)
    __OFFLOAD_STREAM_ENTRY(StreamIsCapturing);
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus* status,
                                   unsigned long long* id __OFFLOAD_DEFAULT(0),
                                   hipGraph_t* graph __OFFLOAD_DEFAULT(0),
                                   const hipGraphNode_t** dependencies __OFFLOAD_DEFAULT(0),
                                   size_t* dependencyCount __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamGetCaptureInfo);
hipError_t hipStreamUpdateCaptureDependencies(hipStream_t stream, hipGraphNode_t* dependencies,
                                              size_t dependencyCount,
                                              unsigned flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_STREAM_ENTRY(StreamUpdateCaptureDependencies);
hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode* mode)
    __OFFLOAD_ENTRY(ThreadExchangeStreamCaptureMode);

// Structure

hipError_t hipGraphCreate(hipGraph_t* graph, unsigned flags) __OFFLOAD_ENTRY(GraphCreate);
hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t graph) __OFFLOAD_ENTRY(GraphClone);
hipError_t hipGraphDestroy(hipGraph_t graph) __OFFLOAD_ENTRY(GraphDestroy);
hipError_t hipGraphDestroyNode(hipGraphNode_t node) __OFFLOAD_ENTRY(GraphDestroyNode);
hipError_t hipGraphNodeFindInClone(hipGraphNode_t* copy, hipGraphNode_t node, hipGraph_t clone)
    __OFFLOAD_ENTRY(GraphNodeFindInClone);
hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType* type)
    __OFFLOAD_ENTRY(GraphNodeGetType);
hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count)
    __OFFLOAD_ENTRY(GraphGetNodes);
hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t* nodes, size_t* count)
    __OFFLOAD_ENTRY(GraphGetRootNodes);
hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t* from, hipGraphNode_t* to,
                            size_t* count) __OFFLOAD_ENTRY(GraphGetEdges);
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count)
    __OFFLOAD_ENTRY(GraphNodeGetDependencies);
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t* nodes, size_t* count)
    __OFFLOAD_ENTRY(GraphNodeGetDependentNodes);
hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                   const hipGraphNode_t* to, size_t count)
    __OFFLOAD_ENTRY(GraphAddDependencies);
hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t* from,
                                      const hipGraphNode_t* to, size_t count)
    __OFFLOAD_ENTRY(GraphRemoveDependencies);
hipError_t hipGraphDebugDotPrint(hipGraph_t graph, const char* path, unsigned flags)
    __OFFLOAD_ENTRY(GraphDebugDotPrint);

// Nodes

hipError_t hipGraphAddNode(hipGraphNode_t* node, hipGraph_t graph,
                           const hipGraphNode_t* dependencies, size_t dependencyCount,
                           hipGraphNodeParams* parameters) __OFFLOAD_ENTRY(GraphAddNode);
hipError_t hipGraphAddEmptyNode(hipGraphNode_t* node, hipGraph_t graph,
                                const hipGraphNode_t* dependencies, size_t dependencyCount)
    __OFFLOAD_ENTRY(GraphAddEmptyNode);
hipError_t hipGraphAddKernelNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* dependencies, size_t dependencyCount,
                                 const hipKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphAddKernelNode);
hipError_t hipGraphAddMemcpyNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* dependencies, size_t dependencyCount,
                                 const hipMemcpy3DParms* copy) __OFFLOAD_ENTRY(GraphAddMemcpyNode);
hipError_t hipGraphAddMemcpyNode1D(hipGraphNode_t* node, hipGraph_t graph,
                                   const hipGraphNode_t* dependencies, size_t dependencyCount,
                                   void* to, const void* from, size_t bytes, hipMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphAddMemcpyNode1D);
hipError_t hipGraphAddMemcpyNodeToSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                         const hipGraphNode_t* dependencies, size_t dependencyCount,
                                         const void* symbol, const void* from, size_t bytes,
                                         size_t offset, hipMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphAddMemcpyNodeToSymbol);
hipError_t hipGraphAddMemcpyNodeFromSymbol(hipGraphNode_t* node, hipGraph_t graph,
                                           const hipGraphNode_t* dependencies,
                                           size_t dependencyCount, void* to, const void* symbol,
                                           size_t bytes, size_t offset, hipMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphAddMemcpyNodeFromSymbol);
hipError_t hipGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph,
                                 const hipGraphNode_t* dependencies, size_t dependencyCount,
                                 const hipMemsetParams* fill) __OFFLOAD_ENTRY(GraphAddMemsetNode);
hipError_t hipGraphAddHostNode(hipGraphNode_t* node, hipGraph_t graph,
                               const hipGraphNode_t* dependencies, size_t dependencyCount,
                               const hipHostNodeParams* call) __OFFLOAD_ENTRY(GraphAddHostNode);
hipError_t hipGraphAddChildGraphNode(hipGraphNode_t* node, hipGraph_t graph,
                                     const hipGraphNode_t* dependencies, size_t dependencyCount,
                                     hipGraph_t child) __OFFLOAD_ENTRY(GraphAddChildGraphNode);
hipError_t hipGraphAddEventRecordNode(hipGraphNode_t* node, hipGraph_t graph,
                                      const hipGraphNode_t* dependencies, size_t dependencyCount,
                                      hipEvent_t event) __OFFLOAD_ENTRY(GraphAddEventRecordNode);
hipError_t hipGraphAddEventWaitNode(hipGraphNode_t* node, hipGraph_t graph,
                                    const hipGraphNode_t* dependencies, size_t dependencyCount,
                                    hipEvent_t event) __OFFLOAD_ENTRY(GraphAddEventWaitNode);
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t* node, hipGraph_t graph,
                                   const hipGraphNode_t* dependencies, size_t dependencyCount,
                                   hipMemAllocNodeParams* allocation)
    __OFFLOAD_ENTRY(GraphAddMemAllocNode);
hipError_t hipGraphAddMemFreeNode(hipGraphNode_t* node, hipGraph_t graph,
                                  const hipGraphNode_t* dependencies, size_t dependencyCount,
                                  void* pointer) __OFFLOAD_ENTRY(GraphAddMemFreeNode);

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphKernelNodeGetParams);
hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms* copy)
    __OFFLOAD_ENTRY(GraphMemcpyNodeGetParams);
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams* fill)
    __OFFLOAD_ENTRY(GraphMemsetNodeGetParams);
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams* call)
    __OFFLOAD_ENTRY(GraphHostNodeGetParams);
hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t* child)
    __OFFLOAD_ENTRY(GraphChildGraphNodeGetGraph);
hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t* event)
    __OFFLOAD_ENTRY(GraphEventRecordNodeGetEvent);
hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t* event)
    __OFFLOAD_ENTRY(GraphEventWaitNodeGetEvent);
hipError_t hipGraphMemAllocNodeGetParams(hipGraphNode_t node, hipMemAllocNodeParams* allocation)
    __OFFLOAD_ENTRY(GraphMemAllocNodeGetParams);
hipError_t hipGraphMemFreeNodeGetParams(hipGraphNode_t node, void* pointerOut)
    __OFFLOAD_ENTRY(GraphMemFreeNodeGetParams);

hipError_t hipGraphKernelNodeGetAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                          hipKernelNodeAttrValue* value)
    __OFFLOAD_ENTRY(GraphKernelNodeGetAttribute);
hipError_t hipGraphKernelNodeSetAttribute(hipGraphNode_t node, hipKernelNodeAttrID attribute,
                                          const hipKernelNodeAttrValue* value)
    __OFFLOAD_ENTRY(GraphKernelNodeSetAttribute);
hipError_t hipGraphNodeSetParams(hipGraphNode_t node, hipGraphNodeParams* parameters)
    __OFFLOAD_ENTRY(GraphNodeSetParams);
hipError_t hipGraphKernelNodeSetParams(hipGraphNode_t node, const hipKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphKernelNodeSetParams);
hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms* copy)
    __OFFLOAD_ENTRY(GraphMemcpyNodeSetParams);
hipError_t hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void* to, const void* from,
                                         size_t bytes, hipMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphMemcpyNodeSetParams1D);
hipError_t hipGraphMemsetNodeSetParams(hipGraphNode_t node, const hipMemsetParams* fill)
    __OFFLOAD_ENTRY(GraphMemsetNodeSetParams);
hipError_t hipGraphHostNodeSetParams(hipGraphNode_t node, const hipHostNodeParams* call)
    __OFFLOAD_ENTRY(GraphHostNodeSetParams);
hipError_t hipGraphEventRecordNodeSetEvent(hipGraphNode_t node, hipEvent_t event)
    __OFFLOAD_ENTRY(GraphEventRecordNodeSetEvent);
hipError_t hipGraphEventWaitNodeSetEvent(hipGraphNode_t node, hipEvent_t event)
    __OFFLOAD_ENTRY(GraphEventWaitNodeSetEvent);

// Executable graphs

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph,
                                        unsigned long long flags __OFFLOAD_DEFAULT(0))
    __OFFLOAD_ENTRY(GraphInstantiateWithFlags);
hipError_t hipGraphInstantiateWithParams(hipGraphExec_t* executable, hipGraph_t graph,
                                         hipGraphInstantiateParams* parameters)
    __OFFLOAD_STREAM_ENTRY(GraphInstantiateWithParams);
hipError_t hipGraphExecDestroy(hipGraphExec_t executable) __OFFLOAD_ENTRY(GraphExecDestroy);
hipError_t hipGraphExecGetFlags(hipGraphExec_t executable, unsigned long long* flags)
    __OFFLOAD_ENTRY(GraphExecGetFlags);
hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t stream)
    __OFFLOAD_STREAM_ENTRY(GraphUpload);
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream)
    __OFFLOAD_STREAM_ENTRY(GraphLaunch);
hipError_t hipGraphExecNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                     hipGraphNodeParams* parameters)
    __OFFLOAD_ENTRY(GraphExecNodeSetParams);
hipError_t hipGraphExecKernelNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipKernelNodeParams* launch)
    __OFFLOAD_ENTRY(GraphExecKernelNodeSetParams);
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipMemcpy3DParms* copy)
    __OFFLOAD_ENTRY(GraphExecMemcpyNodeSetParams);
hipError_t hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t executable, hipGraphNode_t node,
                                             void* to, const void* from, size_t bytes,
                                             hipMemcpyKind kind)
    __OFFLOAD_ENTRY(GraphExecMemcpyNodeSetParams1D);
hipError_t hipGraphExecMemsetNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           const hipMemsetParams* fill)
    __OFFLOAD_ENTRY(GraphExecMemsetNodeSetParams);
hipError_t hipGraphExecHostNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                         const hipHostNodeParams* call)
    __OFFLOAD_ENTRY(GraphExecHostNodeSetParams);
hipError_t hipGraphExecChildGraphNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                               hipGraph_t child)
    __OFFLOAD_ENTRY(GraphExecChildGraphNodeSetParams);
hipError_t hipGraphExecEventRecordNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node,
                                               hipEvent_t event)
    __OFFLOAD_ENTRY(GraphExecEventRecordNodeSetEvent);
hipError_t hipGraphExecEventWaitNodeSetEvent(hipGraphExec_t executable, hipGraphNode_t node,
                                             hipEvent_t event)
    __OFFLOAD_ENTRY(GraphExecEventWaitNodeSetEvent);
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned* enabled)
    __OFFLOAD_ENTRY(GraphNodeGetEnabled);
hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node, unsigned enabled)
    __OFFLOAD_ENTRY(GraphNodeSetEnabled);
hipError_t hipDeviceGetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void* value) __OFFLOAD_ENTRY(DeviceGetGraphMemAttribute);
hipError_t hipDeviceSetGraphMemAttribute(int device, hipGraphMemAttributeType attribute,
                                         void* value) __OFFLOAD_ENTRY(DeviceSetGraphMemAttribute);
hipError_t hipDeviceGraphMemTrim(int device) __OFFLOAD_ENTRY(DeviceGraphMemTrim);

__OFFLOAD_END_C
