// Warp operations made of ballot and read_lane, for targets that have no instruction for them.
#pragma once

#include <offload/target/primitives.h>

namespace __offload {
namespace portable {

__OFFLOAD_INLINE__ LaneMask lanes_below(unsigned lane) { return (LaneMask(1) << lane) - 1; }
__OFFLOAD_INLINE__ unsigned first_lane(LaneMask lanes) { return __builtin_ctzll(lanes); }
__OFFLOAD_INLINE__ unsigned last_lane(LaneMask lanes) { return 63 - __builtin_clzll(lanes); }

// Reads within a segment of `width` lanes. Past its edge a lane gets its own value back, except
// that an index wraps and a butterfly may reach into an earlier segment.
template <Shuffle kind>
__OFFLOAD_INLINE__ unsigned shuffle(LaneMask lanes, unsigned value, unsigned step, unsigned width) {
  const unsigned lane = target::lane_id();
  const unsigned rank = lane & (width - 1);
  const unsigned first = lane - rank;
  unsigned source;
  if constexpr (kind == Shuffle::index) {
    source = first + (step & (width - 1));
  } else if constexpr (kind == Shuffle::up) {
    source = step <= rank ? lane - step : lane;
  } else if constexpr (kind == Shuffle::down) {
    source = step < width - rank ? lane + step : lane;
  } else {
    source = (lane ^ step) < first + width ? lane ^ step : lane;
  }
  return target::read_lane(lanes, value, source);
}

__OFFLOAD_INLINE__ bool any(LaneMask lanes, bool predicate) {
  return target::ballot(lanes, predicate) != 0;
}

__OFFLOAD_INLINE__ bool all(LaneMask lanes, bool predicate) { return !any(lanes, !predicate); }

// The lanes that hold the same value as this one.
__OFFLOAD_INLINE__ LaneMask match(LaneMask lanes, unsigned value) {
  LaneMask peers = 0;
  for (LaneMask unmatched = target::ballot(lanes, true); unmatched != 0;) {
    const bool same = target::read_lane(lanes, value, first_lane(unmatched)) == value;
    const LaneMask matched = target::ballot(lanes, same);
    peers = same ? matched : peers;
    unmatched &= ~matched;
  }
  return peers;
}

template <Operation operation, typename Value>
__OFFLOAD_INLINE__ Value combine(Value left, Value right) {
  if constexpr (operation == Operation::add) return Value(unsigned(left) + unsigned(right));
  if constexpr (operation == Operation::min) return right < left ? right : left;
  if constexpr (operation == Operation::max) return right > left ? right : left;
  if constexpr (operation == Operation::bit_and) return left & right;
  if constexpr (operation == Operation::bit_or) return left | right;
  if constexpr (operation == Operation::bit_xor) return left ^ right;
}

// Reduces an int or an unsigned over any set of lanes. Each round doubles the span of members that
// a lane has folded in, and `earlier` is the nearest member outside that span, or the lane itself.
template <Operation operation, typename Value>
__OFFLOAD_INLINE__ Value reduce(LaneMask lanes, Value value) {
  const unsigned lane = target::lane_id();
  const LaneMask members = target::ballot(lanes, true);
  const LaneMask below = members & lanes_below(lane);
  unsigned earlier = below != 0 ? last_lane(below) : lane;
  for (int span = 1; span < __builtin_popcountll(members); span *= 2) {
    const Value theirs = target::read_lane(lanes, value, earlier);
    const unsigned their_earlier = target::read_lane(lanes, earlier, earlier);
    value = earlier != lane ? combine<operation>(theirs, value) : value;
    earlier = their_earlier != earlier ? their_earlier : lane;
  }
  return target::read_lane(lanes, value, last_lane(members));
}

}  // namespace portable
}  // namespace __offload
