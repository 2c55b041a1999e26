// A sum over shared memory and atomics. Plain HIP: try `pyoffload run examples/reduce.hip`.
#include <hip/hip_runtime.h>

#include <cstdio>

constexpr int block_size = 256;

__managed__ unsigned long long total;

__global__ __launch_bounds__(block_size) void sum_of_squares(unsigned count) {
  __shared__ unsigned long long partial[block_size];
  const unsigned long long i = blockIdx.x * block_size + threadIdx.x;
  partial[threadIdx.x] = i < count ? i * i : 0;
  for (unsigned half = block_size / 2; half > 0; half /= 2) {
    __syncthreads();
    if (threadIdx.x < half) partial[threadIdx.x] += partial[threadIdx.x + half];
  }
  if (threadIdx.x == 0) atomicAdd(&total, partial[0]);
}

int main() {
  const unsigned long long n = 10000;
  sum_of_squares<<<(n + block_size - 1) / block_size, block_size>>>(n);
  if (const hipError_t status = hipDeviceSynchronize(); status != hipSuccess) {
    std::fprintf(stderr, "%s\n", hipGetErrorString(status));
    return 1;
  }
  std::printf("the squares below %llu add up to %llu\n", n, total);
  return total != (n - 1) * n * (2 * n - 1) / 6;
}
