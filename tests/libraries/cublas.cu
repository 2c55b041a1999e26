// A cuBLAS product between two of our kernels, with nothing but the stream to order them.
#include <cublas_v2.h>

#include <vector>

#include "check.h"

constexpr int size = 256;

__host__ __device__ int left(int row, int column) { return (row + 2 * column) % 7 - 3; }
__host__ __device__ int right(int row, int column) { return (3 * row + column) % 5 - 2; }

// cuBLAS stores a matrix by columns.
__global__ void fill(float* a, float* b) {
  a[blockIdx.x * size + threadIdx.x] = left(threadIdx.x, blockIdx.x);
  b[blockIdx.x * size + threadIdx.x] = right(threadIdx.x, blockIdx.x);
}

__global__ void addRowNumber(float* c) { c[blockIdx.x * size + threadIdx.x] += threadIdx.x; }

int main() {
  constexpr size_t bytes = size * size * sizeof(float);
  float *a, *b, *c;
  for (float** matrix : {&a, &b, &c}) CHECK(cudaMalloc(matrix, bytes));
  cudaStream_t stream;
  cublasHandle_t blas;
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cublasCreate(&blas));
  CHECK(cublasSetStream(blas, stream));

  const float one = 1, zero = 0;
  std::vector<float> result(size * size);
  fill<<<size, size, 0, stream>>>(a, b);
  CHECK(cublasSgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, size, size, size, &one, a, size, b, size, &zero,
                    c, size));
  addRowNumber<<<size, size, 0, stream>>>(c);
  CHECK(cudaMemcpyAsync(result.data(), c, bytes, cudaMemcpyDeviceToHost, stream));
  CHECK(cudaStreamSynchronize(stream));

  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      int expected = row;
      for (int k = 0; k < size; ++k) expected += left(row, k) * right(k, column);
      CHECK(result[column * size + row] == expected);
    }
  }
  puts("ok");
}
