// Kernels whose occupancy is limited by different things.
template <int count>
__device__ __forceinline__ void keep_alive(volatile float* data) {
  float values[count];
#pragma unroll
  for (int i = 0; i < count; ++i) values[i] = data[threadIdx.x + i];
#pragma unroll
  for (int i = 0; i < count; ++i) data[threadIdx.x + i] = values[count - 1 - i];
}

template <int count>
__global__ void __launch_bounds__(256) registers(float* data) {
  keep_alive<count>(data);
}

template <int count>
__global__ void __launch_bounds__(256) shared(float* data) {
  __shared__ float tile[count];
  tile[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = tile[count - 1 - threadIdx.x];
}

__global__ void __launch_bounds__(1024) spilling(float* data) { keep_alive<210>(data); }

__global__ void light(float* data) { keep_alive<1>(data); }

template __global__ void registers<36>(float*);
template __global__ void registers<70>(float*);
template __global__ void registers<130>(float*);
template __global__ void shared<1001>(float*);
template __global__ void shared<5000>(float*);
template __global__ void shared<12288>(float*);
