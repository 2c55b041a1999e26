// Qualifiers and attributes. Under a compiler without GPU support most of them vanish.
#ifndef __HOST_DEFINES_H__
#define __HOST_DEFINES_H__

#include <__llvm_offload.h>

// __noinline__ must not be a macro, because libstdc++ writes __attribute__((__noinline__)).
// Clang knows it as a keyword in GPU sources.
#define __forceinline__ __inline__ __attribute__((always_inline))
// It asks for inlining across files, which linking device code always allows here.
#define __inline_hint__
#define __no_return__ __attribute__((noreturn))
#define __nv_pure__ __attribute__((pure))
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __builtin_align__(bytes) __align__(bytes)
#define __device_builtin__
#define __device_builtin_texture_type__
#define __device_builtin_surface_type__
#define __cudart_builtin__
// CUDA 13's libraries put these around uses of vector types that we do not deprecate.
#define __NV_SILENCE_DEPRECATION_BEGIN
#define __NV_SILENCE_DEPRECATION_END

#ifndef CUDARTAPI
#define CUDARTAPI
#endif

#ifdef __OFFLOAD_LANGUAGE__
#include <offload/target/attributes.h>

#define __cluster_dims__(...)                                                          \
  _Pragma(                                                                             \
      "GCC error \"thread block clusters (__cluster_dims__) are not supported on any " \
      "target\"")

// Makes each use of a vendor's name an error that says what is missing.
#define __OFFLOAD_UNSUPPORTED__(feature) \
  __attribute__((unavailable(feature " are not supported on any target")))

// For our own small functions. Without debug records of their own, a debugger and the memory
// checker show the line that called them.
#define __OFFLOAD_INLINE__ __device__ inline __attribute__((always_inline, nodebug))
#define __OFFLOAD_HOST_DEVICE_INLINE__ __host__ __OFFLOAD_INLINE__

// For the vendors' functions. As a template one costs little until it is used, and gives way to a
// program's own definition, such as the usual stand-in for atomicAdd on double.
#define __OFFLOAD_BUILTIN__ \
  template <int = 0>        \
  __OFFLOAD_INLINE__
#else
#define __launch_bounds__(...)
#define __maxnreg__(...)
#define __grid_constant__
#define __cluster_dims__(...)
#define __OFFLOAD_HOST_DEVICE_INLINE__ __inline__
#endif

#endif
