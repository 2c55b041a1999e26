// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// pi / 2 in positive parts, which keep the sign of a zero angle
template <class Real>
constexpr Real quadrant_high = pick<Real>(0x1.921fb4p+0f, 0x1.921fb54442d18p+0);
template <class Real>
constexpr Real quadrant_middle = pick<Real>(0x1.4442dp-24f, 0x1.1a62633145c06p-54);
template <class Real>
constexpr Real quadrant_low = pick<Real>(0x1.846988p-48f, 0x1.c1cd129024e08p-107);

// Row k: 2 / pi in two parts, less the bits that give whole turns when multiplied by a multiple of
// 2^(23 k).
MATH_TABLE double float_quadrants[5][2] = {
  {0x1.45f306dc9c882p-1, 0x1.4a7f09d5f47d4p-54},
  {0x1.b727220a94fe1p-23, 0x1.d5f47d4d37703p-78},
  {0x1.054a7f09d5f47p-46, 0x1.a9a6ee06db14ap-99},
  {-0x1.ec54170565912p-71, 0x1.b6c52b3278872p-129},
  {0x1.1f534ddc0db62p-92, 0x1.2b3278872083fp-145},
};

// Row k: the angle 2^(32 (k - 1)) in quarter turns, less whole turns, in four parts. The first is a
// multiple of 2^-50.
MATH_TABLE double double_quadrants[32][4] = {
  {0x1.45f3p-33, 0x1.b727220a94fe1p-55, 0x1.d5f47d4d37703p-110, 0x1.b6295993c439p-164},
  {0x1.45f306dc9c88p-1, 0x1.529fc2757d1f5p-52, 0x1.a6ee06db14acdp-107, -0x1.8778df7c035d4p-161},
  {-0x1.b1bbead603d8cp+0, 0x1.7d1f534ddc0dbp-52, 0x1.8a5664f10e41p-106, 0x1.fe5163abdebbcp-160},
  {0x1.fc2757d1f534cp+0, 0x1.dc0db6295993cp-52, 0x1.0e4107f9458ebp-106, -0x1.0a21d4f246dc9p-163},
  {0x1.f534ddc0db628p+0, 0x1.5993c439041fep-52, 0x1.458eaf7aef158p-106, 0x1.b7246e3a424ddp-160},
  {0x1.b6c52b327887p-1, 0x1.041fe5163abdfp-52, -0x1.10ea79236e471p-106, -0x1.bdb22d1ff9b6dp-160},
  {0x1.3c439041fe518p+0, -0x1.c5421443a9e49p-52, 0x1.2371d2126e97p-107, 0x1.924bba8274648p-166},
  {0x1.fe5163abdebbcp+0, 0x1.586dc91b8e909p-54, 0x1.ba5c00c925dd4p-109, 0x1.3a32439fc3bd6p-165},
  {-0x1.0a21d4f246dcp-3, -0x1.1c5bdb22d1ffap-52, 0x1.24bba82746487p-106, 0x1.fc3bd63962535p-161},
  {0x1.b7246e3a424dcp+0, 0x1.2e006492eea0ap-52, -0x1.736f180f10a72p-107, 0x1.62534e7dd1047p-161},
  {-0x1.bdb22d1ff9b6cp+0, -0x1.115f62e6de302p-52, 0x1.deb1cb129a73fp-108, -0x1.77dca0ad144bbp-164},
  {0x1.924bba82746p-6, 0x1.21cfe1deb1cb1p-52, 0x1.4d39f74411afbp-107, -0x1.a28976f62cc72p-161},
  {-0x1.f62e6de301e2p+0, -0x1.4e34ed658c117p-52, -0x1.f7282b4512edfp-106, 0x1.d338e04d68bfp-161},
  {0x1.fc3bd63962538p-1, -0x1.8c1177dca0ad1p-52, -0x1.12edec598e3f6p-106, -0x1.4ba081bec66e3p-160},
  {0x1.62534e7dd1048p-1, -0x1.415a28976f62dp-53, 0x1.c7026b45f7e41p-108, 0x1.cc8eb1cc1a99dp-163},
  {-0x1.177dca0ad144cp+0, 0x1.213a671c09ad1p-54, 0x1.f7e413991d63ap-108, -0x1.f2b3182d8dee8p-162},
  {0x1.2ebb4484e99c8p+0, -0x1.fb29741037d8dp-53, 0x1.1d639835339f5p-108, -0x1.8dee81d1081b6p-162},
  {0x1.d338e04d68bfp-1, -0x1.bec66e29c67cbp-56, 0x1.9cfa4e422fc5ep-111, -0x1.036be27003b4p-167},
  {-0x1.4ba081bec66e4p+0, 0x1.639835339f49dp-52, -0x1.ee81d1081b5f1p-106, -0x1.c00ed00043f4dp-161},
  {0x1.3991d63983534p+0, -0x1.82d8dee81d108p-54, -0x1.b5f13801da001p-110, 0x1.e05980fef2f12p-164},
  {0x1.835339f49c844p+0, 0x1.f8bbdf9283b2p-52, -0x1.da00087e99fcp-110, -0x1.0d0ee74a5f593p-164},
  {0x1.3908bf177bf28p-1, -0x1.7c4e007680022p-52, 0x1.6603fbcbc462dp-110, 0x1.a0a6d1f6d367fp-164},
  {-0x1.081b5f13801ep-2, 0x1.7ffde05980fefp-52, 0x1.788c5ad05369p-107, -0x1.25930261b069fp-161},
  {-0x1.c00ed00043f5p-1, 0x1.80fef2f118b5ap-52, 0x1.4da3eda6cfd9ep-109, 0x1.3e584dba7a32p-163},
  {-0x1.0fd33f808688p-3, 0x1.18b5a0a6d1f6dp-52, 0x1.b3f6793e584dcp-107, -0x1.61738132c3403p-161},
  {-0x1.0d0ee74a5f58p-4, -0x1.2e092c98130d8p-52, -0x1.a7b24585ce04dp-107, 0x1.3cbfd45aea4f7p-161},
  {-0x1.4beb25c12593p-1, -0x1.30d834f648b0cp-56, 0x1.8fd9a797fa8b6p-110, -0x1.5b08a7028341dp-165},
  {-0x1.25930261b06ap-1, 0x1.36e9e8c7ecd3dp-53, -0x1.00ae9456c229cp-107, -0x1.41a0e84c2f8c6p-164},
  {-0x1.b069ec9161738p-1, -0x1.32c3402ba515bp-57, -0x1.14e050683a131p-114, 0x1.0739f78a5292fp-168},
  {-0x1.61738132c34p-1, -0x1.5d28ad8453814p-52, -0x1.a0e84c2f8c608p-108, -0x1.d6b5b45650128p-162},
  {-0x1.61a015d28ad84p+0, -0x1.4e050683a130cp-54, 0x1.ce7de294a4baap-110, -0x1.404a04ee072a3p-164},
  {0x1.7527bac7ebe6p+0, -0x1.d0985f18c10ebp-53, -0x1.6b68aca025027p-107, -0x1.c0e545ef53f9ap-161},
};

// sin(r) = r + r^3 sin_tail(r^2)
MATH_INLINE float sin_tail(float x) {  // On [0, 0.6241], error 2^-27.8.
  return horner(x, -0x1.992464p-13f, 0x1.1106d6p-7f, -0x1.555544p-3f);
}
MATH_INLINE double sin_tail(double x) {  // On [0, 0.6241], error 2^-57.8.
  return horner(x, 0x1.5d837p-33, -0x1.ae5e3p-26, 0x1.71de353167335p-19, -0x1.a01a019bbe9c7p-13,
                0x1.111111110f5c9p-7, -0x1.5555555555547p-3);
}

// cos(r) = 1 + r^2 cos_tail(r^2)
MATH_INLINE float cos_tail(float x) {  // On [0, 0.6241], error 2^-32.9.
  return horner(x, 0x1.99e336p-16f, -0x1.6c0c1ep-10f, 0x1.55554ap-5f, -0x1p-1f);
}
MATH_INLINE double cos_tail(double x) {  // On [0, 0.6241], error 2^-63.6.
  return horner(x, -0x1.8f925p-37, 0x1.1ee9b37bee7fep-29, -0x1.27e4f7b3b0d43p-22,
                0x1.a01a019c34a05p-16, -0x1.6c16c16c14c2ep-10, 0x1.5555555555549p-5, -0x1p-1);
}

// The coefficients of sin_tail and of cos_tail, padded for loads of 16 bytes.
MATH_TABLE double sin_cos_tails[2][8] = {
  {0x0p+0, 0x1.5d837p-33, -0x1.ae5e3p-26, 0x1.71de353167335p-19, -0x1.a01a019bbe9c7p-13,
   0x1.111111110f5c9p-7, -0x1.5555555555547p-3, 0x0p+0},
  {-0x1.8f925p-37, 0x1.1ee9b37bee7fep-29, -0x1.27e4f7b3b0d43p-22, 0x1.a01a019c34a05p-16,
   -0x1.6c16c16c14c2ep-10, 0x1.5555555555549p-5, -0x1p-1, 0x0p+0},
};

// tan(r) = r + r^3 tan_tail(r^2)
MATH_INLINE float tan_tail(float x) {  // On [0, 0.6241], error 2^-25.6.
  return horner(x, 0x1.3777p-7f, 0x1.7ea7c8p-9f, 0x1.924b5p-6f, 0x1.b54334p-5f, 0x1.112fe8p-3f,
                0x1.5554d4p-2f);
}
MATH_INLINE double tan_tail(double x) {  // On [0, 0.6241], error 2^-55.8.
  return horner(x, 0x1.67579p-16, -0x1.8bda2p-15, 0x1.89313p-14, -0x1.04987p-15, 0x1.254acp-13,
                0x1.cef7fp-13, 0x1.38462aa930cbfp-11, 0x1.7d52574112bb7p-10, 0x1.d6d9f26a0f672p-9,
                0x1.226e0d0ff8f1cp-7, 0x1.664f49d84c6ffp-6, 0x1.ba1ba1b37056ap-5,
                0x1.11111111196c4p-3, 0x1.55555555554e2p-2);
}

// sin(pi r) = r pi + r sinpi_tail(r^2), where pi is the rounded constant
MATH_INLINE float sinpi_tail(float x) {  // On [0, 0.0625], error 2^-28.1.
  return horner(x, -0x1.2da1e2p-1f, 0x1.465eecp+1f, -0x1.4abbbap+2f, -0x1.a3294ep-24f);
}
MATH_INLINE double sinpi_tail(double x) {  // On [0, 0.0625], error 2^-58.0.
  return horner(x, 0x1.e3f0fp-12, -0x1.e3006a1dc8863p-8, 0x1.50782fd1cb914p-4,
                -0x1.32d2cce2dd725p-1, 0x1.466bc67758783p+1, -0x1.4abbce625be41p+2,
                0x1.02eedf4a4b62fp-53);
}

// cos(pi r) = 1 + r^2 cospi_tail(r^2)
MATH_INLINE float cospi_tail(float x) {  // On [0, 0.0625], error 2^-30.9.
  return horner(x, 0x1.d62276p-3f, -0x1.55b68cp+0f, 0x1.03c1b6p+2f, -0x1.3bd3ccp+2f);
}
MATH_INLINE double cospi_tail(double x) {  // On [0, 0.0625], error 2^-61.1.
  return horner(x, -0x1.b15ccp-14, 0x1.f9c88p-10, -0x1.a6d1e70d4759fp-6, 0x1.e1f5067b79e91p-3,
                -0x1.55d3c7e3c31f6p+0, 0x1.03c1f081b5a67p+2, -0x1.3bd3cc9be45dep+2);
}

// sin(2 pi t) = 4 t + t (1 / 16 - t^2) sin_turns_tail(t^2), which is exact at 0 and 1 / 4
MATH_INLINE float sin_turns_tail(float x) {  // On [0, 0.0625], error 2^-25.9.
  return horner(x, -0x1.3d3126p+5f, 0x1.285b1p+6f, -0x1.33e2a2p+6f, 0x1.243f6ap+5f);
}

}  // namespace __offload::math
