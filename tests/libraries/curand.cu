// cuRAND's host generator fills our memory, and its device generator runs in our kernel.
#include <curand.h>
#include <curand_kernel.h>

#include <vector>

#include "check.h"

constexpr int count = 1 << 16;

__global__ void addNormal(float* values) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  curandStatePhilox4_32_10_t state;
  curand_init(7, i, 0, &state);
  values[i] += curand_normal(&state);
}

int main() {
  float* values;
  cudaStream_t stream;
  curandGenerator_t generator;
  CHECK(cudaMalloc(&values, count * sizeof(float)));
  CHECK(cudaStreamCreate(&stream));
  CHECK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  CHECK(curandSetStream(generator, stream));
  CHECK(curandGenerateNormal(generator, values, count, 3, 2));
  addNormal<<<count / 256, 256, 0, stream>>>(values);
  std::vector<float> result(count);
  CHECK(cudaMemcpy(result.data(), values, count * sizeof(float), cudaMemcpyDeviceToHost));

  // The means and the variances of the two add up.
  double mean = 0, variance = 0;
  for (float value : result) mean += value / count;
  for (float value : result) variance += (value - mean) * (value - mean) / count;
  CHECK(fabs(mean - 3) < 0.05 && fabs(variance - 5) < 0.15);
  puts("ok");
}
