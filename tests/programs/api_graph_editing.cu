// Every kind of graph node, reading and changing nodes, updating executables, and graph memory.
// devices: cpu gfx1100 nvidia
#include <cuda_runtime.h>

#include <cstdint>

#include "check.h"

__device__ int stored;

// The final value spells out the order of the launches.
__global__ void append(int* cell, int digit) { *cell = *cell * 10 + digit; }
void appendNine(void* cell) { *static_cast<int*>(cell) = *static_cast<int*>(cell) * 10 + 9; }

cudaStream_t stream;
int* cell;  // Pinned, so that kernels and host functions share it.

int resultOf(cudaGraphExec_t executable) {
  *cell = 0;
  CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaStreamSynchronize(stream));
  return *cell;
}

int resultOf(cudaGraph_t graph) {
  cudaGraphExec_t executable;
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  const int result = resultOf(executable);
  CHECK(cudaGraphExecDestroy(executable));
  return result;
}

struct Append : cudaKernelNodeParams {
  explicit Append(int value)
      : cudaKernelNodeParams{(void*)append, 1, 1, 0, arguments, nullptr}, digit(value) {}
  int digit;
  void* arguments[2] = {&cell, &digit};
};

cudaGraphNode_t addAppend(cudaGraph_t graph, int digit, cudaGraphNode_t after = nullptr) {
  cudaGraphNode_t node;
  const Append launch(digit);
  CHECK(cudaGraphAddKernelNode(&node, graph, after ? &after : nullptr, after ? 1 : 0, &launch));
  return node;
}

cudaGraph_t captureDigits(int first, int count) {
  cudaGraph_t graph;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeThreadLocal));
  for (int digit = first; digit < first + count; ++digit) append<<<1, 1, 0, stream>>>(cell, digit);
  CHECK(cudaLaunchHostFunc(stream, appendNine, cell));
  CHECK(cudaStreamEndCapture(stream, &graph));
  return graph;
}

void edgesDecideTheOrder() {
  cudaGraph_t graph, clone;
  CHECK(cudaGraphCreate(&graph, 0));
  const cudaGraphNode_t one = addAppend(graph, 1), two = addAppend(graph, 2),
                        three = addAppend(graph, 3, one);
  CHECK(cudaGraphAddDependencies(graph, &two, &one, nullptr, 1));
  CHECK(resultOf(graph) == 213);

  cudaGraphNode_t found[4], from[4], to[4];
  size_t count = 4;
  CHECK(cudaGraphGetRootNodes(graph, found, &count));
  CHECK(count == 1 && found[0] == two && found[1] == nullptr);
  count = 4;
  CHECK(cudaGraphGetEdges(graph, from, to, nullptr, &count));
  CHECK(count == 2);
  CHECK(cudaGraphNodeGetDependentNodes(one, found, nullptr, &count));
  CHECK(count == 1 && found[0] == three);

  CHECK(cudaGraphClone(&clone, graph));
  CHECK(cudaGraphNodeFindInClone(&found[0], three, clone));
  CHECK(cudaGraphDestroyNode(found[0]));
  CHECK(resultOf(clone) == 21 && resultOf(graph) == 213);

  cudaKernelNodeParams launch;
  CHECK(cudaGraphKernelNodeGetParams(three, &launch));
  CHECK(launch.func == (void*)append && *static_cast<int*>(launch.kernelParams[1]) == 3);
  const Append seven(7);
  CHECK(cudaGraphKernelNodeSetParams(three, &seven));
  CHECK(resultOf(graph) == 217);
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaGraphDestroy(clone));
}

void childGraphsAndUpdates() {
  cudaGraph_t graph, child = captureDigits(4, 2), inner;
  cudaGraphNode_t nested;
  cudaGraphExec_t executable;
  CHECK(cudaGraphCreate(&graph, 0));
  const cudaGraphNode_t first = addAppend(graph, 1);
  CHECK(cudaGraphAddChildGraphNode(&nested, graph, &first, 1, child));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(resultOf(executable) == 1459);
  CHECK(cudaGraphNodeSetEnabled(executable, first, 0));
  CHECK(resultOf(executable) == 459);
  CHECK(cudaGraphExecChildGraphNodeSetParams(executable, nested, captureDigits(6, 2)));
  CHECK(resultOf(executable) == 679);
  CHECK(cudaGraphChildGraphNodeGetGraph(nested, &inner));
  size_t count;
  CHECK(cudaGraphGetNodes(inner, nullptr, &count));
  CHECK(inner != child && count == 3);
  CHECK(cudaGraphExecDestroy(executable));

  cudaGraphExecUpdateResultInfo outcome;
  CHECK(cudaGraphInstantiate(&executable, child, 0));
  CHECK(cudaGraphExecUpdate(executable, captureDigits(1, 2), &outcome));
  CHECK(resultOf(executable) == 129);
  CHECK(cudaGraphExecUpdate(executable, captureDigits(1, 3), &outcome) ==
        cudaErrorGraphExecUpdateFailure);
  CHECK(outcome.result == cudaGraphExecUpdateErrorTopologyChanged &&
        cudaGetLastError() != cudaSuccess);
  CHECK(resultOf(executable) == 129);
}

void copiesFillsAndEvents() {
  cudaGraph_t graph;
  cudaGraphNode_t fill, in, out, mark;
  cudaGraphExec_t executable;
  cudaEvent_t event;
  int* scratch;
  CHECK(cudaMalloc(&scratch, sizeof(int)));
  CHECK(cudaEventCreate(&event));
  CHECK(cudaGraphCreate(&graph, 0));
  cudaMemsetParams pattern = {scratch, 0, 0x0102, 2, 2, 1};
  CHECK(cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &pattern));
  CHECK(cudaGraphAddMemcpyNodeToSymbol(&in, graph, &fill, 1, stored, scratch, 4, 0,
                                       cudaMemcpyDeviceToDevice));
  CHECK(cudaGraphAddMemcpyNodeFromSymbol(&out, graph, &in, 1, cell, stored, 4, 0,
                                         cudaMemcpyDeviceToHost));
  CHECK(cudaGraphAddEventRecordNode(&mark, graph, &out, 1, event));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(resultOf(executable) == 0x01020102);

  cudaMemcpy3DParms copy;
  CHECK(cudaGraphMemcpyNodeGetParams(out, &copy));
  CHECK(copy.dstPtr.ptr == cell && copy.extent.width == 4);
  CHECK(cudaGraphMemsetNodeGetParams(fill, &pattern));
  pattern.value = 0x0304;
  CHECK(cudaGraphExecMemsetNodeSetParams(executable, fill, &pattern));
  CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaEventSynchronize(event));
  CHECK(*cell == 0x03040304);
  CHECK(cudaFree(scratch));
}

void captureContinuesAGraph() {
  cudaGraph_t graph, captured;
  cudaStreamCaptureStatus status;
  const cudaGraphNode_t* tail;
  size_t count;
  CHECK(cudaGraphCreate(&graph, 0));
  const cudaGraphNode_t first = addAppend(graph, 1);
  CHECK(cudaStreamBeginCaptureToGraph(stream, graph, &first, nullptr, 1,
                                      cudaStreamCaptureModeRelaxed));
  append<<<1, 1, 0, stream>>>(cell, 2);
  CHECK(cudaStreamGetCaptureInfo(stream, &status, nullptr, &captured, &tail, nullptr, &count));
  CHECK(status == cudaStreamCaptureStatusActive && captured == graph && count == 1);
  cudaGraphNode_t third = addAppend(graph, 3, tail[0]);
  CHECK(cudaStreamUpdateCaptureDependencies(stream, &third, nullptr, 1,
                                            cudaStreamSetCaptureDependencies));
  append<<<1, 1, 0, stream>>>(cell, 4);
  CHECK(cudaStreamEndCapture(stream, &captured));
  CHECK(resultOf(graph) == 1234);
}

void oneCallAddsAnyNode() {
  cudaGraph_t graph;
  cudaGraphNode_t kernel, host;
  cudaGraphExec_t executable;
  const Append two(2), six(6);
  CHECK(cudaGraphCreate(&graph, 0));
  cudaGraphNodeParams launch = {cudaGraphNodeTypeKernel}, call = {cudaGraphNodeTypeHost};
  launch.kernel.func = two.func;
  launch.kernel.gridDim = launch.kernel.blockDim = dim3(1);
  launch.kernel.kernelParams = two.kernelParams;
  call.host = {appendNine, cell};
  CHECK(cudaGraphAddNode(&kernel, graph, nullptr, nullptr, 0, &launch));
  CHECK(cudaGraphAddNode(&host, graph, &kernel, nullptr, 1, &call));

  cudaKernelNodeAttrValue cooperative = {};
  cooperative.cooperative = 1;
  CHECK(cudaGraphKernelNodeSetAttribute(kernel, cudaKernelNodeAttributeCooperative, &cooperative));
  CHECK(cudaGraphKernelNodeSetParams(kernel, &two));
  CHECK(cudaGraphKernelNodeGetAttribute(kernel, cudaKernelNodeAttributeCooperative, &cooperative));
  CHECK(cooperative.cooperative == 1);

  cudaGraphInstantiateParams parameters = {cudaGraphInstantiateFlagUpload, stream};
  CHECK(cudaGraphInstantiateWithParams(&executable, graph, &parameters));
  CHECK(resultOf(executable) == 29);
  launch.kernel.kernelParams = six.kernelParams;
  CHECK(cudaGraphExecNodeSetParams(executable, kernel, &launch));
  CHECK(resultOf(executable) == 69);
}

void graphsOwnMemory() {
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  int* scratch;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CHECK(cudaMallocAsync(&scratch, sizeof(int), stream));
  CHECK(cudaMemsetAsync(scratch, 0, sizeof(int), stream));
  append<<<1, 1, 0, stream>>>(scratch, 8);
  CHECK(cudaMemcpyAsync(cell, scratch, sizeof(int), cudaMemcpyDeviceToHost, stream));
  CHECK(cudaFreeAsync(scratch, stream));
  CHECK(cudaStreamEndCapture(stream, &graph));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(resultOf(executable) == 8 && resultOf(executable) == 8);
  CHECK(cudaGraphExecDestroy(executable));
  CHECK(cudaGraphDestroy(graph));

  // What a graph allocates and does not free outlives it.
  cudaGraphNode_t allocate, fill;
  cudaMemAllocNodeParams allocation = {};
  allocation.poolProps.allocType = cudaMemAllocationTypePinned;
  allocation.poolProps.location = {cudaMemLocationTypeDevice, 0};
  allocation.bytesize = sizeof(int);
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphAddMemAllocNode(&allocate, graph, nullptr, 0, &allocation));
  const cudaMemsetParams pattern = {allocation.dptr, 0, 77, 4, 1, 1};
  CHECK(cudaGraphAddMemsetNode(&fill, graph, &allocate, 1, &pattern));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  resultOf(executable);
  CHECK(cudaGraphLaunch(executable, stream) == cudaErrorInvalidValue &&
        cudaGetLastError() != cudaSuccess);
  CHECK(cudaGraphExecDestroy(executable));
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaMemcpy(cell, allocation.dptr, sizeof(int), cudaMemcpyDeviceToHost));
  CHECK(*cell == 77);
  CHECK(cudaFree(allocation.dptr));
  uint64_t reserved;
  CHECK(cudaDeviceGraphMemTrim(0));
  CHECK(cudaDeviceGetGraphMemAttribute(0, cudaGraphMemAttrReservedMemCurrent, &reserved));
  CHECK(reserved == 0);
}

int main() {
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaMallocHost(&cell, sizeof(int)));
  edgesDecideTheOrder();
  childGraphsAndUpdates();
  copiesFillsAndEvents();
  captureContinuesAGraph();
  oneCallAddsAnyNode();
  graphsOwnMemory();
  CHECK(cudaGetLastError());
  puts("ok");
}
