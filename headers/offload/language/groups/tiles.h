// thread_block_tile: a constant number of consecutive threads, in one warp or across several.
#pragma once

#include <offload/language/groups/coalesced.h>

#include <type_traits>

namespace cooperative_groups {

template <unsigned Size, typename Parent = void>
class thread_block_tile;

namespace impl {

constexpr unsigned largest_block = 1024;

// The host pass also parses HIP kernels that were written for waves of 64 lanes.
#if defined(__OFFLOAD_DIALECT_HIP__) && !defined(__OFFLOAD_DEVICE_PASS__)
constexpr unsigned largest_warp_tile = 64;
#else
constexpr unsigned largest_warp_tile = warp::size;
#endif

template <unsigned Size>
class SizedTile : public Partition {
  static_assert(Size != 0 && (Size & (Size - 1)) == 0 && Size <= largest_block,
                "a tile's size must be a power of two, up to 1024");

 public:
  static __OFFLOAD_HOST_DEVICE_INLINE__ constexpr unsigned num_threads() { return Size; }
  static __OFFLOAD_HOST_DEVICE_INLINE__ constexpr unsigned size() { return Size; }
  static __OFFLOAD_INLINE__ unsigned thread_rank() { return rank_in_block() % Size; }

 protected:
  using Partition::Partition;
};

template <unsigned Size>
class WarpTile : public SizedTile<Size> {
 public:
  static __OFFLOAD_INLINE__ void sync() { warp::sync(lanes()); }

  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl(Value value, int source_rank) const {
    return warp::shuffle<__offload::Shuffle::index>(lanes(), value, source_rank, Size);
  }

  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl_up(Value value, unsigned delta) const {
    return warp::shuffle<__offload::Shuffle::up>(lanes(), value, delta, Size);
  }

  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl_down(Value value, unsigned delta) const {
    return warp::shuffle<__offload::Shuffle::down>(lanes(), value, delta, Size);
  }

  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl_xor(Value value, unsigned flipped_bits) const {
    return warp::shuffle<__offload::Shuffle::butterfly>(lanes(), value, flipped_bits, Size);
  }

  __OFFLOAD_INLINE__ int any(int predicate) const { return warp::any(lanes(), predicate); }
  __OFFLOAD_INLINE__ int all(int predicate) const { return warp::all(lanes(), predicate); }

  __OFFLOAD_INLINE__ Mask ballot(int predicate) const {
    return warp::ballot(lanes(), predicate) >> first_lane();
  }

  template <typename Value>
  __OFFLOAD_INLINE__ Mask match_any(Value value) const {
    return warp::match_any(lanes(), value) >> first_lane();
  }

  template <typename Value>
  __OFFLOAD_INLINE__ Mask match_all(Value value, int& all_match) const {
    return warp::match_all(lanes(), value, &all_match) >> first_lane();
  }

 protected:
  __OFFLOAD_INLINE__ WarpTile(unsigned piece, unsigned pieces)
      : SizedTile<Size>({Members::lanes, lanes(), Size, WarpTile::thread_rank()}, piece, pieces) {}

  template <typename Parent>
  __OFFLOAD_INLINE__ void prepare(const Parent&) const {}

 private:
  static __OFFLOAD_INLINE__ unsigned first_lane() {
    return Size >= warp::size ? 0 : warp::lane() & ~(Size - 1);
  }

  static __OFFLOAD_INLINE__ Mask lanes() { return lane_range(first_lane(), Size); }
};

// Shared memory with one value for each of `count` owners. Each use ends with a barrier of the
// tile, so tiles of any size can take turns.
template <typename Value, unsigned count>
struct SharedSlots {
  static __OFFLOAD_INLINE__ void write(unsigned owner, const Value& value) {
    __builtin_memcpy(slot(owner), __builtin_addressof(value), sizeof(Value));
  }

  static __OFFLOAD_INLINE__ Value read(unsigned owner) {
    return __builtin_bit_cast(Value, *slot(owner));
  }

 private:
  struct alignas(Value) Bytes {
    unsigned char at[sizeof(Value)];
  };

  static __OFFLOAD_INLINE__ Bytes* slot(unsigned owner) {
    __shared__ Bytes slots[count];
    return slots + owner;
  }
};

template <typename Value>
using WarpSlots = SharedSlots<Value, largest_block / warp::size>;

template <unsigned Size>
class WideTile : public SizedTile<Size> {
 public:
  __OFFLOAD_INLINE__ void sync() const { sync_waves(barrier(), Size); }

  // As in CUDA, every thread names the same source.
  template <typename Value>
  __OFFLOAD_INLINE__ Value shfl(Value value, unsigned source_rank) const {
    if (this->thread_rank() == source_rank % Size) WarpSlots<Value>::write(first_warp(), value);
    sync();
    const Value result = WarpSlots<Value>::read(first_warp());
    sync();
    return result;
  }

  __OFFLOAD_INLINE__ int any(int predicate) const {
    const bool in_warp = warp::any(warp::every_lane, predicate);
    return fold_warps(in_warp, warps, [](bool left, bool right) { return left || right; });
  }

  __OFFLOAD_INLINE__ int all(int predicate) const { return !any(!predicate); }

  static constexpr unsigned warps = Size / warp::size;

  // Combines, in order, the `total` of the last lane of each of the first `count` warps.
  // Where `count` is 0 the result has no meaning.
  template <typename Value, typename Operation>
  __OFFLOAD_INLINE__ Value fold_warps(Value total, unsigned count, Operation&& operation) const {
    if (warp::lane() == warp::size - 1)
      WarpSlots<Value>::write(rank_in_block() / warp::size, total);
    sync();
    Value result = WarpSlots<Value>::read(first_warp());
    for (unsigned i = 1; i < count; ++i) {
      result = operation(result, WarpSlots<Value>::read(first_warp() + i));
    }
    sync();
    return result;
  }

 protected:
  __OFFLOAD_INLINE__ WideTile(unsigned piece, unsigned pieces)
      : SizedTile<Size>({Members::waves, 0, Size, WideTile::thread_rank(), barrier()}, piece,
                        pieces) {}

  // Shared memory starts with any content. The first barrier lets earlier tiles finish with it.
  template <typename Parent>
  __OFFLOAD_INLINE__ void prepare(const Parent& parent) const {
    parent.sync();
    if (this->thread_rank() == 0) *barrier() = 0;
    parent.sync();
  }

 private:
  static __OFFLOAD_INLINE__ unsigned first_warp() { return rank_in_block() / Size * warps; }

  static __OFFLOAD_INLINE__ unsigned* barrier() {
    __shared__ unsigned words[largest_block / Size];
    return words + rank_in_block() / Size;
  }
};

template <unsigned Size>
using TileOfSize = std::conditional_t<(Size > largest_warp_tile), WideTile<Size>, WarpTile<Size>>;

template <typename Group>
struct isTiledGroup : std::false_type {};
template <unsigned Size, typename Parent>
struct isTiledGroup<thread_block_tile<Size, Parent>> : std::true_type {};

template <typename Group>
struct isCoalescedGroup : std::is_same<Group, coalesced_group> {};

// 0 for a group that is not a tile.
template <typename Group>
struct tiledGroupSize : std::integral_constant<unsigned, 0> {};
template <unsigned Size, typename Parent>
struct tiledGroupSize<thread_block_tile<Size, Parent>> : std::integral_constant<unsigned, Size> {};

template <typename Group>
constexpr bool is_wide = tiledGroupSize<Group>::value > largest_warp_tile;

template <typename Group>
constexpr bool is_within_warp =
    isCoalescedGroup<Group>::value || (isTiledGroup<Group>::value && !is_wide<Group>);

template <unsigned Size, typename Parent>
class thread_block_tile_internal : public TileOfSize<Size> {
 protected:
  __OFFLOAD_INLINE__ thread_block_tile_internal(unsigned piece, unsigned pieces)
      : TileOfSize<Size>(piece, pieces) {}
};

template <unsigned Size, typename Parent>
struct tiled_partition_internal : thread_block_tile<Size, Parent> {
  static_assert(std::is_same<Parent, thread_block>::value || tiledGroupSize<Parent>::value >= Size,
                "tiled_partition<Size> splits a thread_block, or a tile of at least Size threads");

  __OFFLOAD_INLINE__ explicit tiled_partition_internal(const Parent& parent)
      : thread_block_tile<Size, Parent>(parent.thread_rank() / Size,
                                        (parent.size() + Size - 1) / Size) {
    if constexpr (tiledGroupSize<Parent>::value != Size) this->prepare(parent);
  }
};

}  // namespace impl

template <unsigned Size, typename Parent>
class thread_block_tile : public impl::thread_block_tile_internal<Size, Parent> {
 public:
  // A tile may forget its parent's type.
  template <typename Known, typename Own = Parent,
            typename = std::enable_if_t<std::is_void<Own>::value>>
  __OFFLOAD_INLINE__ thread_block_tile(const thread_block_tile<Size, Known>& tile)
      : thread_block_tile(tile.meta_group_rank(), tile.meta_group_size()) {}

 protected:
  friend struct impl::Access;
  __OFFLOAD_INLINE__ thread_block_tile(unsigned piece, unsigned pieces)
      : impl::thread_block_tile_internal<Size, Parent>(piece, pieces) {}
};

template <unsigned Size, typename Parent>
__OFFLOAD_INLINE__ thread_block_tile<Size, Parent> tiled_partition(const Parent& parent) {
  return impl::tiled_partition_internal<Size, Parent>(parent);
}

__OFFLOAD_INLINE__ thread_block_tile<1> this_thread() {
  return impl::Access::make<thread_block_tile<1>>(0u, 1u);
}

template <typename Group>
__OFFLOAD_INLINE__ coalesced_group binary_partition(const Group& parent, bool predicate) {
  static_assert(impl::is_within_warp<Group>, "binary_partition splits a group within one warp");
  const impl::Mask members = impl::warp::ballot(impl::groupMask(parent), true);
  const impl::Mask voters = impl::warp::ballot(impl::groupMask(parent), predicate);
  const impl::Mask peers = predicate ? voters : members & ~voters;
  const bool divided = peers != members;
  return impl::Access::make<coalesced_group>(peers, divided && predicate, divided ? 2u : 1u);
}

// The pieces are numbered in the order of their first lanes.
template <typename Group, typename Label>
__OFFLOAD_INLINE__ coalesced_group labeled_partition(const Group& parent, Label label) {
  static_assert(impl::is_within_warp<Group>, "labeled_partition splits a group within one warp");
  if constexpr (std::is_same<Label, bool>::value) return binary_partition(parent, label);
  const impl::Mask peers = impl::warp::match_any(impl::groupMask(parent), label);
  const unsigned leader = __builtin_ctzg(peers);
  const impl::Mask leaders =
      impl::warp::ballot(impl::groupMask(parent), leader == impl::warp::lane());
  return impl::Access::make<coalesced_group>(
      peers, impl::count_lanes(leaders & impl::lanes_below(leader)), impl::count_lanes(leaders));
}

}  // namespace cooperative_groups
