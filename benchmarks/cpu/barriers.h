// The kernels with barriers. opencl.cpp builds this same text as OpenCL C.

#ifdef __OPENCL_VERSION__
#define __global__ __kernel
#define __shared__ __local
#define __syncthreads() barrier(CLK_LOCAL_MEM_FENCE)
#define threadIdx ((int2)(get_local_id(0), get_local_id(1)))
#define blockIdx ((int2)(get_group_id(0), get_group_id(1)))
#define blockDim ((int2)(get_local_size(0), get_local_size(1)))
#define sqrtf sqrt
#define GLOBAL __global
#else
#define GLOBAL
#endif

#define KERNEL(name) \
  __global__ void name(GLOBAL const float* a, GLOBAL const float* b, GLOBAL float* out, int n)

KERNEL(tiled_product) {
  __shared__ float left[16][16], right[16][16];
  const int x = threadIdx.x, y = threadIdx.y;
  const int column = blockIdx.x * 16 + x, row = blockIdx.y * 16 + y;
  float sum = 0;
  for (int start = 0; start < n; start += 16) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    __syncthreads();
#pragma unroll
    for (int k = 0; k < 16; ++k) sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  out[row * n + column] = sum;
}

KERNEL(reduction) {
  __shared__ float partial[256];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  partial[t] = i < n ? a[i] : 0;
  __syncthreads();
  for (int span = blockDim.x / 2; span > 0; span /= 2) {
    if (t < span) partial[t] += partial[t + span];
    __syncthreads();
  }
  if (t == 0) out[blockIdx.x] = partial[0];
}

KERNEL(scan) {
  __shared__ float sums[256];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  sums[t] = a[i];
  __syncthreads();
  for (int span = 1; span < blockDim.x; span *= 2) {
    const float earlier = t >= span ? sums[t - span] : 0;
    __syncthreads();
    sums[t] += earlier;
    __syncthreads();
  }
  out[i] = sums[t];
}

KERNEL(transpose) {
  __shared__ float tile[16][17];
  const int x = threadIdx.x, y = threadIdx.y;
  tile[y][x] = a[(blockIdx.y * 16 + y) * n + blockIdx.x * 16 + x];
  __syncthreads();
  out[(blockIdx.x * 16 + y) * n + blockIdx.y * 16 + x] = tile[x][y];
}

KERNEL(convolution) {
  __shared__ float window[256 + 16];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  window[t] = a[i];
  if (t < 16) window[256 + t] = a[i + 256];
  __syncthreads();
  float sum = 0;
  for (int k = 0; k <= 16; ++k) sum += window[t + k] * b[k];
  out[i] = sum;
}

KERNEL(tiled_bodies) {
  __shared__ float tile[256][3];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  const float x = a[3 * i], y = a[3 * i + 1], z = a[3 * i + 2];
  float sum = 0;
  for (int start = 0; start < n; start += 256) {
    for (int axis = 0; axis < 3; ++axis) tile[t][axis] = a[3 * (start + t) + axis];
    __syncthreads();
    for (int j = 0; j < 256; ++j) {
      const float dx = tile[j][0] - x, dy = tile[j][1] - y, dz = tile[j][2] - z;
      sum += 1 / sqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
    }
    __syncthreads();
  }
  out[i] = sum;
}

KERNEL(bitonic_sort) {
  __shared__ float keys[256];
  const int t = threadIdx.x, i = blockIdx.x * blockDim.x + t;
  keys[t] = a[i];
  __syncthreads();
  for (int size = 2; size <= blockDim.x; size *= 2) {
    for (int span = size / 2; span > 0; span /= 2) {
      const float mine = keys[t], theirs = keys[t ^ span];
      const bool keeps_less = ((t & span) == 0) == ((t & size) == 0);
      __syncthreads();
      keys[t] = (mine < theirs) == keeps_less ? mine : theirs;
      __syncthreads();
    }
  }
  out[i] = keys[t];
}
