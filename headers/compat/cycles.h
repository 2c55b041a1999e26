// The macros behind which Blender's Cycles hides its GPU vendor, as its HIP device defines them.
// They work in both dialects and on every target.
#pragma once

#include <stdint.h>

// Before the macros at the end, which would rename their declarations.
#include <math.h>

#ifdef __OFFLOAD_DIALECT_CUDA__
#include <cuda_runtime.h>
#else
#include <hip/hip_runtime.h>
#endif

#define __KERNEL_GPU__
#define __KERNEL_HIP__
#define CCL_NAMESPACE_BEGIN
#define CCL_NAMESPACE_END

#ifndef ATTR_FALLTHROUGH
#define ATTR_FALLTHROUGH
#endif

// Functions.
#define ccl_device __device__ __inline__
#define ccl_device_extern extern "C" __device__
#define ccl_device_inline __device__ __inline__
#define ccl_device_forceinline __device__ __forceinline__
#define ccl_device_noinline __device__ __noinline__
#define ccl_device_noinline_cpu ccl_device
#define ccl_device_inline_method ccl_device

// Data. Pointers are generic on every target, so most address spaces need no word.
#define ccl_global
#define ccl_private
#define ccl_ray_data ccl_private
#define ccl_constant const
#define ccl_inline_constant __constant__
#define ccl_device_constant __constant__ __device__
#define ccl_static_constexpr static constexpr
#define ccl_gpu_shared __shared__
#define ccl_may_alias
#define ccl_restrict __restrict__
#define ccl_align(bytes) __align__(bytes)
#define ccl_optional_struct_init

#define ccl_loop_no_unroll
#define kernel_assert(condition)

// Threads.
#define ccl_gpu_thread_idx_x (threadIdx.x)
#define ccl_gpu_block_dim_x (blockDim.x)
#define ccl_gpu_block_idx_x (blockIdx.x)
#define ccl_gpu_grid_dim_x (gridDim.x)
#define ccl_gpu_warp_size (warpSize)
#define ccl_gpu_global_id_x() (ccl_gpu_block_idx_x * ccl_gpu_block_dim_x + ccl_gpu_thread_idx_x)
#define ccl_gpu_global_size_x() (ccl_gpu_grid_dim_x * ccl_gpu_block_dim_x)
#define ccl_gpu_syncthreads() __syncthreads()
#define ccl_gpu_ballot(predicate) __ballot(predicate)
#define ccl_gpu_thread_mask(lanes) ::__offload::lowest_lanes(lanes)

namespace __offload {

// A plain shift is undefined for a whole wave of 64 lanes.
__host__ __device__ constexpr uint64_t lowest_lanes(unsigned count) {
  return count < 64 ? (uint64_t(1) << count) - 1 : ~uint64_t(0);
}

}  // namespace __offload

// Textures.
#ifdef __OFFLOAD_DIALECT_CUDA__
typedef cudaTextureObject_t ccl_gpu_tex_object_2D;
#else
typedef hipTextureObject_t ccl_gpu_tex_object_2D;
#endif
typedef ccl_gpu_tex_object_2D ccl_gpu_tex_object_3D;

template <typename Texel>
ccl_device_forceinline Texel ccl_gpu_tex_object_read_2D(const ccl_gpu_tex_object_2D texture,
                                                        const float x, const float y) {
  return tex2D<Texel>(texture, x, y);
}

template <typename Texel>
ccl_device_forceinline Texel ccl_gpu_tex_object_read_3D(const ccl_gpu_tex_object_3D texture,
                                                        const float x, const float y,
                                                        const float z) {
  return tex3D<Texel>(texture, x, y, z);
}

// Newer versions of Cycles say "image".
typedef ccl_gpu_tex_object_2D ccl_gpu_image_object_2D;
#define ccl_gpu_image_object_read_2D ccl_gpu_tex_object_read_2D

// Only a device has the fast intrinsics, so host code in the same file keeps the C library's.
#ifdef __OFFLOAD_DEVICE_PASS__
#define __OFFLOAD_FAST(function) __##function
#else
#define __OFFLOAD_FAST(function) function
#endif

#define cosf(x) __OFFLOAD_FAST(cosf)((float)(x))
#define sinf(x) __OFFLOAD_FAST(sinf)((float)(x))
#define tanf(x) __OFFLOAD_FAST(tanf)((float)(x))
#define logf(x) __OFFLOAD_FAST(logf)((float)(x))
#define expf(x) __OFFLOAD_FAST(expf)((float)(x))
#define powf(x, y) __OFFLOAD_FAST(powf)((float)(x), (float)(y))
