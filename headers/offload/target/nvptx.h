// The primitives on NVIDIA GPUs, sm_60 to sm_120.
#pragma once

#include <offload/target/nvptx/memory.h>
#include <offload/target/portable_warp.h>

namespace __offload {
namespace target {

__OFFLOAD_INLINE__ unsigned thread_id(int axis) {
  return axis == 0   ? __nvvm_read_ptx_sreg_tid_x()
         : axis == 1 ? __nvvm_read_ptx_sreg_tid_y()
                     : __nvvm_read_ptx_sreg_tid_z();
}

__OFFLOAD_INLINE__ unsigned block_id(int axis) {
  return axis == 0   ? __nvvm_read_ptx_sreg_ctaid_x()
         : axis == 1 ? __nvvm_read_ptx_sreg_ctaid_y()
                     : __nvvm_read_ptx_sreg_ctaid_z();
}

__OFFLOAD_INLINE__ unsigned block_dim(int axis) {
  return axis == 0   ? __nvvm_read_ptx_sreg_ntid_x()
         : axis == 1 ? __nvvm_read_ptx_sreg_ntid_y()
                     : __nvvm_read_ptx_sreg_ntid_z();
}

__OFFLOAD_INLINE__ unsigned grid_dim(int axis) {
  return axis == 0   ? __nvvm_read_ptx_sreg_nctaid_x()
         : axis == 1 ? __nvvm_read_ptx_sreg_nctaid_y()
                     : __nvvm_read_ptx_sreg_nctaid_z();
}

__OFFLOAD_INLINE__ unsigned lane_id() { return __nvvm_read_ptx_sreg_laneid(); }

__OFFLOAD_INLINE__ void barrier() { __nvvm_bar_sync(0); }
__OFFLOAD_INLINE__ int barrier_count(bool predicate) { return __nvvm_bar0_popc(predicate); }

// The driver passes the address of a workspace in two environment registers. The barrier is its
// second word.
__OFFLOAD_INLINE__ unsigned* grid_barrier() {
  unsigned high, low;
  asm("mov.u32 %0, %%envreg1;" : "=r"(high));
  asm("mov.u32 %0, %%envreg2;" : "=r"(low));
  unsigned* const workspace = reinterpret_cast<unsigned*>(size_t(high) << 32 | low);
  return workspace != nullptr ? workspace + 1 : nullptr;
}

__OFFLOAD_INLINE__ LaneMask active_lanes() { return __nvvm_activemask(); }
__OFFLOAD_INLINE__ void sync_lanes(LaneMask lanes) { __nvvm_bar_warp_sync(lanes); }

__OFFLOAD_INLINE__ LaneMask ballot(LaneMask lanes, bool predicate) {
  // The instruction also reports lanes that run it at the same time under another mask.
  return __nvvm_vote_ballot_sync(lanes, predicate) & lanes;
}

__OFFLOAD_INLINE__ unsigned read_lane(LaneMask lanes, unsigned value, unsigned source_lane) {
  return __nvvm_shfl_sync_idx_i32(lanes, value, source_lane, wave_size - 1);
}

template <Shuffle kind>
__OFFLOAD_INLINE__ unsigned shuffle(LaneMask lanes, unsigned value, unsigned step, unsigned width) {
  // The last operand holds the bits that number a segment, then the rank at which to stop.
  const unsigned segment = (wave_size - width) << 8;
  const unsigned to_last = segment | (wave_size - 1);
  if constexpr (kind == Shuffle::up) return __nvvm_shfl_sync_up_i32(lanes, value, step, segment);
  if constexpr (kind == Shuffle::down)
    return __nvvm_shfl_sync_down_i32(lanes, value, step, to_last);
  if constexpr (kind == Shuffle::index)
    return __nvvm_shfl_sync_idx_i32(lanes, value, step, to_last);
  return __nvvm_shfl_sync_bfly_i32(lanes, value, step, to_last);
}

__OFFLOAD_INLINE__ bool any(LaneMask lanes, bool vote) { return __nvvm_vote_any_sync(lanes, vote); }
__OFFLOAD_INLINE__ bool all(LaneMask lanes, bool vote) { return __nvvm_vote_all_sync(lanes, vote); }

#if __OFFLOAD_SM__ >= 70
__OFFLOAD_INLINE__ LaneMask match(LaneMask lanes, unsigned value) {
  return __nvvm_match_any_sync_i32(lanes, value);
}
#else
using portable::match;
#endif

constexpr bool reduces_in_hardware = __OFFLOAD_SM__ >= 80;

#if __OFFLOAD_SM__ >= 80
template <Operation operation, typename Value>
__OFFLOAD_INLINE__ Value reduce(LaneMask lanes, Value value) {
  if constexpr (operation == Operation::add) return __nvvm_redux_sync_add(value, lanes);
  if constexpr (operation == Operation::bit_and) return __nvvm_redux_sync_and(value, lanes);
  if constexpr (operation == Operation::bit_or) return __nvvm_redux_sync_or(value, lanes);
  if constexpr (operation == Operation::bit_xor) return __nvvm_redux_sync_xor(value, lanes);
  if constexpr (__is_signed(Value)) {
    if constexpr (operation == Operation::min) return __nvvm_redux_sync_min(value, lanes);
    if constexpr (operation == Operation::max) return __nvvm_redux_sync_max(value, lanes);
  } else {
    if constexpr (operation == Operation::min) return __nvvm_redux_sync_umin(value, lanes);
    if constexpr (operation == Operation::max) return __nvvm_redux_sync_umax(value, lanes);
  }
}
#else
using portable::reduce;
#endif

__OFFLOAD_INLINE__ unsigned long long cycles() { return __nvvm_read_ptx_sreg_clock64(); }
__OFFLOAD_INLINE__ unsigned long long steady_ticks() { return __nvvm_read_ptx_sreg_globaltimer(); }

__OFFLOAD_INLINE__ void sleep(unsigned nanoseconds) {
#if __OFFLOAD_SM__ >= 70
  __nvvm_nanosleep(nanoseconds);
#else
  // A cycle of these chips is about a nanosecond.
  for (const unsigned long long start = cycles(); cycles() - start < nanoseconds;) continue;
#endif
}

// The hardware already interleaves warps that spin.
__OFFLOAD_INLINE__ void yield() {}
__OFFLOAD_INLINE__ void trap() { __builtin_trap(); }

}  // namespace target
}  // namespace __offload
