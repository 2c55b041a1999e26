// The runtime's own graphs. All of them, and all captures, are guarded by one lock.
#pragma once

#include <map>
#include <unordered_set>

#include "core/graphs.h"
#include "replay/graph_memory.h"

namespace offload::replay {

// Work that owns its arguments. It never changes, so graphs and running launches share it.
struct Step {
  Step(Context& context, const Work& original);
  Step(const Step&) = delete;

  Work work;
  std::vector<char> arguments;
  std::vector<void*> argumentPointers;
  std::shared_ptr<GraphMemoryClaim> memory;
};

using Steps = std::vector<std::shared_ptr<const Step>>;

class Graph;

class Node {
 public:
  explicit Node(Graph& owner);
  ~Node();

  static Node& from(cudaGraphNode_t handle);
  cudaGraphNode_t handle() { return reinterpret_cast<cudaGraphNode_t>(this); }
  cudaGraphNodeType type() const { return step->work.type; }
  void setWork(Context& context, const Work& work);

  Graph& graph;
  const uint64_t id;
  uint64_t originalId = 0;  // Of the node that this is a clone of.
  std::shared_ptr<const Step> step;
  std::unique_ptr<Graph> child;
  std::vector<Node*> dependencies;
  std::map<cudaKernelNodeAttrID, cudaKernelNodeAttrValue> hints;
  bool enabled = true;
};

class Graph {
 public:
  Graph();
  ~Graph();

  static Graph& from(cudaGraph_t handle);
  cudaGraph_t handle() { return reinterpret_cast<cudaGraph_t>(this); }

  std::unique_ptr<Graph> clone() const;
  Node& member(cudaGraphNode_t handle);
  Node& cloneOf(const Node& original);
  Node& add(Context& context, const Nodes& dependencies, const Work& work);
  void remove(Node& node);

  // Every node after those it depends on. Throws if there is a cycle.
  std::vector<Node*> sorted() const;
  // The enabled work, with child graphs spelt out.
  void appendSteps(Steps& steps) const;

  std::vector<std::unique_ptr<Node>> nodes;
  bool belongsToProgram = false;  // Not to a node, an executable or an open capture.
};

struct GraphRegistry {
  std::recursive_mutex mutex;
  std::unordered_set<const void*> graphs, nodes, executables;
  uint64_t nextId = 1;
};

GraphRegistry& graphRegistry();
[[nodiscard]] std::unique_lock<std::recursive_mutex> lockGraphs();

// The parts of GraphSupport that capture.cpp provides.
void beginCapture(const Queue& queue, cudaStreamCaptureMode mode, cudaGraph_t graph,
                  const Nodes& dependencies);
cudaGraph_t endCapture(const Queue& queue);
CaptureInfo captureInfo(const Queue& queue);
void updateCaptureDependencies(const Queue& queue, const Nodes& nodes, bool replace);

}  // namespace offload::replay
