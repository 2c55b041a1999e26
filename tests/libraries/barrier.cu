// libcu++'s barrier and pipeline, which copy into shared memory asynchronously.
#include <cooperative_groups.h>

#include <cuda/barrier>
#include <cuda/pipeline>

#include "check.h"

constexpr int threads = 128;
using Barrier = cuda::barrier<cuda::thread_scope_block>;
using PipelineState = cuda::pipeline_shared_state<cuda::thread_scope_block, 1>;

// Clang allows no __shared__ variable with a destructor, and both of these have one.
template <typename Object>
__device__ Object& in_shared_memory() {
  alignas(Object) __shared__ char bytes[sizeof(Object)];
  return *reinterpret_cast<Object*>(bytes);
}

__global__ void add_mirrored(const int* first, const int* second, int* sums) {
  alignas(16) __shared__ int staged[2][threads];
  const auto block = cooperative_groups::this_thread_block();

  Barrier& barrier = in_shared_memory<Barrier>();
  if (threadIdx.x == 0) init(&barrier, threads);
  block.sync();
  cuda::memcpy_async(block, staged[0], first, sizeof staged[0], barrier);
  barrier.arrive_and_wait();

  auto pipeline = cuda::make_pipeline(block, &in_shared_memory<PipelineState>());
  pipeline.producer_acquire();
  cuda::memcpy_async(block, staged[1], second, sizeof staged[1], pipeline);
  pipeline.producer_commit();
  pipeline.consumer_wait();
  const int mirror = threads - 1 - threadIdx.x;
  sums[threadIdx.x] = staged[0][mirror] + staged[1][mirror];
  pipeline.consumer_release();
}

int main() {
  int* values;
  CHECK(cudaMallocManaged(&values, 3 * threads * sizeof *values));
  for (int index = 0; index < 2 * threads; ++index) values[index] = index;
  int* sums = values + 2 * threads;
  add_mirrored<<<1, threads>>>(values, values + threads, sums);
  CHECK(cudaDeviceSynchronize());
  for (int index = 0; index < threads; ++index) {
    CHECK(sums[index] == threads + 2 * (threads - 1 - index));
  }
  puts("ok");
}
