// What every kernel benchmark needs: data, a timer and a check of its result.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <functional>
#include <vector>

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
  std::exit(1);
}

// The sum of the results that the current benchmark has checked.
inline double checksum = 0;

inline void expect_near(double got, double want, double tolerance = 1e-4) {
  checksum += got;
  if (std::fabs(got - want) <= tolerance * std::max(1.0, std::fabs(want))) return;
  std::fprintf(stderr, "wrong result: got %.9g, want %.9g\n", got, want);
  std::exit(1);
}

__host__ __device__ inline unsigned scramble(unsigned x) {
  x = (x ^ (x >> 16)) * 0x45d9f3bu;
  x = (x ^ (x >> 16)) * 0x45d9f3bu;
  return x ^ (x >> 16);
}

// In [0, 1).
__host__ __device__ inline float uniform(unsigned seed) { return (scramble(seed) >> 8) * 0x1p-24f; }

inline int blocks_for(int count, int block) { return (count + block - 1) / block; }

// The same values on the host and on the device.
template <typename Value>
struct Array {
  std::vector<Value> host;
  Value* device = nullptr;

  explicit Array(size_t count) : Array(count, [](size_t) { return Value(); }) {}

  template <typename Generator>
  Array(size_t count, Generator generate) : host(count) {
    for (size_t i = 0; i < count; ++i) host[i] = generate(i);
    check(cudaMalloc(&device, bytes()));
    check(cudaMemcpy(device, host.data(), bytes(), cudaMemcpyHostToDevice));
  }
  Array(const Array&) = delete;
  ~Array() { check(cudaFree(device)); }

  size_t bytes() const { return host.size() * sizeof(Value); }
  void clear() { check(cudaMemsetAsync(device, 0, bytes())); }
  const std::vector<Value>& fetch() {
    check(cudaMemcpy(host.data(), device, bytes(), cudaMemcpyDeviceToHost));
    return host;
  }
};

// Seconds for one call of `launch`: the median of several batches.
double time_launches(const std::function<void()>& launch);

// A static one adds a benchmark to the program. `run` checks its result and returns its time.
struct Benchmark {
  Benchmark(const char* name, double (*run)());
};
