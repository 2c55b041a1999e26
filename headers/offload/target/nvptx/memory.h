// The memory primitives on NVIDIA GPUs. LLVM 22 gives every atomic update the device's scope and
// knows no cache operators, so the other forms are written in PTX.
#pragma once

#include <offload/target/portable_memory.h>

namespace __offload {
namespace ptx {

template <Operation>
struct SystemWide {};

#define __OFFLOAD_SYSTEM_ATOMIC(operation, Value, instruction, constraint)          \
  __OFFLOAD_INLINE__ Value update(SystemWide<Operation::operation>, Value* address, \
                                  Value operand) {                                  \
    Value found;                                                                    \
    asm volatile("atom.sys." instruction " %0, [%1], %2;"                           \
                 : "=" constraint(found)                                            \
                 : "l"(address), constraint(operand)                                \
                 : "memory");                                                       \
    return found;                                                                   \
  }
__OFFLOAD_SYSTEM_ATOMIC(add, unsigned, "add.u32", "r")
__OFFLOAD_SYSTEM_ATOMIC(add, unsigned long long, "add.u64", "l")
__OFFLOAD_SYSTEM_ATOMIC(add, float, "add.f32", "f")
__OFFLOAD_SYSTEM_ATOMIC(add, double, "add.f64", "d")
__OFFLOAD_SYSTEM_ATOMIC(min, int, "min.s32", "r")
__OFFLOAD_SYSTEM_ATOMIC(min, unsigned, "min.u32", "r")
__OFFLOAD_SYSTEM_ATOMIC(min, long long, "min.s64", "l")
__OFFLOAD_SYSTEM_ATOMIC(min, unsigned long long, "min.u64", "l")
__OFFLOAD_SYSTEM_ATOMIC(max, int, "max.s32", "r")
__OFFLOAD_SYSTEM_ATOMIC(max, unsigned, "max.u32", "r")
__OFFLOAD_SYSTEM_ATOMIC(max, long long, "max.s64", "l")
__OFFLOAD_SYSTEM_ATOMIC(max, unsigned long long, "max.u64", "l")
__OFFLOAD_SYSTEM_ATOMIC(bit_and, unsigned, "and.b32", "r")
__OFFLOAD_SYSTEM_ATOMIC(bit_and, unsigned long long, "and.b64", "l")
__OFFLOAD_SYSTEM_ATOMIC(bit_or, unsigned, "or.b32", "r")
__OFFLOAD_SYSTEM_ATOMIC(bit_or, unsigned long long, "or.b64", "l")
__OFFLOAD_SYSTEM_ATOMIC(bit_xor, unsigned, "xor.b32", "r")
__OFFLOAD_SYSTEM_ATOMIC(bit_xor, unsigned long long, "xor.b64", "l")
__OFFLOAD_SYSTEM_ATOMIC(exchange, unsigned, "exch.b32", "r")
__OFFLOAD_SYSTEM_ATOMIC(exchange, unsigned long long, "exch.b64", "l")
__OFFLOAD_SYSTEM_ATOMIC(wrap_up, unsigned, "inc.u32", "r")
__OFFLOAD_SYSTEM_ATOMIC(wrap_down, unsigned, "dec.u32", "r")
#undef __OFFLOAD_SYSTEM_ATOMIC

// The type under which the table above lists an integer: only min and max care about its sign.
template <Operation operation, typename Value>
__OFFLOAD_INLINE__ auto as_listed(Value value) {
  constexpr bool ordered = operation == Operation::min || operation == Operation::max;
  if constexpr (__is_floating_point(Value)) {
    return value;
  } else if constexpr (ordered && __is_signed(Value)) {
    if constexpr (sizeof value == 4)
      return static_cast<int>(value);
    else
      return static_cast<long long>(value);
  } else {
    if constexpr (sizeof value == 4)
      return static_cast<unsigned>(value);
    else
      return static_cast<unsigned long long>(value);
  }
}

template <Caching>
struct Hint;

#define __OFFLOAD_CACHE_HINT(caching, on_load, on_store)                                        \
  template <>                                                                                   \
  struct Hint<Caching::caching> {                                                               \
    template <typename Word>                                                                    \
    static __OFFLOAD_INLINE__ Word load(const Word* address) {                                  \
      unsigned x, y, z, w;                                                                      \
      if constexpr (sizeof(Word) == 1) {                                                        \
        asm volatile(on_load ".u8 %0, [%1];" : "=r"(x) : "l"(address) : "memory");              \
        return x;                                                                               \
      } else if constexpr (sizeof(Word) == 2) {                                                 \
        asm volatile(on_load ".u16 %0, [%1];" : "=r"(x) : "l"(address) : "memory");             \
        return x;                                                                               \
      } else if constexpr (sizeof(Word) == 4) {                                                 \
        asm volatile(on_load ".u32 %0, [%1];" : "=r"(x) : "l"(address) : "memory");             \
        return x;                                                                               \
      } else if constexpr (sizeof(Word) == 8) {                                                 \
        unsigned long long both;                                                                \
        asm volatile(on_load ".u64 %0, [%1];" : "=l"(both) : "l"(address) : "memory");          \
        return __builtin_bit_cast(Word, both);                                                  \
      } else {                                                                                  \
        asm volatile(on_load ".v4.u32 {%0, %1, %2, %3}, [%4];"                                  \
                     : "=r"(x), "=r"(y), "=r"(z), "=r"(w)                                       \
                     : "l"(address)                                                             \
                     : "memory");                                                               \
        return Word{x, y, z, w};                                                                \
      }                                                                                         \
    }                                                                                           \
    template <typename Word>                                                                    \
    static __OFFLOAD_INLINE__ void store(Word* address, Word value) {                           \
      if constexpr (sizeof(Word) == 1) {                                                        \
        asm volatile(on_store ".u8 [%0], %1;" ::"l"(address), "r"(unsigned(value)) : "memory"); \
      } else if constexpr (sizeof(Word) == 2) {                                                 \
        asm volatile(on_store ".u16 [%0], %1;" ::"l"(address), "h"(value) : "memory");          \
      } else if constexpr (sizeof(Word) == 4) {                                                 \
        asm volatile(on_store ".u32 [%0], %1;" ::"l"(address), "r"(value) : "memory");          \
      } else if constexpr (sizeof(Word) == 8) {                                                 \
        const auto both = __builtin_bit_cast(unsigned long long, value);                        \
        asm volatile(on_store ".u64 [%0], %1;" ::"l"(address), "l"(both) : "memory");           \
      } else {                                                                                  \
        asm volatile(on_store ".v4.u32 [%0], {%1, %2, %3, %4};" ::"l"(address), "r"(value.x),   \
                     "r"(value.y), "r"(value.z), "r"(value.w)                                   \
                     : "memory");                                                               \
      }                                                                                         \
    }                                                                                           \
  };
__OFFLOAD_CACHE_HINT(normal, "ld.global.ca", "st.global.wb")
__OFFLOAD_CACHE_HINT(streaming, "ld.global.cs", "st.global.cs")
__OFFLOAD_CACHE_HINT(last_use, "ld.global.lu", "st.global.cs")
__OFFLOAD_CACHE_HINT(coherent, "ld.global.cg", "st.global.cg")
__OFFLOAD_CACHE_HINT(uncached, "ld.global.cv", "st.global.wt")
#undef __OFFLOAD_CACHE_HINT

template <>
struct Hint<Caching::read_only> {
  template <typename Word>
  static __OFFLOAD_INLINE__ Word load(const Word* address) {
    if constexpr (sizeof(Word) == 1) return __nvvm_ldg_uc(address);
    if constexpr (sizeof(Word) == 2) return __nvvm_ldg_us(address);
    if constexpr (sizeof(Word) == 4) return __nvvm_ldg_ui(address);
    // LLVM splits the load of a vector into elements, and forgets that it was read-only.
    if constexpr (sizeof(Word) == 8) {
      unsigned long long both;
      asm("ld.global.nc.b64 %0, [%1];" : "=l"(both) : "l"(address));
      return __builtin_bit_cast(Word, both);
    }
    if constexpr (sizeof(Word) == 16) {
      unsigned x, y, z, w;
      asm("ld.global.nc.v4.u32 {%0, %1, %2, %3}, [%4];"
          : "=r"(x), "=r"(y), "=r"(z), "=r"(w)
          : "l"(address));
      return Word{x, y, z, w};
    }
  }
};

}  // namespace ptx

namespace target {

template <Scope scope>
__OFFLOAD_INLINE__ void fence() {
  if constexpr (scope == Scope::block) __nvvm_membar_cta();
  if constexpr (scope == Scope::device) __nvvm_membar_gl();
  if constexpr (scope == Scope::system) __nvvm_membar_sys();
}

template <Operation operation, Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_update(Value* address, Undeduced<Value> operand) {
  if constexpr (scope == Scope::system) {
    auto listed = ptx::as_listed<operation>(operand);
    return ptx::update(ptx::SystemWide<operation>(), reinterpret_cast<decltype(listed)*>(address),
                       listed);
  } else {
    return portable::atomic_update<operation, scope>(address, operand);
  }
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_compare_exchange(Value* address, Undeduced<Value> expected,
                                                 Undeduced<Value> desired) {
#if __OFFLOAD_SM__ >= 70
  // LLVM would emulate this on the surrounding 32 bits.
  if constexpr (sizeof(Value) == 2) {
    Value found;
    asm volatile("atom.sys.cas.b16 %0, [%1], %2, %3;"
                 : "=h"(found)
                 : "l"(address), "h"(expected), "h"(desired)
                 : "memory");
    return found;
  }
#endif
  return portable::atomic_compare_exchange<scope>(address, expected, desired);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_load(const Value* address) {
  return portable::atomic_load<scope>(address);
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ void atomic_store(Value* address, Undeduced<Value> value) {
  portable::atomic_store<scope>(address, value);
}

template <typename Value>
__OFFLOAD_INLINE__ Value atomic_add_in_device_memory(Value* address, Undeduced<Value> operand) {
  return atomic_update<Operation::add, Scope::device>(address, operand);
}

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ Word load(const Word* address) {
  return ptx::Hint<caching>::load(address);
}

template <Caching caching, typename Word>
__OFFLOAD_INLINE__ void store(Word* address, Word value) {
  ptx::Hint<caching>::store(address, value);
}

template <int bytes>
__OFFLOAD_INLINE__ void start_copy(void* shared, const void* global) {
#if __OFFLOAD_SM__ >= 80
  const auto to = (void __attribute__((address_space(3)))*)shared;
  const auto from = (const void __attribute__((address_space(1)))*)global;
  if constexpr (bytes == 4) __nvvm_cp_async_ca_shared_global_4(to, from);
  if constexpr (bytes == 8) __nvvm_cp_async_ca_shared_global_8(to, from);
  if constexpr (bytes == 16) __nvvm_cp_async_cg_shared_global_16(to, from);
#else
  portable::start_copy<bytes>(shared, global);
#endif
}

__OFFLOAD_INLINE__ void commit_copies() {
#if __OFFLOAD_SM__ >= 80
  __nvvm_cp_async_commit_group();
#endif
}

template <int pending>
__OFFLOAD_INLINE__ void wait_for_copies() {
#if __OFFLOAD_SM__ >= 80
  __nvvm_cp_async_wait_group(pending);
#endif
}

template <Space space>
__OFFLOAD_INLINE__ bool is_in(const void* address) {
  if constexpr (space == Space::global) return __nvvm_isspacep_global(address);
  if constexpr (space == Space::shared) return __nvvm_isspacep_shared(address);
  if constexpr (space == Space::local) return __nvvm_isspacep_local(address);
  if constexpr (space == Space::constant) return __nvvm_isspacep_const(address);
}

template <Space space>
__OFFLOAD_INLINE__ size_t to_offset(const void* address) {
  return portable::to_offset<space>(address);
}

template <Space space>
__OFFLOAD_INLINE__ void* from_offset(size_t offset) {
  return portable::from_offset<space>(offset);
}

}  // namespace target
}  // namespace __offload
