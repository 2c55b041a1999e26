// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// J0(x) = j0_series(x^2)
MATH_INLINE float j0_series(float x) {  // On [0, 0.25], error 2^-31.6.
  return horner(x, -0x1.c3d864p-12f, 0x1.fffc7ap-7f, -0x1.fffffep-3f, 0x1p+0f);
}
MATH_INLINE double j0_series(double x) {  // On [0, 0.25], error 2^-64.7.
  return horner(x, 0x1.01d3ec48dd46bp-31, -0x1.2344ba6f4fa2bp-24, 0x1.c71c71608a74cp-18,
                -0x1.c71c71c70023p-12, 0x1.fffffffffffa5p-7, -0x1p-2, 0x1p+0);
}

// Y0(x) = 2 / pi (log(x) J0(x)) + y0_series(x^2)
MATH_INLINE float y0_series(float x) {  // On [0, 0.25], error 2^-29.4.
  return horner(x, 0x1.185dfap-11f, -0x1.0759acp-6f, 0x1.6bbcb6p-3f, -0x1.2e4d6ap-4f);
}
MATH_INLINE double y0_series(double x) {  // On [0, 0.25], error 2^-57.1.
  return horner(x, -0x1.a974722ace592p-31, 0x1.bcea9f0edbd5cp-24, -0x1.3e997d62996a1p-17,
                0x1.1a6206ba5284bp-11, -0x1.075b1bbf42c5dp-6, 0x1.6bbcb410342ap-3,
                -0x1.2e4d699cbd01fp-4);
}

// J0 on [0.5, 8.0), error 2^-24.4.
MATH_TABLE float j0_pieces_float[16][9] = {
  {0x1.2p-1f, -0x1.158f5ep+1f, 0x1.17dabep+2f, 0x1.b36e82p-7f, -0x1.0a6c8p-6f, 0x1.134972p-5f,
   -0x1.c47406p-3f, -0x1.14c23p-2f, 0x1.d84b3cp-1f},
  {0x1.6p-1f, 0x1.e3dacep+0f, -0x1.2b66b6p+1f, -0x1.e54b48p-7f, 0x1.d50c4ap-6f, 0x1.4994f6p-5f,
   -0x1.a84076p-3f, -0x1.4b9bd4p-2f, 0x1.c54392p-1f},
  {0x1.ap-1f, -0x1.abdaa2p+0f, 0x1.1f6f9cp+2f, 0x1.061e1cp-7f, -0x1.3b3458p-6f, 0x1.7ad3fap-5f,
   -0x1.86d396p-3f, -0x1.7e9a6ep-2f, 0x1.aeec54p-1f},
  {0x1.ep-1f, -0x1.14a0cep+1f, 0x1.051d48p+2f, 0x1.70fd76p-7f, -0x1.21d8p-6f, 0x1.a7712p-5f,
   -0x1.612d58p-3f, -0x1.ad296ep-2f, 0x1.9587eep-1f},
  {0x1.2p+0f, -0x1.8e712ap-8f, 0x1.24b6f8p-9f, -0x1.261044p-9f, 0x1.07cd7p-7f, 0x1.e031dp-5f,
   -0x1.219574p-3f, -0x1.e98e42p-2f, 0x1.6a5f6cp-1f},
  {0x1.6p+0f, 0x1.5d8796p-4f, -0x1.03455ap-4f, -0x1.45e8eep-8f, 0x1.b38bcep-8f, 0x1.0afbeap-4f,
   -0x1.84465p-4f, -0x1.131d14p-1f, 0x1.292332p-1f},
  {0x1.ap+0f, -0x1.c11e2ap-6f, 0x1.28112p-7f, -0x1.08fc44p-9f, 0x1.46564cp-10f, 0x1.18111ap-4f,
   -0x1.6c69dap-5f, -0x1.24fdbcp-1f, 0x1.c3b63ap-2f},
  {0x1.ep+0f, -0x1.28ddf4p-4f, 0x1.751bdcp-7f, -0x1.64ce14p-11f, -0x1.2bfabep-9f, 0x1.170156p-4f,
   0x1.c5f7e2p-8f, -0x1.29cb86p-1f, 0x1.2f7768p-2f},
  {0x1.33d152p+1f, 0x1.952a62p-13f, 0x1.9b28f2p-12f, -0x1.1bd804p-9f, -0x1.1bbf2p-7f,
   0x1.cfacb2p-5f, 0x1.ba1de8p-4f, -0x1.09cdb4p-1f, 0x1.e4c48ep-25f},
  {0x1.33d152p+1f, 0x1.83e946p-15f, 0x1.01de98p-12f, -0x1.1d158ep-9f, -0x1.1bfb4p-7f,
   0x1.cfb2a8p-5f, 0x1.ba1db4p-4f, -0x1.09cdb4p-1f, 0x1.e67d58p-25f},
  {0x1.ap+1f, -0x1.d25dd2p-13f, 0x1.e4a4c8p-13f, -0x1.6d6bfep-12f, -0x1.d5abeep-7f, 0x1.fc4fcp-7f,
   0x1.a0b4fp-3f, -0x1.edd028p-3f, -0x1.54bcap-2f},
  {0x1.ep+1f, -0x1.45ef04p-14f, 0x1.942a4cp-13f, 0x1.c11282p-11f, -0x1.c17ab8p-7f, -0x1.acee24p-7f,
   0x1.a41cbep-3f, -0x1.1036fep-5f, -0x1.9b0a3p-2f},
  {0x1.2p+2f, -0x1.c8adcp-15f, 0x1.9a0cbcp-13f, 0x1.21c58cp-9f, -0x1.fad13p-8f, -0x1.7d9316p-5f,
   0x1.13a822p-3f, 0x1.d93638p-3f, -0x1.483c4cp-2f},
  {0x1.6148f6p+2f, -0x1.6fa912p-15f, -0x1.6c10cap-13f, 0x1.27bc6ap-9f, 0x1.2f7c3ap-8f,
   -0x1.b214bcp-5f, -0x1.f8f732p-6f, 0x1.5c6e6p-2f, 0x1.a48134p-26f},
  {0x1.6148f6p+2f, -0x1.eb90c4p-18f, -0x1.4db9aep-12f, 0x1.4c1cecp-9f, 0x1.1a7a32p-8f,
   -0x1.b0301p-5f, -0x1.faa0bcp-6f, 0x1.5c74ep-2f, -0x1.57bebcp-19f},
  {0x1.ep+2f, 0x1.29f954p-15f, -0x1.0c00dp-12f, -0x1.8f60eap-10f, 0x1.29a394p-7f, 0x1.c52822p-6f,
   -0x1.fc883p-4f, -0x1.14fd2p-3f, 0x1.10bb58p-2f},
};

// J0 on [0.5, 8.0), error 2^-53.3.
MATH_TABLE double j0_pieces_double[16][14] = {
  {0x1.2p-1, -0x1.ce12f860eed3bp-3, 0x1.efe5162c998cbp-12, 0x1.74b25902a810ap-9,
   -0x1.8999b399eb4eep-18, -0x1.09d5b6b618f76p-17, 0x1.e8735186c3429p-16, -0x1.898eece38d02p-12,
   -0x1.6e8824d19d3dp-10, 0x1.be0ae826cd82p-7, 0x1.13848c3708df7p-5, -0x1.c49294c810c08p-3,
   -0x1.14c230e1fadf4p-2, 0x1.d84b3cf403e4bp-1},
  {0x1.6p-1, -0x1.29d66115eee47p+1, -0x1.413b09f1c05d3p-10, 0x1.e084496406f1ep-6,
   0x1.c776c7a1af5e4p-17, -0x1.1e67f6de7346ap-13, 0x1.22aeaa0cef4f7p-15, -0x1.6bf1784e07f85p-12,
   -0x1.b5a9e42c58e82p-10, 0x1.9e97ca37b0927p-7, 0x1.495d89fa1b43bp-5, -0x1.a8301e8132f8cp-3,
   -0x1.4b9bd313bf106p-2, 0x1.c543917d824ffp-1},
  {0x1.ap-1, 0x1.4aafed1fa8f72p+1, 0x1.bd1f04428ce1p-11, -0x1.0ac343de844b6p-5,
   -0x1.525f8067ff679p-17, 0x1.54c3eb07722ecp-13, 0x1.4e96d24ee4712p-15, -0x1.4a6d95b24e88ep-12,
   -0x1.f6d4bfe4a6b29p-10, 0x1.79d025565e305p-7, 0x1.7af19d526f482p-5, -0x1.86f33636f709cp-3,
   -0x1.7e9a6e11edb4cp-2, 0x1.aeec54ff20a04p-1},
  {0x1.ep-1, -0x1.8e8c9cc103852p+0, 0x1.2a999ef031a8ep-11, 0x1.41817c0a5db99p-6,
   -0x1.ec58a8bf75c0cp-18, -0x1.7c77e84471b28p-14, 0x1.74e49447bdf16p-15, -0x1.231c4a18e2324p-12,
   -0x1.189368a355d2ep-9, 0x1.50343758e97d2p-7, 0x1.a79e0a3950326p-5, -0x1.614a12c66505fp-3,
   -0x1.ad296e588f741p-2, 0x1.9587eee7c3cfp-1},
  {0x1.2p+0, -0x1.c1d03ce432c22p-12, -0x1.4ce72e42adacp-20, 0x1.6a9092d11e054p-16,
   -0x1.30743b6259ff4p-21, 0x1.7fbab871caffdp-19, 0x1.a4466d96ee926p-15, -0x1.c43e2f9eb8a7p-13,
   -0x1.3d0d4623ef21ap-9, 0x1.09fd8260c4369p-7, 0x1.e034ea57033cep-5, -0x1.2195b9a490042p-3,
   -0x1.e98e423a36ba4p-2, 0x1.6a5f6c08995e5p-1},
  {0x1.6p+0, -0x1.4266633944ad1p-10, 0x1.5ff615df3b89ep-21, 0x1.04341f7b38809p-14,
   -0x1.8209afa3ad606p-21, 0x1.3f9cda0a2e81p-21, 0x1.cf113f8f8b5d9p-15, -0x1.0216ea906183ap-13,
   -0x1.5e7f1bb8622e1p-9, 0x1.426c3fcaac1c4p-8, 0x1.0ae9946defeabp-4, -0x1.84383051554p-4,
   -0x1.131d12edf35f4p-1, 0x1.2923311e7b196p-1},
  {0x1.ap+0, -0x1.6dd5e27dc7a0cp-12, -0x1.82a48d622e28bp-19, 0x1.282193ab1a3a5p-16,
   -0x1.35d7bd9e79e25p-21, -0x1.05693b246aaaep-23, 0x1.e00e7db49db78p-15, -0x1.96a34ddfb729ap-16,
   -0x1.6d0966465e37bp-9, 0x1.8739041202068p-10, 0x1.181788db86edap-4, -0x1.6c6de6e703958p-5,
   -0x1.24fdbc6d9f414p-1, 0x1.c3b63a40ac889p-2},
  {0x1.ep+0, -0x1.2b0e492cbe9a3p-11, -0x1.5a3980e20b881p-19, 0x1.e4c01b9165ab2p-16,
   -0x1.34ed55db388b5p-21, -0x1.022e489dfb289p-19, 0x1.d670f9fa93f5p-15, 0x1.3c255106d2b5p-14,
   -0x1.67fa44f72bb8cp-9, -0x1.0390844a7046dp-9, 0x1.17138025bcd02p-4, 0x1.c5cfabb51e58ep-8,
   -0x1.29cb87526959fp-1, 0x1.2f77684f94a1bp-2},
  {0x1.33d152e971b4p+1, -0x1.a72484de17b27p-27, -0x1.352bfee973feap-26, 0x1.e053b34d1e785p-26,
   -0x1.203037b8fc157p-21, -0x1.233ff6b7d832bp-18, 0x1.6ed3a59a22132p-15, 0x1.15382cdad8256p-12,
   -0x1.1f99258c5ef27p-9, -0x1.1bb1cbe1ab813p-7, 0x1.cfae864368605p-5, 0x1.ba1deea029493p-4,
   -0x1.09cdb3655128p-1, -0x1.19b78f4d74aa5p-54},
  {0x1.33d152e971b4p+1, -0x1.9dd09c7e6b84dp-32, 0x1.2c5f92b37bf77p-28, 0x1.8027fa3660e88p-25,
   -0x1.1cd73037e816dp-21, -0x1.232b7a7b3b741p-18, 0x1.6ed3aa11ad72bp-15, 0x1.15382c429704p-12,
   -0x1.1f99259506acdp-9, -0x1.1bb1cbe180bd9p-7, 0x1.cfae8643682f7p-5, 0x1.ba1deea0294b9p-4,
   -0x1.09cdb3655128p-1, -0x1.1f9888ca5b987p-54},
  {0x1.ap+1, -0x1.241ce4c286d93p-23, 0x1.35a19afc47638p-29, 0x1.9562bdd3581fep-24,
   -0x1.19d2bac3fb777p-25, -0x1.baf29bb92e1dcp-18, 0x1.346923fd08726p-18, 0x1.b31830b8e7e09p-12,
   -0x1.86f81d875eefp-12, -0x1.d65437cb31a9ep-7, 0x1.fc55e95f13476p-7, 0x1.a0b54421053d4p-3,
   -0x1.edd028b393815p-3, -0x1.54bca0542983fp-2},
  {0x1.ep+1, 0x1.b6dae3c9a8c1bp-24, -0x1.52d40a807a486p-29, 0x1.4f56211b5ece2p-25,
   0x1.36ee464a7302cp-22, -0x1.92ffa0def241ap-18, -0x1.61fc6b0d6706ap-16, 0x1.94155c8e26f31p-12,
   0x1.bdbb2087a8158p-11, -0x1.c22b820e538fap-7, -0x1.acec62eefdf84p-7, 0x1.a41d16b71999ep-3,
   -0x1.1036fef8f05b8p-5, -0x1.9b0a3059780fep-2},
  {0x1.2p+2, -0x1.8121267b141e1p-33, -0x1.6a0bea1eef28bp-28, 0x1.bc30838c003b6p-26,
   0x1.4f7586ef5b366p-21, -0x1.749d00424d869p-19, -0x1.97986a0a3bb4ap-15, 0x1.969645dbf368cp-13,
   0x1.21690d26d34a4p-9, -0x1.fabe5e99c30adp-8, -0x1.7d924e27ef2ccp-5, 0x1.13a80cbaeed16p-3,
   0x1.d93636341586ep-3, -0x1.483c4ba446893p-2},
  {0x1.6148f5b2c2e45p+2, 0x1.12b77d77c25f7p-32, -0x1.408e0cf1d6658p-28, -0x1.2d9776cd36037p-25,
   0x1.32e634fb85ac3p-21, 0x1.ad77ccb1f083ep-19, -0x1.863f47d268311p-15, -0x1.6f641f3d79b0ep-13,
   0x1.27e31fe99d8ccp-9, 0x1.2f7ffe90241c3p-8, -0x1.b2150cb41e8bap-5, -0x1.f8f72e7a848cdp-6,
   0x1.5c6e60a097823p-2, -0x1.fbb4cbbcbf30bp-56},
  {0x1.6148f5b2c2e45p+2, 0x1.ea2497e21cd82p-32, -0x1.747777c600e8ep-28, -0x1.1ce46b06a4442p-25,
   0x1.30ec08debf72bp-21, 0x1.ae28ff6b7c2efp-19, -0x1.864aeb6800971p-15, -0x1.6f61cf9d24b77p-13,
   0x1.27e309d1cfb88p-9, 0x1.2f800373304e1p-8, -0x1.b2150ce5ca372p-5, -0x1.f8f72e651a3dfp-6,
   0x1.5c6e60a06aa2bp-2, 0x1.58c1367e319b5p-41},
  {0x1.ep+2, 0x1.0a73a07df3699p-32, 0x1.2cc6e9486febep-28, -0x1.4610927723d66p-25,
   -0x1.0c854e72f5c29p-21, 0x1.06ff18644322dp-18, 0x1.34486cc426c83p-15, -0x1.0ccd71ad73be6p-12,
   -0x1.8f884bd3b056bp-10, 0x1.29a1c877906dp-7, 0x1.c5288a7bc426fp-6, -0x1.fc8822de4862bp-4,
   -0x1.14fd20aa52739p-3, 0x1.10bb57e0e56e6p-2},
};
MATH_INLINE float j0_pieces(float x) { return piecewise(x, -1, j0_pieces_float); }
MATH_INLINE double j0_pieces(double x) { return piecewise(x, -1, j0_pieces_double); }

// Y0 on [0.5, 8.0), error 2^-24.5.
MATH_TABLE float y0_pieces_float[16][9] = {
  {0x1.2p-1f, -0x1.16335ap+2f, -0x1.8354c4p+0f, 0x1.26129ap+1f, -0x1.8f3d1p+0f, 0x1.132f32p+0f,
   -0x1.014954p+0f, 0x1.54dfd4p+0f, -0x1.6da73p-2f},
  {0x1.6p-1f, -0x1.17defp+1f, -0x1.e6c70cp-2f, 0x1.ad6ef4p-1f, -0x1.5e6ffep-1f, 0x1.1ba67ep-1f,
   -0x1.6cfabp-1f, 0x1.1eeddap+0f, -0x1.a2f2e2p-3f},
  {0x1.c982ecp-1f, 0x1.02879ep-1f, -0x1.6bd22ep-4f, 0x1.e9e14cp-3f, -0x1.cb4036p-3f, 0x1.c3e2bap-3f,
   -0x1.f7e2e6p-2f, 0x1.c24372p-1f, 0x1.968d8ap-27f},
  {0x1.c982ecp-1f, 0x1.b857b8p-1f, -0x1.29ea9ap-2f, 0x1.ac3604p-3f, -0x1.cb38cep-3f, 0x1.c389e4p-3f,
   -0x1.f7e38ep-2f, 0x1.c24372p-1f, 0x1.93a24p-27f},
  {0x1.c982ecp-1f, 0x1.500266p-5f, -0x1.e5f0e8p-4f, 0x1.802f7p-3f, -0x1.bfc8p-3f, 0x1.c153e2p-3f,
   -0x1.f7c67ep-2f, 0x1.c242a8p-1f, 0x1.4430c8p-23f},
  {0x1.6p+0f, 0x1.8fefc8p-4f, 0x1.29e876p-6f, 0x1.7598dcp-6f, -0x1.b2baf2p-6f, 0x1.6ac178p-5f,
   -0x1.5f87e6p-2f, 0x1.fc23d6p-2f, 0x1.4d8526p-2f},
  {0x1.ap+0f, 0x1.079dfep-7f, 0x1.c0902cp-9f, 0x1.56081ap-7f, -0x1.47d55cp-8f, 0x1.f506fap-6f,
   -0x1.441ceep-2f, 0x1.53a7b4p-2f, 0x1.b7362ap-2f},
  {0x1.ep+0f, 0x1.47304p-7f, 0x1.ebd6e4p-8f, 0x1.184ad6p-8f, 0x1.fee956p-9f, 0x1.fa8b2ep-6f,
   -0x1.2d104cp-2f, 0x1.6eb0bap-3f, 0x1.f85902p-2f},
  {0x1.2p+1f, 0x1.6ad5ap-12f, -0x1.7c9eaep-10f, 0x1.3303bp-11f, 0x1.1508aep-7f, 0x1.520ae6p-5f,
   -0x1.04162cp-2f, -0x1.bd83c2p-6f, 0x1.0a45eep-1f},
  {0x1.6p+1f, 0x1.827254p-12f, -0x1.e5408ep-11f, -0x1.a39b32p-10f, 0x1.bfd1ep-8f, 0x1.d5d2dep-5f,
   -0x1.6fd246p-3f, -0x1.f7d8dp-3f, 0x1.cb6d32p-2f},
  {0x1.ap+1f, -0x1.28355ep-11f, 0x1.8924bp-13f, -0x1.2fdaa4p-9f, 0x1.a2020ap-10f, 0x1.0eb7ap-4f,
   -0x1.5f16cp-4f, -0x1.84e476p-2f, 0x1.2734aep-2f},
  {0x1.fa9534p+1f, 0x1.b5536p-20f, 0x1.00b0aap-13f, -0x1.231f58p-9f, -0x1.c1a3e2p-8f, 0x1.df6bep-5f,
   0x1.a09c8ap-5f, -0x1.9c3426p-2f, 0x1.5e3f08p-25f},
  {0x1.fa9534p+1f, 0x1.f5f804p-16f, 0x1.dea7eap-13f, -0x1.219cecp-9f, -0x1.c059c8p-8f,
   0x1.df67ap-5f, 0x1.a09d52p-5f, -0x1.9c3428p-2f, 0x1.656134p-25f},
  {0x1.6p+2f, -0x1.8a00dep-16f, 0x1.640d14p-12f, 0x1.015fe6p-10f, -0x1.96c984p-7f, -0x1.ca441ep-7f,
   0x1.57343p-3f, 0x1.854146p-6f, -0x1.5ba0ccp-2f},
  {0x1.c581dcp+2f, -0x1.ae294cp-15f, -0x1.340776p-13f, 0x1.1c92bcp-9f, 0x1.b2a02ap-9f,
   -0x1.896b3cp-5f, -0x1.5aefbcp-6f, 0x1.334ccap-2f, -0x1.7664c2p-26f},
  {0x1.c581dcp+2f, -0x1.1b039cp-15f, -0x1.4a7d5ap-13f, 0x1.1ea856p-9f, 0x1.b27d6ep-9f,
   -0x1.8968eap-5f, -0x1.5aef4ap-6f, 0x1.334ccap-2f, -0x1.78a86ap-26f},
};

// Y0 on [0.5, 8.0), error 2^-53.4.
MATH_TABLE double y0_pieces_double[16][16] = {
  {0x1.2p-1, -0x1.7d4c4a3e15e02p+10, 0x1.652bed202a312p+6, -0x1.0581c7427bcf7p+5,
   0x1.0307a971e6e0ap+5, -0x1.425f34ca806acp+4, 0x1.905fba9e84999p+3, -0x1.fa3ba5bfbc7fap+2,
   0x1.44f8d8000f66dp+2, -0x1.a97f3cd6cd998p+1, 0x1.1e294a616696dp+1, -0x1.8c024b429937p+0,
   0x1.13366c90c0ad8p+0, -0x1.014af25dc751p+0, 0x1.54dfd34c830f7p+0, -0x1.6da72f31dca44p-2},
  {0x1.6p-1, -0x1.eeadcb9cf1d6ep+8, 0x1.0855f8adb5528p+2, 0x1.301991aefcb5fp+1,
   0x1.cb94ad43d2cf2p+1, -0x1.5da7b131ed06fp+1, 0x1.06c00780f33fap+1, -0x1.95e2c610a0ad2p+0,
   0x1.3e3d54f5a15f4p+0, -0x1.fccf02292abccp-1, 0x1.a201bb98440ccp-1, -0x1.5c9a23cd8729p-1,
   0x1.1baba8b29707p-1, -0x1.6cfb9aba1d6c2p-1, 0x1.1eedd9c1f2bd8p+0, -0x1.a2f2e18b92a4fp-3},
  {0x1.c982eb8d417eap-1, -0x1.a41d80e675e55p-1, -0x1.874b50e5df9b4p-3, -0x1.663c0b72b69e4p-2,
   0x1.50a4cb895e8a6p-3, -0x1.9b07e1efa9234p-3, 0x1.8aa7ff972adbfp-3, -0x1.8d54fbe3a6631p-3,
   0x1.9422a5a789281p-3, -0x1.a396c26ea5743p-3, 0x1.c0680772f432cp-3, -0x1.cf18e6ab6325cp-3,
   0x1.c3b1338ad3956p-3, -0x1.f7e38a46d7441p-2, 0x1.c24371844b887p-1, -0x1.c496e81c56e6cp-56},
  {0x1.c982eb8d417eap-1, -0x1.210dbdc34b615p+4, 0x1.698555bd6ae83p+3, -0x1.9301764ef01f8p+1,
   0x1.44067d4fe8941p-1, -0x1.dddfd9ffa0ba9p-3, 0x1.90173f4598293p-3, -0x1.8d4ffd73a5c6ep-3,
   0x1.9424aab861c75p-3, -0x1.a396a2f81afe1p-3, 0x1.c0680857a5fe8p-3, -0x1.cf18e6a4e690dp-3,
   0x1.c3b1338af5609p-3, -0x1.f7e38a46d71p-2, 0x1.c24371844b88ap-1, -0x1.af74bf4929fa7p-56},
  {0x1.c982eb8d417eap-1, -0x1.33425d720f849p-7, 0x1.52c58f5361056p-5, -0x1.76e182b58a3b7p-4,
   0x1.1d9353bb0e779p-3, -0x1.5d4eaf98bf077p-3, 0x1.7bbf99f98ed3bp-3, -0x1.891089a56f657p-3,
   0x1.93515416fea75p-3, -0x1.a375e68f8ca85p-3, 0x1.c06421f81d2a3p-3, -0x1.cf188d2976a46p-3,
   0x1.c3b12db5e0862p-3, -0x1.f7e38a257905ap-2, 0x1.c2437183d695p-1, 0x1.7a613d95c7692p-41},
  {0x1.6p+0, -0x1.17d5ef27337c3p-3, 0x1.df2fa87fd4625p-11, 0x1.bd89335772ddep-8,
   0x1.c2819f68fffc5p-10, -0x1.6d61f2250fb42p-9, 0x1.03a0558507407p-8, -0x1.8ef8b1a6e4c14p-8,
   0x1.36fcc9ce3597cp-7, -0x1.fb1168f0cbb72p-7, 0x1.9c665e81858bep-6, -0x1.a398f16918126p-6,
   0x1.6a9bdc2c098p-5, -0x1.5f89cacf808e2p-2, 0x1.fc23d82d1ea13p-2, 0x1.4d8526f28d2a7p-2},
  {0x1.ap+0, 0x1.d485030d0a47p-4, -0x1.9e37cc5bde51bp-13, -0x1.bf59843249056p-8,
   0x1.2e9ee63c8a872p-12, -0x1.5be4ae8b8e2dp-12, 0x1.cacca9b0f6e22p-11, -0x1.9f5b1a8e1e861p-10,
   0x1.7e9384f56b38p-9, -0x1.81353de14819cp-8, 0x1.599ba97a59025p-7, -0x1.371ca72fa6ba1p-8,
   0x1.f505223bf11c2p-6, -0x1.441d73e1b360fp-2, 0x1.53a7b3f0dfb71p-2, 0x1.b7362a42dd8ffp-2},
  {0x1.ep+0, 0x1.9abf44381a435p-4, -0x1.85f2bcd023346p-14, -0x1.80b9061d94c8ap-8,
   0x1.03c7d76df5567p-14, 0x1.5209bb185fcep-16, 0x1.f64f9eae907f5p-13, -0x1.043d66f0f3b4bp-11,
   0x1.18cf73abcdcd9p-10, -0x1.61258efbddefcp-9, 0x1.27b7dd140538ap-8, 0x1.11beb002c8974p-8,
   0x1.fa83f4a7c6042p-6, -0x1.2d10de4286f37p-2, 0x1.6eb0ba613b15dp-3, 0x1.f8590248fe8f5p-2},
  {0x1.2p+1, -0x1.1dd1d52bcab0cp-18, 0x1.645352a8c4cdp-20, -0x1.2931fa4aee8a6p-19,
   0x1.f9318dc1994a7p-18, -0x1.39134ac0c229fp-16, 0x1.7dfc0d99a5b41p-15, -0x1.c9d757109a0aap-14,
   0x1.4f2f74dbfb3ecp-12, -0x1.22e545789b975p-10, 0x1.343d4a672e17dp-11, 0x1.13d6eb8d54b5ap-7,
   0x1.520ac57750c88p-5, -0x1.0415e059d3baep-2, -0x1.bd83c1ac86cbfp-6, 0x1.0a45edb51cae8p-1},
  {0x1.6p+1, 0x1.104f526912716p-17, 0x1.6e89570bf7625p-24, -0x1.23e487225252p-19,
   0x1.bb06a447ac991p-21, -0x1.35dfcbc98d6eep-19, 0x1.c83e1f40fb867p-18, -0x1.411aa09ee6cbdp-16,
   0x1.eb7d7c7e4a9e3p-14, -0x1.d1961200a0de6p-12, -0x1.9cc7d90368c7cp-10, 0x1.bc5ebc18b3f58p-8,
   0x1.d5d153ec81498p-5, -0x1.6fd168815caf9p-3, -0x1.f7d8cf6d01b7fp-3, 0x1.cb6d3120d1805p-2},
  {0x1.ap+1, 0x1.d44a3f9ab5a21p-19, -0x1.79dc7a593438dp-26, -0x1.ca8ca28362686p-21,
   0x1.2fbc2d92ce89cp-23, -0x1.975b36e8d5adcp-22, 0x1.eb6a41306047ap-21, -0x1.68027ec803c21p-18,
   0x1.4140f05f72177p-14, -0x1.f800dbec4a46ap-14, -0x1.38d8b456757ep-9, 0x1.aad0f9fdd8796p-10,
   0x1.0eb9c791a8eaep-4, -0x1.5f17d8cd4290bp-4, -0x1.84e476f773438p-2, 0x1.2734ae8b62595p-2},
  {0x1.fa9534d98569cp+1, -0x1.25ab9d984415cp-25, -0x1.d5fee4618c33dp-24, -0x1.58b842080448ep-23,
   -0x1.d6f13712cc06fp-24, -0x1.7d1b850de4197p-24, -0x1.53b83ca065aeap-22, -0x1.48bc1c3175385p-18,
   0x1.ab2a8bb3e8cf5p-15, 0x1.99826e4bda6c6p-13, -0x1.1e32bc5201533p-9, -0x1.c116fdc574388p-8,
   0x1.df6d59bf51306p-5, 0x1.a09c9290367edp-5, -0x1.9c34256a12a0cp-2, -0x1.8fa89559d2cccp-55},
  {0x1.fa9534d98569cp+1, -0x1.e618a8a59e0d6p-36, 0x1.838f8894d5635p-32, -0x1.8c5945dc8dadbp-29,
   0x1.33640389a2f24p-26, -0x1.6616da05e7574p-26, -0x1.3be814a6aa20fp-22, -0x1.485ce99306debp-18,
   0x1.ab2bcf8fc35cdp-15, 0x1.99827be2132b1p-13, -0x1.1e32bc6053588p-9, -0x1.c116fdc4723c7p-8,
   0x1.df6d59bf4dcc2p-5, 0x1.a09c929036a76p-5, -0x1.9c34256a12a0ep-2, -0x1.851c6c4b2b84ep-55},
  {0x1.6p+2, -0x1.e3cc8dc57811ap-32, 0x1.094cec228481dp-35, -0x1.e4448e0ffb7d7p-36,
   -0x1.733ede6cbd83ap-29, 0x1.c3609c6fefe83p-25, 0x1.7e3753cd8f2b2p-22, -0x1.77667d89ab3bfp-18,
   -0x1.953c0ce3ee8cp-16, 0x1.6ee43f6fa1288p-12, 0x1.01700cdc2a7c6p-10, -0x1.96e938a02bca8p-7,
   -0x1.ca4458e62247fp-7, 0x1.57346c222934dp-3, 0x1.854146d501fdfp-6, -0x1.5ba0ccf037ce6p-2},
  {0x1.c581dc4e72103p+2, -0x1.714df044e8823p-45, 0x1.2af1dfa9a6f4fp-35, 0x1.0dbbe7aa68f2ep-32,
   -0x1.42611aaf4b21ep-28, -0x1.09e34117e8cc9p-25, 0x1.34ae2d32d0cd9p-21, 0x1.6a92bccf50dbep-19,
   -0x1.8177e0b499c67p-15, -0x1.26dd71886a75dp-13, 0x1.1d35e861372a3p-9, 0x1.b2f14a958af45p-9,
   -0x1.8969c64cbee37p-5, -0x1.5aef611fc4c8cp-6, 0x1.334cca0697a5bp-2, 0x1.ef4b7ad035dbdp-56},
  {0x1.c581dc4e72103p+2, -0x1.62588a8c92adap-36, 0x1.46d7f5601fa61p-33, -0x1.eb16b0b5c65adp-34,
   -0x1.1d9dba99cdb5fp-28, -0x1.0f2da0f7e0b49p-25, 0x1.34e19b3f6eaf1p-21, 0x1.6a8bec9dfb1e2p-19,
   -0x1.8177c88bb8de9p-15, -0x1.26dd73044069p-13, 0x1.1d35e860b14f1p-9, 0x1.b2f14a957cdefp-9,
   -0x1.8969c64cbf95p-5, -0x1.5aef611fc4d72p-6, 0x1.334cca0697a5bp-2, 0x1.e91b1c591e3b9p-56},
};
MATH_INLINE float y0_pieces(float x) { return piecewise(x, -1, y0_pieces_float); }
MATH_INLINE double y0_pieces(double x) { return piecewise(x, -1, y0_pieces_double); }

// |J0 + i Y0|(x) = amplitude0(1 / x^2) / sqrt(x)
MATH_INLINE float amplitude0(float x) {  // On [0, 0.01562], error 2^-24.3.
  return horner(x, 0x1.2f62cp-4f, -0x1.9822d8p-5f, 0x1.988452p-1f);
}
MATH_INLINE double amplitude0(double x) {  // On [0, 0.01562], error 2^-53.1.
  return horner(x, 0x1.395d821c86cb7p+28, -0x1.0b4f9ac6c7a71p+25, 0x1.bcec92c621096p+20,
                -0x1.03c801be96567p+16, 0x1.12b2cf2401059p+11, -0x1.52106630f5a61p+6,
                0x1.2a847ad724156p+2, -0x1.bb852129a81c7p-2, 0x1.524d93f873c95p-4,
                -0x1.9884533d1752dp-5, 0x1.9884533d4365p-1);
}

// arg(J0 + i Y0)(x) = x - 1 pi / 4 + phase0(1 / x^2) / x
MATH_INLINE float phase0(float x) {  // On [0, 0.01562], error 2^-26.9.
  return horner(x, -0x1.650062p-3f, 0x1.09a18ap-4f, -0x1.ffff82p-4f);
}
MATH_INLINE double phase0(double x) {  // On [0, 0.01562], error 2^-54.5.
  return horner(x, -0x1.2a195a4a5506cp+31, 0x1.03f3e965bb675p+28, -0x1.b4ebb52b70e9ep+23,
                0x1.f4cee5b8b33e8p+18, -0x1.eced2d2f87f6bp+13, 0x1.06c1a2b10165ep+9,
                -0x1.770ff384e52adp+4, 0x1.a353a37714aa3p+0, -0x1.ad3327de0926ep-3,
                0x1.0aaaaaa77132bp-4, -0x1.ffffffffffdd2p-4);
}

// J1(x) = x j1_series(x^2)
MATH_INLINE float j1_series(float x) {  // On [0, 0.25], error 2^-32.9.
  return horner(x, -0x1.c3ee2ep-15f, 0x1.555312p-9f, -0x1.fffffep-5f, 0x1p-1f);
}
MATH_INLINE double j1_series(double x) {  // On [0, 0.25], error 2^-67.8.
  return horner(x, 0x1.26d118cec8e0ep-35, -0x1.845bddbfacd52p-28, 0x1.6c16c13936a1cp-21,
                -0x1.c71c71c70e773p-15, 0x1.555555555553fp-9, -0x1p-4, 0x1p-1);
}

// Y1(x) = 2 / pi (log(x) J1(x) - 1 / x) + x y1_series(x^2)
MATH_INLINE float y1_series(float x) {  // On [0, 0.25], error 2^-27.4.
  return horner(x, 0x1.37db18p-14f, -0x1.838814p-9f, 0x1.bd39d2p-5f, -0x1.918662p-3f);
}
MATH_INLINE double y1_series(double x) {  // On [0, 0.25], error 2^-56.8.
  return horner(x, -0x1.96d3669b76ad8p-35, 0x1.329d7d5a6f809p-27, -0x1.0a77dde19300dp-20,
                0x1.2c7dbfe1fd88bp-14, -0x1.835b97893c3d4p-9, 0x1.bd3975c75b42ap-5,
                -0x1.91866143cbc8ap-3);
}

// J1 on [0.5, 8.0), error 2^-24.2.
MATH_TABLE float j1_pieces_float[16][9] = {
  {0x1.2p-1f, 0x1.d5144ep+1f, 0x1.fe53fp+0f, -0x1.566c42p-6f, -0x1.b48ddp-8f, -0x1.bdb9dp-5f,
   -0x1.9d2ac6p-4f, 0x1.c49294p-2f, 0x1.14c23p-2f},
  {0x1.6p-1f, -0x1.0c5d32p+2f, -0x1.0f1902p+1f, 0x1.ebc89ep-6f, 0x1.75c4a6p-6f, -0x1.9f04b2p-5f,
   -0x1.ee29e6p-4f, 0x1.a8302p-2f, 0x1.4b9bd4p-2f},
  {0x1.ap-1f, 0x1.aeb3b2p-2f, 0x1.499f5cp-3f, -0x1.150186p-10f, 0x1.1632d8p-7f, -0x1.79c392p-5f,
   -0x1.1c3416p-3f, 0x1.86f336p-2f, 0x1.7e9a6ep-2f},
  {0x1.ep-1f, 0x1.90c294p+0f, 0x1.963466p-1f, -0x1.2ecfdep-7f, 0x1.5a2116p-8f, -0x1.50060ap-5f,
   -0x1.3db0fcp-3f, 0x1.614a12p-2f, 0x1.ad296ep-2f},
  {0x1.2p+0f, -0x1.c7d2eap-9f, 0x1.005582p-7f, 0x1.756ad8p-10f, 0x1.84ff8p-7f, -0x1.0a00b8p-5f,
   -0x1.6826c6p-3f, 0x1.2195bap-2f, 0x1.e98e42p-2f},
  {0x1.6p+0f, 0x1.6499e8p-5f, 0x1.0f2b9ap-4f, -0x1.d2524p-12f, 0x1.7a7cd6p-7f, -0x1.4245f4p-6f,
   -0x1.9056ecp-3f, 0x1.84382ep-3f, 0x1.131d12p-1f},
  {0x1.ap+0f, 0x1.1e905ap-7f, 0x1.ef01b8p-6f, -0x1.7eb1b6p-14f, 0x1.acdf5ap-7f, -0x1.871a9cp-8f,
   -0x1.a41fep-3f, 0x1.6c6de6p-4f, 0x1.24fdbcp-1f},
  {0x1.ep+0f, 0x1.85f71ap-11f, -0x1.909c4cp-5f, -0x1.ed8b48p-12f, 0x1.ed6c5cp-7f, 0x1.03918ap-7f,
   -0x1.a2a2aep-3f, -0x1.c5cfacp-7f, 0x1.29cb88p-1f},
  {0x1.2p+1f, -0x1.0c3a88p-14f, -0x1.c82d58p-16f, -0x1.4e8ddcp-10f, 0x1.8ade1ep-7f, 0x1.c2383ap-6f,
   -0x1.795adap-3f, -0x1.49acaap-3f, 0x1.18c50cp-1f},
  {0x1.6p+1f, 0x1.138e1ap-12f, -0x1.2beb86p-11f, -0x1.18fafep-9f, 0x1.fde794p-8f, 0x1.8664e4p-5f,
   -0x1.03b86ap-3f, -0x1.46b28ap-2f, 0x1.b43216p-2f},
  {0x1.ap+1f, -0x1.1ff446p-12f, 0x1.64416cp-13f, -0x1.4225fep-9f, 0x1.e2f44cp-10f, 0x1.d6529ap-5f,
   -0x1.7d3f02p-5f, -0x1.a0b544p-2f, 0x1.edd028p-3f},
  {0x1.ea7558p+1f, 0x1.b18d76p-13f, 0x1.594d3cp-12f, -0x1.2013b4p-9f, -0x1.53b83ep-8f,
   0x1.b5866ep-5f, 0x1.ae8a44p-5f, -0x1.9c6cf4p-2f, -0x1.09e0d6p-25f},
  {0x1.ea7558p+1f, 0x1.8160eap-16f, 0x1.e1fa0ap-13f, -0x1.2d8b9ep-9f, -0x1.50528ap-8f,
   0x1.b55f76p-5f, 0x1.ae94ap-5f, -0x1.9c6d2p-2f, 0x1.7a1d52p-29f},
  {0x1.6p+2f, -0x1.7ce1fcp-16f, 0x1.4fa3e2p-12f, 0x1.08fb14p-10f, -0x1.75252ap-7f, -0x1.2093dep-6f,
   0x1.47ca3ap-3f, 0x1.c47dep-5f, -0x1.5da1fap-2f},
  {0x1.c0ff6p+2f, -0x1.b37a6p-15f, -0x1.22fd9p-13f, 0x1.121f2p-9f, 0x1.993a86p-9f, -0x1.80cd24p-5f,
   -0x1.5e7232p-6f, 0x1.33518ap-2f, 0x1.d850bp-25f},
  {0x1.c0ff6p+2f, -0x1.186b24p-15f, -0x1.28d318p-13f, 0x1.153d3p-9f, 0x1.9a04b6p-9f,
   -0x1.80c8a2p-5f, -0x1.5e707p-6f, 0x1.33518ap-2f, 0x1.d857ccp-25f},
};

// J1 on [0.5, 8.0), error 2^-53.2.
MATH_TABLE double j1_pieces_double[16][14] = {
  {0x1.2p-1, 0x1.1dbd5a6d7630fp+0, -0x1.144dae03f3517p-11, -0x1.cd4bafa5772b2p-7,
   0x1.acb474c2393b5p-18, 0x1.2bbfb3c28baf7p-14, -0x1.880f2dabfb9c9p-15, -0x1.ab6029db4ca9dp-13,
   0x1.27319e2e0a2dfp-9, 0x1.ca2a2dc65df49p-8, -0x1.be0ae83a82683p-5, -0x1.9d46d2528ca6fp-4,
   0x1.c49294c810e73p-2, 0x1.14c230e1fadf4p-2},
  {0x1.6p-1, -0x1.3cd405872a4bap+1, 0x1.17e48c46236bep-9, 0x1.ff9b09883f928p-6,
   -0x1.88a9a0c49c3c7p-16, -0x1.3522c5c0d1634p-13, -0x1.68ec8c47a7c19p-15, -0x1.fcd48e73c97fap-13,
   0x1.11375bdadec27p-9, 0x1.118a2efcb1197p-7, -0x1.9e97cb02fd65bp-5, -0x1.ee0c4ef72a9afp-4,
   0x1.a8301e813488p-2, 0x1.4b9bd313bf106p-2},
  {0x1.ap-1, 0x1.863068bddebe8p+0, -0x1.b7184a62ada89p-10, -0x1.3afa0b8faf69fp-6,
   0x1.46e5c89fb5b33p-16, 0x1.99640ef4013f4p-14, -0x1.4742e804a55cdp-15, -0x1.24b2b19d7a328p-12,
   0x1.ef113c4aad42p-10, 0x1.3a44f7a5208bcp-7, -0x1.79d024749d529p-5, -0x1.1c3535fdd2de8p-3,
   0x1.86f33636f54e6p-2, 0x1.7e9a6e11edb4cp-2},
  {0x1.ep-1, 0x1.9d998d20bd4c9p+0, -0x1.a0d4effe0447dp-11, -0x1.4db48800be2d9p-6,
   0x1.39c393c5bdc53p-17, 0x1.b2812b83376fdp-14, -0x1.1f2ecfbcf12adp-15, -0x1.464c8a2fba027p-12,
   0x1.b5031d8b0660ep-10, 0x1.5eb842af791bap-7, -0x1.503437e0fa3dap-5, -0x1.3db687aafbc19p-3,
   0x1.614a12c666113p-2, 0x1.ad296e588f741p-2},
  {0x1.2p+0, -0x1.408fcf9d8f7b3p-11, 0x1.af277c55fcd1dp-21, 0x1.0244b6c41e66ap-15,
   0x1.32eae386ac3b1p-22, 0x1.50aebab11b229p-18, -0x1.b8023c16bac61p-16, -0x1.6fbdf05e96765p-12,
   0x1.533034fb5a4adp-10, 0x1.8c5097b360ad8p-7, -0x1.09fd826a6623dp-5, -0x1.6827afc142a68p-3,
   0x1.2195b9a4904ffp-2, 0x1.e98e423a36ba4p-2},
  {0x1.6p+0, 0x1.61c053a16b0b8p-11, -0x1.143ea407f3504p-21, -0x1.1dfe9a073b279p-15,
   0x1.a0ce8317df0cep-23, 0x1.ca738596d17afp-18, -0x1.e2a7afc7529ecp-17, -0x1.952f889b42638p-12,
   0x1.832b5e5351417p-11, 0x1.b61ee2a6170fp-7, -0x1.426c4001f79c2p-6, -0x1.905e5ea4e7c19p-3,
   0x1.8438305156f38p-3, 0x1.131d12edf35f4p-1},
  {0x1.ap+0, 0x1.1f1dfed8720bfp-10, -0x1.201c5fedaab5cp-22, -0x1.d282ca75fcccp-15,
   0x1.84079e1f95461p-26, 0x1.f4d2e3f72c531p-18, -0x1.dbbcb21dcf676p-20, -0x1.a41397b868684p-12,
   0x1.3104c9bcac53fp-13, 0x1.c84bc0204c50ap-7, -0x1.87390451b8bc8p-8, -0x1.a4234d494caf3p-3,
   0x1.6c6de6e704922p-4, 0x1.24fdbc6d9f415p-1},
  {0x1.ep+0, -0x1.26edd76f21a85p-10, -0x1.4ee66d1954098p-23, 0x1.db5ec7e48765fp-15,
   -0x1.2fee95cd5ab75p-23, 0x1.580de680e24a5p-18, 0x1.6d80abb28500dp-17, -0x1.9ba3c103d395bp-12,
   -0x1.da2f86f2de19ep-12, 0x1.c1f8d643975ddp-7, 0x1.039084162d357p-7, -0x1.a29d40389badep-3,
   -0x1.c5cfabb511617p-7, 0x1.29cb87526959fp-1},
  {0x1.2p+1, -0x1.47af867579313p-22, 0x1.1cf4abbc37248p-29, 0x1.19f1817bd009bp-27,
   -0x1.8b9038eacb696p-22, 0x1.664a368ffe9aap-18, 0x1.dd07556ccf906p-16, -0x1.64eb59fec458fp-12,
   -0x1.50f98068d24d2p-10, 0x1.8bfcef02b543ep-7, 0x1.c2393af908ad5p-6, -0x1.795b6928a71cep-3,
   -0x1.49acaa2116f51p-3, 0x1.18c50c47440ddp-1},
  {0x1.6p+1, -0x1.32f41d68728ffp-26, 0x1.8110dd3ba8847p-28, -0x1.d34247dadbe9fp-26,
   -0x1.3969436470afap-21, 0x1.a7e511eb64fc1p-19, 0x1.7fe01a61b7074p-15, -0x1.b42d1ac254c19p-13,
   -0x1.164bc8f7c464dp-9, 0x1.fb4ad787160dcp-8, 0x1.8663ed0e63299p-5, -0x1.03b7c2bb86984p-3,
   -0x1.46b289f8ff62cp-2, 0x1.b4321558d2f04p-2},
  {0x1.ap+1, 0x1.614765fb639d4p-26, 0x1.63e0ca91bc15dp-28, -0x1.812588d4454d7p-28,
   -0x1.6569fb28d8d1fp-21, 0x1.39ae5c7020aafp-22, 0x1.baccdb39af2f8p-15, -0x1.0ddba36bd919ap-15,
   -0x1.4652203d291fap-9, 0x1.e8b624d97e835p-10, 0x1.d65437ca583eap-5, -0x1.7d406f074d89ep-5,
   -0x1.a0b544210521ap-2, 0x1.edd028b393814p-3},
  {0x1.ea75575af6f09p+1, -0x1.8481fafe17e1ep-28, -0x1.607afbca88bbfp-29, 0x1.f82d460c300d1p-26,
   -0x1.339d196b52d8fp-21, -0x1.979361b976a9fp-19, 0x1.83a0814f928cep-15, 0x1.6e4c2ce6a9d2ap-13,
   -0x1.24b3409b77769p-9, -0x1.537544c32f16ep-8, 0x1.b589d1da13e3ap-5, 0x1.ae8a39f51ad0ep-5,
   -0x1.9c6cf582cbf7fp-2, -0x1.1b9c1d3231b2cp-54},
  {0x1.ea75575af6f09p+1, -0x1.c2ad8735ccc92p-32, 0x1.6ce0c07c58ec2p-28, 0x1.0cb8b3b1b9b43p-25,
   -0x1.3297800d0cc2fp-21, -0x1.97d5328461489p-19, 0x1.83a325ae916fep-15, 0x1.6e4bd07d525d8p-13,
   -0x1.24b33e5960076p-9, -0x1.537545130a03fp-8, 0x1.b589d1dbfea95p-5, 0x1.ae8a39f4dcf4cp-5,
   -0x1.9c6cf582cb65ap-2, -0x1.36e3123795ecep-48},
  {0x1.6p+2, -0x1.85c7114f32fcbp-32, -0x1.9d82b24546479p-29, 0x1.c04e2755a9031p-25,
   0x1.6ddcfe061b807p-22, -0x1.5d75b16861b45p-18, -0x1.9f84d96742bcbp-16, 0x1.592d7c0f609fcp-12,
   0x1.093400955329p-10, -0x1.7540825538579p-7, -0x1.20944ba66c427p-6, 0x1.47ca6cd150ab3p-3,
   0x1.c47de19a97632p-5, -0x1.5da1fac37d47bp-2},
  {0x1.c0ff5f3b4725p+2, 0x1.b88253f2b7095p-37, -0x1.6a465cf7adf43p-28, -0x1.e3eed4800db2dp-26,
   0x1.2fa75fc353271p-21, 0x1.423f94e429009p-19, -0x1.796b1c1f830e6p-15, -0x1.073599210e14cp-13,
   0x1.13fbc7a8d498p-9, 0x1.9a4b2927f6d38p-9, -0x1.80c83bdef6b24p-5, -0x1.5e70dc6036f09p-6,
   0x1.33518b3874e86p-2, 0x1.e5abe33ad694p-56},
  {0x1.c0ff5f3b4725p+2, 0x1.70dfbb16601b5p-32, -0x1.57ab8dc25c5e9p-28, -0x1.ce8bcfba857eep-26,
   0x1.30026bf5a0c84p-21, 0x1.4259d75883bf8p-19, -0x1.796a85007c715p-15, -0x1.07358b9cf54bep-13,
   0x1.13fbc7d973bdap-9, 0x1.9a4b292d8fc62p-9, -0x1.80c83bdeed774p-5, -0x1.5e70dc603632dp-6,
   0x1.33518b3874e8ap-2, 0x1.04955dafd177ap-55},
};
MATH_INLINE float j1_pieces(float x) { return piecewise(x, -1, j1_pieces_float); }
MATH_INLINE double j1_pieces(double x) { return piecewise(x, -1, j1_pieces_double); }

// Y1 on [0.5, 8.0), error 2^-24.7.
MATH_TABLE float y1_pieces_float[16][9] = {
  {0x1.2p-1f, 0x1.035fap+6f, -0x1.dffa6ep+4f, 0x1.3ef588p+4f, -0x1.670a4p+3f, 0x1.8c02ecp+2f,
   -0x1.9cceep+1f, 0x1.014af2p+1f, -0x1.54dfd4p+0f},
  {0x1.6p-1f, 0x1.de694ap+1f, -0x1.a7f1f2p+2f, 0x1.81bc5ap+2f, -0x1.063432p+2f, 0x1.5c95b6p+1f,
   -0x1.a97f9p+0f, 0x1.6cfb9cp+0f, -0x1.1eeddap+0f},
  {0x1.ap-1f, 0x1.19a8bcp-1f, -0x1.5c0b58p-3f, 0x1.19686cp+1f, -0x1.c82966p+0f, 0x1.5b9612p+0f,
   -0x1.dd609ep-1f, 0x1.1ca69ap+0f, -0x1.ed9e1ap-1f},
  {0x1.ep-1f, -0x1.bcb434p+0f, -0x1.845d72p-1f, 0x1.e1fd86p-1f, -0x1.b96ccap-1f, 0x1.77a2e8p-1f,
   -0x1.1bbcc2p-1f, 0x1.dca172p-1f, -0x1.acbf58p-1f},
  {0x1.2p+0f, 0x1.5fc744p-3f, -0x1.ff7848p-3f, 0x1.3ce7fap-2f, -0x1.623696p-2f, 0x1.43fdap-2f,
   -0x1.1b2a16p-2f, 0x1.90937cp-1f, -0x1.5b54ecp-1f},
  {0x1.6p+0f, 0x1.712e1cp-4f, -0x1.2e97b4p-4f, 0x1.7772p-4f, -0x1.015fd4p-3f, 0x1.a3a39cp-4f,
   -0x1.0ff59ep-3f, 0x1.5f89cap-1f, -0x1.fc23d8p-2f},
  {0x1.ap+0f, 0x1.2cb96ep-8f, -0x1.2ff146p-6f, 0x1.22be84p-5f, -0x1.b07766p-5f, 0x1.371538p-6f,
   -0x1.77c362p-4f, 0x1.441d74p-1f, -0x1.53a7b4p-2f},
  {0x1.ep+0f, 0x1.11fcdap-5f, -0x1.de280ep-7f, 0x1.f8b808p-7f, -0x1.6e82c6p-6f, -0x1.11a834p-6f,
   -0x1.7be484p-4f, 0x1.2d10dep-1f, -0x1.6eb0bap-3f},
  {0x1.193beep+1f, 0x1.a824b6p-11f, -0x1.5a75e8p-9f, 0x1.e8c588p-8f, -0x1.3a6012p-8f,
   -0x1.0d2daap-5f, -0x1.e56f84p-4f, 0x1.0aa484p-1f, 0x1.72cebcp-25f},
  {0x1.6p+1f, -0x1.1234d4p-11f, -0x1.04376cp-10f, 0x1.673b28p-9f, 0x1.0295c2p-7f, -0x1.bc695cp-6f,
   -0x1.605d4ap-3f, 0x1.6fd16ap-2f, 0x1.f7d8dp-3f},
  {0x1.ap+1f, 0x1.888d72p-12f, -0x1.93c3cp-18f, 0x1.67e22ep-11f, 0x1.852686p-7f, -0x1.aac07p-8f,
   -0x1.9615b6p-3f, 0x1.5f17d8p-3f, 0x1.84e476p-2f},
  {0x1.ep+1f, 0x1.14d24ap-14f, -0x1.90eff4p-11f, -0x1.6d2424p-11f, 0x1.86f05cp-7f, 0x1.254e68p-6f,
   -0x1.84915p-3f, -0x1.a41c9ap-6f, 0x1.a9d982p-2f},
  {0x1.5b7fe4p+2f, 0x1.a227a6p-15f, 0x1.23b82ep-13f, -0x1.1fa888p-9f, -0x1.1346cep-8f,
   0x1.a11c88p-5f, 0x1.009d08p-5f, -0x1.5c7d34p-2f, -0x1.15426p-22f},
  {0x1.5b7fe4p+2f, 0x1.696bd4p-15f, 0x1.31ca26p-13f, -0x1.1bbaf2p-9f, -0x1.10a228p-8f,
   0x1.a15d4p-5f, 0x1.00b9e6p-5f, -0x1.5c7c56p-2f, 0x1.3c78fap-24f},
  {0x1.ap+2f, 0x1.80894ep-18f, 0x1.72e2a8p-12f, -0x1.90214ep-12f, -0x1.7baf16p-7f, 0x1.c312bcp-7f,
   0x1.26acf6p-3f, -0x1.0c70dp-3f, -0x1.18ab62p-2f},
  {0x1.ep+2f, -0x1.2fe63ap-15f, 0x1.ec6b86p-13f, 0x1.952264p-10f, -0x1.124a6p-7f, -0x1.e1e2fp-6f,
   0x1.dfcaacp-4f, 0x1.370458p-3f, -0x1.0958fcp-2f},
};

// Y1 on [0.5, 8.0), error 2^-53.5.
MATH_TABLE double y1_pieces_double[16][16] = {
  {0x1.2p-1, -0x1.435f650de84a8p+12, 0x1.06616bd7b64a5p+11, -0x1.1425d19c5f29fp+10,
   0x1.3c7e779bc7bf5p+9, -0x1.6463866cb8c31p+8, 0x1.90a022d81342dp+7, -0x1.c26b4f553c027p+6,
   0x1.fa41553544f13p+5, -0x1.1c59bd1bc9486p+5, 0x1.3f1f6a2a25b7fp+4, -0x1.65b39cf9ca9fcp+3,
   0x1.8c024b4485baep+2, -0x1.9cd1a2d920faap+1, 0x1.014af25dc723ep+1, -0x1.54dfd34c830f7p+0},
  {0x1.6p-1, -0x1.5cbe582ce281ap+12, 0x1.f49de564a43b1p+6, -0x1.11e990eef9e3dp+2,
   0x1.c788befb76956p+5, -0x1.3cde0b5906042p+5, 0x1.ae630b72f3f7cp+4, -0x1.27989413f0249p+4,
   0x1.95eaf2f332077p+3, -0x1.1675a89844fe1p+3, 0x1.7d9b3c990bea5p+2, -0x1.054115403fa06p+2,
   0x1.5c9a23ceefb2fp+1, -0x1.a9817d0be227p+0, 0x1.6cfb9aba1d4abp+0, -0x1.1eedd9c1f2bd8p+0},
  {0x1.ap-1, -0x1.3c0b6f6f5285dp+11, 0x1.ca702cf3a9ac3p+3, 0x1.b26292ec9a2c9p+4,
   0x1.e88df35eaba93p+2, -0x1.9c1cefea2535bp+2, 0x1.437f132371316p+2, -0x1.0674cfef92407p+2,
   0x1.a9bf1215d1835p+1, -0x1.58dd6c8cb4ef2p+1, 0x1.1713f8431f3a7p+1, -0x1.c3b5aa23f963fp+0,
   0x1.5b98330a6c9fp+0, -0x1.dd65141c8cb99p-1, 0x1.1ca699c9f711dp+0, -0x1.ed9e19714809fp-1},
  {0x1.ep-1, -0x1.0c2abffa373e4p+10, 0x1.0ec7f16c88cdcp+1, 0x1.c3e56bb275865p+3,
   0x1.5e4b775eeb2aap+0, -0x1.611395d8f0686p+0, 0x1.34e3b23c24ebdp+0, -0x1.2104faf38fd19p+0,
   0x1.0e55df34ef1aap+0, -0x1.f8cfeb53fd714p-1, 0x1.d760b60538d44p-1, -0x1.b89c1bb1b2a1p-1,
   0x1.77a8f334ba92bp-1, -0x1.1bbd2b045a55dp-1, 0x1.dca17107b9071p-1, -0x1.acbf57f2ddca8p-1},
  {0x1.2p+0, -0x1.a296edcdbadfep-3, 0x1.0502b37b47297p-3, -0x1.0d8f15e8e03bp-3,
   0x1.3b2df9826cf48p-3, -0x1.62aceba99740dp-3, 0x1.8e0cf3aeafe92p-3, -0x1.bebc6d40b2294p-3,
   0x1.f4b780169ebcp-3, -0x1.17fc5b7bfd194p-2, 0x1.3abcb511e942cp-2, -0x1.616d3b6d93d85p-2,
   0x1.44021de6cf631p-2, -0x1.1b2bbd4fee86cp-2, 0x1.90937ad227a3dp-1, -0x1.5b54eb93cedd3p-1},
  {0x1.6p+0, -0x1.323a15449a0c3p-5, 0x1.f257be1f0b91ep-8, -0x1.0cd75febe0c4ap-7,
   0x1.c4a92f412501ap-7, -0x1.37852d3de1babp-6, 0x1.aa500e5329112p-6, -0x1.241163a43b6cep-5,
   0x1.8f1db5a8a18b5p-5, -0x1.101d32dfed2b7p-4, 0x1.7c4cf81b90f29p-4, -0x1.01bffb10385ddp-3,
   0x1.a398f175ab66bp-4, -0x1.0ff4e521073f8p-3, 0x1.5f89cacf80443p-1, -0x1.fc23d82d1ea13p-2},
  {0x1.ap+0, -0x1.1c8f8c278ad8bp-3, 0x1.d97356e02d44fp-11, 0x1.c6abc610824cp-8,
   0x1.e3ad8a40615f1p-10, -0x1.a2fb81d01eb6bp-9, 0x1.3f50761fd776ap-8, -0x1.0217e61dd73f2p-7,
   0x1.9edf74e4dbd46p-7, -0x1.4ec10bfe2d417p-6, 0x1.20e8140669963p-5, -0x1.b00293dd792bbp-5,
   0x1.371ca705f6d79p-6, -0x1.77c3d9acf413dp-4, 0x1.441d73e1b39dep-1, -0x1.53a7b3f0dfb71p-2},
  {0x1.ep+0, -0x1.112660fe1c977p-5, -0x1.6c3fbc01148a6p-14, 0x1.d34392352bb73p-10,
   0x1.65fd3d49ef093p-12, -0x1.5d7f1108b151fp-11, 0x1.2fb4eb90ad2bp-10, -0x1.1a9bb9e856f3ap-9,
   0x1.0365445d47ab1p-8, -0x1.eb6af9420f48ep-8, 0x1.08dc6ce8964e7p-6, -0x1.71a5d45ced163p-6,
   -0x1.11beb0271dcd5p-6, -0x1.7be2f77dd43b1p-4, 0x1.2d10de4287287p-1, -0x1.6eb0ba613b15dp-3},
  {0x1.193bed4dff243p+1, -0x1.0231048dc1a2dp-18, 0x1.5c02fa5d8826fp-17, -0x1.7a28d7c3118fap-16,
   0x1.9cfbad79de05fp-15, -0x1.c3fbaebc872cep-14, 0x1.eea89b3c4ed5bp-13, -0x1.0b2d848b03e04p-11,
   0x1.17ab49a3d6553p-10, -0x1.5429dc5db031p-9, 0x1.e671c7d2d7c6dp-8, -0x1.3a6dec372687p-8,
   -0x1.0d2af4e932ad1p-5, -0x1.e56f82217b8f3p-4, 0x1.0aa48442f014bp-1, 0x1.cf9cbb0e2898ap-56},
  {0x1.6p+1, -0x1.12513445dc404p-19, 0x1.c9f4baeb5814p-22, -0x1.9806145a4569bp-21,
   0x1.ba691d2faff93p-19, -0x1.3142615c57442p-17, 0x1.a11001cbf5912p-16, -0x1.00a28ed5a620bp-14,
   0x1.40f68a6d6ad0cp-13, -0x1.ae0dccba7f2cdp-11, 0x1.5d30987ccbee1p-9, 0x1.01fce7a1feb9bp-7,
   -0x1.bc5ebc1bbff3cp-6, -0x1.605cfef160f3p-3, 0x1.6fd168815cd34p-2, 0x1.f7d8cf6d01b7fp-3},
  {0x1.ap+1, -0x1.b85fe7d47239fp-18, 0x1.53b06f15237dcp-25, 0x1.75ec84c210718p-20,
   0x1.d79df955c62c1p-22, -0x1.b28d00ddea659p-20, 0x1.31f8a47c32c07p-18, -0x1.146283497d7ecp-17,
   0x1.67c3c8524398bp-15, -0x1.1918d1a9687cep-11, 0x1.7a00b828c51fdp-11, 0x1.870ee16ba713p-7,
   -0x1.aad0fa03383c3p-8, -0x1.9616ab5a7d53cp-3, 0x1.5f17d8cd42b08p-3, 0x1.84e476f773438p-2},
  {0x1.ep+1, -0x1.62981543532f3p-18, 0x1.59a3502f149f4p-27, 0x1.4527b0f0e1dc5p-20,
   0x1.54875b681bb4ap-24, -0x1.edb00ecf09a2dp-22, 0x1.a21f232dddaabp-21, 0x1.d81cbd9e04d01p-20,
   0x1.288dc7c94ebd6p-15, -0x1.ae5f48d1aa503p-12, -0x1.6b749f5f38018p-11, 0x1.85aa42f378e84p-7,
   0x1.254e042dcf707p-6, -0x1.8490ac36aa352p-3, -0x1.a41c995e8079dp-6, 0x1.a9d9815adc5afp-2},
  {0x1.5b7fe4e87b02ep+2, -0x1.b4acafa37f97ap-34, -0x1.dfb8e73db920cp-31, -0x1.34d10de75dee8p-28,
   -0x1.cd5065da346ep-28, -0x1.4efc21375e8bap-32, -0x1.3aab3e9525a44p-21, -0x1.86895c914cc62p-19,
   0x1.856298a20eee1p-15, 0x1.336df2db11625p-13, -0x1.1be751fd5acd7p-9, -0x1.10a340527bc57p-8,
   0x1.a15d921b84e38p-5, 0x1.00b9f83280fcbp-5, -0x1.5c7c556f91403p-2, -0x1.bd4b6f6184035p-40},
  {0x1.5b7fe4e87b02ep+2, -0x1.e4f4f9756b384p-37, 0x1.a5ccafa17b39fp-37, -0x1.a2dcd9a563887p-32,
   0x1.8048cc11bbd11p-28, 0x1.b62980bc72f1dp-26, -0x1.255e3904c1481p-21, -0x1.806190f84fdebp-19,
   0x1.85b940d2077cfp-15, 0x1.337c7e139f597p-13, -0x1.1be6db991d88dp-9, -0x1.10a329e2c24b4p-8,
   0x1.a15d92dfe3dfep-5, 0x1.00b9f8571ca16p-5, -0x1.5c7c556f0c19ap-2, 0x1.46a3fa9ac835bp-53},
  {0x1.ap+2, 0x1.20d588e5d937fp-33, -0x1.f9c7e9551b888p-39, -0x1.39fa1fdd8e629p-31,
   0x1.9129cc21c0f6fp-33, 0x1.0431237a15fb6p-24, -0x1.f047cf3b1f39ap-26, -0x1.8e7ad0735a2ep-18,
   0x1.58f53fe2d61b3p-18, 0x1.76002b9d4d26ap-12, -0x1.8fd9c47f4397p-12, -0x1.7bb3112ddae76p-7,
   0x1.c31271fe12237p-7, 0x1.26acf98ab4861p-3, -0x1.0c70cfd87bc18p-3, -0x1.18ab620718a46p-2},
  {0x1.ep+2, -0x1.143d47a9d3829p-32, 0x1.149e2c426b234p-35, -0x1.d59c8416dc885p-38,
   -0x1.27e17ada0e799p-28, 0x1.30c8d2e2bfd2bp-25, 0x1.08d56513bf9acp-21, -0x1.eae01ad7e0a8p-19,
   -0x1.318b0303b95ddp-15, 0x1.efafbfaaca1f6p-13, 0x1.9524b4bf042c1p-10, -0x1.124bbfb53405ep-7,
   -0x1.e1e2f5de1ae3dp-6, 0x1.dfcaab7c963ffp-4, 0x1.3704580e577e1p-3, -0x1.0958fbf7ff0a3p-2},
};
MATH_INLINE float y1_pieces(float x) { return piecewise(x, -1, y1_pieces_float); }
MATH_INLINE double y1_pieces(double x) { return piecewise(x, -1, y1_pieces_double); }

// |J1 + i Y1|(x) = amplitude1(1 / x^2) / sqrt(x)
MATH_INLINE float amplitude1(float x) {  // On [0, 0.01562], error 2^-23.2.
  return horner(x, -0x1.20d878p-3f, 0x1.323a84p-3f, 0x1.988456p-1f);
}
MATH_INLINE double amplitude1(double x) {  // On [0, 0.01562], error 2^-52.9.
  return horner(x, -0x1.6a2b673edc584p+28, 0x1.35a8253d1ee24p+25, -0x1.02ed62fd4a65dp+21,
                0x1.315a7f230e25p+16, -0x1.4953e20168ed2p+11, 0x1.a441aa303ad92p+6,
                -0x1.8b13745bf9fa4p+2, 0x1.48f9bbebd5802p-1, -0x1.3bf657d9e91b7p-3,
                0x1.32633e6de6d87p-3, 0x1.9884533d43651p-1);
}

// arg(J1 + i Y1)(x) = x - 3 pi / 4 + phase1(1 / x^2) / x
MATH_INLINE float phase1(float x) {  // On [0, 0.01562], error 2^-26.2.
  return horner(x, 0x1.46415ap-2f, -0x1.4f38bap-3f, 0x1.7fffdp-2f);
}
MATH_INLINE double phase1(double x) {  // On [0, 0.01562], error 2^-54.3.
  return horner(x, 0x1.57679aa8c67c9p+31, -0x1.2c55edbf7a1a2p+28, 0x1.fb5818e5eecd3p+23,
                -0x1.257c1a8073defp+19, 0x1.2607b7aca1fcp+14, -0x1.43d7c2bff1339p+9,
                0x1.e95ed8f4b2432p+4, -0x1.2f45c8b224869p+1, 0x1.7bccc6589c94bp-2,
                -0x1.4ffffffe29a93p-3, 0x1.7ffffffffff61p-2);
}

}  // namespace __offload::math
