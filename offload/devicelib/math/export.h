// Defines the symbols __ocml_NAME_f32 and _f64 from a template over the format.
#pragma once

#include <offload/math/library.h>

// The CPU would make a call once for each lane, and a GPU would save registers around it.
#define INLINED extern "C" __device__ __attribute__((always_inline, nothrow))
// For long and rare functions, the optimiser decides.
#define CALLED extern "C" __device__ __attribute__((nothrow))

#define EXPORT_UNARY(kind, name)                                    \
  kind float __ocml_##name##_f32(float x) { return math::name(x); } \
  kind double __ocml_##name##_f64(double x) { return math::name(x); }

#define EXPORT_BINARY(kind, name)                                               \
  kind float __ocml_##name##_f32(float x, float y) { return math::name(x, y); } \
  kind double __ocml_##name##_f64(double x, double y) { return math::name(x, y); }

// The template returns a struct of two members, and the second is stored.
#define EXPORT_TWO_RESULTS(name, FloatSecond, DoubleSecond)                       \
  INLINED float __ocml_##name##_f32(float x, __offload::FloatSecond* stored) {    \
    auto [first, second] = math::name(x);                                         \
    *stored = second;                                                             \
    return first;                                                                 \
  }                                                                               \
  INLINED double __ocml_##name##_f64(double x, __offload::DoubleSecond* stored) { \
    auto [first, second] = math::name(x);                                         \
    *stored = second;                                                             \
    return first;                                                                 \
  }

namespace __offload::math {}
namespace math = __offload::math;
