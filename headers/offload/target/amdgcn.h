// The primitives on AMD GPUs, gfx900 to gfx1201. The lanes of a wave run in lockstep, so a mask
// only selects results, and lanes that meet must do so at the same call.
#pragma once

#include <offload/target/portable_memory.h>
#include <offload/target/portable_warp.h>

extern "C" {
inline __device__ unsigned __offload_grid_barrier;
}

namespace __offload {
namespace target {

__OFFLOAD_INLINE__ unsigned thread_id(int axis) {
  return axis == 0   ? __builtin_amdgcn_workitem_id_x()
         : axis == 1 ? __builtin_amdgcn_workitem_id_y()
                     : __builtin_amdgcn_workitem_id_z();
}

__OFFLOAD_INLINE__ unsigned block_id(int axis) {
  return axis == 0   ? __builtin_amdgcn_workgroup_id_x()
         : axis == 1 ? __builtin_amdgcn_workgroup_id_y()
                     : __builtin_amdgcn_workgroup_id_z();
}

__OFFLOAD_INLINE__ unsigned block_dim(int axis) {
  return axis == 0   ? __builtin_amdgcn_workgroup_size_x()
         : axis == 1 ? __builtin_amdgcn_workgroup_size_y()
                     : __builtin_amdgcn_workgroup_size_z();
}

// The hidden arguments of code object v5 begin with the three block counts.
__OFFLOAD_INLINE__ unsigned grid_dim(int axis) {
  using Counts = const unsigned __attribute__((address_space(4)))*;
  return ((Counts)__builtin_amdgcn_implicitarg_ptr())[axis];
}

__OFFLOAD_INLINE__ unsigned lane_id() {
  const unsigned low = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  const unsigned lane = wave_size == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0u, low);
  __builtin_assume(lane < wave_size);
  return lane;
}

__OFFLOAD_INLINE__ void barrier() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

// Any thread may have returned, so every thread clears the total rather than a chosen one.
__OFFLOAD_INLINE__ int barrier_count(bool predicate) {
  __shared__ int total;
  total = 0;
  barrier();
  const LaneMask votes = ballot(~LaneMask(0), predicate);
  if (predicate && (votes & portable::lanes_below(lane_id())) == 0) {
    portable::atomic_update<Operation::add, Scope::block>(&total, __builtin_popcountll(votes));
  }
  barrier();
  const int count = total;
  barrier();
  return count;
}

// A device runs one cooperative launch at a time, so one word serves them all. Only such a launch
// sets hidden_multigrid_sync_arg.
__OFFLOAD_INLINE__ unsigned* grid_barrier() {
  constexpr int multigrid_sync_offset = 88;
  using Arguments = const size_t __attribute__((address_space(4)))*;
  const Arguments hidden = (Arguments)__builtin_amdgcn_implicitarg_ptr();
  return hidden[multigrid_sync_offset / sizeof(size_t)] != 0 ? &__offload_grid_barrier : nullptr;
}

__OFFLOAD_INLINE__ LaneMask active_lanes() { return __builtin_amdgcn_ballot_w64(true); }

__OFFLOAD_INLINE__ void sync_lanes(LaneMask) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

__OFFLOAD_INLINE__ LaneMask ballot(LaneMask lanes, bool predicate) {
  return __builtin_amdgcn_ballot_w64(predicate) & lanes;
}

__OFFLOAD_INLINE__ unsigned read_lane(LaneMask, unsigned value, unsigned source_lane) {
  return __builtin_amdgcn_ds_bpermute(source_lane * sizeof value, value);
}

using portable::all;
using portable::any;
using portable::match;
using portable::reduce;
using portable::shuffle;
constexpr bool reduces_in_hardware = false;

template <Scope scope>
__OFFLOAD_INLINE__ void fence() {
  __scoped_atomic_thread_fence(__ATOMIC_SEQ_CST, portable::compiler_scope<scope>);
}

template <Operation operation, Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_update(Value* address, Undeduced<Value> operand) {
#ifdef __AMDGCN_UNSAFE_FP_ATOMICS__
  if constexpr (__is_floating_point(Value) && scope != Scope::system) {
    return atomic_add_in_device_memory(address, operand);
  }
#endif
  return portable::atomic_update<operation, scope>(address, operand);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_compare_exchange(Value* address, Undeduced<Value> expected,
                                                 Undeduced<Value> desired) {
  return portable::atomic_compare_exchange<scope>(address, expected, desired);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_load(const Value* address) {
  return portable::atomic_load<scope>(address);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ void atomic_store(Value* address, Undeduced<Value> value) {
  portable::atomic_store<scope>(address, value);
}

// These promises let the back end use the floating-point atomic instructions, which do nothing in
// fine-grained memory on some chips.
template <typename Value>
__OFFLOAD_INLINE__ Value atomic_add_in_device_memory(Value* address, Undeduced<Value> operand) {
  [[clang::atomic(no_fine_grained_memory, no_remote_memory, ignore_denormal_mode)]] {
    return __scoped_atomic_fetch_add(address, operand, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  }
}

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ Word load(const Word* address) {
  if constexpr (caching == Caching::streaming || caching == Caching::last_use) {
    typedef Word __attribute__((may_alias)) Untyped;
    return __builtin_nontemporal_load(static_cast<const Untyped*>(address));
  }
  return portable::load<caching>(address);
}

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ void store(Word* address, Word value) {
  if constexpr (caching == Caching::streaming) {
    typedef Word __attribute__((may_alias)) Untyped;
    __builtin_nontemporal_store(value, static_cast<Untyped*>(address));
  } else {
    portable::store<caching>(address, value);
  }
}

template <int bytes>
__OFFLOAD_INLINE__ void start_copy(void* shared, const void* global) {
  portable::start_copy<bytes>(shared, global);
}

__OFFLOAD_INLINE__ void commit_copies() {}

template <int pending>
__OFFLOAD_INLINE__ void wait_for_copies() {}

// Constant variables live in global memory, and an address does not tell them apart.
template <Space space>
__OFFLOAD_INLINE__ bool is_in(const void* address) {
  const bool shared = __builtin_amdgcn_is_shared(address);
  const bool local = __builtin_amdgcn_is_private(address);
  if constexpr (space == Space::shared) return shared;
  if constexpr (space == Space::local) return local;
  return space == Space::global && !shared && !local;
}

template <Space space>
__OFFLOAD_INLINE__ size_t to_offset(const void* address) {
  return portable::to_offset<space>(address);
}

template <Space space>
__OFFLOAD_INLINE__ void* from_offset(size_t offset) {
  return portable::from_offset<space>(offset);
}

__OFFLOAD_INLINE__ unsigned long long steady_ticks() { return __builtin_readsteadycounter(); }

__OFFLOAD_INLINE__ unsigned long long cycles() {
#ifdef __GFX11__
  // The cycle counter has 20 bits here and wraps within a millisecond, so count at 2.5 GHz instead.
  return steady_ticks() * 25;
#else
  return __builtin_readcyclecounter();
#endif
}

// One unit of s_sleep is 64 cycles, which is about 32 ns.
__OFFLOAD_INLINE__ void sleep(unsigned nanoseconds) {
  for (; nanoseconds >= 1024; nanoseconds -= 1024) __builtin_amdgcn_s_sleep(32);
  for (; nanoseconds >= 32; nanoseconds -= 32) __builtin_amdgcn_s_sleep(1);
}

__OFFLOAD_INLINE__ void yield() { __builtin_amdgcn_s_sleep(1); }
__OFFLOAD_INLINE__ void trap() { __builtin_trap(); }

}  // namespace target
}  // namespace __offload
