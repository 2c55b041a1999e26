// Thrust's algorithms, against the standard library's.
#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/host_vector.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/sort.h>
#include <thrust/transform_reduce.h>

#include <algorithm>
#include <numeric>
#include <vector>

#include "check.h"

using Numbers = std::vector<int>;
constexpr int count = 100003;

Numbers download(const thrust::device_vector<int>& values) {
  Numbers result(values.size());
  thrust::copy(values.begin(), values.end(), result.begin());
  return result;
}

void checkSorts(const Numbers& input) {
  thrust::device_vector<int> keys(input.begin(), input.end()), places(count);
  thrust::sequence(places.begin(), places.end());
  thrust::stable_sort_by_key(keys.begin(), keys.end(), places.begin());
  Numbers order(count);
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(), [&](int a, int b) { return input[a] < input[b]; });
  CHECK(download(places) == order);

  // A comparison of one's own takes the merge sort, where the default takes the radix sort.
  thrust::sort(keys.begin(), keys.end(), [] __device__(int a, int b) { return a > b; });
  Numbers descending = input;
  std::sort(descending.rbegin(), descending.rend());
  CHECK(download(keys) == descending);
}

void checkSums(const Numbers& input) {
  const thrust::device_vector<int> values(input.begin(), input.end());
  CHECK(thrust::reduce(values.begin(), values.end()) == std::reduce(input.begin(), input.end()));
  const auto square = [] __host__ __device__(int value) { return double(value) * value; };
  CHECK(thrust::transform_reduce(values.begin(), values.end(), square, 0.0, std::plus<double>()) ==
        std::inner_product(input.begin(), input.end(), input.begin(), 0.0));

  cudaStream_t stream;
  CHECK(cudaStreamCreate(&stream));
  thrust::device_vector<int> sums(count);
  thrust::inclusive_scan(thrust::cuda::par.on(stream), values.begin(), values.end(), sums.begin());
  Numbers expected(count);
  std::partial_sum(input.begin(), input.end(), expected.begin());
  CHECK(download(sums) == expected);
}

int main() {
  Numbers input(count);
  for (unsigned i = 0; i < count; ++i) input[i] = int(i * 2654435761u % 2003) - 1000;
  checkSorts(input);
  checkSums(input);
  puts("ok");
}
