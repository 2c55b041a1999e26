// The half-precision primitives in clang's own _Float16 and __bf16, for targets whose back end
// turns those into instructions. portable.h says what each primitive does.
#pragma once

#include <offload/numeric/half/portable.h>

namespace __offload {
namespace half_precision {

// Only the conversions. `Real` is the compiler's type for `Encoding`.
template <class Encoding, class Real>
struct NativeEncoding : Encoding {
  __host__ __device__ static float widen(Bits x) { return float(__builtin_bit_cast(Real, x)); }
  __host__ __device__ static Bits nearest(float x) { return __builtin_bit_cast(Bits, Real(x)); }
};

// A Word is Bits or PairBits.
template <class Encoding, class Real>
struct Native : Portable<NativeEncoding<Encoding, Real>> {
  using Pair = Real __attribute__((ext_vector_type(2)));

  __host__ __device__ static Real value(Bits x) { return __builtin_bit_cast(Real, x); }
  __host__ __device__ static Pair value(PairBits x) { return __builtin_bit_cast(Pair, x); }
  __host__ __device__ static Bits bits(Real x) { return __builtin_bit_cast(Bits, x); }
  __host__ __device__ static PairBits bits(Pair x) { return __builtin_bit_cast(PairBits, x); }

  __host__ __device__ static PairBits nearest_pair(float first, float second) {
    using Floats = float __attribute__((ext_vector_type(2)));
    return bits(__builtin_convertvector((Floats{first, second}), Pair));
  }

  template <class Word>
  __host__ __device__ static Word negate(Word x) {
    return bits(-value(x));
  }

  template <class Word>
  __host__ __device__ static Word absolute(Word x) {
    return bits(__builtin_elementwise_abs(value(x)));
  }

  template <class Word>
  __host__ __device__ static Word add(Word a, Word b) {
    return bits(value(a) + value(b));
  }

  template <class Word>
  __host__ __device__ static Word multiply(Word a, Word b) {
    return bits(value(a) * value(b));
  }

  template <class Word>
  __host__ __device__ static Word add_unfused(Word a, Word b) {
    __OFFLOAD_ROUND_AS_WRITTEN
    return bits(value(a) + value(b));
  }

  template <class Word>
  __host__ __device__ static Word multiply_unfused(Word a, Word b) {
    __OFFLOAD_ROUND_AS_WRITTEN
    return bits(value(a) * value(b));
  }

  template <class Word>
  __host__ __device__ static Word fma(Word a, Word b, Word c) {
    __OFFLOAD_ROUND_AS_WRITTEN
    return bits(__builtin_elementwise_fma(value(a), value(b), value(c)));
  }

  template <class Word>
  __host__ __device__ static Word fma_saturated(Word a, Word b, Word c) {
    return min(max(fma(a, b, c), Word(0)), Word(join(Encoding::one, Encoding::one)));
  }

  template <class Word>
  __host__ __device__ static Word fma_relu(Word a, Word b, Word c) {
    return max_or_nan(fma(a, b, c), Word(0));
  }

  template <class Word>
  __host__ __device__ static Word max(Word a, Word b) {
    return bits(__builtin_elementwise_maximumnum(value(a), value(b)));
  }

  template <class Word>
  __host__ __device__ static Word min(Word a, Word b) {
    return bits(__builtin_elementwise_minimumnum(value(a), value(b)));
  }

  template <class Word>
  __host__ __device__ static Word max_or_nan(Word a, Word b) {
    return bits(__builtin_elementwise_maximum(value(a), value(b)));
  }

  template <class Word>
  __host__ __device__ static Word min_or_nan(Word a, Word b) {
    return bits(__builtin_elementwise_minimum(value(a), value(b)));
  }
};

}  // namespace half_precision
}  // namespace __offload
