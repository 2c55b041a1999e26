// One planted bug for each name that the program takes. A marked line says what --check reports.
#include <cooperative_groups.h>

#include <algorithm>
#include <cstring>

__device__ int table[8];
__device__ int total;

__device__ __noinline__ void put(int* where, int index) {
  where[index] = 1;  // shared_through_pointer: out-of-bounds access
}

__global__ void global_underrun(int* data) {
  data[int(threadIdx.x) - 1] = 1;  // global_underrun: out-of-bounds access
}

__global__ void far_overrun(int* data) {
  data[threadIdx.x + 2000] = 1;  // far_overrun: out-of-bounds access
}

__global__ void atomic_overrun(int* data) {
  atomicAdd(data + 4 * threadIdx.x + 4, 1);  // atomic_overrun: out-of-bounds access
}

__global__ void overrun_in_header(int* data) {
  data[0] = std::max(data[0], data[256]);  // overrun_in_header: out-of-bounds access
}

__global__ void shared_overrun(int* data) {
  __shared__ int tile[63];
  tile[threadIdx.x] = data[0];  // shared_overrun: out-of-bounds access
}

__global__ void shared_through_pointer(int*) {
  __shared__ int tile[63];
  put(tile, threadIdx.x);
}

__global__ void local_overrun(int* data) {
  int local[4] = {};
  local[threadIdx.x] = 1;  // local_overrun: out-of-bounds access
  data[threadIdx.x] = local[data[100]];
}

__global__ void variable_overrun(int* data) {
  data[threadIdx.x] = table[threadIdx.x];  // variable_overrun: out-of-bounds access
}

__global__ void null_pointer(int* data) {
  **reinterpret_cast<int**>(data) = 1;  // null_pointer: null pointer
}

__global__ void misaligned(int* data) {
  *reinterpret_cast<double*>(data + 1) = 1;  // misaligned: misaligned access
}

__global__ void freed(int* data) {
  data[threadIdx.x] = 1;  // freed: use after free
}

__global__ void host_array(int* data) {
  data[threadIdx.x] = 1;  // host_array: access to host memory
}

__global__ void partly_written(int* data) {
  data[threadIdx.x] += 1;  // partly_written: read of uninitialised memory
}

__global__ void unwritten_shared(int* data) {
  __shared__ int tile[64];
  if (blockIdx.x == 0 || threadIdx.x < 60) tile[threadIdx.x] = 1;
  __syncthreads();
  const int value = tile[threadIdx.x];  // unwritten_shared: read of uninitialised memory
  data[64 * blockIdx.x + threadIdx.x] = value;
}

__global__ void overwritten_early(int* data) {
  __shared__ int value;
  if (threadIdx.x == 0) value = 1;
  __syncthreads();
  data[threadIdx.x] = value;
  if (threadIdx.x == 63) value = 2;  // overwritten_early: race on shared memory
}

__global__ void race_across_warps(int* data) {
  __shared__ int tile[64];
  tile[threadIdx.x] = 1;
  __syncthreads();
  const int other = tile[threadIdx.x % 32];
  __syncwarp();
  if (threadIdx.x < 32) data[threadIdx.x] = other;
  if (threadIdx.x >= 32) tile[threadIdx.x - 32] = 2;  // race_across_warps: race on shared memory
}

__global__ void race_on_variable(int*) {
  if (threadIdx.x == 0) total = blockIdx.x + 1;  // race_on_variable: race between blocks
}

__global__ void divergent_barrier(int*) {
  const auto block = cooperative_groups::this_thread_block();
  if (threadIdx.x < 10) block.sync();
  block.sync();  // divergent_barrier: threads at different barriers
}

__global__ void inactive_lane(int* data) {
  if (threadIdx.x >= 20) return;
  double value = threadIdx.x;
  value += __shfl_down_sync(~0u, value, 16);  // inactive_lane: shuffle from an inactive lane
  data[threadIdx.x] = value;
}

__global__ void warp_deadlock(int*) {
  if (threadIdx.x < 16) __syncwarp();  // warp_deadlock: deadlock
  __syncthreads();
}

__global__ void endless_wait(int* data) {
  while (atomicCAS(data, 1, 2) != 1) continue;  // endless_wait: deadlock
}

__global__ void endless_plain_wait(int* data) {
  while (data[0] == 0) continue;  // endless_plain_wait: deadlock
}

__global__ void freed_in_stream(int* data) {
  data[threadIdx.x] = 1;  // freed_in_stream: use after free
}

__global__ void smaller_in_stream(int* data) {
  data[threadIdx.x + 150] = 1;  // smaller_in_stream: out-of-bounds access
}

__global__ void reused_in_stream(int* data) {
  data[threadIdx.x] += 1;  // reused_in_stream: read of uninitialised memory
}

__global__ void heap_overrun(int* data) {
  int* block = new int[4];
  block[data[0] + 4] = 1;  // heap_overrun: out-of-bounds access
}

__global__ void heap_freed(int* data) {
  int* block = static_cast<int*>(malloc(3 * sizeof(int)));
  block[2] = 1;
  free(block);
  data[threadIdx.x] = block[2];  // heap_freed: use after free
}

__global__ void dynamic_overrun(int*) {
  extern __shared__ int words[];
  words[threadIdx.x + 1] = 1;  // dynamic_overrun: out-of-bounds access
}

__global__ void padded_row(int*) {
  __shared__ float tile[64][5];
  const float4 row = make_float4(1, 2, 3, 4);
  *reinterpret_cast<float4*>(&tile[threadIdx.x][0]) = row;  // padded_row: misaligned access
}

__global__ void unwritten_field(int* data) {
  __shared__ int4 tile[64];
  tile[threadIdx.x].x = 1;
  const int4 copy = tile[threadIdx.x];  // unwritten_field: read of uninitialised memory
  data[threadIdx.x] = copy.y;
}

__global__ void unwritten_choice(int* data) {
  __shared__ int tile[64];
  int choice = 1;
  if (tile[threadIdx.x] > 3) choice = 2;  // unwritten_choice: read of uninitialised memory
  data[threadIdx.x] = choice;
}

__global__ void unwritten_tile(int* data) {
  __shared__ int tile[8];
  if (threadIdx.x < 7) tile[threadIdx.x] = 1;
  __syncthreads();
  int own[8];
  for (int i = 0; i < 8 + data[100]; ++i) {
    own[i] = tile[i];  // unwritten_tile: read of uninitialised memory
  }
  data[threadIdx.x] = own[threadIdx.x % 8];
}

__global__ void too_many_sums(int* data) {
  __shared__ int sums[32];
  if (threadIdx.x < 2) sums[threadIdx.x] = 1;
  __syncthreads();
  int sum = sums[threadIdx.x % 32];  // too_many_sums: read of uninitialised memory
  sum += __shfl_down_sync(~0u, sum, 2);
  __syncthreads();
  if (threadIdx.x == 0) sums[0] = sum;
  __syncthreads();
  data[threadIdx.x] = sums[0];
}

__global__ void unordered_reset(int*) {
  __shared__ int count;
  if (threadIdx.x == 0) count = 0;
  atomicAdd(&count, 1);  // unordered_reset: race on shared memory
}

__global__ void early_total(int* data) {
  __shared__ int count;
  if (threadIdx.x == 0) count = 0;
  __syncthreads();
  atomicAdd(&count, 1);  // early_total: race on shared memory
  if (threadIdx.x == 0) data[0] = count;
}

__global__ void missing_grid_sync(int* data) {
  const auto grid = cooperative_groups::this_grid();
  grid.sync();
  if (threadIdx.x == 0) data[0] += 1;  // missing_grid_sync: race between blocks
  grid.sync();
}

__device__ void meet() {
  __syncthreads();  // barrier_in_helper: threads at different barriers
}

__global__ void barrier_in_helper(int*) {
  if (threadIdx.x % 2) meet();
  meet();
}

__global__ void lane_in_branch(int* data) {
  int v = 1;
  if (threadIdx.x < 8) {
    v = __shfl_sync(0xff, v, 9);  // lane_in_branch: shuffle from an inactive lane
  }
  data[threadIdx.x] = v;
}

struct Bug {
  const char* name;
  void (*kernel)(int*);
  int blocks;
};

#define BUG(kernel, blocks) {#kernel, kernel, blocks}
const Bug bugs[] = {
    BUG(global_underrun, 1),
    BUG(far_overrun, 1),
    BUG(atomic_overrun, 1),
    BUG(overrun_in_header, 1),
    BUG(shared_overrun, 1),
    BUG(shared_through_pointer, 1),
    BUG(local_overrun, 1),
    BUG(variable_overrun, 1),
    BUG(null_pointer, 1),
    BUG(misaligned, 1),
    BUG(freed, 1),
    BUG(host_array, 1),
    BUG(partly_written, 1),
    BUG(unwritten_shared, 4),
    BUG(overwritten_early, 1),
    BUG(race_across_warps, 1),
    BUG(race_on_variable, 8),
    BUG(divergent_barrier, 1),
    BUG(inactive_lane, 1),
    BUG(warp_deadlock, 1),
    BUG(endless_wait, 3),
    BUG(endless_plain_wait, 1),
    BUG(freed_in_stream, 1),
    BUG(smaller_in_stream, 1),
    BUG(reused_in_stream, 1),
    BUG(heap_overrun, 1),
    BUG(heap_freed, 1),
    BUG(dynamic_overrun, 1),
    BUG(padded_row, 1),
    BUG(unwritten_field, 1),
    BUG(unwritten_choice, 1),
    BUG(unwritten_tile, 1),
    BUG(too_many_sums, 1),
    BUG(unordered_reset, 1),
    BUG(early_total, 1),
    BUG(missing_grid_sync, 2),
    BUG(barrier_in_helper, 1),
    BUG(lane_in_branch, 1),
};

int main(int, char** argv) {
  const auto is = [&](const char* name) { return std::strcmp(argv[1], name) == 0; };
  int host[256] = {}, *data, *other;
  cudaMalloc(&data, sizeof host);
  cudaMemcpy(data, host, is("partly_written") ? 63 * sizeof(int) : sizeof host, cudaMemcpyDefault);
  if (is("freed")) cudaFree(data);
  cudaMalloc(&other, sizeof host);
  int* argument = is("host_array") ? host : data;
  if (std::strstr(argv[1], "in_stream")) {
    cudaMallocAsync(&argument, sizeof host, 0);
    cudaMemsetAsync(argument, 0, sizeof host, 0);
    cudaFreeAsync(argument, 0);
    if (!is("freed_in_stream")) cudaMallocAsync(&argument, 200 * sizeof(int), 0);
  }
  for (const Bug& bug : bugs) {
    if (!is(bug.name)) continue;
    void* arguments[] = {&argument};
    if (is("missing_grid_sync")) {
      cudaLaunchCooperativeKernel(bug.kernel, bug.blocks, 64, arguments);
    } else {
      bug.kernel<<<bug.blocks, 64, 64 * sizeof(int)>>>(argument);
    }
  }
  cudaDeviceSynchronize();
  cudaFree(data);
  if (!is("leak")) cudaFree(other);
}
