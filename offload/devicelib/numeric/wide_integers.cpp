// Division of 128-bit integers, and their conversions to and from double.
// offload/ir/wide_integers.py turns the instructions into calls to these, so none may use them.

#include <offload/numeric/portable_conversions.h>

#pragma clang fp contract(off)

namespace {

using __offload::Rounding;
using Word = unsigned long long;
using Unsigned = unsigned __int128;
using Signed = __int128;

constexpr Unsigned all_ones = ~Unsigned(0);

__device__ Word high(Unsigned x) { return Word(x >> 64); }
__device__ Unsigned magnitude(Signed x) { return x < 0 ? -Unsigned(x) : Unsigned(x); }
__device__ Signed with_sign(Unsigned x, bool negative) { return Signed(negative ? -x : x); }

__device__ double to_double(Unsigned x, Rounding mode) {
  const int shift = 64 - __builtin_clzg(high(x), 64);
  // The digits that are dropped only matter as a whole, so one bit stands for them.
  const Word top = Word(x >> shift) | (x >> shift << shift != x);
  const double scale = __builtin_bit_cast(double, Word(1023 + shift) << 52);
  return __offload::portable::from_integer<double>(top, mode) * scale;
}

__device__ double to_double(Signed x, Rounding mode) {
  const double size = to_double(magnitude(x), mode);
  return x < 0 ? -size : size;
}

// For 0 <= x < 2^128. Each step is exact.
__device__ Unsigned truncate(double x) {
  const Word upper = Word(x * 0x1p-64);
  return Unsigned(upper) << 64 | Word(x - double(upper) * 0x1p64);
}

struct Division {
  Unsigned quotient, remainder;
};

// Long division with digits of about 48 bits, each estimated in floating point and never too
// large: the margin exceeds the five roundings' error. It takes at most four rounds.
__device__ Division divide(Unsigned dividend, Unsigned divisor) {
  if (divisor == 0) return {all_ones, dividend};  // A GPU does not trap here.
  const double inverse = (1 - 0x1p-50) / to_double(divisor, Rounding::nearest);
  Division result = {0, dividend};
  while (result.remainder >= divisor) {
    const double estimate = to_double(result.remainder, Rounding::nearest) * inverse;
    const Unsigned digit = estimate < 1 ? 1 : truncate(estimate);
    result.quotient += digit;
    result.remainder -= digit * divisor;
  }
  return result;
}

}  // namespace

extern "C" {

__device__ Unsigned __offload_numeric_udiv(Unsigned a, Unsigned b) { return divide(a, b).quotient; }
__device__ Unsigned __offload_numeric_urem(Unsigned a, Unsigned b) {
  return divide(a, b).remainder;
}

__device__ Signed __offload_numeric_sdiv(Signed a, Signed b) {
  return with_sign(divide(magnitude(a), magnitude(b)).quotient, (a < 0) != (b < 0));
}
__device__ Signed __offload_numeric_srem(Signed a, Signed b) {
  return with_sign(divide(magnitude(a), magnitude(b)).remainder, a < 0);
}

__device__ double __offload_numeric_uitofp(Unsigned x) { return to_double(x, Rounding::nearest); }
__device__ double __offload_numeric_sitofp(Signed x) { return to_double(x, Rounding::nearest); }

// For a result that will be narrowed further.
__device__ double __offload_numeric_uitofp_odd(Unsigned x) { return to_double(x, Rounding::odd); }
__device__ double __offload_numeric_sitofp_odd(Signed x) { return to_double(x, Rounding::odd); }

// These saturate, and take a NaN to zero.
__device__ Unsigned __offload_numeric_fptoui(double x) {
  return x >= 0x1p128 ? all_ones : x > 0 ? truncate(x) : 0;
}
__device__ Signed __offload_numeric_fptosi(double x) {
  const Unsigned size = __offload_numeric_fptoui(__builtin_fabs(x));
  const Unsigned limit = (all_ones >> 1) + (x < 0);
  return with_sign(size < limit ? size : limit, x < 0);
}

}  // extern "C"
