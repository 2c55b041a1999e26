// A bitonic sort of each tile, in shared memory.
#include "harness.h"

__global__ void sort_tiles(const unsigned* in, unsigned* out, int tile) {
  extern __shared__ unsigned keys[];
  const int base = blockIdx.x * tile;
  for (int i = threadIdx.x; i < tile; i += blockDim.x) keys[i] = in[base + i];
  for (int size = 2; size <= tile; size *= 2) {
    const bool ascending = (threadIdx.x & (size / 2)) == 0;
    for (int stride = size / 2; stride > 0; stride /= 2) {
      __syncthreads();
      const int low = 2 * threadIdx.x - (threadIdx.x & (stride - 1));
      const unsigned first = keys[low], second = keys[low + stride];
      if ((first > second) == ascending) {
        keys[low] = second;
        keys[low + stride] = first;
      }
    }
  }
  __syncthreads();
  for (int i = threadIdx.x; i < tile; i += blockDim.x) out[base + i] = keys[i];
}

static Benchmark benchmark("sort", [] {
  const int n = 1 << 22, tile = 1024;
  Array<unsigned> in(n, scramble), out(n);
  const double time = time_launches([&] {
    sort_tiles<<<n / tile, tile / 2, tile * sizeof(unsigned)>>>(in.device, out.device, tile);
  });
  out.fetch();
  for (int start = 0; start < n; start += 61 * tile) {
    std::sort(in.host.begin() + start, in.host.begin() + start + tile);
    for (int i = start; i < start + tile; ++i) expect_near(out.host[i], in.host[i], 0);
  }
  return time;
});
