// Random123's feature macros for host and device code, in both dialects and on every target.
// Include this before any header of Random123. A macro that is already defined is left alone.
#pragma once

#include <__llvm_offload.h>
#include <assert.h>
#include <stdint.h>

#ifdef R123_NO_MACRO_SUBST
#error "include compat/random123.h before the headers of Random123, which have already chosen"
#endif

namespace __offload {

// Each back end turns this into its multiply-high instructions.
__host__ __device__ inline uint64_t high_product(uint64_t left, uint64_t right) {
  return static_cast<__uint128_t>(left) * right >> 64;
}

}  // namespace __offload

#ifndef R123_CUDA_DEVICE
#define R123_CUDA_DEVICE __host__ __device__
#endif

// In the CUDA dialect the library would write this in PTX.
#ifndef R123_ASSERT
#define R123_ASSERT(condition) assert(condition)
#endif

#if defined(__OFFLOAD_DEVICE_PASS__) && !defined(R123_THROW)
#define R123_THROW(exception) __builtin_trap()
#endif

#ifndef R123_USE_MULHILO64_MULHI_INTRIN
#define R123_USE_MULHILO64_MULHI_INTRIN 1
#define R123_MULHILO64_MULHI_INTRIN ::__offload::high_product
#endif

#ifndef R123_USE_MULHILO64_CUDA_INTRIN
#define R123_USE_MULHILO64_CUDA_INTRIN 0
#endif

#ifndef R123_USE_MULHILO64_ASM
#define R123_USE_MULHILO64_ASM 0
#endif

// Every pass parses both host and device code, so all of them must see the same declarations.
#ifndef R123_USE_GNU_UINT128
#define R123_USE_GNU_UINT128 0
#endif

#ifndef R123_USE_SSE
#define R123_USE_SSE 0
#endif

#ifndef R123_USE_SSE4_1
#define R123_USE_SSE4_1 0
#endif

#ifndef R123_USE_SSE4_2
#define R123_USE_SSE4_2 0
#endif

#ifndef R123_USE_AES_NI
#define R123_USE_AES_NI 0
#endif
