// atomicAdd and its family, each also with the suffixes _block and _system.
#pragma once

#include <offload/target.h>
#include <vector_types.h>

namespace __offload {

// The unsigned integer with a value's size.
template <typename Value>
using Bits = __type_pack_element<__builtin_ctz(sizeof(Value)), unsigned char, unsigned short,
                                 unsigned, unsigned long long>;

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_compare_exchange(Value* address, Value expected, Value desired) {
  using Word = Bits<Value>;
  const Word found = target::atomic_compare_exchange<scope>(reinterpret_cast<Word*>(address),
                                                            __builtin_bit_cast(Word, expected),
                                                            __builtin_bit_cast(Word, desired));
  return __builtin_bit_cast(Value, found);
}

// A floating-point minimum or maximum. A NaN operand changes nothing.
template <Operation operation, Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_extreme(Value* address, Value operand) {
  using Word = Bits<Value>;
  Word* const word = reinterpret_cast<Word*>(address);
  for (Word expected = target::atomic_load<scope>(word);;) {
    const Value current = __builtin_bit_cast(Value, expected);
    const bool improves = operation == Operation::min ? operand < current : operand > current;
    const bool replaces_nan = __builtin_isnan(current) && !__builtin_isnan(operand);
    if (!improves && !replaces_nan) return current;
    const Word found =
        target::atomic_compare_exchange<scope>(word, expected, __builtin_bit_cast(Word, operand));
    if (found == expected) return current;
    expected = found;
  }
}

// Extends the primitive to the floating-point operations that no target is asked for.
template <Operation operation, Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_update(Value* address, Value operand) {
  if constexpr (operation == Operation::exchange) {
    using Word = Bits<Value>;
    const Word found = target::atomic_update<operation, scope>(reinterpret_cast<Word*>(address),
                                                               __builtin_bit_cast(Word, operand));
    return __builtin_bit_cast(Value, found);
  } else if constexpr (__is_floating_point(Value) && operation != Operation::add) {
    return atomic_extreme<operation, scope>(address, operand);
  } else {
    return target::atomic_update<operation, scope>(address, operand);
  }
}

template <Scope scope, typename Value>
__OFFLOAD_INLINE__ Value atomic_subtract(Value* address, Value operand) {
  if constexpr (__is_floating_point(Value)) {
    return atomic_update<Operation::add, scope>(address, -operand);
  } else {
    // Negating as unsigned is defined for the most negative value too.
    return atomic_update<Operation::add, scope>(address, Value(-Bits<Value>(operand)));
  }
}

}  // namespace __offload

// clang-format off
#define __OFFLOAD_IN_EACH_SCOPE(define, name, ...)           \
  define(name, __offload::Scope::device, __VA_ARGS__)        \
  define(name##_block, __offload::Scope::block, __VA_ARGS__) \
  define(name##_system, __offload::Scope::system, __VA_ARGS__)
// clang-format on

#define __OFFLOAD_UPDATE(name, scope, Value, operation)                                        \
  __OFFLOAD_BUILTIN__ Value name(Value* address, Value operand) {                              \
    return __offload::atomic_update<__offload::Operation::operation, scope>(address, operand); \
  }

#define __OFFLOAD_SUBTRACT(name, scope, Value)                    \
  __OFFLOAD_BUILTIN__ Value name(Value* address, Value operand) { \
    return __offload::atomic_subtract<scope>(address, operand);   \
  }

#define __OFFLOAD_COMPARE_EXCHANGE(name, scope, Value)                            \
  __OFFLOAD_BUILTIN__ Value name(Value* address, Value expected, Value desired) { \
    return __offload::atomic_compare_exchange<scope>(address, expected, desired); \
  }

#define __OFFLOAD_ARITHMETIC_ATOMICS(Value)                              \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicAdd, Value, add)       \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicExch, Value, exchange) \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_SUBTRACT, atomicSub, Value)

#define __OFFLOAD_COMPARING_ATOMICS(Value)                         \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicMin, Value, min) \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicMax, Value, max) \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_COMPARE_EXCHANGE, atomicCAS, Value)

#define __OFFLOAD_INTEGER_ATOMICS(Value)                               \
  __OFFLOAD_ARITHMETIC_ATOMICS(Value)                                  \
  __OFFLOAD_COMPARING_ATOMICS(Value)                                   \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicAnd, Value, bit_and) \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicOr, Value, bit_or)   \
  __OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicXor, Value, bit_xor)

__OFFLOAD_INTEGER_ATOMICS(int)
__OFFLOAD_INTEGER_ATOMICS(unsigned)
__OFFLOAD_INTEGER_ATOMICS(long long)
__OFFLOAD_INTEGER_ATOMICS(unsigned long long)
__OFFLOAD_ARITHMETIC_ATOMICS(float)
__OFFLOAD_ARITHMETIC_ATOMICS(double)
__OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicInc, unsigned, wrap_up)
__OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_UPDATE, atomicDec, unsigned, wrap_down)
__OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_COMPARE_EXCHANGE, atomicCAS, unsigned short)

#ifdef __OFFLOAD_DIALECT_HIP__
// CUDA has none of these, and its programs define their own, with meanings of their own.
__OFFLOAD_INTEGER_ATOMICS(unsigned long)
__OFFLOAD_COMPARING_ATOMICS(float)
__OFFLOAD_COMPARING_ATOMICS(double)

#define __OFFLOAD_SAFE_AND_UNSAFE_ATOMICS(Value)                             \
  __OFFLOAD_UPDATE(safeAtomicAdd, __offload::Scope::device, Value, add)      \
  __OFFLOAD_UPDATE(safeAtomicMin, __offload::Scope::device, Value, min)      \
  __OFFLOAD_UPDATE(safeAtomicMax, __offload::Scope::device, Value, max)      \
  __OFFLOAD_UPDATE(unsafeAtomicMin, __offload::Scope::device, Value, min)    \
  __OFFLOAD_UPDATE(unsafeAtomicMax, __offload::Scope::device, Value, max)    \
  __OFFLOAD_BUILTIN__ Value unsafeAtomicAdd(Value* address, Value operand) { \
    return __offload::target::atomic_add_in_device_memory(address, operand); \
  }
__OFFLOAD_SAFE_AND_UNSAFE_ATOMICS(float)
__OFFLOAD_SAFE_AND_UNSAFE_ATOMICS(double)
#undef __OFFLOAD_SAFE_AND_UNSAFE_ATOMICS

__OFFLOAD_BUILTIN__ void atomicAddNoRet(float* address, float operand) {
  unsafeAtomicAdd(address, operand);
}
#else
// Each element is atomic on its own, as in CUDA.
#define __OFFLOAD_ADD_VECTORS(name, scope, ...)                          \
  __OFFLOAD_BUILTIN__ float2 name(float2* address, float2 operand) {     \
    return {name(&address->x, operand.x), name(&address->y, operand.y)}; \
  }                                                                      \
  __OFFLOAD_BUILTIN__ float4 name(float4* address, float4 operand) {     \
    return {name(&address->x, operand.x), name(&address->y, operand.y),  \
            name(&address->z, operand.z), name(&address->w, operand.w)}; \
  }
__OFFLOAD_IN_EACH_SCOPE(__OFFLOAD_ADD_VECTORS, atomicAdd, )
#undef __OFFLOAD_ADD_VECTORS
#endif

#undef __OFFLOAD_INTEGER_ATOMICS
#undef __OFFLOAD_COMPARING_ATOMICS
#undef __OFFLOAD_ARITHMETIC_ATOMICS
#undef __OFFLOAD_COMPARE_EXCHANGE
#undef __OFFLOAD_SUBTRACT
#undef __OFFLOAD_UPDATE
#undef __OFFLOAD_IN_EACH_SCOPE
