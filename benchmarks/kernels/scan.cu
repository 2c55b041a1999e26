// An exclusive prefix sum of each tile, by an up-sweep and a down-sweep in shared memory.
#include "harness.h"

constexpr int tile = 512;

__global__ void scan(const int* in, int* out, int n) {
  __shared__ int sums[tile];
  const int thread = threadIdx.x, base = blockIdx.x * n;
  sums[2 * thread] = in[base + 2 * thread];
  sums[2 * thread + 1] = in[base + 2 * thread + 1];
  int stride = 1;
  for (int active = n / 2; active > 0; active /= 2, stride *= 2) {
    __syncthreads();
    if (thread < active) sums[stride * (2 * thread + 2) - 1] += sums[stride * (2 * thread + 1) - 1];
  }
  if (thread == 0) sums[n - 1] = 0;
  for (int active = 1; active < n; active *= 2) {
    stride /= 2;
    __syncthreads();
    if (thread < active) {
      const int left = stride * (2 * thread + 1) - 1, right = stride * (2 * thread + 2) - 1;
      const int carried = sums[left];
      sums[left] = sums[right];
      sums[right] += carried;
    }
  }
  __syncthreads();
  out[base + 2 * thread] = sums[2 * thread];
  out[base + 2 * thread + 1] = sums[2 * thread + 1];
}

static Benchmark benchmark("scan", [] {
  const int n = 1 << 23;
  Array<int> in(n, [](int i) { return scramble(i) % 10; }), out(n);
  const double time =
      time_launches([&] { scan<<<n / tile, tile / 2>>>(in.device, out.device, tile); });
  out.fetch();
  for (int i = 0, sum = 0; i < n; sum += in.host[i++]) {
    if (i % tile == 0) sum = 0;
    expect_near(out.host[i], sum, 0);
  }
  return time;
});
