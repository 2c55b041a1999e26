// NVIDIA's cuBLAS on our memory, directly and inside a captured graph. The stream is ours, and then
// one that the driver made behind the runtime's back.
#include <cublas_v2.h>

#include "check.h"

__global__ void addOne(float* values) { values[threadIdx.x] += 1; }

void shareStream(cudaStream_t stream) {
  float* values;
  cublasHandle_t blas;
  CHECK(cudaMalloc(&values, 4 * sizeof(float)));
  CHECK(cudaMemset(values, 0, 4 * sizeof(float)));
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
}

int main() {
  cudaStream_t ours, foreign;
  int (*createInDriver)(cudaStream_t*, unsigned);
  CHECK(cudaStreamCreate(&ours));
  shareStream(ours);
  CHECK(cudaGetDriverEntryPoint("cuStreamCreate", (void**)&createInDriver, cudaEnableDefault));
  CHECK(createInDriver(&foreign, 0) == 0);
  shareStream(foreign);
  puts("ok");
}
