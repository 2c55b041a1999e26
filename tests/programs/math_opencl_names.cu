// A function is what its definition says, even if OpenCL has one of the same name and parameters.
// devices: gfx1100
#include "check.h"

__device__ float mad(float a, float b, float sum) { return fabsf(a - b) + sum; }
__device__ float rootn(float x, int n) { return x + n; }

__device__ int wrong;

__global__ void compare(float one) {
  const float x = one + threadIdx.x / 256.0f;
  if (mad(2 * one, 5 * one, one) != 4 || rootn(one, 1) != 2) wrong = 1;
  if (log(x) != logf(x) || exp(x) != expf(x)) wrong = 1;
}

int main() {
  compare<<<1, 256>>>(1);
  int got;
  CHECK(cudaMemcpyFromSymbol(&got, wrong, sizeof got));
  CHECK(got == 0);
  puts("ok");
}
