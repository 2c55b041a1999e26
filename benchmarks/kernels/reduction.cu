// A sum: a loop in each thread, a tree in shared memory, and shuffles for the last warp.
#include "harness.h"

constexpr int block = 256;

__global__ void sum(const int* values, int n, int* total) {
  __shared__ int partial[block];
  int mine = 0;
  for (int i = blockIdx.x * block + threadIdx.x; i < n; i += gridDim.x * block) mine += values[i];
  partial[threadIdx.x] = mine;
  __syncthreads();
  for (int half = block / 2; half >= 32; half /= 2) {
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
    __syncthreads();
  }
  if (threadIdx.x < 32) {
    mine = partial[threadIdx.x];
    for (int offset = 16; offset > 0; offset /= 2) mine += __shfl_down_sync(~0u, mine, offset);
    if (threadIdx.x == 0) atomicAdd(total, mine);
  }
}

static Benchmark benchmark("reduction", [] {
  const int n = 1 << 25;
  Array<int> values(n, [](int i) { return i & 3; }), total(1);
  const auto launch = [&] { sum<<<1024, block>>>(values.device, n, total.device); };
  launch();
  expect_near(total.fetch()[0], n / 4 * 6, 0);
  return time_launches(launch);
});
