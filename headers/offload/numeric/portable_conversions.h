// Conversions in every rounding mode, in plain C++, for targets without the instructions.
#pragma once

#include <offload/numeric/rounding.h>

namespace __offload {
namespace portable {

template <class Integer>
struct Range {
  static constexpr Integer top_bit = Integer(1ull << (8 * sizeof(Integer) - 1));
  static constexpr Integer lowest = Integer(-1) < Integer(1) ? top_bit : 0;
  static constexpr Integer highest = Integer(~lowest);
};

__host__ __device__ inline float to_whole(float x, Rounding mode) {
  if (mode == Rounding::nearest) return __builtin_rintf(x);
  if (mode == Rounding::down) return __builtin_floorf(x);
  return mode == Rounding::up ? __builtin_ceilf(x) : __builtin_truncf(x);
}

__host__ __device__ inline double to_whole(double x, Rounding mode) {
  if (mode == Rounding::nearest) return __builtin_rint(x);
  if (mode == Rounding::down) return __builtin_floor(x);
  return mode == Rounding::up ? __builtin_ceil(x) : __builtin_trunc(x);
}

// Saturates. A NaN gives what PTX's cvt gives: 0 between 32-bit types, else only the top bit.
template <class Integer, class Real>
__host__ __device__ inline Integer to_integer(Real x, Rounding mode) {
  using Limits = Range<Integer>;
  if (x != x) return sizeof(Real) == 8 || sizeof(Integer) == 8 ? Integer(Limits::top_bit) : 0;
  const Real whole = mode == Rounding::toward_zero ? x : to_whole(x, mode);
  if (whole <= Real(Limits::lowest)) return Limits::lowest;
  if (whole >= Real(Limits::highest)) return Limits::highest;
  return Integer(whole);
}

// For an integer type with more digits than `Real`.
template <class Real, class Integer>
__host__ __device__ inline Real from_integer(Integer x, Rounding mode) {
  const Real nearest = Real(x);
  if (mode == Rounding::nearest) return nearest;
  const bool out_of_range = nearest >= Real(Range<Integer>::highest);
  const int excess = out_of_range ? 1 : numeric::excess_over(x, Integer(nearest));
  return numeric::reround(nearest, excess, mode);
}

__host__ __device__ inline float to_float(double x, Rounding mode) {
  __OFFLOAD_ROUND_AS_WRITTEN
  const float nearest = float(x);
  return numeric::reround(nearest, numeric::excess_over(x, double(nearest)), mode);
}

}  // namespace portable
}  // namespace __offload
