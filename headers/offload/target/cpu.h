// The primitives on the CPU, over hooks that backends/cpu connects to the executor.
#pragma once

#include <offload/target/portable_memory.h>
#include <offload/target/portable_warp.h>

// Lanes that have returned, or that don't exist, are never waited for.
extern "C" {
__device__ __attribute__((const)) unsigned __offload_cpu_thread_id(int axis);
__device__ __attribute__((const)) unsigned __offload_cpu_block_id(int axis);
__device__ __attribute__((const)) unsigned __offload_cpu_block_dim(int axis);
__device__ __attribute__((const)) unsigned __offload_cpu_grid_dim(int axis);
__device__ void __offload_cpu_barrier();
__device__ int __offload_cpu_barrier_count(int predicate);
__device__ __attribute__((const)) unsigned* __offload_cpu_grid_barrier();
__device__ unsigned long long __offload_cpu_ballot(unsigned long long lanes, int predicate);
__device__ unsigned __offload_cpu_shuffle(unsigned long long lanes, unsigned value,
                                          unsigned source_lane);
__device__ unsigned long long __offload_cpu_active_lanes();
__device__ void __offload_cpu_sync_lanes(unsigned long long lanes);
__device__ void __offload_cpu_yield();
__device__ unsigned long long __offload_cpu_nanoseconds();
[[noreturn]] __device__ void __offload_cpu_trap(int cuda_error);
__device__ int __offload_cpu_address_space(const void* address);
}

// The front end is NVIDIA's, whose builtin of this name would win over our function.
#ifdef __OFFLOAD_TARGET_CPU__
#define __syncthreads __offload_syncthreads
#endif

namespace __offload {
namespace target {

__OFFLOAD_INLINE__ unsigned thread_id(int axis) { return __offload_cpu_thread_id(axis); }
__OFFLOAD_INLINE__ unsigned block_id(int axis) { return __offload_cpu_block_id(axis); }
__OFFLOAD_INLINE__ unsigned block_dim(int axis) { return __offload_cpu_block_dim(axis); }
__OFFLOAD_INLINE__ unsigned grid_dim(int axis) { return __offload_cpu_grid_dim(axis); }

__OFFLOAD_INLINE__ unsigned lane_id() {
  return (thread_id(0) + block_dim(0) * (thread_id(1) + block_dim(1) * thread_id(2))) % wave_size;
}

__OFFLOAD_INLINE__ void barrier() { __offload_cpu_barrier(); }
__OFFLOAD_INLINE__ int barrier_count(bool vote) { return __offload_cpu_barrier_count(vote); }

__OFFLOAD_INLINE__ unsigned* grid_barrier() { return __offload_cpu_grid_barrier(); }

__OFFLOAD_INLINE__ LaneMask active_lanes() { return __offload_cpu_active_lanes(); }
__OFFLOAD_INLINE__ void sync_lanes(LaneMask lanes) { __offload_cpu_sync_lanes(lanes); }

__OFFLOAD_INLINE__ LaneMask ballot(LaneMask lanes, bool predicate) {
  return __offload_cpu_ballot(lanes, predicate);
}

__OFFLOAD_INLINE__ unsigned read_lane(LaneMask lanes, unsigned value, unsigned source_lane) {
  return __offload_cpu_shuffle(lanes, value, source_lane);
}

using portable::all;
using portable::any;
using portable::match;
using portable::reduce;
using portable::shuffle;
constexpr bool reduces_in_hardware = false;

// A block runs on one host thread, so within it only the compiler can reorder.
template <Scope scope>
__OFFLOAD_INLINE__ void fence() {
  if constexpr (scope == Scope::block) {
    __atomic_signal_fence(__ATOMIC_SEQ_CST);
  } else {
    __atomic_thread_fence(__ATOMIC_SEQ_CST);
  }
}

template <Operation operation, Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_update(Value* address, Undeduced<Value> operand) {
  return portable::atomic_update<operation, Scope::system>(address, operand);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_compare_exchange(Value* address, Undeduced<Value> expected,
                                                 Undeduced<Value> desired) {
  return portable::atomic_compare_exchange<Scope::system>(address, expected, desired);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_load(const Value* address) {
  return portable::atomic_load<Scope::system>(address);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ void atomic_store(Value* address, Undeduced<Value> value) {
  portable::atomic_store<Scope::system>(address, value);
}

template <typename Value>
__OFFLOAD_INLINE__ Value atomic_add_in_device_memory(Value* address, Undeduced<Value> operand) {
  return atomic_update<Operation::add, Scope::device>(address, operand);
}

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ Word load(const Word* address) {
  return portable::load<caching>(address);
}

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ void store(Word* address, Word value) {
  portable::store<caching>(address, value);
}

template <int bytes>
__OFFLOAD_INLINE__ void start_copy(void* shared, const void* global) {
  portable::start_copy<bytes>(shared, global);
}

__OFFLOAD_INLINE__ void commit_copies() {}

template <int pending>
__OFFLOAD_INLINE__ void wait_for_copies() {}

template <Space space>
__OFFLOAD_INLINE__ bool is_in(const void* address) {
  return __offload_cpu_address_space(address) == static_cast<int>(space);
}

// Programs keep offsets in shared memory in 32 bits. They count from 1 GiB below one shared
// variable, because the others lie on both sides of it.
template <Space space>
__OFFLOAD_INLINE__ size_t origin_of() {
  if constexpr (space == Space::shared) {
    alignas(128) __shared__ char landmark;
    return reinterpret_cast<size_t>(&landmark) - (size_t(1) << 30);
  }
  return 0;
}

template <Space space>
__OFFLOAD_INLINE__ size_t to_offset(const void* address) {
  return reinterpret_cast<size_t>(address) - origin_of<space>();
}

template <Space space>
__OFFLOAD_INLINE__ void* from_offset(size_t offset) {
  return reinterpret_cast<void*>(offset + origin_of<space>());
}

__OFFLOAD_INLINE__ unsigned long long cycles() { return __offload_cpu_nanoseconds(); }
__OFFLOAD_INLINE__ unsigned long long steady_ticks() { return __offload_cpu_nanoseconds(); }
__OFFLOAD_INLINE__ void yield() { __offload_cpu_yield(); }

__OFFLOAD_INLINE__ void sleep(unsigned nanoseconds) {
  const unsigned long long start = steady_ticks();
  do {
    yield();
  } while (steady_ticks() - start < nanoseconds);
}

__OFFLOAD_INLINE__ void trap() {
  constexpr int launch_failure = 719;  // What a trap on an NVIDIA GPU reports.
  __offload_cpu_trap(launch_failure);
}

}  // namespace target
}  // namespace __offload
