// The tensor cores' loads, stores and products, as overloads on a matrix's shape and type.
#pragma once

#include <offload/language/matrices.h>

namespace __offload {
namespace target {

#define __OFFLOAD_LOAD(builtin, Register, ...)                                               \
  template <bool by_columns>                                                                 \
  __OFFLOAD_INLINE__ void load_matrix(Matrix<__VA_ARGS__>, void* fragment, const void* from, \
                                      unsigned stride) {                                     \
    builtin(static_cast<Register*>(fragment), static_cast<const Register*>(from), stride,    \
            by_columns);                                                                     \
  }

#define __OFFLOAD_FACTORS(load_a, load_b, Register, Element, Rows, Columns, Depth)        \
  __OFFLOAD_LOAD(load_a, Register, nvcuda::wmma::matrix_a, Rows, Columns, Depth, Element) \
  __OFFLOAD_LOAD(load_b, Register, nvcuda::wmma::matrix_b, Rows, Columns, Depth, Element)

#define __OFFLOAD_SUM(load, store, Register, Element, Rows, Columns, Depth)                        \
  __OFFLOAD_LOAD(load, Register, nvcuda::wmma::accumulator, Rows, Columns, Depth, Element)         \
  template <bool by_columns>                                                                       \
  __OFFLOAD_INLINE__ void store_matrix(                                                            \
      Matrix<nvcuda::wmma::accumulator, Rows, Columns, Depth, Element>, void* to,                  \
      const void* fragment, unsigned stride) {                                                     \
    store(static_cast<Register*>(to), static_cast<Register*>(const_cast<void*>(fragment)), stride, \
          by_columns);                                                                             \
  }

// The builtins' layout has one bit for each factor that is stored by columns.
#define __OFFLOAD_PRODUCT(builtin, Factor, FactorRegister, In, InRegister, Out, OutRegister, Rows, \
                          Columns, Depth, saturates)                                               \
  template <int layout, bool saturate>                                                             \
  __OFFLOAD_INLINE__ void multiply_matrices(Product<Rows, Columns, Depth, Factor, In, Out>,        \
                                            void* out, const void* a, const void* b,               \
                                            const void* in) {                                      \
    builtin(static_cast<OutRegister*>(out), static_cast<const FactorRegister*>(a),                 \
            static_cast<const FactorRegister*>(b), static_cast<const InRegister*>(in), layout,     \
            saturate && saturates);                                                                \
  }

#define __OFFLOAD_HALF_SHAPE(shape, ...)                                                         \
  __OFFLOAD_FACTORS(__hmma_##shape##_ld_a, __hmma_##shape##_ld_b, int, __half, __VA_ARGS__)      \
  __OFFLOAD_SUM(__hmma_##shape##_ld_c_f16, __hmma_##shape##_st_c_f16, int, __half, __VA_ARGS__)  \
  __OFFLOAD_SUM(__hmma_##shape##_ld_c_f32, __hmma_##shape##_st_c_f32, float, float, __VA_ARGS__) \
  __OFFLOAD_PRODUCT(__hmma_##shape##_mma_f16f16, __half, int, __half, int, __half, int,          \
                    __VA_ARGS__, false)                                                          \
  __OFFLOAD_PRODUCT(__hmma_##shape##_mma_f32f16, __half, int, __half, int, float, float,         \
                    __VA_ARGS__, false)                                                          \
  __OFFLOAD_PRODUCT(__hmma_##shape##_mma_f16f32, __half, int, float, float, __half, int,         \
                    __VA_ARGS__, false)                                                          \
  __OFFLOAD_PRODUCT(__hmma_##shape##_mma_f32f32, __half, int, float, float, float, float,        \
                    __VA_ARGS__, false)

#define __OFFLOAD_BYTES(shape, suffix, Byte, ...)                                              \
  __OFFLOAD_FACTORS(__imma_##shape##_ld_a_##suffix, __imma_##shape##_ld_b_##suffix, int, Byte, \
                    __VA_ARGS__)                                                               \
  __OFFLOAD_PRODUCT(__imma_##shape##_mma_##suffix, Byte, int, int, int, int, int, __VA_ARGS__, true)

#define __OFFLOAD_BYTE_SHAPE(shape, ...)                 \
  __OFFLOAD_BYTES(shape, s8, signed char, __VA_ARGS__)   \
  __OFFLOAD_BYTES(shape, u8, unsigned char, __VA_ARGS__) \
  __OFFLOAD_SUM(__imma_##shape##_ld_c, __imma_##shape##_st_c_i32, int, int, __VA_ARGS__)

#define __OFFLOAD_BFLOAT_SHAPE(shape, ...)                                                        \
  __OFFLOAD_FACTORS(__mma_bf16_##shape##_ld_a, __mma_bf16_##shape##_ld_b, int, __nv_bfloat16,     \
                    __VA_ARGS__)                                                                  \
  __OFFLOAD_PRODUCT(__mma_bf16_##shape##_mma_f32, __nv_bfloat16, int, float, float, float, float, \
                    __VA_ARGS__, false)

// clang-format off
#define __OFFLOAD_IN_EACH_SHAPE(define) \
  define(m16n16k16, 16, 16, 16)         \
  define(m32n8k16, 32, 8, 16)           \
  define(m8n32k16, 8, 32, 16)
// clang-format on

__OFFLOAD_IN_EACH_SHAPE(__OFFLOAD_HALF_SHAPE)

#if __OFFLOAD_SM__ >= 72
__OFFLOAD_IN_EACH_SHAPE(__OFFLOAD_BYTE_SHAPE)
#endif

#if __OFFLOAD_SM__ >= 80
__OFFLOAD_IN_EACH_SHAPE(__OFFLOAD_BFLOAT_SHAPE)

__OFFLOAD_FACTORS(__mma_tf32_m16n16k8_ld_a, __mma_tf32_m16n16k8_ld_b, int,
                  nvcuda::wmma::precision::tf32, 16, 16, 8)
__OFFLOAD_SUM(__mma_tf32_m16n16k8_ld_c, __mma_m16n16k8_st_c_f32, float, float, 16, 16, 8)
__OFFLOAD_PRODUCT(__mma_tf32_m16n16k8_mma_f32, nvcuda::wmma::precision::tf32, int, float, float,
                  float, float, 16, 16, 8, false)

__OFFLOAD_FACTORS(__dmma_m8n8k4_ld_a, __dmma_m8n8k4_ld_b, double, double, 8, 8, 4)
__OFFLOAD_SUM(__dmma_m8n8k4_ld_c, __dmma_m8n8k4_st_c_f64, double, double, 8, 8, 4)
__OFFLOAD_PRODUCT(__dmma_m8n8k4_mma_f64, double, double, double, double, double, double, 8, 8, 4,
                  false)
#endif

#undef __OFFLOAD_IN_EACH_SHAPE
#undef __OFFLOAD_BFLOAT_SHAPE
#undef __OFFLOAD_BYTE_SHAPE
#undef __OFFLOAD_BYTES
#undef __OFFLOAD_HALF_SHAPE
#undef __OFFLOAD_PRODUCT
#undef __OFFLOAD_SUM
#undef __OFFLOAD_FACTORS
#undef __OFFLOAD_LOAD

}  // namespace target
}  // namespace __offload
