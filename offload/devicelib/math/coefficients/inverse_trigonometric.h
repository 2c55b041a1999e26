// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// asin(r) = r + r^3 asin_tail(r^2)
MATH_INLINE float asin_tail(float x) {  // On [0, 0.25], error 2^-27.6.
  return horner(x, 0x1.59594ep-5f, 0x1.8c41a8p-6f, 0x1.747b6ep-5f, 0x1.330206p-4f, 0x1.5555c8p-3f);
}
MATH_INLINE double asin_tail(double x) {  // On [0, 0.25], error 2^-55.9.
  return horner(x, 0x1.055b7p-5, -0x1.099e5p-6, 0x1.3fd2ep-6, 0x1.ac00bp-8, 0x1.8ebd5p-7,
                0x1.c6fe9e3bf8bdp-7, 0x1.1c6bd64f4c02ap-6, 0x1.6e89f50f330b2p-6,
                0x1.f1c72c2e7899fp-6, 0x1.6db6db42aa279p-5, 0x1.333333336dfd7p-4,
                0x1.5555555555399p-3);
}

// atan(r) = r + r^3 atan_tail(r^2)
MATH_INLINE float atan_tail(float x) {  // On [0, 1], error 2^-25.8.
  return horner(x, 0x1.7e9c24p-9f, -0x1.0c120ap-6f, 0x1.61e9aep-5f, -0x1.354eb4p-4f, 0x1.b4ddbcp-4f,
                -0x1.230a7ap-3f, 0x1.9978eap-3f, -0x1.5554dcp-2f);
}
MATH_INLINE double atan_tail(double x) {  // On [0, 1], error 2^-57.5.
  return horner(x, 0x1.bae2ap-17, -0x1.3e8edp-13, 0x1.b3386p-11, -0x1.79af1p-9,
                0x1.d73184ad31b62p-8, -0x1.c72f1390d7b53p-7, 0x1.6808cd336f2d1p-6,
                -0x1.e9cf10b50cb1ap-6, 0x1.2c2086ba8a752p-5, -0x1.599d064d2e164p-5,
                0x1.82d8174c410b8p-5, -0x1.ae5d9a116ef8bp-5, 0x1.e1bb72f01240dp-5,
                -0x1.110e4c805594dp-4, 0x1.3b1365fa5f1b1p-4, -0x1.745d119f12b32p-4,
                0x1.c71c717ecd8abp-4, -0x1.249249237a104p-3, 0x1.99999999953d8p-3,
                -0x1.5555555555524p-2);
}

}  // namespace __offload::math
