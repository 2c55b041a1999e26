// Chooses this pass's tensor cores. Only NVIDIA targets have them.
#pragma once

#include <offload/language/matrices.h>

#if defined(__OFFLOAD_TARGET_NVPTX__) && __OFFLOAD_SM__ >= 70
#include <offload/target/nvptx/mma.h>

#define __OFFLOAD_NEEDS_TENSOR_CORES__
#define __OFFLOAD_OTHER_MATRICES__                                                                \
  __attribute__((unavailable(                                                                     \
      "wmma has no such shape and type on this target: 8-bit integers need sm_72, and bfloat16, " \
      "tf32 and double need sm_80")))
#elif defined(__OFFLOAD_DEVICE_PASS__)
#define __OFFLOAD_NEEDS_TENSOR_CORES__                                             \
  __attribute__((                                                                  \
      unavailable("wmma needs tensor cores, which only NVIDIA targets from sm_70 " \
                  "have")))
#define __OFFLOAD_OTHER_MATRICES__
#else
#define __OFFLOAD_NEEDS_TENSOR_CORES__
#define __OFFLOAD_OTHER_MATRICES__
#endif

namespace __offload {
namespace target {

// Chosen when a target has no overload of its own.
template <bool by_columns, typename Unknown>
__OFFLOAD_OTHER_MATRICES__ __device__ void load_matrix(Unknown, void*, const void*, unsigned);
template <bool by_columns, typename Unknown>
__OFFLOAD_OTHER_MATRICES__ __device__ void store_matrix(Unknown, void*, const void*, unsigned);
template <int layout, bool saturate, typename Unknown>
__OFFLOAD_OTHER_MATRICES__ __device__ void multiply_matrices(Unknown, void*, const void*,
                                                             const void*, const void*);

}  // namespace target
}  // namespace __offload

#undef __OFFLOAD_OTHER_MATRICES__
