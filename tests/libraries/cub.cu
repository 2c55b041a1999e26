// CUB's warp, block and device primitives, against the standard library.
#include <algorithm>
#include <cub/cub.cuh>
#include <numeric>
#include <vector>

#include "check.h"

using Numbers = std::vector<int>;
constexpr int threads = 128, itemsEach = 4, tile = threads * itemsEach, count = 50021;

__global__ void blockPrimitives(const int* input, int* sorted, int* scanned, int* sums) {
  using Load = cub::BlockLoad<int, threads, itemsEach, cub::BLOCK_LOAD_WARP_TRANSPOSE>;
  using Sort = cub::BlockRadixSort<int, threads, itemsEach>;
  using Scan = cub::BlockScan<int, threads>;
  using Reduce = cub::BlockReduce<int, threads>;
  using WarpReduce = cub::WarpReduce<int>;
  __shared__ Load::TempStorage load;
  __shared__ Sort::TempStorage sort;
  __shared__ Scan::TempStorage scan;
  __shared__ Reduce::TempStorage reduce;
  __shared__ WarpReduce::TempStorage warps[threads / 32];

  int items[itemsEach], prefixes[itemsEach];
  Load(load).Load(input, items);
  const int blockSum = Reduce(reduce).Sum(items);
  const int warpSum = WarpReduce(warps[threadIdx.x / 32]).Sum(input[threadIdx.x]);
  if (threadIdx.x == 0) sums[0] = blockSum;
  if (threadIdx.x == 32) sums[1] = warpSum;
  Scan(scan).InclusiveSum(items, prefixes);
  cub::StoreDirectBlocked(threadIdx.x, scanned, prefixes);
  Sort(sort).Sort(items);
  cub::StoreDirectBlocked(threadIdx.x, sorted, items);
}

int* allocate() {
  int* values;
  CHECK(cudaMalloc(&values, count * sizeof(int)));
  return values;
}

Numbers download(const int* values, int size) {
  Numbers result(size);
  CHECK(cudaMemcpy(result.data(), values, size * sizeof(int), cudaMemcpyDeviceToHost));
  return result;
}

Numbers sortedCopy(Numbers values) {
  std::sort(values.begin(), values.end());
  return values;
}

Numbers runningSums(Numbers values) {
  std::partial_sum(values.begin(), values.end(), values.begin());
  return values;
}

// A device primitive is called twice: the first call only says how much scratch space it needs.
template <typename Primitive>
void withScratch(Primitive primitive) {
  void* scratch = nullptr;
  size_t bytes = 0;
  CHECK(primitive(scratch, bytes));
  CHECK(cudaMalloc(&scratch, bytes));
  CHECK(primitive(scratch, bytes));
  CHECK(cudaFree(scratch));
}

void checkBlock(const Numbers& input, const int* values) {
  int *sorted = allocate(), *scanned = allocate(), *sums = allocate();
  blockPrimitives<<<1, threads>>>(values, sorted, scanned, sums);
  const Numbers first(input.begin(), input.begin() + tile), expected = runningSums(first);
  CHECK(download(sorted, tile) == sortedCopy(first));
  CHECK(download(scanned, tile) == expected);
  CHECK(download(sums, 2) == Numbers{expected.back(), expected[63] - expected[31]});
}

void checkDevice(const Numbers& input, const int* values) {
  int* output = allocate();
  withScratch([&](void* scratch, size_t& bytes) {
    return cub::DeviceRadixSort::SortKeys(scratch, bytes, values, output, count);
  });
  CHECK(download(output, count) == sortedCopy(input));
  withScratch([&](void* scratch, size_t& bytes) {
    return cub::DeviceScan::InclusiveSum(scratch, bytes, values, output, count);
  });
  CHECK(download(output, count) == runningSums(input));
  withScratch([&](void* scratch, size_t& bytes) {
    return cub::DeviceReduce::Sum(scratch, bytes, values, output, count);
  });
  CHECK(download(output, 1)[0] == runningSums(input).back());
}

int main() {
  Numbers input(count);
  for (unsigned i = 0; i < count; ++i) input[i] = int(i * 2654435761u % 2003) - 1000;
  int* values = allocate();
  CHECK(cudaMemcpy(values, input.data(), count * sizeof(int), cudaMemcpyHostToDevice));
  checkBlock(input, values);
  checkDevice(input, values);
  puts("ok");
}
