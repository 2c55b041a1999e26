// One small kernel for each math function, in float and in double.
#define KERNEL(name, Real, expression)                                                      \
  extern "C" __global__ void name##_##Real(const Real* xs, const Real* ys, Real* results) { \
    [[maybe_unused]] const Real x = xs[threadIdx.x], y = ys[threadIdx.x];                   \
    results[threadIdx.x] = expression;                                                      \
  }
#define KERNELS(name, expression) KERNEL(name, float, expression) KERNEL(name, double, expression)
#define UNARY(name) KERNELS(name, name(x))
#define BINARY(name) KERNELS(name, name(x, y))

template <class Real>
__device__ Real sum_of_frexp_parts(Real x) {
  int exponent;
  Real mantissa = frexp(x, &exponent);
  return mantissa + exponent;
}

UNARY(exp)
UNARY(exp2)
UNARY(exp10)
UNARY(expm1)
UNARY(log)
UNARY(log2)
UNARY(log10)
UNARY(log1p)
BINARY(pow)
UNARY(sin)
UNARY(cos)
KERNELS(sin_and_cos, y* sin(x) + cos(x))
UNARY(tan)
UNARY(sinpi)
UNARY(cospi)
UNARY(asin)
UNARY(acos)
UNARY(atan)
BINARY(atan2)
UNARY(sinh)
UNARY(cosh)
UNARY(tanh)
UNARY(asinh)
UNARY(acosh)
UNARY(atanh)
UNARY(rsqrt)
UNARY(cbrt)
UNARY(rcbrt)
BINARY(hypot)
BINARY(rhypot)
UNARY(erf)
UNARY(erfc)
UNARY(erfcx)
UNARY(normcdf)
UNARY(erfinv)
UNARY(erfcinv)
UNARY(normcdfinv)
UNARY(tgamma)
UNARY(lgamma)
UNARY(j0)
UNARY(y0)
UNARY(cyl_bessel_i0)
BINARY(fmod)
BINARY(remainder)
KERNELS(frexp, sum_of_frexp_parts(x))
UNARY(logb)
BINARY(nextafter)
