// CUDA's extra functions on the host, computed in long double over the C library.
#pragma once

#include <math.h>
#include <offload/math/extensions.h>

namespace __offload {
namespace host {

// The templates are only compiled for a program that uses them.
template <class Wide = long double>
struct Extended {
  static Wide pi() { return 3.14159265358979323846264338327950288L; }
  static Wide rcbrt(Wide x) { return 1 / ::cbrtl(x); }

  static Wide sinpi(Wide x) {
    Wide turn = ::remainderl(x, 2);
    Wide size = ::fminl(::fabsl(turn), 1 - ::fabsl(turn));
    return size == 0 ? ::copysignl(0, x) : ::copysignl(::sinl(pi() * size), turn);
  }
  static Wide cospi(Wide x) { return ::sinl(pi() * (0.5L - ::fabsl(::remainderl(x, 2)))); }

  static Wide erfcx(Wide x) {
    if (x < 25) return x < -100 ? HUGE_VAL : ::expl(x * x) * ::erfcl(x);
    Wide sum = 1;
    for (int k = 10; k > 0; --k) sum = 1 - sum * (k - 0.5L) / (x * x);
    return sum / (x * ::sqrtl(pi()));
  }
  static Wide normcdf(Wide x) { return ::erfcl(-x / ::sqrtl(2)) / 2; }

  // Newton's method. erf and log(erfc) are concave for positive arguments, so it cannot diverge.
  static Wide erfinv(Wide y) {
    if (::fabsl(y) > 0.5L) return ::copysignl(erfcinv(1 - ::fabsl(y)), y);
    Wide x = y;
    for (int step = 0; step < 6; ++step) x -= (::erfl(x) - y) * ::sqrtl(pi()) / 2 * ::expl(x * x);
    return ::copysignl(x, y);
  }
  static Wide erfcinv(Wide y) {
    if (y > 1.5L) return -erfcinv(2 - y);
    if (y >= 0.5L) return erfinv(1 - y);
    if (y == 0) return HUGE_VAL;
    Wide x = ::sqrtl(-::logl(y));
    for (int step = 0; step < 7; ++step) x += ::logl(::erfcl(x) / y) * ::sqrtl(pi()) / 2 * erfcx(x);
    return x;
  }
  static Wide normcdfinv(Wide p) { return 0 - ::sqrtl(2) * erfcinv(2 * p); }
};

}  // namespace host
}  // namespace __offload

#define __OFFLOAD_ON_HOST(name)                              \
  template <class Wide = long double>                        \
  inline double name(double x) {                             \
    return double(__offload::host::Extended<Wide>::name(x)); \
  }                                                          \
  template <class Wide = long double>                        \
  inline float name##f(float x) {                            \
    return float(__offload::host::Extended<Wide>::name(x));  \
  }
__OFFLOAD_ON_HOST(cospi)
__OFFLOAD_ON_HOST(erfcinv)
__OFFLOAD_ON_HOST(erfcx)
__OFFLOAD_ON_HOST(erfinv)
__OFFLOAD_ON_HOST(normcdf)
__OFFLOAD_ON_HOST(normcdfinv)
__OFFLOAD_ON_HOST(rcbrt)
__OFFLOAD_ON_HOST(sinpi)
#undef __OFFLOAD_ON_HOST

// Reference loops on the host call these often, and double keeps the bound.
template <int = 0>
inline double rsqrt(double x) {
  return 1 / __builtin_sqrt(x);
}
template <int = 0>
inline float rsqrtf(float x) {
  return float(1 / __builtin_sqrt(x));
}

template <class Wide = long double>
inline void sincospi(double x, double* sine, double* cosine) {
  *sine = sinpi<Wide>(x);
  *cosine = cospi<Wide>(x);
}
template <class Wide = long double>
inline void sincospif(float x, float* sine, float* cosine) {
  *sine = sinpif<Wide>(x);
  *cosine = cospif<Wide>(x);
}
