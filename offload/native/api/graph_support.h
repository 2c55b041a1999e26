// What the graph entry points share.
#pragma once

#include "core/graphs.h"
#include "core/handle_table.h"

namespace offload {

inline GraphSupport& activeGraphs() { return graphsOf(activeContext()); }

inline cudaGraphNode_t checkedNode(cudaGraphNode_t node) {
  require(couldBeHandle(node), "the graph node does not exist");
  return node;
}

inline Nodes nodeList(const cudaGraphNode_t* nodes, size_t count) {
  require(nodes || count == 0, "the list of nodes is null");
  Nodes list(nodes, nodes + count);
  for (cudaGraphNode_t node : list) checkedNode(node);
  return list;
}

}  // namespace offload
