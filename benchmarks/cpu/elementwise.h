// The work of one thread in the kernels without barriers, and of one iteration under OpenMP.
#pragma once

#include <cmath>

#include "harness.h"

#ifdef __CUDACC__
#define WORK __device__ inline
#else
#define WORK static inline
#endif

WORK float polynomial(float x) {
  float sum = 0;
#pragma GCC unroll 24
  for (int k = 1; k <= 24; ++k) sum = sum * x + 1.0f / k;
  return sum;
}

WORK float normal_distribution(float x) { return 0.5f * erfcf(-x * 0.70710678f); }

WORK float black_scholes(float price, float years) {
  const float strike = 1.2f, rate = 0.02f, volatility = 0.3f;
  const float deviation = volatility * sqrtf(years);
  const float d = (logf(price / strike) + rate * years) / deviation + 0.5f * deviation;
  return price * normal_distribution(d) -
         strike * expf(-rate * years) * normal_distribution(d - deviation);
}

WORK float stencil(const float* image, int x, int y, int side) {
  const int at = y * side + x;
  return 0.2f * (image[at] + image[at - 1] + image[at + 1] + image[at - side] + image[at + side]);
}

WORK float mandelbrot(int x, int y, int side) {
  const float cr = 3.0f * x / side - 2, ci = 3.0f * y / side - 1.5f;
  float zr = 0, zi = 0;
  int steps = 0;
  for (; steps < 256 && zr * zr + zi * zi < 4; ++steps) {
    const float next = zr * zr - zi * zi + cr;
    zi = 2 * zr * zi + ci;
    zr = next;
  }
  return steps;
}

WORK float potential(const float* bodies, int i, int count) {
  float sum = 0;
  for (int j = 0; j < count; ++j) {
    const float dx = bodies[3 * j] - bodies[3 * i], dy = bodies[3 * j + 1] - bodies[3 * i + 1],
                dz = bodies[3 * j + 2] - bodies[3 * i + 2];
    sum += 1 / sqrtf(dx * dx + dy * dy + dz * dz + 0.01f);
  }
  return sum;
}

WORK float dot(const float* a, const float* b, int row, int column, int side) {
  float sum = 0;
  for (int k = 0; k < side; ++k) sum += a[row * side + k] * b[k * side + column];
  return sum;
}

WORK float sparse_row(const int* columns, const float* values, const float* vector, int row) {
  float sum = 0;
  for (int k = columns[row]; k < columns[row + 1]; ++k) sum += values[k] * vector[columns[k]];
  return sum;
}

// Where each row starts, then the columns: 4 to 19 in a row, near the diagonal.
inline void fill_sparse_pattern(int* columns, const float* random, int rows) {
  int next = rows + 1;
  for (int row = 0; row < rows; ++row) {
    columns[row] = next;
    const int end = next + 4 + int(16 * random[row]);
    for (; next < end; ++next) columns[next] = row + int(2000 * random[next]);
  }
  columns[rows] = next;
}

WORK float particle_energy(const float* particles, int i) {
  const float* p = particles + 4 * i;
  return 0.5f * p[3] * (p[0] * p[0] + p[1] * p[1] + p[2] * p[2]);
}
