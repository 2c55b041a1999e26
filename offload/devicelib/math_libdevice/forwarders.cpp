// --math=vendor on NVIDIA: ROCm's names over libdevice. What is left out comes from ../math.
#include "../math/export.h"

#define LIBDEVICE extern "C" __device__

#define FORWARD(Real, ours, theirs, parameters, arguments) \
  LIBDEVICE Real theirs parameters;                        \
  INLINED Real ours parameters { return theirs arguments; }

#define __OFFLOAD_UNARY(name, symbol)                                   \
  FORWARD(float, __ocml_##symbol##_f32, __nv_##name##f, (float x), (x)) \
  FORWARD(double, __ocml_##symbol##_f64, __nv_##name, (double x), (x))
#define __OFFLOAD_BINARY(name, symbol)                                              \
  FORWARD(float, __ocml_##symbol##_f32, __nv_##name##f, (float x, float y), (x, y)) \
  FORWARD(double, __ocml_##symbol##_f64, __nv_##name, (double x, double y), (x, y))
#define __OFFLOAD_TERNARY(name, symbol)                                                         \
  FORWARD(float, __ocml_##symbol##_f32, __nv_##name##f, (float x, float y, float z), (x, y, z)) \
  FORWARD(double, __ocml_##symbol##_f64, __nv_##name, (double x, double y, double z), (x, y, z))
#define __OFFLOAD_QUATERNARY(name, symbol)                                                      \
  FORWARD(float, __ocml_##symbol##_f32, __nv_##name##f, (float x, float y, float z, float w),   \
          (x, y, z, w))                                                                         \
  FORWARD(double, __ocml_##symbol##_f64, __nv_##name, (double x, double y, double z, double w), \
          (x, y, z, w))
#include <offload/math/functions.def>

FORWARD(int, __ocml_ilogb_f32, __nv_ilogbf, (float x), (x))
FORWARD(int, __ocml_ilogb_f64, __nv_ilogb, (double x), (x))
FORWARD(float, __ocml_pown_f32, __nv_powif, (float x, int n), (x, n))
FORWARD(double, __ocml_pown_f64, __nv_powi, (double x, int n), (x, n))
FORWARD(float, __ocml_ldexp_f32, __nv_ldexpf, (float x, int n), (x, n))
FORWARD(double, __ocml_ldexp_f64, __nv_ldexp, (double x, int n), (x, n))

// libdevice takes generic pointers, so a second result goes through a local variable.
#define FORWARD_SECOND_RESULT(Real, ours, theirs, Second, PrivateSecond) \
  LIBDEVICE Real theirs(Real, Second*);                                  \
  INLINED Real ours(Real x, __offload::PrivateSecond* stored) {          \
    Second second;                                                       \
    Real first = theirs(x, &second);                                     \
    *stored = second;                                                    \
    return first;                                                        \
  }
FORWARD_SECOND_RESULT(float, __ocml_frexp_f32, __nv_frexpf, int, PrivateInt)
FORWARD_SECOND_RESULT(double, __ocml_frexp_f64, __nv_frexp, int, PrivateInt)
FORWARD_SECOND_RESULT(float, __ocml_modf_f32, __nv_modff, float, PrivateFloat)
FORWARD_SECOND_RESULT(double, __ocml_modf_f64, __nv_modf, double, PrivateDouble)

#define FORWARD_SINE_AND_COSINE(Real, ours, theirs, PrivateReal) \
  LIBDEVICE void theirs(Real, Real*, Real*);                     \
  INLINED Real ours(Real x, __offload::PrivateReal* stored) {    \
    Real sine, cosine;                                           \
    theirs(x, &sine, &cosine);                                   \
    *stored = cosine;                                            \
    return sine;                                                 \
  }
FORWARD_SINE_AND_COSINE(float, __ocml_sincos_f32, __nv_sincosf, PrivateFloat)
FORWARD_SINE_AND_COSINE(double, __ocml_sincos_f64, __nv_sincos, PrivateDouble)
FORWARD_SINE_AND_COSINE(float, __ocml_sincospi_f32, __nv_sincospif, PrivateFloat)
FORWARD_SINE_AND_COSINE(double, __ocml_sincospi_f64, __nv_sincospi, PrivateDouble)

#define FORWARD_REMQUO(Real, ours, theirs)                           \
  LIBDEVICE Real theirs(Real, Real, int*);                           \
  INLINED Real ours(Real x, Real y, __offload::PrivateInt* stored) { \
    int quotient;                                                    \
    Real rest = theirs(x, y, &quotient);                             \
    *stored = quotient;                                              \
    return rest;                                                     \
  }
FORWARD_REMQUO(float, __ocml_remquo_f32, __nv_remquof)
FORWARD_REMQUO(double, __ocml_remquo_f64, __nv_remquo)
