// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// sinh(r) = r + r^3 sinh_tail(r^2)
MATH_INLINE float sinh_tail(float x) {  // On [0, 1], error 2^-31.4.
  return horner(x, 0x1.7677a6p-19f, 0x1.a01c2p-13f, 0x1.1110eap-7f, 0x1.555556p-3f);
}
MATH_INLINE double sinh_tail(double x) {  // On [0, 1], error 2^-61.5.
  return horner(x, 0x1.b53188595436dp-41, 0x1.6118d5faf717ep-33, 0x1.ae646b66198b7p-26,
                0x1.71de3a40377dbp-19, 0x1.a01a01a031b1fp-13, 0x1.111111111103fp-7,
                0x1.5555555555556p-3);
}

// tanh(r) = r + r^3 tanh_tail(r^2)
MATH_INLINE float tanh_tail(float x) {  // On [0, 0.4727], error 2^-26.2.
  return horner(x, -0x1.56fca4p-8f, 0x1.4ad65ep-6f, -0x1.b70d96p-5f, 0x1.10fdap-3f,
                -0x1.555504p-2f);
}
MATH_INLINE double tanh_tail(double x) {  // On [0, 0.4727], error 2^-57.9.
  return horner(x, 0x1.4f1165826467dp-18, -0x1.cf071c5f55955p-16, 0x1.744d8e7f4bfd3p-14,
                -0x1.ed6a504cfd9f2p-13, 0x1.34af75e7961dap-11, -0x1.7d9043da8f682p-10,
                0x1.d6d252b7a1eb3p-9, -0x1.226e2b5d7091ep-7, 0x1.664f482d066ep-6,
                -0x1.ba1ba1b86ba5dp-5, 0x1.111111110eedap-3, -0x1.5555555555537p-2);
}

}  // namespace __offload::math
