// Integer primitives in plain C++, for targets without the instructions.
#pragma once

#include <__llvm_offload.h>

namespace __offload {
namespace portable {

// Each of the selector's four low nibbles holds a byte's index, 0 to 7.
__device__ inline unsigned permute_bytes(unsigned low, unsigned high, unsigned selector) {
  const unsigned long long bytes = static_cast<unsigned long long>(high) << 32 | low;
  unsigned result = 0;
  for (int i = 0; i < 4; ++i) {
    result |= static_cast<unsigned>(bytes >> 8 * (selector >> 4 * i & 7) & 0xff) << 8 * i;
  }
  return result;
}

__device__ inline unsigned add_distance(unsigned a, unsigned b, unsigned sum) {
  return (a > b ? a : b) - (a > b ? b : a) + sum;
}

__device__ inline unsigned add_distance(int a, int b, unsigned sum) {
  return unsigned(a > b ? a : b) - unsigned(a > b ? b : a) + sum;
}

__device__ inline unsigned add_byte_distances(unsigned a, unsigned b, unsigned sum) {
  for (int shift = 0; shift < 32; shift += 8) {
    sum = add_distance(a >> shift & 0xff, b >> shift & 0xff, sum);
  }
  return sum;
}

// The `width` bits of `word` from `offset` up, extended as the word's own type would be.
template <class Word>
__host__ __device__ inline Word field(Word word, int offset, int width) {
  return Word(unsigned(word) << (32 - offset - width)) >> (32 - width);
}

// Four bytes times four bytes. `Word` is int or unsigned, and says how to read them.
template <class Word>
__device__ inline Word dot_bytes(Word a, Word b, Word sum) {
  unsigned total = sum;
  for (int shift = 0; shift < 32; shift += 8) total += field(a, shift, 8) * field(b, shift, 8);
  return Word(total);
}

// The two halves of `a` times the two low or the two high bytes of `b`.
template <class Word>
__device__ inline Word dot_halves_and_bytes(Word a, Word b, Word sum, bool high) {
  const int first = high ? 16 : 0;
  return Word(unsigned(sum) + field(a, 0, 16) * field(b, first, 8) +
              field(a, 16, 16) * field(b, first + 8, 8));
}

}  // namespace portable
}  // namespace __offload
