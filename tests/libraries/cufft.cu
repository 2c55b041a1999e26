// cuFFT finds the frequency of a wave that one of our kernels wrote.
#include <cufft.h>

#include "check.h"

constexpr int size = 256, frequency = 5;

__global__ void writeWave(cufftComplex* samples) {
  const float halfTurns = 2.0f * frequency * threadIdx.x / size;
  samples[threadIdx.x] = make_cuComplex(cospif(halfTurns), sinpif(halfTurns));
}

int main() {
  cufftComplex *samples, spectrum[size];
  cudaStream_t stream;
  cufftHandle plan;
  CHECK(cudaMalloc(&samples, sizeof spectrum));
  CHECK(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking));
  CHECK(cufftPlan1d(&plan, size, CUFFT_C2C, 1));
  CHECK(cufftSetStream(plan, stream));
  writeWave<<<1, size, 0, stream>>>(samples);
  CHECK(cufftExecC2C(plan, samples, samples, CUFFT_FORWARD));
  CHECK(cudaMemcpyAsync(spectrum, samples, sizeof spectrum, cudaMemcpyDeviceToHost, stream));
  CHECK(cudaStreamSynchronize(stream));
  for (int i = 0; i < size; ++i) {
    CHECK(fabsf(cuCabsf(spectrum[i]) - (i == frequency ? size : 0)) < 1e-3f);
  }
  puts("ok");
}
