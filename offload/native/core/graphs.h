// Graphs. NVIDIA's driver provides them, so that other libraries' work is captured too; on other
// devices the runtime replays them as ordinary stream work. Work arrives validated.
#pragma once

#include <vector>

#include "core/stream.h"

namespace offload {

using Nodes = std::vector<cudaGraphNode_t>;

struct Edge {
  cudaGraphNode_t from, to;
};

struct CaptureInfo {
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  unsigned long long id = 0;
  cudaGraph_t graph = nullptr;
  const cudaGraphNode_t* dependencies = nullptr;
  size_t dependencyCount = 0;
};

class GraphSupport {
 public:
  virtual ~GraphSupport() = default;

  virtual cudaGraph_t create() = 0;
  virtual cudaGraph_t clone(cudaGraph_t graph) = 0;
  virtual void destroy(cudaGraph_t graph) = 0;
  virtual Nodes nodes(cudaGraph_t graph) = 0;
  virtual std::vector<Edge> edges(cudaGraph_t graph) = 0;
  virtual void connect(cudaGraph_t graph, Edge edge) = 0;
  virtual void disconnect(cudaGraph_t graph, Edge edge) = 0;

  // An allocation node chooses its own address.
  virtual cudaGraphNode_t add(cudaGraph_t graph, const Nodes& dependencies, const Work& work) = 0;
  virtual void remove(cudaGraphNode_t node) = 0;
  virtual cudaGraphNode_t findInClone(cudaGraphNode_t node, cudaGraph_t clone) = 0;
  virtual Nodes dependencies(cudaGraphNode_t node) = 0;
  virtual Nodes dependents(cudaGraphNode_t node) = 0;
  virtual cudaGraphNodeType type(cudaGraphNode_t node) = 0;
  // A launch's arguments stay the node's.
  virtual Work work(cudaGraphNode_t node) = 0;
  virtual void setWork(cudaGraphNode_t node, const Work& work) = 0;
  virtual cudaKernelNodeAttrValue kernelAttribute(cudaGraphNode_t node,
                                                  cudaKernelNodeAttrID attribute) = 0;
  virtual void setKernelAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                                  const cudaKernelNodeAttrValue& value) = 0;

  virtual cudaGraphExec_t instantiate(cudaGraph_t graph, unsigned long long flags) = 0;
  virtual void destroy(cudaGraphExec_t executable) = 0;
  virtual unsigned long long flags(cudaGraphExec_t executable) = 0;
  virtual void upload(cudaGraphExec_t executable, const Queue& queue) = 0;
  virtual void launch(cudaGraphExec_t executable, const Queue& queue) = 0;
  virtual cudaGraphExecUpdateResultInfo update(cudaGraphExec_t executable, cudaGraph_t graph) = 0;
  virtual void setWork(cudaGraphExec_t executable, cudaGraphNode_t node, const Work& work) = 0;
  virtual bool isEnabled(cudaGraphExec_t executable, cudaGraphNode_t node) = 0;
  virtual void setEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, bool enabled) = 0;

  // Into a new graph if `graph` is null.
  virtual void beginCapture(const Queue& queue, cudaStreamCaptureMode mode, cudaGraph_t graph,
                            const Nodes& dependencies) = 0;
  virtual cudaGraph_t endCapture(const Queue& queue) = 0;
  virtual CaptureInfo captureInfo(const Queue& queue) = 0;
  virtual void updateDependencies(const Queue& queue, const Nodes& nodes, bool replace) = 0;
  virtual cudaStreamCaptureMode exchangeCaptureMode(cudaStreamCaptureMode mode) = 0;
  // Unlike a callback, it can be captured.
  virtual void callHost(const cudaHostNodeParams& call, const Queue& queue) = 0;
  virtual void recordExternal(cudaEvent_t event, const Queue& queue) = 0;
  virtual void waitExternal(cudaEvent_t event, const Queue& queue) = 0;

  // The memory of allocation nodes.
  virtual size_t memoryAttribute(cudaGraphMemAttributeType attribute) = 0;
  virtual void resetMemoryPeak(cudaGraphMemAttributeType attribute) = 0;
  virtual void trimMemory() = 0;
};

GraphSupport& graphsOf(Context& context);

// While it lives, the runtime's own calls do not spoil a capture of the driver's.
class RelaxedCapture {
 public:
  explicit RelaxedCapture(Device& device) : graphs_(device.graphSupport()) {
    if (graphs_) mode_ = graphs_->exchangeCaptureMode(mode_);
  }
  ~RelaxedCapture() {
    if (graphs_) despiteFault([&] { graphs_->exchangeCaptureMode(mode_); });
  }

 private:
  GraphSupport* graphs_;
  cudaStreamCaptureMode mode_ = cudaStreamCaptureModeRelaxed;
};

}  // namespace offload
