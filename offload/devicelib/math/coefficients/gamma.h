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
  return horner(x, 0x1.654a7p-28, 0x1.4e366p-28, -0x1.b9e44p-23, 0x1.304acp-20, -0x1.4fa9fp-20,
                -0x1.51cf1750ce49ap-16, 0x1.0c8a7783999e7p-13, -0x1.c364fc1c47ceep-13,
                -0x1.317112c9afdaap-10, 0x1.d919c5269117dp-8, -0x1.3b4af2848caa3p-7,
                -0x1.59af103c32436p-5, 0x1.5512320b44002p-3, -0x1.5815e8fa270cap-5,
                -0x1.4fcf4026afa2ep-1, 0x1.2788cfc6fb619p-1);
}

// lgamma(2 + r) = r lgamma_near_two(r)
MATH_INLINE double lgamma_near_two(double x) {  // On [-0.5, 0.5], error 2^-56.1.
  return horner(x, -0x1.062e6p-23, 0x1.2d1dp-22, -0x1.dde55p-22, 0x1.eceebp-21, -0x1.1171ep-19,
                0x1.264fdp-18, -0x1.3cc64p-17, 0x1.5805e3dcb3f51p-16, -0x1.78ddd1aefb193p-15,
                0x1.a127e609adff6p-14, -0x1.d3fd509cb0229p-13, 0x1.0b36af1bc168fp-11,
                -0x1.38ac5c2303931p-10, 0x1.7add6eaea5e8bp-9, -0x1.e404fc21a3e78p-8,
                0x1.51322ac7d7c67p-6, -0x1.13e001a5575b3p-4, 0x1.4a34cc4a60fa7p-2,
                0x1.b0ee6072093cep-2);
}

// lgamma(x) = x lgamma_near_zero(x) - log(x)
MATH_INLINE float lgamma_near_zero(float x) {  // On [0, 0.5], error 2^-28.9.
  return horner(x, -0x1.f80a3ep-6f, 0x1.a0998ap-4f, -0x1.74ed86p-3f, 0x1.0f4444p-2f,
                -0x1.998ffap-2f, 0x1.a5145cp-1f, -0x1.2788acp-1f);
}

// lgamma(x) = (x - 1) (x - 2) lgamma_without_zeros(log(x))
MATH_INLINE float lgamma_without_zeros(float x) {  // On [-0.6931, 2.079], error 2^-26.4.
  return horner(x, -0x1.82a4e6p-22f, 0x1.47b5d4p-19f, -0x1.75de1ep-21f, -0x1.e7f828p-16f,
                0x1.55e6b4p-15f, -0x1.e68938p-16f, -0x1.33f656p-11f, 0x1.0cc448p-5f,
                -0x1.f6465ap-3f, 0x1.2788dp-1f);
}

// gamma(x) = x^(x - 1 / 2) exp(-x) (5 / 2 + gamma_factor(1 / x - 1 / 2)), up to x = 190
MATH_INLINE float gamma_factor(float x) {  // On [-0.4947, 0.5], error 2^-26.1.
  return horner(x, -0x1.a3ca9ap-12f, -0x1.ef1adcp-17f, 0x1.caf28cp-10f, -0x1.28b28ap-8f,
                -0x1.362724p-12f, 0x1.b3c94p-3f, 0x1.cc7f0ap-4f);
}
MATH_INLINE double gamma_factor(double x) {  // On [-0.4947, 0.5], error 2^-56.9.
  return horner(x, 0x1.ce55cp-18, 0x1.cdd74p-14, -0x1.44d8bp-13, -0x1.533dp-16, 0x1.12cb7p-13,
                -0x1.7b3f6p-14, 0x1.98d7bp-15, -0x1.a568dp-16, -0x1.731d8p-16, 0x1.49312p-14,
                -0x1.d1fe7p-14, 0x1.890c947ea524fp-14, -0x1.8a6ea4f590374p-18,
                -0x1.3ef33c65bf1bcp-13, 0x1.54add7936218ap-12, -0x1.69a1a254ca031p-12,
                -0x1.3aba1cedff7e7p-13, 0x1.c8e5fc008d608p-10, -0x1.279f00bebef66p-8,
                -0x1.35b8e85744df1p-12, 0x1.b3c8fc73fcf49p-3, 0x1.cc7f08d66d7e8p-4);
}

// lgamma(x) = (x - 1 / 2) log(x) - x + log(sqrt(2 pi)) + stirling_tail(1 / x^2) / x
MATH_INLINE float stirling_tail(float x) {  // On [0, 0.01562], error 2^-29.3.
  return horner(x, -0x1.6a1b3cp-9f, 0x1.555546p-4f);
}
MATH_INLINE double stirling_tail(double x) {  // On [0, 0.01562], error 2^-58.6.
  return horner(x, -0x1.ac3f8p-10, 0x1.b68cdp-11, -0x1.380d072402ee7p-11, 0x1.a019fa345c893p-11,
                -0x1.6c16c16b2d1bbp-9, 0x1.5555555555545p-4);
}

}  // namespace __offload::math
