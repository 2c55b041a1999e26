// Reductions, scans and invoke_one. Within a warp, values are combined in the same order as nvcc
// combines them, so floating-point results have the same bits.
#pragma once

#include <offload/language/groups/operations.h>
#include <offload/language/groups/tiles.h>

#include <utility>

namespace cooperative_groups {
namespace impl {

using std::forward;

// The vendors differ in which operand is the earlier one, and in what precedes the first thread.
#ifdef __OFFLOAD_DIALECT_HIP__
template <typename Value, typename Function>
__OFFLOAD_INLINE__ Value join(const Value& earlier, const Value& later, Function& function) {
  return function(earlier, later);
}

template <typename Value, typename Function>
__OFFLOAD_INLINE__ Value empty_prefix() {
  return CGIdentity<Value, std::decay_t<Function>>()();
}
#else
template <typename Value, typename Function>
__OFFLOAD_INLINE__ Value join(const Value& earlier, const Value& later, Function& function) {
  return function(later, earlier);
}

template <typename Value, typename Function>
__OFFLOAD_INLINE__ Value empty_prefix() {
  return Value{};
}
#endif

__OFFLOAD_INLINE__ thread_block_tile<warp::size> this_warp() {
  return Access::make<thread_block_tile<warp::size>>(0u, 1u);
}

template <typename Group, typename Value, typename Function>
__OFFLOAD_INLINE__ Value scan_lanes(const Group& group, Value value, Function& function) {
  for (unsigned span = 1; span < group.size(); span *= 2) {
    const Value earlier = group.shfl_up(value, span);
    if (span <= group.thread_rank()) value = join(earlier, value, function);
  }
  return value;
}

template <typename Group, typename Value, typename Function>
__OFFLOAD_INLINE__ Value reduce_lanes(const Group& group, Value value, Function& function) {
  using Known = std::decay_t<Function>;
  constexpr bool is_known =
      isArithmeticFunc<Value, Known>::value || isBooleanFunc<Value, Known>::value;
  if constexpr (__offload::target::reduces_in_hardware && is_known &&
                std::is_integral<Value>::value && sizeof(Value) == 4) {
    return warp::reduce<hardware_operation<Value, Known>>(groupMask(group), value);
  } else if constexpr (isCoalescedGroup<Group>::value) {
    if (group.size() == warp::size) return reduce_lanes(this_warp(), value, function);
    return group.shfl(scan_lanes(group, value, function), group.size() - 1);
  } else {
#pragma unroll
    for (unsigned partner = Group::size() / 2; partner != 0; partner /= 2) {
      value = function(value, group.shfl_xor(value, partner));
    }
    return value;
  }
}

template <bool inclusive, typename Group, typename Value, typename Function>
__OFFLOAD_INLINE__ Value scan(const Group& group, const Value& value, Function& function) {
  static_assert(isTiledGroup<Group>::value || isCoalescedGroup<Group>::value,
                "a scan takes a thread_block_tile or a coalesced_group");
  if constexpr (is_wide<Group>) {
    const Value in_warp = scan_lanes(this_warp(), value, function);
    const unsigned earlier_warps = group.thread_rank() / warp::size;
    const Value prefix = group.fold_warps(
        in_warp, earlier_warps,
        [&](const Value& earlier, const Value& later) { return join(earlier, later, function); });
    if constexpr (inclusive) {
      return earlier_warps == 0 ? in_warp : join(prefix, in_warp, function);
    } else {
      const Value before = this_warp().shfl_up(in_warp, 1);
      if (warp::lane() == 0) return earlier_warps == 0 ? empty_prefix<Value, Function>() : prefix;
      return earlier_warps == 0 ? before : join(prefix, before, function);
    }
  } else if constexpr (inclusive) {
    return scan_lanes(group, value, function);
  } else {
    const Value before = group.shfl_up(scan_lanes(group, value, function), 1);
    return group.thread_rank() == 0 ? empty_prefix<Value, Function>() : before;
  }
}

// Folds a value into an atomic object, such as a cuda::atomic, and returns what it held before.
template <typename Atomic, typename Value, typename Function>
__OFFLOAD_INLINE__ Value fetch_and_apply(Atomic& total, const Value& value, Function& function) {
  if constexpr (is_param_type_same<Function, plus<Value>>::value &&
                std::is_integral<Value>::value) {
    return total.fetch_add(value);
  } else {
    Value found = total.load();
    while (!total.compare_exchange_weak(found, function(found, value))) continue;
    return found;
  }
}

template <bool inclusive, typename Group, typename Atomic, typename Value, typename Function>
__OFFLOAD_INLINE__ Value scan_update(const Group& group, Atomic& total, const Value& value,
                                     Function& function) {
  const Value scanned = scan<inclusive>(group, value, function);
  const unsigned last = group.size() - 1;
  Value prefix = value;
  if (group.thread_rank() == last) {
    const bool is_complete = inclusive || last == 0;
    const Value own = inclusive ? scanned : value;
    prefix = fetch_and_apply(total, is_complete ? own : join(scanned, value, function), function);
  }
  prefix = group.shfl(prefix, last);
  return !inclusive && group.thread_rank() == 0 ? prefix : join(prefix, scanned, function);
}

template <typename Group, typename Function, typename... Arguments>
__OFFLOAD_INLINE__ auto invoke_one_broadcast_impl(const Group& group, Function&& function,
                                                  Arguments&&... arguments) {
  using Result = std::decay_t<decltype(function(impl::forward<Arguments>(arguments)...))>;
  static_assert(!std::is_void<Result>::value, "use invoke_one for a function without a result");
  // Bytes, because the result need not have a default constructor.
  struct Bytes {
    unsigned char at[sizeof(Result)];
  } bytes = {};
  if (group.thread_rank() == 0) {
    const Result result = impl::forward<Function>(function)(impl::forward<Arguments>(arguments)...);
    bytes = __builtin_bit_cast(Bytes, result);
  }
  return __builtin_bit_cast(Result, group.shfl(bytes, 0));
}

// HIP's backward permutes: each active lane reads the value of lane `from`.
template <bool isPrimitiveType, typename Value, size_t NumPermutes>
__OFFLOAD_INLINE__ void bPermute(Value& permuted, __offload::Undeduced<Value> value, int from) {
  if constexpr (NumPermutes != 0) {
    permuted = warp::shuffle<__offload::Shuffle::index>(warp::active(), value, from);
  }
}

template <bool isPrimitiveType, typename Value, size_t NumPermutes>
__OFFLOAD_INLINE__ void bPermute(Value* permuted, Value* values, int from) {
  for (size_t i = 0; i < NumPermutes; ++i) bPermute<true, Value, 1>(permuted[i], values[i], from);
}

template <typename Value, typename Function>
using Combined = std::decay_t<decltype(std::declval<Function&>()(std::declval<Value&>(),
                                                                 std::declval<Value&>()))>;

}  // namespace impl

template <typename Group, typename Value, typename Function>
__OFFLOAD_INLINE__ impl::Combined<Value, Function> reduce(const Group& group, Value value,
                                                          Function&& function) {
  static_assert(impl::isTiledGroup<Group>::value || impl::isCoalescedGroup<Group>::value,
                "reduce takes a thread_block_tile or a coalesced_group");
  const impl::Combined<Value, Function> own = value;
  if constexpr (impl::is_wide<Group>) {
    const auto in_warp = impl::reduce_lanes(impl::this_warp(), own, function);
    return group.fold_warps(in_warp, Group::warps, function);
  } else {
    return impl::reduce_lanes(group, own, function);
  }
}

template <typename Group, typename Atomic, typename Value, typename Function>
__OFFLOAD_INLINE__ void reduce_update_async(const Group& group, Atomic&& total, Value value,
                                            Function&& function) {
  const auto result = cooperative_groups::reduce(group, value, function);
  if (group.thread_rank() == 0) impl::fetch_and_apply(total, result, function);
}

template <typename Group, typename Destination, typename Value, typename Function>
__OFFLOAD_INLINE__ void reduce_store_async(const Group& group, Destination&& destination,
                                           Value value, Function&& function) {
  const auto result = cooperative_groups::reduce(group, value, function);
  if (group.thread_rank() != 0) return;
  if constexpr (std::is_pointer<std::decay_t<Destination>>::value) {
    *destination = result;
  } else {
    destination.store(result);
  }
}

#define __OFFLOAD_SCAN(name, inclusive)                                                       \
  template <typename Group, typename Value, typename Function = plus<Value>>                  \
  __OFFLOAD_INLINE__ impl::Combined<Value, Function> name(const Group& group, Value value,    \
                                                          Function&& function = Function()) { \
    return impl::scan<inclusive>(group, impl::Combined<Value, Function>(value), function);    \
  }                                                                                           \
  template <typename Group, typename Atomic, typename Value, typename Function = plus<Value>> \
  __OFFLOAD_INLINE__ impl::Combined<Value, Function> name##_update(                           \
      const Group& group, Atomic&& total, Value value, Function&& function = Function()) {    \
    return impl::scan_update<inclusive>(group, total, impl::Combined<Value, Function>(value), \
                                        function);                                            \
  }
__OFFLOAD_SCAN(inclusive_scan, true)
__OFFLOAD_SCAN(exclusive_scan, false)
#undef __OFFLOAD_SCAN

template <typename Group, typename Function, typename... Arguments>
__OFFLOAD_INLINE__ void invoke_one(const Group& group, Function&& function,
                                   Arguments&&... arguments) {
  if (group.thread_rank() != 0) return;
  impl::forward<Function>(function)(impl::forward<Arguments>(arguments)...);
}

template <typename Group, typename Function, typename... Arguments>
__OFFLOAD_INLINE__ auto invoke_one_broadcast(const Group& group, Function&& function,
                                             Arguments&&... arguments) {
  return impl::invoke_one_broadcast_impl(group, impl::forward<Function>(function),
                                         impl::forward<Arguments>(arguments)...);
}

}  // namespace cooperative_groups
