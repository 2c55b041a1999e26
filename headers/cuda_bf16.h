// CUDA's __nv_bfloat16 and __nv_bfloat162.
#ifndef __CUDA_BF16_H__
#define __CUDA_BF16_H__

#include <cuda_fp16.h>

#define __OFFLOAD_VENDOR_NAMED(type) __nv_##type
#include <offload/numeric/half/bfloat16.h>
#undef __OFFLOAD_VENDOR_NAMED

typedef __offload_bfloat16_raw __nv_bfloat16_raw;
typedef __offload_bfloat162_raw __nv_bfloat162_raw;

#ifdef __cplusplus

#define __CUDA_BF16_TYPES_EXIST__

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)

typedef __offload_bfloat16 __nv_bfloat16;
typedef __offload_bfloat162 __nv_bfloat162;

#ifndef CUDA_NO_BFLOAT16
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif

#endif
#endif
