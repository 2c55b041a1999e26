// Graphs for devices without their own: a launch queues the nodes one after another.
#include <algorithm>
#include <map>
#include <utility>

#include "core/capture.h"
#include "core/event.h"
#include "core/launch.h"
#include "core/process.h"
#include "core/thread.h"
#include "replay/graph.h"

namespace offload {
namespace {

using namespace replay;

struct Executable {
  static Executable& from(cudaGraphExec_t handle) {
    require(graphRegistry().executables.count(handle), "the executable graph does not exist");
    return *reinterpret_cast<Executable*>(handle);
  }

  void plan() {
    auto fresh = std::make_shared<Steps>();
    graph->appendSteps(*fresh);
    steps = std::move(fresh);
  }

  std::unique_ptr<Graph> graph;
  unsigned long long flags;
  std::shared_ptr<const Steps> steps = nullptr;  // Null after a change.
  // Launches of one executable never overlap, whatever their streams.
  cudaEvent_t finished = nullptr;
  Context* finishedOn = nullptr;
};

void runStep(const Step& step, const Queue& queue) {
  const Work& work = step.work;
  Device& device = queue.device();
  if (work.type == cudaGraphNodeTypeKernel && &work.launch.kernel->module->device != &device) {
    synchronize(queue);
    work.launch.kernel->module->device.launch(work.launch, nullptr);
    return work.launch.kernel->module->device.synchronize(cudaStream_t{});
  }
  if (work.type == cudaGraphNodeTypeKernel) device.launch(work.launch, queue.native);
  if (work.type == cudaGraphNodeTypeMemcpy) device.copy(work.copy, queue.native);
  if (work.type == cudaGraphNodeTypeMemset) device.fill(work.fill, queue.native);
  if (work.type == cudaGraphNodeTypeHost) callHost(queue, work.host);
  if (work.type == cudaGraphNodeTypeEventRecord) recordEvent(work.event, queue);
  if (work.type == cudaGraphNodeTypeWaitEvent) waitForEvent(work.event, queue);
  if (step.memory) step.memory->setLive(work.type == cudaGraphNodeTypeMemAlloc);
}

void requireAllocationsFreed(const Steps& steps) {
  for (const auto& step : steps) {
    require(step->work.type != cudaGraphNodeTypeMemAlloc || !step->memory->isLive(),
            "memory from the graph's last launch has not been freed");
  }
}

// An update pairs nodes by the order in which they were added.
cudaGraphExecUpdateResultInfo compareShapes(const Graph& current, const Graph& wanted) {
  if (current.nodes.size() != wanted.nodes.size())
    return {cudaGraphExecUpdateErrorTopologyChanged, nullptr, nullptr};
  std::map<const Node*, const Node*> partners;
  for (size_t index = 0; index < wanted.nodes.size(); ++index)
    partners[wanted.nodes[index].get()] = current.nodes[index].get();
  for (const auto& node : wanted.nodes) {
    const Node& partner = *partners[node.get()];
    if (node->type() != partner.type())
      return {cudaGraphExecUpdateErrorNodeTypeChanged, node->handle(), nullptr};
    const bool sameEdges =
        std::equal(node->dependencies.begin(), node->dependencies.end(),
                   partner.dependencies.begin(), partner.dependencies.end(),
                   [&](const Node* mine, const Node* theirs) { return partners[mine] == theirs; });
    if (!sameEdges) return {cudaGraphExecUpdateErrorTopologyChanged, node->handle(), nullptr};
    if (!node->child) continue;
    const cudaGraphExecUpdateResultInfo inner = compareShapes(*partner.child, *node->child);
    if (inner.result != cudaGraphExecUpdateSuccess) return inner;
  }
  return {cudaGraphExecUpdateSuccess, nullptr, nullptr};
}

Nodes handlesOf(const std::vector<Node*>& nodes) {
  Nodes handles;
  for (Node* node : nodes) handles.push_back(node->handle());
  return handles;
}

bool dependsOn(const Node& node, const Node& other) {
  return std::count(node.dependencies.begin(), node.dependencies.end(), &other);
}

class ReplayedGraphs : public GraphSupport {
 public:
  explicit ReplayedGraphs(Context& context) : context_(context) {}

  cudaGraph_t create() override {
    const auto lock = lockGraphs();
    return handOver(std::make_unique<Graph>());
  }

  cudaGraph_t clone(cudaGraph_t graph) override {
    const auto lock = lockGraphs();
    return handOver(Graph::from(graph).clone());
  }

  void destroy(cudaGraph_t handle) override {
    const auto lock = lockGraphs();
    Graph& graph = Graph::from(handle);
    require(graph.belongsToProgram, "the graph belongs to a node or to an open capture");
    delete &graph;
  }

  Nodes nodes(cudaGraph_t graph) override {
    const auto lock = lockGraphs();
    Nodes handles;
    for (const auto& node : Graph::from(graph).nodes) handles.push_back(node->handle());
    return handles;
  }

  std::vector<Edge> edges(cudaGraph_t graph) override {
    const auto lock = lockGraphs();
    std::vector<Edge> result;
    for (const auto& node : Graph::from(graph).nodes)
      for (Node* dependency : node->dependencies)
        result.push_back({dependency->handle(), node->handle()});
    return result;
  }

  void connect(cudaGraph_t graph, Edge edge) override {
    const auto lock = lockGraphs();
    Node &from = Graph::from(graph).member(edge.from), &to = Graph::from(graph).member(edge.to);
    require(&from != &to && !dependsOn(to, from), "the edge is a loop, or exists already");
    to.dependencies.push_back(&from);
  }

  void disconnect(cudaGraph_t graph, Edge edge) override {
    const auto lock = lockGraphs();
    Node &from = Graph::from(graph).member(edge.from), &to = Graph::from(graph).member(edge.to);
    require(dependsOn(to, from), "there is no such edge");
    to.dependencies.erase(std::find(to.dependencies.begin(), to.dependencies.end(), &from));
  }

  cudaGraphNode_t add(cudaGraph_t graph, const Nodes& dependencies, const Work& work) override {
    const auto lock = lockGraphs();
    return Graph::from(graph).add(context_, dependencies, work).handle();
  }

  void remove(cudaGraphNode_t handle) override {
    const auto lock = lockGraphs();
    Node& node = Node::from(handle);
    node.graph.remove(node);
  }

  cudaGraphNode_t findInClone(cudaGraphNode_t node, cudaGraph_t clone) override {
    const auto lock = lockGraphs();
    return Graph::from(clone).cloneOf(Node::from(node)).handle();
  }

  Nodes dependencies(cudaGraphNode_t node) override {
    const auto lock = lockGraphs();
    return handlesOf(Node::from(node).dependencies);
  }

  Nodes dependents(cudaGraphNode_t handle) override {
    const auto lock = lockGraphs();
    const Node& node = Node::from(handle);
    Nodes handles;
    for (const auto& other : node.graph.nodes)
      if (dependsOn(*other, node)) handles.push_back(other->handle());
    return handles;
  }

  cudaGraphNodeType type(cudaGraphNode_t node) override { return work(node).type; }

  Work work(cudaGraphNode_t handle) override {
    const auto lock = lockGraphs();
    const Node& node = Node::from(handle);
    Work work = node.step->work;
    work.launch.arguments = const_cast<void**>(node.step->argumentPointers.data());
    if (node.child) work.child = node.child->handle();
    return work;
  }

  void setWork(cudaGraphNode_t node, const Work& work) override {
    const auto lock = lockGraphs();
    replaceWork(Node::from(node), work);
  }

  cudaKernelNodeAttrValue kernelAttribute(cudaGraphNode_t handle,
                                          cudaKernelNodeAttrID attribute) override {
    const auto lock = lockGraphs();
    Node& node = kernelNode(handle);
    cudaKernelNodeAttrValue value = node.hints[attribute];
    if (attribute == cudaKernelNodeAttributeCooperative)
      value.cooperative = node.step->work.launch.cooperative;
    return value;
  }

  void setKernelAttribute(cudaGraphNode_t handle, cudaKernelNodeAttrID attribute,
                          const cudaKernelNodeAttrValue& value) override {
    const auto lock = lockGraphs();
    Node& node = kernelNode(handle);
    Work work = node.step->work;
    applyLaunchAttribute(work.launch, attribute, value);
    checkLaunch(work.launch, context_);
    node.setWork(context_, work);
    node.hints[attribute] = value;
  }

  cudaGraphExec_t instantiate(cudaGraph_t graph, unsigned long long flags) override {
    const auto lock = lockGraphs();
    std::unique_ptr<Executable> executable(new Executable{Graph::from(graph).clone(), flags});
    executable->plan();
    graphRegistry().executables.insert(executable.get());
    return reinterpret_cast<cudaGraphExec_t>(executable.release());
  }

  void destroy(cudaGraphExec_t handle) override {
    const auto lock = lockGraphs();
    const std::unique_ptr<Executable> executable(&Executable::from(handle));
    graphRegistry().executables.erase(handle);
    dropEvent(*executable);
  }

  unsigned long long flags(cudaGraphExec_t executable) override {
    const auto lock = lockGraphs();
    return Executable::from(executable).flags;
  }

  void upload(cudaGraphExec_t executable, const Queue&) override { flags(executable); }

  void launch(cudaGraphExec_t handle, const Queue& queue) override {
    auto lock = lockGraphs();
    Executable& executable = Executable::from(handle);
    if (isCapturing(queue)) {
      capture(queue, Work(executable.graph->handle()));
      return;
    }
    if (!executable.steps) executable.plan();
    const std::shared_ptr<const Steps> steps = executable.steps;
    if (!(executable.flags & cudaGraphInstantiateFlagAutoFreeOnLaunch))
      requireAllocationsFreed(*steps);
    if (executable.finished) waitForEvent(executable.finished, queue);
    if (executable.finishedOn != queue.context) {
      dropEvent(executable);
      executable.finished = createEvent(*queue.context, cudaEventDisableTiming);
      executable.finishedOn = queue.context;
    }
    const cudaEvent_t finished = executable.finished;
    lock.unlock();
    for (const auto& step : *steps) runStep(*step, queue);
    recordEvent(finished, queue);
  }

  cudaGraphExecUpdateResultInfo update(cudaGraphExec_t handle, cudaGraph_t graph) override {
    const auto lock = lockGraphs();
    Executable& executable = Executable::from(handle);
    const Graph& wanted = Graph::from(graph);
    const cudaGraphExecUpdateResultInfo outcome = compareShapes(*executable.graph, wanted);
    if (outcome.result != cudaGraphExecUpdateSuccess) return outcome;
    for (size_t index = 0; index < wanted.nodes.size(); ++index) {
      const Node& source = *wanted.nodes[index];
      Node& target = *executable.graph->nodes[index];
      target.step = source.step;
      if (source.child) target.child = source.child->clone();
    }
    executable.steps = nullptr;
    return outcome;
  }

  void setWork(cudaGraphExec_t handle, cudaGraphNode_t original, const Work& work) override {
    const auto lock = lockGraphs();
    Executable& executable = Executable::from(handle);
    Node& node = executable.graph->cloneOf(Node::from(original));
    if (node.child && work.child) {
      require(
          compareShapes(*node.child, Graph::from(work.child)).result == cudaGraphExecUpdateSuccess,
          "the new child graph has another shape");
    }
    replaceWork(node, work);
    executable.steps = nullptr;
  }

  bool isEnabled(cudaGraphExec_t executable, cudaGraphNode_t node) override {
    const auto lock = lockGraphs();
    return switchableNode(executable, node).enabled;
  }

  void setEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, bool enabled) override {
    const auto lock = lockGraphs();
    switchableNode(executable, node).enabled = enabled;
    Executable::from(executable).steps = nullptr;
  }

  void beginCapture(const Queue& queue, cudaStreamCaptureMode mode, cudaGraph_t graph,
                    const Nodes& dependencies) override {
    replay::beginCapture(queue, mode, graph, dependencies);
  }

  cudaGraph_t endCapture(const Queue& queue) override { return replay::endCapture(queue); }
  CaptureInfo captureInfo(const Queue& queue) override { return replay::captureInfo(queue); }

  void updateDependencies(const Queue& queue, const Nodes& nodes, bool replace) override {
    updateCaptureDependencies(queue, nodes, replace);
  }

  cudaStreamCaptureMode exchangeCaptureMode(cudaStreamCaptureMode mode) override {
    return std::exchange(thisThread().captureMode, mode);
  }

  void callHost(const cudaHostNodeParams& call, const Queue& queue) override {
    offload::callHost(queue, call);
  }

  void recordExternal(cudaEvent_t event, const Queue& queue) override {
    capture(queue, Work(cudaGraphNodeTypeEventRecord, event));
  }

  void waitExternal(cudaEvent_t event, const Queue& queue) override {
    capture(queue, Work(cudaGraphNodeTypeWaitEvent, event));
  }

  size_t memoryAttribute(cudaGraphMemAttributeType attribute) override {
    return graphMemoryAttribute(context_, attribute);
  }
  void resetMemoryPeak(cudaGraphMemAttributeType attribute) override {
    resetGraphMemoryPeak(context_, attribute);
  }
  // Memory goes as soon as no graph names it, so none is ever left to trim.
  void trimMemory() override {}

 private:
  static cudaGraph_t handOver(std::unique_ptr<Graph> graph) {
    graph->belongsToProgram = true;
    return graph.release()->handle();
  }

  static Node& kernelNode(cudaGraphNode_t handle) {
    Node& node = Node::from(handle);
    require(node.type() == cudaGraphNodeTypeKernel, "the node is no kernel");
    return node;
  }

  static Node& switchableNode(cudaGraphExec_t executable, cudaGraphNode_t original) {
    Node& node = Executable::from(executable).graph->cloneOf(Node::from(original));
    require(node.type() <= cudaGraphNodeTypeMemset, "only a kernel, copy or fill can be disabled");
    return node;
  }

  static void dropEvent(Executable& executable) {
    try {
      if (executable.finished) destroyEvent(executable.finished);
    } catch (const Error&) {
      // A reset has destroyed it.
    }
  }

  void replaceWork(Node& node, Work work) {
    require(node.type() == work.type, "the node is of another type");
    // It is an attribute of the node, not one of its parameters.
    work.launch.cooperative = node.step->work.launch.cooperative;
    if (work.launch.cooperative) checkLaunch(work.launch, context_);
    node.setWork(context_, work);
  }

  Context& context_;
};

struct ReplayedGraphsByContext : std::map<Context*, ReplayedGraphs> {};

}  // namespace

GraphSupport& graphsOf(Context& context) {
  if (GraphSupport* native = context.device.graphSupport()) return *native;
  const auto lock = lockGraphs();
  return shared<ReplayedGraphsByContext>().try_emplace(&context, context).first->second;
}

}  // namespace offload
