// Half precision on AMD GPUs, which compute in binary16 but at most convert to bfloat16.
#pragma once

#include <offload/numeric/half/native.h>

namespace __offload {
namespace target {

struct Float16 : half_precision::Native<half_precision::Binary16, _Float16> {
  __host__ __device__ static unsigned short square_root(unsigned short x) {
    return bits(__builtin_elementwise_sqrt(value(x)));
  }

#if __has_builtin(__builtin_amdgcn_fdot2)
  __host__ __device__ static float dot(unsigned a, unsigned b, float sum) {
    return __builtin_amdgcn_fdot2(value(a), value(b), sum, /*clamp=*/false);
  }
#endif

#if __has_builtin(__builtin_amdgcn_flat_atomic_fadd_v2f16)
  using Native::atomic_add_in_device_memory;

  static __OFFLOAD_INLINE__ unsigned atomic_add_in_device_memory(unsigned* address,
                                                                 unsigned operand) {
    return bits(
        __builtin_amdgcn_flat_atomic_fadd_v2f16(reinterpret_cast<Pair*>(address), value(operand)));
  }
#endif
};

using Bfloat16 =
    half_precision::Portable<half_precision::NativeEncoding<half_precision::Brain16, __bf16>>;

}  // namespace target
}  // namespace __offload
