// ROCm's symbols called directly, the vector norms, complex numbers, the constants, the compiler's
// builtins, and CUDA's extra functions on the host.
#include <hip/hip_complex.h>
#include <hip/hip_math_constants.h>
#include <hip/hip_runtime.h>

#include <cmath>

#include "check.h"

__device__ int failed_line;

#define EXPECT(...) \
  if (!(__VA_ARGS__)) failed_line = __LINE__

__host__ __device__ bool near(double got, double want, double tolerance = 1e-6) {
  return fabs(got - want) <= tolerance * fabs(want);
}

constexpr double sin_1 = 0.8414709848078965, cos_1 = 0.5403023058681398;

__global__ void ocml_symbols(float one) {
  EXPECT(near(__ocml_sin_f32(one), sin_1) && near(__ocml_cos_f64(one), cos_1, 1e-15));
  EXPECT(near(__ocml_native_sin_f32(one), sin_1) && near(__ocml_native_cos_f32(one), cos_1));
  EXPECT(near(__ocml_i0_f32(one), 1.2660658777520084) && near(__ocml_y1_f64(one), -0.78121282130));

  __shared__ float shared_cosine;
  double cosine;
  int quotient;
  EXPECT(near(__ocml_sincos_f32(one, &shared_cosine), sin_1) && near(shared_cosine, cos_1));
  EXPECT(__ocml_sincospi_f64(one / 2, &cosine) == 1 && cosine == 0);
  EXPECT(__ocml_remquo_f32(11 * one, 4, &quotient) == -1 && quotient % 8 == 3);

  typedef _Float16 Halves __attribute__((ext_vector_type(2)));
  Halves angles = {_Float16(one), _Float16(60000 * one)};
  EXPECT(__ocml_sin_f16(angles.x) == _Float16(sin_1) &&
         __ocml_cos_f16(angles.x) == _Float16(cos_1));
  EXPECT(__ocml_sin_2f16(angles).y == _Float16(0.9574667));
  EXPECT(__ocml_cos_2f16(angles).y == _Float16(-0.2885436));
}

__global__ void other_functions(float one) {
  const float huge[] = {2e30f * one, -3e30f, 6e30f};
  const double tiny[] = {2e-200 * one, -3e-200, 6e-200};
  EXPECT(near(normf(3, huge), 7e30) && near(rnorm(3, tiny), 1e200 / 7, 1e-15));
  EXPECT(powif(-one, 16777217) == -1 && powi(2.0 * one, -3) == 0.125);
  EXPECT(__saturatef(2 * one) == 1 && __saturatef(-one) == 0 && __saturatef(one * NAN) == 0);
  EXPECT(__cosf(one - 1) == 1 && __sinf(one - 1) == 0 && __expf(one - 1) == 1);
  EXPECT(near(__powf(2 * one, 10), 1024) && near(__tanf(one), sin_1 / cos_1, 1e-5));
  EXPECT(near(__builtin_sin(one), sin_1) && near(__builtin_expf(one), 2.718281828));
  EXPECT(__builtin_powi(3.0 * one, int(4 * one)) == 81 && __builtin_fmodf(1e30f * one, 7) == 1);
  EXPECT(near(atan(one) * 4, HIP_PI_F) && near(log(2.0 * one), HIP_LN2, 1e-15));

  hipDoubleComplex a = make_hipDoubleComplex(3e200 * one, 4e200);
  hipDoubleComplex quotient = hipCdiv(a, hipConj(a));
  EXPECT(near(hipCabs(a), 5e200) && near(hipCreal(quotient), -0.28) &&
         near(hipCimag(quotient), 0.96));
}

int main() {
  ocml_symbols<<<1, 1>>>(1);
  other_functions<<<1, 1>>>(1);
  int line;
  CHECK(hipMemcpyFromSymbol(&line, HIP_SYMBOL(failed_line), sizeof line));
  if (line != 0) printf("a device check failed on line %d\n", line);
  CHECK(line == 0);

  CHECK(rsqrt(4.0) == 0.5 && rcbrtf(-8) == -0.5f && sinpi(1e15 + 0.5) == 1 && cospif(0.5f) == 0);
  CHECK(near(erfinv(erf(0.75)), 0.75, 1e-15) && near(erfcinv(erfc(20.0)), 20, 1e-15));
  CHECK(near(normcdfinv(normcdf(-3.0)), -3, 1e-15) &&
        near(erfcx(30.0), 0.018795888861416751, 1e-15));
  puts("ok");
}
