#include "scale.h"

__device__ int multiply(int value);

__global__ void scale_kernel(int* value) { *value = multiply(*value); }

int scale(int value) {
  int* on_device = nullptr;
  cudaMalloc(&on_device, sizeof value);
  cudaMemcpy(on_device, &value, sizeof value, cudaMemcpyHostToDevice);
  scale_kernel<<<1, 1>>>(on_device);
  cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
  cudaFree(on_device);
  return value;
}
