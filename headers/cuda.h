// CUDA's driver API, on every device. Programs test for this guard by name.
#ifndef __cuda_cuda_h__
#define __cuda_cuda_h__

#define CUDA_VERSION 12080
#define CUDAAPI
#define CUDA_CB

#include <offload/api/driver/calls.h>
#include <stdlib.h>

#define cuDeviceGetUuid_v2 cuDeviceGetUuid

#ifdef __cplusplus
// CUDA 13's form.
extern "C++" inline CUresult cuCtxCreate(CUcontext* context, CUctxCreateParams* parameters,
                                         unsigned flags, CUdevice device) {
  return cuCtxCreate_v4(context, parameters, flags, device);
}
#endif

#include <offload/texture/driver.h>

#endif
