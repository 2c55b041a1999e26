// One of everything that `inspect` lists.
#define ccl_device static __device__ __forceinline__
#define KERNEL(name) extern "C" __global__ void name(int* out)

__constant__ float table[4];
__device__ __managed__ int counter;
namespace flags {
__device__ unsigned long long seen;
}
int host_variable;

ccl_device float squared(float x) { return x * x; }
__host__ __device__ __noinline__ int twice(int x) { return 2 * x; }
__device__ __noinline__ int thrice(int x);
int host_function() { return 1; }

struct Pair {
  int first, second;
  __device__ int sum() const;
};
int __device__ Pair::sum() const { return first + second; }

__global__ void __launch_bounds__(128, 2) saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) {
    y[i] = a * squared(x[i]) + twice(i);
  }
}

namespace shapes {
template <typename T, int size>
__global__ void __launch_bounds__(2 * size) reverse(T* data) {
  __shared__ T tile[size];
  tile[threadIdx.x] = data[threadIdx.x];
  __syncthreads();
  data[threadIdx.x] = tile[size - 1 - threadIdx.x] + thrice(counter);
}
}  // namespace shapes

template <typename T>
__global__ void never_used(T* data) {}

KERNEL(from_macro) {
  extern __shared__ int dynamic[];
  *out = dynamic[0] + table[1] + Pair{1, 2}.sum();  // </script><b id="injected">
}

#if __CUDA_ARCH__ >= 900
__device__ void only_on_new_hardware() {}
#endif

__device__ __noinline__ int thrice(int x) { return 3 * x; }

template <typename T>
void launch() {
  shapes::reverse<T, 32><<<1, 32>>>(nullptr);
}

int main() {
  launch<float>();
  launch<int>();
}
