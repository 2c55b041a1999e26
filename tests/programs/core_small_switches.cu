// Switches that the NVIDIA backend turns into selects, against the same code on the host.
// devices: cpu nvidia
#include "check.h"

constexpr int threads = 64, rows = 37;

__host__ __device__ unsigned tally(const unsigned char* column, int count) {
  unsigned a = 1, b = 2, c = 3;
  float weight = 0;
  for (int row = 0; row < count; ++row) {
    const unsigned char letter = column[row * threads];
    if (letter == 0) {
      ++a;
    } else if (letter == 1) {
      ++b;
    } else if (letter == 2) {
      weight += 0.5f;
    }
    // Shared cases, and a default that computes.
    switch (letter) {
      case 1:
      case 5:
        c += a;
        break;
      case 3:
        break;
      default:
        c ^= b;
    }
    // No default, and a shift that is undefined where its case doesn't run.
    switch (letter % 4) {
      case 0:
        a += c;
        break;
      case 1:
        b -= 1u << (letter % 4 * 20);
        break;
      case 2:
        c *= 3;
        break;
      case 3:
        a ^= b;
        break;
    }
  }
  return a + 31 * b + 961 * c + unsigned(2 * weight);
}

__global__ void tally_columns(const unsigned char* letters, int count, unsigned* totals) {
  totals[threadIdx.x] = tally(letters + threadIdx.x, count);
}

int main() {
  unsigned char* letters;
  unsigned* totals;
  CHECK(cudaMallocManaged(&letters, rows * threads));
  CHECK(cudaMallocManaged(&totals, threads * sizeof *totals));
  for (unsigned index = 0; index < rows * threads; ++index) {
    letters[index] = (index * 2654435761u >> 13) % 7;
  }
  tally_columns<<<1, threads>>>(letters, rows, totals);
  CHECK(cudaDeviceSynchronize());
  for (int thread = 0; thread < threads; ++thread) {
    CHECK(totals[thread] == tally(letters + thread, rows));
  }
  puts("ok");
}
