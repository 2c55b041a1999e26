// The half-precision primitives, computed in float. A target derives from this and replaces those
// for which it has instructions.
#pragma once

#include <offload/numeric/half/encodings.h>
#include <offload/numeric/portable_conversions.h>

#ifdef __OFFLOAD_LANGUAGE__
#include <offload/target.h>
#endif

namespace __offload {
namespace half_precision {

// Extends a function of single numbers to pairs.
#define __OFFLOAD_ON_PAIRS(name)                                                   \
  template <class... Pairs>                                                        \
  __host__ __device__ static PairBits name(PairBits first, Pairs... rest) {        \
    return join(name(low(first), low(rest)...), name(high(first), high(rest)...)); \
  }

// A float has more than twice the digits of either format, so a sum, product, quotient or root
// that is rounded to float first still ends as the nearest number.
template <class Encoding>
struct Portable : Encoding {
  using Encoding::nearest;
  using Encoding::widen;

  __host__ __device__ static Bits narrow(float x, Rounding mode) {
    const Bits rounded = nearest(x);
    return numeric::reround_bits(rounded, numeric::excess_over(x, widen(rounded)), mode);
  }

  __host__ __device__ static Bits nearest_to_double(double x) {
    return nearest(portable::to_float(x, Rounding::odd));
  }

  __host__ __device__ static PairBits nearest_pair(float first, float second) {
    return join(nearest(first), nearest(second));
  }

  __host__ __device__ static Bits negate(Bits x) { return x ^ sign_bit; }
  __host__ __device__ static Bits absolute(Bits x) { return Bits(x & ~sign_bit); }
  __host__ __device__ static bool is_nan(Bits x) { return absolute(x) > Encoding::infinity; }

  __host__ __device__ static Bits add_unfused(Bits a, Bits b) {
    __OFFLOAD_ROUND_AS_WRITTEN
    return nearest(widen(a) + widen(b));
  }

  __host__ __device__ static Bits multiply_unfused(Bits a, Bits b) {
    __OFFLOAD_ROUND_AS_WRITTEN
    return nearest(widen(a) * widen(b));
  }

  // A target may fuse these two into an fma.
  __host__ __device__ static Bits add(Bits a, Bits b) { return add_unfused(a, b); }
  __host__ __device__ static Bits multiply(Bits a, Bits b) { return multiply_unfused(a, b); }

  __host__ __device__ static Bits square_root(Bits x) { return nearest(__builtin_sqrtf(widen(x))); }

  // Rounding twice goes wrong here if the first lands on a tie, so that float is rounded to odd.
  // Taking the larger term from the sum is exact, and the smaller one shows what the sum lost.
  __host__ __device__ static Bits fma(Bits first, Bits second, Bits addend) {
    __OFFLOAD_ROUND_AS_WRITTEN
    const float a = widen(first), b = widen(second), c = widen(addend);
    const float sum = __builtin_fmaf(a, b, c);
    if (!Encoding::may_be_tie(sum)) return nearest(sum);
    const float lost = __builtin_fabsf(c) > __builtin_fabsf(a * b) ? __builtin_fmaf(a, b, c - sum)
                                                                   : __builtin_fmaf(a, b, -sum) + c;
    const int above = (lost < 0) - (lost > 0);
    const int excess = sum == 0 ? 0 : sum > 0 ? above : -above;
    return nearest(numeric::reround(sum, excess, Rounding::odd));
  }

  // Clamps to [+0, 1], and takes a NaN to +0.
  __host__ __device__ static Bits fma_saturated(Bits a, Bits b, Bits c) {
    return min(max(fma(a, b, c), Bits(0)), Encoding::one);
  }

  __host__ __device__ static Bits fma_relu(Bits a, Bits b, Bits c) {
    return max_or_nan(fma(a, b, c), Bits(0));
  }

  // These ignore one NaN, and order -0 below +0.
  __host__ __device__ static Bits max(Bits a, Bits b) {
    return is_nan(a) || (!is_nan(b) && rank(b) > rank(a)) ? b : a;
  }
  __host__ __device__ static Bits min(Bits a, Bits b) {
    return is_nan(a) || (!is_nan(b) && rank(b) < rank(a)) ? b : a;
  }

  __host__ __device__ static Bits max_or_nan(Bits a, Bits b) {
    return is_nan(a) || is_nan(b) ? Bits(canonical_nan) : max(a, b);
  }
  __host__ __device__ static Bits min_or_nan(Bits a, Bits b) {
    return is_nan(a) || is_nan(b) ? Bits(canonical_nan) : min(a, b);
  }

  __host__ __device__ static float dot(PairBits a, PairBits b, float sum) {
    return widen(low(a)) * widen(low(b)) + (widen(high(a)) * widen(high(b)) + sum);
  }

  __OFFLOAD_ON_PAIRS(negate)
  __OFFLOAD_ON_PAIRS(absolute)
  __OFFLOAD_ON_PAIRS(add)
  __OFFLOAD_ON_PAIRS(add_unfused)
  __OFFLOAD_ON_PAIRS(multiply)
  __OFFLOAD_ON_PAIRS(multiply_unfused)
  __OFFLOAD_ON_PAIRS(fma)
  __OFFLOAD_ON_PAIRS(fma_saturated)
  __OFFLOAD_ON_PAIRS(fma_relu)
  __OFFLOAD_ON_PAIRS(max)
  __OFFLOAD_ON_PAIRS(min)
  __OFFLOAD_ON_PAIRS(max_or_nan)
  __OFFLOAD_ON_PAIRS(min_or_nan)

#ifdef __OFFLOAD_LANGUAGE__
  template <class Word>
  static __OFFLOAD_INLINE__ Word atomic_add(Word* address, Word operand) {
    Word found = __atomic_load_n(address, __ATOMIC_RELAXED), expected;
    do {
      expected = found;
      const Word sum = add_unfused(expected, operand);
      found = target::atomic_compare_exchange<Scope::device>(address, expected, sum);
    } while (found != expected);
    return found;
  }

  // May assume that the address is in ordinary device memory, not in managed or host memory.
  template <class Word>
  static __OFFLOAD_INLINE__ Word atomic_add_in_device_memory(Word* address, Word operand) {
    return atomic_add(address, operand);
  }
#endif

 private:
  // Ascends with the number.
  __host__ __device__ static int rank(Bits x) { return x & sign_bit ? ~absolute(x) : x; }
};

#undef __OFFLOAD_ON_PAIRS

}  // namespace half_precision
}  // namespace __offload
