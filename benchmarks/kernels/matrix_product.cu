// A dense product over tiles in shared memory.
#include "harness.h"

constexpr int tile = 32;

__global__ void multiply(const float* a, const float* b, float* c, int n) {
  __shared__ float a_tile[tile][tile], b_tile[tile][tile];
  const int row = blockIdx.y * tile + threadIdx.y, column = blockIdx.x * tile + threadIdx.x;
  float sum = 0;
  for (int start = 0; start < n; start += tile) {
    a_tile[threadIdx.y][threadIdx.x] = a[row * n + start + threadIdx.x];
    b_tile[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * n + column];
    __syncthreads();
    for (int k = 0; k < tile; ++k) sum += a_tile[threadIdx.y][k] * b_tile[k][threadIdx.x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

static Benchmark benchmark("matrix_product", [] {
  const int n = 1536;
  Array<float> a(n * n, uniform), b(n * n, [](int i) { return uniform(~i); }), c(n * n);
  const dim3 block(tile, tile), grid(n / tile, n / tile);
  const double time =
      time_launches([&] { multiply<<<grid, block>>>(a.device, b.device, c.device, n); });
  c.fetch();
  for (int i = 0; i < n * n; i += 9973) {
    double sum = 0;
    for (int k = 0; k < n; ++k) sum += a.host[i / n * n + k] * b.host[k * n + i % n];
    expect_near(c.host[i], sum);
  }
  return time;
});
