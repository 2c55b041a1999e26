// Storing the low bits of a floating-point result stores bits, not the number as an integer.
// devices: cpu nvidia
#include <cuda_fp16.h>

#include "check.h"

struct Bits {
  int of_double, returned;
  short of_float;
  char byte_of_double, byte_of_float, byte_of_half;
};

__device__ Bits bits;

__device__ __noinline__ int low_word_of_product(double x) { return __double2loint(x * 7); }

__global__ void store_low_bits(double wide, float narrow) {
  bits.of_double = __double2loint(wide * 3);
  bits.returned = low_word_of_product(wide);
  bits.of_float = short(__float_as_int(narrow * 3));
  bits.byte_of_double = char(__double2loint(wide * 5));
  bits.byte_of_float = char(__float_as_int(narrow * 5));
  bits.byte_of_half = char(__half_as_short(__half(narrow) * __half(narrow + 3.0f / 1024)));
}

int main() {
  store_low_bits<<<1, 1>>>(1 + 0x1p-40, 1 + 0x1p-20f);
  Bits got;
  CHECK(cudaMemcpyFromSymbol(&got, bits, sizeof got));
  CHECK(got.of_double == 3 << 11 && got.returned == 7 << 10 && got.of_float == 3 << 2);
  CHECK(got.byte_of_double == 0 && got.byte_of_float == 5 << 1 && got.byte_of_half == 3);
  puts("ok");
}
