// Comparisons and classification. See family.inc.

// One relation in its four forms. For `eq`: __heq of two numbers, and of two pairs __hbeq2 (true
// in both halves), __heq2_mask (0xffff where true) and __heq2 (1.0 where true).
#define __OFFLOAD_RELATION(relation, holds)                                                       \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ bool __h##relation(__OFFLOAD_SCALAR left,                       \
                                                     __OFFLOAD_SCALAR right) {                    \
    const float a = __OFFLOAD_NAMED(__, 2float)(left), b = __OFFLOAD_NAMED(__, 2float)(right);    \
    return holds;                                                                                 \
  }                                                                                               \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ bool __hb##relation##2(__OFFLOAD_PAIR a, __OFFLOAD_PAIR b) {    \
    return __h##relation(a.x, b.x) && __h##relation(a.y, b.y);                                    \
  }                                                                                               \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ unsigned __h##relation##2_mask(__OFFLOAD_PAIR a,                \
                                                                 __OFFLOAD_PAIR b) {              \
    return (__h##relation(a.x, b.x) ? 0xffffu : 0) | (__h##relation(a.y, b.y) ? 0xffff0000u : 0); \
  }                                                                                               \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_PAIR __h##relation##2(__OFFLOAD_PAIR a,               \
                                                                  __OFFLOAD_PAIR b) {             \
    using namespace __offload::half_precision;                                                    \
    const PairBits ones = repeated<__OFFLOAD_PAIR>(__OFFLOAD_FORMAT::one);                        \
    return reinterpret<__OFFLOAD_PAIR>(__h##relation##2_mask(a, b) & ones);                       \
  }

__OFFLOAD_RELATION(eq, a == b)
__OFFLOAD_RELATION(ne, __builtin_islessgreater(a, b))
__OFFLOAD_RELATION(lt, a < b)
__OFFLOAD_RELATION(le, a <= b)
__OFFLOAD_RELATION(gt, a > b)
__OFFLOAD_RELATION(ge, a >= b)

// The unordered relations also hold if either number is a NaN.
__OFFLOAD_RELATION(equ, !__builtin_islessgreater(a, b))
__OFFLOAD_RELATION(neu, a != b)
__OFFLOAD_RELATION(ltu, !(a >= b))
__OFFLOAD_RELATION(leu, !(a > b))
__OFFLOAD_RELATION(gtu, !(a <= b))
__OFFLOAD_RELATION(geu, !(a < b))

#undef __OFFLOAD_RELATION

__OFFLOAD_HOST_DEVICE_BUILTIN__ bool __hisnan(__OFFLOAD_SCALAR x) {
  return __OFFLOAD_FORMAT::is_nan(__offload::half_precision::bits(x));
}
__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_PAIR __hisnan2(__OFFLOAD_PAIR x) { return __hneu2(x, x); }

__OFFLOAD_HOST_DEVICE_BUILTIN__ __offload::half_precision::InfinitySign __hisinf(
    __OFFLOAD_SCALAR x) {
  using __offload::half_precision::bits;
  const bool negative = bits(x) & __offload::half_precision::sign_bit;
  if (__OFFLOAD_FORMAT::absolute(bits(x)) != __OFFLOAD_FORMAT::infinity) return 0;
  return __offload::half_precision::InfinitySign(negative ? -1 : 1);
}

__OFFLOAD_HOST_DEVICE_BUILTIN__ __OFFLOAD_PAIR __hisinf2(__OFFLOAD_PAIR x) {
  using namespace __offload::half_precision;
  const PairBits infinities = repeated<__OFFLOAD_PAIR>(__OFFLOAD_FORMAT::infinity);
  return __heq2(__habs2(x), reinterpret<__OFFLOAD_PAIR>(infinities));
}
