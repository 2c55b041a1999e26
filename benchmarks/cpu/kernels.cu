// Every workload, as CUDA kernels.
#include "barriers.h"
#include "elementwise.h"
#include "launches.h"

template <typename Work>
__global__ void each(float* out, int n, Work work) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) out[i] = work(i);
}

template <typename Work>
__global__ void each_pixel(float* out, int side, int border, Work work) {
  const int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x < border || y < border || x >= side - border || y >= side - border) return;
  out[y * side + x] = work(x, y, side);
}

__global__ void grid_stride(const float* x, const float* y, float* out, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += blockDim.x * gridDim.x) {
    out[i] = 2 * x[i] + y[i];
  }
}

static void wait() {
  if (cudaDeviceSynchronize() != cudaSuccess) std::exit(1);
}

int main(int argc, char** argv) {
  float *a, *b, *out;
  for (float** buffer : {&a, &b, &out}) cudaMallocManaged(buffer, kElements * sizeof(float));
  fill(a, 1);
  fill(b, 2);
  int* columns;
  cudaMallocManaged(&columns, kElements * sizeof(int));
  fill_sparse_pattern(columns, a, kRows);
  const Harness harness(argc, argv, out);
  const auto linear = [&](const char* name, int n, auto work) {
    harness.time(name, n, [&] {
      each<<<(n + kThreads - 1) / kThreads, kThreads>>>(out, n, work);
      wait();
    });
  };
  const auto square = [&](const char* name, int side, int border, auto work) {
    harness.time(name, side * side, [&] {
      each_pixel<<<dim3(side / 32, side / 8), dim3(32, 8)>>>(out, side, border, work);
      wait();
    });
  };

  const auto saxpy = [=] __device__(int i) { return 2 * a[i] + b[i]; };
  linear("saxpy", kElements, saxpy);
  linear("saxpy_in_cache", kCached, saxpy);
  harness.time("grid_stride", kElements, [&] {
    grid_stride<<<1024, kThreads>>>(a, b, out, kElements);
    wait();
  });
  linear("polynomial", kOptions, [=] __device__(int i) { return polynomial(a[i]); });
  linear("black_scholes", kOptions,
         [=] __device__(int i) { return black_scholes(1 + a[i], 0.5f + b[i]); });
  linear("particles", kOptions, [=] __device__(int i) { return particle_energy(a, i); });
  linear("sparse_product", kRows, [=] __device__(int i) { return sparse_row(columns, a, b, i); });
  linear("bodies", 4 * kBodies, [=] __device__(int i) { return potential(a, i, kBodies); });
  square("stencil", kSide, 1, [=] __device__(int x, int y, int n) { return stencil(a, x, y, n); });
  square("mandelbrot", kSide / 2, 0,
         [] __device__(int x, int y, int n) { return mandelbrot(x, y, n); });
  square("product", kMatrixSide, 0,
         [=] __device__(int x, int y, int n) { return dot(a, b, y, x, n); });

  const decltype(&scan) kernels[] = {tiled_product, reduction,    scan,        transpose,
                                     convolution,   tiled_bodies, bitonic_sort};
  for (const BarrierLaunch& launch : kBarrierLaunches) {
    const dim3 block(launch.block[0], launch.block[1]);
    const dim3 grid(launch.threads[0] / block.x, launch.threads[1] / block.y);
    harness.time(launch.name, launch.outputs, [&] {
      kernels[&launch - kBarrierLaunches]<<<grid, block>>>(a, b, out, launch.n);
      wait();
    });
  }
  for (float* buffer : {a, b, out}) cudaFree(buffer);
  cudaFree(columns);
}
