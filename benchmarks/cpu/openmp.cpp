// The workloads without barriers, as OpenMP loops.
#include "elementwise.h"

template <typename Work>
__attribute__((noinline)) void each(float* __restrict out, int n, Work work) {
#pragma omp parallel for firstprivate(work)
  for (int i = 0; i < n; ++i) out[i] = work(i);
}

template <typename Work>
__attribute__((noinline)) void each_pixel(float* __restrict out, int side, int border, Work work) {
#pragma omp parallel for firstprivate(work) schedule(dynamic, 8)
  for (int y = border; y < side - border; ++y) {
    for (int x = border; x < side - border; ++x) out[y * side + x] = work(x, y, side);
  }
}

int main(int argc, char** argv) {
  const auto allocate = [] {
    return static_cast<float*>(std::aligned_alloc(256, kElements * sizeof(float)));
  };
  float *a = allocate(), *b = allocate(), *out = allocate();
  fill(a, 1);
  fill(b, 2);
  int* columns = new int[kElements];
  fill_sparse_pattern(columns, a, kRows);
  const Harness harness(argc, argv, out);
  const auto linear = [&](const char* name, int n, auto work) {
    harness.time(name, n, [&] { each(out, n, work); });
  };
  const auto square = [&](const char* name, int side, int border, auto work) {
    harness.time(name, side * side, [&] { each_pixel(out, side, border, work); });
  };

  const auto saxpy = [=](int i) { return 2 * a[i] + b[i]; };
  linear("saxpy", kElements, saxpy);
  linear("saxpy_in_cache", kCached, saxpy);
  linear("grid_stride", kElements, saxpy);
  linear("polynomial", kOptions, [=](int i) { return polynomial(a[i]); });
  linear("black_scholes", kOptions, [=](int i) { return black_scholes(1 + a[i], 0.5f + b[i]); });
  linear("particles", kOptions, [=](int i) { return particle_energy(a, i); });
  linear("sparse_product", kRows, [=](int i) { return sparse_row(columns, a, b, i); });
  linear("bodies", 4 * kBodies, [=](int i) { return potential(a, i, kBodies); });
  square("stencil", kSide, 1, [=](int x, int y, int n) { return stencil(a, x, y, n); });
  square("mandelbrot", kSide / 2, 0, [](int x, int y, int n) { return mandelbrot(x, y, n); });
  square("product", kMatrixSide, 0, [=](int x, int y, int n) { return dot(a, b, y, x, n); });
}
