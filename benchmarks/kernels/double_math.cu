// Kepler's equation by Newton's method, and the star's brightness from there, in double.
#include "harness.h"

__host__ __device__ inline double brightness(double mean_anomaly, double eccentricity) {
  double anomaly = mean_anomaly;
  for (int step = 0; step < 6; ++step) {
    anomaly -=
        (anomaly - eccentricity * sin(anomaly) - mean_anomaly) / (1 - eccentricity * cos(anomaly));
  }
  const double distance = 1 - eccentricity * cos(anomaly);
  return log(1 + pow(distance, -2.3)) * exp(-sqrt(distance));
}

__global__ void observe(const double* anomalies, double* out, double eccentricity) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = brightness(anomalies[i], eccentricity);
}

static Benchmark benchmark("double_math", [] {
  const int n = 1 << 22;
  Array<double> anomalies(n, [](int i) { return 6.283 * uniform(i); }), out(n);
  const double time =
      time_launches([&] { observe<<<n / 256, 256>>>(anomalies.device, out.device, 0.4); });
  out.fetch();
  for (int i = 0; i < n; i += 997)
    expect_near(out.host[i], brightness(anomalies.host[i], 0.4), 1e-12);
  return time;
});
