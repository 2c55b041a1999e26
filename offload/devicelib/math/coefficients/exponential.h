// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// log(10)
template <class Real>
constexpr Real ln10 = pick<Real>(0x1.26bb1cp+1f, 0x1.26bb1bbb55516p+1);
template <class Real>
constexpr Real ln10_low = pick<Real>(-0x1.12aabap-25f, -0x1.f48ad494ea3e9p-53);

// log2(10)
template <class Real>
constexpr Real log2_10 = pick<Real>(0x1.a934fp+1f, 0x1.a934f0979a371p+1);
template <class Real>
constexpr Real log2_10_low = pick<Real>(0x1.2f346ep-24f, 0x1.7f2495fb7fa6dp-53);

// exp(r) = 1 + r + r^2 exp_tail(r)
MATH_INLINE float exp_tail(float x) {  // On [-0.3467, 0.3467], error 2^-28.2.
  return horner(x, 0x1.6a5fc8p-10f, 0x1.123ab2p-7f, 0x1.5558ap-5f, 0x1.55549p-3f, 0x1.fffffcp-2f);
}
MATH_INLINE double exp_tail(double x) {  // On [-0.3467, 0.3467], error 2^-57.9.
  return horner(x, 0x1.ada52p-26, 0x1.28ae1p-22, 0x1.71df1p-19, 0x1.a0199950b916dp-16,
                0x1.a01a0132a566dp-13, 0x1.6c16c184797f9p-10, 0x1.1111111126749p-7,
                0x1.55555555506bdp-5, 0x1.55555555554fep-3, 0x1.000000000000ap-1);
}

// The same, with an error that is small beside exp(r) - 1.
MATH_INLINE float expm1_tail(float x) {  // On [-0.3467, 0.3467], error 2^-31.0.
  return horner(x, 0x1.9e0796p-13f, 0x1.6d4372p-10f, 0x1.111308p-7f, 0x1.5554fp-5f, 0x1.555554p-3f,
                0x1p-1f);
}
MATH_INLINE double expm1_tail(double x) {  // On [-0.3467, 0.3467], error 2^-61.6.
  return horner(x, 0x1.1f19bp-29, 0x1.af5f3p-26, 0x1.27e51p-22, 0x1.71ddf80bcfe9ap-19,
                0x1.a01a019163fd2p-16, 0x1.a01a01b0056bcp-13, 0x1.6c16c16c19a8fp-10,
                0x1.111111110f65p-7, 0x1.555555555555p-5, 0x1.5555555555559p-3, 0x1p-1);
}

// 2^r = 1 + r exp2_tail(r)
MATH_INLINE float exp2_tail(float x) {  // On [-0.5, 0.5], error 2^-28.1.
  return horner(x, 0x1.3f906cp-13f, 0x1.5f0a66p-10f, 0x1.3b30bp-7f, 0x1.c6af78p-5f, 0x1.ebfbd8p-3f,
                0x1.62e43p-1f);
}
MATH_INLINE double exp2_tail(double x) {  // On [-0.5, 0.5], error 2^-57.4.
  return horner(x, 0x1.e9557p-32, 0x1.e61afp-28, 0x1.b5253p-24, 0x1.62bfc7d70cc17p-20,
                0x1.ffcbfc63e8733p-17, 0x1.4309130ec0226p-13, 0x1.5d87fe789e3c7p-10,
                0x1.3b2ab6fba01a7p-7, 0x1.c6b08d704a132p-5, 0x1.ebfbdff82c5a4p-3,
                0x1.62e42fefa39efp-1);
}

}  // namespace __offload::math
