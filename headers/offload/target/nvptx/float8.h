// 8-bit floats on NVIDIA GPUs from sm_89 on. The instructions convert pairs of e4m3 or e5m2, and
// always saturate.
#pragma once

#include <offload/numeric/float8/portable.h>
#include <offload/target/nvptx/numeric.h>

namespace __offload {
namespace float8 {

struct Ptx : Portable {
  __host__ __device__ static Code nearest(float x, bool saturate, Format format) {
    return low(nearest_pair(x, 0, saturate, format));
  }

  __host__ __device__ static CodePair nearest_pair(float first, float second, bool saturate,
                                                   Format format) {
    if (!saturate || is_fnuz(format))
      return Portable::nearest_pair(first, second, saturate, format);
    CodePair pair;
    if (format == Format::e4m3) {
      __OFFLOAD_PURE_PTX("cvt.rn.satfinite.e4m3x2.f32 %0, %1, %2;" : "=h"(pair) : "f"(second),
                         "f"(first));
    } else {
      __OFFLOAD_PURE_PTX("cvt.rn.satfinite.e5m2x2.f32 %0, %1, %2;" : "=h"(pair) : "f"(second),
                         "f"(first));
    }
    return pair;
  }

  __host__ __device__ static CodePair from_halves(PairBits halves, bool saturate, Format format) {
    if (!saturate || is_fnuz(format)) return Portable::from_halves(halves, saturate, format);
    CodePair pair;
    if (format == Format::e4m3) {
      __OFFLOAD_PURE_PTX("cvt.rn.satfinite.e4m3x2.f16x2 %0, %1;" : "=h"(pair) : "r"(halves));
    } else {
      __OFFLOAD_PURE_PTX("cvt.rn.satfinite.e5m2x2.f16x2 %0, %1;" : "=h"(pair) : "r"(halves));
    }
    return pair;
  }

  __host__ __device__ static float widen(Code x, Format format) {
    if (is_fnuz(format)) return Portable::widen(x, format);
    return target::Float16::widen(half_precision::low(to_halves(x, format)));
  }

  __host__ __device__ static PairBits to_halves(CodePair pair, Format format) {
    if (is_fnuz(format)) return Portable::to_halves(pair, format);
    PairBits halves;
    if (format == Format::e4m3) {
      __OFFLOAD_PURE_PTX("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(halves) : "h"(pair));
    } else {
      __OFFLOAD_PURE_PTX("cvt.rn.f16x2.e5m2x2 %0, %1;" : "=r"(halves) : "h"(pair));
    }
    return halves;
  }
};

}  // namespace float8

namespace target {

using Float8 = float8::Ptx;

}  // namespace target
}  // namespace __offload
