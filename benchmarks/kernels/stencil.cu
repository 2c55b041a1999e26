// Seven-point heat diffusion: each thread walks one column of a cube.
#include "harness.h"

__host__ __device__ inline float diffused(const float* in, int cell, int side) {
  const int plane = side * side;
  const float neighbours = in[cell - 1] + in[cell + 1] + in[cell - side] + in[cell + side] +
                           in[cell - plane] + in[cell + plane];
  return 0.4f * in[cell] + 0.1f * neighbours;
}

__global__ void diffuse(const float* in, float* out, int side) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < 1 || y < 1 || x >= side - 1 || y >= side - 1) return;
  for (int z = 1; z < side - 1; ++z) {
    const int cell = (z * side + y) * side + x;
    out[cell] = diffused(in, cell, side);
  }
}

static Benchmark benchmark("stencil", [] {
  const int side = 320;
  Array<float> in(side * side * side, uniform), out(side * side * side);
  const dim3 block(32, 8), grid(side / 32, side / 8);
  const double time = time_launches([&] { diffuse<<<grid, block>>>(in.device, out.device, side); });
  out.fetch();
  for (int i = 1; i < side - 1; ++i) {
    const int cell = (i * side + (side - 1 - i)) * side + i;
    expect_near(out.host[cell], diffused(in.host.data(), cell, side));
  }
  return time;
});
