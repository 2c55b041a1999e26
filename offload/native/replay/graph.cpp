#include "replay/graph.h"

#include <algorithm>
#include <unordered_map>

#include "core/process.h"

namespace offload::replay {

GraphRegistry& graphRegistry() { return shared<GraphRegistry>(); }

std::unique_lock<std::recursive_mutex> lockGraphs() {
  return std::unique_lock(graphRegistry().mutex);
}

Step::Step(Context& context, const Work& original) : work(original) {
  if (work.type == cudaGraphNodeTypeKernel) {
    Launch& launch = work.launch;
    arguments = packArguments(launch);
    launch.arguments = nullptr;
    launch.packed = arguments.data();
    launch.packedBytes = arguments.size();
    if (launch.kernel->parametersKnown) argumentPointers = pointToArguments(launch);
  } else if (work.type == cudaGraphNodeTypeMemcpy) {
    // Host memory is read and written when the node runs, not when the graph is launched.
    work.copy.to.pageable = work.copy.from.pageable = false;
  } else if (work.type == cudaGraphNodeTypeMemAlloc) {
    memory = GraphMemoryClaim::allocate(context, work.memory.size);
  } else if (work.type == cudaGraphNodeTypeMemFree) {
    memory = GraphMemoryClaim::find(work.memory.address);
  }
  if (memory) work.memory = memory->span();
}

Node::Node(Graph& owner) : graph(owner), id(graphRegistry().nextId++) {
  graphRegistry().nodes.insert(this);
}

Node::~Node() { graphRegistry().nodes.erase(this); }

Node& Node::from(cudaGraphNode_t handle) {
  require(graphRegistry().nodes.count(handle), "the graph node does not exist");
  return *reinterpret_cast<Node*>(handle);
}

void Node::setWork(Context& context, const Work& work) {
  auto replacement = std::make_shared<const Step>(context, work);
  if (work.type == cudaGraphNodeTypeGraph) child = Graph::from(work.child).clone();
  step = std::move(replacement);
}

Graph::Graph() { graphRegistry().graphs.insert(this); }

Graph::~Graph() { graphRegistry().graphs.erase(this); }

Graph& Graph::from(cudaGraph_t handle) {
  require(graphRegistry().graphs.count(handle), "the graph does not exist");
  return *reinterpret_cast<Graph*>(handle);
}

std::unique_ptr<Graph> Graph::clone() const {
  auto copy = std::make_unique<Graph>();
  std::unordered_map<const Node*, Node*> copies;
  for (const auto& node : nodes) {
    Node& twin = *copy->nodes.emplace_back(std::make_unique<Node>(*copy));
    twin.originalId = node->id;
    twin.step = node->step;
    twin.hints = node->hints;
    twin.enabled = node->enabled;
    if (node->child) twin.child = node->child->clone();
    copies[node.get()] = &twin;
  }
  for (const auto& node : nodes)
    for (const Node* dependency : node->dependencies)
      copies[node.get()]->dependencies.push_back(copies[dependency]);
  return copy;
}

Node& Graph::member(cudaGraphNode_t handle) {
  Node& node = Node::from(handle);
  require(&node.graph == this, "the node belongs to another graph");
  return node;
}

Node& Graph::cloneOf(const Node& original) {
  for (const auto& node : nodes)
    if (node->originalId == original.id) return *node;
  fail(cudaErrorInvalidValue, "the node is not from the graph that this one was made from");
}

Node& Graph::add(Context& context, const Nodes& dependencies, const Work& work) {
  auto node = std::make_unique<Node>(*this);
  for (cudaGraphNode_t handle : dependencies) {
    require(std::count(dependencies.begin(), dependencies.end(), handle) == 1,
            "a dependency is given twice");
    node->dependencies.push_back(&member(handle));
  }
  node->setWork(context, work);
  return *nodes.emplace_back(std::move(node));
}

void Graph::remove(Node& node) {
  for (const auto& other : nodes) {
    auto& list = other->dependencies;
    list.erase(std::remove(list.begin(), list.end(), &node), list.end());
  }
  nodes.erase(std::find_if(nodes.begin(), nodes.end(),
                           [&](const auto& each) { return each.get() == &node; }));
}

// Depth first from each node in turn, which keeps the order of capture.
std::vector<Node*> Graph::sorted() const {
  enum Progress { unseen, open, placed };
  std::unordered_map<const Node*, Progress> progress;
  std::vector<Node*> order, path;
  for (const auto& root : nodes) {
    if (progress[root.get()] == unseen) path.push_back(root.get());
    while (!path.empty()) {
      Node* node = path.back();
      progress[node] = open;
      const auto pending = std::find_if(node->dependencies.begin(), node->dependencies.end(),
                                        [&](Node* each) { return progress[each] != placed; });
      if (pending != node->dependencies.end()) {
        require(progress[*pending] != open, "the graph has a cycle");
        path.push_back(*pending);
        continue;
      }
      progress[node] = placed;
      order.push_back(node);
      path.pop_back();
    }
  }
  return order;
}

void Graph::appendSteps(Steps& steps) const {
  for (const Node* node : sorted()) {
    if (node->child) {
      node->child->appendSteps(steps);
    } else if (node->enabled) {
      steps.push_back(node->step);
    }
  }
}

}  // namespace offload::replay
