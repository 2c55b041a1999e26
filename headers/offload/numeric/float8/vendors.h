// Where the vendors' 8-bit conversions differ.
#pragma once

#include <offload/numeric/half/support.h>
#include <offload/target/float8.h>

namespace __offload {
namespace float8 {

// A float that rounds to the same 8 bits as x, and is finite if x is.
__host__ __device__ inline float sticky_float(double x) {
  return portable::to_float(x, Rounding::odd);
}

struct CudaRules : target::Float8 {
  template <class Integer>
  __host__ __device__ static Integer to_integer(Code x, Format format) {
    const half_precision::Bits wide = half_precision::low(to_halves(x, format));
    return half_precision::to_integer<target::Float16, Integer>(wide, Rounding::toward_zero);
  }
};

// HIP saturates only finite numbers, and converts a NaN to 0 in integers of every size.
struct HipRules : CudaRules {
  __host__ __device__ static Code nearest(float x, bool saturate, Format format) {
    const bool is_finite = (reinterpret<unsigned>(x) & float_infinity) != float_infinity;
    return CudaRules::nearest(x, saturate && is_finite, format);
  }

  __host__ __device__ static CodePair nearest_pair(float first, float second, bool saturate,
                                                   Format format) {
    return join(nearest(first, saturate, format), nearest(second, saturate, format));
  }

  __host__ __device__ static CodePair from_halves(PairBits halves, bool saturate, Format format) {
    return nearest_pair(target::Float16::widen(half_precision::low(halves)),
                        target::Float16::widen(half_precision::high(halves)), saturate, format);
  }

  template <class Integer>
  __host__ __device__ static Integer to_integer(Code x, Format format) {
    return is_nan(x, format) ? Integer(0) : CudaRules::to_integer<Integer>(x, format);
  }
};

}  // namespace float8
}  // namespace __offload
