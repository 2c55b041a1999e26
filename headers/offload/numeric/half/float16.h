// __half and __half2, as both dialects have them.
#pragma once

#if defined(__cplusplus) && defined(__OFFLOAD_DIALECT_HIP__)
typedef _Float16 _Float16_2 __attribute__((ext_vector_type(2)));

struct __half_raw {
  union {
    _Float16 data;
    unsigned short x;
  };
};

struct __half2_raw {
  __extension__ union {
    __extension__ struct {
      __half_raw x, y;
    };
    _Float16_2 data;
  };
};

#define __OFFLOAD_NATIVE _Float16
#define __OFFLOAD_NATIVE_PAIR _Float16_2
#else
typedef struct __half_raw {
  unsigned short x;
} __half_raw;

typedef struct __attribute__((aligned(4))) __half2_raw {
  unsigned short x, y;
} __half2_raw;
#endif

#ifdef __cplusplus

#include <offload/numeric/half/support.h>

#if defined(__CUDA_NO_HALF_CONVERSIONS__) || defined(__HIP_NO_HALF_CONVERSIONS__)
#define __OFFLOAD_NO_CONVERSIONS
#endif
#if defined(__CUDA_NO_HALF_OPERATORS__) || defined(__HIP_NO_HALF_OPERATORS__)
#define __OFFLOAD_NO_OPERATORS
#endif
#if defined(__CUDA_NO_HALF2_OPERATORS__) || defined(__HIP_NO_HALF_OPERATORS__)
#define __OFFLOAD_NO_PAIR_OPERATORS
#endif

#define __OFFLOAD_SCALAR __half
#define __OFFLOAD_PAIR __half2
#define __OFFLOAD_SCALAR_RAW __half_raw
#define __OFFLOAD_PAIR_RAW __half2_raw
#define __OFFLOAD_FORMAT __offload::target::Float16
#define __OFFLOAD_NAMED(before, after) before##half##after
#define __OFFLOAD_NUMBER_TO_PAIR __half2half2
#include <offload/numeric/half/family.inc>

#if !defined(CUDA_NO_HALF) && !defined(HIP_NO_HALF)
typedef __half half;
typedef __half2 half2;
#endif

#endif
