// Prints results that show which implementation a build chose.
#include "check.h"

__global__ void evaluate(float one, float* results) {
  results[0] = sinf(1e5f * one) - __sinf(1e5f * one);
  results[1] = expf(50 * one) - __expf(50 * one);
  results[2] = powf(-2 * one, 3 * one);
  results[3] = sqrtf(2 * one) + one / (3 * one) + logf(5 * one) + erff(one) + float(exp(1.0 * one));
  results[4] = rsqrtf(one - 1);
}

int main() {
  float *on_device, results[5];
  CHECK(cudaMalloc(&on_device, sizeof results));
  evaluate<<<1, 1>>>(1, on_device);
  CHECK(cudaMemcpy(results, on_device, sizeof results, cudaMemcpyDeviceToHost));
  for (float result : results) printf("%.9g\n", result);
}
