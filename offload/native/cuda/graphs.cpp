// The driver's graphs, which also capture what cuBLAS and other libraries put in a stream.
#include "core/graphs.h"

#include <unordered_set>

#include "core/handle_table.h"
#include "core/process.h"
#include "cuda/graph_calls.h"
#include "cuda/nvidia_device.h"

namespace offload {
namespace {

// The driver would crash on a destroyed graph. An address leaves the set when it is used again.
class DestroyedGraphs {
 public:
  template <typename Handle>
  Handle created(Handle handle) {
    const std::lock_guard lock(mutex_);
    handles_.erase(handle);
    return handle;
  }

  template <typename Handle>
  Handle checked(Handle handle) {
    const std::lock_guard lock(mutex_);
    require(couldBeHandle(handle) && !handles_.count(handle), "the graph does not exist");
    return handle;
  }

  void add(const void* handle) {
    const std::lock_guard lock(mutex_);
    if (handles_.size() == kLimit) handles_.clear();
    handles_.insert(handle);
  }

 private:
  static constexpr size_t kLimit = 1024;

  std::mutex mutex_;
  std::unordered_set<const void*> handles_;
};

// The pointers in `node` last as long as this does.
struct KernelNode {
  explicit KernelNode(const Launch& launch) {
    if (launch.packed) pointers = pointToArguments(launch);
    node = {static_cast<GpuKernel*>(launch.kernel)->function,
            launch.grid,
            launch.block,
            unsigned(launch.sharedBytes),
            launch.packed ? pointers.data() : launch.arguments,
            nullptr};
  }

  std::vector<void*> pointers;
  DriverKernelNode node;
};

cudaMemsetParams toDriverFill(const Fill& fill) {
  return {fill.pointer, fill.pitch, fill.value, fill.elementBytes, fill.width, fill.height};
}

CopyEnd fromDriverEnd(CUmemorytype type, const void* host, CUdeviceptr device, cudaPos position,
                      size_t pitch, size_t rows) {
  if (type == CU_MEMORYTYPE_ARRAY)
    fail(cudaErrorNotSupported, "a copy node with an array cannot be read back on NVIDIA");
  char* start = type == CU_MEMORYTYPE_HOST ? (char*)host : (char*)device;
  return {start + (position.z * rows + position.y) * pitch + position.x, pitch, rows};
}

Copy fromDriverCopy(const CUDA_MEMCPY3D& box) {
  return {fromDriverEnd(box.dstMemoryType, box.dstHost, box.dstDevice,
                        {box.dstXInBytes, box.dstY, box.dstZ}, box.dstPitch, box.dstHeight),
          fromDriverEnd(box.srcMemoryType, box.srcHost, box.srcDevice,
                        {box.srcXInBytes, box.srcY, box.srcZ}, box.srcPitch, box.srcHeight),
          box.WidthInBytes, box.Height, box.Depth};
}

template <typename Call, typename Handle>
Nodes listNodes(const Call& call, Handle handle) {
  size_t count = 0;
  call(handle, nullptr, &count);
  Nodes nodes(count);
  if (count) call(handle, nodes.data(), &count);
  return nodes;
}

class NvidiaGraphs : public GraphSupport {
 public:
  explicit NvidiaGraphs(NvidiaDevice& device) : device_(device), calls_{&device.cuda} {}

  cudaGraph_t create() override {
    const Scope scope(device_);
    cudaGraph_t graph;
    calls_.create(&graph, 0);
    return known_.created(graph);
  }

  cudaGraph_t clone(cudaGraph_t graph) override {
    const Scope scope(device_);
    cudaGraph_t copy;
    calls_.clone(&copy, known_.checked(graph));
    return known_.created(copy);
  }

  void destroy(cudaGraph_t graph) override { destroyWith(calls_.destroy, graph); }
  Nodes nodes(cudaGraph_t graph) override { return listNodes(calls_.nodes, known_.checked(graph)); }

  std::vector<Edge> edges(cudaGraph_t graph) override {
    size_t count = 0;
    calls_.edges(known_.checked(graph), nullptr, nullptr, &count);
    Nodes from(count), to(count);
    if (count) calls_.edges(graph, from.data(), to.data(), &count);
    std::vector<Edge> result;
    for (size_t index = 0; index < count; ++index) result.push_back({from[index], to[index]});
    return result;
  }

  void connect(cudaGraph_t graph, Edge edge) override {
    calls_.connect(known_.checked(graph), &edge.from, &edge.to, 1);
  }
  void disconnect(cudaGraph_t graph, Edge edge) override {
    calls_.disconnect(known_.checked(graph), &edge.from, &edge.to, 1);
  }

  cudaGraphNode_t add(cudaGraph_t graph, const Nodes& dependencies, const Work& work) override;
  void remove(cudaGraphNode_t node) override { calls_.remove(node); }

  cudaGraphNode_t findInClone(cudaGraphNode_t node, cudaGraph_t clone) override {
    cudaGraphNode_t copy;
    calls_.findInClone(&copy, node, known_.checked(clone));
    return copy;
  }

  Nodes dependencies(cudaGraphNode_t node) override { return listNodes(calls_.dependencies, node); }
  Nodes dependents(cudaGraphNode_t node) override { return listNodes(calls_.dependents, node); }

  cudaGraphNodeType type(cudaGraphNode_t node) override {
    cudaGraphNodeType type;
    calls_.type(node, &type);
    return type;
  }

  Work work(cudaGraphNode_t node) override;
  void setWork(cudaGraphNode_t node, const Work& work) override;

  cudaKernelNodeAttrValue kernelAttribute(cudaGraphNode_t node,
                                          cudaKernelNodeAttrID attribute) override {
    cudaKernelNodeAttrValue value = {};
    calls_.getKernelAttribute(node, attribute, &value);
    return value;
  }

  void setKernelAttribute(cudaGraphNode_t node, cudaKernelNodeAttrID attribute,
                          const cudaKernelNodeAttrValue& value) override {
    const Scope scope(device_);
    calls_.setKernelAttribute(node, attribute, &value);
  }

  cudaGraphExec_t instantiate(cudaGraph_t graph, unsigned long long flags) override {
    const Scope scope(device_);
    cudaGraphExec_t executable;
    calls_.instantiate(&executable, known_.checked(graph), flags);
    return known_.created(executable);
  }

  void destroy(cudaGraphExec_t executable) override {
    destroyWith(calls_.destroyExecutable, executable);
  }

  unsigned long long flags(cudaGraphExec_t executable) override {
    unsigned long long flags;
    calls_.flags(known_.checked(executable), &flags);
    return flags;
  }

  void upload(cudaGraphExec_t executable, const Queue& queue) override {
    const Scope scope(device_);
    calls_.upload(known_.checked(executable), queue.native);
  }

  void launch(cudaGraphExec_t executable, const Queue& queue) override {
    const Scope scope(device_);
    calls_.launch(known_.checked(executable), queue.native);
  }

  cudaGraphExecUpdateResultInfo update(cudaGraphExec_t executable, cudaGraph_t graph) override {
    const Scope scope(device_);
    cudaGraphExecUpdateResultInfo outcome = {};
    calls_.update.unless(cudaErrorGraphExecUpdateFailure, known_.checked(executable),
                         known_.checked(graph), &outcome);
    return outcome;
  }

  void setWork(cudaGraphExec_t executable, cudaGraphNode_t node, const Work& work) override;

  bool isEnabled(cudaGraphExec_t executable, cudaGraphNode_t node) override {
    unsigned enabled;
    calls_.isEnabled(known_.checked(executable), node, &enabled);
    return enabled;
  }

  void setEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, bool enabled) override {
    const Scope scope(device_);
    calls_.setEnabled(known_.checked(executable), node, enabled);
  }

  void beginCapture(const Queue& queue, cudaStreamCaptureMode mode, cudaGraph_t graph,
                    const Nodes& dependencies) override {
    const Scope scope(device_);
    if (!graph) return calls_.beginCapture(queue.native, mode);
    calls_.beginCaptureInto(queue.native, known_.checked(graph), dependencies.data(), nullptr,
                            dependencies.size(), mode);
  }

  cudaGraph_t endCapture(const Queue& queue) override {
    const Scope scope(device_);
    cudaGraph_t graph;
    calls_.endCapture(queue.native, &graph);
    return known_.created(graph);
  }

  CaptureInfo captureInfo(const Queue& queue) override {
    const Scope scope(device_);
    CaptureInfo info;
    calls_.captureInfo(queue.native, &info.status, &info.id, &info.graph, &info.dependencies,
                       &info.dependencyCount);
    known_.created(info.graph);
    return info;
  }

  void updateDependencies(const Queue& queue, const Nodes& nodes, bool replace) override {
    const Scope scope(device_);
    calls_.updateDependencies(queue.native, nodes.data(), nodes.size(), replace);
  }

  cudaStreamCaptureMode exchangeCaptureMode(cudaStreamCaptureMode mode) override {
    calls_.exchangeCaptureMode(&mode);
    return mode;
  }

  void callHost(const cudaHostNodeParams& call, const Queue& queue) override {
    const Scope scope(device_);
    calls_.callHost(queue.native, call.fn, call.userData);
  }

  void recordExternal(cudaEvent_t event, const Queue& queue) override {
    const Scope scope(device_);
    calls_.record(event, queue.native, cudaEventRecordExternal);
  }

  void waitExternal(cudaEvent_t event, const Queue& queue) override {
    const Scope scope(device_);
    device_.cuda.waitEvent(queue.native, event, cudaEventWaitExternal);
  }

  size_t memoryAttribute(cudaGraphMemAttributeType attribute) override {
    uint64_t value;
    calls_.getMemoryAttribute(device_.info().ordinal, attribute, &value);
    return value;
  }

  void resetMemoryPeak(cudaGraphMemAttributeType attribute) override {
    uint64_t zero = 0;
    calls_.setMemoryAttribute(device_.info().ordinal, attribute, &zero);
  }

  void trimMemory() override { calls_.trimMemory(device_.info().ordinal); }

 private:
  using Scope = GpuDevice::Scope;

  // Marked first, because another thread may be given the address at once.
  template <typename Handle>
  void destroyWith(const VendorFunction<Handle>& call, Handle handle) {
    known_.add(known_.checked(handle));
    try {
      call(handle);
    } catch (const Error&) {
      known_.created(handle);
      throw;
    }
  }

  NvidiaDevice& device_;
  const GraphCalls calls_;
  DestroyedGraphs& known_ = shared<DestroyedGraphs>();
};

cudaGraphNode_t NvidiaGraphs::add(cudaGraph_t graph, const Nodes& dependencies, const Work& work) {
  const Scope scope(device_);
  cudaGraphNode_t node;
  const auto addWith = [&](const auto& call, auto... details) {
    call(&node, known_.checked(graph), dependencies.data(), dependencies.size(), details...);
    return node;
  };
  switch (work.type) {
    case cudaGraphNodeTypeKernel: {
      const KernelNode kernel(work.launch);
      return addWith(calls_.addKernel, &kernel.node);
    }
    case cudaGraphNodeTypeMemcpy: {
      const CUDA_MEMCPY3D box = toDriverCopy(work.copy);
      return addWith(calls_.addCopy, &box, device_.context());
    }
    case cudaGraphNodeTypeMemset: {
      const cudaMemsetParams fill = toDriverFill(work.fill);
      return addWith(calls_.addFill, &fill, device_.context());
    }
    case cudaGraphNodeTypeMemAlloc: {
      cudaMemAllocNodeParams allocation = {};
      allocation.poolProps.allocType = cudaMemAllocationTypePinned;
      allocation.poolProps.location = {cudaMemLocationTypeDevice, device_.info().ordinal};
      allocation.bytesize = work.memory.size;
      addWith(calls_.addAllocation, &allocation);
      rememberNvidiaPoolMemory(device_, {allocation.dptr, allocation.bytesize});
      return node;
    }
    case cudaGraphNodeTypeMemFree:
      return addWith(calls_.addFree, work.memory.address);
    case cudaGraphNodeTypeHost:
      return addWith(calls_.addHost, &work.host);
    case cudaGraphNodeTypeGraph:
      return addWith(calls_.addChild, known_.checked(work.child));
    case cudaGraphNodeTypeEventRecord:
      return addWith(calls_.addRecord, work.event);
    case cudaGraphNodeTypeWaitEvent:
      return addWith(calls_.addWait, work.event);
    default:
      return addWith(calls_.addEmpty);
  }
}

Work NvidiaGraphs::work(cudaGraphNode_t node) {
  const Scope scope(device_);
  Work work(type(node));
  if (work.type == cudaGraphNodeTypeKernel) {
    DriverKernelNode kernel;
    calls_.getKernel(node, &kernel);
    work.launch = {kernelOfFunction(kernel.function), kernel.grid, kernel.block, kernel.sharedBytes,
                   kernel.arguments};
  } else if (work.type == cudaGraphNodeTypeMemcpy) {
    CUDA_MEMCPY3D box;
    calls_.getCopy(node, &box);
    work.copy = fromDriverCopy(box);
  } else if (work.type == cudaGraphNodeTypeMemset) {
    cudaMemsetParams fill;
    calls_.getFill(node, &fill);
    work.fill = {fill.dst, fill.value, fill.elementSize, fill.width, fill.height, fill.pitch};
  } else if (work.type == cudaGraphNodeTypeMemAlloc) {
    cudaMemAllocNodeParams allocation;
    calls_.getAllocation(node, &allocation);
    work.memory = {allocation.dptr, allocation.bytesize};
  } else if (work.type == cudaGraphNodeTypeGraph) {
    calls_.getChild(node, &work.child);
    known_.created(work.child);
  }
  if (work.type == cudaGraphNodeTypeMemFree) calls_.getFree(node, &work.memory.address);
  if (work.type == cudaGraphNodeTypeHost) calls_.getHost(node, &work.host);
  if (work.type == cudaGraphNodeTypeEventRecord) calls_.getRecord(node, &work.event);
  if (work.type == cudaGraphNodeTypeWaitEvent) calls_.getWait(node, &work.event);
  return work;
}

void NvidiaGraphs::setWork(cudaGraphNode_t node, const Work& work) {
  const Scope scope(device_);
  if (work.type == cudaGraphNodeTypeKernel) {
    const KernelNode kernel(work.launch);
    calls_.setKernel(node, &kernel.node);
  } else if (work.type == cudaGraphNodeTypeMemcpy) {
    const CUDA_MEMCPY3D box = toDriverCopy(work.copy);
    calls_.setCopy(node, &box);
  } else if (work.type == cudaGraphNodeTypeMemset) {
    const cudaMemsetParams fill = toDriverFill(work.fill);
    calls_.setFill(node, &fill);
  }
  if (work.type == cudaGraphNodeTypeHost) calls_.setHost(node, &work.host);
  if (work.type == cudaGraphNodeTypeEventRecord) calls_.setRecord(node, work.event);
  if (work.type == cudaGraphNodeTypeWaitEvent) calls_.setWait(node, work.event);
}

void NvidiaGraphs::setWork(cudaGraphExec_t executable, cudaGraphNode_t node, const Work& work) {
  const Scope scope(device_);
  known_.checked(executable);
  if (work.type == cudaGraphNodeTypeKernel) {
    const KernelNode kernel(work.launch);
    calls_.updateKernel(executable, node, &kernel.node);
  } else if (work.type == cudaGraphNodeTypeMemcpy) {
    const CUDA_MEMCPY3D box = toDriverCopy(work.copy);
    calls_.updateCopy(executable, node, &box, device_.context());
  } else if (work.type == cudaGraphNodeTypeMemset) {
    const cudaMemsetParams fill = toDriverFill(work.fill);
    calls_.updateFill(executable, node, &fill, device_.context());
  }
  if (work.type == cudaGraphNodeTypeHost) calls_.updateHost(executable, node, &work.host);
  if (work.type == cudaGraphNodeTypeGraph)
    calls_.updateChild(executable, node, known_.checked(work.child));
  if (work.type == cudaGraphNodeTypeEventRecord) calls_.updateRecord(executable, node, work.event);
  if (work.type == cudaGraphNodeTypeWaitEvent) calls_.updateWait(executable, node, work.event);
}

}  // namespace

std::unique_ptr<GraphSupport> makeNvidiaGraphs(NvidiaDevice& device) {
  return std::make_unique<NvidiaGraphs>(device);
}

}  // namespace offload
