// HIP's 8-bit floats. Every target has both the OCP formats and the fnuz ones.
#ifndef HIP_INCLUDE_HIP_HIP_FP8_H
#define HIP_INCLUDE_HIP_HIP_FP8_H

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#define HIP_FP8_TYPE_OCP 1
#define HIP_FP8_TYPE_FNUZ 1

typedef unsigned char __hip_fp8_storage_t;
typedef unsigned short __hip_fp8x2_storage_t;
typedef unsigned int __hip_fp8x4_storage_t;

typedef enum __hip_saturation_t { __HIP_NOSAT, __HIP_SATFINITE } __hip_saturation_t;
typedef enum __hip_fp8_interpretation_t {
  __HIP_E4M3,
  __HIP_E5M2,
  __HIP_E4M3_FNUZ,
  __HIP_E5M2_FNUZ
} __hip_fp8_interpretation_t;

#ifdef __cplusplus

#define __OFFLOAD_VENDOR_NAMED(name) __hip_##name
#define __OFFLOAD_RULES __offload::float8::HipRules
#define __OFFLOAD_EXPLICIT
#include <offload/numeric/float8/family.inc>

struct __hip_fp8_e4m3 : __offload::__hip_fp8::Number<__HIP_E4M3> {
  using Number::Number;
};
struct __hip_fp8x2_e4m3 : __offload::__hip_fp8::Pair<__HIP_E4M3> {
  using Pair::Pair;
};
struct __hip_fp8x4_e4m3 : __offload::__hip_fp8::Quad<__HIP_E4M3> {
  using Quad::Quad;
};

struct __hip_fp8_e5m2 : __offload::__hip_fp8::Number<__HIP_E5M2> {
  using Number::Number;
};
struct __hip_fp8x2_e5m2 : __offload::__hip_fp8::Pair<__HIP_E5M2> {
  using Pair::Pair;
};
struct __hip_fp8x4_e5m2 : __offload::__hip_fp8::Quad<__HIP_E5M2> {
  using Quad::Quad;
};

struct __hip_fp8_e4m3_fnuz : __offload::__hip_fp8::Number<__HIP_E4M3_FNUZ> {
  using Number::Number;
};
struct __hip_fp8x2_e4m3_fnuz : __offload::__hip_fp8::Pair<__HIP_E4M3_FNUZ> {
  using Pair::Pair;
};
struct __hip_fp8x4_e4m3_fnuz : __offload::__hip_fp8::Quad<__HIP_E4M3_FNUZ> {
  using Quad::Quad;
};

struct __hip_fp8_e5m2_fnuz : __offload::__hip_fp8::Number<__HIP_E5M2_FNUZ> {
  using Number::Number;
};
struct __hip_fp8x2_e5m2_fnuz : __offload::__hip_fp8::Pair<__HIP_E5M2_FNUZ> {
  using Pair::Pair;
};
struct __hip_fp8x4_e5m2_fnuz : __offload::__hip_fp8::Quad<__HIP_E5M2_FNUZ> {
  using Quad::Quad;
};

#endif
#endif
