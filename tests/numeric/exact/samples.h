// Seeded operands that crowd where arithmetic goes wrong: ties, limits, subnormals and specials.
// Only integer arithmetic makes them, so every compiler gets the same ones.
#pragma once

#include <cstring>

using u64 = unsigned long long;

struct Sample {
  unsigned word[3];
  u64 wide[4];
  float single[3];
  double twice[3];
  // The first of each runs through all 65,536 values.
  unsigned short binary16[6], brain16[6];
};

class Sampler {
 public:
  Sample next() {
    Sample sample;
    for (unsigned& word : sample.word) word = unsigned(integer(32));
    for (u64& wide : sample.wide) wide = integer(64);
    for (float& single : sample.single) single = from_bits<float>(unsigned(real(8, 23)));
    for (double& twice : sample.twice) twice = from_bits<double>(real(11, 52));
    for (unsigned short& bits : sample.binary16) bits = (unsigned short)real(5, 10);
    for (unsigned short& bits : sample.brain16) bits = (unsigned short)real(8, 7);
    // Every other sample, so that operands from the edges meet each other too.
    if (++count_ % 2) sample.binary16[0] = sample.brain16[0] = (unsigned short)(count_ / 2 * 40503);
    return sample;
  }

 private:
  template <class Real, class Bits>
  static Real from_bits(Bits bits) {
    Real real;
    std::memcpy(&real, &bits, sizeof real);
    return real;
  }

  // Knuth's MMIX generator, of which only the upper half is random enough.
  unsigned random32() {
    state_ = state_ * 6364136223846793005ull + 1442695040888963407ull;
    return unsigned(state_ >> 32);
  }
  u64 random64() {
    const u64 upper = random32();
    return upper << 32 | random32();
  }
  int below(int limit) { return int(u64(random32()) * limit >> 32); }
  int near(int centre, int reach) { return centre - reach + below(2 * reach + 1); }

  u64 edge_bytes() {
    static const unsigned char edges[] = {0, 0, 1, 0x7f, 0x80, 0x81, 0xfe, 0xff, 0xff};
    u64 bytes = 0;
    for (int i = 0; i < 8; ++i) bytes = bytes << 8 | edges[below(sizeof edges)];
    return bytes;
  }

  // `width` random bits that often end in a run of zeros or ones.
  u64 digits(int width) {
    const u64 all = ~0ull >> (64 - width), random = random64();
    const int run = below(width + 1);
    const u64 kept = run == 64 ? 0 : random >> run << run;
    switch (below(6)) {
      case 0:
        return random & all;
      case 1:
        return (kept + 1) & all;
      case 2:
        return (kept - 1) & all;
      case 3:
        return 0;
      default:
        return kept & all;
    }
  }

  u64 integer(int width) {
    const int kind = below(5);
    if (kind == 0) return random64();
    if (kind == 1) return edge_bytes();
    const u64 value = digits(kind == 2 ? width : 1 + below(width));
    return below(3) ? value : ~value;
  }

  int exponent(int width) {
    const int top = (1 << width) - 1, bias = top / 2;
    switch (below(12)) {
      case 0:
        return below(2);
      case 1:
        return top - below(3);
      case 2:
        return near(bias + 20, 46);  // Integers' limits, and binary16's.
      case 3:
        return near(bias - 16, 10);  // The subnormals of binary16.
      case 4:
        return near(bias - 138, 14);  // Those of float.
      case 5:
        return near(bias + 127, 2);  // The largest floats.
      case 6:
        return near(bias / 2, 14);  // Products that underflow.
      case 7:
        return below(top + 1);
      default:
        return near(bias, 4);
    }
  }

  u64 real(int exponent_width, int fraction_width) {
    const u64 sign = below(2);
    const u64 biased = exponent(exponent_width) & ((1 << exponent_width) - 1);
    return (sign << exponent_width | biased) << fraction_width | digits(fraction_width);
  }

  u64 state_ = 1;
  unsigned count_ = 0;
};
