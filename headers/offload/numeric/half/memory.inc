// Shuffles and atomics. The cache-hinted loads and stores take any type. See family.inc.

__OFFLOAD_SHUFFLES(__OFFLOAD_SCALAR)
__OFFLOAD_SHUFFLES(__OFFLOAD_PAIR)

#define __OFFLOAD_ATOMIC(name, Value, primitive)                                 \
  __OFFLOAD_BUILTIN__ Value name(Value* address, Value operand) {                \
    using namespace __offload::half_precision;                                   \
    auto* word = reinterpret_cast<decltype(bits(operand))*>(address);            \
    return reinterpret<Value>(__OFFLOAD_FORMAT::primitive(word, bits(operand))); \
  }

__OFFLOAD_ATOMIC(atomicAdd, __OFFLOAD_SCALAR, atomic_add)
__OFFLOAD_ATOMIC(atomicAdd, __OFFLOAD_PAIR, atomic_add)
#ifdef __OFFLOAD_DIALECT_HIP__
__OFFLOAD_ATOMIC(unsafeAtomicAdd, __OFFLOAD_SCALAR, atomic_add_in_device_memory)
__OFFLOAD_ATOMIC(unsafeAtomicAdd, __OFFLOAD_PAIR, atomic_add_in_device_memory)
#endif

#undef __OFFLOAD_ATOMIC
