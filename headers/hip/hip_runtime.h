// The HIP runtime API and the launch macros.
#ifndef HIP_INCLUDE_HIP_HIP_RUNTIME_H
#define HIP_INCLUDE_HIP_HIP_RUNTIME_H

#include "hip_runtime_api.h"
// Programs count on HIP's header to bring these.
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HIP_KERNEL_NAME(...) __VA_ARGS__
// The parentheses keep a template's commas from splitting the kernel's name.
#define hipLaunchKernelGGL(kernel, ...) __OFFLOAD_LAUNCH((kernel), __VA_ARGS__)

// clang-format off
#define __OFFLOAD_LAUNCH(kernel, grid, block, sharedBytes, stream, ...)  \
  do {                                                                   \
    kernel<<<(grid), (block), (sharedBytes), (stream)>>>(__VA_ARGS__);   \
  } while (0)
// clang-format on

#endif
