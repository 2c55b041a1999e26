// Shuffles, votes, atomics and group collectives give nvcc's results, bit for bit, on seeded
// inputs. The digests are what this file prints when it is built by nvcc and run with --record.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

#include <cstring>

#include "language_checks.h"

namespace cg = cooperative_groups;
using u64 = unsigned long long;

constexpr int threads = 128, rounds = 24;
constexpr unsigned every_lane = 0xffffffff;

__host__ __device__ u64 scramble(u64 bits) {
  bits = (bits ^ bits >> 31) * 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 29) * 0xd1342543de82ef95;
  return bits ^ bits >> 32;
}

// One thread's inputs for one round, and the digest of its results.
struct Trial {
  u64 own_state, warp_state, digest;

  __device__ u64 own() { return own_state = scramble(own_state + 1); }
  // The same in every lane of a warp.
  __device__ u64 common() { return warp_state = scramble(warp_state + 1); }

  // One value in four is 0, 1, -1, or next to an end of the signed range.
  template <typename Integer>
  __device__ Integer integer() {
    const u64 bits = own(), top = u64(1) << (8 * sizeof(Integer) - 1);
    if (bits % 4 != 0) return Integer(bits >> 2 | bits << 62);
    return Integer((bits & 4 ? top : 0) + (bits >> 8) % 3 - 1);
  }

  // Values of many magnitudes, so that the order of a sum shows.
  template <typename Real>
  __device__ Real real() {
    const u64 bits = own();
    return Real(int(bits)) * Real(1 << (bits >> 60)) / Real(1 << 30);
  }

  template <typename Value>
  __device__ void note(Value value) {
    u64 bits = 0;
    memcpy(&bits, &value, sizeof value);
    digest = scramble(digest + bits + 1);
  }
};

// Splits the warp in two at random, and returns this lane's side.
__device__ unsigned random_side(Trial& trial) {
  const unsigned side = trial.common();
  return side >> threadIdx.x % 32 & 1 ? side : ~side;
}

struct Shuffles {
  template <typename Value>
  static __device__ void shuffle(Trial& trial, Value value) {
    const int width = 1 << trial.common() % 6;
    trial.note(__shfl_sync(every_lane, value, int(trial.own()), width));
    trial.note(__shfl_up_sync(every_lane, value, trial.own() % 64, width));
    trial.note(__shfl_down_sync(every_lane, value, trial.own() % 64, width));
    trial.note(__shfl_xor_sync(every_lane, value, trial.own() % 64, width));
    trial.note(__shfl_up_sync(every_lane, value, trial.common() % 8));
    trial.note(__shfl_down_sync(every_lane, value, trial.common() % 8));
  }

  static __device__ void run(Trial& trial) {
    shuffle(trial, trial.integer<int>());
    shuffle(trial, trial.integer<u64>());
    shuffle(trial, trial.real<float>());
    shuffle(trial, trial.real<double>());
    shuffle(trial, trial.integer<signed char>());
  }
};

struct Votes {
  static __device__ void run(Trial& trial) {
    const unsigned lanes = random_side(trial);
    const bool rare = trial.own() % 16 == 0;
    trial.note(__ballot_sync(every_lane, trial.own() % 2));
    trial.note(__ballot_sync(lanes, trial.own() % 2) & lanes);
    trial.note(__any_sync(lanes, rare));
    trial.note(__all_sync(lanes, !rare));
    trial.note(__uni_sync(lanes, rare));
    trial.note(__syncthreads_count(rare));
    trial.note(__syncthreads_and(trial.own() % 200));
    trial.note(__syncthreads_or(trial.own() % 200 == 0));
  }
};

struct Matches {
  static __device__ void run(Trial& trial) {
    const unsigned lanes = random_side(trial);
    int all_match;
    trial.note(__match_any_sync(lanes, int(trial.own() % 5)));
    trial.note(__match_any_sync(lanes, trial.own() & 0x100000001));
    trial.note(__match_any_sync(lanes, trial.own() % 2 ? 0.0f : -0.0f));
    trial.note(__match_all_sync(lanes, double(trial.own() % 16 == 0), &all_match));
    trial.note(all_match);
  }
};

struct Reductions {
  static __device__ void run(Trial& trial) {
    const unsigned lanes = random_side(trial);
    trial.note(__reduce_add_sync(lanes, trial.integer<int>()));
    trial.note(__reduce_min_sync(lanes, int(trial.own())));
    trial.note(__reduce_max_sync(lanes, int(trial.own())));
    trial.note(__reduce_min_sync(lanes, unsigned(trial.own())));
    trial.note(__reduce_max_sync(lanes, trial.integer<unsigned>()));
    trial.note(__reduce_and_sync(lanes, ~(1u << trial.own() % 32)));
    trial.note(__reduce_or_sync(lanes, 1u << trial.own() % 32));
    trial.note(__reduce_xor_sync(every_lane, trial.integer<unsigned>()));
  }
};

__device__ u64 global_cells[threads];

// Each thread has a cell of its own, so the results don't depend on the order of the threads.
struct Atomics {
  template <typename Integer>
  static __device__ void integers(Trial& trial, Integer* cell) {
    *cell = trial.integer<Integer>();
    trial.note(atomicAdd(cell, trial.integer<Integer>()));
    trial.note(atomicMin_block(cell, trial.integer<Integer>()));
    trial.note(atomicXor(cell, trial.integer<Integer>()));
    trial.note(atomicMax_system(cell, trial.integer<Integer>()));
    trial.note(atomicAnd_system(cell, trial.integer<Integer>()));
    trial.note(atomicOr_block(cell, trial.integer<Integer>()));
    const Integer guess = *cell + trial.own() % 2;
    trial.note(atomicCAS(cell, guess, trial.integer<Integer>()));
    trial.note(atomicExch_system(cell, trial.integer<Integer>()));
    trial.note(*cell);
  }

  template <typename Real>
  static __device__ void reals(Trial& trial, Real* cell) {
    *cell = trial.real<Real>();
    trial.note(atomicAdd(cell, trial.real<Real>()));
    trial.note(atomicAdd_system(cell, trial.real<Real>()));
    trial.note(*cell);
  }

  static __device__ void wrapping(Trial& trial, unsigned* cell) {
    *cell = trial.own() % 4;
    trial.note(atomicInc(cell, trial.own() % 4));
    trial.note(atomicDec_system(cell, trial.own() % 4));
    trial.note(atomicSub(cell, trial.integer<unsigned>()));
    trial.note(atomicInc_system(cell, trial.integer<unsigned>()));
    trial.note(atomicDec(cell, trial.integer<unsigned>()));
    trial.note(*cell);
  }

  static __device__ void halves(Trial& trial, unsigned short* pair) {
    pair[0] = trial.own() % 2;
    pair[1] = trial.own() % 2;
    trial.note(atomicCAS(pair, 0, trial.integer<unsigned short>()));
    trial.note(atomicCAS(pair + 1, 1, trial.integer<unsigned short>()));
    trial.note(pair[0] + 65536u * pair[1]);
  }

  // The barriers separate the types under which a cell is used.
  static __device__ void on_cell(Trial& trial, void* cell) {
    integers(trial, static_cast<int*>(cell));
    __syncthreads();
    integers(trial, static_cast<unsigned*>(cell));
    wrapping(trial, static_cast<unsigned*>(cell));
    __syncthreads();
    integers(trial, static_cast<u64*>(cell));
    __syncthreads();
    reals(trial, static_cast<float*>(cell));
    __syncthreads();
    reals(trial, static_cast<double*>(cell));
    __syncthreads();
    halves(trial, static_cast<unsigned short*>(cell));
    __syncthreads();
  }

  static __device__ void run(Trial& trial) {
    __shared__ u64 shared_cells[threads];
    on_cell(trial, global_cells + threadIdx.x);
    on_cell(trial, shared_cells + threadIdx.x);
  }
};

template <typename Group>
__device__ void collectives(Trial& trial, const Group& group) {
  const auto later_minus_earlier = [](unsigned left, unsigned right) { return left - right; };
  trial.note(group.meta_group_rank() * 100 + group.meta_group_size());
  trial.note(group.thread_rank() * 100 + group.size());
  trial.note(group.ballot(trial.own() % 2));
  trial.note(group.match_any(int(trial.own() % 3)));
  const int value = trial.integer<int>();
  trial.note(group.shfl(value, trial.own() % group.size()));
  trial.note(group.shfl_up(value, trial.common() % 4));
  trial.note(group.shfl_down(value, trial.common() % 4));
  trial.note(cg::reduce(group, trial.real<float>(), cg::plus<float>()));
  trial.note(cg::reduce(group, trial.integer<int>(), cg::less<int>()));
  trial.note(cg::inclusive_scan(group, trial.real<double>()));
  trial.note(cg::inclusive_scan(group, trial.integer<unsigned>(), later_minus_earlier));
  trial.note(cg::exclusive_scan(group, trial.real<float>(), cg::less<float>()));
}

struct Tiles {
  static __device__ void run(Trial& trial) {
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    collectives(trial, warp);
    collectives(trial, cg::tiled_partition<4>(warp));
  }
};

struct Partitions {
  static __device__ void run(Trial& trial) {
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    const cg::coalesced_group side = cg::binary_partition(warp, trial.own() % 20 != 0);
    const cg::coalesced_group groups[] = {side, cg::labeled_partition(side, int(trial.own() % 3)),
                                          cg::tiled_partition(side, 8)};
#pragma unroll 1
    for (const cg::coalesced_group& group : groups) collectives(trial, group);
  }
};

template <typename Subject>
__global__ void digest(u64* total) {
  Trial trial = {threadIdx.x * 1000003ull, threadIdx.x / 32 + 0xabcdef0000ull, 0};
#pragma unroll 1
  for (int round = 0; round < rounds; ++round) Subject::run(trial);
  atomicAdd(total, trial.digest);
}

static bool recording;

template <typename Subject>
void compare(const char* name, u64 expected) {
  u64 *total = device_zeros<u64>(1), found = 0;
  digest<Subject><<<1, threads>>>(total);
  EXPECT(cudaMemcpy(&found, total, sizeof found, cudaMemcpyDeviceToHost) == cudaSuccess);
  if (recording || found != expected) std::printf("%s: 0x%016llx\n", name, found);
  EXPECT(recording || found == expected);
}

int main(int count, char** arguments) {
  recording = count == 2 && std::strcmp(arguments[1], "--record") == 0;
  // Recorded with nvcc 13.0 on an H100.
  compare<Shuffles>("shuffles", 0xa1489f38f42a6a20);
  compare<Votes>("votes", 0xc0d3fd5bffe0b3aa);
  compare<Matches>("matches", 0x91de50b0abc5ecd0);
  compare<Reductions>("reductions", 0x4a98b9f3b0a8b22e);
  compare<Atomics>("atomics", 0x84ad5da773bc88cc);
  compare<Tiles>("tiles", 0xbf52e429f2d54246);
  compare<Partitions>("partitions", 0x85b5fe463d716748);
  return finish();
}
