// Arithmetic on numbers and pairs, rounded to nearest. See family.inc.

// `result` calls one of the format's primitives on the operands a, b and c.
#define __OFFLOAD_OPERATION(name, Value, parameters, result) \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Value name parameters {    \
    using namespace __offload::half_precision;               \
    using Format = __OFFLOAD_FORMAT;                         \
    return reinterpret<Value>(Format::result);               \
  }
#define __OFFLOAD_UNARY(name, Value, result) __OFFLOAD_OPERATION(name, Value, (Value a), result)
#define __OFFLOAD_BINARY(name, Value, result) \
  __OFFLOAD_OPERATION(name, Value, (Value a, Value b), result)
#define __OFFLOAD_TERNARY(name, Value, result) \
  __OFFLOAD_OPERATION(name, Value, (Value a, Value b, Value c), result)

// A pair's names have a 2 after the operation. The _rn forms are never fused into an fma.
#define __OFFLOAD_ARITHMETIC(count, Value)                                                   \
  __OFFLOAD_UNARY(__hneg##count, Value, negate(bits(a)))                                     \
  __OFFLOAD_UNARY(__habs##count, Value, absolute(bits(a)))                                   \
  __OFFLOAD_BINARY(__hadd##count, Value, add(bits(a), bits(b)))                              \
  __OFFLOAD_BINARY(__hsub##count, Value, add(bits(a), Format::negate(bits(b))))              \
  __OFFLOAD_BINARY(__hmul##count, Value, multiply(bits(a), bits(b)))                         \
  __OFFLOAD_BINARY(__hadd##count##_rn, Value, add_unfused(bits(a), bits(b)))                 \
  __OFFLOAD_BINARY(__hsub##count##_rn, Value, add_unfused(bits(a), Format::negate(bits(b)))) \
  __OFFLOAD_BINARY(__hmul##count##_rn, Value, multiply_unfused(bits(a), bits(b)))            \
  __OFFLOAD_BINARY(__hmax##count, Value, max(bits(a), bits(b)))                              \
  __OFFLOAD_BINARY(__hmin##count, Value, min(bits(a), bits(b)))                              \
  __OFFLOAD_BINARY(__hmax##count##_nan, Value, max_or_nan(bits(a), bits(b)))                 \
  __OFFLOAD_BINARY(__hmin##count##_nan, Value, min_or_nan(bits(a), bits(b)))                 \
  __OFFLOAD_TERNARY(__hfma##count, Value, fma(bits(a), bits(b), bits(c)))                    \
  __OFFLOAD_TERNARY(__hfma##count##_relu, Value, fma_relu(bits(a), bits(b), bits(c)))        \
  __OFFLOAD_TERNARY(__hfma##count##_sat, Value, fma_saturated(bits(a), bits(b), bits(c)))    \
  __OFFLOAD_BINARY(__hadd##count##_sat, Value,                                               \
                   fma_saturated(bits(a), repeated<Value>(Format::one), bits(b)))            \
  __OFFLOAD_BINARY(__hmul##count##_sat, Value,                                               \
                   fma_saturated(bits(a), bits(b), repeated<Value>(0)))                      \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Value __hsub##count##_sat(Value a, Value b) {              \
    return __hadd##count##_sat(a, __hneg##count(b));                                         \
  }

__OFFLOAD_ARITHMETIC(, __OFFLOAD_SCALAR)
__OFFLOAD_ARITHMETIC(2, __OFFLOAD_PAIR)

__OFFLOAD_BINARY(__hdiv, __OFFLOAD_SCALAR, nearest(Format::widen(bits(a)) / Format::widen(bits(b))))

__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_PAIR __h2div(__OFFLOAD_PAIR a, __OFFLOAD_PAIR b) {
  return {__hdiv(a.x, b.x), __hdiv(a.y, b.y)};
}

// a * b + c, of complex numbers whose real part is the low half.
__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_PAIR __hcmadd(__OFFLOAD_PAIR a, __OFFLOAD_PAIR b,
                                                        __OFFLOAD_PAIR c) {
  const __OFFLOAD_PAIR real(a.x, a.x), imaginary(__hneg(a.y), a.y);
  return __hfma2(imaginary, __lowhigh2highlow(b), __hfma2(real, b, c));
}

#undef __OFFLOAD_ARITHMETIC
#undef __OFFLOAD_TERNARY
#undef __OFFLOAD_BINARY
#undef __OFFLOAD_UNARY
#undef __OFFLOAD_OPERATION
