// thread_group, which can stand for any group, and the groups of a whole block and a whole grid.
#pragma once

#include <offload/language/groups/barriers.h>
#include <offload/language/lanes.h>

namespace cooperative_groups {
namespace impl {

namespace warp = ::__offload::warp;
using namespace ::__offload::groups;
using warp::Mask;

__OFFLOAD_INLINE__ unsigned count_lanes(Mask lanes) { return __builtin_popcountg(lanes); }
__OFFLOAD_INLINE__ Mask lanes_below(unsigned lane) { return (Mask(1) << lane) - 1; }

// `count` lanes from lane `first`, cut off at the end of the warp.
__OFFLOAD_INLINE__ Mask lane_range(unsigned first, unsigned count) {
  return Mask(~0ull >> (64 - count) << first) & warp::every_lane;
}

// What a thread_group needs to behave as the group that it was made from.
struct Members {
  enum Kind { lanes, waves, block, grid };

  Kind kind;
  Mask mask;
  unsigned size, rank;
  unsigned* barrier;
};

__OFFLOAD_INLINE__ Members members_of_lanes(Mask lanes) {
  return {Members::lanes, lanes, count_lanes(lanes),
          count_lanes(lanes & lanes_below(warp::lane()))};
}

// Lets this library's functions see inside groups without making each of them a friend.
struct Access {
  template <typename Group, typename... Arguments>
  static __OFFLOAD_INLINE__ Group make(const Arguments&... arguments) {
    return Group(arguments...);
  }

  template <typename Group>
  static __OFFLOAD_INLINE__ const Members& members(const Group& group) {
    return group.members_;
  }
};

}  // namespace impl

class thread_group {
 public:
#ifdef __OFFLOAD_DIALECT_HIP__
  using size_type = unsigned;
#else
  using size_type = unsigned long long;
#endif

  __OFFLOAD_INLINE__ size_type num_threads() const {
    if (members_.kind != impl::Members::grid) return members_.size;
    return impl::blocks_in_grid() * impl::threads_in_block();
  }

  __OFFLOAD_INLINE__ size_type thread_rank() const {
    if (members_.kind != impl::Members::grid) return members_.rank;
    return impl::block_rank_in_grid() * impl::threads_in_block() + impl::rank_in_block();
  }

  __OFFLOAD_INLINE__ size_type size() const { return num_threads(); }

  __OFFLOAD_INLINE__ bool is_valid() const {
    return members_.kind != impl::Members::grid || __offload::target::grid_barrier() != nullptr;
  }

  __OFFLOAD_INLINE__ void sync() const {
    switch (members_.kind) {
      case impl::Members::lanes:
        return impl::warp::sync(members_.mask);
      case impl::Members::waves:
        return impl::sync_waves(members_.barrier, members_.size);
      case impl::Members::block:
        return __offload::target::barrier();
      case impl::Members::grid:
        return impl::wait_for_grid(impl::arrive_at_grid());
    }
  }

 protected:
  friend struct impl::Access;
  __OFFLOAD_INLINE__ explicit thread_group(const impl::Members& members) : members_(members) {}

  impl::Members members_;
};

class thread_block : public thread_group {
 public:
  struct arrival_token {};

  static __OFFLOAD_INLINE__ unsigned num_threads() { return impl::threads_in_block(); }
  static __OFFLOAD_INLINE__ unsigned size() { return num_threads(); }
  static __OFFLOAD_INLINE__ unsigned thread_rank() { return impl::rank_in_block(); }
  static __OFFLOAD_INLINE__ dim3 group_index() { return blockIdx; }
  static __OFFLOAD_INLINE__ dim3 thread_index() { return threadIdx; }
  static __OFFLOAD_INLINE__ dim3 dim_threads() { return blockDim; }
  static __OFFLOAD_INLINE__ dim3 group_dim() { return blockDim; }

  static __OFFLOAD_INLINE__ void sync() { __offload::target::barrier(); }
  // Waiting does all of the work, which keeps every promise of the pair.
  __OFFLOAD_INLINE__ arrival_token barrier_arrive() const { return {}; }
  __OFFLOAD_INLINE__ void barrier_wait(arrival_token&&) const { sync(); }

 private:
  friend struct impl::Access;
  __OFFLOAD_INLINE__ thread_block()
      : thread_group({impl::Members::block, 0, num_threads(), thread_rank()}) {}
};

class grid_group : public thread_group {
 public:
  using arrival_token = unsigned;

  static __OFFLOAD_INLINE__ size_type num_blocks() { return impl::blocks_in_grid(); }
  static __OFFLOAD_INLINE__ size_type block_rank() { return impl::block_rank_in_grid(); }
  static __OFFLOAD_INLINE__ size_type num_threads() { return num_blocks() * thread_block::size(); }
  static __OFFLOAD_INLINE__ size_type size() { return num_threads(); }

  static __OFFLOAD_INLINE__ size_type thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }

  static __OFFLOAD_INLINE__ dim3 block_index() { return blockIdx; }
  static __OFFLOAD_INLINE__ dim3 dim_blocks() { return gridDim; }
  static __OFFLOAD_INLINE__ dim3 group_dim() { return gridDim; }

  static __OFFLOAD_INLINE__ dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y, gridDim.z * blockDim.z);
  }

  static __OFFLOAD_INLINE__ dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * blockDim.z + threadIdx.z);
  }

  __OFFLOAD_INLINE__ void sync() const { barrier_wait(barrier_arrive()); }
  __OFFLOAD_INLINE__ arrival_token barrier_arrive() const { return impl::arrive_at_grid(); }
  __OFFLOAD_INLINE__ void barrier_wait(arrival_token&& token) const { impl::wait_for_grid(token); }

 private:
  friend struct impl::Access;
  __OFFLOAD_INLINE__ grid_group() : thread_group({impl::Members::grid}) {}
};

// CUDA once needed this for tiles of several warps. Ours bring their own shared memory.
template <unsigned MaxBlockSize = 1024>
struct block_tile_memory {};

__OFFLOAD_INLINE__ thread_block this_thread_block() { return impl::Access::make<thread_block>(); }

template <unsigned MaxBlockSize>
__OFFLOAD_INLINE__ thread_block this_thread_block(block_tile_memory<MaxBlockSize>&) {
  return this_thread_block();
}

__OFFLOAD_INLINE__ grid_group this_grid() { return impl::Access::make<grid_group>(); }

template <typename Group>
__OFFLOAD_INLINE__ void sync(const Group& group) {
  group.sync();
}

template <typename Group>
__OFFLOAD_INLINE__ auto thread_rank(const Group& group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

template <typename Group>
__OFFLOAD_INLINE__ auto group_size(const Group& group) -> decltype(group.num_threads()) {
  return group.num_threads();
}

template <typename Group>
__OFFLOAD_INLINE__ auto is_valid(const Group& group) -> decltype(group.is_valid()) {
  return group.is_valid();
}

}  // namespace cooperative_groups
