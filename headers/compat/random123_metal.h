// Random123's Metal profile on our targets: 32-bit generators only, multiplied by metal::mulhi.
// Include this before any header of Random123.
#pragma once

#include <metal_integer>

#ifdef R123_NO_MACRO_SUBST
#error "include compat/random123_metal.h before the headers of Random123, which have already chosen"
#endif

#define R123_STATIC_INLINE inline
#define R123_FORCE_INLINE(declaration) declaration __attribute__((always_inline))
#define R123_ASSERT(condition)
#define R123_BUILTIN_EXPECT(expression, likely) expression
#define R123_ULONG_LONG unsigned int

// Metal needs no mark, because all of its code is device code.
#define R123_CUDA_DEVICE __host__ __device__

// Metal's keywords `thread` and `constant`. Our pointers reach every address space, and a macro
// named `thread` would break std::thread.
#define R123_METAL_THREAD_ADDRESS_SPACE
#define R123_METAL_CONSTANT_ADDRESS_SPACE

#define R123_USE_64BIT 0
#define R123_USE_AES_NI 0
#define R123_USE_GNU_UINT128 0
#define R123_USE_MULHILO64_ASM 0
#define R123_USE_MULHILO64_C99 0
#define R123_USE_MULHILO64_CUDA_INTRIN 0
#define R123_USE_MULHILO64_MSVC_INTRIN 0
#define R123_USE_MULHILO64_MULHI_INTRIN 0
#define R123_USE_MULHILO64_OPENCL_INTRIN 0
#define R123_USE_MULHILO32_MULHI_INTRIN 1
#define R123_MULHILO32_MULHI_INTRIN metal::mulhi

// What the profile leaves open is as for any other kernel.
#include <compat/random123.h>
