// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// x^(-1/3)
MATH_INLINE float rcbrt_seed(float x) {  // On [1, 8], error 2^-7.1.
  return horner(x, 0x1.312f2p-11f, -0x1.a7aa14p-7f, 0x1.bb033ap-4f, -0x1.c29788p-2f,
                0x1.564e82p+0f);
}

}  // namespace __offload::math
