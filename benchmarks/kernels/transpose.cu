// A transpose through padded tiles in shared memory.
#include "harness.h"

constexpr int tile = 32, rows = 8;

__global__ void transpose(const float* in, float* out, int side) {
  __shared__ float staged[tile][tile + 1];
  int x = blockIdx.x * tile + threadIdx.x, y = blockIdx.y * tile + threadIdx.y;
  for (int j = 0; j < tile; j += rows)
    staged[threadIdx.y + j][threadIdx.x] = in[(y + j) * side + x];
  __syncthreads();
  x = blockIdx.y * tile + threadIdx.x;
  y = blockIdx.x * tile + threadIdx.y;
  for (int j = 0; j < tile; j += rows)
    out[(y + j) * side + x] = staged[threadIdx.x][threadIdx.y + j];
}

static Benchmark benchmark("transpose", [] {
  const int side = 4096;
  Array<float> in(side * side, uniform), out(side * side);
  const dim3 block(tile, rows), grid(side / tile, side / tile);
  const double time =
      time_launches([&] { transpose<<<grid, block>>>(in.device, out.device, side); });
  out.fetch();
  for (int i = 0; i < side * side; i += 997) {
    expect_near(out.host[i], in.host[i % side * side + i / side], 0);
  }
  return time;
});
