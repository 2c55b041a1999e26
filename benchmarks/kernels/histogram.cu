// Byte counts, through a private histogram in each block.
#include "harness.h"

constexpr int bins = 256;

__global__ void histogram(const unsigned char* data, int n, unsigned* counts) {
  __shared__ unsigned local[bins];
  for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) local[bin] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    atomicAdd(&local[data[i]], 1u);
  }
  __syncthreads();
  for (int bin = threadIdx.x; bin < bins; bin += blockDim.x) atomicAdd(&counts[bin], local[bin]);
}

static Benchmark benchmark("histogram", [] {
  const int n = 1 << 25;
  Array<unsigned char> data(n, scramble);
  Array<unsigned> counts(bins);
  const auto launch = [&] { histogram<<<1024, 256>>>(data.device, n, counts.device); };
  launch();
  std::vector<unsigned> expected(bins);
  for (unsigned char byte : data.host) ++expected[byte];
  counts.fetch();
  for (int bin = 0; bin < bins; ++bin) expect_near(counts.host[bin], expected[bin], 0);
  return time_launches(launch);
});
