// sweep STRIDE FUNCTION...: tries every STRIDE-th float, and writes the worst cases against double.
// A bound may depend on the argument, so each narrow range reports its worst by every measure.
#include <vector>

#include "dispatch.h"
#include "require.h"

constexpr unsigned ranges = 1 << 14, range_size = 1 << 18;
enum Measure { absolute, ulps, steps_from_rounded, measures };

struct Finding {
  float argument, result;
  double reference;
};

__device__ void measure(float result, double reference, float (&errors)[measures]) {
  float rounded = float(reference);
  int steps = __float_as_uint(result) - __float_as_uint(rounded);
  float binade = fmaxf(__int_as_float(__float_as_int(rounded) & 0x7f800000), 0x1p-126f);
  if (fabs(reference) < binade && binade > 0x1p-126f) binade /= 2;  // It rounded up to a power.
  errors[absolute] = fabsf(result - rounded);
  errors[ulps] = float(fabs(result - reference) * 0x1p23) / binade;
  errors[steps_from_rounded] = fabsf(float(steps));
  if (isnan(result) || isnan(rounded))
    errors[steps_from_rounded] = isnan(result) == isnan(rounded) ? 0 : INFINITY;
}

// A score is an error's bits followed by the argument's, so the largest score names the worst case.
__global__ void search(int function, unsigned stride, unsigned long long* scores) {
  float worst[measures] = {};
  unsigned first = blockIdx.x * range_size;
  unsigned worst_at[measures] = {first, first, first};
  for (unsigned offset = threadIdx.x * stride; offset < range_size; offset += blockDim.x * stride) {
    float x = __uint_as_float(first + offset), errors[measures];
    measure(in_float(function, x), in_double(function, x), errors);
    for (int kind = 0; kind < measures; ++kind) {
      if (!(errors[kind] > worst[kind])) continue;
      worst[kind] = errors[kind];
      worst_at[kind] = first + offset;
    }
  }
  for (int kind = 0; kind < measures; ++kind) {
    unsigned long long error = __float_as_uint(worst[kind]);
    atomicMax(&scores[blockIdx.x * measures + kind], error << 32 | worst_at[kind]);
  }
}

__global__ void describe(int function, const unsigned long long* scores, Finding* findings) {
  unsigned index = blockIdx.x * blockDim.x + threadIdx.x;
  float x = __uint_as_float(unsigned(scores[index]));
  findings[index] = {x, in_float(function, x), in_double(function, x)};
}

int main(int argc, char** argv) {
  constexpr unsigned count = ranges * measures, block = 64;
  unsigned long long* scores;
  Finding* device_findings;
  std::vector<Finding> findings(count);
  require(cudaMalloc(&scores, count * sizeof *scores));
  require(cudaMalloc(&device_findings, count * sizeof(Finding)));
  for (int argument = 2; argument < argc; ++argument) {
    int function = std::atoi(argv[argument]);
    require(cudaMemset(scores, 0, count * sizeof *scores));
    search<<<ranges, block>>>(function, std::atoi(argv[1]), scores);
    describe<<<count / block, block>>>(function, scores, device_findings);
    require(cudaGetLastError());
    require(
        cudaMemcpy(findings.data(), device_findings, count * sizeof(Finding), cudaMemcpyDefault));
    std::fwrite(findings.data(), sizeof(Finding), count, stdout);
  }
}
