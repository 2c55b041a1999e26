// A sparse matrix in compressed rows times a vector, one row a thread.
#include "harness.h"

__global__ void multiply_sparse(int rows, const int* starts, const int* columns,
                                const float* values, const float* x, float* y) {
  const int row = blockIdx.x * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  float sum = 0;
  for (int k = starts[row]; k < starts[row + 1]; ++k) sum += values[k] * x[columns[k]];
  y[row] = sum;
}

static Benchmark benchmark("sparse_product", [] {
  const int rows = 1 << 19;
  int entries = 0;
  Array<int> starts(rows + 1, [&](int row) { return entries += row ? 8 + scramble(row) % 24 : 0; });
  Array<int> columns(entries, [](int k) { return (k / 20 + scramble(k) % 2000) % rows; });
  Array<float> values(entries, uniform), x(rows, uniform), y(rows);
  const double time = time_launches([&] {
    multiply_sparse<<<rows / 256, 256>>>(rows, starts.device, columns.device, values.device,
                                         x.device, y.device);
  });
  y.fetch();
  for (int row = 0; row < rows; row += 97) {
    double sum = 0;
    for (int k = starts.host[row]; k < starts.host[row + 1]; ++k) {
      sum += values.host[k] * x.host[columns.host[k]];
    }
    expect_near(y.host[row], sum);
  }
  return time;
});
