// Each half and bfloat16 math function on all 65,536 operands, against the host's double.
// Prints a line for each: its type, its name and its worst error in units of the last place.
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>

constexpr int count = 1 << 16;

struct Format {
  const char* name;
  int digits, least_exponent, limit_exponent;
};

template <class Number>
__host__ __device__ Number from_bits(unsigned short bits) {
  Number number;
  memcpy(static_cast<void*>(&number), &bits, sizeof bits);
  return number;
}

// Operands alternate between the two halves of a pair.
template <class Pair, class Function>
__global__ void apply(Pair* results, Function function) {
  using Number = decltype(Pair::x);
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  results[i] = function(Pair(from_bits<Number>(2 * i), from_bits<Number>(2 * i + 1)));
}

double error_in_ulps(double got, double want, const Format& format) {
  if (std::isnan(got) || std::isnan(want))
    return std::isnan(got) == std::isnan(want) ? 0 : INFINITY;
  const double limit = std::ldexp(1, format.limit_exponent);
  got = std::clamp(got, -limit, limit);
  want = std::clamp(want, -limit, limit);
  const int exponent = std::max(std::ilogb(want), format.least_exponent);
  return std::ldexp(std::fabs(got - want), format.digits - 1 - exponent);
}

template <class Pair, class Function>
void measure(const Format& format, const char* name, Function function, double (*exact)(double)) {
  using Number = decltype(Pair::x);
  Number* results;
  cudaMallocManaged(&results, count * sizeof(Number));
  apply<<<count / 2 / 256, 256>>>(reinterpret_cast<Pair*>(results), function);
  double worst = cudaDeviceSynchronize() == cudaSuccess ? 0 : INFINITY;
  for (int i = 0; i < count; ++i) {
    worst = std::max(worst, error_in_ulps(results[i], exact(from_bits<Number>(i)), format));
  }
  std::printf("%s h%s %.4f\n", format.name, name, worst);
  cudaFree(results);
}

#define MEASURE(name, exact)                                        \
  measure<Pair>(                                                    \
      format, #name, [] __device__(Pair p) { return h2##name(p); }, \
      [](double x) { return exact; })

template <class Pair>
void measure_all(const Format& format) {
  MEASURE(rcp, 1 / x);
  MEASURE(sqrt, std::sqrt(x));
  MEASURE(rsqrt, 1 / std::sqrt(x));
  MEASURE(exp, std::exp(x));
  MEASURE(exp2, std::exp2(x));
  MEASURE(exp10, std::pow(10, x));
  MEASURE(log, std::log(x));
  MEASURE(log2, std::log2(x));
  MEASURE(log10, std::log10(x));
  MEASURE(sin, std::sin(x));
  MEASURE(cos, std::cos(x));
  MEASURE(tanh, std::tanh(x));
  MEASURE(tanh_approx, std::tanh(x));
}

int main() {
  measure_all<half2>({"half", 11, -14, 16});
  measure_all<nv_bfloat162>({"bfloat16", 8, -126, 128});
}
