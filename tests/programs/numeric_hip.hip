// What HIP adds to the numeric intrinsics and the 16-bit types.
#include <hip/hip_bf16.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cassert>
#include <cstdio>
#include <sstream>

// Ported programs bring their own versions of what HIP lacks.
typedef __hip_bfloat16 __nv_bfloat16;
static __device__ unsigned __vsub4(unsigned, unsigned) { return 42; }
static __device__ unsigned __hgt2_mask(__half2, __half2) { return 43; }

__host__ __device__ void use_native_types(float one) {
  const __half a = _Float16(1.5f * one);
  const _Float16 native = a;
  assert(native == 1.5 && double(a) == 1.5 && static_cast<__half_raw>(a).x == 0x3e00);
  __half2 pair = _Float16_2{native, 2};
  pair.data *= 2;
  assert(float(pair.x) == 3 && float(pair.y) == 4);
  assert(pair != __half2(pair.x, pair.x) && __hisinf(-HIPRT_INF_FP16) == true);
  assert(__hisinf2(__half2(a, -HIPRT_INF_FP16)) == __floats2half2_rn(0, 1));

  const float2 wide = __hip_bfloat162(__nv_bfloat16(one), __hip_bfloat16(3));
  assert(wide.x == 1 && wide.y == 3);
}

__host__ __device__ void use_older_bfloat16(float one) {
  const float x = one + 0x3p-8f;
  assert(hip_bfloat16(x).data == 0x3f82);
  assert(hip_bfloat16(x, hip_bfloat16::truncate).data == 0x3f81);
  hip_bfloat16 a(one), b(2.5f);
  a += b * b;
  assert(a++ == 7.25f && a > b && -a == hip_bfloat16(-8.25f));
  assert(std::isinf(a / hip_bfloat16(0)) && !std::isnan(a) && std::iszero(a - a));
}

__global__ void compute(int one) {
  use_native_types(one);
  use_older_bfloat16(one);
  assert(__vsub4(one, one) == 42 && __hgt2_mask(__half2(), __half2()) == 43);

  const unsigned word = 0xabcd1234u * one;
  const unsigned long long wide = static_cast<unsigned long long>(word) << 32;
  assert(__bitextract_u32(word, 12, 8) == 0xd1 && __bitextract_u64(wide, 44, 8) == 0xd1);
  assert(__bitinsert_u32(word, 0xff, 4, 4) == 0xabcd12f4);
  assert(__bitinsert_u64(wide, 0xff, 28, 8) == 0xabcd123ff0000000);
  assert(__lastbit_u32_u64(wide) == 34 && __lastbit_u32_u64(one - 1) == ~0u);
  assert(__fns64(wide, 0, 2) == 36 && __fns64(wide, 63, -2) == 61 && __fns32(wide, 0, 1) == -1);

  assert(amd_mixed_dot(make_char4(one, -2, 3, 4), make_char4(5, 6, 7, -8), 100, false) == 82);
  assert(amd_mixed_dot(make_short2(one, 3), make_short2(2, 4), 0x7ffffffa, true) == 0x7fffffff);
  assert(amd_mixed_dot(0xf2 * one, 0x33, 1, false) == 4);
  const __half2 pair = __floats2half2_rn(one, 2);
  assert(amd_mixed_dot(pair, pair, 0.5f, false) == 5.5f && amd_mixed_dot(pair, pair, 0, true) == 1);
}

struct Sums {
  __half2 halves, one_half;
  __hip_bfloat162 bfloats;
};

__global__ void cooperate(Sums* sums) {
  const int lane = threadIdx.x % warpSize;
  assert(int(__shfl_xor(__half(lane), 1)) == (lane ^ 1));
  assert(int(__shfl_sync(__activemask(), __hip_bfloat16(lane), warpSize - 1)) == warpSize - 1);
  unsafeAtomicAdd(&sums->halves, __floats2half2_rn(1, 2));
  unsafeAtomicAdd(&sums->one_half.y, __half(0.5f));
  unsafeAtomicAdd(&sums->bfloats, __floats2bfloat162_rn(-1, 2));
}

int main() {
  use_native_types(1);
  use_older_bfloat16(1);
  std::ostringstream printed;
  printed << hip_bfloat16(2.5f);
  assert(printed.str() == "2.5");

  Sums *sums, got;
  hipMalloc(&sums, sizeof got);
  hipMemset(sums, 0, sizeof got);
  compute<<<1, 1>>>(1);
  cooperate<<<1, 128>>>(sums);
  const hipError_t status = hipMemcpy(&got, sums, sizeof got, hipMemcpyDeviceToHost);
  assert(status == hipSuccess);
  assert(got.halves == __floats2half2_rn(128, 256) && got.one_half == __floats2half2_rn(0, 64));
  assert(got.bfloats == __floats2bfloat162_rn(-128, 256));
  std::puts("ok");
}
