// How a declaration is attached to the runtime. Every call is a C symbol `pyoffload_*`, so that a
// program defines no cuda* or hip* symbol and can share a process with the vendors' libraries.
#pragma once

#include <stddef.h>

#define __OFFLOAD_ENTRY(name) __asm__("pyoffload_" #name)

// A call that uses the default stream has a twin for which that is the thread's own stream.
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(HIP_API_PER_THREAD_DEFAULT_STREAM) || \
    defined(__HIP_API_PER_THREAD_DEFAULT_STREAM__)
#define __OFFLOAD_PER_THREAD_STREAM__ 1
#define __OFFLOAD_STREAM_ENTRY(name) __asm__("pyoffload_" #name "_ptsz")
#else
#define __OFFLOAD_STREAM_ENTRY(name) __asm__("pyoffload_" #name)
#endif

// The driver API's twins leave the last error alone and return only the driver's codes.
#define __OFFLOAD_DRIVER_ENTRY(name) __OFFLOAD_ENTRY(name##_driver)
#define __OFFLOAD_DRIVER_STREAM_ENTRY(name) __OFFLOAD_STREAM_ENTRY(name##_driver)

#ifdef __cplusplus
#define __OFFLOAD_DEFAULT(value) = value
#define __OFFLOAD_BEGIN_C extern "C" {
#define __OFFLOAD_END_C }
#else
#define __OFFLOAD_DEFAULT(value)
#define __OFFLOAD_BEGIN_C
#define __OFFLOAD_END_C
#endif
