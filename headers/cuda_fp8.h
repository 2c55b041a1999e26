// CUDA's 8-bit floats.
#ifndef __CUDA_FP8_H__
#define __CUDA_FP8_H__

#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;

typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

#ifdef __cplusplus

#define __CUDA_FP8_TYPES_EXIST__

#ifdef __CUDA_NO_FP8_CONVERSIONS__
#define __OFFLOAD_NO_CONVERSIONS
#endif
#ifdef __CUDA_NO_FP8_CONVERSION_OPERATORS__
#define __OFFLOAD_NO_CONVERSION_OPERATORS
#endif

#define __OFFLOAD_VENDOR_NAMED(name) __nv_##name
#define __OFFLOAD_RULES __offload::float8::CudaRules
#define __OFFLOAD_EXPLICIT explicit
#include <offload/numeric/float8/family.inc>

struct __nv_fp8_e4m3 : __offload::__nv_fp8::Number<__NV_E4M3> {
  using Number::Number;
};
struct __nv_fp8x2_e4m3 : __offload::__nv_fp8::Pair<__NV_E4M3> {
  using Pair::Pair;
};
struct __nv_fp8x4_e4m3 : __offload::__nv_fp8::Quad<__NV_E4M3> {
  using Quad::Quad;
};

struct __nv_fp8_e5m2 : __offload::__nv_fp8::Number<__NV_E5M2> {
  using Number::Number;
};
struct __nv_fp8x2_e5m2 : __offload::__nv_fp8::Pair<__NV_E5M2> {
  using Pair::Pair;
};
struct __nv_fp8x4_e5m2 : __offload::__nv_fp8::Quad<__NV_E5M2> {
  using Quad::Quad;
};

#endif
#endif
