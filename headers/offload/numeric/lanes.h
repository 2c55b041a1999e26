// Arithmetic on the bytes or halves of a 32-bit word.
#pragma once

#include <offload/target/numeric.h>

namespace __offload {
namespace numeric {

// GPUs have instructions for two halves, which clang's vectors reach. They have none for four
// bytes, so those are computed all at once in the word, with the carries between them cut off.
template <class Lane>
struct Lanes {
  using Vector = Lane __attribute__((ext_vector_type(4 / sizeof(Lane))));

  static constexpr int width = 8 * sizeof(Lane);
  static constexpr bool bytes = width == 8;
  static constexpr bool saturates_itself = !bytes && target::has_saturating_halves;
  static constexpr bool is_signed = Lane(-1) < 0;
  static constexpr unsigned low_bits = bytes ? 0x01010101 : 0x00010001;
  static constexpr unsigned top_bits = low_bits << (width - 1);
  // Flipping these maps a lane's values onto the unsigned ones, in order.
  static constexpr unsigned bias = is_signed ? top_bits : 0;

  __host__ __device__ static Vector split(unsigned word) {
    return __builtin_bit_cast(Vector, word);
  }
  __host__ __device__ static unsigned join(Vector lanes) {
    return __builtin_bit_cast(unsigned, lanes);
  }

  // Fills each lane with its top bit.
  __host__ __device__ static unsigned spread(unsigned word) {
    return (word >> (width - 1) & low_bits) * ((1u << width) - 1);
  }

  __host__ __device__ static unsigned select(unsigned mask, unsigned set, unsigned clear) {
    return (set & mask) | (clear & ~mask);
  }

  // Wraps, so it is for unsigned lanes, as is subtract.
  __host__ __device__ static unsigned add(unsigned a, unsigned b) {
    if (!bytes) return join(split(a) + split(b));
    return ((a & ~top_bits) + (b & ~top_bits)) ^ ((a ^ b) & top_bits);
  }

  __host__ __device__ static unsigned subtract(unsigned a, unsigned b) {
    if (!bytes) return join(split(a) - split(b));
    return ((a | top_bits) - (b & ~top_bits)) ^ (~(a ^ b) & top_bits);
  }

  __host__ __device__ static unsigned average_down(unsigned a, unsigned b) {
    return (((a ^ bias) & (b ^ bias)) + ((a ^ b) >> 1 & ~top_bits)) ^ bias;
  }

  // Halves round away from zero.
  __device__ static unsigned average(unsigned a, unsigned b) {
    const unsigned down = average_down(a, b);
    const unsigned negative = (down & bias) >> (width - 1);
    return down + ((a ^ b) & ~negative & low_bits);
  }

  // a > b exactly when a + ~b carries out of the lane.
  __host__ __device__ static unsigned greater(unsigned a, unsigned b) {
    return spread(Lanes::average_down(a, ~b) ^ bias);
  }

  __device__ static unsigned differ(unsigned a, unsigned b) {
    return spread((((a ^ b) & ~top_bits) + ~top_bits) | (a ^ b));
  }

  __host__ __device__ static unsigned max(unsigned a, unsigned b) {
    if (!bytes) return join(__builtin_elementwise_max(split(a), split(b)));
    return select(greater(a, b), a, b);
  }

  __host__ __device__ static unsigned min(unsigned a, unsigned b) {
    if (!bytes) return join(__builtin_elementwise_min(split(a), split(b)));
    return select(greater(a, b), b, a);
  }

  // No lane borrows, once both are unsigned.
  __device__ static unsigned distance(unsigned a, unsigned b) {
    return (max(a, b) ^ bias) - (min(a, b) ^ bias);
  }

  __device__ static unsigned total_distance(unsigned a, unsigned b) {
    if (bytes) return target::add_byte_distances(a ^ bias, b ^ bias, 0);
    return (distance(a, b) & 0xffff) + (distance(a, b) >> 16);
  }

  // The signed extreme on the side of zero where `a` lies.
  __device__ static unsigned extreme_toward(unsigned a) { return spread(a) ^ ~top_bits; }

  __device__ static unsigned add_saturated(unsigned a, unsigned b) {
    if (saturates_itself) return join(__builtin_elementwise_add_sat(split(a), split(b)));
    const unsigned sum = add(a, b);
    if (!is_signed) return sum | greater(a, ~b);
    return select(spread(~(a ^ b) & (a ^ sum)), extreme_toward(a), sum);
  }

  __device__ static unsigned subtract_saturated(unsigned a, unsigned b) {
    if (saturates_itself) return join(__builtin_elementwise_sub_sat(split(a), split(b)));
    const unsigned difference = subtract(a, b);
    if (!is_signed) return difference & greater(a, b);
    return select(spread((a ^ b) & (a ^ difference)), extreme_toward(a), difference);
  }
};

}  // namespace numeric
}  // namespace __offload
