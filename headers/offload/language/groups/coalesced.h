// coalesced_group, any set of lanes of one warp, and the partitions whose size is not a constant.
#pragma once

#include <offload/language/groups/thread_group.h>

namespace cooperative_groups {
namespace impl {

// The lane of the member with this rank, by bisection.
__OFFLOAD_INLINE__ unsigned lane_of_rank(Mask members, unsigned rank) {
  if (__builtin_constant_p(rank) && rank == 0) return __builtin_ctzg(members);
  unsigned lane = 0;
#pragma unroll
  for (unsigned step = warp::size / 2; step != 0; step /= 2) {
    lane += count_lanes(members & lanes_below(lane + step)) <= rank ? step : 0;
  }
  return lane;
}

// Turns a set of lanes into the set of their ranks.
__OFFLOAD_INLINE__ Mask ranks_of(Mask members, Mask lanes) {
  if (members == warp::every_lane) return lanes;
  Mask ranks = 0;
  for (; lanes != 0; lanes &= lanes - 1) {
    ranks |= Mask(1) << count_lanes(members & lanes_below(__builtin_ctzg(lanes)));
  }
  return ranks;
}

// A group that is one of the pieces of a parent.
class Partition : public thread_group {
 public:
  __OFFLOAD_INLINE__ unsigned meta_group_rank() const { return piece_; }
  __OFFLOAD_INLINE__ unsigned meta_group_size() const { return pieces_; }

 protected:
  __OFFLOAD_INLINE__ Partition(const Members& members, unsigned piece, unsigned pieces)
      : thread_group(members), piece_(piece), pieces_(pieces) {}

 private:
  unsigned piece_, pieces_;
};

}  // namespace impl

class coalesced_group : public impl::Partition {
 public:
  __OFFLOAD_INLINE__ unsigned num_threads() const { return members_.size; }
  __OFFLOAD_INLINE__ unsigned size() const { return members_.size; }
  __OFFLOAD_INLINE__ unsigned thread_rank() const { return members_.rank; }
  __OFFLOAD_INLINE__ void sync() const { impl::warp::sync(lanes()); }

  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl(Value value, int source_rank) const {
    return read(value, unsigned(source_rank) < size() ? source_rank : source_rank % size());
  }

  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl_up(Value value, unsigned delta) const {
    return read(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
  }

  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl_down(Value value, unsigned delta) const {
    return read(value, delta < size() - thread_rank() ? thread_rank() + delta : thread_rank());
  }

  __OFFLOAD_INLINE__ int any(int predicate) const { return impl::warp::any(lanes(), predicate); }
  __OFFLOAD_INLINE__ int all(int predicate) const { return impl::warp::all(lanes(), predicate); }

  __OFFLOAD_INLINE__ impl::Mask ballot(int predicate) const {
    return impl::ranks_of(lanes(), impl::warp::ballot(lanes(), predicate));
  }

  template <typename Value>
  __OFFLOAD_INLINE__ impl::Mask match_any(Value value) const {
    return impl::ranks_of(lanes(), impl::warp::match_any(lanes(), value));
  }

  template <typename Value>
  __OFFLOAD_INLINE__ impl::Mask match_all(Value value, int& all_match) const {
    impl::warp::match_all(lanes(), value, &all_match);
    return all_match ? impl::lane_range(0, size()) : 0;
  }

 private:
  friend struct impl::Access;
  __OFFLOAD_INLINE__ coalesced_group(impl::Mask lanes, unsigned piece, unsigned pieces)
      : Partition(impl::members_of_lanes(lanes), piece, pieces) {}

  __OFFLOAD_INLINE__ impl::Mask lanes() const { return members_.mask; }

  template <typename Value>
  __OFFLOAD_INLINE__ Value read(const Value& value, unsigned rank) const {
    const unsigned lane = size() == impl::warp::size ? rank : impl::lane_of_rank(lanes(), rank);
    return impl::warp::shuffle<__offload::Shuffle::index>(lanes(), value, lane);
  }
};

__OFFLOAD_INLINE__ coalesced_group coalesced_threads() {
  return impl::Access::make<coalesced_group>(impl::warp::active(), 0u, 1u);
}

namespace impl {

template <typename Group>
__OFFLOAD_INLINE__ Mask groupMask(const Group& group) {
  return Access::members(group).mask;
}

// Splits a group that is within a warp, or is made of whole warps, into runs of `size` ranks.
__OFFLOAD_INLINE__ coalesced_group split(const thread_group& parent, unsigned size) {
  if (size == 0 || size > warp::size || (size & (size - 1)) != 0) {
    __offload::target::fail("the tile size is a power of two, and at most warpSize",
                            "tiled_partition");
  }
  const unsigned piece = parent.thread_rank() / size;
  const unsigned pieces = (parent.size() + size - 1) / size;
  const Members& members = Access::members(parent);
  Mask lanes;
  if (members.kind == Members::lanes) {
    const unsigned end_rank = (piece + 1) * size;
    lanes = members.mask & ~lanes_below(lane_of_rank(members.mask, piece * size));
    if (end_rank < members.size) lanes &= lanes_below(lane_of_rank(members.mask, end_rank));
  } else {
    const unsigned left_in_block = threads_in_block() - (rank_in_block() & ~(size - 1));
    lanes = lane_range(warp::lane() & ~(size - 1), left_in_block < size ? left_in_block : size);
  }
  return Access::make<coalesced_group>(lanes, piece, pieces);
}

}  // namespace impl

// CUDA returns a thread_group unless the parent is coalesced, and HIP a tiled_group. This is both.
using tiled_group = coalesced_group;

__OFFLOAD_INLINE__ coalesced_group tiled_partition(const thread_group& parent, unsigned size) {
  return impl::split(parent, size);
}

// As in CUDA, a group that fits in one tile stays as it is, with its own meta_group_rank.
__OFFLOAD_INLINE__ coalesced_group tiled_partition(const coalesced_group& parent, unsigned size) {
  const coalesced_group tile = impl::split(parent, size);
  return parent.size() <= size ? parent : tile;
}

}  // namespace cooperative_groups
