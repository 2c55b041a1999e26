// The symbols of the device math library. They have ROCm's names and signatures, so that ROCm's
// ocml.bc can take the place of ours and HIP code can call them directly.
#pragma once

#include <__llvm_offload.h>

namespace __offload {

// A second result is written through a pointer to the calling thread's own stack.
typedef __attribute__((address_space(5))) int PrivateInt;
typedef __attribute__((address_space(5))) float PrivateFloat;
typedef __attribute__((address_space(5))) double PrivateDouble;
typedef _Float16 HalfPair __attribute__((ext_vector_type(2)));

}  // namespace __offload

// The attributes let a call be merged or moved out of a loop before the library is linked.
#define __OFFLOAD_PURE extern "C" __device__ __attribute__((const, nothrow, noconvergent))
#define __OFFLOAD_WRITING extern "C" __device__ __attribute__((nothrow, noconvergent))

#define __OFFLOAD_UNARY(name, symbol)                \
  __OFFLOAD_PURE float __ocml_##symbol##_f32(float); \
  __OFFLOAD_PURE double __ocml_##symbol##_f64(double);
#define __OFFLOAD_BINARY(name, symbol)                      \
  __OFFLOAD_PURE float __ocml_##symbol##_f32(float, float); \
  __OFFLOAD_PURE double __ocml_##symbol##_f64(double, double);
#define __OFFLOAD_TERNARY(name, symbol)                            \
  __OFFLOAD_PURE float __ocml_##symbol##_f32(float, float, float); \
  __OFFLOAD_PURE double __ocml_##symbol##_f64(double, double, double);
#define __OFFLOAD_QUATERNARY(name, symbol)                                \
  __OFFLOAD_PURE float __ocml_##symbol##_f32(float, float, float, float); \
  __OFFLOAD_PURE double __ocml_##symbol##_f64(double, double, double, double);

// Single instructions, which our own headers reach without the library.
__OFFLOAD_UNARY(ceil, ceil)
__OFFLOAD_UNARY(fabs, fabs)
__OFFLOAD_UNARY(floor, floor)
__OFFLOAD_UNARY(rint, rint)
__OFFLOAD_UNARY(round, round)
__OFFLOAD_UNARY(sqrt, sqrt)
__OFFLOAD_UNARY(trunc, trunc)
__OFFLOAD_BINARY(copysign, copysign)
__OFFLOAD_BINARY(fmax, fmax)
__OFFLOAD_BINARY(fmin, fmin)
__OFFLOAD_TERNARY(fma, fma)

#include <offload/math/functions.def>

__OFFLOAD_PURE int __ocml_ilogb_f32(float);
__OFFLOAD_PURE int __ocml_ilogb_f64(double);
__OFFLOAD_PURE float __ocml_ldexp_f32(float, int);
__OFFLOAD_PURE double __ocml_ldexp_f64(double, int);
__OFFLOAD_PURE float __ocml_scalbn_f32(float, int);
__OFFLOAD_PURE double __ocml_scalbn_f64(double, int);
__OFFLOAD_PURE float __ocml_pown_f32(float, int);
__OFFLOAD_PURE double __ocml_pown_f64(double, int);

__OFFLOAD_PURE float __ocml_native_cos_f32(float);
__OFFLOAD_PURE float __ocml_native_exp_f32(float);
__OFFLOAD_PURE float __ocml_native_exp10_f32(float);
__OFFLOAD_PURE float __ocml_native_exp2_f32(float);
__OFFLOAD_PURE float __ocml_native_log_f32(float);
__OFFLOAD_PURE float __ocml_native_log10_f32(float);
__OFFLOAD_PURE float __ocml_native_log2_f32(float);
__OFFLOAD_PURE float __ocml_native_sin_f32(float);

__OFFLOAD_PURE _Float16 __ocml_cos_f16(_Float16);
__OFFLOAD_PURE _Float16 __ocml_sin_f16(_Float16);
__OFFLOAD_PURE __offload::HalfPair __ocml_cos_2f16(__offload::HalfPair);
__OFFLOAD_PURE __offload::HalfPair __ocml_sin_2f16(__offload::HalfPair);

// Each symbol with a second result also gets an overload for a pointer to any other memory.
#define __OFFLOAD_TWO_RESULTS(symbol, Real, Second, PrivateSecond) \
  __OFFLOAD_WRITING Real symbol(Real, __offload::PrivateSecond*);  \
  template <class Pointee>                                         \
  __device__ inline Real symbol(Real x, Pointee* second) {         \
    Second local;                                                  \
    Real first = symbol(x, (__offload::PrivateSecond*)&local);     \
    *second = local;                                               \
    return first;                                                  \
  }
__OFFLOAD_TWO_RESULTS(__ocml_frexp_f32, float, int, PrivateInt)
__OFFLOAD_TWO_RESULTS(__ocml_frexp_f64, double, int, PrivateInt)
__OFFLOAD_TWO_RESULTS(__ocml_modf_f32, float, float, PrivateFloat)
__OFFLOAD_TWO_RESULTS(__ocml_modf_f64, double, double, PrivateDouble)
__OFFLOAD_TWO_RESULTS(__ocml_sincos_f32, float, float, PrivateFloat)
__OFFLOAD_TWO_RESULTS(__ocml_sincos_f64, double, double, PrivateDouble)
__OFFLOAD_TWO_RESULTS(__ocml_sincospi_f32, float, float, PrivateFloat)
__OFFLOAD_TWO_RESULTS(__ocml_sincospi_f64, double, double, PrivateDouble)
#undef __OFFLOAD_TWO_RESULTS

#define __OFFLOAD_WITH_QUOTIENT(symbol, Real)                        \
  __OFFLOAD_WRITING Real symbol(Real, Real, __offload::PrivateInt*); \
  template <class Pointee>                                           \
  __device__ inline Real symbol(Real x, Real y, Pointee* quotient) { \
    int local;                                                       \
    Real rest = symbol(x, y, (__offload::PrivateInt*)&local);        \
    *quotient = local;                                               \
    return rest;                                                     \
  }
__OFFLOAD_WITH_QUOTIENT(__ocml_remquo_f32, float)
__OFFLOAD_WITH_QUOTIENT(__ocml_remquo_f64, double)
#undef __OFFLOAD_WITH_QUOTIENT

#undef __OFFLOAD_PURE
#undef __OFFLOAD_WRITING
