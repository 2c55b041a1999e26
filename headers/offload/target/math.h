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
// Where has_exponent_instructions is true, ldexp is a single instruction.
#pragma once

#include <__llvm_offload.h>

#if defined(__OFFLOAD_TARGET_AMDGCN__)
#include <offload/target/amdgcn/math.h>
#elif defined(__OFFLOAD_TARGET_NVPTX__)
#include <offload/target/nvptx/math.h>
#else
#include <offload/target/cpu/math.h>
#endif
