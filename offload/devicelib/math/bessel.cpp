// Bessel functions of orders 0 and 1: a series near 0, a table of polynomials, then an asymptote.
#include "coefficients/bessel.h"

#include "coefficients/modified_bessel.h"
#include "exponential.h"
#include "export.h"
#include "logarithm.h"
#include "trigonometric.h"

namespace __offload::math {

template <class Real>
constexpr Real table_from = 0.5;
template <class Real>
constexpr Real waves_from = 8;

// Y for x of at least waves_from, or J with one more quarter turn.
template <int order, class Real>
MATH_INLINE Real wave(Real x, unsigned quarter_turns) {
  if (x == infinity<Real>) return 0;
  Real inverse = 1 / x, square = inverse * inverse;
  Real amplitude = (order == 0 ? amplitude0(square) : amplitude1(square)) / sqrt(x);
  Real phase = order == 0 ? phase0(square) : phase1(square);
  // x may be too large to hold the phase, so that is added to the reduced angle.
  Angle<Real> angle = reduce(x);
  Angle<Real> shifted = reduce_moderate(fma(phase, inverse, angle.rest - pi<Real> / 4));
  return amplitude * sin_of(shifted, angle.quadrant + quarter_turns - order);
}

template <class Real>
MATH_INLINE Real j0(Real x) {
  if (is_below(x, table_from<Real>)) return j0_series(x * x);
  return is_below(x, waves_from<Real>) ? j0_pieces(abs(x)) : wave<0>(abs(x), 1);
}

template <class Real>
MATH_INLINE Real j1(Real x) {
  if (is_below(x, table_from<Real>)) return x * j1_series(x * x);
  Real positive = is_below(x, waves_from<Real>) ? j1_pieces(abs(x)) : wave<1>(abs(x), 1);
  return flip_sign(positive, has_sign(x));
}

template <class Real>
MATH_INLINE Real y0(Real x) {
  if (x < table_from<Real>)
    return fma(2 * inverse_pi<Real> * j0_series(x * x), log(x), y0_series(x * x));
  return x < waves_from<Real> ? y0_pieces(x) : wave<0>(x, 0);
}

template <class Real>
MATH_INLINE Real y1(Real x) {
  if (x == 0) return -infinity<Real>;
  if (x < table_from<Real>) {
    Real regular = fma(2 * inverse_pi<Real> * j1_series(x * x), log(x), y1_series(x * x));
    return fma(x, regular, -2 * inverse_pi<Real> / x);
  }
  return x < waves_from<Real> ? y1_pieces(x) : wave<1>(x, 0);
}

// Float needs so few terms that its series reaches to where its asymptote takes over.
template <class Real>
constexpr Real growth_from = pick<Real>(6, 2);

// I(x) exp(-x) from growth_from on.
template <int order, class Real>
MATH_INLINE Real without_growth(Real x) {
  if constexpr (!is_float<Real>) {
    if (x < 32) return order == 0 ? i0_pieces(x) : i1_pieces(x);
  }
  Real inverse = quick_reciprocal(x);
  return quick_divide(order == 0 ? i0_far(inverse) : i1_far(inverse), quick_sqrt(x));
}

// I(|x|), which is finite a little beyond where exp overflows.
template <int order, class Real>
MATH_INLINE Real growing(Real x) {
  Real size = at_most(abs(x), pick<Real>(100, 720));
  return times_exp(without_growth<order>(size), Pair{size, Real(0)});
}

template <class Real>
MATH_INLINE Real i0(Real x) {
  return is_below(x, growth_from<Real>) ? i0_series(x * x) : growing<0>(x);
}

template <class Real>
MATH_INLINE Real i1(Real x) {
  return is_below(x, growth_from<Real>) ? x * i1_series(x * x) : copysign(growing<1>(x), x);
}

}  // namespace __offload::math

EXPORT_UNARY(CALLED, j0)
EXPORT_UNARY(CALLED, j1)
EXPORT_UNARY(CALLED, y0)
EXPORT_UNARY(CALLED, y1)
EXPORT_UNARY(CALLED, i0)
EXPORT_UNARY(CALLED, i1)
