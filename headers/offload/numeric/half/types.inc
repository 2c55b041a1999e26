// A number and a pair of them. See family.inc.

struct __OFFLOAD_SCALAR;

namespace __offload {
namespace half_precision {

template <>
struct FormatOf<__OFFLOAD_SCALAR> {
  using type = __OFFLOAD_FORMAT;
};

}  // namespace half_precision
}  // namespace __offload

struct alignas(2) __OFFLOAD_SCALAR {
  __OFFLOAD_SCALAR() = default;
  __host__ __device__ constexpr __OFFLOAD_SCALAR(const __OFFLOAD_SCALAR_RAW& raw) : __x(raw.x) {}

  __host__ __device__ __OFFLOAD_SCALAR& operator=(const __OFFLOAD_SCALAR_RAW& raw) {
    __x = raw.x;
    return *this;
  }

  // A volatile number is read and written by way of its raw form.
  __host__ __device__ volatile __OFFLOAD_SCALAR& operator=(
      const __OFFLOAD_SCALAR_RAW& raw) volatile {
    __x = raw.x;
    return *this;
  }
  __host__ __device__ volatile __OFFLOAD_SCALAR& operator=(
      const volatile __OFFLOAD_SCALAR_RAW& raw) volatile {
    __x = raw.x;
    return *this;
  }
  __host__ __device__ operator __OFFLOAD_SCALAR_RAW() const {
    return __offload::numeric::reinterpret<__OFFLOAD_SCALAR_RAW>(__x);
  }
  __host__ __device__ operator __OFFLOAD_SCALAR_RAW() const volatile {
    return __offload::numeric::reinterpret<__OFFLOAD_SCALAR_RAW>(__x);
  }

#ifndef __OFFLOAD_NO_CONVERSIONS
#define __OFFLOAD_FROM(Number, encoded)                                 \
  __host__ __device__ __OFFLOAD_SCALAR(Number number) : __x(encoded) {} \
  __host__ __device__ __OFFLOAD_SCALAR& operator=(Number number) {      \
    return *this = __OFFLOAD_SCALAR(number);                            \
  }
#define __OFFLOAD_TO(Integer)                                                \
  __host__ __device__ operator Integer() const {                             \
    return __offload::half_precision::to_integer<__OFFLOAD_FORMAT, Integer>( \
        __x, __offload::Rounding::toward_zero);                              \
  }
#define __OFFLOAD_TO_AND_FROM(Integer)                                               \
  __OFFLOAD_TO(Integer)                                                              \
  __OFFLOAD_FROM(Integer, __offload::half_precision::from_integer<__OFFLOAD_FORMAT>( \
                              number, __offload::Rounding::nearest))

  __OFFLOAD_FROM(float, __OFFLOAD_FORMAT::nearest(number))
  __OFFLOAD_FROM(double, __OFFLOAD_FORMAT::nearest_to_double(number))
  __OFFLOAD_TO(char)
  __OFFLOAD_TO(signed char)
  __OFFLOAD_TO(unsigned char)
  __OFFLOAD_TO_AND_FROM(short)
  __OFFLOAD_TO_AND_FROM(unsigned short)
  __OFFLOAD_TO_AND_FROM(int)
  __OFFLOAD_TO_AND_FROM(unsigned)
  __OFFLOAD_TO_AND_FROM(long)
  __OFFLOAD_TO_AND_FROM(unsigned long)
  __OFFLOAD_TO_AND_FROM(long long)
  __OFFLOAD_TO_AND_FROM(unsigned long long)

  __host__ __device__ operator float() const { return __OFFLOAD_FORMAT::widen(__x); }
  __host__ __device__ constexpr operator bool() const {
    return (__x & ~__offload::half_precision::sign_bit) != 0;
  }

  // From the other 16-bit format.
  template <class Other, class Format = typename __offload::half_precision::FormatOf<Other>::type>
  __host__ __device__ explicit __OFFLOAD_SCALAR(const Other& other)
      : __OFFLOAD_SCALAR(Format::widen(__offload::half_precision::bits(other))) {}

#ifdef __OFFLOAD_NATIVE
  __OFFLOAD_FROM(__OFFLOAD_NATIVE, __builtin_bit_cast(unsigned short, number))
  // A template, so that a conversion to float or double has only one way to go.
  template <class Native,
            class = typename std::enable_if<__is_same(Native, __OFFLOAD_NATIVE)>::type>
  __host__ __device__ operator Native() const {
    return __builtin_bit_cast(Native, __x);
  }
#endif

#undef __OFFLOAD_TO_AND_FROM
#undef __OFFLOAD_TO
#undef __OFFLOAD_FROM
#endif

 protected:
  unsigned short __x;
};

struct alignas(4) __OFFLOAD_PAIR {
#ifdef __OFFLOAD_NATIVE_PAIR
  __extension__ union {
    __extension__ struct {
      __OFFLOAD_SCALAR x, y;
    };
    __OFFLOAD_NATIVE_PAIR data;
  };

  __host__ __device__ __OFFLOAD_PAIR(__OFFLOAD_NATIVE_PAIR both) : data(both) {}
  __host__ __device__ operator __OFFLOAD_NATIVE_PAIR() const { return data; }
#else
  __OFFLOAD_SCALAR x, y;
#endif

  __OFFLOAD_PAIR() = default;
  __host__
  __device__ constexpr __OFFLOAD_PAIR(const __OFFLOAD_SCALAR& low, const __OFFLOAD_SCALAR& high)
      : x(low), y(high) {}

  __host__ __device__ __OFFLOAD_PAIR(const __OFFLOAD_PAIR_RAW& raw) {
    *this = __offload::numeric::reinterpret<__OFFLOAD_PAIR>(raw);
  }
  __host__ __device__ operator __OFFLOAD_PAIR_RAW() const {
    return __offload::numeric::reinterpret<__OFFLOAD_PAIR_RAW>(*this);
  }

#ifdef __OFFLOAD_PAIR_TO_FLOAT2
  __host__ __device__ operator float2() const {
    using __offload::half_precision::bits;
    return make_float2(__OFFLOAD_FORMAT::widen(bits(x)), __OFFLOAD_FORMAT::widen(bits(y)));
  }
#endif
};
