// __maxnreg__ leaves results alone, and on NVIDIA lowers a kernel's registers.
// devices: cpu nvidia
#include <string.h>

#include "check.h"

constexpr int count = 48;

// Keeps `count` values alive at once.
__host__ __device__ unsigned mix(const unsigned* inputs, int rounds) {
  unsigned values[count];
#pragma unroll
  for (int index = 0; index < count; ++index) values[index] = inputs[index];
  for (int round = 0; round < rounds; ++round) {
#pragma unroll
    for (int index = 0; index < count; ++index) values[index] *= values[(index + 7) % count] + 2;
  }
  return values[0];
}

template <int registers>
__global__ void __maxnreg__(registers) limited(unsigned* data, int rounds) {
  data[count] = mix(data + threadIdx.x, rounds);
}

template <int registers>
int registers_used(unsigned* data) {
  data[count] = 0;
  limited<registers><<<1, 1>>>(data, 5);
  CHECK(cudaDeviceSynchronize());
  CHECK(data[count] == mix(data, 5));
  cudaFuncAttributes attributes;
  CHECK(cudaFuncGetAttributes(&attributes, limited<registers>));
  return attributes.numRegs;
}

int main() {
  unsigned* data;
  CHECK(cudaMallocManaged(&data, (count + 1) * sizeof *data));
  for (int index = 0; index < count; ++index) data[index] = 2 * index + 1;
  const int few = registers_used<32>(data), many = registers_used<128>(data);
  cudaDeviceProp device;
  CHECK(cudaGetDeviceProperties(&device, 0));
  if (strstr(device.name, "NVIDIA")) CHECK(few <= 32 && many > count);
  puts("ok");
}
