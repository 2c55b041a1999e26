// Adding nodes, reading them back, and changing them in a graph or in an executable.
#include "api/dialects.h"
#include "api/graph_support.h"
#include "core/allocations.h"
#include "core/copy.h"
#include "core/entry.h"
#include "core/event.h"
#include "core/launch.h"
#include "core/program.h"

using namespace offload;

namespace {

Work kernelWork(const cudaKernelNodeParams* parameters) {
  const cudaKernelNodeParams& node = required(parameters);
  Context& context = activeContext();
  Launch launch = {&findKernel(context, node.func), node.gridDim, node.blockDim,
                   node.sharedMemBytes, node.kernelParams};
  readExtraArguments(launch, node.extra);
  checkLaunch(launch, context);
  return Work(launch);
}

Work copyWork(const Copy& copy) {
  require(copy.widthBytes && copy.height && copy.depth, "a copy node cannot be empty");
  return Work(copy);
}

Work fillWork(const cudaMemsetParams* parameters) {
  const cudaMemsetParams& node = required(parameters);
  require(node.width && node.height, "a fill node cannot be empty");
  const Fill fill = {node.dst, node.value, node.elementSize, node.width, node.height, node.pitch};
  checkFill(fill);
  return Work(fill);
}

Work hostWork(const cudaHostNodeParams* call) {
  require(required(call).fn != nullptr, "the function is null");
  return Work(*call);
}

Work eventWork(cudaGraphNodeType type, cudaEvent_t event) {
  require(event != nullptr, "the event is null");
  describeEvent(event);
  return Work(type, event);
}

// For the calls that take any kind of node. Memory nodes cannot be changed, so they are left out.
Work anyWork(const cudaGraphNodeParams* parameters) {
  const cudaGraphNodeParams& node = required(parameters);
  switch (node.type) {
    case cudaGraphNodeTypeKernel:
      return kernelWork(&node.kernel);
    case cudaGraphNodeTypeMemcpy:
      return copyWork(checkedCopy(node.memcpy.copyParams));
    case cudaGraphNodeTypeMemset:
      return fillWork(&node.memset);
    case cudaGraphNodeTypeHost:
      return hostWork(&node.host);
    case cudaGraphNodeTypeGraph:
      return Work(node.graph.graph);
    case cudaGraphNodeTypeEmpty:
      return Work();
    case cudaGraphNodeTypeWaitEvent:
      return eventWork(node.type, node.eventWait.event);
    case cudaGraphNodeTypeEventRecord:
      return eventWork(node.type, node.eventRecord.event);
    default:
      fail(cudaErrorNotSupported, "a node of type %d cannot be made or changed", int(node.type));
  }
}

void addNode(cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies,
             size_t dependencyCount, const Work& work) {
  cudaGraphNode_t& result = required(node);
  result = activeGraphs().add(graph, nodeList(dependencies, dependencyCount), work);
}

Work workOf(cudaGraphNode_t node, cudaGraphNodeType type) {
  require(activeGraphs().type(checkedNode(node)) == type, "the node is of another type");
  return activeGraphs().work(node);
}

void changeNode(cudaGraphNode_t node, const Work& work) {
  require(activeGraphs().type(checkedNode(node)) == work.type, "the node is of another type");
  if (work.type == cudaGraphNodeTypeGraph)
    fail(cudaErrorNotSupported, "change a child graph through cudaGraphChildGraphNodeGetGraph");

  activeGraphs().setWork(node, work);
}

void changeNode(cudaGraphExec_t executable, cudaGraphNode_t node, const Work& work) {
  activeGraphs().setWork(executable, checkedNode(node), work);
}

bool isOnDevice(const CopyEnd& end) {
  const auto allocation = findAllocation(end.pointer);
  if (allocation) return !allocation->isOnHost();
  return activeContext().device.foreignMemoryType(end.pointer) >= cudaMemoryTypeDevice;
}

// The same copy, with its positions folded into the pointers.
cudaMemcpy3DParms describeCopy(const Copy& copy) {
  cudaMemcpy3DParms result = {};
  result.dstPtr = {copy.to.pointer, copy.to.pitch, copy.widthBytes, copy.to.rowsPerSlice};
  result.srcPtr = {copy.from.pointer, copy.from.pitch, copy.widthBytes, copy.from.rowsPerSlice};
  result.extent = {copy.widthBytes, copy.height, copy.depth};
  result.kind = cudaMemcpyKind(cudaMemcpyHostToDevice * isOnDevice(copy.to) +
                               cudaMemcpyDeviceToHost * isOnDevice(copy.from));
  return result;
}

}  // namespace

// Adding

cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                  const cudaGraphNode_t* dependencies, size_t dependencyCount) {
  return entry([&] { addNode(node, graph, dependencies, dependencyCount, Work()); });
}

cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                   const cudaKernelNodeParams* launch) {
  return entry([&] { addNode(node, graph, dependencies, dependencyCount, kernelWork(launch)); });
}

cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                   const cudaMemcpy3DParms* copy) {
  return entry([&] {
    addNode(node, graph, dependencies, dependencyCount, copyWork(checkedCopy(required(copy))));
  });
}

cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t* node, cudaGraph_t graph,
                                     const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                     void* to, const void* from, size_t bytes,
                                     cudaMemcpyKind kind) {
  return entry([&] {
    addNode(node, graph, dependencies, dependencyCount,
            copyWork(checkedCopy(to, from, bytes, kind)));
  });
}

cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                   const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                   const cudaMemsetParams* fill) {
  return entry([&] { addNode(node, graph, dependencies, dependencyCount, fillWork(fill)); });
}

cudaError_t cudaGraphAddHostNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                 const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                 const cudaHostNodeParams* call) {
  return entry([&] { addNode(node, graph, dependencies, dependencyCount, hostWork(call)); });
}

cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                        const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                        cudaEvent_t event) {
  return entry([&] {
    addNode(node, graph, dependencies, dependencyCount,
            eventWork(cudaGraphNodeTypeEventRecord, event));
  });
}

cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                      const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                      cudaEvent_t event) {
  return entry([&] {
    addNode(node, graph, dependencies, dependencyCount,
            eventWork(cudaGraphNodeTypeWaitEvent, event));
  });
}

cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                       const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                       cudaGraph_t child) {
  return entry([&] { addNode(node, graph, dependencies, dependencyCount, Work(child)); });
}

cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                           const cudaGraphNode_t* dependencies,
                                           size_t dependencyCount, const void* symbol,
                                           const void* from, size_t bytes, size_t offset,
                                           cudaMemcpyKind kind) {
  return entry([&] {
    addNode(node, graph, dependencies, dependencyCount,
            copyWork(checkedCopyToVariable(symbol, from, bytes, offset, kind)));
  });
}

cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t* node, cudaGraph_t graph,
                                             const cudaGraphNode_t* dependencies,
                                             size_t dependencyCount, void* to, const void* symbol,
                                             size_t bytes, size_t offset, cudaMemcpyKind kind) {
  return entry([&] {
    addNode(node, graph, dependencies, dependencyCount,
            copyWork(checkedCopyFromVariable(to, symbol, bytes, offset, kind)));
  });
}

cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                     const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                     cudaMemAllocNodeParams* allocation) {
  return entry([&] {
    require(required(allocation).bytesize != 0, "an allocation node cannot be empty");
    Context& context = deviceAt(allocation->poolProps.location);
    for (size_t index = 0; index < allocation->accessDescCount; ++index) {
      if (&deviceAt(allocation->accessDescs[index].location) != &context)
        fail(cudaErrorNotSupported, "a graph's allocation cannot be opened to another device");
    }
    const UseContext scope(context);
    addNode(node, graph, dependencies, dependencyCount,
            Work(cudaGraphNodeTypeMemAlloc, Span{nullptr, allocation->bytesize}));
    allocation->dptr = activeGraphs().work(*node).memory.address;
  });
}

cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                    const cudaGraphNode_t* dependencies, size_t dependencyCount,
                                    void* pointer) {
  return entry([&] {
    addNode(node, graph, dependencies, dependencyCount,
            Work(cudaGraphNodeTypeMemFree, Span{pointer, 0}));
  });
}

cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph,
                             const cudaGraphNode_t* dependencies, size_t dependencyCount,
                             cudaGraphNodeParams* parameters) {
  if (parameters && parameters->type == cudaGraphNodeTypeMemAlloc)
    return cudaGraphAddMemAllocNode(node, graph, dependencies, dependencyCount, &parameters->alloc);
  if (parameters && parameters->type == cudaGraphNodeTypeMemFree)
    return cudaGraphAddMemFreeNode(node, graph, dependencies, dependencyCount,
                                   parameters->free.dptr);
  return entry([&] { addNode(node, graph, dependencies, dependencyCount, anyWork(parameters)); });
}

// Reading

cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams* launch) {
  return entry([&] {
    const Launch stored = workOf(node, cudaGraphNodeTypeKernel).launch;
    if (!stored.kernel) fail(cudaErrorInvalidDeviceFunction, "the kernel is another library's");
    required(launch) = {const_cast<void*>(stored.kernel->hostHandle),
                        stored.grid,
                        stored.block,
                        unsigned(stored.sharedBytes),
                        stored.arguments,
                        nullptr};
  });
}

cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms* copy) {
  return entry([&] { required(copy) = describeCopy(workOf(node, cudaGraphNodeTypeMemcpy).copy); });
}

cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, cudaMemsetParams* fill) {
  return entry([&] {
    const Fill stored = workOf(node, cudaGraphNodeTypeMemset).fill;
    required(fill) = {stored.pointer,      stored.pitch, stored.value,
                      stored.elementBytes, stored.width, stored.height};
  });
}

cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, cudaHostNodeParams* call) {
  return entry([&] { required(call) = workOf(node, cudaGraphNodeTypeHost).host; });
}

cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* child) {
  return entry([&] { required(child) = workOf(node, cudaGraphNodeTypeGraph).child; });
}

cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event) {
  return entry([&] { required(event) = workOf(node, cudaGraphNodeTypeEventRecord).event; });
}

cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event) {
  return entry([&] { required(event) = workOf(node, cudaGraphNodeTypeWaitEvent).event; });
}

cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node,
                                           cudaMemAllocNodeParams* allocation) {
  return entry([&] {
    const Span memory = workOf(node, cudaGraphNodeTypeMemAlloc).memory;
    const auto known = findAllocation(memory.address);
    required(allocation) = {{}, nullptr, 0, memory.size, memory.address};
    allocation->poolProps.allocType = cudaMemAllocationTypePinned;
    allocation->poolProps.location = {cudaMemLocationTypeDevice,
                                      deviceNumber(known ? *known->context : currentContext())};
  });
}

cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointerOut) {
  return entry([&] {
    required(static_cast<void**>(pointerOut)) =
        workOf(node, cudaGraphNodeTypeMemFree).memory.address;
  });
}

cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                            cudaKernelNodeAttrValue* value) {
  return entry(
      [&] { required(value) = activeGraphs().kernelAttribute(checkedNode(node), attribute); });
}

// Changing a graph

cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                            const cudaKernelNodeAttrValue* value) {
  return entry(
      [&] { activeGraphs().setKernelAttribute(checkedNode(node), attribute, required(value)); });
}

cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, cudaGraphNodeParams* parameters) {
  return entry([&] { changeNode(node, anyWork(parameters)); });
}

cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const cudaKernelNodeParams* launch) {
  return entry([&] { changeNode(node, kernelWork(launch)); });
}

cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const cudaMemcpy3DParms* copy) {
  return entry([&] { changeNode(node, copyWork(checkedCopy(required(copy)))); });
}

cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void* to, const void* from,
                                           size_t bytes, cudaMemcpyKind kind) {
  return entry([&] { changeNode(node, copyWork(checkedCopy(to, from, bytes, kind))); });
}

cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const cudaMemsetParams* fill) {
  return entry([&] { changeNode(node, fillWork(fill)); });
}

cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const cudaHostNodeParams* call) {
  return entry([&] { changeNode(node, hostWork(call)); });
}

cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event) {
  return entry([&] { changeNode(node, eventWork(cudaGraphNodeTypeEventRecord, event)); });
}

cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event) {
  return entry([&] { changeNode(node, eventWork(cudaGraphNodeTypeWaitEvent, event)); });
}

// Changing an executable

cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                       cudaGraphNodeParams* parameters) {
  return entry([&] { changeNode(executable, node, anyWork(parameters)); });
}

cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaKernelNodeParams* launch) {
  return entry([&] { changeNode(executable, node, kernelWork(launch)); });
}

cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemcpy3DParms* copy) {
  return entry([&] { changeNode(executable, node, copyWork(checkedCopy(required(copy)))); });
}

cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t executable, cudaGraphNode_t node,
                                               void* to, const void* from, size_t bytes,
                                               cudaMemcpyKind kind) {
  return entry([&] { changeNode(executable, node, copyWork(checkedCopy(to, from, bytes, kind))); });
}

cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                             const cudaMemsetParams* fill) {
  return entry([&] { changeNode(executable, node, fillWork(fill)); });
}

cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                           const cudaHostNodeParams* call) {
  return entry([&] { changeNode(executable, node, hostWork(call)); });
}

cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                 cudaEvent_t event) {
  return entry(
      [&] { changeNode(executable, node, eventWork(cudaGraphNodeTypeEventRecord, event)); });
}

cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t executable, cudaGraphNode_t node,
                                               cudaEvent_t event) {
  return entry([&] { changeNode(executable, node, eventWork(cudaGraphNodeTypeWaitEvent, event)); });
}

cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                 cudaGraph_t child) {
  return entry([&] { changeNode(executable, node, Work(child)); });
}
