// Runs a program's `evaluate` on many samples, and prints a digest of each expression's results.
//
//   program ROUNDS               a line for each expression: its digest, then its text
//   program ROUNDS EXPRESSION    a line for each sample: its number and that expression's result
#pragma once

#include <cstdio>
#include <cstdlib>
#include <vector>

#include "samples.h"

constexpr int samples_per_round = 2048, most_expressions = 512, longest_text = 96;

struct Results {
  int count;
  char text[most_expressions][longest_text];
  u64 value[most_expressions][samples_per_round];
};

struct Recorder {
  Results* results;
  int sample, count;

  __device__ __noinline__ void add(const char* text, u64 value) {
    results->value[count][sample] = value;
    for (int i = 0; sample == 0 && text[i]; ++i) results->text[count][i] = text[i];
    ++count;
  }
};

// All NaNs count as one.
template <class Integer>
__device__ u64 encode(Integer x) {
  return u64(x);
}
__device__ inline u64 encode(float x) { return x != x ? ~0ull : __float_as_uint(x); }
__device__ inline u64 encode(double x) { return x != x ? ~0ull : __double_as_longlong(x); }

#define RECORD_TEXT(...) recorder.add(#__VA_ARGS__, encode(__VA_ARGS__))
#define RECORD(...) RECORD_TEXT(__VA_ARGS__)
#define RECORD_PASTED(name, suffix, arguments) RECORD(name##suffix arguments)
#define RECORD_MODES(name, arguments)  \
  RECORD_PASTED(name, _rn, arguments); \
  RECORD_PASTED(name, _rz, arguments); \
  RECORD_PASTED(name, _rd, arguments); \
  RECORD_PASTED(name, _ru, arguments)

__device__ void evaluate(const Sample& sample, Recorder& recorder);

__global__ void evaluate_all(const Sample* samples, Results* results) {
  Recorder recorder = {results, int(blockIdx.x * blockDim.x + threadIdx.x), 0};
  evaluate(samples[recorder.sample], recorder);
  if (recorder.sample == 0) results->count = recorder.count;
}

inline void require(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
  std::exit(1);
}

inline u64 mix(u64 digest, u64 value) {
  digest = (digest ^ value) * 0x9e3779b97f4a7c15ull;
  return digest ^ digest >> 29;
}

int main(int argc, char** argv) {
  const int rounds = argc > 1 ? std::atoi(argv[1]) : 1;
  const char* listed = argc > 2 ? argv[2] : nullptr;
  static Sample samples[samples_per_round];
  static Results results;
  Sample* device_samples;
  Results* device_results;
  require(cudaMalloc(&device_samples, sizeof samples));
  require(cudaMalloc(&device_results, sizeof results));
  require(cudaMemset(device_results, 0, sizeof results));

  Sampler sampler;
  std::vector<u64> digests(most_expressions, 1);
  for (int round = 0; round < rounds; ++round) {
    for (Sample& sample : samples) sample = sampler.next();
    require(cudaMemcpy(device_samples, samples, sizeof samples, cudaMemcpyHostToDevice));
    evaluate_all<<<samples_per_round / 64, 64>>>(device_samples, device_results);
    require(cudaGetLastError());
    require(cudaMemcpy(&results, device_results, sizeof results, cudaMemcpyDeviceToHost));
    for (int i = 0; i < results.count; ++i) {
      for (u64 value : results.value[i]) digests[i] = mix(digests[i], value);
      if (!listed || std::strcmp(listed, results.text[i]) != 0) continue;
      for (int k = 0; k < samples_per_round; ++k) {
        std::printf("%d %llx\n", round * samples_per_round + k, results.value[i][k]);
      }
    }
  }
  for (int i = 0; i < results.count && !listed; ++i) {
    std::printf("%016llx %s\n", digests[i], results.text[i]);
  }
}
