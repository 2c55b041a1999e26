// Streaming, with a grid-stride loop.
#include "harness.h"

__global__ void saxpy(int n, float a, const float* x, const float* y, float* out) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    out[i] = a * x[i] + y[i];
  }
}

static Benchmark benchmark("saxpy", [] {
  const int n = 1 << 24;
  Array<float> x(n, uniform), y(n, [](int i) { return i % 7; }), out(n);
  const double time =
      time_launches([&] { saxpy<<<2048, 256>>>(n, 2.0f, x.device, y.device, out.device); });
  out.fetch();
  for (int i = 0; i < n; i += 997) expect_near(out.host[i], 2.0 * x.host[i] + y.host[i]);
  return time;
});
