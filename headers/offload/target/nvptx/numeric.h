// Numeric primitives of NVIDIA GPUs, where every one is a single PTX instruction.
#pragma once

#include <offload/numeric/portable_integer.h>
#include <offload/numeric/rounding.h>

// Without the attribute, clang would not unroll or reorder the code around an instruction.
#define __OFFLOAD_PURE_PTX(...)                   \
  do {                                            \
    [[clang::noconvergent]] { asm(__VA_ARGS__); } \
  } while (false)

namespace __offload {
namespace target {

// LLVM would spell them out with neg.s16, which NVIDIA's assembler does not wrap at -32768.
constexpr bool has_saturating_halves = false;

// A nibble's top bit would ask prmt for the byte's sign instead.
__device__ inline unsigned permute_bytes(unsigned low, unsigned high, unsigned selector) {
  return __nvvm_prmt(low, high, selector & 0x7777);
}

__device__ inline unsigned add_distance(int a, int b, unsigned sum) {
  return __nvvm_sad_i(a, b, sum);
}

__device__ inline unsigned add_distance(unsigned a, unsigned b, unsigned sum) {
  return __nvvm_sad_ui(a, b, sum);
}

#define __OFFLOAD_ACCUMULATE(instruction) \
  __OFFLOAD_PURE_PTX(instruction " %0, %1, %2, %3;" : "=r"(sum) : "r"(a), "r"(b), "r"(sum))

__device__ inline unsigned add_byte_distances(unsigned a, unsigned b, unsigned sum) {
  __OFFLOAD_ACCUMULATE("vabsdiff4.u32.u32.u32.add");
  return sum;
}

#if __OFFLOAD_SM__ >= 61
__device__ inline int dot_bytes(int a, int b, int sum) {
  __OFFLOAD_ACCUMULATE("dp4a.s32.s32");
  return sum;
}

__device__ inline unsigned dot_bytes(unsigned a, unsigned b, unsigned sum) {
  __OFFLOAD_ACCUMULATE("dp4a.u32.u32");
  return sum;
}

__device__ inline int dot_halves_and_bytes(int a, int b, int sum, bool high) {
  if (high) {
    __OFFLOAD_ACCUMULATE("dp2a.hi.s32.s32");
  } else {
    __OFFLOAD_ACCUMULATE("dp2a.lo.s32.s32");
  }
  return sum;
}

__device__ inline unsigned dot_halves_and_bytes(unsigned a, unsigned b, unsigned sum, bool high) {
  if (high) {
    __OFFLOAD_ACCUMULATE("dp2a.hi.u32.u32");
  } else {
    __OFFLOAD_ACCUMULATE("dp2a.lo.u32.u32");
  }
  return sum;
}
#else
using portable::dot_bytes;
using portable::dot_halves_and_bytes;
#endif

#undef __OFFLOAD_ACCUMULATE

// Calls the builtin __nvvm_<operation>_<mode><type>.
#define __OFFLOAD_IN_MODE(operation, type, ...)                                 \
  (mode == Rounding::nearest       ? __nvvm_##operation##_rn##type(__VA_ARGS__) \
   : mode == Rounding::toward_zero ? __nvvm_##operation##_rz##type(__VA_ARGS__) \
   : mode == Rounding::down        ? __nvvm_##operation##_rm##type(__VA_ARGS__) \
                                   : __nvvm_##operation##_rp##type(__VA_ARGS__))

template <class Integer, class Real>
__host__ __device__ Integer to_integer(Real x, Rounding mode);

template <class Real, class Integer>
__host__ __device__ Real from_integer(Integer x, Rounding mode);

#define __OFFLOAD_CONVERSION(primitive, From, To, operation)       \
  template <>                                                      \
  __host__ __device__ inline To primitive(From x, Rounding mode) { \
    return __OFFLOAD_IN_MODE(operation, , x);                      \
  }

__OFFLOAD_CONVERSION(to_integer, float, int, f2i)
__OFFLOAD_CONVERSION(to_integer, float, unsigned, f2ui)
__OFFLOAD_CONVERSION(to_integer, float, long long, f2ll)
__OFFLOAD_CONVERSION(to_integer, float, unsigned long long, f2ull)
__OFFLOAD_CONVERSION(to_integer, double, int, d2i)
__OFFLOAD_CONVERSION(to_integer, double, unsigned, d2ui)
__OFFLOAD_CONVERSION(to_integer, double, long long, d2ll)
__OFFLOAD_CONVERSION(to_integer, double, unsigned long long, d2ull)
__OFFLOAD_CONVERSION(from_integer, int, float, i2f)
__OFFLOAD_CONVERSION(from_integer, unsigned, float, ui2f)
__OFFLOAD_CONVERSION(from_integer, long long, float, ll2f)
__OFFLOAD_CONVERSION(from_integer, unsigned long long, float, ull2f)
__OFFLOAD_CONVERSION(from_integer, long long, double, ll2d)
__OFFLOAD_CONVERSION(from_integer, unsigned long long, double, ull2d)

__device__ inline float to_float(double x, Rounding mode) { return __OFFLOAD_IN_MODE(d2f, , x); }

#define __OFFLOAD_ARITHMETIC(Real, type)                                      \
  __device__ inline Real rounded_add(Real a, Real b, Rounding mode) {         \
    return __OFFLOAD_IN_MODE(add, type, a, b);                                \
  }                                                                           \
  __device__ inline Real rounded_multiply(Real a, Real b, Rounding mode) {    \
    return __OFFLOAD_IN_MODE(mul, type, a, b);                                \
  }                                                                           \
  __device__ inline Real rounded_fma(Real a, Real b, Real c, Rounding mode) { \
    return __OFFLOAD_IN_MODE(fma, type, a, b, c);                             \
  }                                                                           \
  __device__ inline Real rounded_divide(Real a, Real b, Rounding mode) {      \
    return __OFFLOAD_IN_MODE(div, type, a, b);                                \
  }                                                                           \
  __device__ inline Real rounded_reciprocal(Real x, Rounding mode) {          \
    return __OFFLOAD_IN_MODE(rcp, type, x);                                   \
  }                                                                           \
  __device__ inline Real rounded_sqrt(Real x, Rounding mode) {                \
    return __OFFLOAD_IN_MODE(sqrt, type, x);                                  \
  }

__OFFLOAD_ARITHMETIC(float, _f)
__OFFLOAD_ARITHMETIC(double, _d)

#undef __OFFLOAD_ARITHMETIC
#undef __OFFLOAD_CONVERSION
#undef __OFFLOAD_IN_MODE

}  // namespace target
}  // namespace __offload
