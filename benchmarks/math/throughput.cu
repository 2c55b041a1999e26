// throughput THREADS [host]: prints the seconds that a call of each function takes, with the
// device full of threads that do nothing else. With `host`, one core calls the C library instead.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

constexpr int calls_per_thread = 256, block_size = 256, repeats = 5;

static int threads;
static bool on_host;

static void require(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "%s\n", cudaGetErrorString(status));
  std::exit(1);
}

template <class Function, class Real>
__host__ __device__ Real sum_of_calls(Real x, Real y, Real step) {
  Real sum = 0;
#pragma unroll 4
  for (int call = 0; call < calls_per_thread; ++call) {
    sum += Function::call(x, y);
    x += step;
  }
  return sum;
}

template <class Function, class Real>
__global__ void kernel(const Real* starts, Real y, Real step, Real* sums) {
  int thread = blockIdx.x * blockDim.x + threadIdx.x;
  sums[thread] = sum_of_calls<Function>(starts[thread], y, step);
}

template <class Work>
static double best_seconds(Work work) {
  double best = INFINITY;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    auto start = std::chrono::steady_clock::now();
    work();
    std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    best = std::min(best, taken.count());
  }
  return best;
}

// Neighbouring threads get unrelated arguments, so a function pays for every path that it has.
template <class Function, class Real>
static void measure(const char* name, const char* type, double low, double high) {
  const Real y = 2.75, step = (high - low) / 16 / calls_per_thread;
  std::mt19937 generator;
  std::uniform_real_distribution<Real> distribution(low, high - step * calls_per_thread);
  std::vector<Real> starts(threads), sums(threads);
  for (Real& start : starts) start = distribution(generator);

  const size_t bytes = threads * sizeof(Real);
  Real *device_starts, *device_sums;
  require(cudaMalloc(&device_starts, bytes));
  require(cudaMalloc(&device_sums, bytes));
  require(cudaMemcpy(device_starts, starts.data(), bytes, cudaMemcpyDefault));
  double seconds = best_seconds([&] {
    if (on_host) {
      for (int k = 0; k < threads; ++k) sums[k] = sum_of_calls<Function>(starts[k], y, step);
      return;
    }
    kernel<Function><<<threads / block_size, block_size>>>(device_starts, y, step, device_sums);
    require(cudaDeviceSynchronize());
  });
  if (!on_host) require(cudaMemcpy(sums.data(), device_sums, bytes, cudaMemcpyDefault));
  require(cudaFree(device_starts));
  require(cudaFree(device_sums));

  double checksum = 0;
  for (Real sum : sums) checksum += std::fabs(sum);
  std::printf("%s/%s %g %.9g\n", name, type, seconds / threads / calls_per_thread, checksum);
}

// Name, expression, and the range of x.
#define FUNCTIONS(X)                \
  X(exp, exp(x), -10, 10)           \
  X(log, log(x), 0.01, 100)         \
  X(pow, pow(x, y), 0.01, 100)      \
  X(sin, sin(x), -10, 10)           \
  X(cos, cos(x), -10, 10)           \
  X(tanh, tanh(x), -3, 3)           \
  X(erf, erf(x), -3, 3)             \
  X(sqrt, sqrt(x), 0.01, 100)       \
  X(rsqrt, rsqrt(x), 0.01, 100)     \
  X(divide, y / x, 0.01, 100)       \
  X(cbrt, cbrt(x), 0.01, 100)       \
  X(hypot, hypot(x, y), -10, 10)    \
  X(exp2, exp2(x), -10, 10)         \
  X(expm1, expm1(x), -10, 10)       \
  X(log2, log2(x), 0.01, 100)       \
  X(log10, log10(x), 0.01, 100)     \
  X(log1p, log1p(x), -0.5, 100)     \
  X(tan, tan(x), -1.3, 1.3)         \
  X(sinpi, sinpi(x), -10, 10)       \
  X(asin, asin(x), -0.99, 0.99)     \
  X(acos, acos(x), -0.99, 0.99)     \
  X(atan, atan(x), -3, 3)           \
  X(atan2, atan2(x, y), -10, 10)    \
  X(sinh, sinh(x), -3, 3)           \
  X(cosh, cosh(x), -3, 3)           \
  X(asinh, asinh(x), -3, 3)         \
  X(erfc, erfc(x), -3, 3)           \
  X(normcdf, normcdf(x), -3, 3)     \
  X(erfinv, erfinv(x), -0.99, 0.99) \
  X(lgamma, lgamma(x), 0.1, 20)     \
  X(tgamma, tgamma(x), 0.1, 20)     \
  X(j0, j0(x), 0.1, 20)             \
  X(fmod, fmod(x, y), -100, 100)

#define DEFINE(name, expression, low, high)                \
  struct name##_function {                                 \
    template <class Real>                                  \
    __host__ __device__ static Real call(Real x, Real y) { \
      return expression;                                   \
    }                                                      \
  };
FUNCTIONS(DEFINE)

#define MEASURE(name, expression, low, high)                  \
  measure<name##_function, float>(#name, "float", low, high); \
  measure<name##_function, double>(#name, "double", low, high);

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fprintf(stderr, "usage: %s THREADS [host]\n", argv[0]);
    return 2;
  }
  threads = std::max(std::atoi(argv[1]) / block_size, 1) * block_size;
  on_host = argc > 2;
  FUNCTIONS(MEASURE)
}
