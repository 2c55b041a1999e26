// The two declarations that Clang looks up by name to compile kernel<<<...>>>(...).
#pragma once

#include <__llvm_offload.h>
#include <offload/api/entry.h>

#ifdef __OFFLOAD_LANGUAGE__

extern "C" unsigned __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared_bytes = 0,
                                               void* stream = 0)
#ifdef __OFFLOAD_PER_THREAD_STREAM__
    __asm__("pyoffload_PushCallConfiguration_ptsz");
#else
    __asm__("__llvmPushCallConfiguration");
#endif

namespace __offload {
struct KernelHandle;
}

// A kernel's stub takes only its argument types from these. The first parameter keeps them out of
// the way of HIP's own hipLaunchKernel, which a program may call.
int hipLaunchKernel(const __offload::KernelHandle*, dim3, dim3, void**, size_t, void*);
int hipLaunchKernel_spt(const __offload::KernelHandle*, dim3, dim3, void**, size_t, void*);

#endif
