// __nv_cvt_* or __hip_cvt_*. See family.inc.

// Defines `name` as a call of the rules' `conversion`, on operands made from x.
#define __OFFLOAD_ENCODER(Result, name, Source, conversion, ...)                     \
  __host__ __device__ inline __offload::float8::Result __OFFLOAD_VENDOR_NAMED(name)( \
      Source x, __OFFLOAD_VENDOR_NAMED(saturation_t) saturation,                     \
      __OFFLOAD_VENDOR_NAMED(fp8_interpretation_t) format) {                         \
    return __OFFLOAD_RULES::conversion(__VA_ARGS__, bool(saturation),                \
                                       __offload::float8::Format(format));           \
  }

__OFFLOAD_ENCODER(Code, cvt_float_to_fp8, float, nearest, x)
__OFFLOAD_ENCODER(Code, cvt_double_to_fp8, double, nearest, __offload::float8::sticky_float(x))
__OFFLOAD_ENCODER(Code, cvt_halfraw_to_fp8, __half_raw, nearest,
                  __offload::target::Float16::widen(x.x))
__OFFLOAD_ENCODER(Code, cvt_bfloat16raw_to_fp8, __offload_bfloat16_raw, nearest,
                  __offload::target::Bfloat16::widen(x.x))
__OFFLOAD_ENCODER(CodePair, cvt_float2_to_fp8x2, float2, nearest_pair, x.x, x.y)
__OFFLOAD_ENCODER(CodePair, cvt_double2_to_fp8x2, double2, nearest_pair,
                  __offload::float8::sticky_float(x.x), __offload::float8::sticky_float(x.y))
__OFFLOAD_ENCODER(CodePair, cvt_halfraw2_to_fp8x2, __half2_raw, from_halves,
                  __offload::half_precision::bits(x))
__OFFLOAD_ENCODER(CodePair, cvt_bfloat16raw2_to_fp8x2, __offload_bfloat162_raw, nearest_pair,
                  __offload::target::Bfloat16::widen(x.x), __offload::target::Bfloat16::widen(x.y))

#undef __OFFLOAD_ENCODER

__host__ __device__ inline __half2_raw __OFFLOAD_VENDOR_NAMED(cvt_fp8x2_to_halfraw2)(
    __offload::float8::CodePair x, __OFFLOAD_VENDOR_NAMED(fp8_interpretation_t) format) {
  return __offload::numeric::reinterpret<__half2_raw>(
      __OFFLOAD_RULES::to_halves(x, __offload::float8::Format(format)));
}

__host__ __device__ inline __half_raw __OFFLOAD_VENDOR_NAMED(cvt_fp8_to_halfraw)(
    __offload::float8::Code x, __OFFLOAD_VENDOR_NAMED(fp8_interpretation_t) format) {
  const unsigned halves = __OFFLOAD_RULES::to_halves(x, __offload::float8::Format(format));
  return __offload::numeric::reinterpret<__half_raw>(__offload::half_precision::low(halves));
}
