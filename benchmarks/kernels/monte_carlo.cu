// Asian option payoffs along random walks, with Box-Muller normals.
#include "harness.h"

__host__ __device__ inline float next_uniform(unsigned& state) {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return ((state >> 8) + 1) * 0x1p-24f;
}

__host__ __device__ inline float payoff(int path, int steps) {
  unsigned state = scramble(path) | 1;
  float price = 100, total = 0;
  for (int step = 0; step < steps; ++step) {
    const float radius = sqrtf(-2 * logf(next_uniform(state)));
    const float normal = radius * cosf(6.2831853f * next_uniform(state));
    price *= expf(0.0001f + 0.02f * normal);
    total += price;
  }
  return fmaxf(total / steps - 95, 0);
}

__global__ void simulate(float* payoffs, int steps) {
  const int path = blockIdx.x * blockDim.x + threadIdx.x;
  payoffs[path] = payoff(path, steps);
}

static Benchmark benchmark("monte_carlo", [] {
  const int paths = 1 << 20, steps = 100;
  Array<float> payoffs(paths);
  const double time = time_launches([&] { simulate<<<paths / 256, 256>>>(payoffs.device, steps); });
  payoffs.fetch();
  for (int i = 0; i < paths; i += 997) expect_near(payoffs.host[i], payoff(i, steps), 1e-3);
  return time;
});
