// In device code a long double computes as double, as under nvcc.
#include "check.h"

__device__ long double scale = 1.5L;

__global__ void weigh(int count, double* result) {
  long double sum = 0.25L;
  for (int i = 1; i <= count; ++i) sum += i * scale;
  *result = static_cast<double>(sum);
}

int main() {
  double* result;
  CHECK(cudaMallocManaged(&result, sizeof(double)));
  weigh<<<1, 1>>>(3, result);
  CHECK(cudaDeviceSynchronize());
  CHECK(*result == 9.25);
  puts("ok");
}
