// The base of the language: execution and memory spaces, dim3, and the call behind <<<...>>>.
// It stands alone, and a compiler without GPU support sees ordinary C or C++.
#ifndef __LLVM_OFFLOAD_H__
#define __LLVM_OFFLOAD_H__

#include <stddef.h>

// The CUDA dialect hides __HIP__, so the driver announces the GPU language itself.
#if !defined(__OFFLOAD_LANGUAGE__) && (defined(__HIP__) || defined(__CUDA__))
#define __OFFLOAD_LANGUAGE__ 1
#endif

#ifdef __OFFLOAD_LANGUAGE__
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((managed))
#else
#define __host__
#define __device__
#define __global__
#define __shared__
#define __constant__
#define __managed__
#endif

struct uint3;

struct dim3 {
  unsigned x, y, z;
#ifdef __cplusplus
  __host__ __device__ constexpr dim3(unsigned width = 1, unsigned height = 1, unsigned depth = 1)
      : x(width), y(height), z(depth) {}
  // Defined in vector_types.h, where uint3 is complete.
  __host__ __device__ constexpr dim3(uint3 extent);
  __host__ __device__ constexpr operator uint3() const;
#endif
};
typedef struct dim3 dim3;

// Pushes a launch's configuration on this thread's stack, for the kernel's stub to pop.
// Returns 0, which tells the launch to go ahead.
#ifdef __cplusplus
extern "C" unsigned __llvmPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem = 0,
                                                void* stream = 0);
#else
unsigned __llvmPushCallConfiguration(dim3 gridDim, dim3 blockDim, size_t sharedMem, void* stream);
#endif

#endif
