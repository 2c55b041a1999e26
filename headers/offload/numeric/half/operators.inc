// The operators of numbers and pairs. See family.inc.

#define __OFFLOAD_BINARY(Value, symbol, function)                                          \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Value operator symbol(const Value& a, const Value& b) {  \
    return function(a, b);                                                                 \
  }                                                                                        \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Value& operator symbol## = (Value & a, const Value& b) { \
    return a = function(a, b);                                                             \
  }

#define __OFFLOAD_STEP(Value, symbol, function)                                         \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Value& operator symbol(Value& a) {                    \
    using namespace __offload::half_precision;                                          \
    return a = function(a, reinterpret<Value>(repeated<Value>(__OFFLOAD_FORMAT::one))); \
  }                                                                                     \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Value operator symbol(Value& a, int) {                \
    const Value before = a;                                                             \
    symbol a;                                                                           \
    return before;                                                                      \
  }

#define __OFFLOAD_COMPARISON(Value, symbol, function)                                    \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ bool operator symbol(const Value& a, const Value& b) { \
    return function(a, b);                                                               \
  }

#ifndef __OFFLOAD_NO_OPERATORS
__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_SCALAR operator+(const __OFFLOAD_SCALAR& a) { return a; }
__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_SCALAR operator-(const __OFFLOAD_SCALAR& a) {
  return __hneg(a);
}
__OFFLOAD_BINARY(__OFFLOAD_SCALAR, +, __hadd)
__OFFLOAD_BINARY(__OFFLOAD_SCALAR, -, __hsub)
__OFFLOAD_BINARY(__OFFLOAD_SCALAR, *, __hmul)
__OFFLOAD_BINARY(__OFFLOAD_SCALAR, /, __hdiv)
__OFFLOAD_STEP(__OFFLOAD_SCALAR, ++, __hadd)
__OFFLOAD_STEP(__OFFLOAD_SCALAR, --, __hsub)
__OFFLOAD_COMPARISON(__OFFLOAD_SCALAR, ==, __heq)
__OFFLOAD_COMPARISON(__OFFLOAD_SCALAR, !=, __hneu)
__OFFLOAD_COMPARISON(__OFFLOAD_SCALAR, <, __hlt)
__OFFLOAD_COMPARISON(__OFFLOAD_SCALAR, <=, __hle)
__OFFLOAD_COMPARISON(__OFFLOAD_SCALAR, >, __hgt)
__OFFLOAD_COMPARISON(__OFFLOAD_SCALAR, >=, __hge)
#endif

#ifndef __OFFLOAD_NO_PAIR_OPERATORS
__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_PAIR operator+(const __OFFLOAD_PAIR& a) { return a; }
__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_PAIR operator-(const __OFFLOAD_PAIR& a) {
  return __hneg2(a);
}
__OFFLOAD_BINARY(__OFFLOAD_PAIR, +, __hadd2)
__OFFLOAD_BINARY(__OFFLOAD_PAIR, -, __hsub2)
__OFFLOAD_BINARY(__OFFLOAD_PAIR, *, __hmul2)
__OFFLOAD_BINARY(__OFFLOAD_PAIR, /, __h2div)
__OFFLOAD_STEP(__OFFLOAD_PAIR, ++, __hadd2)
__OFFLOAD_STEP(__OFFLOAD_PAIR, --, __hsub2)
__OFFLOAD_COMPARISON(__OFFLOAD_PAIR, ==, __hbeq2)
__OFFLOAD_COMPARISON(__OFFLOAD_PAIR, <, __hblt2)
__OFFLOAD_COMPARISON(__OFFLOAD_PAIR, <=, __hble2)
__OFFLOAD_COMPARISON(__OFFLOAD_PAIR, >, __hbgt2)
__OFFLOAD_COMPARISON(__OFFLOAD_PAIR, >=, __hbge2)
// In HIP two pairs differ if either half does; in CUDA both must.
#ifdef __OFFLOAD_DIALECT_HIP__
__OFFLOAD_COMPARISON(__OFFLOAD_PAIR, !=, !__hbeq2)
#else
__OFFLOAD_COMPARISON(__OFFLOAD_PAIR, !=, __hbneu2)
#endif
#endif

#undef __OFFLOAD_COMPARISON
#undef __OFFLOAD_STEP
#undef __OFFLOAD_BINARY
