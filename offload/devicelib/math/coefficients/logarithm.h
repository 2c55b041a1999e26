// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// log(2), with a first part whose product with any exponent is exact
template <class Real>
constexpr Real ln2_short = pick<Real>(0x1.62e4p-1f, 0x1.62e42fefa38p-1);
template <class Real>
constexpr Real ln2_rest = pick<Real>(0x1.7f7d1cp-20f, 0x1.ef35793c7673p-45);

// log10(2), with a first part whose product with any exponent is exact
template <class Real>
constexpr Real log10_2_short = pick<Real>(0x1.344p-2f, 0x1.34413509f78p-2);
template <class Real>
constexpr Real log10_2_rest = pick<Real>(0x1.3509f6p-18f, 0x1.fef311f12b358p-46);

// 1 / log(10)
template <class Real>
constexpr Real log10_e = pick<Real>(0x1.bcb7bp-2f, 0x1.bcb7b1526e50ep-2);
template <class Real>
constexpr Real log10_e_low = pick<Real>(0x1.526e5p-26f, 0x1.95355baaafad3p-57);

// log(1 + f) = f + f^2 log1p_tail(f)
MATH_INLINE float log1p_tail(float x) {  // On [-0.293, 0.4143], error 2^-30.2.
  return horner(x, 0x1.15cb4ap-4f, -0x1.dfcacp-4f, 0x1.e71d9ap-4f, -0x1.fbdb5cp-4f, 0x1.232edep-3f,
                -0x1.555e48p-3f, 0x1.99a54ap-3f, -0x1.000002p-2f, 0x1.555546p-2f, -0x1p-1f);
}

// log((1 + s) / (1 - s)) = 2 s + s^3 log_ratio_tail(s^2)
MATH_INLINE double log_ratio_tail(double x) {  // On [0, 0.02948], error 2^-59.5.
  return horner(x, 0x1.2f117p-3, 0x1.39a09p-3, 0x1.74664a3223941p-3, 0x1.c71c51d3e67aep-3,
                0x1.2492494230653p-2, 0x1.999999997f98fp-2, 0x1.5555555555593p-1);
}

// 2 / 3
template <class Real>
constexpr Real two_thirds = pick<Real>(0x1.555556p-1f, 0x1.5555555555555p-1);

// log((1 + s) / (1 - s)) = 2 s + s^3 (two_thirds + log_ratio_rest(s^2))
MATH_INLINE float log_ratio_rest(float x) {  // On [0, 0.02948], error 2^-37.6.
  return horner(x, 0x1.e30556p-3f, 0x1.243876p-2f, 0x1.999a7cp-2f, -0x1.031c3p-25f);
}
MATH_INLINE double log_ratio_rest(double x) {  // On [0, 0.02948], error 2^-66.7.
  return horner(x, 0x1.0f6fp-3, 0x1.0f5b8p-3, 0x1.3b20b9c7f15dp-3, 0x1.745cdde510ec5p-3,
                0x1.c71c7259f4731p-3, 0x1.249249242a7b9p-2, 0x1.9999999999e08p-2,
                -0x1.77a9ceb9c0d94p-56);
}

}  // namespace __offload::math
