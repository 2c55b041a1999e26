// 128-bit division and conversions in a kernel, against the host's.
#include <cassert>
#include <cstdio>

using i128 = __int128;
using u128 = unsigned __int128;

struct Results {
  i128 quotient, remainder, from_float, from_double, through_long_double;
  u128 unsigned_quotient, unsigned_remainder;
  float as_float, unsigned_as_float;
  double as_double;
};

__host__ __device__ Results compute(i128 a, i128 b) {
  const i128 exact_in_double = a >> 80 << 40;
  return {a / b,
          a % b,
          i128(float(a / 2)),
          i128(double(a / 2)),
          i128((long double)exact_in_double),
          u128(a) / u128(b),
          u128(a) % u128(b),
          float(a),
          float(u128(b)),
          double(a)};
}

// Runs of ones and zeros of every length, a little above and below.
__host__ __device__ i128 operand(int index) {
  const u128 run = ~u128(0) >> (index % 127 + 1) << (index / 127 % 3 * 20) >> 1;
  const i128 value = run + index % 3 + 1;
  return index % 5 < 2 ? -value : value;
}

constexpr int count = 1024;

__global__ void compute_all(Results* results) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  results[i] = compute(operand(i), operand(i * 37));
}

int main() {
  Results* results;
  cudaMallocManaged(&results, count * sizeof(Results));
  compute_all<<<count / 64, 64>>>(results);
  const cudaError_t status = cudaDeviceSynchronize();
  assert(status == cudaSuccess);
  for (int i = 0; i < count; ++i) {
    const Results got = results[i], want = compute(operand(i), operand(i * 37));
    assert(got.quotient == want.quotient && got.remainder == want.remainder);
    assert(got.unsigned_quotient == want.unsigned_quotient);
    assert(got.unsigned_remainder == want.unsigned_remainder);
    assert(got.as_float == want.as_float && got.unsigned_as_float == want.unsigned_as_float);
    assert(got.as_double == want.as_double && got.through_long_double == want.through_long_double);
    assert(got.from_float == want.from_float && got.from_double == want.from_double);
  }
  std::puts("ok");
}
