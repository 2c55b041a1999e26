// What a target provides. The rest of the device language is written once over these.
//
// A wave is the hardware's group of lanes. Warp operations take the wave's lanes that join in, as
// a mask that is 64 bits on every target because an AMD wave can have 64 lanes. Each target also
// provides the operations of portable_warp.h, with its own instruction where it has one.
#pragma once

#include <host_defines.h>

namespace __offload {

// Keeps a parameter out of template argument deduction, so that its argument converts.
template <typename Value>
struct Identity {
  using type = Value;
};
template <typename Value>
using Undeduced = typename Identity<Value>::type;

using LaneMask = unsigned long long;
using Word64 = unsigned __attribute__((ext_vector_type(2)));
using Word128 = unsigned __attribute__((ext_vector_type(4)));

// The threads for which a fence or an atomic operation holds.
enum class Scope { block, device, system };

// wrap_up and wrap_down are atomicInc and atomicDec.
enum class Operation { add, min, max, bit_and, bit_or, bit_xor, exchange, wrap_up, wrap_down };

enum class Shuffle { index, up, down, butterfly };
enum class Space { global, shared, local, constant };

// `coherent` bypasses a multiprocessor's own cache, and `uncached` every cache.
enum class Caching { normal, read_only, streaming, last_use, coherent, uncached };

namespace target {

#ifdef __OFFLOAD_WAVE_SIZE__
constexpr unsigned wave_size = __OFFLOAD_WAVE_SIZE__;
#else
constexpr unsigned wave_size = 32;  // The host pass has no wave.
#endif

// Axes are 0, 1 and 2.
__OFFLOAD_INLINE__ unsigned thread_id(int axis);
__OFFLOAD_INLINE__ unsigned block_id(int axis);
__OFFLOAD_INLINE__ unsigned block_dim(int axis);
__OFFLOAD_INLINE__ unsigned grid_dim(int axis);
__OFFLOAD_INLINE__ unsigned lane_id();

// Block barriers order memory, and threads that have returned don't count.
__OFFLOAD_INLINE__ void barrier();
__OFFLOAD_INLINE__ int barrier_count(bool predicate);

// A word in global memory for the blocks of a cooperative launch to meet at, or null in any other
// launch. All but its highest bit are zero between barriers.
__OFFLOAD_INLINE__ unsigned* grid_barrier();

__OFFLOAD_INLINE__ LaneMask active_lanes();
__OFFLOAD_INLINE__ void sync_lanes(LaneMask lanes);
__OFFLOAD_INLINE__ LaneMask ballot(LaneMask lanes, bool predicate);
__OFFLOAD_INLINE__ unsigned read_lane(LaneMask lanes, unsigned value, unsigned source_lane);

// Sequentially consistent.
template <Scope scope>
__OFFLOAD_INLINE__ void fence();

// Atomic operations are relaxed, and return the value that they found. They take 32- and 64-bit
// integers; add also takes float and double, and compare-exchange also 16-bit integers.
template <Operation operation, Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_update(Value* address, Undeduced<Value> operand);
template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_compare_exchange(Value* address, Undeduced<Value> expected,
                                                 Undeduced<Value> desired);
// These two take unsigned integers of 8 to 64 bits.
template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_load(const Value* address);
template <Scope scope, typename Value>
__OFFLOAD_INLINE__ void atomic_store(Value* address, Undeduced<Value> value);
// May assume that the address is in ordinary device memory, not in managed or host memory.
template <typename Value>
__OFFLOAD_INLINE__ Value atomic_add_in_device_memory(Value* address, Undeduced<Value> operand);

// A Word is an unsigned char, short or int, a Word64 or a Word128, in global memory.
template <Caching caching, typename Word>
__OFFLOAD_INLINE__ Word load(const Word* address);
template <Caching caching, typename Word>
__OFFLOAD_INLINE__ void store(Word* address, Word value);

// Copies 4, 8 or 16 aligned bytes from global to shared memory, perhaps in the background.
// Committing closes a batch, and waiting leaves at most `pending` of this thread's batches open.
template <int bytes>
__OFFLOAD_INLINE__ void start_copy(void* shared, const void* global);
__OFFLOAD_INLINE__ void commit_copies();
template <int pending>
__OFFLOAD_INLINE__ void wait_for_copies();

template <Space space>
__OFFLOAD_INLINE__ bool is_in(const void* address);
// Offsets in shared memory fit in 32 bits.
template <Space space>
__OFFLOAD_INLINE__ size_t to_offset(const void* address);
template <Space space>
__OFFLOAD_INLINE__ void* from_offset(size_t offset);

__OFFLOAD_INLINE__ unsigned long long cycles();
// A clock whose rate never changes: 100 MHz on AMD, and 1 GHz elsewhere.
__OFFLOAD_INLINE__ unsigned long long steady_ticks();
__OFFLOAD_INLINE__ void sleep(unsigned nanoseconds);
// Lets other threads run. Every spin-wait calls it.
__OFFLOAD_INLINE__ void yield();
[[noreturn]] __OFFLOAD_INLINE__ void trap();

}  // namespace target
}  // namespace __offload
