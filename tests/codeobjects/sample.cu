// Compiles with nvcc too.
struct Pair {
  int tag;
  double weight;
};

__constant__ float coefficients[4];
__device__ int counter;
__managed__ int shared_total = 3;

namespace shapes {
template <typename T, int N>
__global__ void scale(T* out, const T* in, T factor, unsigned long n) {
  __shared__ T tile[N];
  tile[threadIdx.x] = in[n];
  __syncthreads();
  out[0] = tile[1] * factor * coefficients[1] + counter++ + shared_total++;
}
template __global__ void scale<float, 64>(float*, const float*, float, unsigned long);
}  // namespace shapes

extern "C" __global__ void __launch_bounds__(128)
    plain(char c, Pair pair, float4 v, float* out, short s, double d) {
  volatile int stack[40];
  stack[c] = s;
  out[0] = pair.weight + v.x + d + stack[s];
}

__global__ void vectors(const float4* in, uint2 size, Pair* pairs) { pairs[size.x].tag = in->x; }
