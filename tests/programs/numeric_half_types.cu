// half and bfloat16 as C++ types: on the host, volatile, constant, in memory and under contention.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cassert>
#include <cstdio>
#include <type_traits>

static_assert(std::is_trivially_copyable<half>::value && std::is_standard_layout<half>::value, "");
static_assert(sizeof(nv_bfloat162) == 4 && alignof(nv_bfloat162) == 4, "");
static_assert(!std::is_convertible<half, nv_bfloat16>::value, "only on request");

__constant__ half three = __half_raw{0x4200};

template <class Number, class Pair>
__host__ __device__ void convert_and_compute(int one) {
  Number a = one, b = 2.5f * one, c;
  c = 0.25 * one;
  a += b * c;
  const double wide = a;
  const int whole = b;
  assert(wide == 1.625 && whole == 2 && a && !Number(0) && -a < c);
  assert(float(__hsub(a, 1.0f)) == 0.625f && float(half(a)) == float(nv_bfloat16(a)));
  Pair pair = {a, b};
  pair *= pair;
  pair.x = 7;
  assert(__low2float(pair) == 7 && __high2float(pair) == 6.25f);
}

__global__ void compute(int one) {
  convert_and_compute<half, half2>(one);
  convert_and_compute<nv_bfloat16, nv_bfloat162>(one);
  assert(float(three) == 3 && __hisinf(-CUDART_INF_FP16) == -1 && __hisnan(CUDART_NAN_BF16));
  assert(__hadd(4 * one, 8) == 6);  // The integers' average has the same name.

  __shared__ half cells[2];
  volatile half* cell = cells;
  cell[0] = three;
  cell[1] = cell[0];
  const half read = cell[1];
  assert(read == three);
}

template <class Number, class Pair>
__global__ void contend(Pair* pairs) {
  __shared__ Number neighbours[2];
  if (threadIdx.x < 2) neighbours[threadIdx.x] = 0;
  __syncthreads();
  const Number before = atomicAdd(&neighbours[threadIdx.x % 2], Number(1));
  atomicAdd(&pairs[0], Pair(Number(1), Number(-2)));
  atomicAdd(&pairs[1].y, Number(before == Number(5)));
  __syncthreads();
  if (threadIdx.x == 0) __stcs(&pairs[1].x, neighbours[0] + neighbours[1]);
}

template <class Pair>
__global__ void copy_with_hints(Pair* pairs) {
  __stwt(&pairs[2], __ldg(&pairs[0]));
  __stcg(&pairs[3], Pair(__ldcv(&pairs[1].x), __ldcs(&pairs[1].y)));
}

template <class Number, class Pair>
void use_memory() {
  Pair *pairs, got[4];
  cudaMalloc(&pairs, sizeof got);
  cudaMemset(pairs, 0, sizeof got);
  contend<Number><<<1, 128>>>(pairs);
  copy_with_hints<<<1, 1>>>(pairs);
  const cudaError_t status = cudaMemcpy(got, pairs, sizeof got, cudaMemcpyDeviceToHost);
  assert(status == cudaSuccess);
  assert(got[2] == Pair(Number(128), Number(-256)));
  assert(got[3] == Pair(Number(128), Number(2)));
}

int main() {
  convert_and_compute<half, half2>(1);
  convert_and_compute<nv_bfloat16, nv_bfloat162>(1);
  compute<<<1, 1>>>(1);
  use_memory<half, half2>();
  use_memory<nv_bfloat16, nv_bfloat162>();
  std::puts("ok");
}
