// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// pi
template <class Real>
constexpr Real pi = pick<Real>(0x1.921fb6p+1f, 0x1.921fb54442d18p+1);
template <class Real>
constexpr Real pi_low = pick<Real>(-0x1.777a5cp-24f, 0x1.1a62633145c07p-53);

// log(2)
template <class Real>
constexpr Real ln2 = pick<Real>(0x1.62e43p-1f, 0x1.62e42fefa39efp-1);
template <class Real>
constexpr Real ln2_low = pick<Real>(-0x1.05c61p-29f, 0x1.abc9e3b39803fp-56);

// 1 / log(2)
template <class Real>
constexpr Real log2_e = pick<Real>(0x1.715476p+0f, 0x1.71547652b82fep+0);
template <class Real>
constexpr Real log2_e_low = pick<Real>(0x1.4ae0cp-26f, 0x1.777d0ffda0d24p-56);

// sqrt(1 / 2)
template <class Real>
constexpr Real sqrt_half = pick<Real>(0x1.6a09e6p-1f, 0x1.6a09e667f3bcdp-1);

// 1 / pi
template <class Real>
constexpr Real inverse_pi = pick<Real>(0x1.45f306p-2f, 0x1.45f306dc9c883p-2);

}  // namespace __offload::math
