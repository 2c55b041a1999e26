// All-pairs gravity, over tiles of bodies in shared memory.
#include "harness.h"

__host__ __device__ inline void attract(float4 self, float4 other, float3& pull) {
  const float dx = other.x - self.x, dy = other.y - self.y, dz = other.z - self.z;
  const float inverse = rsqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
  const float strength = other.w * inverse * inverse * inverse;
  pull.x += dx * strength;
  pull.y += dy * strength;
  pull.z += dz * strength;
}

__global__ void accelerate(const float4* bodies, float3* pulls, int n) {
  extern __shared__ float4 staged[];
  const int self = blockIdx.x * blockDim.x + threadIdx.x;
  const float4 body = bodies[self];
  float3 pull = {0, 0, 0};
  for (int start = 0; start < n; start += blockDim.x) {
    staged[threadIdx.x] = bodies[start + threadIdx.x];
    __syncthreads();
    for (int j = 0; j < blockDim.x; ++j) attract(body, staged[j], pull);
    __syncthreads();
  }
  pulls[self] = pull;
}

static Benchmark benchmark("nbody", [] {
  const int n = 32768, block = 128;
  Array<float4> bodies(n, [](int i) {
    return float4{uniform(3 * i), uniform(3 * i + 1), uniform(3 * i + 2), 1.0f / n};
  });
  Array<float3> pulls(n);
  const double time = time_launches([&] {
    accelerate<<<n / block, block, block * sizeof(float4)>>>(bodies.device, pulls.device, n);
  });
  pulls.fetch();
  for (int i = 0; i < n; i += 4099) {
    float3 pull = {0, 0, 0};
    for (float4 other : bodies.host) attract(bodies.host[i], other, pull);
    expect_near(pulls.host[i].x + pulls.host[i].y + pulls.host[i].z, pull.x + pull.y + pull.z,
                1e-3);
  }
  return time;
});
