// Graph calls whose parameters changed between CUDA 11, 12 and 13. C++ gets every form.
#pragma once

#include "../../../cuda_runtime_api.h"

#ifdef __cplusplus
extern "C++" {

inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph,
                                        cudaGraphNode_t* errorNode, char* log, size_t logBytes) {
  if (errorNode) *errorNode = 0;
  if (log && logBytes) *log = 0;
  return cudaGraphInstantiateWithFlags(executable, graph, 0);
}

inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                       cudaGraphNode_t* errorNode,
                                       cudaGraphExecUpdateResult* result) {
  cudaGraphExecUpdateResultInfo outcome = {cudaGraphExecUpdateError, 0, 0};
  const cudaError_t status = cudaGraphExecUpdate(executable, graph, &outcome);
  if (errorNode) *errorNode = outcome.errorNode;
  if (result) *result = outcome.result;
  return status;
}

// CUDA 13 added edge data. It can only relax an edge, so an ordinary edge always satisfies it.

namespace __offload {
inline cudaError_t withOrdinaryEdges(cudaError_t status, cudaGraphEdgeData* edges, size_t* count) {
  if (status == cudaSuccess && edges) __builtin_memset(edges, 0, *count * sizeof *edges);
  return status;
}
}  // namespace __offload

inline cudaError_t cudaGraphAddNode(cudaGraphNode_t* node, cudaGraph_t graph,
                                    const cudaGraphNode_t* dependencies, const cudaGraphEdgeData*,
                                    size_t dependencyCount, cudaGraphNodeParams* parameters) {
  return cudaGraphAddNode(node, graph, dependencies, dependencyCount, parameters);
}

inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                            const cudaGraphNode_t* to, const cudaGraphEdgeData*,
                                            size_t count) {
  return cudaGraphAddDependencies(graph, from, to, count);
}

inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                               const cudaGraphNode_t* to, const cudaGraphEdgeData*,
                                               size_t count) {
  return cudaGraphRemoveDependencies(graph, from, to, count);
}

inline cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to,
                                     cudaGraphEdgeData* edges, size_t* count) {
  return __offload::withOrdinaryEdges(cudaGraphGetEdges(graph, from, to, count), edges, count);
}

inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                                cudaGraphEdgeData* edges, size_t* count) {
  return __offload::withOrdinaryEdges(cudaGraphNodeGetDependencies(node, nodes, count), edges,
                                      count);
}

inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                                  cudaGraphEdgeData* edges, size_t* count) {
  return __offload::withOrdinaryEdges(cudaGraphNodeGetDependentNodes(node, nodes, count), edges,
                                      count);
}

inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status,
                                            unsigned long long* id, cudaGraph_t* graph,
                                            const cudaGraphNode_t** dependencies,
                                            const cudaGraphEdgeData** edges,
                                            size_t* dependencyCount) {
  if (edges) *edges = 0;
  return cudaStreamGetCaptureInfo(stream, status, id, graph, dependencies, dependencyCount);
}

inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream,
                                                       cudaGraphNode_t* dependencies,
                                                       const cudaGraphEdgeData*,
                                                       size_t dependencyCount, unsigned flags = 0) {
  return cudaStreamUpdateCaptureDependencies(stream, dependencies, dependencyCount, flags);
}

}  // extern "C++"
#endif
