// Sine and cosine of a reduced angle, and of multiples of pi.
#pragma once

#include "angle.h"

namespace __offload::math {

template <class Real>
struct SineCosine {
  Real sine, cosine;
};

// Turns the sine and cosine of a rest into those of the whole angle.
template <class Real>
MATH_INLINE SineCosine<Real> rotate(SineCosine<Real> rest, unsigned quadrant) {
  bool swapped = quadrant & 1;
  return {flip_sign(swapped ? rest.cosine : rest.sine, quadrant >> 1),
          flip_sign(swapped ? rest.sine : rest.cosine, (quadrant + 1) >> 1)};
}

template <class Real>
MATH_INLINE SineCosine<Real> sincos_of(Angle<Real> angle) {
  Real r = angle.rest, square = r * r;
  // Adding +0 to the cube makes its product with the negative tail -0, which keeps a zero's sign.
  Real sine = fma(fma(square, r, Real(0)), sin_tail(square), r);
  return rotate<Real>({sine, fma(square, cos_tail(square), Real(1))}, angle.quadrant);
}

// The sine of the angle plus some quarter turns.
template <class Real>
MATH_INLINE Real sin_of(Angle<Real> angle, unsigned quarter_turns = 0) {
  angle.quadrant += quarter_turns;
  if constexpr (on_gpu && !is_float<Real> && !target::has_scalar_unit) {
    // Loading the right coefficients is cheaper than evaluating both polynomials.
    unsigned swapped = angle.quadrant & 1;
    double square = angle.rest * angle.rest;
    double leading = swapped ? 1 : angle.rest;
    using Row = double __attribute__((ext_vector_type(8), aligned(16)));
    Row row = *reinterpret_cast<const Row*>(sin_cos_tails[swapped]);
    double tail = horner(square, row[0], row[1], row[2], row[3], row[4], row[5], row[6]);
    return flip_sign(fma(fma(square, leading, 0.0), tail, leading), angle.quadrant >> 1);
  }
  return sincos_of(angle).sine;
}

template <class Real>
MATH_INLINE SineCosine<Real> sincospi(Real x) {
  Real within_turn = fma(rint(x / 2), Real(-2), x);
  Whole<Real> n = round_product(within_turn, Real(2));
  Real r = fma(n.value, Real(-0.5), within_turn);
  Real square = r * r;
  SineCosine<Real> rest = {fma(r, pi<Real>, r * sinpi_tail(square)),
                           fma(square, cospi_tail(square), Real(1))};
  auto [sine, cosine] = rotate(rest, n.integer);
  // The sine's zeros have the sign of x, and the cosine's are positive.
  return {sine == 0 ? copysign(Real(0), x) : sine, cosine + 0};
}

}  // namespace __offload::math
