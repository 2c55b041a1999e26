// Partial products, averages, distances and dot products of integers.
#pragma once

#include <offload/target/numeric.h>
#include <vector_types.h>

__OFFLOAD_BUILTIN__ int __mulhi(int a, int b) { return int(static_cast<long long>(a) * b >> 32); }
__OFFLOAD_BUILTIN__ unsigned __umulhi(unsigned a, unsigned b) {
  return unsigned(static_cast<unsigned long long>(a) * b >> 32);
}
__OFFLOAD_BUILTIN__ long long __mul64hi(long long a, long long b) {
  return static_cast<long long>(static_cast<__int128>(a) * b >> 64);
}
__OFFLOAD_BUILTIN__ unsigned long long __umul64hi(unsigned long long a, unsigned long long b) {
  return static_cast<unsigned long long>(static_cast<unsigned __int128>(a) * b >> 64);
}

__OFFLOAD_BUILTIN__ int __mul24(int a, int b) {
  using __offload::portable::field;
  return int(unsigned(field(a, 0, 24)) * unsigned(field(b, 0, 24)));
}
__OFFLOAD_BUILTIN__ unsigned __umul24(unsigned a, unsigned b) {
  return (a & 0xffffff) * (b & 0xffffff);
}

// Averages that cannot overflow: rounded down, and (with r) up.
__OFFLOAD_BUILTIN__ int __hadd(int a, int b) { return (a & b) + ((a ^ b) >> 1); }
__OFFLOAD_BUILTIN__ int __rhadd(int a, int b) { return (a | b) - ((a ^ b) >> 1); }
__OFFLOAD_BUILTIN__ unsigned __uhadd(unsigned a, unsigned b) { return (a & b) + ((a ^ b) >> 1); }
__OFFLOAD_BUILTIN__ unsigned __urhadd(unsigned a, unsigned b) { return (a | b) - ((a ^ b) >> 1); }

__OFFLOAD_BUILTIN__ unsigned __sad(int a, int b, unsigned sum) {
  return __offload::target::add_distance(a, b, sum);
}
__OFFLOAD_BUILTIN__ unsigned __usad(unsigned a, unsigned b, unsigned sum) {
  return __offload::target::add_distance(a, b, sum);
}

#define __OFFLOAD_DOT_PRODUCTS(Word, Halves, Bytes)                                  \
  __OFFLOAD_BUILTIN__ Word __dp4a(Word a, Word b, Word sum) {                        \
    return __offload::target::dot_bytes(a, b, sum);                                  \
  }                                                                                  \
  __OFFLOAD_BUILTIN__ Word __dp2a_lo(Word a, Word b, Word sum) {                     \
    return __offload::target::dot_halves_and_bytes(a, b, sum, /*high=*/false);       \
  }                                                                                  \
  __OFFLOAD_BUILTIN__ Word __dp2a_hi(Word a, Word b, Word sum) {                     \
    return __offload::target::dot_halves_and_bytes(a, b, sum, /*high=*/true);        \
  }                                                                                  \
  __OFFLOAD_BUILTIN__ Word __dp4a(Bytes a, Bytes b, Word sum) {                      \
    return __dp4a(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), sum);    \
  }                                                                                  \
  __OFFLOAD_BUILTIN__ Word __dp2a_lo(Halves a, Bytes b, Word sum) {                  \
    return __dp2a_lo(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), sum); \
  }                                                                                  \
  __OFFLOAD_BUILTIN__ Word __dp2a_hi(Halves a, Bytes b, Word sum) {                  \
    return __dp2a_hi(__builtin_bit_cast(Word, a), __builtin_bit_cast(Word, b), sum); \
  }

__OFFLOAD_DOT_PRODUCTS(int, short2, char4)
__OFFLOAD_DOT_PRODUCTS(unsigned, ushort2, uchar4)

#undef __OFFLOAD_DOT_PRODUCTS

#ifdef __OFFLOAD_DIALECT_HIP__

#include <offload/numeric/portable_conversions.h>

namespace __offload {
namespace numeric {

template <int Width, class Word, class Packed>
__device__ inline Word mixed_dot(Packed packed_a, Packed packed_b, Word sum, bool saturate) {
  const Word a = __builtin_bit_cast(Word, packed_a), b = __builtin_bit_cast(Word, packed_b);
  if (Width == 8 && !saturate) return target::dot_bytes(a, b, sum);
  long long total = sum;
  for (int shift = 0; shift < 32; shift += Width) {
    total += portable::field(a, shift, Width) * portable::field(b, shift, Width);
  }
  if (saturate && total < portable::Range<Word>::lowest) return portable::Range<Word>::lowest;
  if (saturate && total > portable::Range<Word>::highest) return portable::Range<Word>::highest;
  return Word(total);
}

}  // namespace numeric
}  // namespace __offload

#define __OFFLOAD_MIXED_DOT(Packed, Word, width)                                        \
  __OFFLOAD_BUILTIN__ Word amd_mixed_dot(Packed a, Packed b, Word sum, bool saturate) { \
    return __offload::numeric::mixed_dot<width>(a, b, sum, saturate);                   \
  }

__OFFLOAD_MIXED_DOT(short2, int, 16)
__OFFLOAD_MIXED_DOT(ushort2, unsigned, 16)
__OFFLOAD_MIXED_DOT(char4, int, 8)
__OFFLOAD_MIXED_DOT(uchar4, unsigned, 8)
__OFFLOAD_MIXED_DOT(int, int, 4)
__OFFLOAD_MIXED_DOT(unsigned, unsigned, 4)

#undef __OFFLOAD_MIXED_DOT

#endif
