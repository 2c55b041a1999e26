// erf, its complements and inverses, and the normal distribution.
#include "coefficients/error_function.h"

#include "exponential.h"
#include "export.h"
#include "logarithm.h"

namespace __offload::math {

MATH_INLINE float erf_near_zero(float x) { return fma(x, erf_tail(x * x), x); }

MATH_INLINE float erf_near_one(float x) {
  return copysign(1 - quick_exp2(log2_erfc(minimum(abs(x), 4.0f) - 1)), x);
}

// Neighbouring threads often need both formulas, so only a cheap branch pays. It saves registers.
MATH_INLINE float erf(float x) {
  if constexpr (target::has_scalar_unit) {
    if (abs(x) >= 1) return erf_near_one(x);
    return erf_near_zero(x);
  }
  float near_zero = erf_near_zero(x), near_one = erf_near_one(x);
  return abs(x) >= 1 ? near_one : near_zero;
}

// -expm1(log(erfc)), which is one formula for all sizes.
MATH_INLINE double erf(double x) {
  double size = abs(x);
  double logarithm = fma(-size, log_erfc_tail(size), -size);
  Whole<double> n = round_product(logarithm, log2_e<double>);
  double r = fma(n.value, -ln2<double>, logarithm);
  double power = power_of_two<double>(n.integer);
  double result = fma(fma(r * r, exp_tail(r), r), -power, 1 - power);
  return copysign(size >= 6 ? 1 : result, x);
}

// erfcx for sizes up to 2^60. One polynomial covers them, after a map to a finite interval.
template <class Real>
MATH_INLINE Real positive_erfcx(Real x) {
  Real tail = erfcx_tail(fma(x, quick_reciprocal(x + pick<Real>(2, 4)), Real(-0.5)));
  // (1 + tail) / (1 + 2 x), without rounding either sum.
  Real inverse = quick_reciprocal(fma(x, Real(2), Real(1)));
  Real quotient = fma(tail, inverse, inverse);
  Real rest = fma(-2 * x, quotient, Real(1)) - quotient + tail;
  return fma(rest, inverse, quotient);
}

// From here on erfc is zero, and erfcx of the opposite is infinite.
template <class Real>
constexpr Real erfc_limit = pick<Real>(10.5, 28);

template <class Real>
MATH_INLINE Real erfc(Real x) {
  Real size = at_most(abs(x), erfc_limit<Real>);
  Real tail = times_exp(positive_erfcx(size), exact_product(-size, size));
  return x < 0 ? 2 - tail : tail;
}

template <class Real>
MATH_INLINE Real erfcx(Real x) {
  if (x > Real(0x1p60)) return inverse_sqrt_pi<Real> / x;
  Real size = abs(at_least(x, -erfc_limit<Real>));
  Real positive = positive_erfcx(size);
  return x < 0 ? times_exp(Real(2), exact_product(size, size)) - positive : positive;
}

// erfc(-x / sqrt(2)) / 2. The exponential would magnify the rounding of that quotient.
template <class Real>
MATH_INLINE Real ncdf(Real x) {
  Real size = at_most(abs(x), erfc_limit<Real> / sqrt_half<Real>);
  Real tail = times_exp(positive_erfcx(size * sqrt_half<Real>) / 2, exact_product(-size / 2, size));
  return x < 0 ? tail : 1 - tail;
}

// erfinv(x), given w = -log(complement) of at least 4.
template <class Real>
MATH_INLINE Real outer_inverse_erf(Real x, Real complement, Real w) {
  if (!(complement > 0)) return complement == 0 ? x * infinity<Real> : not_a_number<Real>;
  Real root = quick_sqrt(w);
  return fma(x, root, x * erfinv_edge(at_least(root, Real(2))));
}

// erfinv(x), given also 1 - x^2, which erfcinv knows better than it knows x.
template <class Real>
MATH_INLINE Real inverse_erf(Real x, Real complement) {
  // In the centre the result depends so little on the logarithm that the hardware's will do.
  if constexpr (has_fast_unit<Real>) {
    float central = fma(x, erfinv_binary(target::flushed_log2(complement)), x);
    if (complement > 0x1p-6f) [[likely]]
      return central;
    return outer_inverse_erf(x, complement, -log(complement));
  }
  Real w = -log(complement);
  if (w < 4) [[likely]]
    return fma(x, erfinv_centre(w - 2), x);
  return outer_inverse_erf(x, complement, w);
}

template <class Real>
MATH_INLINE Real erfinv(Real x) {
  return copysign(inverse_erf(x, fma(-x, x, Real(1))), x);
}

template <class Real>
MATH_INLINE Real erfcinv(Real x) {
  return inverse_erf(1 - x, (2 - x) * x);
}

template <class Real>
MATH_INLINE Real ncdfinv(Real x) {
  return fma(erfcinv(2 * x), -2 * sqrt_half<Real>, Real(0));
}

}  // namespace __offload::math

EXPORT_UNARY(INLINED, erf)
EXPORT_UNARY(INLINED, erfc)
EXPORT_UNARY(INLINED, erfcx)
EXPORT_UNARY(INLINED, ncdf)
EXPORT_UNARY(INLINED, erfinv)
EXPORT_UNARY(INLINED, erfcinv)
EXPORT_UNARY(INLINED, ncdfinv)
