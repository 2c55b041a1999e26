// Prints each of Metal's integer functions, as a kernel computes it, on edge and seeded operands:
// a line holds the type's width, whether it is signed, x, y, z, an offset, a count and the results.
#include <cinttypes>
#include <metal_integer>
#include <thread>

#include "language_checks.h"

constexpr int cases = 192, columns = 29;

template <typename Integer>
__device__ Integer operand(unsigned choice, uint64_t noise) {
  using Limits = std::numeric_limits<Integer>;
  const Integer edges[] = {0, 1, Integer(-1), Limits::min(), Limits::max()};
  return choice < 5 ? edges[choice] : Integer(noise * 0x9e3779b97f4a7c15 >> noise % 48);
}

template <typename Integer>
__global__ void evaluate(uint64_t* table) {
  using namespace metal;
  const unsigned t = threadIdx.x, width = 8 * sizeof(Integer);
  const Integer x = operand<Integer>(t % 8, t), y = operand<Integer>(t / 8 % 8, 7 * t + 1);
  const Integer z = operand<Integer>(t % 11, 13 * t + 2);
  const uint offset = t % width, count = 5 * t % (width - offset + 1);
  // clang-format off
  const __int128 row[columns] = {
      x, y, z, offset, count,
      metal::abs(x), absdiff(x, y), addsat(x, y), clamp(x, metal::min(y, z), metal::max(y, z)),
      clz(x), ctz(x), extract_bits(x, offset, count), hadd(x, y), insert_bits(x, y, offset, count),
      mad24(x, y, z), madhi(x, y, z), madsat(x, y, z), metal::max(x, y), max3(x, y, z),
      median3(x, y, z), metal::min(x, y), min3(x, y, z), mul24(x, y), mulhi(x, y), popcount(x),
      reverse_bits(x), rhadd(x, y), rotate(x, y), subsat(x, y)};
  // clang-format on
  for (int i = 0; i < columns; ++i) table[t * columns + i] = row[i];
}

template <typename Integer>
void print() {
  static uint64_t table[cases * columns];
  uint64_t* on_device = device_zeros<uint64_t>(cases * columns);
  evaluate<Integer><<<1, cases>>>(on_device);
  EXPECT(cudaMemcpy(table, on_device, sizeof table, cudaMemcpyDeviceToHost) == cudaSuccess);
  for (int row = 0; row < cases; ++row) {
    std::printf("%zu %d", 8 * sizeof(Integer), std::is_signed<Integer>::value);
    for (int i = 0; i < columns; ++i) std::printf(" %" PRIu64, table[row * columns + i]);
    std::puts("");
  }
}

__global__ void vectors(uchar4 bytes, int2 pair) {
  using namespace metal;
  const uchar4 sums = addsat(bytes, 100);
  EXPECT(sums.x == 101 && sums.y == 254 && sums.z == 255 && sums.w == 255);
  const uint2 distances = absdiff(pair, make_int2(INT32_MAX, -7));
  EXPECT(distances.x == UINT32_MAX && distances.y == 10);
  EXPECT(min(pair.y, 2) == 2 && abs(-pair.y) == 3);
}

int main() {
  static_assert(metal::mulhi(0x80000000u, 6u) == 3, "the functions are constexpr");
  print<int8_t>();
  print<uint8_t>();
  print<int16_t>();
  print<uint16_t>();
  print<int32_t>();
  print<uint32_t>();
  print<int64_t>();
  print<uint64_t>();
  vectors<<<1, 1>>>(make_uchar4(1, 154, 155, 200), make_int2(INT32_MIN, 3));
  return finish();
}
