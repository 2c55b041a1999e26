// Numeric primitives of AMD GPUs. Their rounding mode is a state of the whole wave, not a part of
// an instruction, so directed results are derived from the nearest ones.
#pragma once

#include <offload/numeric/portable_arithmetic.h>
#include <offload/numeric/portable_conversions.h>
#include <offload/numeric/portable_integer.h>

namespace __offload {
namespace target {

constexpr bool has_saturating_halves = true;

// v_perm_b32 takes its indices one to a byte.
__device__ inline unsigned permute_bytes(unsigned low, unsigned high, unsigned selector) {
  const unsigned pairs = (selector & 0x77) | (selector & 0x7700) << 8;
  return __builtin_amdgcn_perm(high, low, (pairs | pairs << 4) & 0x07070707);
}

__device__ inline unsigned add_byte_distances(unsigned a, unsigned b, unsigned sum) {
  return __builtin_amdgcn_sad_u8(a, b, sum);
}

__device__ inline int dot_bytes(int a, int b, int sum) {
#if __has_builtin(__builtin_amdgcn_sdot4)
  return __builtin_amdgcn_sdot4(a, b, sum, /*clamp=*/false);
#elif __has_builtin(__builtin_amdgcn_sudot4)
  return __builtin_amdgcn_sudot4(/*signed=*/true, a, /*signed=*/true, b, sum, /*clamp=*/false);
#else
  return portable::dot_bytes(a, b, sum);
#endif
}

__device__ inline unsigned dot_bytes(unsigned a, unsigned b, unsigned sum) {
#if __has_builtin(__builtin_amdgcn_udot4)
  return __builtin_amdgcn_udot4(a, b, sum, /*clamp=*/false);
#else
  return portable::dot_bytes(a, b, sum);
#endif
}

using portable::add_distance;
using portable::dot_halves_and_bytes;

using portable::from_integer;
using portable::to_float;

// The instructions for 32-bit integers saturate. The empty assembly keeps the optimiser from
// finding out that the cast, which is undefined out of range, has left it.
template <class Integer, class Real>
__host__ __device__ inline Integer to_integer(Real x, Rounding mode) {
  if (sizeof(Integer) == 8 || (sizeof(Real) == 8 && x != x))
    return portable::to_integer<Integer>(x, mode);
  Real whole = mode == Rounding::toward_zero ? x : portable::to_whole(x, mode);
  [[clang::noconvergent]] { asm("" : "+v"(whole)); }
  Integer result = Integer(whole);
  [[clang::noconvergent]] { asm("" : "+v"(result)); }
  return result;
}

using portable::rounded_add;
using portable::rounded_divide;
using portable::rounded_fma;
using portable::rounded_multiply;
using portable::rounded_reciprocal;
using portable::rounded_sqrt;

}  // namespace target
}  // namespace __offload
