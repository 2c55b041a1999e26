// Softmax over rows of half values, one warp a row.
#include <cuda_fp16.h>

#include "harness.h"

__global__ void softmax(const __half* in, __half* out, int width) {
  const int row = blockIdx.x * blockDim.y + threadIdx.y;
  in += row * width;
  out += row * width;
  float largest = -INFINITY, total = 0;
  for (int i = threadIdx.x; i < width; i += 32) largest = fmaxf(largest, __half2float(in[i]));
  for (int mask = 16; mask > 0; mask /= 2) {
    largest = fmaxf(largest, __shfl_xor_sync(~0u, largest, mask));
  }
  for (int i = threadIdx.x; i < width; i += 32) total += expf(__half2float(in[i]) - largest);
  for (int mask = 16; mask > 0; mask /= 2) total += __shfl_xor_sync(~0u, total, mask);
  for (int i = threadIdx.x; i < width; i += 32) {
    out[i] = __float2half(expf(__half2float(in[i]) - largest) / total);
  }
}

static Benchmark benchmark("softmax_half", [] {
  const int rows = 16384, width = 1024;
  Array<__half> in(rows * width, [](int i) { return __float2half(8 * uniform(i)); });
  Array<__half> out(rows * width);
  const double time =
      time_launches([&] { softmax<<<rows / 8, dim3(32, 8)>>>(in.device, out.device, width); });
  out.fetch();
  for (int start = 0; start < rows * width; start += 97 * width) {
    double total = 0;
    for (int i = 0; i < width; ++i) total += std::exp(__half2float(in.host[start + i]));
    const double want = std::exp(__half2float(in.host[start])) / total;
    expect_near(1000 * __half2float(out.host[start]), 1000 * want, 2e-3);
  }
  return time;
});
