// Tiles of several warps, groups passed as thread_group, group copies and the grid's barrier.
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include "language_checks.h"

namespace cg = cooperative_groups;

constexpr int threads = 256;

// Reverses one value a thread through shared memory, knowing nothing about the group.
__device__ __noinline__ int reversed(cg::thread_group group, int* scratch, int value) {
  scratch[group.thread_rank()] = value;
  group.sync();
  const int result = scratch[group.size() - 1 - group.thread_rank()];
  group.sync();
  return result;
}

template <typename Group>
__device__ void check_as_thread_group(const Group& group, int t, int size) {
  __shared__ int scratch[threads];
  EXPECT(reversed(group, scratch + t / size * size, t) == (t ^ (size - 1)));
  __syncthreads();
}

template <unsigned Size, typename Parent>
__device__ void check_wide_tile(const cg::thread_block_tile<Size, Parent>& tile, int t) {
  const int rank = t % Size, first = t - rank;
  EXPECT(int(tile.thread_rank()) == rank && tile.size() == Size);
  EXPECT(tile.shfl(t + 0.5, Size - 3) == first + Size - 2.5);
  EXPECT(tile.any(t == 70) == (first == 70 / Size * Size) &&
         tile.all(t != 200) == (first + Size <= 200));
  EXPECT(cg::reduce(tile, rank, cg::plus<int>()) == Size * (Size - 1) / 2);
  EXPECT(cg::reduce(tile, float(t), cg::less<float>()) == first);
  EXPECT(cg::inclusive_scan(tile, rank) == rank * (rank + 1) / 2);
  EXPECT(cg::exclusive_scan(tile, 1.0) == rank);
  EXPECT(cg::invoke_one_broadcast(tile, [&](int add) { return first + add; }, 5) == first + 5);
}

__global__ void tiles() {
  __shared__ cg::block_tile_memory<threads> memory;
  const cg::thread_block block = cg::this_thread_block(memory);
  const int t = block.thread_rank();
  EXPECT(t == threadIdx.x + 16 * threadIdx.y + 64 * threadIdx.z);
  EXPECT(block.dim_threads().y == 4 && block.thread_index().z == threadIdx.z);

  const auto half = cg::tiled_partition<128>(block);
  const auto quarter = cg::tiled_partition<64>(half);
  EXPECT(int(half.meta_group_rank()) == t / 128 && int(quarter.meta_group_rank()) == t / 64 % 2);
  check_wide_tile(half, t);
  // The halves go round a different number of times, so neither may wait for the other.
  for (int round = 0; round <= t / 128; ++round) check_wide_tile(quarter, t);

  const cg::thread_block_tile<16> forgetful = cg::tiled_partition<16>(quarter);
  EXPECT(int(forgetful.meta_group_rank()) == t % 64 / 16 && forgetful.meta_group_size() == 4);
  int all_match;
  EXPECT(forgetful.match_all(t / 16, all_match) == 0xffff && all_match);
  EXPECT(cg::this_thread().size() == 1 && cg::reduce(cg::this_thread(), t, cg::plus<int>()) == t);

  check_as_thread_group(block, t, threads);
  check_as_thread_group(forgetful, t, 16);
  check_as_thread_group(cg::tiled_partition(cg::tiled_partition(block, 32), 4), t, 4);
#ifdef __PYOFFLOAD__  // In CUDA a tile of several warps is not a thread_group.
  check_as_thread_group(half, t, 128);
#endif
}

__global__ void copies(unsigned char* global) {
  __shared__ __align__(16) unsigned char staged[1024];
  const cg::thread_block block = cg::this_thread_block();
  for (int i = threadIdx.x; i < 1024; i += blockDim.x) global[i] = i % 251 + 1;
  for (const int offset : {0, 4, 1}) {
    for (int i = threadIdx.x; i < 1024; i += blockDim.x) staged[i] = 0;
    block.sync();
    cg::memcpy_async(block, staged, global + offset, 800);
    cg::wait(block);
    for (int i = threadIdx.x; i < 1024; i += blockDim.x) {
      EXPECT(staged[1023 - i] == (1023 - i < 800 ? global[1023 - i + offset] : 0));
    }
    block.sync();
  }
  // Counts of elements, of which the smaller holds, and the other direction.
  cg::memcpy_async(block, reinterpret_cast<int*>(global), 10, reinterpret_cast<int*>(staged), 99);
  cg::wait_prior<0>(block);
  EXPECT(global[39] == 41 && global[40] == 41);
}

__global__ void grid_rounds(int* values) {
  const cg::grid_group grid = cg::this_grid();
  const int rank = grid.thread_rank(), size = grid.size();
  EXPECT(grid.is_valid() && size == 96 && grid.num_blocks() == 2);
  EXPECT(grid.block_rank() == blockIdx.y && grid.dim_blocks().y == 2);
  for (int round = 1; round <= 3; ++round) {
    values[rank] = round * rank;
    cg::sync(grid);
    EXPECT(values[size - 1 - rank] == round * (size - 1 - rank));
    grid.barrier_wait(grid.barrier_arrive());
  }
}

__global__ void ordinary_launch() { EXPECT(!cg::this_grid().is_valid()); }

int main() {
  // First, because NVIDIA's driver leaves a cooperative launch's workspace to later launches.
  ordinary_launch<<<1, 1>>>();
  tiles<<<2, dim3(16, 4, 4)>>>();
  copies<<<1, 96>>>(device_zeros<unsigned char>(1024));
  int* values = device_zeros<int>(96);
  void* arguments[] = {&values};
  EXPECT(cudaLaunchCooperativeKernel(reinterpret_cast<void*>(grid_rounds), dim3(1, 2), dim3(48),
                                     arguments) == cudaSuccess);
  return finish();
}
