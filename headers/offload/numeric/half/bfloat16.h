// bfloat16 and its pair. Each vendor has its own names for the same types; the structs get those
// of the header that comes first, which sets __OFFLOAD_VENDOR_NAMED.
#pragma once

#include <offload/numeric/half/float16.h>

typedef struct __offload_bfloat16_raw {
  unsigned short x;
} __offload_bfloat16_raw;

typedef struct __attribute__((aligned(4))) __offload_bfloat162_raw {
  unsigned short x, y;
} __offload_bfloat162_raw;

#ifdef __cplusplus

#ifdef __CUDA_NO_BFLOAT16_CONVERSIONS__
#define __OFFLOAD_NO_CONVERSIONS
#endif
#ifdef __CUDA_NO_BFLOAT16_OPERATORS__
#define __OFFLOAD_NO_OPERATORS
#endif
#ifdef __CUDA_NO_BFLOAT162_OPERATORS__
#define __OFFLOAD_NO_PAIR_OPERATORS
#endif

#ifdef __OFFLOAD_DIALECT_HIP__
typedef __bf16 __bf16_2 __attribute__((ext_vector_type(2)));
#define __OFFLOAD_NATIVE __bf16
#define __OFFLOAD_NATIVE_PAIR __bf16_2
#define __OFFLOAD_PAIR_TO_FLOAT2
#endif

#define __OFFLOAD_SCALAR __OFFLOAD_VENDOR_NAMED(bfloat16)
#define __OFFLOAD_PAIR __OFFLOAD_VENDOR_NAMED(bfloat162)
#define __OFFLOAD_SCALAR_RAW __offload_bfloat16_raw
#define __OFFLOAD_PAIR_RAW __offload_bfloat162_raw
#define __OFFLOAD_FORMAT __offload::target::Bfloat16
#define __OFFLOAD_NAMED(before, after) before##bfloat16##after
#define __OFFLOAD_NUMBER_TO_PAIR __bfloat162bfloat162
#include <offload/numeric/half/family.inc>

typedef __OFFLOAD_VENDOR_NAMED(bfloat16) __offload_bfloat16;
typedef __OFFLOAD_VENDOR_NAMED(bfloat162) __offload_bfloat162;

#endif
