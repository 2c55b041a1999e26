// In device code a long double computes as double, and a struct that has one keeps its layout.
#include "check.h"

struct Record {
  char tag;
  long double weight;
  int count;
};

__global__ void weigh(Record* records, double* result) {
  long double sum = 0.25L;
  for (int i = 0; i < 2; ++i) sum += records[i].count * 1.5L;
  *result = static_cast<double>(sum);
}

int main() {
  Record* records;
  double* result;
  CHECK(cudaMallocManaged(&records, 2 * sizeof(Record)));
  CHECK(cudaMallocManaged(&result, sizeof(double)));
  records[0] = {'a', 1.0L, 2};
  records[1] = {'b', 2.0L, 5};
  weigh<<<1, 1>>>(records, result);
  CHECK(cudaDeviceSynchronize());
  CHECK(*result == 10.75);
  puts("ok");
}
