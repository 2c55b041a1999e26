// The driver's graph functions, in the forms that every driver from 12.0 on exports.
#pragma once

#include <cuda.h>

#include "gpu/library.h"

namespace offload {

// CUDA_KERNEL_NODE_PARAMS_v1. The other nodes' structures have the layout of the runtime's.
struct DriverKernelNode {
  void* function;
  dim3 grid, block;
  unsigned sharedBytes;
  void** arguments;
  void** extra;
};

struct GraphCalls {
  template <typename... Parameters>
  using Call = const VendorFunction<Parameters...>;
  using Graph = cudaGraph_t;
  using Node = cudaGraphNode_t;
  using Executable = cudaGraphExec_t;
  template <typename... Parameters>
  using Add = Call<Node*, Graph, const Node*, size_t, Parameters...>;

  VendorLibrary* driver;

  Call<Graph*, unsigned> create{driver, "cuGraphCreate"};
  Call<Graph*, Graph> clone{driver, "cuGraphClone"};
  Call<Graph> destroy{driver, "cuGraphDestroy"};
  Call<Graph, Node*, size_t*> nodes{driver, "cuGraphGetNodes"};
  Call<Graph, Node*, Node*, size_t*> edges{driver, "cuGraphGetEdges"};
  Call<Graph, const Node*, const Node*, size_t> connect{driver, "cuGraphAddDependencies"};
  Call<Graph, const Node*, const Node*, size_t> disconnect{driver, "cuGraphRemoveDependencies"};
  Call<Node> remove{driver, "cuGraphDestroyNode"};
  Call<Node*, Node, Graph> findInClone{driver, "cuGraphNodeFindInClone"};
  Call<Node, Node*, size_t*> dependencies{driver, "cuGraphNodeGetDependencies"};
  Call<Node, Node*, size_t*> dependents{driver, "cuGraphNodeGetDependentNodes"};
  Call<Node, cudaGraphNodeType*> type{driver, "cuGraphNodeGetType"};

  Add<> addEmpty{driver, "cuGraphAddEmptyNode"};
  Add<const DriverKernelNode*> addKernel{driver, "cuGraphAddKernelNode"};
  Add<const CUDA_MEMCPY3D*, CUcontext> addCopy{driver, "cuGraphAddMemcpyNode"};
  Add<const cudaMemsetParams*, CUcontext> addFill{driver, "cuGraphAddMemsetNode"};
  Add<const cudaHostNodeParams*> addHost{driver, "cuGraphAddHostNode"};
  Add<Graph> addChild{driver, "cuGraphAddChildGraphNode"};
  Add<cudaEvent_t> addRecord{driver, "cuGraphAddEventRecordNode"};
  Add<cudaEvent_t> addWait{driver, "cuGraphAddEventWaitNode"};
  Add<cudaMemAllocNodeParams*> addAllocation{driver, "cuGraphAddMemAllocNode"};
  Add<void*> addFree{driver, "cuGraphAddMemFreeNode"};

  Call<Node, DriverKernelNode*> getKernel{driver, "cuGraphKernelNodeGetParams"};
  Call<Node, CUDA_MEMCPY3D*> getCopy{driver, "cuGraphMemcpyNodeGetParams"};
  Call<Node, cudaMemsetParams*> getFill{driver, "cuGraphMemsetNodeGetParams"};
  Call<Node, cudaHostNodeParams*> getHost{driver, "cuGraphHostNodeGetParams"};
  Call<Node, Graph*> getChild{driver, "cuGraphChildGraphNodeGetGraph"};
  Call<Node, cudaEvent_t*> getRecord{driver, "cuGraphEventRecordNodeGetEvent"};
  Call<Node, cudaEvent_t*> getWait{driver, "cuGraphEventWaitNodeGetEvent"};
  Call<Node, cudaMemAllocNodeParams*> getAllocation{driver, "cuGraphMemAllocNodeGetParams"};
  Call<Node, void**> getFree{driver, "cuGraphMemFreeNodeGetParams"};

  Call<Node, const DriverKernelNode*> setKernel{driver, "cuGraphKernelNodeSetParams"};
  Call<Node, int, cudaKernelNodeAttrValue*> getKernelAttribute{driver,
                                                               "cuGraphKernelNodeGetAttribute"};
  Call<Node, int, const cudaKernelNodeAttrValue*> setKernelAttribute{
      driver, "cuGraphKernelNodeSetAttribute"};
  Call<Node, const CUDA_MEMCPY3D*> setCopy{driver, "cuGraphMemcpyNodeSetParams"};
  Call<Node, const cudaMemsetParams*> setFill{driver, "cuGraphMemsetNodeSetParams"};
  Call<Node, const cudaHostNodeParams*> setHost{driver, "cuGraphHostNodeSetParams"};
  Call<Node, cudaEvent_t> setRecord{driver, "cuGraphEventRecordNodeSetEvent"};
  Call<Node, cudaEvent_t> setWait{driver, "cuGraphEventWaitNodeSetEvent"};

  Call<Executable*, Graph, unsigned long long> instantiate{driver, "cuGraphInstantiateWithFlags"};
  Call<Executable> destroyExecutable{driver, "cuGraphExecDestroy"};
  Call<Executable, unsigned long long*> flags{driver, "cuGraphExecGetFlags"};
  Call<Executable, cudaStream_t> upload{driver, "cuGraphUpload"};
  Call<Executable, cudaStream_t> launch{driver, "cuGraphLaunch"};
  Call<Executable, Graph, cudaGraphExecUpdateResultInfo*> update{driver, "cuGraphExecUpdate_v2"};
  Call<Executable, Node, unsigned*> isEnabled{driver, "cuGraphNodeGetEnabled"};
  Call<Executable, Node, unsigned> setEnabled{driver, "cuGraphNodeSetEnabled"};
  Call<Executable, Node, const DriverKernelNode*> updateKernel{driver,
                                                               "cuGraphExecKernelNodeSetParams"};
  Call<Executable, Node, const CUDA_MEMCPY3D*, CUcontext> updateCopy{
      driver, "cuGraphExecMemcpyNodeSetParams"};
  Call<Executable, Node, const cudaMemsetParams*, CUcontext> updateFill{
      driver, "cuGraphExecMemsetNodeSetParams"};
  Call<Executable, Node, const cudaHostNodeParams*> updateHost{driver,
                                                               "cuGraphExecHostNodeSetParams"};
  Call<Executable, Node, Graph> updateChild{driver, "cuGraphExecChildGraphNodeSetParams"};
  Call<Executable, Node, cudaEvent_t> updateRecord{driver, "cuGraphExecEventRecordNodeSetEvent"};
  Call<Executable, Node, cudaEvent_t> updateWait{driver, "cuGraphExecEventWaitNodeSetEvent"};

  Call<cudaStream_t, int> beginCapture{driver, "cuStreamBeginCapture_v2"};
  Call<cudaStream_t, Graph, const Node*, const cudaGraphEdgeData*, size_t, int> beginCaptureInto{
      driver, "cuStreamBeginCaptureToGraph"};
  Call<cudaStream_t, Graph*> endCapture{driver, "cuStreamEndCapture"};
  Call<cudaStream_t, cudaStreamCaptureStatus*, unsigned long long*, Graph*, const Node**, size_t*>
      captureInfo{driver, "cuStreamGetCaptureInfo_v2"};
  Call<cudaStream_t, const Node*, size_t, unsigned> updateDependencies{
      driver, "cuStreamUpdateCaptureDependencies"};
  Call<cudaStreamCaptureMode*> exchangeCaptureMode{driver, "cuThreadExchangeStreamCaptureMode"};
  Call<cudaStream_t, cudaHostFn_t, void*> callHost{driver, "cuLaunchHostFunc"};
  Call<cudaEvent_t, cudaStream_t, unsigned> record{driver, "cuEventRecordWithFlags"};

  Call<int, int, uint64_t*> getMemoryAttribute{driver, "cuDeviceGetGraphMemAttribute"};
  Call<int, int, uint64_t*> setMemoryAttribute{driver, "cuDeviceSetGraphMemAttribute"};
  Call<int> trimMemory{driver, "cuDeviceGraphMemTrim"};
};

}  // namespace offload
