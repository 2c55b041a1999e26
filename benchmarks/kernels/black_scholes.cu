// European call prices, averaged over a range of volatilities.
#include "harness.h"

__host__ __device__ inline float normal_cdf(float x) { return 0.5f + 0.5f * erff(x * 0.70710678f); }

__host__ __device__ inline float mean_price(float spot, float strike, float years, int scenarios) {
  float total = 0;
  for (int scenario = 0; scenario < scenarios; ++scenario) {
    const float volatility = 0.1f + 0.05f * scenario, rate = 0.01f * scenario;
    const float spread = volatility * sqrtf(years);
    const float d1 =
        (logf(spot / strike) + (rate + 0.5f * volatility * volatility) * years) / spread;
    total += spot * normal_cdf(d1) - strike * expf(-rate * years) * normal_cdf(d1 - spread);
  }
  return total / scenarios;
}

__global__ void price(const float* spot, const float* strike, const float* years, float* prices,
                      int scenarios) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  prices[i] = mean_price(spot[i], strike[i], years[i], scenarios);
}

static Benchmark benchmark("black_scholes", [] {
  const int n = 1 << 22, scenarios = 8;
  Array<float> spot(n, [](int i) { return 5 + 25 * uniform(i); });
  Array<float> strike(n, [](int i) { return 1 + 40 * uniform(i + n); });
  Array<float> years(n, [](int i) { return 0.25f + 9 * uniform(~i); }), prices(n);
  const double time = time_launches([&] {
    price<<<n / 256, 256>>>(spot.device, strike.device, years.device, prices.device, scenarios);
  });
  prices.fetch();
  for (int i = 0; i < n; i += 997) {
    expect_near(prices.host[i], mean_price(spot.host[i], strike.host[i], years.host[i], scenarios));
  }
  return time;
});
