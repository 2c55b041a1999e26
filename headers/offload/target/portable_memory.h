// Memory operations in the compiler's own terms, for targets whose back end lowers those well.
#pragma once

#include <offload/target/primitives.h>

namespace __offload {
namespace portable {

template <Scope scope>
constexpr int compiler_scope = scope == Scope::block    ? __MEMORY_SCOPE_WRKGRP
                               : scope == Scope::device ? __MEMORY_SCOPE_DEVICE
                                                        : __MEMORY_SCOPE_SYSTEM;

// Clang reads [[clang::atomic]] from the statement around the builtin, not from its callers, so
// the promise that the memory is ordinary device memory is withdrawn here.
template <Operation operation, Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_update(Value* address, Value operand) {
  constexpr int relaxed = __ATOMIC_RELAXED;
  constexpr int reach = compiler_scope<scope>;
  [[clang::atomic(fine_grained_memory, remote_memory)]] {
    if constexpr (operation == Operation::add) {
      return __scoped_atomic_fetch_add(address, operand, relaxed, reach);
    } else if constexpr (operation == Operation::min) {
      return __scoped_atomic_fetch_min(address, operand, relaxed, reach);
    } else if constexpr (operation == Operation::max) {
      return __scoped_atomic_fetch_max(address, operand, relaxed, reach);
    } else if constexpr (operation == Operation::bit_and) {
      return __scoped_atomic_fetch_and(address, operand, relaxed, reach);
    } else if constexpr (operation == Operation::bit_or) {
      return __scoped_atomic_fetch_or(address, operand, relaxed, reach);
    } else if constexpr (operation == Operation::bit_xor) {
      return __scoped_atomic_fetch_xor(address, operand, relaxed, reach);
    } else if constexpr (operation == Operation::exchange) {
      return __scoped_atomic_exchange_n(address, operand, relaxed, reach);
    } else if constexpr (operation == Operation::wrap_up) {
      return __scoped_atomic_fetch_uinc(address, operand, relaxed, reach);
    } else {
      return __scoped_atomic_fetch_udec(address, operand, relaxed, reach);
    }
  }
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_compare_exchange(Value* address, Value expected, Value desired) {
  __scoped_atomic_compare_exchange_n(address, &expected, desired, /*weak=*/false, __ATOMIC_RELAXED,
                                     __ATOMIC_RELAXED, compiler_scope<scope>);
  return expected;
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_load(const Value* address) {
  return __scoped_atomic_load_n(address, __ATOMIC_RELAXED, compiler_scope<scope>);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ void atomic_store(Value* address, Value value) {
  __scoped_atomic_store_n(address, value, __ATOMIC_RELAXED, compiler_scope<scope>);
}

// Programs poll through the hints that bypass a cache, so those accesses must really happen.
template <Caching caching>
constexpr bool is_observable = caching == Caching::coherent || caching == Caching::uncached;

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ Word load(const Word* address) {
  typedef Word __attribute__((may_alias)) Untyped;
  if constexpr (is_observable<caching>) return *static_cast<const volatile Untyped*>(address);
  return *static_cast<const Untyped*>(address);
}

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ void store(Word* address, Word value) {
  typedef Word __attribute__((may_alias)) Untyped;
  if constexpr (is_observable<caching>) {
    *static_cast<volatile Untyped*>(address) = value;
  } else {
    *static_cast<Untyped*>(address) = value;
  }
}

// A copy that is over when it returns leaves nothing to commit or to wait for.
template <int bytes>
__OFFLOAD_INLINE__ void start_copy(void* shared, const void* global) {
  __builtin_memcpy(__builtin_assume_aligned(shared, bytes), __builtin_assume_aligned(global, bytes),
                   bytes);
}

// Both GPU back ends number their address spaces alike.
template <Space space>
constexpr int address_space = space == Space::global     ? 1
                              : space == Space::shared   ? 3
                              : space == Space::constant ? 4
                                                         : 5;

template <Space space>
__OFFLOAD_INLINE__ size_t to_offset(const void* address) {
  return (size_t)(const void __attribute__((address_space(address_space<space>)))*)address;
}

template <Space space>
__OFFLOAD_INLINE__ void* from_offset(size_t offset) {
  return (void*)(void __attribute__((address_space(address_space<space>)))*)offset;
}

}  // namespace portable
}  // namespace __offload
