// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// log(sqrt(2 pi))
template <class Real>
constexpr Real log_sqrt_2pi = pick<Real>(0x1.d67f1cp-1f, 0x1.d67f1c864beb5p-1);
template <class Real>
constexpr Real log_sqrt_2pi_low = pick<Real>(0x1.0c97d6p-26f, -0x1.65b5a1b7ff5dfp-55);

// 1 / gamma(1 + r) = 1 + r inverse_gamma_tail(r)
MATH_INLINE float inverse_gamma_tail(float x) {  // On [-0.5, 0.5], error 2^-26.4.
  return horner(x, -0x1.4e071p-13f, -0x1.209fcp-10f, 0x1.d6dbdep-8f, -0x1.3b9d06p-7f,
                -0x1.59a1dep-5f, 0x1.551268p-3f, -0x1.5816c4p-5f, -0x1.4fcf4p-1f, 0x1.2788dp-1f);
}
MATH_INLINE double inverse_gamma_tail(double x) {  // On [-0.5, 0.5], error 2^-56.7.
  return horner(x, 0x1.654a6fcbfffd2p-28, 0x1.4e3664ba88edep-28, -0x1.b9e441c87852bp-23,
                0x1.304ac21a5dc93p-20, -0x1.4fa9e8fbe02ecp-20, -0x1.51cf1780ffb9bp-16,
                0x1.0c8a777aa3699p-13, -0x1.c364fc19a17c8p-13, -0x1.317112c96ec0dp-10,
                0x1.d919c5268d2cbp-8, -0x1.3b4af2848d6bep-7, -0x1.59af103c32399p-5,
                0x1.5512320b44008p-3, -0x1.5815e8fa270cep-5, -0x1.4fcf4026afa2ep-1,
                0x1.2788cfc6fb619p-1);
}

// lgamma(2 + r) = r lgamma_near_two(r)
MATH_INLINE float lgamma_near_two(float x) {  // On [-0.5, 0.5], error 2^-25.9.
  return horner(x, -0x1.4a03b6p-12f, 0x1.28ebb8p-11f, -0x1.2e27c2p-10f, 0x1.7995b2p-9f,
                -0x1.e4739ap-8f, 0x1.513476p-6f, -0x1.13df94p-4f, 0x1.4a34ccp-2f, 0x1.b0ee6p-2f);
}
MATH_INLINE double lgamma_near_two(double x) {  // On [-0.5, 0.5], error 2^-56.1.
  return horner(x, -0x1.062e59846974ep-23, 0x1.2d1cfc286cd3bp-22, -0x1.dde5564da74fbp-22,
                0x1.eceeb3b419ff2p-21, -0x1.1171e6c8d4e12p-19, 0x1.264fcd7e141a8p-18,
                -0x1.3cc637b30e012p-17, 0x1.5805e48c63415p-16, -0x1.78ddd311ec78p-15,
                0x1.a127e5f7a1103p-14, -0x1.d3fd50850b943p-13, 0x1.0b36af1c2cd44p-11,
                -0x1.38ac5c236133fp-10, 0x1.7add6eaea3ad9p-9, -0x1.e404fc21a29e9p-8,
                0x1.51322ac7d7c88p-6, -0x1.13e001a5575b9p-4, 0x1.4a34cc4a60fa7p-2,
                0x1.b0ee6072093cep-2);
}

// lgamma(x) = (x - 1 / 2) log(x) - x + log(sqrt(2 pi)) + stirling_tail(1 / x^2) / x
MATH_INLINE float stirling_tail(float x) {  // On [0, 0.01562], error 2^-29.3.
  return horner(x, -0x1.6a1b3cp-9f, 0x1.555546p-4f);
}
MATH_INLINE double stirling_tail(double x) {  // On [0, 0.01562], error 2^-58.6.
  return horner(x, -0x1.ac3f8694749f4p-10, 0x1.b68cd7e1c0fb9p-11, -0x1.380d076280cdfp-11,
                0x1.a019fa34fad7dp-11, -0x1.6c16c16b2d3a3p-9, 0x1.5555555555545p-4);
}

}  // namespace __offload::math
