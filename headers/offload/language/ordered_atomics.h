// CUDA's __nv_atomic functions, which take a memory order and a scope. Each is a relaxed operation
// between fences. The orders and scopes are constants in programs, so the choices fold away.
#pragma once

#include <offload/language/atomics.h>

#define __CUDACC_DEVICE_ATOMIC_BUILTINS__ 1

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};

enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

namespace __offload {

template <Scope value>
struct ScopeConstant {
  static constexpr Scope scope = value;
};

template <Scope scope, typename Access>
__OFFLOAD_INLINE__ auto between_fences(int order, Access access) {
  if (order >= __NV_ATOMIC_RELEASE) target::fence<scope>();
  const auto result = access(ScopeConstant<scope>());
  if (order != __NV_ATOMIC_RELAXED && order != __NV_ATOMIC_RELEASE) target::fence<scope>();
  return result;
}

template <typename Access>
__OFFLOAD_INLINE__ auto ordered(int order, int scope, Access access) {
  if (scope <= __NV_THREAD_SCOPE_BLOCK) return between_fences<Scope::block>(order, access);
  if (scope <= __NV_THREAD_SCOPE_DEVICE) return between_fences<Scope::device>(order, access);
  return between_fences<Scope::system>(order, access);
}

// Programs pass volatile addresses too.
template <typename Value>
using Plain = __remove_cv(Value);

template <typename Value>
__OFFLOAD_INLINE__ Plain<Value>* plain(Value* address) {
  static_assert(sizeof(Value) <= 8, "atomic operations on more than 8 bytes are not supported");
  return const_cast<Plain<Value>*>(address);
}

}  // namespace __offload

__OFFLOAD_BUILTIN__ void __nv_atomic_thread_fence(int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  if (order == __NV_ATOMIC_RELAXED) return;
  __offload::ordered(__NV_ATOMIC_RELEASE, scope, [](auto) { return 0; });
}

template <typename Value>
__OFFLOAD_INLINE__ __offload::Plain<Value> __nv_atomic_load_n(
    Value* address, int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  const auto word = reinterpret_cast<__offload::Bits<Value>*>(__offload::plain(address));
  const auto bits = __offload::ordered(
      order, scope, [=](auto reach) { return __offload::target::atomic_load<reach.scope>(word); });
  return __builtin_bit_cast(__offload::Plain<Value>, bits);
}

template <typename Value>
__OFFLOAD_INLINE__ void __nv_atomic_store_n(Value* address, __offload::Plain<Value> value,
                                            int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  const auto word = reinterpret_cast<__offload::Bits<Value>*>(__offload::plain(address));
  const auto bits = __builtin_bit_cast(__offload::Bits<Value>, value);
  __offload::ordered(order, scope, [=](auto reach) {
    __offload::target::atomic_store<reach.scope>(word, bits);
    return bits;
  });
}

#define __OFFLOAD_FETCH(name, expression)                                                          \
  template <typename Value>                                                                        \
  __OFFLOAD_INLINE__ __offload::Plain<Value> name(Value* address, __offload::Plain<Value> operand, \
                                                  int order,                                       \
                                                  int scope = __NV_THREAD_SCOPE_SYSTEM) {          \
    return __offload::ordered(order, scope, [=](auto reach) {                                      \
      return __offload::expression(__offload::plain(address), operand);                            \
    });                                                                                            \
  }
#define __OFFLOAD_UPDATER(operation) atomic_update<__offload::Operation::operation, reach.scope>
#define __OFFLOAD_FETCH_OR_NOT(suffix, operation)                           \
  __OFFLOAD_FETCH(__nv_atomic_fetch_##suffix, __OFFLOAD_UPDATER(operation)) \
  __OFFLOAD_FETCH(__nv_atomic_##suffix, __OFFLOAD_UPDATER(operation))
__OFFLOAD_FETCH_OR_NOT(add, add)
__OFFLOAD_FETCH_OR_NOT(min, min)
__OFFLOAD_FETCH_OR_NOT(max, max)
__OFFLOAD_FETCH_OR_NOT(and, bit_and)
__OFFLOAD_FETCH_OR_NOT(or, bit_or)
__OFFLOAD_FETCH_OR_NOT(xor, bit_xor)
__OFFLOAD_FETCH(__nv_atomic_fetch_sub, atomic_subtract<reach.scope>)
__OFFLOAD_FETCH(__nv_atomic_sub, atomic_subtract<reach.scope>)
__OFFLOAD_FETCH(__nv_atomic_exchange_n, __OFFLOAD_UPDATER(exchange))
#undef __OFFLOAD_FETCH_OR_NOT
#undef __OFFLOAD_UPDATER
#undef __OFFLOAD_FETCH

// It never fails spuriously, and both outcomes get an order that covers the two asked for.
template <typename Value>
__OFFLOAD_INLINE__ bool __nv_atomic_compare_exchange_n(Value* address,
                                                       __offload::Plain<Value>* expected,
                                                       __offload::Plain<Value> desired, bool,
                                                       int success_order, int failure_order,
                                                       int scope = __NV_THREAD_SCOPE_SYSTEM) {
  const int order = failure_order == __NV_ATOMIC_RELAXED || failure_order == success_order
                        ? success_order
                        : __NV_ATOMIC_SEQ_CST;
  const auto wanted = *expected;
  const auto found = __offload::ordered(order, scope, [=](auto reach) {
    return __offload::atomic_compare_exchange<reach.scope>(__offload::plain(address), wanted,
                                                           desired);
  });
  using Word = __offload::Bits<Value>;
  if (__builtin_bit_cast(Word, found) == __builtin_bit_cast(Word, wanted)) return true;
  *expected = found;
  return false;
}

template <typename Value>
__OFFLOAD_INLINE__ void __nv_atomic_load(Value* address, __offload::Plain<Value>* result, int order,
                                         int scope = __NV_THREAD_SCOPE_SYSTEM) {
  *result = __nv_atomic_load_n(address, order, scope);
}

template <typename Value>
__OFFLOAD_INLINE__ void __nv_atomic_store(Value* address, const __offload::Plain<Value>* value,
                                          int order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  __nv_atomic_store_n(address, *value, order, scope);
}

template <typename Value>
__OFFLOAD_INLINE__ void __nv_atomic_exchange(Value* address, const __offload::Plain<Value>* value,
                                             __offload::Plain<Value>* result, int order,
                                             int scope = __NV_THREAD_SCOPE_SYSTEM) {
  *result = __nv_atomic_exchange_n(address, *value, order, scope);
}

template <typename Value>
__OFFLOAD_INLINE__ bool __nv_atomic_compare_exchange(
    Value* address, __offload::Plain<Value>* expected, const __offload::Plain<Value>* desired,
    bool weak, int success_order, int failure_order, int scope = __NV_THREAD_SCOPE_SYSTEM) {
  return __nv_atomic_compare_exchange_n(address, expected, *desired, weak, success_order,
                                        failure_order, scope);
}
