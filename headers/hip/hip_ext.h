// AMD's launch that records an event before and after the kernel.
#ifndef HIP_INCLUDE_HIP_HIP_EXT_H
#define HIP_INCLUDE_HIP_HIP_EXT_H

#include "hip_runtime.h"

// It allows the launch to overtake earlier work, which keeping the order satisfies.
#define hipExtAnyOrderLaunch 0x01

static __inline__ hipError_t hipExtLaunchKernel(const void* kernel, dim3 grid, dim3 block,
                                                void** arguments, size_t sharedBytes,
                                                hipStream_t stream, hipEvent_t start,
                                                hipEvent_t stop, int flags) {
  hipError_t status = start ? hipEventRecord(start, stream) : hipSuccess;
  (void)flags;
  if (status == hipSuccess)
    status = hipLaunchKernel(kernel, grid, block, arguments, sharedBytes, stream);
  return status == hipSuccess && stop ? hipEventRecord(stop, stream) : status;
}

#ifdef __cplusplus
template <typename... Parameters, typename... Arguments>
inline void hipExtLaunchKernelGGL(void (*kernel)(Parameters...), dim3 grid, dim3 block,
                                  uint32_t sharedBytes, hipStream_t stream, hipEvent_t start,
                                  hipEvent_t stop, uint32_t flags, Arguments... arguments) {
  [&](Parameters... converted) {
    void* pointers[] = {(void*)__builtin_addressof(converted)..., nullptr};
    hipExtLaunchKernel((const void*)kernel, grid, block, pointers, sharedBytes, stream, start, stop,
                       int(flags));
  }(arguments...);
}
#endif

#endif
