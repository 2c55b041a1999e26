// The hardware's approximations, under the same names on every target.
//
//   approximate_exp2, _log2, _rsqrt    about 2 ULP (log2: 2^-22 absolute near 1), any argument
//   flushed_exp2, _log2, _rsqrt        the same, but subnormal numbers may count as zero
//   flushed_reciprocal                 1 ULP in float
//   approximate_sin, _cos              about 2^-21 absolute on [-pi, pi]
//   approximate_tanh                   2^-11 relative
//   approximate_divide                 2 ULP while the divisor's reciprocal is a normal number
//   saturate                           clamps to [+0, 1], and turns NaN into +0
//
// In double, flushed_reciprocal and flushed_rsqrt are seeds with about 20 good bits.
// Where has_approximations is false they are all stand-ins that cost as much as the real function.
// Where has_exponent_instructions is true, ldexp and each half of frexp are single instructions,
// and the seeds in double take subnormal numbers.
// Where has_faithful_approximations is true, flushed_log2 and _rsqrt are good to 1 ULP in float.
// Where has_angle_table is true, two_over_pi_part(x, k) gives the bits of 2 / pi that matter to an
// angle x, 53 at a time. The bits before part 0 only add multiples of 4 to x * 2 / pi. From
// |x| = 2^945 on, the parts are multiplied by 2^128.
// Where has_scalar_unit is true, branches and constants take no time from the vector units.
// Where copies_constant_addends<Real> is true, fma(x, y, constant) first copies the constant to a
// vector register, and fma(-x, y, constant) leaves it in a scalar one.
#pragma once

#include <__llvm_offload.h>

// Only a target with an angle table defines this.
namespace __offload {
namespace target {
__device__ inline double two_over_pi_part(double x, int part);
}  // namespace target
}  // namespace __offload

#if defined(__OFFLOAD_TARGET_AMDGCN__)
#include <offload/target/amdgcn/math.h>
#elif defined(__OFFLOAD_TARGET_NVPTX__)
#include <offload/target/nvptx/math.h>
#else
#include <offload/target/cpu/math.h>
#endif
