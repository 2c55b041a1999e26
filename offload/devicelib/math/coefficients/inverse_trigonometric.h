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
  return horner(x, 0x1.055b681228dc7p-5, -0x1.099e3cb272f59p-6, 0x1.3fd2ce94ddb2ap-6,
                0x1.ac00d87b1faccp-8, 0x1.8ebd4c8ff8c95p-7, 0x1.c6fe9c4462454p-7,
                0x1.1c6bd6e3a9178p-6, 0x1.6e89f4edd2e33p-6, 0x1.f1c72c325d29fp-6,
                0x1.6db6db428b8d4p-5, 0x1.333333336e6f4p-4, 0x1.555555555539p-3);
}

// atan(r) = r + r^3 atan_tail(r^2)
MATH_INLINE float atan_tail(float x) {  // On [0, 1], error 2^-25.8.
  return horner(x, 0x1.7e9c24p-9f, -0x1.0c120ap-6f, 0x1.61e9aep-5f, -0x1.354eb4p-4f, 0x1.b4ddbcp-4f,
                -0x1.230a7ap-3f, 0x1.9978eap-3f, -0x1.5554dcp-2f);
}
MATH_INLINE double atan_tail(double x) {  // On [0, 1], error 2^-57.6.
  return horner(x, 0x1.bae2a30ba9198p-17, -0x1.3e8ed2ab2438p-13, 0x1.b3385ecb38549p-11,
                -0x1.79af0ef187893p-9, 0x1.d7318f11ed821p-8, -0x1.c72f33e2faf8dp-7,
                0x1.6808fb016ed92p-6, -0x1.e9cf610a77e73p-6, 0x1.2c20b703a4b97p-5,
                -0x1.599d300420a5ap-5, 0x1.82d831cd84968p-5, -0x1.ae5da690f8a99p-5,
                0x1.e1bb774e48effp-5, -0x1.110e4d0fa31b2p-4, 0x1.3b136614c1ddep-4,
                -0x1.745d11a272bdap-4, 0x1.c71c717f1668p-4, -0x1.249249237beccp-3,
                0x1.99999999954a3p-3, -0x1.5555555555525p-2);
}

}  // namespace __offload::math
