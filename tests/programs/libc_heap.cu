// The device heap under contention, at exhaustion, and when its size is set.
#include <cstdint>

#include "expect.h"

constexpr size_t heap_bytes = 1 << 20;
constexpr int blocks = 4, threads = 64;

// Blocks that overlapped would spoil each other's bytes.
__global__ void churn() {
  constexpr int held = 3;
  const unsigned id = blockIdx.x * blockDim.x + threadIdx.x;
  unsigned random = id + 1, sizes[held] = {};
  unsigned char* buffers[held] = {};
  for (int round = 0; round < 3 * held; ++round) {
    const int slot = round % held;
    const unsigned char mark = id * held + slot;
    for (unsigned i = 0; i < sizes[slot]; i += 7) EXPECT(buffers[slot][i] == mark);
    free(buffers[slot]);
    if (round >= 2 * held) continue;
    random = random * 1664525 + 1013904223;
    sizes[slot] = random >> 24;
    buffers[slot] = static_cast<unsigned char*>(malloc(sizes[slot]));
    EXPECT(buffers[slot] != nullptr && reinterpret_cast<uintptr_t>(buffers[slot]) % 16 == 0);
    for (unsigned i = 0; i < sizes[slot]; i += 7) buffers[slot][i] = mark;
    __syncthreads();
  }
}

__device__ void* taken[blocks * threads];
__device__ int successes;

__global__ void take(size_t bytes) {
  void*& mine = taken[blockIdx.x * blockDim.x + threadIdx.x];
  mine = malloc(bytes);
  if (mine) atomicAdd(&successes, 1);
}

__global__ void give_back() { free(taken[blockIdx.x * blockDim.x + threadIdx.x]); }

static int count_successes(dim3 grid, dim3 block, size_t bytes) {
  int count = 0;
  CHECK(cudaMemcpyToSymbol(successes, &count, sizeof count));
  take<<<grid, block>>>(bytes);
  give_back<<<grid, block>>>();
  CHECK(cudaMemcpyFromSymbol(&count, successes, sizeof count));
  return count;
}

__global__ void corner_cases(size_t huge) {
  EXPECT(malloc(huge) == nullptr && calloc(huge, huge) == nullptr);
  EXPECT(new (std::nothrow) char[heap_bytes + 1] == nullptr);
  EXPECT(__nv_aligned_device_malloc(8, 24) == nullptr);
  void* aligned = __nv_aligned_device_malloc(100, 4096);
  EXPECT(aligned != nullptr && reinterpret_cast<uintptr_t>(aligned) % 4096 == 0);
  free(aligned);
  free(memset(malloc(64), 0xff, 64));
  int* zeros = static_cast<int*>(calloc(16, sizeof(int)));
  for (int i = 0; i < 16; ++i) EXPECT(zeros[i] == 0);
  free(zeros);
  free(nullptr);
}

int main() {
  size_t limit = 0;
  CHECK(cudaDeviceGetLimit(&limit, cudaLimitMallocHeapSize));
  EXPECT(limit == 8 << 20);
  CHECK(cudaDeviceSetLimit(cudaLimitMallocHeapSize, heap_bytes));
  CHECK(cudaDeviceGetLimit(&limit, cudaLimitMallocHeapSize));
  EXPECT(limit == heap_bytes);

  churn<<<blocks, threads>>>();
  corner_cases<<<1, 1>>>(~size_t(0));
  // A block takes 16 bytes more than was asked for.
  EXPECT(count_successes(blocks, threads, heap_bytes / (blocks * threads) - 16) ==
         blocks * threads);
  const int large = count_successes(1, threads, heap_bytes / 16 - 16);
  EXPECT(large >= 8 && large <= 16);
  EXPECT(count_successes(1, 1, heap_bytes - 16) == 1);

  EXPECT(cudaDeviceSetLimit(cudaLimitMallocHeapSize, 2 * heap_bytes) == cudaErrorInvalidValue);
  cudaGetLastError();
  return report_expectations();
}
