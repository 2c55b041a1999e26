// Device code for driver_api.cpp and hip_api.c to load.
__constant__ int scale = 2;
__managed__ int launches = 40;

extern "C" __global__ void scaleAndShift(char shift, int* data, short count) {
  if (threadIdx.x < count) data[threadIdx.x] = data[threadIdx.x] * scale + shift;
  if (threadIdx.x == 0) ++launches;
}
