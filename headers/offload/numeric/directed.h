// Arithmetic that rounds once, in a named direction, and is never fused with its neighbours.
#pragma once

#include <offload/target/numeric.h>

#define __OFFLOAD_UNARY(name, mode, Real, primitive) \
  __OFFLOAD_BUILTIN__ Real name(Real x) { return __offload::target::primitive(x, mode); }
#define __OFFLOAD_BINARY(name, mode, Real, primitive) \
  __OFFLOAD_BUILTIN__ Real name(Real a, Real b) { return __offload::target::primitive(a, b, mode); }
#define __OFFLOAD_DIFFERENCE(name, mode, Real)          \
  __OFFLOAD_BUILTIN__ Real name(Real a, Real b) {       \
    return __offload::target::rounded_add(a, -b, mode); \
  }
#define __OFFLOAD_FMA(name, mode, Real)                   \
  __OFFLOAD_BUILTIN__ Real name(Real a, Real b, Real c) { \
    return __offload::target::rounded_fma(a, b, c, mode); \
  }

// Each line defines <name>_rn, _rz, _rd and _ru.
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_BINARY, __fadd, float, rounded_add)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_BINARY, __dadd, double, rounded_add)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_DIFFERENCE, __fsub, float)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_DIFFERENCE, __dsub, double)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_BINARY, __fmul, float, rounded_multiply)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_BINARY, __dmul, double, rounded_multiply)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_FMA, __fmaf, float)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_FMA, __fmaf_ieee, float)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_FMA, __fma, double)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_BINARY, __fdiv, float, rounded_divide)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_BINARY, __ddiv, double, rounded_divide)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_UNARY, __frcp, float, rounded_reciprocal)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_UNARY, __drcp, double, rounded_reciprocal)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_UNARY, __fsqrt, float, rounded_sqrt)
__OFFLOAD_EACH_ROUNDING(__OFFLOAD_UNARY, __dsqrt, double, rounded_sqrt)

#undef __OFFLOAD_FMA
#undef __OFFLOAD_DIFFERENCE
#undef __OFFLOAD_BINARY
#undef __OFFLOAD_UNARY

// No float's reciprocal root is so near a tie that the roundings in double could cross it.
__OFFLOAD_BUILTIN__ float __frsqrt_rn(float x) { return float(__drcp_rn(__dsqrt_rn(x))); }
