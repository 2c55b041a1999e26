// Correct kernels that wait, share and copy in ways that look suspicious. They must give the right
// results as loops and on fibers, and --check must find nothing.
#include "check.h"

constexpr int kBlocks = 6, kThreads = 64;

__global__ void lock_within_warp(int* data) {
  while (atomicCAS(data + 1, 0, 1) != 0) continue;
  __threadfence();
  data[0] += 1;
  __threadfence();
  atomicExch(data + 1, 0);
}

__global__ void wait_for_later_block(int* data) {
  volatile int* flags = data + 1;
  if (threadIdx.x != 0) return;
  while (blockIdx.x + 1 < gridDim.x && flags[blockIdx.x + 1] == 0) continue;
  data[0] += 1;
  __threadfence();
  flags[blockIdx.x] = 1;
}

__global__ void wait_for_later_thread(int* data) {
  __shared__ volatile int turn;
  turn = blockDim.x - 1;
  __syncthreads();
  while (turn != threadIdx.x) continue;
  atomicAdd(data, 1);
  turn = threadIdx.x - 1;
}

__global__ void last_block_sums(int* data) {
  if (threadIdx.x != 0) return;
  data[2 + blockIdx.x] = blockIdx.x;
  __threadfence();
  if (atomicAdd(data + 1, 1) != gridDim.x - 1) return;
  for (int block = 0; block < gridDim.x; ++block) data[0] += data[2 + block];
  data[1] = 0;
}

__global__ void sum_in_lockstep(int* data) {
  __shared__ int sums[kThreads];
  const int t = threadIdx.x;
  sums[t] = t;
  __syncthreads();
  volatile int* shared = sums;
  if (t < 32) {
    for (int span = blockDim.x / 2; span > 0; span /= 2) shared[t] += shared[t + span];
  }
  if (t == 0) atomicAdd(data, sums[0]);
}

__global__ void rotate_with_syncwarp(int* data) {
  __shared__ int values[kThreads];
  values[threadIdx.x] = threadIdx.x;
  __syncwarp();
  atomicAdd(data, values[threadIdx.x ^ 5]);
}

__global__ void shuffle_on_both_sides(int* data) {
  int other;
  if (threadIdx.x % 2) {
    other = __shfl_xor_sync(~0u, 10, 1);
    atomicAdd(data, other);
  } else {
    other = __shfl_xor_sync(~0u, 1, 1);
    atomicSub(data, other);
  }
}

__global__ void drop_value_of_inactive_lane(int* data) {
  if (threadIdx.x >= 20) return;
  int sum = 1;
  for (int span = 16; span > 0; span /= 2) {
    const int other = __shfl_down_sync(0xfffff, sum, span);
    if (threadIdx.x + span < 20) sum += other;
  }
  if (threadIdx.x == 0) atomicAdd(data, sum);
}

__global__ void count_lanes_after_a_loop(int* data) {
  int steps = 0;
  for (int i = 0; i < threadIdx.x % 5; ++i) steps += i % 2 ? __popc(__activemask()) : 0;
  if (threadIdx.x == 3) atomicAdd(data, 100 * steps + __popc(__activemask()));
}

__global__ void raise_one_flag(int* data) { data[0] = 7; }

__global__ void maximum_by_compare_and_swap(int* data) {
  const int mine = blockIdx.x * blockDim.x + threadIdx.x;
  for (int seen = *data, expected; seen < mine;) {
    expected = seen;
    seen = atomicCAS(data, expected, mine);
  }
}

__global__ void add_by_compare_and_swap(int* data) {
  __syncthreads();
  int seen = *data, expected;
  do {
    expected = seen;
    seen = atomicCAS(data, expected, expected + threadIdx.x);
  } while (seen != expected);
}

// It looks much like the one above, but goes round until another thread has had its turn.
__global__ void take_turns_by_compare_and_swap(int* data) {
  if (blockIdx.x > 0) return;
  const int turn = blockDim.x - 1 - threadIdx.x;
  int seen = 0, expected;
  do {
    expected = seen;
    seen = atomicCAS(data, expected, expected + (expected == turn));
  } while (seen != expected || seen != turn);
}

__global__ void work_then_leave_before_a_barrier(int* data) {
  __shared__ int values[kThreads];
  if (threadIdx.x % 2) {
    values[threadIdx.x] = 3;
    return;
  }
  __syncthreads();
  atomicAdd(data, values[threadIdx.x + 1]);
}

__global__ void stride_then_barrier(int* data) {
  __shared__ int counts[kThreads];
  int count = 0;
  const int first = blockIdx.x * blockDim.x + threadIdx.x;
  for (int i = first; i < 1000; i += blockDim.x * gridDim.x) count += 1 + data[1 + i % 8];
  counts[threadIdx.x] = count;
  __syncthreads();
  atomicAdd(data, counts[blockDim.x - 1 - threadIdx.x]);
}

struct Padded {
  char tag;
  double value;
  unsigned low : 3, high : 5;
  int unused;
};

__global__ void copy_with_padding(int* data) {
  __shared__ Padded from[kThreads], to[kThreads];
  from[threadIdx.x].tag = 1;
  from[threadIdx.x].value = 2;
  from[threadIdx.x].low = 3;
  Padded copy = from[threadIdx.x];
  copy.value += 1;
  to[threadIdx.x] = copy;
  atomicAdd(data, to[threadIdx.x].tag + int(to[threadIdx.x].value) + to[threadIdx.x].low);
}

__global__ void write_neighbouring_bytes(int* data) {
  __shared__ char letters[kThreads];
  letters[threadIdx.x] = 1;
  if (threadIdx.x == 0) reinterpret_cast<char*>(data)[blockIdx.x] = letters[0] + blockIdx.x;
}

__global__ void divide_by_zero_and_drop_it(int* data) {
  const volatile int quotient = 12 / int(threadIdx.x + data[1]);
  if (threadIdx.x == 4) atomicAdd(data, quotient);
}

__global__ void count_in_a_volatile_local(int* data) {
  volatile int steps = 0;
  while (steps < 1000) steps = steps + 1;
  if (threadIdx.x == 0) atomicAdd(data, steps);
}

__global__ void drain_a_queue(int* data) {
  while (atomicAdd(data + 1, 1) < 100000) atomicAdd(data, 1);
}

__global__ void scan_past_the_written_sums(int* data) {
  __shared__ int sums[32];
  if (threadIdx.x < 2) sums[threadIdx.x] = 5;
  __syncthreads();
  if (threadIdx.x < 32) {
    unsigned sum = sums[threadIdx.x];
    for (int span = 1; span < 32; span *= 2) {
      const unsigned earlier = __shfl_up_sync(~0u, sum, span);
      if (threadIdx.x >= span) sum += earlier;
    }
    sums[threadIdx.x] = sum;
  }
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(data, sums[1]);
}

template <typename Value, typename Combine>
__device__ Value fold_half_a_warp(Value value, Combine combine) {
  for (int span = 8; span > 0; span /= 2) {
    value = combine(value, __shfl_down_sync(0xffff, value, span));
  }
  return __shfl_sync(0xffff, value, 0);
}

// The upper lanes compute with values from inactive ones, but lane 0 never gets those.
__global__ void reduce_half_a_warp(int* data) {
  if (threadIdx.x >= 16) return;
  const double sum = fold_half_a_warp(1.0, [](double a, double b) { return a + fabs(b); });
  const int most = fold_half_a_warp(int(threadIdx.x), [](int a, int b) {
    if (b > a || (b == a && b % 2)) a = b;
    return a;
  });
  atomicAdd(data, int(sum) + most);
}

__global__ void drop_results_of_unwritten_words(int* data) {
  __shared__ int tile[kThreads], doubled[kThreads];
  if (threadIdx.x < 50) tile[threadIdx.x] = 1;
  doubled[threadIdx.x] = 2 * tile[threadIdx.x];
  __syncthreads();
  const int value = doubled[kThreads - 1 - threadIdx.x];
  if (kThreads - 1 - threadIdx.x < 50) atomicAdd(data, value);
}

__global__ void drop_part_of_a_register_tile(int* data) {
  __shared__ int tile[8];
  if (threadIdx.x < 5) tile[threadIdx.x] = 1;
  __syncthreads();
  int registers[8] = {};
  for (int i = 0; i < 8 + data[1]; ++i) registers[i] += tile[i];
  registers[5 + data[1]] = 2;
  atomicAdd(data, registers[threadIdx.x % 6]);
}

__global__ void look_before_an_atomic(int* data) {
  __shared__ int most;
  if (threadIdx.x == 0) most = 0;
  __syncthreads();
  if (threadIdx.x > most) atomicMax(&most, threadIdx.x);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(data, most);
}

__global__ void cast_a_shared_array(int* data) {
  __shared__ char flag;
  __shared__ int words[4 * kThreads + 4];
  flag = 1;
  *reinterpret_cast<int4*>(&words[4 * threadIdx.x]) = make_int4(1, 2, 3, 4);
  int2 unaligned;
  memcpy(&unaligned, &words[4 * threadIdx.x + 1], sizeof unaligned);
  atomicAdd(data, flag + unaligned.y);
}

// The load becomes a masked one, whose result is blended only after the store.
__global__ void swap_in_a_branch(int* data) {
  if (blockIdx.x > 0 || threadIdx.x >= 32) return;
  int* slots = data + 1;
  int old = 100;
  if (threadIdx.x % 3) {
    old = slots[threadIdx.x];
    slots[threadIdx.x] = 5;
  }
  atomicAdd(data, old);
}

int first_word_after(void (*kernel)(int*)) {
  int *data, result = -1;
  cudaMalloc(&data, 64 * sizeof(int));
  cudaMemset(data, 0, 64 * sizeof(int));
  kernel<<<kBlocks, kThreads>>>(data);
  cudaMemcpy(&result, data, sizeof result, cudaMemcpyDeviceToHost);
  cudaFree(data);
  return result;
}

int main() {
  CHECK(first_word_after(lock_within_warp) == kBlocks * kThreads);
  CHECK(first_word_after(wait_for_later_block) == kBlocks);
  CHECK(first_word_after(wait_for_later_thread) == kBlocks * kThreads);
  CHECK(first_word_after(last_block_sums) == 15);
  CHECK(first_word_after(sum_in_lockstep) == kBlocks * 2016);
  CHECK(first_word_after(rotate_with_syncwarp) == kBlocks * 2016);
  CHECK(first_word_after(shuffle_on_both_sides) == kBlocks * 32 * (1 - 10));
  CHECK(first_word_after(drop_value_of_inactive_lane) == kBlocks * 20);
  CHECK(first_word_after(count_lanes_after_a_loop) == kBlocks * (100 * 18 + 1));
  CHECK(first_word_after(raise_one_flag) == 7);
  CHECK(first_word_after(maximum_by_compare_and_swap) == kBlocks * kThreads - 1);
  CHECK(first_word_after(add_by_compare_and_swap) == kBlocks * 2016);
  CHECK(first_word_after(take_turns_by_compare_and_swap) == kThreads);
  CHECK(first_word_after(work_then_leave_before_a_barrier) == kBlocks * 32 * 3);
  CHECK(first_word_after(stride_then_barrier) == 1000);
  CHECK(first_word_after(copy_with_padding) == kBlocks * kThreads * 7);
  CHECK(first_word_after(write_neighbouring_bytes) == 0x04030201);
  CHECK(first_word_after(divide_by_zero_and_drop_it) == kBlocks * 3);
  CHECK(first_word_after(count_in_a_volatile_local) == kBlocks * 1000);
  CHECK(first_word_after(drain_a_queue) == 100000);
  CHECK(first_word_after(scan_past_the_written_sums) == kBlocks * 10);
  CHECK(first_word_after(reduce_half_a_warp) == kBlocks * 16 * (16 + 15));
  CHECK(first_word_after(drop_results_of_unwritten_words) == kBlocks * 50 * 2);
  CHECK(first_word_after(drop_part_of_a_register_tile) == kBlocks * (kThreads + 10));
  CHECK(first_word_after(look_before_an_atomic) == kBlocks * (kThreads - 1));
  CHECK(first_word_after(cast_a_shared_array) == kBlocks * kThreads * 4);
  CHECK(first_word_after(swap_in_a_branch) == 11 * 100);
  std::puts("ok");
}
