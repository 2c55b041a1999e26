// Capturing graphs, their structure, and executable graphs.
#include <algorithm>
#include <cstdio>

#include "api/graph_support.h"
#include "core/entry.h"
#include "core/launch.h"

using namespace offload;

namespace {

// Without a destination, the caller only wants the count.
void giveNodes(const Nodes& nodes, cudaGraphNode_t* destination, size_t* count) {
  const size_t capacity = required(count);
  if (destination)
    for (size_t index = 0; index < capacity; ++index)
      destination[index] = index < nodes.size() ? nodes[index] : nullptr;
  *count = destination ? std::min(capacity, nodes.size()) : nodes.size();
}

void requireCaptureMode(cudaStreamCaptureMode mode) {
  require(unsigned(mode) <= cudaStreamCaptureModeRelaxed, "the capture mode is not valid");
}

std::string nodeLabel(GraphSupport& graphs, cudaGraphNode_t node) {
  const char* const kNames[] = {"kernel",
                                "copy",
                                "fill",
                                "host function",
                                "graph",
                                "empty",
                                "wait for event",
                                "record event",
                                "signal semaphore",
                                "wait for semaphore",
                                "allocate",
                                "free"};
  const cudaGraphNodeType type = graphs.type(node);
  if (type == cudaGraphNodeTypeKernel) {
    if (const Kernel* kernel = graphs.work(node).launch.kernel) return displayName(*kernel);
  }
  return size_t(type) < std::size(kNames) ? kNames[type] : "other";
}

}  // namespace

cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode) {
  return entry([&] {
    requireCaptureMode(mode);
    const Queue queue = resolveStream(stream);
    graphsOf(*queue.context).beginCapture(queue, mode, nullptr, {});
  });
}

cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph,
                                          const cudaGraphNode_t* dependencies,
                                          const cudaGraphEdgeData*, size_t dependencyCount,
                                          cudaStreamCaptureMode mode) {
  return entry([&] {
    requireCaptureMode(mode);
    require(graph != nullptr, "the graph is null");
    const Queue queue = resolveStream(stream);
    graphsOf(*queue.context)
        .beginCapture(queue, mode, graph, nodeList(dependencies, dependencyCount));
  });
}

cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph) {
  return entry([&] {
    if (graph) *graph = nullptr;
    const Queue queue = resolveStream(stream);
    const cudaGraph_t captured = graphsOf(*queue.context).endCapture(queue);
    if (graph) *graph = captured;
  });
}

cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status,
                                     unsigned long long* id, cudaGraph_t* graph,
                                     const cudaGraphNode_t** dependencies,
                                     size_t* dependencyCount) {
  return entry([&] {
    const Queue queue = resolveStream(stream);
    const CaptureInfo info = graphsOf(*queue.context).captureInfo(queue);
    required(status) = info.status;
    if (id) *id = info.id;
    if (graph) *graph = info.graph;
    if (dependencies) *dependencies = info.dependencies;
    if (dependencyCount) *dependencyCount = info.dependencyCount;
  });
}

cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status) {
  return cudaStreamGetCaptureInfo(stream, status);
}

cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t* dependencies,
                                                size_t dependencyCount, unsigned flags) {
  return entry([&] {
    require(flags <= cudaStreamSetCaptureDependencies, "the flags are not valid");
    const Queue queue = resolveStream(stream);
    graphsOf(*queue.context)
        .updateDependencies(queue, nodeList(dependencies, dependencyCount), flags);
  });
}

cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode) {
  return entry([&] {
    requireCaptureMode(required(mode));
    *mode = activeGraphs().exchangeCaptureMode(*mode);
  });
}

cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags) {
  return entry([&] {
    require(graph && flags == 0, "the pointer is null, or the flags are not 0");
    *graph = activeGraphs().create();
  });
}

cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t graph) {
  return entry([&] { required(clone) = activeGraphs().clone(graph); });
}

cudaError_t cudaGraphDestroy(cudaGraph_t graph) {
  return entry([&] { activeGraphs().destroy(graph); });
}

cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node) {
  return entry([&] { activeGraphs().remove(checkedNode(node)); });
}

cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* copy, cudaGraphNode_t node,
                                     cudaGraph_t clone) {
  return entry([&] { required(copy) = activeGraphs().findInClone(checkedNode(node), clone); });
}

cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* type) {
  return entry([&] { required(type) = activeGraphs().type(checkedNode(node)); });
}

cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count) {
  return entry([&] { giveNodes(activeGraphs().nodes(graph), nodes, count); });
}

cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count) {
  return entry([&] {
    Nodes roots;
    for (cudaGraphNode_t node : activeGraphs().nodes(graph))
      if (activeGraphs().dependencies(node).empty()) roots.push_back(node);
    giveNodes(roots, nodes, count);
  });
}

cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to,
                              size_t* count) {
  return entry([&] {
    require(!from == !to, "give both lists or neither");
    Nodes sources, targets;
    for (const Edge& edge : activeGraphs().edges(graph)) {
      sources.push_back(edge.from);
      targets.push_back(edge.to);
    }
    size_t capacity = required(count);
    giveNodes(sources, from, &capacity);
    giveNodes(targets, to, count);
  });
}

cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                         size_t* count) {
  return entry([&] { giveNodes(activeGraphs().dependencies(checkedNode(node)), nodes, count); });
}

cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                           size_t* count) {
  return entry([&] { giveNodes(activeGraphs().dependents(checkedNode(node)), nodes, count); });
}

cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                     const cudaGraphNode_t* to, size_t count) {
  return entry([&] {
    const Nodes sources = nodeList(from, count), targets = nodeList(to, count);
    for (size_t index = 0; index < count; ++index)
      activeGraphs().connect(graph, {sources[index], targets[index]});
  });
}

cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                        const cudaGraphNode_t* to, size_t count) {
  return entry([&] {
    const Nodes sources = nodeList(from, count), targets = nodeList(to, count);
    for (size_t index = 0; index < count; ++index)
      activeGraphs().disconnect(graph, {sources[index], targets[index]});
  });
}

cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path, unsigned) {
  return entry([&] {
    GraphSupport& graphs = activeGraphs();
    std::string text = "digraph {\n";
    for (cudaGraphNode_t node : graphs.nodes(graph))
      text += format("  \"%p\" [label=\"%s\"]\n", static_cast<void*>(node),
                     nodeLabel(graphs, node).c_str());
    for (const Edge& edge : graphs.edges(graph))
      text += format("  \"%p\" -> \"%p\"\n", static_cast<void*>(edge.from),
                     static_cast<void*>(edge.to));
    std::FILE* file = std::fopen(&required(path), "we");
    const bool written = file && std::fprintf(file, "%s}\n", text.c_str()) > 0;
    if (!file || std::fclose(file) != 0 || !written)
      fail(cudaErrorOperatingSystem, "cannot write %s: %m", path);
  });
}

cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* executable, cudaGraph_t graph,
                                          unsigned long long flags) {
  return entry([&] {
    constexpr unsigned long long kKnown =
        cudaGraphInstantiateFlagAutoFreeOnLaunch | cudaGraphInstantiateFlagUseNodePriority;
    if (flags & cudaGraphInstantiateFlagDeviceLaunch)
      fail(cudaErrorNotSupported, "a kernel cannot launch a graph");
    require(executable && !(flags & ~kKnown), "the pointer is null, or the flags are not valid");
    *executable = activeGraphs().instantiate(graph, flags);
  });
}

cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t* executable, cudaGraph_t graph,
                                           cudaGraphInstantiateParams* parameters) {
  if (const cudaError_t status = entry([&] { required(parameters); })) return status;
  const unsigned long long upload = parameters->flags & cudaGraphInstantiateFlagUpload;
  cudaError_t status = cudaGraphInstantiateWithFlags(executable, graph, parameters->flags - upload);
  if (status == cudaSuccess && upload)
    status = cudaGraphUpload(*executable, parameters->uploadStream);
  parameters->errNode_out = nullptr;
  parameters->result_out =
      status == cudaSuccess ? cudaGraphInstantiateSuccess : cudaGraphInstantiateError;
  return status;
}

OFFLOAD_EXPORT cudaError_t pyoffload_HipGraphInstantiate(cudaGraphExec_t* executable,
                                                         cudaGraph_t graph,
                                                         cudaGraphNode_t* errorNode, char* log,
                                                         size_t logBytes) {
  if (errorNode) *errorNode = nullptr;
  if (log && logBytes) *log = '\0';
  return cudaGraphInstantiateWithFlags(executable, graph, 0);
}

cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable) {
  return entry([&] { activeGraphs().destroy(executable); });
}

cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long* flags) {
  return entry([&] { required(flags) = activeGraphs().flags(executable); });
}

cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream) {
  return entry([&] {
    const Queue queue = resolveStream(stream);
    graphsOf(*queue.context).upload(executable, queue);
  });
}

cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream) {
  return entry([&] {
    const Queue queue = resolveStream(stream);
    graphsOf(*queue.context).launch(executable, queue);
  });
}

cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                cudaGraphExecUpdateResultInfo* outcome) {
  return entry([&] {
    required(outcome) = {cudaGraphExecUpdateError, nullptr, nullptr};
    *outcome = activeGraphs().update(executable, graph);
    if (outcome->result != cudaGraphExecUpdateSuccess)
      fail(cudaErrorGraphExecUpdateFailure, "the graph differs by more than its nodes' parameters");
  });
}

OFFLOAD_EXPORT cudaError_t pyoffload_HipGraphExecUpdate(cudaGraphExec_t executable,
                                                        cudaGraph_t graph,
                                                        cudaGraphNode_t* errorNode,
                                                        cudaGraphExecUpdateResult* result) {
  cudaGraphExecUpdateResultInfo outcome = {};
  const cudaError_t status = cudaGraphExecUpdate(executable, graph, &outcome);
  if (errorNode) *errorNode = outcome.errorNode;
  if (result) *result = outcome.result;
  return status;
}

cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned* enabled) {
  return entry(
      [&] { required(enabled) = activeGraphs().isEnabled(executable, checkedNode(node)); });
}

cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node,
                                    unsigned enabled) {
  return entry([&] { activeGraphs().setEnabled(executable, checkedNode(node), enabled); });
}

cudaError_t cudaDeviceGetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute,
                                           void* value) {
  return entry([&] {
    require(unsigned(attribute) <= cudaGraphMemAttrReservedMemHigh, "there is no such attribute");
    required(static_cast<uint64_t*>(value)) =
        graphsOf(visibleContext(device)).memoryAttribute(attribute);
  });
}

cudaError_t cudaDeviceSetGraphMemAttribute(int device, cudaGraphMemAttributeType attribute,
                                           void* value) {
  return entry([&] {
    const bool isPeak =
        attribute == cudaGraphMemAttrUsedMemHigh || attribute == cudaGraphMemAttrReservedMemHigh;
    require(isPeak && required(static_cast<uint64_t*>(value)) == 0,
            "only a peak can be set, and only to zero");
    graphsOf(visibleContext(device)).resetMemoryPeak(attribute);
  });
}

cudaError_t cudaDeviceGraphMemTrim(int device) {
  return entry([&] { graphsOf(visibleContext(device)).trimMemory(); });
}
