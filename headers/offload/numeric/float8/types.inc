// One, two and four 8-bit numbers. See family.inc. The vendors' types derive from these, and are
// not aliases, because programs declare them as structs.

namespace __offload {
namespace __OFFLOAD_VENDOR_NAMED(fp8) {

using Interpretation = __OFFLOAD_VENDOR_NAMED(fp8_interpretation_t);

// The members are named as HIP's are, which programs pass to the conversion functions.
template <Interpretation format>
struct Defaults {
  static constexpr Interpretation __default_interpret = format;
  static constexpr auto __default_saturation = __OFFLOAD_VENDOR_NAMED(saturation_t)(1);
  static constexpr unsigned __wm = float8::fraction_width(float8::Format(format));
  static constexpr unsigned __we = 7 - __wm;
};

#define __OFFLOAD_FROM(Type, Source, conversion)             \
  __OFFLOAD_EXPLICIT __host__ __device__ Type(Source source) \
      : __x(__OFFLOAD_VENDOR_NAMED(conversion)(source, Type::__default_saturation, format)) {}
#define __OFFLOAD_FROM_INTEGER(Integer) \
  __OFFLOAD_EXPLICIT __host__ __device__ Number(Integer source) : Number(float(source)) {}
#define __OFFLOAD_TO_INTEGER(Integer)                                         \
  __OFFLOAD_EXPLICIT __host__ __device__ operator Integer() const {           \
    return __OFFLOAD_RULES::to_integer<Integer>(__x, float8::Format(format)); \
  }

template <Interpretation format>
struct Number : Defaults<format> {
  float8::Code __x;

  Number() = default;

#ifndef __OFFLOAD_NO_CONVERSIONS
  __OFFLOAD_FROM(Number, float, cvt_float_to_fp8)
  __OFFLOAD_FROM(Number, double, cvt_double_to_fp8)
  __OFFLOAD_FROM(Number, __half, cvt_halfraw_to_fp8)
  __OFFLOAD_FROM(Number, __offload_bfloat16, cvt_bfloat16raw_to_fp8)
  __OFFLOAD_FROM_INTEGER(short)
  __OFFLOAD_FROM_INTEGER(unsigned short)
  __OFFLOAD_FROM_INTEGER(int)
  __OFFLOAD_FROM_INTEGER(unsigned)
  __OFFLOAD_FROM_INTEGER(long)
  __OFFLOAD_FROM_INTEGER(unsigned long)
  __OFFLOAD_FROM_INTEGER(long long)
  __OFFLOAD_FROM_INTEGER(unsigned long long)

#ifndef __OFFLOAD_NO_CONVERSION_OPERATORS
  __OFFLOAD_EXPLICIT __host__ __device__ operator float() const {
    return __OFFLOAD_RULES::widen(__x, float8::Format(format));
  }
  __OFFLOAD_EXPLICIT __host__ __device__ operator double() const { return operator float(); }
  __OFFLOAD_EXPLICIT __host__ __device__ operator __half() const {
    return __OFFLOAD_VENDOR_NAMED(cvt_fp8_to_halfraw)(__x, format);
  }
  __OFFLOAD_EXPLICIT __host__ __device__ operator __offload_bfloat16() const {
    return __float2bfloat16(operator float());
  }
  __OFFLOAD_EXPLICIT __host__ __device__ operator bool() const {
    return !float8::is_zero(__x, float8::Format(format));
  }
  __OFFLOAD_TO_INTEGER(char)
  __OFFLOAD_TO_INTEGER(signed char)
  __OFFLOAD_TO_INTEGER(unsigned char)
  __OFFLOAD_TO_INTEGER(short)
  __OFFLOAD_TO_INTEGER(unsigned short)
  __OFFLOAD_TO_INTEGER(int)
  __OFFLOAD_TO_INTEGER(unsigned)
  __OFFLOAD_TO_INTEGER(long)
  __OFFLOAD_TO_INTEGER(unsigned long)
  __OFFLOAD_TO_INTEGER(long long)
  __OFFLOAD_TO_INTEGER(unsigned long long)
#endif
#endif
};

template <Interpretation format>
struct Pair : Defaults<format> {
  float8::CodePair __x;

  Pair() = default;

#ifndef __OFFLOAD_NO_CONVERSIONS
  __OFFLOAD_FROM(Pair, float2, cvt_float2_to_fp8x2)
  __OFFLOAD_FROM(Pair, double2, cvt_double2_to_fp8x2)
  __OFFLOAD_FROM(Pair, __half2, cvt_halfraw2_to_fp8x2)
  __OFFLOAD_FROM(Pair, __offload_bfloat162, cvt_bfloat16raw2_to_fp8x2)

#ifndef __OFFLOAD_NO_CONVERSION_OPERATORS
  __OFFLOAD_EXPLICIT __host__ __device__ operator __half2() const {
    return __OFFLOAD_VENDOR_NAMED(cvt_fp8x2_to_halfraw2)(__x, format);
  }
  __OFFLOAD_EXPLICIT __host__ __device__ operator float2() const {
    return __half22float2(operator __half2());
  }
#endif
#endif
};

template <Interpretation format>
struct Quad : Defaults<format> {
  unsigned __x;

  Quad() = default;

#ifndef __OFFLOAD_NO_CONVERSIONS
  __OFFLOAD_EXPLICIT __host__ __device__ Quad(float4 source)
      : __x(encode(make_float2(source.x, source.y), make_float2(source.z, source.w))) {}
  __OFFLOAD_EXPLICIT __host__ __device__ Quad(double4 source)
      : __x(encode(make_double2(source.x, source.y), make_double2(source.z, source.w))) {}
  __OFFLOAD_EXPLICIT __host__ __device__ Quad(__half2 low, __half2 high) : __x(encode(low, high)) {}
  __OFFLOAD_EXPLICIT __host__ __device__ Quad(__offload_bfloat162 low, __offload_bfloat162 high)
      : __x(encode(low, high)) {}

#ifndef __OFFLOAD_NO_CONVERSION_OPERATORS
  __OFFLOAD_EXPLICIT __host__ __device__ operator float4() const {
    const float2 low = decode(half_precision::low(__x)), high = decode(half_precision::high(__x));
    return make_float4(low.x, low.y, high.x, high.y);
  }
#endif

 private:
  template <class Source>
  __host__ __device__ static unsigned encode(Source low, Source high) {
    return half_precision::join(Pair<format>(low).__x, Pair<format>(high).__x);
  }
  __host__ __device__ static float2 decode(float8::CodePair pair) {
    return __half22float2(__OFFLOAD_VENDOR_NAMED(cvt_fp8x2_to_halfraw2)(pair, format));
  }
#endif
};

#undef __OFFLOAD_TO_INTEGER
#undef __OFFLOAD_FROM_INTEGER
#undef __OFFLOAD_FROM

}  // namespace __OFFLOAD_VENDOR_NAMED(fp8)
}  // namespace __offload
