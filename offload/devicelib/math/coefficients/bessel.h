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
  return horner(x, 0x1.01d3fp-31, -0x1.2344ba73aab84p-24, 0x1.c71c71608dc51p-18,
                -0x1.c71c71c70023dp-12, 0x1.fffffffffffa5p-7, -0x1p-2, 0x1p+0);
}

// Y0(x) = 2 / pi (log(x) J0(x)) + y0_series(x^2)
MATH_INLINE float y0_series(float x) {  // On [0, 0.25], error 2^-29.4.
  return horner(x, 0x1.185dfap-11f, -0x1.0759acp-6f, 0x1.6bbcb6p-3f, -0x1.2e4d6ap-4f);
}
MATH_INLINE double y0_series(double x) {  // On [0, 0.25], error 2^-57.1.
  return horner(x, -0x1.a9747p-31, 0x1.bceaap-24, -0x1.3e997d63a2282p-17, 0x1.1a6206ba533ccp-11,
                -0x1.075b1bbf42c62p-6, 0x1.6bbcb410342ap-3, -0x1.2e4d699cbd01fp-4);
}

// J0 on [0.5, 8.0), error 2^-24.4.
MATH_TABLE float j0_pieces_float[16][9] = {
  {0x1.2p-1f, -0x1.1ebd7ep+1f, 0x1.16bc7cp+2f, 0x1.c0dfe4p-7f, -0x1.08d86cp-6f, 0x1.13485p-5f,
   -0x1.c47416p-3f, -0x1.14c23p-2f, 0x1.d84b3cp-1f},
  {0x1.6p-1f, 0x1.f0c566p+0f, -0x1.2a45b4p+1f, -0x1.eec954p-7f, 0x1.d44102p-6f, 0x1.4995c4p-5f,
   -0x1.a8406ep-3f, -0x1.4b9bd4p-2f, 0x1.c54392p-1f},
  {0x1.ap-1f, -0x1.1c77bap+2f, 0x1.238db2p+2f, 0x1.d6fd3cp-6f, -0x1.415a4cp-6f, 0x1.7a71f2p-5f,
   -0x1.86d352p-3f, -0x1.7e9a6cp-2f, 0x1.aeec54p-1f},
  {0x1.ep-1f, -0x1.3ceadp+2f, 0x1.08de8ep+2f, 0x1.070e16p-5f, -0x1.27733cp-6f, 0x1.a70ecap-5f,
   -0x1.612d1ap-3f, -0x1.ad296cp-2f, 0x1.9587eep-1f},
  {0x1.2p+0f, -0x1.8e712ap-8f, 0x1.24b6f8p-9f, -0x1.261044p-9f, 0x1.07cd7p-7f, 0x1.e031dp-5f,
   -0x1.219574p-3f, -0x1.e98e42p-2f, 0x1.6a5f6cp-1f},
  {0x1.6p+0f, 0x1.7d5052p-4f, -0x1.02b494p-4f, -0x1.51bd88p-8f, 0x1.b358eep-8f, 0x1.0afcfp-4f,
   -0x1.84464cp-4f, -0x1.131d14p-1f, 0x1.292332p-1f},
  {0x1.ap+0f, -0x1.c11e2ap-6f, 0x1.28112p-7f, -0x1.08fc44p-9f, 0x1.46564cp-10f, 0x1.18111ap-4f,
   -0x1.6c69dap-5f, -0x1.24fdbcp-1f, 0x1.c3b63ap-2f},
  {0x1.ep+0f, 0x1.df98eep-8f, 0x1.733352p-7f, -0x1.971f4p-9f, -0x1.2bc79ep-9f, 0x1.1718d2p-4f,
   0x1.c5f7b8p-8f, -0x1.29cb88p-1f, 0x1.2f7768p-2f},
  {0x1.33d152p+1f, 0x1.b1d0a4p-13f, 0x1.aaf556p-12f, -0x1.1b1c64p-9f, -0x1.1bb97cp-7f,
   0x1.cfaca2p-5f, 0x1.ba1de6p-4f, -0x1.09cdb4p-1f, 0x1.e4c48ep-25f},
  {0x1.33d152p+1f, 0x1.4c4592p-15f, 0x1.105b58p-12f, -0x1.1e8fd4p-9f, -0x1.1bd556p-7f,
   0x1.cfb0c4p-5f, 0x1.ba1dc8p-4f, -0x1.09cdb4p-1f, 0x1.e4c48ep-25f},
  {0x1.ap+1f, -0x1.ce6aecp-13f, 0x1.e4d20ep-13f, -0x1.6d9f54p-12f, -0x1.d5abf8p-7f, 0x1.fc4fcap-7f,
   0x1.a0b4fp-3f, -0x1.edd028p-3f, -0x1.54bcap-2f},
  {0x1.ep+1f, -0x1.354e2p-14f, 0x1.947168p-13f, 0x1.c0e002p-11f, -0x1.c17ac8p-7f, -0x1.acee12p-7f,
   0x1.a41cbep-3f, -0x1.1036fep-5f, -0x1.9b0a3p-2f},
  {0x1.2p+2f, -0x1.9f0fdcp-15f, 0x1.9a0a94p-13f, 0x1.2174c8p-9f, -0x1.fad12cp-8f, -0x1.7d9258p-5f,
   0x1.13a822p-3f, 0x1.d93636p-3f, -0x1.483c4cp-2f},
  {0x1.6148f6p+2f, -0x1.6eaec2p-15f, -0x1.6c0c9ep-13f, 0x1.27baf8p-9f, 0x1.2f7c34p-8f,
   -0x1.b214bap-5f, -0x1.f8f732p-6f, 0x1.5c6e6p-2f, 0x1.a4817cp-26f},
  {0x1.6148f6p+2f, -0x1.9f127ep-17f, -0x1.29817ep-12f, 0x1.3f1ec8p-9f, 0x1.24978ep-8f,
   -0x1.b156eep-5f, -0x1.f966c2p-6f, 0x1.5c6f3ap-2f, 0x1.a4817cp-26f},
  {0x1.ep+2f, 0x1.29fb6ep-15f, -0x1.0c00dp-12f, -0x1.8f60eep-10f, 0x1.29a394p-7f, 0x1.c52822p-6f,
   -0x1.fc883p-4f, -0x1.14fd2p-3f, 0x1.10bb58p-2f},
};

// J0 on [0.5, 8.0), error 2^-53.3.
MATH_TABLE double j0_pieces_double[16][14] = {
  {0x1.2p-1, -0x1.a80348eb5a3efp-3, 0x1.092394af78b3p-11, 0x1.587dbc9440808p-9,
   -0x1.a011baca6884cp-18, -0x1.d55b14cf5f0cp-18, 0x1.e878809a67ca5p-16, -0x1.898f6a394321bp-12,
   -0x1.6e8824d97554dp-10, 0x1.be0ae827aaa13p-7, 0x1.13848c3708e76p-5, -0x1.c49294c810c18p-3,
   -0x1.14c230e1fadf4p-2, 0x1.d84b3cf403e4bp-1},
  {0x1.6p-1, -0x1.1187cf64a44b7p+1, -0x1.2669714e745ffp-10, 0x1.bc87cbaeb39dep-6,
   0x1.a4665ae88fe3ep-17, -0x1.0a8f754f1245bp-13, 0x1.22b6c1f1b52bbp-15, -0x1.6bf672c205914p-12,
   -0x1.b5a9e444da67ep-10, 0x1.9e97ca4070d14p-7, 0x1.495d89fa1b5c8p-5, -0x1.a8301e813302dp-3,
   -0x1.4b9bd313bf106p-2, 0x1.c543917d824ffp-1},
  {0x1.ap-1, 0x1.2fc78fab0c936p+1, 0x1.69b6c1e2120ebp-11, -0x1.edb1797f13ae8p-6,
   -0x1.1bda731ab8001p-17, 0x1.3ecd461a37e41p-13, 0x1.4e8a3d363f83ep-15, -0x1.4a681388dd5dp-12,
   -0x1.f6d4bfbe8efa2p-10, 0x1.79d0254cb024ap-7, 0x1.7af19d526f219p-5, -0x1.86f33636f6feap-3,
   -0x1.7e9a6e11edb4cp-2, 0x1.aeec54ff20a04p-1},
  {0x1.ep-1, -0x1.6e6be1f17da2ep+0, 0x1.7d106bb307b23p-11, 0x1.29bb4a5f1e183p-6,
   -0x1.2c0fc6cb98849p-17, -0x1.624226013ea68p-14, 0x1.74f102fb9ba9fp-15, -0x1.231f9326d5df8p-12,
   -0x1.189368b625678p-9, 0x1.5034375eae92cp-7, 0x1.a79e0a3950587p-5, -0x1.614a12c6650c9p-3,
   -0x1.ad296e588f741p-2, 0x1.9587eee7c3cfp-1},
  {0x1.2p+0, -0x1.9d42f057ffa22p-12, -0x1.2838240365126p-20, 0x1.4f874d414c31cp-16,
   -0x1.3373d66bfa0e1p-21, 0x1.8373f96ded29ep-19, 0x1.a44699e629b79p-15, -0x1.c43e4d77ee06fp-13,
   -0x1.3d0d4624fb96fp-9, 0x1.09fd82612cee6p-7, 0x1.e034ea5703456p-5, -0x1.2195b9a49006p-3,
   -0x1.e98e423a36ba4p-2, 0x1.6a5f6c08995e5p-1},
  {0x1.6p+0, -0x1.29908ae945b5p-10, 0x1.44d969e8cf879p-20, 0x1.e3bc6e62501c6p-15,
   -0x1.8e151da0b851ep-21, 0x1.67edf2f6cefabp-21, 0x1.cf11ef41ea84p-15, -0x1.02173b268763dp-13,
   -0x1.5e7f1bbc78bc5p-9, 0x1.426c3fccdfe12p-8, 0x1.0ae9946deffaep-4, -0x1.84383051554a1p-4,
   -0x1.131d12edf35f4p-1, 0x1.2923311e7b196p-1},
  {0x1.ap+0, -0x1.5ecfde19f8243p-12, 0x1.1a17ade32b0cep-19, 0x1.1d0c8be3f11afp-16,
   -0x1.b0840641d3e1p-21, -0x1.da26fb271ab54p-24, 0x1.e016daf65e792p-15, -0x1.96a3aef216d16p-16,
   -0x1.6d0966889331dp-9, 0x1.873904135457cp-10, 0x1.181788db88b69p-4, -0x1.6c6de6e703988p-5,
   -0x1.24fdbc6d9f415p-1, 0x1.c3b63a40ac889p-2},
  {0x1.ep+0, -0x1.11adef33ef65dp-11, -0x1.1c9366a92c075p-19, 0x1.bf33b9efc8d66p-16,
   -0x1.3ef600cc41072p-21, -0x1.fa035f7a0d6d4p-20, 0x1.d6718d943ee59p-15, 0x1.3c24fdfc91dd4p-14,
   -0x1.67fa44faa63a2p-9, -0x1.0390844828739p-9, 0x1.17138025bcde3p-4, 0x1.c5cfabb51e04fp-8,
   -0x1.29cb87526959fp-1, 0x1.2f77684f94a1bp-2},
  {0x1.33d152e971b4p+1, -0x1.d8a882b4a513ap-27, -0x1.5e07f2a0806f6p-26, 0x1.c670dccf3eee6p-26,
   -0x1.206ab8f652626p-21, -0x1.234085103d53ep-18, 0x1.6ed3aa81563b4p-15, 0x1.15382cf801ca3p-12,
   -0x1.1f99258c6f00dp-9, -0x1.1bb1cbe1adf2ep-7, 0x1.cfae8643685f3p-5, 0x1.ba1deea029497p-4,
   -0x1.09cdb3655128p-1, -0x1.19b7921f03c8ep-54},
  {0x1.33d152e971b4p+1, -0x1.c6347c5e486f1p-32, 0x1.3609c6027e02ep-28, 0x1.7e1c326023f62p-25,
   -0x1.1cb6e809d4007p-21, -0x1.232e0b5b33ba8p-18, 0x1.6ed3cd4685e5cp-15, 0x1.15382af7fdec9p-12,
   -0x1.1f99258ccab73p-9, -0x1.1bb1cbe1c5a8ap-7, 0x1.cfae8643698cap-5, 0x1.ba1deea02944ep-4,
   -0x1.09cdb3655128p-1, -0x1.19b7921f03c8ep-54},
  {0x1.ap+1, -0x1.2ec29438086afp-23, 0x1.471ac0e0970a1p-32, 0x1.9902fc5c5ac3cp-24,
   -0x1.16c82bc51e634p-25, -0x1.baf37e07f15fdp-18, 0x1.3468bc6ac126p-18, 0x1.b31830d0013e4p-12,
   -0x1.86f81d7b2cac2p-12, -0x1.d65437cb334bep-7, 0x1.fc55e95f1218ap-7, 0x1.a0b54421053d4p-3,
   -0x1.edd028b393814p-3, -0x1.54bca0542983fp-2},
  {0x1.ep+1, 0x1.94cd3cf7d3a46p-24, -0x1.53566376e8afp-29, 0x1.5bed200492738p-25,
   0x1.36ee715b3ef88p-22, -0x1.93015ca55f36ap-18, -0x1.61fc6b1778ecap-16, 0x1.94155cc5bac5p-12,
   0x1.bdbb2087aa053p-11, -0x1.c22b820e59a83p-7, -0x1.acec62eefdf88p-7, 0x1.a41d16b7199a5p-3,
   -0x1.1036fef8f05b8p-5, -0x1.9b0a3059780fep-2},
  {0x1.2p+2, -0x1.8121244121037p-33, -0x1.6a0bea2305237p-28, 0x1.bc308388941ccp-26,
   0x1.4f7586ef5e891p-21, -0x1.749d00424be08p-19, -0x1.97986a0a3bb5fp-15, 0x1.969645dbf3684p-13,
   0x1.21690d26d34a4p-9, -0x1.fabe5e99c30adp-8, -0x1.7d924e27ef2ccp-5, 0x1.13a80cbaeed16p-3,
   0x1.d93636341586ep-3, -0x1.483c4ba446893p-2},
  {0x1.6148f5b2c2e45p+2, 0x1.133b451a75eafp-32, -0x1.408c9d2326bc1p-28, -0x1.2d9833231ca8fp-25,
   0x1.32e63367b9c51p-21, 0x1.ad77cd7bc295ap-19, -0x1.863f47d13958dp-15, -0x1.6f641f3ddc9edp-13,
   0x1.27e31fe99d343p-9, 0x1.2f7ffe902446dp-8, -0x1.b2150cb41e8b8p-5, -0x1.f8f72e7a848dp-6,
   0x1.5c6e60a097823p-2, -0x1.fbb40985f6e34p-56},
  {0x1.6148f5b2c2e45p+2, 0x1.e80ee2ad65f33p-32, -0x1.72ef88e297eddp-28, -0x1.1de91ad8fa6f1p-25,
   0x1.311fed7f879adp-21, 0x1.ae0d769e13f58p-19, -0x1.86485b45bac4fp-15, -0x1.6f627f55a4bfbp-13,
   0x1.27e31257ce838p-9, 0x1.2f8001129345bp-8, -0x1.b2150cc80c2d6p-5, -0x1.f8f72e7491e03p-6,
   0x1.5c6e60a0910eep-2, -0x1.fbb40985f6e34p-56},
  {0x1.ep+2, 0x1.0b1d34bda8c0dp-32, 0x1.2cc6a28b07817p-28, -0x1.46118c701a228p-25,
   -0x1.0c854e1ed59bcp-21, 0x1.06ff18ed1cefap-18, 0x1.34486cc3e27e9p-15, -0x1.0ccd71adb78b6p-12,
   -0x1.8f884bd3b02bdp-10, 0x1.29a1c877908a2p-7, 0x1.c5288a7bc426ep-6, -0x1.fc8822de4862cp-4,
   -0x1.14fd20aa52739p-3, 0x1.10bb57e0e56e6p-2},
};
MATH_INLINE float j0_pieces(float x) { return piecewise(x, -1, j0_pieces_float); }
MATH_INLINE double j0_pieces(double x) { return piecewise(x, -1, j0_pieces_double); }

// Y0 on [0.5, 8.0), error 2^-24.5.
MATH_TABLE float y0_pieces_float[16][9] = {
  {0x1.2p-1f, -0x1.16335ap+2f, -0x1.8354c4p+0f, 0x1.26129ap+1f, -0x1.8f3d1p+0f, 0x1.132f32p+0f,
   -0x1.014954p+0f, 0x1.54dfd4p+0f, -0x1.6da73p-2f},
  {0x1.6p-1f, -0x1.33017ap+1f, -0x1.e5feb8p-2f, 0x1.ae10a6p-1f, -0x1.5e7058p-1f, 0x1.1ba646p-1f,
   -0x1.6cfabp-1f, 0x1.1eeddap+0f, -0x1.a2f2e2p-3f},
  {0x1.c982ecp-1f, 0x1.2e8a92p-1f, -0x1.7d63cep-5f, 0x1.fa77bep-3f, -0x1.c9b336p-3f, 0x1.c3f502p-3f,
   -0x1.f7e2bap-2f, 0x1.c24372p-1f, 0x1.93a234p-27f},
  {0x1.c982ecp-1f, 0x1.0ec082p-2f, -0x1.fadf9cp-4f, 0x1.8b8af6p-3f, -0x1.ca2342p-3f, 0x1.c38aap-3f,
   -0x1.f7e39ep-2f, 0x1.c24372p-1f, 0x1.93a234p-27f},
  {0x1.c982ecp-1f, 0x1.8e3a88p-5f, -0x1.0be5fp-3f, 0x1.90e0f4p-3f, -0x1.c5d36cp-3f, 0x1.c29a88p-3f,
   -0x1.f7da9p-2f, 0x1.c24352p-1f, 0x1.93a234p-27f},
  {0x1.6p+0f, 0x1.8fefc8p-4f, 0x1.29e876p-6f, 0x1.7598dcp-6f, -0x1.b2baf2p-6f, 0x1.6ac178p-5f,
   -0x1.5f87e6p-2f, 0x1.fc23d6p-2f, 0x1.4d8526p-2f},
  {0x1.ap+0f, 0x1.01762cp-7f, 0x1.c0effap-9f, 0x1.5618aep-7f, -0x1.47d62ep-8f, 0x1.f50706p-6f,
   -0x1.441ceep-2f, 0x1.53a7b4p-2f, 0x1.b7362ap-2f},
  {0x1.ep+0f, 0x1.0b6d6ep-7f, 0x1.ebbc68p-8f, 0x1.1b1914p-8f, 0x1.feea1cp-9f, 0x1.fa8a32p-6f,
   -0x1.2d104cp-2f, 0x1.6eb0bap-3f, 0x1.f85902p-2f},
  {0x1.2p+1f, 0x1.6ad5ap-12f, -0x1.7c9eaep-10f, 0x1.3303bp-11f, 0x1.1508aep-7f, 0x1.520ae6p-5f,
   -0x1.04162cp-2f, -0x1.bd83c2p-6f, 0x1.0a45eep-1f},
  {0x1.6p+1f, 0x1.8c36b6p-11f, -0x1.e934fp-11f, -0x1.af687ep-10f, 0x1.bfdd9p-8f, 0x1.d5d622p-5f,
   -0x1.6fd248p-3f, -0x1.f7d8d2p-3f, 0x1.cb6d32p-2f},
  {0x1.ap+1f, -0x1.28355ep-11f, 0x1.8924bp-13f, -0x1.2fdaa4p-9f, 0x1.a2020ap-10f, 0x1.0eb7ap-4f,
   -0x1.5f16cp-4f, -0x1.84e476p-2f, 0x1.2734aep-2f},
  {0x1.fa9534p+1f, 0x1.079c6ap-17f, 0x1.105926p-13f, -0x1.22b9aap-9f, -0x1.c19cd2p-8f,
   0x1.df6bdcp-5f, 0x1.a09c88p-5f, -0x1.9c3426p-2f, 0x1.5e3f06p-25f},
  {0x1.fa9534p+1f, 0x1.046be6p-15f, 0x1.d5ed6cp-13f, -0x1.20d062p-9f, -0x1.c0a516p-8f,
   0x1.df6b48p-5f, 0x1.a09c9ap-5f, -0x1.9c3426p-2f, 0x1.5e3f06p-25f},
  {0x1.6p+2f, -0x1.7d06f2p-16f, 0x1.640d16p-12f, 0x1.0147d2p-10f, -0x1.96c984p-7f, -0x1.ca43b4p-7f,
   0x1.57343p-3f, 0x1.854144p-6f, -0x1.5ba0ccp-2f},
  {0x1.c581dcp+2f, -0x1.ac284cp-15f, -0x1.323dfap-13f, 0x1.1cb9fcp-9f, 0x1.b2b9f8p-9f,
   -0x1.896abap-5f, -0x1.5aef9cp-6f, 0x1.334ccap-2f, -0x1.78a944p-26f},
  {0x1.c581dcp+2f, -0x1.1b039cp-15f, -0x1.4a7d5ap-13f, 0x1.1ea856p-9f, 0x1.b27d6ep-9f,
   -0x1.8968eap-5f, -0x1.5aef4ap-6f, 0x1.334ccap-2f, -0x1.78a944p-26f},
};

// Y0 on [0.5, 8.0), error 2^-53.4.
MATH_TABLE double y0_pieces_double[16][16] = {
  {0x1.2p-1, -0x1.5f869ccc2b007p+10, 0x1.65daa35dd738fp+6, -0x1.125d69d092dfdp+5,
   0x1.03038553c1be7p+5, -0x1.423c751e02ff9p+4, 0x1.905fcd7d8284cp+3, -0x1.fa3c022eb4ccp+2,
   0x1.44f8d7ec3f695p+2, -0x1.a97f3c9897651p+1, 0x1.1e294a616fe85p+1, -0x1.8c024b42ac809p+0,
   0x1.13366c90c0acp+0, -0x1.014af25dc75p+0, 0x1.54dfd34c830f7p+0, -0x1.6da72f31dca44p-2},
  {0x1.6p-1, -0x1.bb55bf651aa45p+8, 0x1.142629ad82abfp+2, 0x1.ae77566536783p+0,
   0x1.cb4a5d0a6dfa5p+1, -0x1.5d2f58f6f382p+1, 0x1.06c0601902d94p+1, -0x1.95e366868da4fp+0,
   0x1.3e3d5492ffc84p+0, -0x1.fccf01bcded28p-1, 0x1.a201bb9876367p-1, -0x1.5c9a23cd97ffp-1,
   0x1.1baba8b297028p-1, -0x1.6cfb9aba1d6b4p-1, 0x1.1eedd9c1f2bd8p+0, -0x1.a2f2e18b92a4fp-3},
  {0x1.c982eb8d417eap-1, -0x1.7f72f67544c5cp-1, -0x1.cb603332404b5p-4, -0x1.3defdc983466ap-2,
   0x1.68b5d69fb0be7p-3, -0x1.963bbaec8d549p-3, 0x1.8b5482c793c96p-3, -0x1.8d436a73eb7f9p-3,
   0x1.9423f62d298f1p-3, -0x1.a396afe287dcfp-3, 0x1.c068083254353p-3, -0x1.cf18e6a5d8aa9p-3,
   0x1.c3b1338af0242p-3, -0x1.f7e38a46d713cp-2, 0x1.c24371844b88ap-1, -0x1.af74bfa0f1304p-56},
  {0x1.c982eb8d417eap-1, -0x1.210d361ee66c6p+4, 0x1.6984bd8fe6abep+3, -0x1.9300e750e2395p+1,
   0x1.4406355408455p-1, -0x1.dddfc5b7b44d2p-3, 0x1.90173e8faad32p-3, -0x1.8d4ffd72e2f1ep-3,
   0x1.9424aab887d54p-3, -0x1.a396a2f81bd6ep-3, 0x1.c0680857a5fdp-3, -0x1.cf18e6a4e690cp-3,
   0x1.c3b1338af5609p-3, -0x1.f7e38a46d71p-2, 0x1.c24371844b88ap-1, -0x1.af74bfa0f1304p-56},
  {0x1.c982eb8d417eap-1, -0x1.6ea9760f7c71cp-7, 0x1.82ac6e5e79438p-5, -0x1.9a5799f5dfae6p-4,
   0x1.2d8a71e1c955p-3, -0x1.67122c0c87205p-3, 0x1.80096a3be9dddp-3, -0x1.8a7587d7e46e9p-3,
   0x1.93a89cec8d081p-3, -0x1.a386050f30388p-3, 0x1.c0665e9a6f1d7p-3, -0x1.cf18c7ed5af6dp-3,
   0x1.c3b13208c2f6p-3, -0x1.f7e38a411144ap-2, 0x1.c24371844165dp-1, -0x1.af74bfa0f1304p-56},
  {0x1.6p+0, -0x1.04a32a98a213cp-3, 0x1.891b60052f6d7p-11, 0x1.9c531d5410f23p-8,
   0x1.c49ca034af1b5p-10, -0x1.6bfa4ee729b3bp-9, 0x1.039dd6bb9f658p-8, -0x1.8efa910918c5cp-8,
   0x1.36fccc8fdce41p-7, -0x1.fb1167ad3960cp-7, 0x1.9c665e802262ap-6, -0x1.a398f1697cc61p-6,
   0x1.6a9bdc2c09bedp-5, -0x1.5f89cacf808cdp-2, 0x1.fc23d82d1ea13p-2, 0x1.4d8526f28d2a7p-2},
  {0x1.ap+0, 0x1.aed5e8c12324bp-4, -0x1.0ee023f9ae1b8p-13, -0x1.9eb3d0eb16e99p-8,
   0x1.2b1f4e92acc68p-12, -0x1.66f639ee913fcp-12, 0x1.cad4ee0054592p-11, -0x1.9f53b5ca070b4p-10,
   0x1.7e9380698a136p-9, -0x1.81354061e3ec8p-8, 0x1.599ba97b7c12ep-7, -0x1.371ca72e166aep-8,
   0x1.f505223bf0e92p-6, -0x1.441d73e1b3624p-2, 0x1.53a7b3f0dfb71p-2, 0x1.b7362a42dd8ffp-2},
  {0x1.ep+0, 0x1.7918512ddf5e1p-4, -0x1.7a912a5dea542p-15, -0x1.6389c2e649ffbp-8,
   0x1.f3e0ce4a429adp-15, 0x1.670e4cc0423bbp-17, 0x1.f6670183e6cffp-13, -0x1.04302583b5341p-11,
   0x1.18cf6d32a479ep-10, -0x1.6125937aa5ddep-9, 0x1.27b7dd15a6eb4p-8, 0x1.11beb00431248p-8,
   0x1.fa83f4a7c5df3p-6, -0x1.2d10de4286f4ap-2, 0x1.6eb0ba613b15dp-3, 0x1.f8590248fe8f5p-2},
  {0x1.2p+1, -0x1.0958d9871a647p-18, 0x1.6398eabe69293p-20, -0x1.3216841d704d7p-19,
   0x1.f93ab0c67131dp-18, -0x1.38fb15d25a01ep-16, 0x1.7dfbf7e8910dp-15, -0x1.c9d79810370cp-14,
   0x1.4f2f74f3f6f81p-12, -0x1.22e54562737e4p-10, 0x1.343d4a66fdd7bp-11, 0x1.13d6eb8d4db53p-7,
   0x1.520ac57750c99p-5, -0x1.0415e059d3babp-2, -0x1.bd83c1ac86cbfp-6, 0x1.0a45edb51cae8p-1},
  {0x1.6p+1, 0x1.f64fca2fcd2b4p-18, 0x1.5efc7a5d5adc8p-24, -0x1.11a8ecaa36142p-19,
   0x1.bb66b628ce32bp-21, -0x1.3768e8104af8ap-19, 0x1.c83d3f688a057p-18, -0x1.411897aef58a8p-16,
   0x1.eb7d7cf730e33p-14, -0x1.d19612af0c818p-12, -0x1.9cc7d903864b8p-10, 0x1.bc5ebc18cecbep-8,
   0x1.d5d153ec814acp-5, -0x1.6fd168815cb04p-3, -0x1.f7d8cf6d01b7fp-3, 0x1.cb6d3120d1805p-2},
  {0x1.ap+1, 0x1.baff80aa32ab9p-19, -0x1.f3f0c4930d6b9p-26, -0x1.b4eae0731f69ap-21,
   0x1.32b27d16ea083p-23, -0x1.9af77aa6b04cep-22, 0x1.eb5c5821d2df3p-21, -0x1.6800213757986p-18,
   0x1.4140f15292686p-14, -0x1.f800dcb42b2b2p-14, -0x1.38d8b45693ac8p-9, 0x1.aad0f9fdf6a3p-10,
   0x1.0eb9c791a8ec3p-4, -0x1.5f17d8cd42911p-4, -0x1.84e476f773438p-2, 0x1.2734ae8b62595p-2},
  {0x1.fa9534d98569cp+1, -0x1.25ab67d027009p-25, -0x1.d5fe9da0080cp-24, -0x1.58b819e748e3p-23,
   -0x1.d6f103e273868p-24, -0x1.7d1b710069d9p-24, -0x1.53b83b64b012cp-22, -0x1.48bc1c2e7c613p-18,
   0x1.ab2a8bb3f0d1p-15, 0x1.99826e4bda7edp-13, -0x1.1e32bc5201533p-9, -0x1.c116fdc574388p-8,
   0x1.df6d59bf51306p-5, 0x1.a09c9290367edp-5, -0x1.9c34256a12a0cp-2, -0x1.8fa8956b4b481p-55},
  {0x1.fa9534d98569cp+1, -0x1.2f5cf40a2866ep-35, 0x1.baa28c8eecf7dp-32, -0x1.a2d2f87535525p-29,
   0x1.38ccbabf0d4dbp-26, -0x1.6cea12a39f9acp-26, -0x1.3b8927ee6ca6cp-22, -0x1.48608c682486ap-18,
   0x1.ab2c022ab3217p-15, 0x1.99827800e7179p-13, -0x1.1e32bc53278d6p-9, -0x1.c116fdc561c29p-8,
   0x1.df6d59bf5080cp-5, 0x1.a09c92903682ap-5, -0x1.9c34256a12a0cp-2, -0x1.8fa8956b4b481p-55},
  {0x1.6p+2, -0x1.c3ce57fe24864p-32, 0x1.04245193addafp-35, -0x1.cdbcd967bd0c9p-35,
   -0x1.732ed57d63f2ap-29, 0x1.c373025abb81fp-25, 0x1.7e374a63fdc9p-22, -0x1.7766839875e2ap-18,
   -0x1.953c0cdecc7c4p-16, 0x1.6ee43f71a4b24p-12, 0x1.01700cdc29378p-10, -0x1.96e938a02c67ep-7,
   -0x1.ca4458e622471p-7, 0x1.57346c222934fp-3, 0x1.854146d501fdfp-6, -0x1.5ba0ccf037ce6p-2},
  {0x1.c581dc4e72103p+2, 0x1.5be06e4b21fep-42, 0x1.42c0d03cc951fp-35, 0x1.180aa432bd167p-32,
   -0x1.410f7455ff5a7p-28, -0x1.09aa78d7aa424p-25, 0x1.34b179bef5e38p-21, 0x1.6a93479fab545p-19,
   -0x1.8177dca56b5d5p-15, -0x1.26dd713297e3p-13, 0x1.1d35e86270121p-9, 0x1.b2f14a95b9f25p-9,
   -0x1.8969c64cbe9f7p-5, -0x1.5aef611fc4c2ep-6, 0x1.334cca0697a5bp-2, 0x1.e91b198d39ce2p-56},
  {0x1.c581dc4e72103p+2, -0x1.6fc7266f079bcp-36, 0x1.51ad69a6728cbp-33, -0x1.141ab20440bc5p-33,
   -0x1.1c125a4abe429p-28, -0x1.0f600ee6c54ep-25, 0x1.34e3b4a0b07e3p-21, 0x1.6a8bb285278ap-19,
   -0x1.8177c7939232cp-15, -0x1.26dd730d0198ep-13, 0x1.1d35e860b56a2p-9, 0x1.b2f14a957e115p-9,
   -0x1.8969c64cbf965p-5, -0x1.5aef611fc4d73p-6, 0x1.334cca0697a5bp-2, 0x1.e91b198d39ce2p-56},
};
MATH_INLINE float y0_pieces(float x) { return piecewise(x, -1, y0_pieces_float); }
MATH_INLINE double y0_pieces(double x) { return piecewise(x, -1, y0_pieces_double); }

// |J0 + i Y0|(x) = amplitude0(1 / x^2) / sqrt(x)
MATH_INLINE float amplitude0(float x) {  // On [0, 0.01562], error 2^-24.3.
  return horner(x, 0x1.2f62cp-4f, -0x1.9822d8p-5f, 0x1.988452p-1f);
}
MATH_INLINE double amplitude0(double x) {  // On [0, 0.01562], error 2^-53.1.
  return horner(x, 0x1.395d8p+28, -0x1.0b4fap+25, 0x1.bcecap+20, -0x1.03c81p+16, 0x1.12b2ep+11,
                -0x1.52107p+6, 0x1.2a847c3e5433ap+2, -0x1.bb85214086d02p-2, 0x1.524d93f88d42bp-4,
                -0x1.9884533d1746ap-5, 0x1.9884533d4365p-1);
}

// arg(J0 + i Y0)(x) = x - 1 pi / 4 + phase0(1 / x^2) / x
MATH_INLINE float phase0(float x) {  // On [0, 0.01562], error 2^-26.9.
  return horner(x, -0x1.650062p-3f, 0x1.09a18ap-4f, -0x1.ffff82p-4f);
}
MATH_INLINE double phase0(double x) {  // On [0, 0.01562], error 2^-54.3.
  return horner(x, -0x1.2a196p+31, 0x1.03f3fp+28, -0x1.b4ebcp+23, 0x1.f4cefp+18, -0x1.eced3p+13,
                0x1.06c1ap+9, -0x1.770ff091b0d33p+4, 0x1.a353a2dbf7bcap+0, -0x1.ad3327d6bdcf6p-3,
                0x1.0aaaaaa768045p-4, -0x1.ffffffffffdb8p-4);
}

// J1(x) = x j1_series(x^2)
MATH_INLINE float j1_series(float x) {  // On [0, 0.25], error 2^-32.9.
  return horner(x, -0x1.c3ee2ep-15f, 0x1.555312p-9f, -0x1.fffffep-5f, 0x1p-1f);
}
MATH_INLINE double j1_series(double x) {  // On [0, 0.25], error 2^-67.8.
  return horner(x, 0x1.26d12p-35, -0x1.845bddc8012f1p-28, 0x1.6c16c13939c08p-21,
                -0x1.c71c71c70e77fp-15, 0x1.555555555553fp-9, -0x1p-4, 0x1p-1);
}

// Y1(x) = 2 / pi (log(x) J1(x) - 1 / x) + x y1_series(x^2)
MATH_INLINE float y1_series(float x) {  // On [0, 0.25], error 2^-27.4.
  return horner(x, 0x1.37db18p-14f, -0x1.838814p-9f, 0x1.bd39d2p-5f, -0x1.918662p-3f);
}
MATH_INLINE double y1_series(double x) {  // On [0, 0.25], error 2^-56.8.
  return horner(x, -0x1.96d36p-35, 0x1.329d8p-27, -0x1.0a77ep-20, 0x1.2c7dbfe61186dp-14,
                -0x1.835b97894100ap-9, 0x1.bd3975c75b45dp-5, -0x1.91866143cbc8ap-3);
}

// J1 on [0.5, 8.0), error 2^-24.2.
MATH_TABLE float j1_pieces_float[16][9] = {
  {0x1.2p-1f, 0x1.9cb318p+2f, 0x1.029702p+1f, -0x1.55f266p-5f, -0x1.bebecap-8f, -0x1.bd575cp-5f,
   -0x1.9d2a8ep-4f, 0x1.c49292p-2f, 0x1.14c23p-2f},
  {0x1.6p-1f, -0x1.0f672ep+2f, -0x1.0e3ca6p+1f, 0x1.eff30cp-6f, 0x1.752a98p-6f, -0x1.9f0552p-5f,
   -0x1.ee29dap-4f, 0x1.a8302p-2f, 0x1.4b9bd4p-2f},
  {0x1.ap-1f, 0x1.ae523ap-2f, 0x1.45a0e6p-3f, -0x1.141838p-10f, 0x1.1690fp-7f, -0x1.79c396p-5f,
   -0x1.1c3418p-3f, 0x1.86f336p-2f, 0x1.7e9a6ep-2f},
  {0x1.ep-1f, 0x1.935c4p+0f, 0x1.9504fep-1f, -0x1.30972cp-7f, 0x1.5af2dcp-8f, -0x1.5005e8p-5f,
   -0x1.3db0fep-3f, 0x1.614a12p-2f, 0x1.ad296ep-2f},
  {0x1.2p+0f, -0x1.c9db9ap-9f, 0x1.f8fb56p-8f, 0x1.758b96p-10f, 0x1.85167cp-7f, -0x1.0a00bap-5f,
   -0x1.6826c8p-3f, 0x1.2195bap-2f, 0x1.e98e42p-2f},
  {0x1.6p+0f, 0x1.65743p-5f, 0x1.0e0e7cp-4f, -0x1.d400fep-12f, 0x1.7aaf36p-7f, -0x1.4245f2p-6f,
   -0x1.9056fp-3f, 0x1.84382ep-3f, 0x1.131d12p-1f},
  {0x1.ap+0f, 0x1.1b2b94p-7f, 0x1.eccc3ap-6f, -0x1.73bba6p-14f, 0x1.acf868p-7f, -0x1.871aep-8f,
   -0x1.a41fe2p-3f, 0x1.6c6de6p-4f, 0x1.24fdbcp-1f},
  {0x1.ep+0f, 0x1.4267d8p-9f, -0x1.8f6a96p-5f, -0x1.106e3ap-11f, 0x1.ed5202p-7f, 0x1.0394fcp-7f,
   -0x1.a2a2acp-3f, -0x1.c5cfaep-7f, 0x1.29cb88p-1f},
  {0x1.2p+1f, -0x1.180c62p-14f, -0x1.213dc2p-15f, -0x1.4e7c5cp-10f, 0x1.8ae3d8p-7f, 0x1.c23834p-6f,
   -0x1.795adcp-3f, -0x1.49acaap-3f, 0x1.18c50cp-1f},
  {0x1.6p+1f, 0x1.2a8b66p-12f, -0x1.2c1ac4p-11f, -0x1.194446p-9f, 0x1.fde7eep-8f, 0x1.8665p-5f,
   -0x1.03b86ap-3f, -0x1.46b28ap-2f, 0x1.b43216p-2f},
  {0x1.ap+1f, -0x1.1ff446p-12f, 0x1.64416cp-13f, -0x1.4225fep-9f, 0x1.e2f44cp-10f, 0x1.d6529ap-5f,
   -0x1.7d3f02p-5f, -0x1.a0b544p-2f, 0x1.edd028p-3f},
  {0x1.ea7558p+1f, 0x1.2a456p-12f, 0x1.7f35ccp-12f, -0x1.2038d6p-9f, -0x1.53d68p-8f, 0x1.b5866p-5f,
   0x1.ae8a5p-5f, -0x1.9c6cf4p-2f, -0x1.09e0d2p-25f},
  {0x1.ea7558p+1f, 0x1.a5da5p-16f, 0x1.ccc7dap-13f, -0x1.2b07f2p-9f, -0x1.519366p-8f,
   0x1.b575f4p-5f, 0x1.ae8d98p-5f, -0x1.9c6cfcp-2f, -0x1.09e0d2p-25f},
  {0x1.6p+2f, -0x1.7ce1fcp-16f, 0x1.4fa3e2p-12f, 0x1.08fb14p-10f, -0x1.75252ap-7f, -0x1.2093dep-6f,
   0x1.47ca3ap-3f, 0x1.c47dep-5f, -0x1.5da1fap-2f},
  {0x1.c0ff6p+2f, -0x1.b37a6p-15f, -0x1.22fd9p-13f, 0x1.121f2p-9f, 0x1.993a86p-9f, -0x1.80cd24p-5f,
   -0x1.5e7232p-6f, 0x1.33518ap-2f, 0x1.d850bp-25f},
  {0x1.c0ff6p+2f, -0x1.1a222ap-15f, -0x1.277d68p-13f, 0x1.1523fcp-9f, 0x1.9a129ap-9f,
   -0x1.80c8dap-5f, -0x1.5e7066p-6f, 0x1.33518ap-2f, 0x1.d850bp-25f},
};

// J1 on [0.5, 8.0), error 2^-53.2.
MATH_TABLE double j1_pieces_double[16][14] = {
  {0x1.2p-1, 0x1.0701abde0e52fp+0, -0x1.64be82e5085d8p-12, -0x1.abb5b47cfd667p-7,
   0x1.2e1b55644e0b6p-18, 0x1.19462b392aefap-14, -0x1.8800c7162252bp-15, -0x1.ab5b8b3465233p-13,
   0x1.27319e18a65ffp-9, 0x1.ca2a2dbe477dep-8, -0x1.be0ae83a823ep-5, -0x1.9d46d2528c9dbp-4,
   0x1.c49294c810e73p-2, 0x1.14c230e1fadf4p-2},
  {0x1.6p-1, -0x1.2561c5a6e24fep+1, -0x1.a57023708fafap-11, 0x1.dce87dc85d9bep-6,
   0x1.497aebd4d1d0fp-17, -0x1.22030ffca299fp-13, -0x1.6a171aec56246p-15, -0x1.fcde249cbe4dep-13,
   0x1.11375e1b82666p-9, 0x1.118a2f051b5d9p-7, -0x1.9e97cb0304e92p-5, -0x1.ee0c4ef72aae4p-4,
   0x1.a8301e8134881p-2, 0x1.4b9bd313bf106p-2},
  {0x1.ap-1, 0x1.68fc58ca7deebp+0, 0x1.017ed554d1b28p-10, -0x1.2559f53439c08p-6,
   -0x1.6c3a053803564p-17, 0x1.8187667b60f92p-14, -0x1.462eba63fa989p-15, -0x1.24afb308a4fabp-12,
   0x1.ef11380d4e4c7p-10, 0x1.3a44f79fdc22dp-7, -0x1.79d0247496141p-5, -0x1.1c3535fdd2d87p-3,
   0x1.86f33636f54e5p-2, 0x1.7e9a6e11edb4cp-2},
  {0x1.ep-1, 0x1.7c070cf5403b4p+0, -0x1.3f53f88696135p-11, -0x1.34dbb6aaa893dp-6,
   0x1.f41158c3e166p-18, 0x1.971b2229fa04dp-14, -0x1.1f201ac67f0ffp-15, -0x1.46491ab691e96p-12,
   0x1.b5031d5e814c1p-10, 0x1.5eb842a96fc5dp-7, -0x1.503437e0fa109p-5, -0x1.3db687aafbbaap-3,
   0x1.614a12c666113p-2, 0x1.ad296e588f741p-2},
  {0x1.2p+0, -0x1.26ffdd80b05f1p-11, 0x1.33b3b3edaa53dp-21, 0x1.deb97ce50ac6ap-16,
   0x1.3d0083688a041p-22, 0x1.53494c7a83b93p-18, -0x1.b802d0fee62f2p-16, -0x1.6fbe053dea4c2p-12,
   0x1.533034fedf955p-10, 0x1.8c5097b3f32a4p-7, -0x1.09fd826a66321p-5, -0x1.6827afc142a92p-3,
   0x1.2195b9a4904ffp-2, 0x1.e98e423a36ba4p-2},
  {0x1.6p+0, 0x1.45b1359ea6a8bp-11, -0x1.3cd267257aa7bp-22, -0x1.093e6efc3bc79p-15,
   0x1.8d8e8ec551235p-23, 0x1.c7980a8241ceep-18, -0x1.e2a693902307cp-17, -0x1.952f71b541324p-12,
   0x1.832b5e4c993ccp-11, 0x1.b61ee2a5766fep-7, -0x1.426c4001f780fp-6, -0x1.905e5ea4e7bebp-3,
   0x1.8438305156f38p-3, 0x1.131d12edf35f4p-1},
  {0x1.ap+0, 0x1.194a07cf7da55p-10, 0x1.f2f40b5848c5ep-23, -0x1.c9be655c258dcp-15,
   0x1.38a6260160ab1p-30, 0x1.f395001324878p-18, -0x1.dba6697e31eaep-20, -0x1.a4138d54edd17p-12,
   0x1.3104c976dc38ap-13, 0x1.c84bc01ffedd5p-7, -0x1.87390451b7a78p-8, -0x1.a4234d494cadbp-3,
   0x1.6c6de6e704922p-4, 0x1.24fdbc6d9f415p-1},
  {0x1.ep+0, -0x1.0fb28a4b19cf2p-10, 0x1.2327f9eb479e4p-25, 0x1.b912ad7d33e4ep-15,
   -0x1.41477af05a2bcp-23, 0x1.5cc426137558bp-18, 0x1.6d81bdc2dfbe9p-17, -0x1.9ba3e6aada515p-12,
   -0x1.da2f87019ae6fp-12, 0x1.c1f8d6449e826p-7, 0x1.039084162d87cp-7, -0x1.a29d40389bb29p-3,
   -0x1.c5cfabb511618p-7, 0x1.29cb87526959fp-1},
  {0x1.2p+1, -0x1.303d3283dbc82p-22, 0x1.e229964ba950dp-29, 0x1.1ed549b0072a2p-28,
   -0x1.8bd76035db9cbp-22, 0x1.664ef94c56183p-18, 0x1.dd07686b9d662p-16, -0x1.64eb5a970c402p-12,
   -0x1.50f9806b1ae23p-10, 0x1.8bfcef02c5e8ep-7, 0x1.c2393af909268p-6, -0x1.795b6928a71e1p-3,
   -0x1.49acaa2116f52p-3, 0x1.18c50c47440ddp-1},
  {0x1.6p+1, -0x1.32f58465b57bcp-26, 0x1.8110c6d6b966fp-28, -0x1.d34209376e4a1p-26,
   -0x1.3969435e38874p-21, 0x1.a7e511e385416p-19, 0x1.7fe01a61b5ebcp-15, -0x1.b42d1ac253eb6p-13,
   -0x1.164bc8f7c464cp-9, 0x1.fb4ad787160dbp-8, 0x1.8663ed0e63299p-5, -0x1.03b7c2bb86984p-3,
   -0x1.46b289f8ff62cp-2, 0x1.b4321558d2f04p-2},
  {0x1.ap+1, 0x1.6200faaeaaaa3p-26, 0x1.656d314250fe3p-28, -0x1.8197ba46e72cap-28,
   -0x1.656a797241949p-21, 0x1.39ae74cba5854p-22, 0x1.baccdb55f547p-15, -0x1.0ddba36ce183ap-15,
   -0x1.4652203d2bb3fp-9, 0x1.e8b624d97e917p-10, 0x1.d65437ca583efp-5, -0x1.7d406f074d89ep-5,
   -0x1.a0b544210521ap-2, 0x1.edd028b393814p-3},
  {0x1.ea75575af6f09p+1, -0x1.1035c4402878fp-27, -0x1.2fdec334c6fd3p-28, 0x1.f3dca41fe3c77p-26,
   -0x1.33898c6633a89p-21, -0x1.9792346135b3cp-19, 0x1.83a07f4eee231p-15, 0x1.6e4c2cbb7d767p-13,
   -0x1.24b3409b63876p-9, -0x1.537544c32a457p-8, 0x1.b589d1da13e2ap-5, 0x1.ae8a39f51ad03p-5,
   -0x1.9c6cf582cbf7fp-2, -0x1.1b9c1c3fb286fp-54},
  {0x1.ea75575af6f09p+1, -0x1.bc6642fb9d84dp-32, 0x1.69c2271f6e29ep-28, 0x1.0e1aea1b45097p-25,
   -0x1.32c5c37e0cdbcp-21, -0x1.97c5615465afap-19, 0x1.83a237a7d8b03p-15, 0x1.6e4bf7dbb614ep-13,
   -0x1.24b33f7ff855ap-9, -0x1.537544e2d3eb3p-8, 0x1.b589d1daa6cf4p-5, 0x1.ae8a39f50e667p-5,
   -0x1.9c6cf582cbe94p-2, -0x1.1b9c1c3fb286fp-54},
  {0x1.6p+2, -0x1.85c710b1cd96p-32, -0x1.9d82b24663e25p-29, 0x1.c04e2754f41dep-25,
   0x1.6ddcfe061c6d8p-22, -0x1.5d75b16861712p-18, -0x1.9f84d96742bd1p-16, 0x1.592d7c0f609fbp-12,
   0x1.093400955329p-10, -0x1.7540825538579p-7, -0x1.20944ba66c427p-6, 0x1.47ca6cd150ab3p-3,
   0x1.c47de19a97632p-5, -0x1.5da1fac37d47bp-2},
  {0x1.c0ff5f3b4725p+2, 0x1.3df0a2191a4bdp-36, -0x1.67ff2bb58e505p-28, -0x1.e272d2c96fd17p-26,
   0x1.2fb91cc3fe55dp-21, 0x1.4243c5828e7b3p-19, -0x1.796af26589d9ap-15, -0x1.073594cec52f5p-13,
   0x1.13fbc7bbaaedep-9, 0x1.9a4b292b3a24bp-9, -0x1.80c83bdef1493p-5, -0x1.5e70dc6036553p-6,
   0x1.33518b3874e8ap-2, 0x1.049770ce74c2ep-55},
  {0x1.c0ff5f3b4725p+2, 0x1.711344e4f800cp-32, -0x1.57bed82b0ef63p-28, -0x1.ce7f3da51b394p-26,
   0x1.3001d655ac85fp-21, 0x1.4259fa57b8b4fp-19, -0x1.796a86565b891p-15, -0x1.07358b7acb461p-13,
   0x1.13fbc7d8e85d3p-9, 0x1.9a4b292da5085p-9, -0x1.80c83bdeed926p-5, -0x1.5e70dc6036313p-6,
   0x1.33518b3874e8ap-2, 0x1.049770ce74c2ep-55},
};
MATH_INLINE float j1_pieces(float x) { return piecewise(x, -1, j1_pieces_float); }
MATH_INLINE double j1_pieces(double x) { return piecewise(x, -1, j1_pieces_double); }

// Y1 on [0.5, 8.0), error 2^-24.7.
MATH_TABLE float y1_pieces_float[16][9] = {
  {0x1.2p-1f, 0x1.39b8cap+5f, -0x1.df71bcp+4f, 0x1.41eecep+4f, -0x1.670bc8p+3f, 0x1.8bfc5cp+2f,
   -0x1.9ccedep+1f, 0x1.014af4p+1f, -0x1.54dfd4p+0f},
  {0x1.6p-1f, 0x1.de694ap+1f, -0x1.a7f1f2p+2f, 0x1.81bc5ap+2f, -0x1.063432p+2f, 0x1.5c95b6p+1f,
   -0x1.a97f9p+0f, 0x1.6cfb9cp+0f, -0x1.1eeddap+0f},
  {0x1.ap-1f, -0x1.d8c206p-3f, -0x1.59908ap-3f, 0x1.1a0116p+1f, -0x1.c829b8p+0f, 0x1.5b95a4p+0f,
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
  {0x1.193beep+1f, 0x1.a828bcp-11f, -0x1.5a7646p-9f, 0x1.e8c584p-8f, -0x1.3a601p-8f,
   -0x1.0d2daap-5f, -0x1.e56f84p-4f, 0x1.0aa484p-1f, 0x1.72ce92p-25f},
  {0x1.6p+1f, -0x1.123ae6p-11f, -0x1.04377p-10f, 0x1.673b3ep-9f, 0x1.0295c2p-7f, -0x1.bc695cp-6f,
   -0x1.605d4ap-3f, 0x1.6fd16ap-2f, 0x1.f7d8dp-3f},
  {0x1.ap+1f, 0x1.888d72p-12f, -0x1.93c3cp-18f, 0x1.67e22ep-11f, 0x1.852686p-7f, -0x1.aac07p-8f,
   -0x1.9615b6p-3f, 0x1.5f17d8p-3f, 0x1.84e476p-2f},
  {0x1.ep+1f, 0x1.14d24ap-14f, -0x1.90eff4p-11f, -0x1.6d2424p-11f, 0x1.86f05cp-7f, 0x1.254e68p-6f,
   -0x1.84915p-3f, -0x1.a41c9ap-6f, 0x1.a9d982p-2f},
  {0x1.5b7fe4p+2f, 0x1.aaaaacp-15f, 0x1.31818ep-13f, -0x1.1d52fp-9f, -0x1.1190d8p-8f,
   0x1.a14b56p-5f, 0x1.00b456p-5f, -0x1.5c7c6cp-2f, 0x1.3c7822p-24f},
  {0x1.5b7fe4p+2f, 0x1.65d2b2p-15f, 0x1.324baap-13f, -0x1.1bb71p-9f, -0x1.10a33ap-8f,
   0x1.a15d3cp-5f, 0x1.00b9e8p-5f, -0x1.5c7c56p-2f, 0x1.3c7822p-24f},
  {0x1.ap+2f, 0x1.80894cp-18f, 0x1.72e2a8p-12f, -0x1.90214ep-12f, -0x1.7baf16p-7f, 0x1.c312bcp-7f,
   0x1.26acf6p-3f, -0x1.0c70dp-3f, -0x1.18ab62p-2f},
  {0x1.ep+2f, -0x1.2fe63ap-15f, 0x1.ec6b86p-13f, 0x1.952264p-10f, -0x1.124a6p-7f, -0x1.e1e2fp-6f,
   0x1.dfcaacp-4f, 0x1.370458p-3f, -0x1.0958fcp-2f},
};

// Y1 on [0.5, 8.0), error 2^-53.4.
MATH_TABLE double y1_pieces_double[16][16] = {
  {0x1.2p-1, -0x1.3b6b9e3b17ae3p+12, 0x1.066de150e4b09p+11, -0x1.14944426c6547p+10,
   0x1.3c7ddb8636ep+9, -0x1.64612df66de8ap+8, 0x1.90a025bbdd843p+7, -0x1.c26b559daae3bp+6,
   0x1.fa41552ee4586p+5, -0x1.1c59bd17857a3p+5, 0x1.3f1f6a2a28eb4p+4, -0x1.65b39cf9cd4c1p+3,
   0x1.8c024b4485b9cp+2, -0x1.9cd1a2d920fa1p+1, 0x1.014af25dc723ep+1, -0x1.54dfd34c830f7p+0},
  {0x1.6p-1, -0x1.4020250005ef2p+12, 0x1.f4f6b6a374aeep+6, -0x1.4f78ed919aa39p+3,
   0x1.c78692cab3b8p+5, -0x1.3c9aadd9474aap+5, 0x1.ae63109892ad7p+4, -0x1.2798ee28872f5p+4,
   0x1.95eaf2ed84ca1p+3, -0x1.1675a85b3e87cp+3, 0x1.7d9b3c990ec33p+2, -0x1.0541154052b3bp+2,
   0x1.5c9a23ceefb27p+1, -0x1.a9817d0be223p+0, 0x1.6cfb9aba1d4abp+0, -0x1.1eedd9c1f2bd8p+0},
  {0x1.ap-1, -0x1.21ffaf5423d3cp+11, 0x1.cf914e8749bc7p+3, 0x1.853a30ecc5cb4p+4,
   0x1.e86dc6597a477p+2, -0x1.9b27d479fdb91p+2, 0x1.437f39548881bp+2, -0x1.067573be787b3p+2,
   0x1.a9bf11eb95d6fp+1, -0x1.58dd6c1dcd6f2p+1, 0x1.1713f84329dbp+1, -0x1.c3b5aa241c062p+0,
   0x1.5b98330a6c9d2p+0, -0x1.dd65141c8cb5fp-1, 0x1.1ca699c9f711dp+0, -0x1.ed9e19714809fp-1},
  {0x1.ep-1, -0x1.eb8a9a0267ac4p+9, 0x1.169c3207bf32dp+1, 0x1.9d0fcf3542fd7p+3,
   0x1.5e1a552c4e06ap+0, -0x1.5f6df327fd6dep+0, 0x1.34e3ec96fdafap+0, -0x1.210614cc6dc03p+0,
   0x1.0e55df14a4c9bp+0, -0x1.f8cfea951a65p-1, 0x1.d760b6054918fp-1, -0x1.b89c1bb1d073ap-1,
   0x1.77a8f334ba914p-1, -0x1.1bbd2b045a544p-1, 0x1.dca17107b9071p-1, -0x1.acbf57f2ddca8p-1},
  {0x1.2p+0, -0x1.917be937b2291p-3, 0x1.0513ea1c1773bp-3, -0x1.0e7c3775306e8p-3,
   0x1.3b2d21c7c7693p-3, -0x1.62a7e54f33984p-3, 0x1.8e0cf7adb8f6ap-3, -0x1.bebc7aad55978p-3,
   0x1.f4b7800dcb3ecp-3, -0x1.17fc5b72e7bdap-2, 0x1.3abcb511edb22p-2, -0x1.616d3b6d99841p-2,
   0x1.44021de6cf618p-2, -0x1.1b2bbd4fee859p-2, 0x1.90937ad227a3dp-1, -0x1.5b54eb93cedd3p-1},
  {0x1.6p+0, -0x1.1da689da09f92p-5, 0x1.f2f467d3ee8dp-8, -0x1.114808bf7f7c7p-7,
   0x1.c4a570d2f8475p-7, -0x1.37793001cb1a7p-6, 0x1.aa5016f0dde0cp-6, -0x1.241173925119p-5,
   0x1.8f1db59f78f9p-5, -0x1.101d32d537936p-4, 0x1.7c4cf81b9552bp-4, -0x1.01bffb103baedp-3,
   0x1.a398f175ab654p-4, -0x1.0ff4e521073edp-3, 0x1.5f89cacf80443p-1, -0x1.fc23d82d1ea13p-2},
  {0x1.ap+0, -0x1.0662f5b4ea50ap-3, 0x1.fef31c62961b7p-11, 0x1.a05c626724bep-8,
   0x1.e2c645bc1d3dfp-10, -0x1.a15d45a02366cp-9, 0x1.3f5183240be76p-8, -0x1.0218f9b8daab9p-7,
   0x1.9edf73c289e93p-7, -0x1.4ec10b4483579p-6, 0x1.20e81406b07fdp-5, -0x1.b00293ddb2d4cp-5,
   0x1.371ca705f6a75p-6, -0x1.77c3d9acf40ddp-4, 0x1.441d73e1b39dep-1, -0x1.53a7b3f0dfb71p-2},
  {0x1.ep+0, -0x1.ffb5c3baa9661p-6, -0x1.001c5c7104173p-15, 0x1.b59a458f05b5ep-10,
   0x1.6319de425d696p-12, -0x1.5c414496303aap-11, 0x1.2fb857591e44dp-10, -0x1.1a9c8ae3e4d19p-9,
   0x1.0365427a2a852p-8, -0x1.eb6af8b771cc7p-8, 0x1.08dc6ce90f8b9p-6, -0x1.71a5d45d02276p-6,
   -0x1.11beb0271df7fp-6, -0x1.7be2f77dd43ap-4, 0x1.2d10de4287287p-1, -0x1.6eb0ba613b15dp-3},
  {0x1.193bed4dff243p+1, -0x1.04a5b09c55f86p-18, 0x1.5d0ae8ec50ebfp-17, -0x1.7a3661412c20ep-16,
   0x1.9cf43559684ebp-15, -0x1.c3fad7b6bad66p-14, 0x1.eea8ae8f3d5c3p-13, -0x1.0b2d8611f7e66p-11,
   0x1.17ab49996bea5p-10, -0x1.5429dc5b4c1c4p-9, 0x1.e671c7d2dbb47p-8, -0x1.3a6dec3729d02p-8,
   -0x1.0d2af4e932ad2p-5, -0x1.e56f82217b8fp-4, 0x1.0aa48442f014bp-1, 0x1.cf9f8d5e1a475p-56},
  {0x1.6p+1, -0x1.1406ab3a9165bp-19, 0x1.cb8acc1f07e21p-22, -0x1.96ab6262346b6p-21,
   0x1.ba5f7509e9d67p-19, -0x1.31440371704cfp-17, 0x1.a11017f03f922p-16, -0x1.00a28cfc14b8bp-14,
   0x1.40f68a55e9a4cp-13, -0x1.ae0dccbb76b01p-11, 0x1.5d30987cd1905p-9, 0x1.01fce7a1fed0fp-7,
   -0x1.bc5ebc1bbff4bp-6, -0x1.605cfef160f3p-3, 0x1.6fd168815cd34p-2, 0x1.f7d8cf6d01b7fp-3},
  {0x1.ap+1, -0x1.978c33fad433ap-18, 0x1.12b2e8807f172p-25, 0x1.598bb91e704cap-20,
   0x1.d9304958ea75bp-22, -0x1.b026b9b9db6f4p-20, 0x1.31f6ce4bc20b8p-18, -0x1.1465b5c4d020dp-17,
   0x1.67c3ca50ca0f6p-15, -0x1.1918d1645acbcp-11, 0x1.7a00b82847689p-11, 0x1.870ee16b9c51dp-7,
   -0x1.aad0fa0338269p-8, -0x1.9616ab5a7d533p-3, 0x1.5f17d8cd42b08p-3, 0x1.84e476f773438p-2},
  {0x1.ep+1, -0x1.4816426ff848dp-18, 0x1.090085cf00635p-27, 0x1.2e41c63fe24bdp-20,
   0x1.5682345f27034p-24, -0x1.e5f4424b26ce4p-22, 0x1.a21a6cf3721ep-21, 0x1.d8082f9721b03p-20,
   0x1.288dc87090a47p-15, -0x1.ae5f48633606ep-12, -0x1.6b749f5f62447p-11, 0x1.85aa42f370624p-7,
   0x1.254e042dcf725p-6, -0x1.8490ac36aa34bp-3, -0x1.a41c995e8079dp-6, 0x1.a9d9815adc5afp-2},
  {0x1.5b7fe4e87b02ep+2, -0x1.7455da26632cp-34, -0x1.776bd24b85169p-31, -0x1.ce64ac1a300cdp-29,
   -0x1.687c9608306fap-29, 0x1.4f32d3898d3d8p-27, -0x1.312075c236fe8p-21, -0x1.836a731b5a655p-19,
   0x1.8593b73a0382fp-15, 0x1.337712f627667p-13, -0x1.1be70072ad9d6p-9, -0x1.10a32f7b3b158p-8,
   0x1.a15d92bb2378fp-5, 0x1.00b9f8528bed7p-5, -0x1.5c7c556f1463ap-2, 0x1.46a40b234169cp-53},
  {0x1.5b7fe4e87b02ep+2, -0x1.e513691c6d6c4p-37, 0x1.a607215db1c07p-37, -0x1.a2dd4a1e863b9p-32,
   0x1.8048bddd81df1p-28, 0x1.b629825ba54b8p-26, -0x1.255e38ffe5e9ep-21, -0x1.806190f906f7ap-19,
   0x1.85b940d206227p-15, 0x1.337c7e139f99ep-13, -0x1.1be6db991d88bp-9, -0x1.10a329e2c24b5p-8,
   0x1.a15d92dfe3dfep-5, 0x1.00b9f8571ca16p-5, -0x1.5c7c556f0c19ap-2, 0x1.46a40b234169cp-53},
  {0x1.ap+2, 0x1.1bca014b1f15bp-33, -0x1.449e86401ac8fp-39, -0x1.38fb68d0386ffp-31,
   0x1.8ef3a0adab685p-33, 0x1.04308b30cd44cp-24, -0x1.f04680bcd4ec3p-26, -0x1.8e7ad01e62311p-18,
   0x1.58f53fb4e016cp-18, 0x1.76002b9d3785cp-12, -0x1.8fd9c47f381e8p-12, -0x1.7bb3112ddae38p-7,
   0x1.c31271fe12217p-7, 0x1.26acf98ab4861p-3, -0x1.0c70cfd87bc18p-3, -0x1.18ab620718a46p-2},
  {0x1.ep+2, -0x1.0b2e678cb3374p-32, 0x1.1ed3bade35ce8p-35, -0x1.ded4466a6075p-37,
   -0x1.27f1343283093p-28, 0x1.30cdd3511d0cdp-25, 0x1.08d56e35f7183p-21, -0x1.eae01e0ed13cdp-19,
   -0x1.318b0308a4fd3p-15, 0x1.efafbfabd49c3p-13, 0x1.9524b4bf0691fp-10, -0x1.124bbfb5342d9p-7,
   -0x1.e1e2f5de1ae4ap-6, 0x1.dfcaab7c964p-4, 0x1.3704580e577e1p-3, -0x1.0958fbf7ff0a3p-2},
};
MATH_INLINE float y1_pieces(float x) { return piecewise(x, -1, y1_pieces_float); }
MATH_INLINE double y1_pieces(double x) { return piecewise(x, -1, y1_pieces_double); }

// |J1 + i Y1|(x) = amplitude1(1 / x^2) / sqrt(x)
MATH_INLINE float amplitude1(float x) {  // On [0, 0.01562], error 2^-23.2.
  return horner(x, -0x1.20d878p-3f, 0x1.323a84p-3f, 0x1.988456p-1f);
}
MATH_INLINE double amplitude1(double x) {  // On [0, 0.01562], error 2^-52.8.
  return horner(x, -0x1.6a2b6p+28, 0x1.35a82p+25, -0x1.02ed6p+21, 0x1.315a8p+16, -0x1.4953ep+11,
                0x1.a441a471589f1p+6, -0x1.8b1372812f0c6p+2, 0x1.48f9bbcc40e41p-1,
                -0x1.3bf657d978289p-3, 0x1.32633e6de6b85p-3, 0x1.9884533d43651p-1);
}

// arg(J1 + i Y1)(x) = x - 3 pi / 4 + phase1(1 / x^2) / x
MATH_INLINE float phase1(float x) {  // On [0, 0.01562], error 2^-26.2.
  return horner(x, 0x1.46415ap-2f, -0x1.4f38bap-3f, 0x1.7fffdp-2f);
}
MATH_INLINE double phase1(double x) {  // On [0, 0.01562], error 2^-54.2.
  return horner(x, 0x1.5767ap+31, -0x1.2c55fp+28, 0x1.fb582p+23, -0x1.257c2p+19, 0x1.2607cp+14,
                -0x1.43d7cb3c40b8fp+9, 0x1.e95edd8f5c9ap+4, -0x1.2f45c90521e5cp+1,
                0x1.7bccc65b8305ap-2, -0x1.4ffffffe2c711p-3, 0x1.7ffffffffff64p-2);
}

}  // namespace __offload::math
