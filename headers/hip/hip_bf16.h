// HIP's __hip_bfloat16 and __hip_bfloat162.
#ifndef HIP_INCLUDE_HIP_HIP_BF16_H
#define HIP_INCLUDE_HIP_HIP_BF16_H

#define __OFFLOAD_VENDOR_NAMED(type) __hip_##type
#include <offload/numeric/half/bfloat16.h>
#undef __OFFLOAD_VENDOR_NAMED

typedef __offload_bfloat16_raw __hip_bfloat16_raw;
typedef __offload_bfloat162_raw __hip_bfloat162_raw;

#ifdef __cplusplus

#define HIPRT_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define HIPRT_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define HIPRT_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define HIPRT_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define HIPRT_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define HIPRT_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define HIPRT_NAN_BF16 __ushort_as_bfloat16(0x7fff)

typedef __offload_bfloat16 __hip_bfloat16;
typedef __offload_bfloat162 __hip_bfloat162;

#endif
#endif
