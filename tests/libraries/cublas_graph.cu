// NVIDIA's cuBLAS on our memory and our stream, directly and inside a captured graph.
#include <cublas_v2.h>

#include "check.h"

__global__ void addOne(float* values) { values[threadIdx.x] += 1; }

int main() {
  float* values;
  cudaStream_t stream;
  cublasHandle_t blas;
  CHECK(cudaMalloc(&values, 4 * sizeof(float)));
  CHECK(cudaMemset(values, 0, 4 * sizeof(float)));
  CHECK(cudaStreamCreate(&stream));
  CHECK(cublasCreate(&blas));
  CHECK(cublasSetStream(blas, stream));
  const auto addOneThenTriple = [&] {
    const float factor = 3;
    addOne<<<1, 4, 0, stream>>>(values);
    CHECK(cublasSscal(blas, 4, &factor, values, 1));
  };
  addOneThenTriple();

  cudaGraph_t graph;
  cudaGraphExec_t executable;
  CHECK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  addOneThenTriple();
  CHECK(cudaStreamEndCapture(stream, &graph));
  CHECK(cudaGraphInstantiate(&executable, graph, 0));
  CHECK(cudaGraphLaunch(executable, stream));
  CHECK(cudaGraphLaunch(executable, stream));
  float result;
  CHECK(cudaMemcpy(&result, values + 3, sizeof result, cudaMemcpyDeviceToHost));
  CHECK(result == 39);
  puts("ok");
}
