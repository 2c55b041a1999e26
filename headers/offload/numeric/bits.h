// Counting, finding, reversing and moving bits and bytes.
#pragma once

#include <offload/target/numeric.h>

namespace __offload {
namespace numeric {

#ifdef __OFFLOAD_DIALECT_HIP__
using BitCount = unsigned;
#else
using BitCount = int;
#endif

// The position of the set bit that has `rank` set bits below it, or -1.
__device__ inline int find_ranked_bit(unsigned long long mask, unsigned rank) {
  if (rank >= unsigned(__builtin_popcountll(mask))) return -1;
  int position = 0;
  for (int step = 32; step > 0; step /= 2) {
    const unsigned long long below = (1ull << (position + step)) - 1;
    if (unsigned(__builtin_popcountll(mask & below)) <= rank) position += step;
  }
  return position;
}

// The position of the `offset`th set bit, counting up or (if negative) down from `base`, or -1.
__device__ inline int find_nth_bit(unsigned long long mask, unsigned base, int offset) {
  if (offset == 0) return mask >> base & 1 ? int(base) : -1;
  if (offset > 0) return find_ranked_bit(mask >> base << base, offset - 1);
  return find_ranked_bit(mask, __builtin_popcountll(mask << (63 - base)) + unsigned(offset));
}

}  // namespace numeric
}  // namespace __offload

__OFFLOAD_BUILTIN__ __offload::numeric::BitCount __popc(unsigned x) {
  return __builtin_popcount(x);
}
__OFFLOAD_BUILTIN__ __offload::numeric::BitCount __popcll(unsigned long long x) {
  return __builtin_popcountll(x);
}

__OFFLOAD_BUILTIN__ int __clz(int x) { return __builtin_clzg(unsigned(x), 32); }
__OFFLOAD_BUILTIN__ int __clzll(long long x) {
  return __builtin_clzg(static_cast<unsigned long long>(x), 64);
}

__OFFLOAD_BUILTIN__ int __ffs(int x) { return __builtin_ffs(x); }
__OFFLOAD_BUILTIN__ int __ffsll(long long x) { return __builtin_ffsll(x); }

__OFFLOAD_BUILTIN__ unsigned __fns(unsigned mask, unsigned base, int offset) {
  return __offload::numeric::find_nth_bit(mask, base & 31, offset);
}

__OFFLOAD_BUILTIN__ unsigned __brev(unsigned x) { return __builtin_bitreverse32(x); }
__OFFLOAD_BUILTIN__ unsigned long long __brevll(unsigned long long x) {
  return __builtin_bitreverse64(x);
}

__OFFLOAD_HOST_DEVICE_BUILTIN__ unsigned short __nv_bswap16(unsigned short x) {
  return __builtin_bswap16(x);
}
__OFFLOAD_HOST_DEVICE_BUILTIN__ unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
__OFFLOAD_HOST_DEVICE_BUILTIN__ unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

__OFFLOAD_BUILTIN__ unsigned __byte_perm(unsigned low, unsigned high, unsigned selector) {
  return __offload::target::permute_bytes(low, high, selector);
}

// The plain forms take the shift modulo 32; those ending in c clamp it to 32.
__OFFLOAD_BUILTIN__ unsigned __funnelshift_l(unsigned low, unsigned high, unsigned shift) {
  return __builtin_elementwise_fshl(high, low, shift);
}
__OFFLOAD_BUILTIN__ unsigned __funnelshift_r(unsigned low, unsigned high, unsigned shift) {
  return __builtin_elementwise_fshr(high, low, shift);
}
__OFFLOAD_BUILTIN__ unsigned __funnelshift_lc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_l(low, high, shift) : low;
}
__OFFLOAD_BUILTIN__ unsigned __funnelshift_rc(unsigned low, unsigned high, unsigned shift) {
  return shift < 32 ? __funnelshift_r(low, high, shift) : high;
}

// CUDA programs that were once ported define these themselves.
#ifdef __OFFLOAD_DIALECT_HIP__

__OFFLOAD_BUILTIN__ int __fns32(unsigned long long mask, unsigned base, int offset) {
  return __fns(unsigned(mask), base, offset);
}
__OFFLOAD_BUILTIN__ int __fns64(unsigned long long mask, unsigned base, int offset) {
  return __offload::numeric::find_nth_bit(mask, base & 63, offset);
}

// Despite the name, the lowest set bit's position; all ones if there is none.
__OFFLOAD_BUILTIN__ unsigned __lastbit_u32_u64(__UINT64_TYPE__ x) { return __builtin_ctzg(x, -1); }

// Offsets and widths are taken modulo the word's size.
__OFFLOAD_BUILTIN__ unsigned __bitextract_u32(unsigned word, unsigned offset, unsigned width) {
  return word >> (offset & 31) & ((1u << (width & 31)) - 1);
}
__OFFLOAD_BUILTIN__ __UINT64_TYPE__ __bitextract_u64(__UINT64_TYPE__ word, unsigned offset,
                                                     unsigned width) {
  return word >> (offset & 63) & ((1ull << (width & 63)) - 1);
}
__OFFLOAD_BUILTIN__ unsigned __bitinsert_u32(unsigned word, unsigned field, unsigned offset,
                                             unsigned width) {
  const unsigned place = ((1u << (width & 31)) - 1) << (offset & 31);
  return (word & ~place) | (field << (offset & 31) & place);
}
__OFFLOAD_BUILTIN__ __UINT64_TYPE__ __bitinsert_u64(__UINT64_TYPE__ word, __UINT64_TYPE__ field,
                                                    unsigned offset, unsigned width) {
  const __UINT64_TYPE__ place = ((1ull << (width & 63)) - 1) << (offset & 63);
  return (word & ~place) | (field << (offset & 63) & place);
}

#endif
