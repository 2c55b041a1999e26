// 8-bit floats give the recorded bits, in host code and in a kernel. A plain C++ compiler builds
// the host's part. CUDA's digests are what this prints when nvcc 13.0 builds it as C++ (-x c++);
// HIP's were computed from the same operands with ml_dtypes 0.7.
#include <cuda_fp8.h>

// Named by a macro, because a plain include of a HIP header would choose the HIP dialect.
#define HIP_FP8_HEADER <hip/hip_fp8.h>
#if __has_include(HIP_FP8_HEADER)
#include HIP_FP8_HEADER
#endif

#include <cstring>
#include <type_traits>

#include "check.h"

#define EVERYWHERE __host__ __device__ inline

using u64 = unsigned long long;

static_assert(sizeof(__nv_fp8_e4m3) == 1 && alignof(__nv_fp8x2_e5m2) == 2, "");
static_assert(sizeof(__nv_fp8x4_e4m3) == 4 && std::is_trivial<__nv_fp8x4_e4m3>::value, "");
static_assert(!std::is_convertible<float, __nv_fp8_e4m3>::value, "");
static_assert(!std::is_convertible<__nv_fp8_e4m3, float>::value, "");

template <class To, class From>
EVERYWHERE To cast_bits(From from) {
  static_assert(sizeof(To) == sizeof(From), "");
  To to;
  memcpy(static_cast<void*>(&to), &from, sizeof to);
  return to;
}

EVERYWHERE u64 mix(u64 x) {
  x *= 0x9e3779b97f4a7c15;
  return x ^ x >> 32;
}

// Of a sequence of results. All NaNs count as one.
struct Digest {
  u64 value;

  EVERYWHERE void add(u64 result) { value = mix(value + result + 1); }
  EVERYWHERE void add_real(float x) { add(x != x ? ~0u : cast_bits<unsigned>(x)); }
};

// Number i of 65,536. Every tie between 8-bit numbers is a bfloat16, so `singles` and `doubles`
// have each tie's neighbours, beside seeded numbers.
struct Operands {
  __half2 halves;
  __nv_bfloat162 brains;
  float4 singles;
  double2 doubles[2];

  EVERYWHERE explicit Operands(unsigned i) {
    const u64 random = mix(mix(i));
    const unsigned both = i | i * 40503 << 16, single = i << 16;
    halves = cast_bits<__half2>(both);
    brains = cast_bits<__nv_bfloat162>(both);
    singles = make_float4(cast_bits<float>(single), cast_bits<float>(single + 1),
                          cast_bits<float>(single - 1),
                          cast_bits<float>(single | unsigned(random >> 48)));
    const u64 twice = singles.x != singles.x ? 0 : cast_bits<u64>(double(singles.x));
    doubles[0] = make_double2(from_bits(twice), from_bits(twice + 1));
    doubles[1] = make_double2(from_bits(twice - 1), from_bits(random));
  }

  // Only from a double does nvcc keep a NaN's sign and payload.
  EVERYWHERE static double from_bits(u64 bits) {
    const bool is_nan = bits << 1 > 0x7ffull << 53;
    return cast_bits<double>(is_nan ? ~0ull >> 1 : bits);
  }
};

EVERYWHERE void encode_cuda(Digest& digest, const Operands& x, __nv_saturation_t saturation,
                            __nv_fp8_interpretation_t format) {
  digest.add(__nv_cvt_halfraw_to_fp8(x.halves.x, saturation, format));
  digest.add(__nv_cvt_halfraw2_to_fp8x2(x.halves, saturation, format));
  digest.add(__nv_cvt_bfloat16raw_to_fp8(x.brains.x, saturation, format));
  digest.add(__nv_cvt_bfloat16raw2_to_fp8x2(x.brains, saturation, format));
  digest.add(__nv_cvt_float_to_fp8(x.singles.w, saturation, format));
  digest.add(__nv_cvt_float2_to_fp8x2(make_float2(x.singles.y, x.singles.z), saturation, format));
  digest.add(__nv_cvt_double_to_fp8(x.doubles[0].y, saturation, format));
  digest.add(__nv_cvt_double2_to_fp8x2(x.doubles[1], saturation, format));
}

template <class Number, class Pair, class Quad>
EVERYWHERE void construct(Digest& digest, const Operands& x, unsigned i) {
  digest.add(Number(x.halves.x).__x);
  digest.add(Number(x.brains.x).__x);
  digest.add(Number(x.singles.y).__x);
  digest.add(Number(x.doubles[0].x).__x);
  digest.add(Number(short(i)).__x);
  digest.add(Number(u64(i) * i).__x);
  digest.add(Pair(x.doubles[0]).__x);
  digest.add(Quad(x.singles).__x);
  digest.add(Quad(x.halves, __lowhigh2highlow(x.halves)).__x);
}

template <class Number, class Pair, class Quad>
EVERYWHERE void decode(Digest& digest, unsigned code) {
  const unsigned codes = code | unsigned(mix(code)) << 8;
  const Number number = cast_bits<Number>((unsigned char)codes);
  const Pair pair = cast_bits<Pair>((unsigned short)codes);
  const __half2 halves = pair.operator __half2();
  const float4 quad = float4(cast_bits<Quad>(codes));
  const float reals[] = {float(number),
                         float(double(number)),
                         number.operator __half(),
                         number.operator __nv_bfloat16(),
                         halves.x,
                         halves.y,
                         float2(pair).y,
                         quad.x,
                         quad.y,
                         quad.z,
                         quad.w};
  for (float real : reals) digest.add_real(real);
  digest.add(bool(number));
  digest.add((signed char)number);
  digest.add((unsigned char)number);
  digest.add(short(number));
  digest.add((unsigned short)number);
  digest.add(int(number));
  digest.add(unsigned(number));
  digest.add((long long)number);
  digest.add(u64(number));
}

template <class Number, class Pair, class Quad>
EVERYWHERE u64 cuda_digest(unsigned i, __nv_fp8_interpretation_t format) {
  const Operands x(i);
  Digest digest = {i};
  encode_cuda(digest, x, __NV_NOSAT, format);
  encode_cuda(digest, x, __NV_SATFINITE, format);
  construct<Number, Pair, Quad>(digest, x, i);
  if (i < 256) decode<Number, Pair, Quad>(digest, i);
  return digest.value;
}

#ifdef HIP_FP8_TYPE_FNUZ
template <class Number, class Pair, class Quad>
EVERYWHERE u64 hip_digest(unsigned i) {
  const Operands x(i);
  Digest digest = {i};
  digest.add(__hip_cvt_halfraw_to_fp8(x.halves.x, __HIP_NOSAT, Number::__default_interpret));
  digest.add(__hip_cvt_bfloat16raw_to_fp8(x.brains.x, __HIP_NOSAT, Number::__default_interpret));
  digest.add(__hip_cvt_float_to_fp8(x.singles.z, __HIP_NOSAT, Number::__default_interpret));
  digest.add(__hip_cvt_double2_to_fp8x2(x.doubles[1], __HIP_NOSAT, Number::__default_interpret));
  construct<Number, Pair, Quad>(digest, x, i);
  if (i < 256) decode<Number, Pair, Quad>(digest, i);
  return digest.value;
}
#endif

struct Record {
  const char* type;
  u64 digest;
};

const Record records[] = {
    {"__nv_fp8_e4m3", 0xad4728258153def7},       {"__nv_fp8_e5m2", 0x56cd5c91f74030fe},
#ifdef HIP_FP8_TYPE_FNUZ
    {"__hip_fp8_e4m3", 0x8582ad1ce2000a8e},      {"__hip_fp8_e5m2", 0xe31304a343bf249a},
    {"__hip_fp8_e4m3_fnuz", 0x80949456059510b0}, {"__hip_fp8_e5m2_fnuz", 0x853cd03aa0053dfc},
#endif
};
constexpr int type_count = sizeof records / sizeof *records;
constexpr unsigned operand_count = 1 << 16;

EVERYWHERE void compute(unsigned i, u64* digests) {
  digests[0] = cuda_digest<__nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3>(i, __NV_E4M3);
  digests[1] = cuda_digest<__nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2>(i, __NV_E5M2);
#ifdef HIP_FP8_TYPE_FNUZ
  digests[2] = hip_digest<__hip_fp8_e4m3, __hip_fp8x2_e4m3, __hip_fp8x4_e4m3>(i);
  digests[3] = hip_digest<__hip_fp8_e5m2, __hip_fp8x2_e5m2, __hip_fp8x4_e5m2>(i);
  digests[4] = hip_digest<__hip_fp8_e4m3_fnuz, __hip_fp8x2_e4m3_fnuz, __hip_fp8x4_e4m3_fnuz>(i);
  digests[5] = hip_digest<__hip_fp8_e5m2_fnuz, __hip_fp8x2_e5m2_fnuz, __hip_fp8x4_e5m2_fnuz>(i);
#endif
}

u64 results[operand_count][type_count];

bool results_are_as_recorded(const char* place) {
  bool all_match = true;
  for (int type = 0; type < type_count; ++type) {
    u64 sum = 0;
    for (const u64* digests : results) sum += digests[type];
    printf("%s %s 0x%016llx\n", place, records[type].type, sum);
    all_match &= sum == records[type].digest;
  }
  return all_match;
}

#ifdef __PYOFFLOAD__
__global__ void compute_all(u64* digests) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  compute(i, digests + i * type_count);
}
#endif

int main() {
  for (unsigned i = 0; i < operand_count; ++i) compute(i, results[i]);
  CHECK(results_are_as_recorded("host"));
#ifdef __PYOFFLOAD__
  u64* digests;
  CHECK(cudaMalloc(&digests, sizeof results));
  compute_all<<<operand_count / 256, 256>>>(digests);
  CHECK(cudaMemcpy(results, digests, sizeof results, cudaMemcpyDeviceToHost));
  CHECK(results_are_as_recorded("device"));
#endif
  puts("ok");
}
