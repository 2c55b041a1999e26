// Kernels whose neighbouring blocks may run as one row (joins_), and near misses (apart_).
// Each thread's result is compared with the host's, in blocks of many shapes.
#include <vector>

#include "check.h"

struct Place {
  uint3 thread, block;
  dim3 size, grid;
};

constexpr int kPitch = 1 << 14, kRows = 12;

__device__ __noinline__ unsigned thread_x() { return threadIdx.x; }

// A kernel's result depends on `value` alone. `column` says where it goes.
#define KERNEL(name, column, value)                                            \
  __host__ __device__ void name##_work(const Place p, int n, long long* out) { \
    const auto x = column;                                                     \
    const int y = (p.block.y * p.size.y + p.thread.y) * p.size.z + p.thread.z; \
    if (x < n) out[y * kPitch + x] += 1 + (value);                             \
  }                                                                            \
  __global__ void name(int n, long long* out) {                                \
    name##_work({threadIdx, blockIdx, blockDim, gridDim}, n, out);             \
  }

#define INDEX (p.block.x * p.size.x + p.thread.x)
KERNEL(joins_plainly, int(INDEX), x * 3 + y)
KERNEL(joins_in_64_bits, size_t(p.block.x) * p.size.x + p.thread.x, x % 7 + p.size.x)
KERNEL(joins_after_widening, size_t(p.block.x* p.size.x) + p.thread.x, x ^ p.grid.x)
KERNEL(joins_with_an_offset, int(p.thread.x + 5 + p.size.x * p.block.x), x / 3)
KERNEL(joins_with_bounds, int(INDEX),
       (x - 700 >= n - 4000) + 2 * (unsigned(x - 700) <= 300) + 4 * (n - 8000 > x - 2) +
           8 * (int(x + 0x7ffffe0bu) < n * 200000))
KERNEL(joins_if_64_wide, int(p.block.x * 64 + p.thread.x), x)
KERNEL(joins_if_1024_wide, int(p.block.x * 1024 + p.thread.x), x)
KERNEL(apart_for_its_thread, int(INDEX), p.thread.x)
KERNEL(apart_for_its_block, int(INDEX), p.block.x)
KERNEL(apart_for_its_lane, int(INDEX), p.thread.x % 32)
KERNEL(apart_for_double_steps, int(p.block.x* p.size.x * 2 + p.thread.x), x)
KERNEL(apart_for_the_height, int(INDEX), p.block.x* p.size.y + p.thread.x)
KERNEL(apart_for_wrapping, int(INDEX), (long long)(p.thread.x - 2) + size_t(p.block.x) * p.size.x)
KERNEL(apart_for_narrowing, int(INDEX), (unsigned char)p.thread.x + p.block.x * p.size.x)

__global__ void apart_for_a_callee(int n, long long* out) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x;
  const int y = (blockIdx.y * blockDim.y + threadIdx.y) * blockDim.z + threadIdx.z;
  if (x < n) out[y * kPitch + x] += 1 + thread_x();
}

__global__ void joins_while_striding(int n, long long* out) {
  const int y = (blockIdx.y * blockDim.y + threadIdx.y) * blockDim.z + threadIdx.z;
  for (int x = blockIdx.x * blockDim.x + threadIdx.x; x < n; x += gridDim.x * blockDim.x) {
    out[y * kPitch + x] += x;
  }
}

void joins_while_striding_work(Place p, int n, long long* out) {
  const int y = (p.block.y * p.size.y + p.thread.y) * p.size.z + p.thread.z;
  for (int x = INDEX; x < n; x += p.grid.x * p.size.x) out[y * kPitch + x] += x;
}

uint3 position(unsigned index, dim3 extent) {
  return {index % extent.x, index / extent.x % extent.y, index / extent.x / extent.y};
}

using Kernel = void (*)(int, long long*);

void compare(Kernel kernel, void (*work)(Place, int, long long*), unsigned widest = 1024) {
  long long* out;
  cudaMallocManaged(&out, kPitch * kRows * sizeof *out);
  for (const dim3 size :
       {dim3(3, 2), dim3(8, 2, 3), dim3(37), dim3(64, 4), dim3(300), dim3(1024)}) {
    if (size.x > widest) continue;
    const dim3 grid(size.x < 100 ? 130 : 11, 2);
    const int n = 9001;
    std::vector<long long> expected(kPitch * kRows);
    for (unsigned block = 0; block < grid.x * grid.y; ++block) {
      for (unsigned thread = 0; thread < size.x * size.y * size.z; ++thread) {
        work({position(thread, size), position(block, grid), size, grid}, n, expected.data());
      }
    }
    cudaMemset(out, 0, expected.size() * sizeof *out);
    kernel<<<grid, size>>>(n, out);
    CHECK(cudaDeviceSynchronize());
    CHECK(std::vector<long long>(out, out + expected.size()) == expected);
  }
  cudaFree(out);
}

int main() {
  compare(joins_plainly, joins_plainly_work);
  compare(joins_in_64_bits, joins_in_64_bits_work);
  compare(joins_after_widening, joins_after_widening_work);
  compare(joins_with_an_offset, joins_with_an_offset_work);
  compare(joins_with_bounds, joins_with_bounds_work);
  compare(joins_if_64_wide, joins_if_64_wide_work, 64);
  compare(joins_if_1024_wide, joins_if_1024_wide_work);
  compare(joins_while_striding, joins_while_striding_work);
  compare(apart_for_its_thread, apart_for_its_thread_work);
  compare(apart_for_its_block, apart_for_its_block_work);
  compare(apart_for_its_lane, apart_for_its_lane_work);
  compare(apart_for_double_steps, apart_for_double_steps_work);
  compare(apart_for_the_height, apart_for_the_height_work);
  compare(apart_for_wrapping, apart_for_wrapping_work);
  compare(apart_for_narrowing, apart_for_narrowing_work);
  compare(apart_for_a_callee, apart_for_its_thread_work);
  puts("ok");
}
