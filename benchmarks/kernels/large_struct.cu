// Piecewise polynomials whose table is a by-value parameter, indexed by the data.
#include "harness.h"

struct Spline {
  int pieces, order;
  float coefficients[32][12];

  __host__ __device__ float at(float x) const {
    const int piece = static_cast<int>(x * pieces);
    float value = 0;
    for (int k = 0; k < order; ++k) value = value * x + coefficients[piece][k];
    return value;
  }
};

__global__ void evaluate(Spline spline, const float* x, float* y) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  y[i] = spline.at(x[i]);
}

static Benchmark benchmark("large_struct", [] {
  const int n = 1 << 24;
  Spline spline = {32, 12, {}};
  for (int i = 0; i < 32 * 12; ++i) spline.coefficients[i / 12][i % 12] = uniform(i);
  Array<float> x(n, [](int i) { return static_cast<float>(i) / n; }), y(n);
  const double time =
      time_launches([&] { evaluate<<<n / 256, 256>>>(spline, x.device, y.device); });
  y.fetch();
  for (int i = 0; i < n; i += 997) expect_near(y.host[i], spline.at(x.host[i]));
  return time;
});
