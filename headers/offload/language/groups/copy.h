// memcpy_async and its waits. Copies from global to shared memory run in the background where the
// hardware can do that, and every other copy is over when the call returns.
#pragma once

#include <offload/language/groups/thread_group.h>

namespace cooperative_groups {
namespace impl {

template <int bytes, typename Group>
__OFFLOAD_INLINE__ void copy_in_pieces(const Group& group, char* to, const char* from,
                                       size_t count) {
  using __offload::Space;
  const size_t first = size_t(group.thread_rank()) * bytes, stride = size_t(group.size()) * bytes;
  if constexpr (bytes >= 4) {
    if (__offload::target::is_in<Space::shared>(to) &&
        __offload::target::is_in<Space::global>(from)) {
      for (size_t at = first; at < count; at += stride) {
        __offload::target::start_copy<bytes>(to + at, from + at);
      }
      return;
    }
  }
  for (size_t at = first; at < count; at += stride) {
    __offload::portable::start_copy<bytes>(to + at, from + at);
  }
}

template <typename Group>
__OFFLOAD_INLINE__ void copy(const Group& group, void* destination, const void* source,
                             size_t count) {
  char* const to = static_cast<char*>(destination);
  const char* const from = static_cast<const char*>(source);
  const size_t low_bits = reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | count;
  if (low_bits % 16 == 0) {
    copy_in_pieces<16>(group, to, from, count);
  } else if (low_bits % 4 == 0) {
    copy_in_pieces<4>(group, to, from, count);
  } else {
    copy_in_pieces<1>(group, to, from, count);
  }
  __offload::target::commit_copies();
}

}  // namespace impl

template <typename Group, typename Element, typename Size>
__OFFLOAD_INLINE__ void memcpy_async(const Group& group, Element* destination,
                                     const Element* source, const Size& bytes) {
  impl::copy(group, destination, source, static_cast<size_t>(bytes));
}

// Copies as many elements as both sides have.
template <typename Group, typename Element, typename DestinationCount, typename SourceCount>
__OFFLOAD_INLINE__ void memcpy_async(const Group& group, Element* destination,
                                     const DestinationCount& destination_count,
                                     const Element* source, const SourceCount& source_count) {
  const size_t room = static_cast<size_t>(destination_count);
  const size_t offered = static_cast<size_t>(source_count);
  impl::copy(group, destination, source, (room < offered ? room : offered) * sizeof(Element));
}

template <unsigned Pending, typename Group>
__OFFLOAD_INLINE__ void wait_prior(const Group& group) {
  __offload::target::wait_for_copies<Pending>();
  group.sync();
}

template <typename Group>
__OFFLOAD_INLINE__ void wait(const Group& group) {
  wait_prior<0>(group);
}

}  // namespace cooperative_groups
