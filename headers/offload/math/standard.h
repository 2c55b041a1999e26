// The functions of <cmath> that need the library: the C names, and the C++ overloads for float and
// for integers. Mixed arguments go through <cmath>'s own templates, which end up here.
#pragma once

#include <offload/math/exact.h>
#include <offload/math/intrinsics.h>
#include <offload/math/library.h>
#include <offload/math/powers.h>

namespace __offload {

template <bool Condition, class Result>
struct OnlyIf {};
template <class Result>
struct OnlyIf<true, Result> {
  typedef Result Type;
};
template <class Argument, class Result = double>
using IfInteger = typename OnlyIf<__is_integral(Argument), Result>::Type;

// Out of range saturates and NaN gives the most negative value, as on NVIDIA's GPUs.
template <class Real>
__device__ inline long long whole_to_integer(Real whole) {
  const Real limit = Real(__LONG_LONG_MAX__);
  if (whole >= limit) return __LONG_LONG_MAX__;
  return whole >= -limit ? (long long)whole : -__LONG_LONG_MAX__ - 1;
}

__device__ inline int clamp_exponent(long exponent) {
  const long beyond_any_range = 1 << 16;
  if (exponent > beyond_any_range) return beyond_any_range;
  return exponent < -beyond_any_range ? -beyond_any_range : exponent;
}

}  // namespace __offload

#define __OFFLOAD_OVERLOADS(name, Result)                                   \
  template <class Integer>                                                  \
  __device__ inline __offload::IfInteger<Integer, Result> name(Integer x) { \
    return name(double(x));                                                 \
  }                                                                         \
  __device__ inline auto name(float x) { return name##f(x); }

#define __OFFLOAD_UNARY(name, symbol)                                           \
  __device__ inline float name##f(float x) { return __ocml_##symbol##_f32(x); } \
  __device__ inline double name(double x) { return __ocml_##symbol##_f64(x); }  \
  __OFFLOAD_OVERLOADS(name, double)
#define __OFFLOAD_UNARY_WITH_INTRINSIC(name, symbol)                           \
  __device__ inline float name##f(float x) {                                   \
    return __offload::fast_math ? __##name##f(x) : __ocml_##symbol##_f32(x);   \
  }                                                                            \
  __device__ inline double name(double x) { return __ocml_##symbol##_f64(x); } \
  __OFFLOAD_OVERLOADS(name, double)
#define __OFFLOAD_BINARY(name, symbol)                                                      \
  __device__ inline float name##f(float x, float y) { return __ocml_##symbol##_f32(x, y); } \
  __device__ inline double name(double x, double y) { return __ocml_##symbol##_f64(x, y); } \
  __device__ inline float name(float x, float y) { return name##f(x, y); }
#define __OFFLOAD_UNARY_EXTENSION(name, symbol)
#define __OFFLOAD_UNARY_BY_HAND(name, symbol)
#define __OFFLOAD_BINARY_BY_HAND(name, symbol)
#include <offload/math/functions.def>

__device__ inline float powf(float x, float y) {
  float power;
  if (__offload::has_simple_power(x, y, power)) return power;
  return __offload::fast_math ? __powf(x, y) : __ocml_pow_f32(x, y);
}
__device__ inline double pow(double x, double y) {
  double power;
  return __offload::has_simple_power(x, y, power) ? power : __ocml_pow_f64(x, y);
}
__device__ inline float pow(float x, float y) { return powf(x, y); }

#define __OFFLOAD_TO_INTEGER(name, Result, rounding)                                           \
  __device__ inline Result name##f(float x) {                                                  \
    return __offload::whole_to_integer(rounding##f(x));                                        \
  }                                                                                            \
  __device__ inline Result name(double x) { return __offload::whole_to_integer(rounding(x)); } \
  __OFFLOAD_OVERLOADS(name, Result)
__OFFLOAD_TO_INTEGER(lrint, long, rint)
__OFFLOAD_TO_INTEGER(llrint, long long, rint)
__OFFLOAD_TO_INTEGER(lround, long, round)
__OFFLOAD_TO_INTEGER(llround, long long, round)
#undef __OFFLOAD_TO_INTEGER

__device__ inline int ilogbf(float x) { return __ocml_ilogb_f32(x); }
__device__ inline int ilogb(double x) { return __ocml_ilogb_f64(x); }
__OFFLOAD_OVERLOADS(ilogb, int)
#undef __OFFLOAD_OVERLOADS

#define __OFFLOAD_WITH_EXPONENT(name, Exponent, symbol, argument)                                  \
  __device__ inline float name##f(float x, Exponent exponent) {                                    \
    return symbol##_f32(x, argument);                                                              \
  }                                                                                                \
  __device__ inline double name(double x, Exponent exponent) { return symbol##_f64(x, argument); } \
  __device__ inline float name(float x, Exponent exponent) { return name##f(x, exponent); }        \
  template <class Integer>                                                                         \
  __device__ inline __offload::IfInteger<Integer> name(Integer x, Exponent exponent) {             \
    return name(double(x), exponent);                                                              \
  }
__OFFLOAD_WITH_EXPONENT(frexp, int*, __ocml_frexp, exponent)
__OFFLOAD_WITH_EXPONENT(ldexp, int, __ocml_ldexp, exponent)
__OFFLOAD_WITH_EXPONENT(scalbn, int, __ocml_ldexp, exponent)
__OFFLOAD_WITH_EXPONENT(scalbln, long, __ocml_ldexp, __offload::clamp_exponent(exponent))
#undef __OFFLOAD_WITH_EXPONENT

__device__ inline float modff(float x, float* whole) { return __ocml_modf_f32(x, whole); }
__device__ inline double modf(double x, double* whole) { return __ocml_modf_f64(x, whole); }
__device__ inline float modf(float x, float* whole) { return modff(x, whole); }

__device__ inline float remquof(float x, float y, int* quotient) {
  return __ocml_remquo_f32(x, y, quotient);
}
__device__ inline double remquo(double x, double y, int* quotient) {
  return __ocml_remquo_f64(x, y, quotient);
}
__device__ inline float remquo(float x, float y, int* quotient) { return remquof(x, y, quotient); }

// <cmath>'s templates for these two are not constexpr, so kernels cannot use them.
template <class First, class Second>
__device__ inline
    typename __offload::OnlyIf<__is_arithmetic(First) && __is_arithmetic(Second), double>::Type
    remquo(First x, Second y, int* quotient) {
  return remquo(double(x), double(y), quotient);
}

__device__ inline float hypot(float x, float y, float z) { return __ocml_len3_f32(x, y, z); }
template <class First, class Second, class Third>
__device__ inline typename __offload::OnlyIf<
    __is_arithmetic(First) && __is_arithmetic(Second) && __is_arithmetic(Third), double>::Type
hypot(First x, Second y, Third z) {
  return __ocml_len3_f64(x, y, z);
}
