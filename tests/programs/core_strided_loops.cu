// Loops with a run-time step are unrolled on NVIDIA. They must stop exactly where they would have.
// devices: cpu nvidia
#include <climits>

#include "check.h"

__host__ __device__ long upward(const int* data, int first, int limit, int step) {
  long sum = 0;
  for (int i = first; i < limit; i += step) sum = sum * 3 + data[i & 63];
  return sum;
}

// An exit test further ahead would overflow.
__host__ __device__ long near_the_top(const int* data, int count, int step) {
  long sum = 0;
  for (int i = INT_MAX - (count + 1) * step; i < INT_MAX - step; i += step) sum += data[i & 63];
  return sum;
}

__host__ __device__ long wrapping(const int* data, unsigned first, unsigned step) {
  long sum = 0;
  for (unsigned i = first; i < 200; i -= step) sum = sum * 3 + data[i & 63];
  return sum;
}

// Both variables are carried from one iteration to the next, and one is used after the loop.
__host__ __device__ long by_pointer(const int* data, int count, int step) {
  int previous = 0, current = 1;
  const int* end = data + count;
  for (; data < end; data += step) {
    const int next = previous + *data;
    previous = current;
    current = next;
  }
  return previous * 1000L + current + (data - end);
}

// This runs as groups of sixteen, then one of eight, then the rest.
__host__ __device__ long counted(const int* data, int count) {
  unsigned sum = 0;
  for (int i = 0; i < count; ++i) sum = (sum * 3 ^ data[i]) + i;
  return sum;
}

__host__ __device__ long all_loops(const int* data, int count, int step) {
  return upward(data, -2, count, step) ^ near_the_top(data, count, step) * 5 ^
         wrapping(data, count, step) * 7 ^ by_pointer(data, count, step) * 11 ^
         counted(data, 2 * count + step) * 13;
}

__global__ void run(const int* data, long* results) {
  results[blockIdx.x * blockDim.x + threadIdx.x] = all_loops(data, threadIdx.x, blockIdx.x + 1);
}

int main() {
  constexpr int counts = 30, steps = 5;
  int* data;
  long* results;
  CHECK(cudaMallocManaged(&data, 64 * sizeof(int)));
  CHECK(cudaMallocManaged(&results, counts * steps * sizeof(long)));
  for (int i = 0; i < 64; ++i) data[i] = i * i % 37;
  run<<<steps, counts>>>(data, results);
  CHECK(cudaDeviceSynchronize());
  for (int i = 0; i < counts * steps; ++i) {
    CHECK(results[i] == all_loops(data, i % counts, i / counts + 1));
  }
  puts("ok");
}
