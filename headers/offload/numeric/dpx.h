// The DPX family, for dynamic programming: chains of add, max and min on a word or its halves.
// NVIDIA's assembler fuses each chain into one instruction where the GPU has it.
#pragma once

#include <offload/numeric/lanes.h>

namespace __offload {
namespace numeric {

// The counterpart of Lanes for a word that is one number.
template <class Word>
struct WholeWord {
  __host__ __device__ static Word max(Word a, Word b) { return a > b ? a : b; }
  __host__ __device__ static Word min(Word a, Word b) { return a < b ? a : b; }
};

}  // namespace numeric
}  // namespace __offload

// `pick` is max or min, `type` is the name's suffix, and `sum` is a + b with wraparound.
#define __OFFLOAD_DPX(pick, type, Word, Operations, sum)                                \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Word __vi##pick##3_##type(Word a, Word b, Word c) {   \
    using namespace __offload::numeric;                                                 \
    return Operations::pick(Operations::pick(a, b), c);                                 \
  }                                                                                     \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Word __viadd##pick##_##type(Word a, Word b, Word c) { \
    using namespace __offload::numeric;                                                 \
    return Operations::pick(sum, c);                                                    \
  }

// The same, with negative results replaced by zero.
#define __OFFLOAD_DPX_RELU(pick, type, Word)                                                   \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Word __vi##pick##_##type##_relu(Word a, Word b) {            \
    return __vimax3_##type(__vi##pick##3_##type(a, b, b), 0, 0);                               \
  }                                                                                            \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Word __vi##pick##3_##type##_relu(Word a, Word b, Word c) {   \
    return __vimax3_##type(__vi##pick##3_##type(a, b, c), 0, 0);                               \
  }                                                                                            \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Word __viadd##pick##_##type##_relu(Word a, Word b, Word c) { \
    return __vimax3_##type(__viadd##pick##_##type(a, b, c), 0, 0);                             \
  }

// These also say whether `a` was picked, which it is in a tie.
#define __OFFLOAD_DPX_WHICH(pick, type, Word)                                              \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ Word __vib##pick##_##type(Word a, Word b, bool* first) { \
    const Word picked = __offload::numeric::WholeWord<Word>::pick(a, b);                   \
    *first = picked == a;                                                                  \
    return picked;                                                                         \
  }
#define __OFFLOAD_DPX_WHICH_HALVES(pick, type, Lane)                     \
  __OFFLOAD_HOST_DEVICE_BUILTIN__ unsigned __vib##pick##_##type(         \
      unsigned a, unsigned b, bool* first_high, bool* first_low) {       \
    const unsigned picked = __offload::numeric::Lanes<Lane>::pick(a, b); \
    *first_high = (picked ^ a) >> 16 == 0;                               \
    *first_low = (picked ^ a) << 16 == 0;                                \
    return picked;                                                       \
  }

#define __OFFLOAD_DPX_FAMILY(pick)                                                              \
  __OFFLOAD_DPX(pick, s32, int, WholeWord<int>, int(unsigned(a) + unsigned(b)))                 \
  __OFFLOAD_DPX(pick, u32, unsigned, WholeWord<unsigned>, a + b)                                \
  __OFFLOAD_DPX(pick, s16x2, unsigned, Lanes<short>, Lanes<unsigned short>::add(a, b))          \
  __OFFLOAD_DPX(pick, u16x2, unsigned, Lanes<unsigned short>, Lanes<unsigned short>::add(a, b)) \
  __OFFLOAD_DPX_RELU(pick, s32, int)                                                            \
  __OFFLOAD_DPX_RELU(pick, s16x2, unsigned)                                                     \
  __OFFLOAD_DPX_WHICH(pick, s32, int)                                                           \
  __OFFLOAD_DPX_WHICH(pick, u32, unsigned)                                                      \
  __OFFLOAD_DPX_WHICH_HALVES(pick, s16x2, short)                                                \
  __OFFLOAD_DPX_WHICH_HALVES(pick, u16x2, unsigned short)

__OFFLOAD_DPX_FAMILY(max)
__OFFLOAD_DPX_FAMILY(min)

#undef __OFFLOAD_DPX_FAMILY
#undef __OFFLOAD_DPX_WHICH_HALVES
#undef __OFFLOAD_DPX_WHICH
#undef __OFFLOAD_DPX_RELU
#undef __OFFLOAD_DPX
