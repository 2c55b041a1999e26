// A line that ends in a topic's name gets that advice, and no other line gets any.
#include <hip/hip_cooperative_groups.h>
#include <hip/hip_runtime.h>

#include <cassert>

namespace cg = cooperative_groups;

__global__ void barrier_in_branch(int* out) {
  if (threadIdx.x < 16) __syncthreads();  // divergent-barrier
  out[threadIdx.x] = 1;
}

__global__ void barrier_on_both_sides(int* out) {
  if (threadIdx.x < 48) {
    __syncthreads();  // divergent-barrier
    out[0] = 1;
  } else {
    __syncthreads();  // divergent-barrier
  }
}

__global__ void barrier_in_uneven_loop(int* out, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) {
    __syncthreads();  // divergent-barrier
  }
  out[threadIdx.x] = 1;
}

__global__ void barrier_inside_reduction_step(int* out) {
  for (unsigned step = blockDim.x / 2; step > 0; step /= 2) {
    if (threadIdx.x < step) {
      out[threadIdx.x] += out[threadIdx.x + step];
      __syncthreads();  // divergent-barrier
    }
  }
}

__device__ int global_index() { return blockIdx.x * blockDim.x + threadIdx.x; }

__device__ void wait_if_positive(int value) {
  if (value <= 0) return;
  __syncthreads();  // divergent-barrier
}

__global__ void barrier_through_functions(int* out) {
  wait_if_positive(out[global_index()]);
  out[0] = 1;
}

__global__ void barrier_after_choice(int* out) {
  bool waits = false;
  if (atomicAdd(out, 1) == 0) waits = true;
  if (waits) cg::this_thread_block().sync();  // divergent-barrier
  out[1] = 1;
}

__global__ void early_returns(int* out, int n) {
  int i = global_index();
  if (i >= n) return;
  if (out[i] < 0 || out[i] > 9) {
    out[i] = 0;
    return;
  }
  assert(i != 7);
  for (int step = 1; step < n; step *= 2) {
    int partner = i + step;
    __syncthreads();
    if (partner >= n) {
      out[i] = -1;
      return;
    }
    out[i] += out[partner];
  }
}

__global__ void rest_of_kernel_in_branch(int* out, int n) {
  if (global_index() < n) {
    __syncthreads();
    out[threadIdx.x] = 1;
  }
}

__device__ void whole_body(int* out, int n) {
  if (global_index() >= n) return;
  __syncthreads();
  out[threadIdx.x] = 1;
}

__global__ void early_return_from_last_call(int* out, int n) { whole_body(out, n); }

__global__ void uniform_conditions(int* out, int n) {
  __shared__ int flag;
  if (threadIdx.x == 0) flag = out[blockIdx.x];
  __syncthreads();
  if (flag && blockIdx.x < n) __syncthreads();
  while (__syncthreads_or(out[threadIdx.x]-- > 0)) __syncthreads();
  for (int round = 0; round < n; ++round) {
    int value = out[threadIdx.x];
    __syncthreads();
    if (round == flag) break;
    if (value < 0) continue;
    out[threadIdx.x] = value / 2;
  }
  if (threadIdx.x < 32) cg::tiled_partition<32>(cg::this_thread_block()).sync();
  __syncthreads();
}

__global__ void uneven_loops_beside_barriers(int* out, int n) {
  for (int i = threadIdx.x; i < n; i += blockDim.x) out[i] = 0;
  for (int round = 0; round < n; ++round) {
    for (int i = threadIdx.x; i < n; i += blockDim.x) out[i] += round;
    __syncthreads();
  }
}

__global__ void work_queue(int* out, int n) {
  __shared__ int next;
  while (true) {
    if (threadIdx.x == 0) next = atomicAdd(out, 1);
    __syncthreads();
    if (next >= n) break;
    for (int i = threadIdx.x; i < next && out[i] > 0; i += 32) out[i] = 0;
    __syncthreads();
  }
}

__global__ void thread_leaves_search(int* out, int n) {
  int i = threadIdx.x;
  while (true) {
    if (out[i] == n) {
      out[0] = i;
      return;
    }
    __syncthreads();
    i = out[i];
  }
}

__device__ void wait_for(cg::thread_group group) { group.sync(); }

__global__ void group_of_unknown_kind(int* out) {
  cg::thread_group tile = cg::tiled_partition(cg::this_thread_block(), 16);
  if (threadIdx.x < 16) wait_for(tile);
  out[threadIdx.x] = 1;
}

__global__ void doubles(float* x, double* wide, int i) {
  x[0] = x[1] * 0.1;            // double-constant
  x[2] += 1.5;                  // double-constant
  x[3] = 2.0 * i * x[4] + 1;    // double-constant
  x[13] = i ? x[14] / 3.0 : 0;  // double-constant
  x[5] = x[6] * 0.1f + 2;
  x[7] = (double)x[8] * 0.1 + static_cast<double>(x[9]) / 3.0;
  x[9] = x[10] * wide[0];
  wide[1] = x[11] * 0.1;
  x[12] = 0.1;
}

__global__ void narrow_masks(int* out) {
  unsigned votes = __ballot(out[threadIdx.x]);  // lane-mask
  unsigned long long active = __activemask();
  out[0] = __popc(active);                             // lane-mask
  out[1] = active == 0xffffffff;                       // lane-mask
  out[2] = __popcll(active & (1 << __lane_id()));      // lane-mask
  out[3] = __shfl_sync(0xffffffffull, out[votes], 0);  // lane-mask
}

__global__ void wide_masks(int* out) {
  unsigned long long votes = __ballot(out[threadIdx.x]);
  out[0] = __popcll(votes & ((1ull << __lane_id()) - 1));
  out[1] = (votes >> __lane_id()) & 1;
  out[2] = __shfl_sync(~0ull, out[4], 0) + (votes == ~0ull);
  if (warpSize == 32) out[3] = __popc(votes);
}

__global__ void both_halves(unsigned* out) {
  unsigned long long votes = __ballot(out[threadIdx.x]);
  out[0] = votes;
  out[1] = votes >> 32;
}

struct Table {
  int values[200];
};

__global__ void indexed_array(int* out, int n) {
  int counts[300];  // private-memory
  int unrolled[4];
  for (int i = 0; i < n; ++i) counts[i] = out[i];
  for (int i = 0; i < 4; ++i) unrolled[i] = out[i];
  out[0] = counts[out[1]] + unrolled[0] * unrolled[3];
}

__global__ void changed_parameter(int* out, Table table) {  // private-memory
  table.values[out[0]] = 1;
  out[1] = table.values[out[2]];
}

__global__ void read_parameter(int* out, Table table) { out[1] = table.values[out[2]]; }
