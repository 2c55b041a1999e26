#include <hip/hip_runtime.h>

#include "scale.h"

__global__ void scale_kernel(int* value) {
#ifdef __HIP_DEVICE_COMPILE__
#include "factor.h"
  *value *= FACTOR;
#endif
}

int scale(int value) {
  int* on_device = nullptr;
  (void)hipMalloc(&on_device, sizeof value);
  (void)hipMemcpy(on_device, &value, sizeof value, hipMemcpyHostToDevice);
  scale_kernel<<<1, 1>>>(on_device);
  (void)hipMemcpy(&value, on_device, sizeof value, hipMemcpyDeviceToHost);
  (void)hipFree(on_device);
  return value;
}
