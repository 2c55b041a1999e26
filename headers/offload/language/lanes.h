// The warp that a program sees, and operations on values of any size across its lanes.
//
// In HIP a warp is the hardware's wave. In CUDA it has 32 lanes, so a wave of 64 holds two.
#pragma once

#include <offload/target.h>

namespace __offload {
namespace warp {

#ifdef __OFFLOAD_DIALECT_HIP__
constexpr unsigned size = target::wave_size;
using Mask = unsigned long long;

// hipcc refuses every 32-bit mask. We refuse one only where it would lose half of the wave.
struct MaskArgument {
  template <typename Integer>
  __OFFLOAD_INLINE__ MaskArgument(Integer mask) : lanes(mask) {
    static_assert(8 * sizeof(Integer) >= size,
                  "a warp has 64 lanes on this target, so a mask must have 64 bits: write ~0ull, "
                  "or keep the result of __ballot or __activemask in an unsigned long long");
  }
  __OFFLOAD_INLINE__ operator Mask() const { return lanes; }

  Mask lanes;
};
#else
constexpr unsigned size = 32;
using Mask = unsigned;
using MaskArgument = Mask;
#endif

constexpr Mask every_lane = ~LaneMask(0) >> (64 - size);

__OFFLOAD_INLINE__ unsigned lane() { return target::lane_id() % size; }

// The lane of the wave at which this thread's warp begins.
__OFFLOAD_INLINE__ unsigned origin() {
  return size == target::wave_size ? 0 : target::lane_id() & size;
}

__OFFLOAD_INLINE__ LaneMask to_wave(Mask lanes) { return LaneMask(lanes & every_lane) << origin(); }
__OFFLOAD_INLINE__ Mask from_wave(LaneMask lanes) { return Mask(lanes >> origin()); }

__OFFLOAD_INLINE__ Mask active() { return from_wave(target::active_lanes()); }
__OFFLOAD_INLINE__ void sync(Mask lanes) { target::sync_lanes(to_wave(lanes)); }
__OFFLOAD_INLINE__ bool any(Mask lanes, bool vote) { return target::any(to_wave(lanes), vote); }
__OFFLOAD_INLINE__ bool all(Mask lanes, bool vote) { return target::all(to_wave(lanes), vote); }

__OFFLOAD_INLINE__ Mask ballot(Mask lanes, bool vote) {
  return from_wave(target::ballot(to_wave(lanes), vote));
}

// A value's bytes as the 32-bit words that lanes exchange.
template <typename Value>
struct Words {
  static_assert(__is_trivially_copyable(Value), "lanes exchange only trivially copyable values");
  static constexpr int count = (sizeof(Value) + 3) / 4;

  __OFFLOAD_INLINE__ explicit Words(const Value& value) {
    __builtin_memcpy(at, __builtin_addressof(value), sizeof(Value));
  }

  unsigned at[count] = {};
};

// Like the hardware, this ignores the bits of `step` that no lane number has.
template <Shuffle kind, typename Value>
__OFFLOAD_INLINE__ Value shuffle(Mask lanes, Value value, unsigned step, unsigned width = size) {
  const Words<Value> words(value);
  // Apart from what is sent, so that --check does not see the one in the other.
  unsigned received[Words<Value>::count] = {};
#pragma unroll
  for (int i = 0; i < Words<Value>::count; ++i) {
    received[i] = target::shuffle<kind>(to_wave(lanes), words.at[i], step % size, width);
  }
  __builtin_memcpy(static_cast<void*>(__builtin_addressof(value)), received, sizeof(Value));
  return value;
}

// The lanes whose value has the same bits as this one's.
template <typename Value>
__OFFLOAD_INLINE__ Mask match_any(Mask lanes, Value value) {
  const Words<Value> words(value);
  LaneMask peers = ~LaneMask(0);
#pragma unroll
  for (int i = 0; i < Words<Value>::count; ++i) peers &= target::match(to_wave(lanes), words.at[i]);
  return from_wave(peers);
}

template <typename Value>
__OFFLOAD_INLINE__ Mask match_all(Mask lanes, Value value, int* all_match) {
  const Mask members = ballot(lanes, true);
  *all_match = match_any(lanes, value) == members;
  return *all_match ? members : 0;
}

template <Operation operation, typename Value>
__OFFLOAD_INLINE__ Value reduce(Mask lanes, Value value) {
  return target::reduce<operation>(to_wave(lanes), value);
}

}  // namespace warp
}  // namespace __offload
