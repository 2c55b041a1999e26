// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// sinh(r) = r + r^3 sinh_tail(r^2)
MATH_INLINE float sinh_tail(float x) {  // On [0, 1], error 2^-31.4.
  return horner(x, 0x1.7677a6p-19f, 0x1.a01c2p-13f, 0x1.1110eap-7f, 0x1.555556p-3f);
}
MATH_INLINE double sinh_tail(double x) {  // On [0, 1], error 2^-61.6.
  return horner(x, 0x1.b5319p-41, 0x1.6118dp-33, 0x1.ae646b8596c66p-26, 0x1.71de3a3ffc5e3p-19,
                0x1.a01a01a0320dap-13, 0x1.111111111103cp-7, 0x1.5555555555556p-3);
}

// tanh(r) = r + r^3 tanh_tail(r^2)
MATH_INLINE float tanh_tail(float x) {  // On [0, 0.4727], error 2^-26.2.
  return horner(x, -0x1.56fca4p-8f, 0x1.4ad65ep-6f, -0x1.b70d96p-5f, 0x1.10fdap-3f,
                -0x1.555504p-2f);
}
MATH_INLINE double tanh_tail(double x) {  // On [0, 0.4727], error 2^-57.9.
  return horner(x, 0x1.4f116p-18, -0x1.cf072p-16, 0x1.744d9p-14, -0x1.ed6a5p-13,
                0x1.34af75a0804a2p-11, -0x1.7d9043bf19562p-10, 0x1.d6d252b245d12p-9,
                -0x1.226e2b5d24787p-7, 0x1.664f482d01a63p-6, -0x1.ba1ba1b86b7e2p-5,
                0x1.111111110eed6p-3, -0x1.5555555555537p-2);
}

}  // namespace __offload::math
