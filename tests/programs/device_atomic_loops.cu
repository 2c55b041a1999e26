// A loop that opens with an atomic which NVIDIA's hardware lacks, and has a barrier after it.
// devices: nvidia
#include <cuda_fp16.h>

#include "check.h"

using u64 = unsigned long long;
constexpr int threads = 96, rounds = 5;

struct Add {
  template <typename Value>
  __device__ void operator()(Value* total, Value value) const {
    atomicAdd(total, value);
  }
};
struct Or {
  __device__ void operator()(u64* total, u64 value) const { atomicOr(total, value); }
};
struct Max {
  __device__ void operator()(u64* total, u64 value) const { atomicMax(total, value); }
};

// Each thread reads the total after each round, and takes its neighbour's reading.
template <typename Value, typename Operation>
__global__ void accumulate(const int* inputs, int count, float* sums) {
  __shared__ Value total;
  total = Value(0);
  const Value input = Value(inputs[threadIdx.x]);
  float sum = 0;
  __syncthreads();
#pragma unroll 1
  for (int round = 0; round < count; ++round) {
    Operation()(&total, input);
    __syncthreads();
    sum += __shfl_xor_sync(~0u, float(total), 1);
    __syncthreads();
  }
  sums[threadIdx.x] = sum;
}

template <typename Value, typename Operation>
void expect_sums(float expected) {
  int* inputs;
  float* sums;
  CHECK(cudaMallocManaged(&inputs, threads * sizeof *inputs));
  CHECK(cudaMallocManaged(&sums, threads * sizeof *sums));
  for (int thread = 0; thread < threads; ++thread) inputs[thread] = thread % 3;
  accumulate<Value, Operation><<<1, threads>>>(inputs, rounds, sums);
  CHECK(cudaDeviceSynchronize());
  for (int thread = 0; thread < threads; ++thread) CHECK(sums[thread] == expected);
}

int main() {
  const float running_totals = threads * rounds * (rounds + 1) / 2;
  expect_sums<float, Add>(running_totals);
  expect_sums<double, Add>(running_totals);
  expect_sums<u64, Add>(running_totals);
  expect_sums<__half, Add>(running_totals);
  expect_sums<u64, Or>(3 * rounds);
  expect_sums<u64, Max>(2 * rounds);
  puts("ok");
}
