// HIP's half and half2.
#ifndef HIP_INCLUDE_HIP_HIP_FP16_H
#define HIP_INCLUDE_HIP_HIP_FP16_H

#include <offload/numeric/half/float16.h>

#define HIPRT_ZERO_FP16 __ushort_as_half(0x0000)
#define HIPRT_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define HIPRT_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define HIPRT_ONE_FP16 __ushort_as_half(0x3c00)
#define HIPRT_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define HIPRT_INF_FP16 __ushort_as_half(0x7c00)
#define HIPRT_NAN_FP16 __ushort_as_half(0x7fff)

#ifdef __OFFLOAD_LANGUAGE__
// a.x * b.x + a.y * b.y + sum, in float. Saturating clamps it to [0, 1].
__device__ inline float amd_mixed_dot(__half2 a, __half2 b, float sum, bool saturate) {
  using __offload::half_precision::bits;
  const float total = __offload::target::Float16::dot(bits(a), bits(b), sum);
  return saturate ? __saturatef(total) : total;
}
#endif

#endif
