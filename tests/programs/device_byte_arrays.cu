// Small local arrays of bytes, indexed at run time, which the AMD backend keeps in registers.
// devices: gfx1100
#include "check.h"

struct Start {
  int length;
  char digits[12];
};

// Extends a start in every way to `length` different digits below `base`, and counts the ways.
__global__ void countArrangements(const Start* starts, int length, int base, int* counts) {
  const Start& start = starts[threadIdx.x];
  char digits[20];
#pragma unroll 2
  for (int i = 0; i < length; ++i) digits[i] = -1;
#pragma unroll 2
  for (int i = 0; i < start.length; ++i) digits[i] = start.digits[i];
  int count = 0;
  for (int place = start.length; place >= start.length;) {
    if (++digits[place] == base) {
      digits[place--] = -1;
      continue;
    }
    bool isNew = true;
    for (int i = 0; i < place; ++i) isNew &= digits[i] != digits[place];
    if (isNew && place + 1 == length) ++count;
    if (isNew && place + 1 < length) ++place;
  }
  counts[threadIdx.x] = count;
}

int main() {
  Start* starts;
  int* counts;
  CHECK(cudaMallocManaged(&starts, 2 * sizeof(Start)));
  CHECK(cudaMallocManaged(&counts, 2 * sizeof(int)));
  starts[0] = {1, {4}};
  starts[1] = {2, {0, 3}};
  countArrangements<<<1, 2>>>(starts, 4, 6, counts);
  CHECK(cudaDeviceSynchronize());
  CHECK(counts[0] == 5 * 4 * 3 && counts[1] == 4 * 3);
  puts("ok");
}
