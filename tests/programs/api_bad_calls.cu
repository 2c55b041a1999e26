// Calls with bad arguments, and the code that each returns. The codes are those of NVIDIA's own
// runtime: tests/runtime/test_vendor_runtime.py runs this same program under nvcc.
// devices: cpu gfx1100 nvidia
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

#include "check.h"

static int failures = 0, calls = 0;

static void compare(cudaError_t got, cudaError_t wanted, const char* call) {
  ++calls;
  const cudaError_t last = cudaGetLastError();
  if (got == wanted && last == wanted) return;
  printf("%s\n  gave %s, left %s, wanted %s\n", call, cudaGetErrorName(got), cudaGetErrorName(last),
         cudaGetErrorName(wanted));
  fflush(stdout);
  ++failures;
}

#define GIVES(code, ...) compare(__VA_ARGS__, cuda##code, #__VA_ARGS__)

// CUDA 13 changed this code. CUDA 12, whose version we report, and HIP both give the clearer one.
constexpr cudaError_t cudaErrorBadShape =
    CUDART_VERSION >= 13000 ? cudaErrorInvalidValue : cudaErrorInvalidConfiguration;

__device__ int table[4];
int hostOnly[4];
__global__ void touch(int* data) {
  if (data) *data = table[0];
}
__global__ void __launch_bounds__(64) bounded() {}
void notAKernel() {}
void nothing(void*) {}

constexpr size_t kBytes = 4096, kHuge = size_t(1) << 50;
alignas(4096) char host[4 * kBytes];
char *device, *pinned, *managed;
void* out;
int number;
size_t size;

void devices() {
  int count;
  cudaDeviceProp properties;
  CHECK(cudaGetDeviceCount(&count));
  GIVES(ErrorInvalidValue, cudaGetDeviceCount(nullptr));
  GIVES(ErrorInvalidValue, cudaGetDevice(nullptr));
  GIVES(ErrorInvalidDevice, cudaSetDevice(-1));
  GIVES(ErrorInvalidDevice, cudaSetDevice(count));
  GIVES(ErrorInvalidDevice, cudaGetDeviceProperties(&properties, count));
  GIVES(ErrorInvalidValue, cudaGetDeviceProperties(nullptr, 0));
  GIVES(ErrorInvalidDevice, cudaDeviceGetAttribute(&number, cudaDevAttrWarpSize, count));
  GIVES(ErrorInvalidValue, cudaDeviceGetAttribute(&number, cudaDeviceAttr(250), 0));
  GIVES(ErrorInvalidValue, cudaDeviceGetAttribute(nullptr, cudaDevAttrWarpSize, 0));
  GIVES(ErrorInvalidValue, cudaSetDeviceFlags(0x1000));
  GIVES(ErrorInvalidValue, cudaSetDeviceFlags(cudaDeviceScheduleSpin | cudaDeviceScheduleYield));
  GIVES(ErrorInvalidValue, cudaDeviceGetLimit(&size, cudaLimit(99)));
  GIVES(ErrorInvalidValue, cudaDeviceSetLimit(cudaLimit(99), 1));
  GIVES(ErrorInvalidValue, cudaDeviceGetLimit(nullptr, cudaLimitStackSize));
  GIVES(ErrorInvalidDevice, cudaDeviceCanAccessPeer(&number, 0, count));
  GIVES(ErrorPeerAccessUnsupported, cudaDeviceEnablePeerAccess(0, 0));
  GIVES(ErrorInvalidDevice, cudaDeviceEnablePeerAccess(count, 0));
  GIVES(ErrorPeerAccessNotEnabled, cudaDeviceDisablePeerAccess(0));
  GIVES(ErrorInvalidDevice,
        cudaDeviceGetP2PAttribute(&number, cudaDevP2PAttrAccessSupported, 0, 0));
  GIVES(ErrorInvalidValue, cudaDeviceGetByPCIBusId(&number, "nonsense"));
  GIVES(ErrorInvalidValue, cudaRuntimeGetVersion(nullptr));
}

void allocations() {
  GIVES(ErrorInvalidValue, cudaMalloc(nullptr, 1));
  GIVES(ErrorMemoryAllocation, cudaMalloc(&out, kHuge));
  GIVES(ErrorMemoryAllocation, cudaMalloc(&out, ~size_t(0)));
  GIVES(ErrorInvalidValue, cudaMallocPitch(&out, nullptr, 16, 16));
  GIVES(ErrorInvalidValue, cudaMallocManaged(&out, 16, 0));
  GIVES(ErrorInvalidValue, cudaMallocManaged(&out, 16, cudaMemAttachSingle));
  GIVES(Success, cudaMallocManaged(&out, 0));
  GIVES(ErrorInvalidValue, cudaHostAlloc(&out, 16, 0x100));
  GIVES(ErrorInvalidValue, cudaMallocHost(nullptr, 16));
  GIVES(ErrorInvalidValue, cudaFree(host));
  GIVES(ErrorInvalidValue, cudaFree(device + 256));
  GIVES(ErrorInvalidValue, cudaFree(pinned));
  GIVES(ErrorInvalidValue, cudaFreeHost(device));
  GIVES(ErrorInvalidValue, cudaFreeHost(host));
  GIVES(Success, cudaFreeHost(nullptr));
  CHECK(cudaMalloc(&out, kBytes));
  CHECK(cudaFree(out));
  GIVES(ErrorInvalidValue, cudaFree(out));
  GIVES(ErrorInvalidValue, cudaMemset(out, 0, 16));
  GIVES(ErrorInvalidValue, cudaMemcpy(out, host, 16, cudaMemcpyHostToDevice));
  CHECK(cudaMallocHost(&out, kBytes));
  CHECK(cudaFreeHost(out));
  GIVES(ErrorInvalidValue, cudaFreeHost(out));

  unsigned flags;
  GIVES(ErrorInvalidValue, cudaHostRegister(nullptr, kBytes, 0));
  GIVES(ErrorInvalidValue, cudaHostRegister(host, 0, 0));
  GIVES(ErrorInvalidValue, cudaHostRegister(host, kBytes, 0x100));
  GIVES(ErrorInvalidValue, cudaHostRegister(pinned, kBytes, 0));
  GIVES(ErrorHostMemoryNotRegistered, cudaHostUnregister(host));
  GIVES(ErrorInvalidValue, cudaHostUnregister(pinned));
  CHECK(cudaHostRegister(host, kBytes, 0));
  GIVES(ErrorHostMemoryAlreadyRegistered, cudaHostRegister(host, kBytes, 0));
  GIVES(ErrorInvalidValue, cudaHostUnregister(host + 64));
  CHECK(cudaHostUnregister(host));
  GIVES(ErrorInvalidValue, cudaHostGetDevicePointer(&out, host, 0));
  GIVES(ErrorInvalidValue, cudaHostGetDevicePointer(&out, pinned, 1));
  GIVES(ErrorInvalidValue, cudaHostGetFlags(&flags, host));
  GIVES(ErrorInvalidValue, cudaPointerGetAttributes(nullptr, device));

  const cudaMemLocation here = {cudaMemLocationTypeDevice, 0},
                        nowhere = {cudaMemLocationTypeDevice, 99};
  GIVES(ErrorInvalidValue, cudaMemPrefetchAsync(device, kBytes, here, 0, 0));
  GIVES(ErrorInvalidValue, cudaMemPrefetchAsync(managed, 0, here, 0, 0));
  GIVES(ErrorInvalidDevice, cudaMemPrefetchAsync(managed, kBytes, nowhere, 0, 0));
  GIVES(ErrorInvalidValue, cudaMemAdvise(device, kBytes, cudaMemAdviseSetReadMostly, here));
  GIVES(ErrorInvalidValue, cudaMemAdvise(managed, kBytes, cudaMemoryAdvise(7), here));
  GIVES(ErrorInvalidValue, cudaStreamAttachMemAsync(0, device, 0, cudaMemAttachGlobal));
}

void copies() {
  const auto toDevice = cudaMemcpyHostToDevice, toHost = cudaMemcpyDeviceToHost;
  GIVES(ErrorInvalidMemcpyDirection, cudaMemcpy(device, host, 16, cudaMemcpyKind(7)));
  GIVES(ErrorInvalidValue, cudaMemcpy(nullptr, host, 16, toDevice));
  GIVES(ErrorInvalidValue, cudaMemcpy(device, nullptr, 16, toDevice));
  GIVES(ErrorInvalidValue, cudaMemcpy(device, host, kBytes + 1, toDevice));
  GIVES(ErrorInvalidValue, cudaMemcpy(host, device + 16, kBytes, toHost));
  GIVES(ErrorInvalidValue, cudaMemcpyAsync(host, device, kBytes + 1, cudaMemcpyDefault));
  GIVES(ErrorInvalidValue, cudaMemcpy(host, device, 16, toDevice));
  GIVES(ErrorInvalidValue, cudaMemcpy(device, host, 16, toHost));
  GIVES(ErrorInvalidValue, cudaMemcpy(device, host, 16, cudaMemcpyDeviceToDevice));
  GIVES(ErrorInvalidValue, cudaMemcpy(host, host + 64, 16, toDevice));
  GIVES(Success, cudaMemcpy(device, device + 64, 16, toDevice));
  GIVES(Success, cudaMemcpy(device, device + 64, 16, toHost));
  GIVES(Success, cudaMemcpy(pinned, device, 16, toDevice));
  GIVES(Success, cudaMemcpy(device, host, 16, cudaMemcpyHostToHost));
  GIVES(ErrorInvalidPitchValue, cudaMemcpy2D(device, 8, host, 16, 16, 2, toDevice));
  GIVES(ErrorInvalidPitchValue, cudaMemcpy2D(device, 16, host, 8, 16, 2, toDevice));
  GIVES(ErrorInvalidValue, cudaMemcpy2D(device, 1024, host, 16, 16, 5, toDevice));
  GIVES(ErrorInvalidValue, cudaMemcpy3D(nullptr));
  cudaMemcpy3DParms box = {};
  box.extent = make_cudaExtent(16, 2, 2);
  box.kind = toDevice;
  GIVES(ErrorInvalidValue, cudaMemcpy3D(&box));
  box.srcPtr = make_cudaPitchedPtr(host, 16, 16, 2);
  box.dstPtr = make_cudaPitchedPtr(device, 8, 8, 2);
  GIVES(ErrorInvalidPitchValue, cudaMemcpy3D(&box));
  box.dstPtr = make_cudaPitchedPtr(device, 16, 16, 1);
  GIVES(ErrorInvalidPitchValue, cudaMemcpy3D(&box));
  GIVES(ErrorInvalidDevice, cudaMemcpyPeer(device, 99, device + 64, 0, 16));
  GIVES(ErrorInvalidValue, cudaMemset(nullptr, 0, 16));
  GIVES(ErrorInvalidValue, cudaMemset(host, 0, 16));
  GIVES(ErrorInvalidValue, cudaMemset(device, 0, kBytes + 1));
  GIVES(ErrorInvalidValue, cudaMemset2D(device, 8, 0, 16, 2));
  GIVES(ErrorInvalidSymbol, cudaMemcpyToSymbol(hostOnly, host, 4));
  GIVES(ErrorInvalidSymbol, cudaMemcpyToSymbol("table", host, 4));
  GIVES(ErrorInvalidValue, cudaMemcpyToSymbol(table, host, 20));
  GIVES(ErrorInvalidValue, cudaMemcpyFromSymbol(host, table, 4, 16));
  GIVES(ErrorInvalidMemcpyDirection, cudaMemcpyToSymbol(table, host, 4, 0, toHost));
  GIVES(ErrorInvalidMemcpyDirection, cudaMemcpyFromSymbol(host, table, 4, 0, toDevice));
  GIVES(ErrorInvalidSymbol, cudaGetSymbolAddress(&out, hostOnly));
  GIVES(ErrorInvalidSymbol, cudaGetSymbolSize(&size, hostOnly));
}

void streamsAndEvents() {
  cudaStream_t stream;
  cudaEvent_t event, never, untimed;
  float milliseconds;
  GIVES(ErrorInvalidValue, cudaStreamCreate(nullptr));
  GIVES(ErrorInvalidValue, cudaStreamCreateWithFlags(&stream, 0x10));
  GIVES(ErrorInvalidResourceHandle, cudaStreamDestroy(0));
  GIVES(ErrorInvalidValue, cudaStreamGetFlags(0, nullptr));
  GIVES(ErrorInvalidValue, cudaLaunchHostFunc(0, nullptr, nullptr));
  GIVES(ErrorInvalidValue, cudaEventCreate(nullptr));
  GIVES(ErrorInvalidValue, cudaEventCreateWithFlags(&event, 0x100));
  GIVES(ErrorInvalidValue, cudaEventCreateWithFlags(&event, cudaEventInterprocess));
  GIVES(ErrorInvalidResourceHandle, cudaEventRecord(nullptr));
  GIVES(ErrorInvalidResourceHandle, cudaEventQuery(nullptr));
  GIVES(ErrorInvalidResourceHandle, cudaEventSynchronize(nullptr));
  GIVES(ErrorInvalidResourceHandle, cudaEventDestroy(nullptr));
  GIVES(ErrorInvalidResourceHandle, cudaStreamWaitEvent(0, nullptr));
  CHECK(cudaEventCreate(&event));
  CHECK(cudaEventCreate(&never));
  CHECK(cudaEventCreateWithFlags(&untimed, cudaEventDisableTiming));
  CHECK(cudaEventRecord(event));
  CHECK(cudaEventRecord(untimed));
  CHECK(cudaDeviceSynchronize());
  GIVES(ErrorInvalidValue, cudaStreamWaitEvent(0, event, 8));
  GIVES(ErrorIllegalState, cudaEventRecordWithFlags(event, 0, cudaEventRecordExternal));
  GIVES(ErrorInvalidValue, cudaEventElapsedTime(nullptr, event, event));
  GIVES(ErrorInvalidResourceHandle, cudaEventElapsedTime(&milliseconds, event, never));
  GIVES(ErrorInvalidResourceHandle, cudaEventElapsedTime(&milliseconds, event, untimed));
}

void kernels() {
  int* data = nullptr;
  void* arguments[] = {&data};
  cudaFuncAttributes attributes;
  GIVES(ErrorInvalidDeviceFunction, cudaLaunchKernel((const void*)nullptr, 1, 1, arguments));
  GIVES(ErrorInvalidResourceHandle, cudaLaunchKernel(notAKernel, 1, 1, arguments));
  GIVES(ErrorBadShape, cudaLaunchKernel(touch, 0, 1, arguments));
  GIVES(ErrorBadShape, cudaLaunchKernel(touch, 1, 0, arguments));
  GIVES(ErrorBadShape, cudaLaunchKernel(touch, 1, 1025, arguments));
  GIVES(ErrorBadShape, cudaLaunchKernel(touch, dim3(1, 70000), 1, arguments));
  GIVES(ErrorInvalidValue, cudaLaunchKernel(touch, 1, 1, arguments, 1 << 20));
  GIVES(ErrorInvalidValue, cudaLaunchKernel(touch, 1, 1, nullptr));
  GIVES(ErrorInvalidValue, cudaLaunchKernel(bounded, 1, 128, nullptr));
  GIVES(ErrorCooperativeLaunchTooLarge, cudaLaunchCooperativeKernel(touch, 1 << 20, 64, arguments));
  GIVES(ErrorInvalidResourceHandle, cudaFuncGetAttributes(&attributes, notAKernel));
  GIVES(ErrorInvalidValue, cudaFuncGetAttributes(nullptr, touch));
  GIVES(ErrorInvalidValue,
        cudaFuncSetAttribute(touch, cudaFuncAttributeMaxDynamicSharedMemorySize, 1 << 20));
  GIVES(ErrorInvalidValue,
        cudaFuncSetAttribute(touch, cudaFuncAttributePreferredSharedMemoryCarveout, 101));
  GIVES(ErrorInvalidValue, cudaFuncSetAttribute(touch, cudaFuncAttribute(1), 1));
  GIVES(ErrorInvalidValue, cudaOccupancyMaxActiveBlocksPerMultiprocessor(&number, touch, 0, 0));
  GIVES(ErrorInvalidValue, cudaOccupancyMaxActiveBlocksPerMultiprocessor(nullptr, touch, 32, 0));
}

void pools() {
  cudaMemPool_t pool;
  cudaMemPoolProps properties = {};
  GIVES(ErrorInvalidDevice, cudaDeviceGetDefaultMemPool(&pool, 99));
  GIVES(ErrorInvalidValue, cudaMemPoolCreate(&pool, &properties));
  CHECK(cudaDeviceGetDefaultMemPool(&pool, 0));
  GIVES(ErrorInvalidValue, cudaMemPoolDestroy(pool));
  GIVES(ErrorInvalidValue, cudaMemPoolSetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &size));
  GIVES(ErrorMemoryAllocation, cudaMallocAsync(&out, kHuge, 0));
  GIVES(ErrorInvalidValue, cudaMallocAsync(nullptr, 16, 0));
  GIVES(ErrorInvalidValue, cudaFreeAsync(host, 0));
  GIVES(Success, cudaFreeAsync(nullptr, 0));
}

void graphs() {
  cudaGraph_t graph, other;
  cudaGraphNode_t first, second, foreign, node;
  cudaGraphExec_t executable;
  GIVES(ErrorInvalidValue, cudaGraphCreate(&graph, 1));
  GIVES(ErrorInvalidValue, cudaGraphDestroy(nullptr));
  GIVES(ErrorInvalidValue, cudaGraphLaunch(nullptr, 0));
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphCreate(&other, 0));
  CHECK(cudaGraphAddEmptyNode(&first, graph, nullptr, 0));
  CHECK(cudaGraphAddEmptyNode(&second, graph, &first, 1));
  CHECK(cudaGraphAddEmptyNode(&foreign, other, nullptr, 0));
  cudaKernelNodeParams launch = {};
  const cudaMemsetParams fill = {device, 0, 0, 3, 16, 1};
  GIVES(ErrorInvalidValue, cudaGraphAddEmptyNode(&node, graph, nullptr, 1));
  GIVES(ErrorInvalidValue, cudaGraphAddEmptyNode(&node, graph, &foreign, 1));
  GIVES(ErrorInvalidValue, cudaGraphAddMemsetNode(&node, graph, nullptr, 0, &fill));
  GIVES(ErrorInvalidValue, cudaGraphAddMemFreeNode(&node, graph, nullptr, 0, device));
  GIVES(ErrorInvalidValue, cudaGraphKernelNodeGetParams(first, &launch));
  GIVES(ErrorInvalidValue, cudaGraphAddDependencies(graph, &first, &second, nullptr, 1));
  GIVES(ErrorInvalidValue, cudaGraphAddDependencies(graph, &first, &first, nullptr, 1));
  CHECK(cudaGraphAddDependencies(graph, &second, &first, nullptr, 1));
  GIVES(ErrorInvalidValue, cudaGraphInstantiate(&executable, graph, 0));
}

// Each of these spoils the capture that it is made in.
#define DURING_CAPTURE(code, ...)                                              \
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));          \
  GIVES(code, __VA_ARGS__);                                                    \
  GIVES(ErrorStreamCaptureInvalidated, cudaMemsetAsync(device, 0, 4, stream)); \
  GIVES(ErrorStreamCaptureInvalidated, cudaStreamEndCapture(stream, &graph))

void captures() {
  cudaStream_t stream, side;
  cudaEvent_t event, outside;
  cudaGraph_t graph;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaStreamCreate(&side));
  CHECK(cudaEventCreate(&event));
  CHECK(cudaEventCreate(&outside));
  CHECK(cudaEventRecord(outside, side));
  GIVES(ErrorStreamCaptureUnsupported, cudaStreamBeginCapture(0, cudaStreamCaptureModeGlobal));
  GIVES(ErrorInvalidValue, cudaStreamBeginCapture(stream, cudaStreamCaptureMode(3)));
  GIVES(ErrorIllegalState, cudaStreamEndCapture(stream, &graph));
  DURING_CAPTURE(ErrorStreamCaptureUnsupported, cudaStreamSynchronize(stream));
  DURING_CAPTURE(ErrorStreamCaptureUnsupported, cudaStreamQuery(stream));
  DURING_CAPTURE(ErrorStreamCaptureUnsupported, cudaDeviceSynchronize());
  DURING_CAPTURE(ErrorStreamCaptureUnsupported, cudaMalloc(&out, 16));
  DURING_CAPTURE(ErrorStreamCaptureImplicit, cudaMemcpy(host, device, 4, cudaMemcpyDeviceToHost));
  DURING_CAPTURE(ErrorStreamCaptureImplicit, cudaMemsetAsync(device, 0, 4, 0));
  DURING_CAPTURE(ErrorStreamCaptureIsolation, cudaStreamWaitEvent(stream, outside));
  DURING_CAPTURE(ErrorCapturedEvent, (cudaEventRecord(event, stream), cudaEventSynchronize(event)));

  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  GIVES(ErrorIllegalState, cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  CHECK(cudaEventRecord(event, stream));
  CHECK(cudaStreamWaitEvent(side, event));
  CHECK(cudaMemsetAsync(device, 0, 4, side));
  GIVES(ErrorStreamCaptureUnjoined, cudaStreamEndCapture(stream, &graph));
}

// NVIDIA's runtime leaves these undefined, and often crashes.
void destroyedHandles() {
#ifdef __PYOFFLOAD__
  cudaStream_t stream;
  cudaEvent_t event;
  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CHECK(cudaStreamCreate(&stream));
  CHECK(cudaEventCreate(&event));
  CHECK(cudaGraphCreate(&graph, 0));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(cudaStreamDestroy(stream));
  CHECK(cudaEventDestroy(event));
  CHECK(cudaGraphDestroy(graph));
  CHECK(cudaGraphExecDestroy(executable));
  GIVES(ErrorInvalidResourceHandle, cudaStreamDestroy(stream));
  GIVES(ErrorInvalidResourceHandle, cudaStreamSynchronize(stream));
  GIVES(ErrorInvalidResourceHandle, cudaLaunchHostFunc(stream, nothing, nullptr));
  GIVES(ErrorInvalidResourceHandle, cudaStreamQuery(cudaStream_t(0x1234)));
  GIVES(ErrorInvalidResourceHandle, cudaEventDestroy(event));
  GIVES(ErrorInvalidResourceHandle, cudaEventRecord(event));
  GIVES(ErrorInvalidValue, cudaGraphDestroy(graph));
  GIVES(ErrorInvalidValue, cudaGraphLaunch(executable, 0));
#endif
}

int main() {
  CHECK(cudaMalloc(&device, kBytes));
  CHECK(cudaMallocHost(&pinned, kBytes));
  CHECK(cudaMallocManaged(&managed, kBytes));
  devices();
  allocations();
  copies();
  streamsAndEvents();
  kernels();
  pools();
  graphs();
  captures();
  destroyedHandles();
  CHECK(cudaDeviceSynchronize());
  printf("%d of %d calls differ\n", failures, calls);
  if (failures) return 1;
  puts("ok");
}
