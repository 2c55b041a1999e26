// Operations for generated kernels. Each has one result for every input, on every target: nothing
// overflows, and neither the bits of a NaN nor the sign of fmin's zero can reach the output.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <stdint.h>

#define OPERATION __device__ inline

typedef int8_t i8;
typedef uint8_t u8;
typedef int16_t i16;
typedef uint16_t u16;
typedef int32_t i32;
typedef uint32_t u32;
typedef long long i64;
typedef unsigned long long u64;
typedef float f32;
typedef double f64;

// The unsigned type in which T's arithmetic wraps.
template <typename T, bool = (sizeof(T) > 4)>
struct Wrapping {
  typedef u32 Type;
};
template <typename T>
struct Wrapping<T, true> {
  typedef u64 Type;
};

template <typename T>
OPERATION typename Wrapping<T>::Type wrapping(T a) {
  return a;
}

template <typename T>
OPERATION bool can_divide(T b) {
  return b != 0 && (T(-1) > T(0) || b != T(-1));
}

template <typename T>
OPERATION T divide(T a, T b) {
  return can_divide(b) ? T(a / b) : a;
}

template <typename T>
OPERATION T modulo(T a, T b) {
  return can_divide(b) ? T(a % b) : a;
}

template <typename T>
OPERATION T least(T a, T b) {
  return a < b ? a : b;
}

template <typename T>
OPERATION T greatest(T a, T b) {
  return a > b ? a : b;
}

template <typename T>
OPERATION T rotate(T a, u32 by) {
  const u32 width = 8 * sizeof(T);
  const typename Wrapping<T>::Type bits =
      a & (~wrapping(T(0)) >> (8 * sizeof(wrapping(a)) - width));
  return T(bits << by % width | bits >> -by % width);
}

template <typename T>
OPERATION T magnitude(T a) {
  return a < T(0) ? T(0 - wrapping(a)) : a;
}

// The two patterns that compilers turn into saturating instructions.
template <typename T>
OPERATION T add_or_all_ones(T a, T b) {
  const T sum = T(wrapping(a) + wrapping(b));
  return sum < a ? T(-1) : sum;
}

template <typename T>
OPERATION T subtract_or_zero(T a, T b) {
  return a > b ? T(wrapping(a) - wrapping(b)) : T(0);
}

template <typename Integer, typename Float>
OPERATION Integer truncate(Float a) {
  const bool is_signed = Integer(-1) < Integer(0);
  const Float limit = Float(u64(1) << (8 * sizeof(Integer) - 1));
  return a >= (is_signed ? -limit : 0) && a < (is_signed ? limit : 2 * limit) ? Integer(a) : 1;
}

template <typename Float>
OPERATION Float number(Float a) {
  return a == a ? a : Float(1.5);
}

OPERATION u32 bits_of(f32 a) { return __float_as_uint(number(a)); }
OPERATION u64 bits_of(f64 a) { return __double_as_longlong(number(a)); }
OPERATION f32 from_bits(u32 a) { return number(__uint_as_float(a)); }
OPERATION f64 from_bits(u64 a) { return number(__longlong_as_double(a)); }

OPERATION __half to_half(f32 a) { return __float2half_rn(a); }
OPERATION __half2 to_halves(f32 a, f32 b) { return __floats2half2_rn(a, b); }
OPERATION f32 difference(__half2 a) { return __low2float(a) - __high2float(a); }
OPERATION __nv_bfloat16 to_bfloat(f32 a) { return __float2bfloat16_rn(a); }

template <typename Integer>
OPERATION u64 fold(u64 hash, Integer value) {
  return (hash ^ hash >> 29 ^ u64(value)) * 0x9e3779b97f4a7c15ull;
}
OPERATION u64 fold(u64 hash, f32 value) { return fold(hash, bits_of(value)); }
OPERATION u64 fold(u64 hash, f64 value) { return fold(hash, bits_of(value)); }
