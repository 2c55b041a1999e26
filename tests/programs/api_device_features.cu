// Properties, kernel attributes, occupancy, pools, managed hints, callbacks, markers and reset.
// devices: cpu gfx90a nvidia
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>

#include <cstdint>
#include <cstring>

#include "check.h"

__device__ int counter = 5;
__managed__ int managedCounter = 7;
template <typename T>
__device__ T perType = T(3);

__global__ void count(int* architecture) {
  ++counter;
  ++managedCounter;
  perType<double> *= perType<short>;
#ifdef __CUDA_ARCH__
  if (architecture) *architecture = __CUDA_ARCH__;
#endif
}

__global__ void reverseThroughShared(int* last, size_t count) {
  extern __shared__ int values[];
  for (size_t i = threadIdx.x; i < count; i += blockDim.x) values[i] = int(i);
  __syncthreads();
  if (threadIdx.x == 0) *last = values[count - 1];
}

__global__ void __launch_bounds__(192) bounded(double* out, double value) {
  __shared__ double tile[192];
  tile[threadIdx.x] = value;
  __syncthreads();
  *out = tile[blockDim.x - 1 - threadIdx.x];
}

template <typename T>
T* managed(size_t count = 1) {
  T* pointer;
  CHECK(cudaMallocManaged(&pointer, count * sizeof(T)));
  return pointer;
}

void propertiesMatchTheCode(const cudaDeviceProp& properties) {
  int *architecture = managed<int>(), value, found;
  count<<<1, 1>>>(architecture);
  CHECK(cudaDeviceSynchronize());
  CHECK(*architecture == 100 * properties.major + 10 * properties.minor &&
        properties.warpSize == 32);
  CHECK(cudaDeviceGetAttribute(&value, cudaDevAttrMultiProcessorCount, 0));
  CHECK(value == properties.multiProcessorCount && value > 0 && strlen(properties.name) > 0);
  char address[32];
  CHECK(cudaDeviceGetPCIBusId(address, sizeof address, 0));
  CHECK(cudaDeviceGetByPCIBusId(&found, address));
  CHECK(found == 0);

  double product;
  CHECK(cudaMemcpyFromSymbol(&product, perType<double>, sizeof product));
  CHECK(cudaMemcpyFromSymbol(&value, managedCounter, sizeof value));
  CHECK(product == 9 && value == 8);
}

void kernelsOptInToSharedMemory(const cudaDeviceProp& properties) {
  const size_t bytes = properties.sharedMemPerBlockOptin;
  int* last = managed<int>();
  CHECK(bytes > 48 * 1024);
  CHECK(cudaFuncSetAttribute(reverseThroughShared, cudaFuncAttributeMaxDynamicSharedMemorySize,
                             bytes));
  CHECK(cudaFuncSetCacheConfig(reverseThroughShared, cudaFuncCachePreferShared));
  reverseThroughShared<<<1, 64, bytes>>>(last, bytes / sizeof(int));
  CHECK(cudaDeviceSynchronize());
  CHECK(*last == int(bytes / sizeof(int)) - 1);
}

void occupancyRespectsTheKernel(const cudaDeviceProp& properties) {
  cudaFuncAttributes attributes;
  CHECK(cudaFuncGetAttributes(&attributes, bounded));
  CHECK(attributes.maxThreadsPerBlock == 192 && attributes.sharedSizeBytes == 192 * sizeof(double));
  int minBlocks, threads, resident, crowded;
  CHECK(cudaOccupancyMaxPotentialBlockSize(&minBlocks, &threads, bounded));
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&resident, bounded, threads, 0));
  CHECK(threads > 0 && threads <= 192 && minBlocks == resident * properties.multiProcessorCount);
  CHECK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&crowded, reverseThroughShared, 64,
                                                      properties.sharedMemPerBlockOptin));
  CHECK(crowded >= 1 && crowded <= 2);

  cudaLaunchAttribute cooperative = {};
  cooperative.id = cudaLaunchAttributeCooperative;
  cooperative.val.cooperative = 1;
  const cudaLaunchConfig_t configuration = {1, dim3(threads), 0, nullptr, &cooperative, 1};
  double* out = managed<double>();
  CHECK(cudaLaunchKernelEx(&configuration, bounded, out, 3));  // The int becomes a double.
  CHECK(cudaDeviceSynchronize());
  CHECK(*out == 3.0);
}

uint64_t poolValue(cudaMemPool_t pool, cudaMemPoolAttr attribute) {
  uint64_t value;
  CHECK(cudaMemPoolGetAttribute(pool, attribute, &value));
  return value;
}

void poolsKeepWhatTheyAreToldTo() {
  constexpr size_t kBytes = 1 << 20;
  cudaMemPoolProps properties = {};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = {cudaMemLocationTypeDevice, 0};
  cudaMemPool_t pool;
  CHECK(cudaMemPoolCreate(&pool, &properties));
  CHECK(cudaDeviceSetMemPool(0, pool));
  void *first, *second;
  CHECK(cudaMallocAsync(&first, kBytes, 0));
  CHECK(poolValue(pool, cudaMemPoolAttrUsedMemCurrent) == kBytes);
  CHECK(cudaFreeAsync(first, 0));
  CHECK(cudaMallocFromPoolAsync(&second, kBytes, pool, 0));
  CHECK(second == first);
  CHECK(cudaFreeAsync(second, 0));
  CHECK(cudaDeviceSynchronize());
  CHECK(poolValue(pool, cudaMemPoolAttrReservedMemCurrent) == 0);

  uint64_t keepAll = UINT64_MAX;
  CHECK(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &keepAll));
  CHECK(cudaMallocAsync(&first, kBytes, 0));
  CHECK(cudaFree(first));
  CHECK(cudaDeviceSynchronize());
  CHECK(poolValue(pool, cudaMemPoolAttrReservedMemCurrent) >= kBytes);
  CHECK(cudaMemPoolTrimTo(pool, 0));
  CHECK(poolValue(pool, cudaMemPoolAttrReservedMemCurrent) == 0);
  CHECK(cudaMemPoolDestroy(pool));
  CHECK(cudaMallocAsync(&first, kBytes, 0));  // The default pool is current again.
  CHECK(cudaFreeAsync(first, 0));
}

void adviceIsRemembered() {
  constexpr size_t kHalf = 1 << 16;
  char* memory = managed<char>(2 * kHalf);
  const cudaMemLocation device = {cudaMemLocationTypeDevice, 0},
                        host = {cudaMemLocationTypeHost, 0};
  const auto ask = [&](cudaMemRangeAttribute attribute, size_t bytes) {
    int value;
    CHECK(cudaMemRangeGetAttribute(&value, sizeof value, attribute, memory, bytes));
    return value;
  };
  CHECK(cudaMemAdvise(memory, kHalf, cudaMemAdviseSetReadMostly, device));
  CHECK(ask(cudaMemRangeAttributeReadMostly, kHalf) == 1 &&
        ask(cudaMemRangeAttributeReadMostly, 2 * kHalf) == 0);
  CHECK(cudaMemPrefetchAsync(memory, 2 * kHalf, device, 0, 0));
  CHECK(cudaMemPrefetchAsync(memory, kHalf, host, 0, 0));
  CHECK(cudaDeviceSynchronize());
  CHECK(ask(cudaMemRangeAttributeLastPrefetchLocation, kHalf) == cudaCpuDeviceId);
  CHECK(ask(cudaMemRangeAttributeLastPrefetchLocation, 2 * kHalf) == cudaInvalidDeviceId);
}

void callbacksGetTheirStream() {
  static cudaStream_t stream, seen;
  CHECK(cudaStreamCreate(&stream));
  const auto callback = [](cudaStream_t from, cudaError_t status, void*) {
    seen = status == cudaSuccess ? from : nullptr;
  };
  CHECK(cudaStreamAddCallback(stream, callback, nullptr, 0));
  CHECK(cudaStreamSynchronize(stream));
  CHECK(seen == stream);
}

void resetStartsAfresh() {
  void* stale;
  int value;
  CHECK(cudaMalloc(&stale, 16));
  CHECK(cudaDeviceReset());
  CHECK(cudaFree(stale) == cudaErrorInvalidValue && cudaGetLastError() == cudaErrorInvalidValue);
  count<<<1, 1>>>(nullptr);
  CHECK(cudaMemcpyFromSymbol(&value, counter, sizeof value));
  CHECK(value == 6);
  managedCounter = 20;
  count<<<1, 1>>>(nullptr);
  CHECK(cudaDeviceSynchronize());
  CHECK(managedCounter == 21);
}

// What CUDA 13 has removed.
void oldNamesStillWork(const cudaDeviceProp& properties) {
#ifdef __PYOFFLOAD__
  size_t stack;
  CHECK(properties.clockRate > 0 && properties.computeMode == cudaComputeModeDefault);
  CHECK(cudaMemPrefetchAsync(managed<int>(), sizeof(int), 0));
  CHECK(cudaThreadSetLimit(cudaLimitStackSize, 4096));
  CHECK(cudaThreadGetLimit(&stack, cudaLimitStackSize));
  CHECK(stack == 4096);
  double *out = managed<double>(), value = 2.5;
  CHECK(cudaConfigureCall(1, 32));
  CHECK(cudaSetupArgument(&out, sizeof out, 0));
  CHECK(cudaSetupArgument(&value, sizeof value, sizeof out));
  CHECK(cudaLaunch((const void*)bounded));
  CHECK(cudaThreadSynchronize());
  CHECK(*out == value);
#endif
}

int main() {
  cudaDeviceProp properties;
  CHECK(cudaGetDeviceProperties(&properties, 0));
  CHECK(cudaProfilerStart());
  nvtxRangePushA("features");
  propertiesMatchTheCode(properties);
  kernelsOptInToSharedMemory(properties);
  occupancyRespectsTheKernel(properties);
  poolsKeepWhatTheyAreToldTo();
  adviceIsRemembered();
  callbacksGetTheirStream();
  oldNamesStillWork(properties);
  nvtxRangePop();
  CHECK(cudaProfilerStop());
  resetStartsAfresh();
  puts("ok");
}
