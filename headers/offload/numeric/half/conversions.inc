// Conversions, and moves between numbers and pairs. See family.inc.
// These are not templates, because host code hands them to std::transform and the like.

// __half_as_short, __half_as_ushort, __short_as_half, __ushort_as_half.
__host__ __device__ inline short __OFFLOAD_NAMED(__, _as_short)(__OFFLOAD_SCALAR x) {
  return __offload::numeric::reinterpret<short>(x);
}
__host__ __device__ inline unsigned short __OFFLOAD_NAMED(__, _as_ushort)(__OFFLOAD_SCALAR x) {
  return __offload::numeric::reinterpret<unsigned short>(x);
}
__host__ __device__ inline __OFFLOAD_SCALAR __OFFLOAD_NAMED(__short_as_, )(short bits) {
  return __offload::numeric::reinterpret<__OFFLOAD_SCALAR>(bits);
}
__host__ __device__ inline __OFFLOAD_SCALAR __OFFLOAD_NAMED(__ushort_as_, )(unsigned short bits) {
  return __offload::numeric::reinterpret<__OFFLOAD_SCALAR>(bits);
}

// __half2float, __float2half, __double2half.
__host__ __device__ inline float __OFFLOAD_NAMED(__, 2float)(__OFFLOAD_SCALAR x) {
  return __OFFLOAD_FORMAT::widen(__offload::half_precision::bits(x));
}
__host__ __device__ inline __OFFLOAD_SCALAR __OFFLOAD_NAMED(__float2, )(float x) {
  return __offload::numeric::reinterpret<__OFFLOAD_SCALAR>(__OFFLOAD_FORMAT::nearest(x));
}
__host__ __device__ inline __OFFLOAD_SCALAR __OFFLOAD_NAMED(__double2, )(double x) {
  return __offload::numeric::reinterpret<__OFFLOAD_SCALAR>(__OFFLOAD_FORMAT::nearest_to_double(x));
}

#define __OFFLOAD_NARROWING(suffix, mode, prefix, From, narrow)                         \
  __host__ __device__ inline __OFFLOAD_SCALAR __OFFLOAD_NAMED(prefix, suffix)(From x) { \
    return __offload::numeric::reinterpret<__OFFLOAD_SCALAR>(narrow(x, mode));          \
  }
#define __OFFLOAD_TO_INTEGER(suffix, mode, Integer)                                              \
  __host__ __device__ inline Integer __OFFLOAD_NAMED(__, suffix)(__OFFLOAD_SCALAR x) {           \
    using namespace __offload;                                                                   \
    return half_precision::to_integer<__OFFLOAD_FORMAT, Integer>(half_precision::bits(x), mode); \
  }
#define __OFFLOAD_INTEGER_CONVERSIONS(name, Integer)                   \
  __OFFLOAD_EACH_ROUNDING(__OFFLOAD_TO_INTEGER, 2##name, Integer)      \
  __OFFLOAD_EACH_ROUNDING(__OFFLOAD_NARROWING, , __##name##2, Integer, \
                          __offload::half_precision::from_integer<__OFFLOAD_FORMAT>)

// __float2half_rn, __half2int_rn, __int2half_rn and so on, each also with _rz, _rd and _ru.
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_NARROWING, , __float2, float, __OFFLOAD_FORMAT::narrow)
__OFFLOAD_INTEGER_CONVERSIONS(short, short)
__OFFLOAD_INTEGER_CONVERSIONS(ushort, unsigned short)
__OFFLOAD_INTEGER_CONVERSIONS(int, int)
__OFFLOAD_INTEGER_CONVERSIONS(uint, unsigned)
__OFFLOAD_INTEGER_CONVERSIONS(ll, long long)
__OFFLOAD_INTEGER_CONVERSIONS(ull, unsigned long long)
__OFFLOAD_TO_INTEGER(2char_rz, __offload::Rounding::toward_zero, signed char)
__OFFLOAD_TO_INTEGER(2uchar_rz, __offload::Rounding::toward_zero, unsigned char)

// make_half2, __halves2half2, __half2half2.
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(make_, 2)(__OFFLOAD_SCALAR low,
                                                                    __OFFLOAD_SCALAR high) {
  return {low, high};
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__halves2, 2)(__OFFLOAD_SCALAR low,
                                                                        __OFFLOAD_SCALAR high) {
  return {low, high};
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NUMBER_TO_PAIR(__OFFLOAD_SCALAR x) {
  return {x, x};
}

// __low2half, __low2half2, __lows2half2, and the same for high.
__host__ __device__ inline __OFFLOAD_SCALAR __OFFLOAD_NAMED(__low2, )(__OFFLOAD_PAIR a) {
  return a.x;
}
__host__ __device__ inline __OFFLOAD_SCALAR __OFFLOAD_NAMED(__high2, )(__OFFLOAD_PAIR a) {
  return a.y;
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__low2, 2)(__OFFLOAD_PAIR a) {
  return {a.x, a.x};
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__high2, 2)(__OFFLOAD_PAIR a) {
  return {a.y, a.y};
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__lows2, 2)(__OFFLOAD_PAIR a,
                                                                      __OFFLOAD_PAIR b) {
  return {a.x, b.x};
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__highs2, 2)(__OFFLOAD_PAIR a,
                                                                       __OFFLOAD_PAIR b) {
  return {a.y, b.y};
}
__host__ __device__ inline __OFFLOAD_PAIR __lowhigh2highlow(__OFFLOAD_PAIR a) { return {a.y, a.x}; }

// __floats2half2_rn, __float2half2_rn, __float22half2_rn, __half22float2.
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__floats2, 2_rn)(float low, float high) {
  return __offload::numeric::reinterpret<__OFFLOAD_PAIR>(__OFFLOAD_FORMAT::nearest_pair(low, high));
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__float2, 2_rn)(float x) {
  return __OFFLOAD_NAMED(__floats2, 2_rn)(x, x);
}
__host__ __device__ inline __OFFLOAD_PAIR __OFFLOAD_NAMED(__float22, 2_rn)(float2 both) {
  return __OFFLOAD_NAMED(__floats2, 2_rn)(both.x, both.y);
}
__host__ __device__ inline float __low2float(__OFFLOAD_PAIR a) {
  return __OFFLOAD_NAMED(__, 2float)(a.x);
}
__host__ __device__ inline float __high2float(__OFFLOAD_PAIR a) {
  return __OFFLOAD_NAMED(__, 2float)(a.y);
}
__host__ __device__ inline float2 __OFFLOAD_NAMED(__, 22float2)(__OFFLOAD_PAIR a) {
  return make_float2(__low2float(a), __high2float(a));
}

#undef __OFFLOAD_INTEGER_CONVERSIONS
#undef __OFFLOAD_TO_INTEGER
#undef __OFFLOAD_NARROWING
