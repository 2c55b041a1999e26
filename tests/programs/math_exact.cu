// The exactly specified functions give the host's bits, and exact powers and factorials come out
// so.
#include <cfloat>
#include <climits>
#include <cmath>
#include <cstring>
#include <limits>
#include <random>
#include <vector>

#include "check.h"

constexpr int result_count = 28;

template <class Real>
struct Case {
  Real x, y;
  int n;
  double results[result_count];
};

template <class Real>
__host__ __device__ void evaluate(Case<Real>& each) {
  const Real x = each.x, y = each.y;
  const bool is_small = fabs(x) < 1e15;
  int exponent, quotient = 0;
  Real whole;
  const Real mantissa = frexp(x, &exponent), fraction = modf(x, &whole);
  const Real rest = remquo(x, y, &quotient);
  const double results[result_count] = {fmod(x, y),
                                        remainder(x, y),
                                        rest,
                                        isnan(rest) ? 0.0 : quotient % 8,
                                        mantissa,
                                        isfinite(x) ? exponent : 0.0,
                                        fraction,
                                        whole,
                                        ldexp(x, each.n),
                                        scalbn(x, each.n),
                                        scalbln(x, each.n * 100000000000L),
                                        logb(x),
                                        double(ilogb(x)),
                                        nextafter(x, y),
                                        fdim(x, y),
                                        copysign(x, y),
                                        fmax(x, y) + 0,
                                        fmin(x, y) + 0,  // Either zero may win.
                                        fma(x, y, -x),
                                        sqrt(x),
                                        x / y,
                                        ceil(x),
                                        floor(x),
                                        trunc(x),
                                        round(x),
                                        rint(x),
                                        is_small ? llrint(x) : 0.0,
                                        is_small ? lround(x) : 0.0};
  for (int k = 0; k < result_count; ++k) each.results[k] = results[k];
}

template <class Real>
__global__ void evaluate_all(Case<Real>* cases) {
  evaluate(cases[blockIdx.x * blockDim.x + threadIdx.x]);
}

template <class Real>
std::vector<Case<Real>> make_cases() {
  using Limits = std::numeric_limits<Real>;
  const Real sizes[] = {0,
                        Limits::denorm_min(),
                        3 * Limits::denorm_min(),
                        Limits::min(),
                        std::nextafter(Real(0.5), Real(0)),
                        0.5,
                        1,
                        1.5,
                        2.5,
                        7,
                        1 / Limits::epsilon() + 1,
                        Limits::max(),
                        Limits::infinity(),
                        NAN};
  std::vector<Case<Real>> cases;
  std::mt19937 random;
  std::uniform_int_distribution<int> exponent(Limits::min_exponent - Limits::digits,
                                              Limits::max_exponent);
  std::uniform_real_distribution<Real> mantissa(-1, 1);
  for (Real x : sizes)
    for (Real y : sizes)
      for (int signs = 0; signs < 4; ++signs)
        cases.push_back({signs & 1 ? -x : x, signs & 2 ? -y : y, 2 * exponent(random)});
  while (cases.size() < 4096) {
    // Every other case has operands of like sizes.
    int spread = cases.size() % 2 ? 1 : Limits::max_exponent / 40;
    cases.push_back({std::ldexp(mantissa(random), exponent(random) / spread),
                     std::ldexp(mantissa(random), exponent(random) / spread), exponent(random)});
  }
  return cases;
}

template <class Real>
void compare_with_host() {
  std::vector<Case<Real>> wanted = make_cases<Real>(), got = wanted;
  const size_t bytes = got.size() * sizeof got[0];
  Case<Real>* cases;
  CHECK(cudaMalloc(&cases, bytes));
  CHECK(cudaMemcpy(cases, got.data(), bytes, cudaMemcpyHostToDevice));
  evaluate_all<<<got.size() / 64, 64>>>(cases);
  CHECK(cudaMemcpy(got.data(), cases, bytes, cudaMemcpyDeviceToHost));
  for (size_t index = 0; index < got.size(); ++index) {
    evaluate(wanted[index]);
    for (int k = 0; k < result_count; ++k) {
      double a = got[index].results[k], b = wanted[index].results[k];
      if ((isnan(a) && isnan(b)) || std::memcmp(&a, &b, sizeof a) == 0) continue;
      printf("result %d of (%a, %a, %d): got %a, want %a\n", k, double(got[index].x),
             double(got[index].y), got[index].n, a, b);
      exit(1);
    }
  }
}

__device__ int inexact_line;

#define EXPECT(condition) \
  if (!(condition)) inexact_line = __LINE__

// Programs convert these to integers, so a result just below would be wrong by one.
template <class Real>
__global__ void whole_results() {
  const Real base = threadIdx.x + 2, limit = 2 / std::numeric_limits<Real>::epsilon();
  Real exponent = 0;
  for (Real power = 1; power <= limit; power *= base, ++exponent) {
    EXPECT(pow(base, exponent) == power);
    EXPECT(pow(-base, exponent) == (int(exponent) % 2 ? -power : power));
    if (base == 2) EXPECT(log2(power) == exponent && exp2(exponent) == power);
    if (base == 10) EXPECT(log10(power) == exponent);
  }
  EXPECT(cbrt(base * base * base) == base);
  EXPECT(hypot(3 * base, 4 * base) == 5 * base);
  Real factorial = 1;
  for (Real k = 2; k < base; ++k) factorial *= k;
  if (factorial <= limit) EXPECT(tgamma(base) == factorial);
}

template <int exponent, class Real>
__device__ void compare_powers(Real x) {
  const volatile Real unknown = exponent;
  const Real general = pow(x, Real(unknown)), constant = pow(x, Real(exponent));
  EXPECT(nextafter(constant, general) == general || (isnan(constant) && isnan(general)));
  EXPECT(isnan(general) || signbit(constant) == signbit(general));
}

// A constant exponent takes another route, which must end within a step of the general one.
template <class Real>
__global__ void constant_exponents() {
  using Limits = std::numeric_limits<Real>;
  const Real special[] = {0, Limits::infinity(), Limits::quiet_NaN(), Limits::max()};
  const int index = threadIdx.x / 2;
  const Real spread = (index - 66) * Real(0.0173) * Limits::max_exponent / (4 << blockIdx.x);
  const Real size = index < 4 ? special[index] : exp2(spread);
  const Real x = threadIdx.x % 2 ? -size : size;
  compare_powers<4>(x);
  compare_powers<7>(x);
  compare_powers<20>(x);
  compare_powers<63>(x);
}

int main() {
  constant_exponents<float><<<6, 256>>>();
  constant_exponents<double><<<6, 256>>>();
  compare_with_host<float>();
  compare_with_host<double>();
  whole_results<float><<<1, 256>>>();
  whole_results<double><<<1, 256>>>();
  int line;
  CHECK(cudaMemcpyFromSymbol(&line, inexact_line, sizeof line));
  if (line != 0) printf("not exact: line %d\n", line);
  CHECK(line == 0);
  puts("ok");
}
