// Half precision on NVIDIA GPUs. PTX is written out only where clang's types do not reach it.
#pragma once

#include <offload/numeric/half/native.h>
#include <offload/target/nvptx/numeric.h>

// Members of a struct, for the PTX type `type`.
#define __OFFLOAD_NARROW(type)                                                    \
  __host__ __device__ static Bits narrow(float x, Rounding mode) {                \
    Bits rounded = nearest(x);                                                    \
    if (mode == Rounding::toward_zero)                                            \
      __OFFLOAD_PURE_PTX("cvt.rz." type ".f32 %0, %1;" : "=h"(rounded) : "f"(x)); \
    if (mode == Rounding::down)                                                   \
      __OFFLOAD_PURE_PTX("cvt.rm." type ".f32 %0, %1;" : "=h"(rounded) : "f"(x)); \
    if (mode == Rounding::up)                                                     \
      __OFFLOAD_PURE_PTX("cvt.rp." type ".f32 %0, %1;" : "=h"(rounded) : "f"(x)); \
    return rounded;                                                               \
  }

#define __OFFLOAD_FMA(name, Word, instruction, constraint)                                 \
  __host__ __device__ static Word name(Word a, Word b, Word c) {                           \
    __OFFLOAD_PURE_PTX(instruction " %0, %1, %2, %3;" : "=" constraint(c) : constraint(a), \
                       constraint(b), constraint(c));                                      \
    return c;                                                                              \
  }

#define __OFFLOAD_ATOMIC_ADD(Word, type, constraint)                                        \
  static __OFFLOAD_INLINE__ Word atomic_add(Word* address, Word operand) {                  \
    asm volatile("atom.add.noftz." type " %0, [%1], %2;"                                    \
                 : "=" constraint(operand)                                                  \
                 : "l"(address), constraint(operand)                                        \
                 : "memory");                                                               \
    return operand;                                                                         \
  }                                                                                         \
  static __OFFLOAD_INLINE__ Word atomic_add_in_device_memory(Word* address, Word operand) { \
    return atomic_add(address, operand);                                                    \
  }

namespace __offload {
namespace half_precision {

struct PtxFloat16 : Native<Binary16, _Float16> {
  using Native::atomic_add;
  using Native::atomic_add_in_device_memory;

  __host__ __device__ static Bits nearest_to_double(double x) { return bits(_Float16(x)); }

  // The approximation rounds to the nearest number for all 65,536 operands.
  __host__ __device__ static Bits square_root(Bits x) {
    return nearest(__nvvm_sqrt_approx_ftz_f(widen(x)));
  }

  __OFFLOAD_NARROW("f16")
  __OFFLOAD_FMA(fma_saturated, Bits, "fma.rn.sat.f16", "h")
  __OFFLOAD_FMA(fma_saturated, PairBits, "fma.rn.sat.f16x2", "r")
  __OFFLOAD_ATOMIC_ADD(PairBits, "f16x2", "r")
#if __OFFLOAD_SM__ >= 70
  __OFFLOAD_ATOMIC_ADD(Bits, "f16", "h")
#endif
#if __OFFLOAD_SM__ >= 80
  __OFFLOAD_FMA(fma_relu, Bits, "fma.rn.relu.f16", "h")
  __OFFLOAD_FMA(fma_relu, PairBits, "fma.rn.relu.f16x2", "r")
#endif
};

#if __OFFLOAD_SM__ >= 80
struct PtxBfloat16 : Native<Brain16, __bf16> {
  __OFFLOAD_FMA(fma_relu, Bits, "fma.rn.relu.bf16", "h")
  __OFFLOAD_FMA(fma_relu, PairBits, "fma.rn.relu.bf16x2", "r")
#if __OFFLOAD_SM__ >= 90
  __host__ __device__ static Bits nearest_to_double(double x) { return bits(__bf16(x)); }

  __OFFLOAD_NARROW("bf16")
  __OFFLOAD_ATOMIC_ADD(Bits, "bf16", "h")
  __OFFLOAD_ATOMIC_ADD(PairBits, "bf16x2", "r")
#endif
};
#else
using PtxBfloat16 = Portable<Brain16>;
#endif

}  // namespace half_precision

namespace target {

using Float16 = half_precision::PtxFloat16;
using Bfloat16 = half_precision::PtxBfloat16;

}  // namespace target
}  // namespace __offload

#undef __OFFLOAD_ATOMIC_ADD
#undef __OFFLOAD_FMA
#undef __OFFLOAD_NARROW
