// Barriers made of atomic operations, for the groups that the hardware has no barrier for.
#pragma once

#include <offload/language/indices.h>
#include <offload/target/failure.h>

namespace __offload {
namespace groups {

__OFFLOAD_INLINE__ unsigned threads_in_block() { return blockDim.x * blockDim.y * blockDim.z; }

__OFFLOAD_INLINE__ unsigned rank_in_block() {
  return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
}

__OFFLOAD_INLINE__ unsigned long long blocks_in_grid() {
  return static_cast<unsigned long long>(gridDim.x) * gridDim.y * gridDim.z;
}

__OFFLOAD_INLINE__ unsigned long long block_rank_in_grid() {
  const unsigned long long row = blockIdx.y + gridDim.y * blockIdx.z;
  return blockIdx.x + gridDim.x * row;
}

// The arrivals of one round add up to exactly this bit, so the last of them flips it and leaves the
// rest of the word at zero for the next round.
constexpr unsigned phase_bit = 1u << 31;

// One thread calls this for each party. Returns the phase to wait out.
template <Scope scope>
__OFFLOAD_INLINE__ unsigned arrive(unsigned* word, unsigned parties, bool is_first_party) {
  target::fence<scope>();
  const unsigned share = is_first_party ? phase_bit - (parties - 1) : 1;
  return target::atomic_update<Operation::add, scope>(word, share) & phase_bit;
}

template <Scope scope>
__OFFLOAD_INLINE__ void wait_out(const unsigned* word, unsigned phase) {
  while ((target::atomic_load<scope>(word) & phase_bit) == phase) target::yield();
  target::fence<scope>();
}

__OFFLOAD_INLINE__ unsigned arrive_at_grid() {
  unsigned* const word = target::grid_barrier();
  target::barrier();
  if (rank_in_block() != 0) return 0;
  if (word == nullptr) {
    target::fail("the kernel was started by a cooperative launch", "grid_group::sync");
  }
  return arrive<Scope::device>(word, blocks_in_grid(), block_rank_in_grid() == 0);
}

__OFFLOAD_INLINE__ void wait_for_grid(unsigned phase) {
  if (rank_in_block() == 0) wait_out<Scope::device>(target::grid_barrier(), phase);
  target::barrier();
}

// The barrier of a tile of several waves. `word` is in shared memory.
__OFFLOAD_INLINE__ void sync_waves(unsigned* word, unsigned threads) {
  constexpr LaneMask whole_wave = ~LaneMask(0) >> (64 - target::wave_size);
  target::sync_lanes(whole_wave);
  if (target::lane_id() == 0) {
    const bool is_first = rank_in_block() % threads == 0;
    wait_out<Scope::block>(word, arrive<Scope::block>(word, threads / target::wave_size, is_first));
  }
  target::sync_lanes(whole_wave);
}

}  // namespace groups
}  // namespace __offload
