// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// 1 / sqrt(pi)
template <class Real>
constexpr Real inverse_sqrt_pi = pick<Real>(0x1.20dd76p-1f, 0x1.20dd750429b6dp-1);

// erf(x) = x + x erf_tail(x^2)
MATH_INLINE float erf_tail(float x) {  // On [0, 1], error 2^-29.3.
  return horner(x, 0x1.48edeep-14f, -0x1.a3c95cp-11f, 0x1.53ff92p-8f, -0x1.b7f858p-6f,
                0x1.ce2cfp-4f, -0x1.81273ep-2f, 0x1.06eba8p-3f);
}

// erf(1 + t) = 1 - 2^log2_erfc(t), up to where erf rounds to 1
MATH_INLINE float log2_erfc(float x) {  // On [0, 3], error 2^-27.7.
  return horner(x, 0x1.130428p-12f, -0x1.563d2ep-9f, 0x1.d26142p-7f, -0x1.ea4452p-5f,
                -0x1.376414p+0f, -0x1.e75318p+1f, -0x1.558eaep+1f);
}

// -log(erfc(x)) = x + x log_erfc_tail(x), up to where erf rounds to 1
MATH_INLINE double log_erfc_tail(double x) {  // On [0, 6], error 2^-56.1.
  return horner(x, 0x1.bd999a60be5d9p-51, -0x1.567c35fff0176p-45, 0x1.ec20c15966d93p-41,
                -0x1.b6dbef858d577p-37, 0x1.0fbb43bccd16ap-33, -0x1.ee8cdcb28b332p-31,
                0x1.545ba21026418p-28, -0x1.65028add05c7bp-26, 0x1.17ce9b477069p-24,
                -0x1.2d2f8abc591afp-23, 0x1.1fd9bdc59d06fp-23, 0x1.6ed3c308fbe31p-22,
                -0x1.d5682342485f7p-20, 0x1.7d90df4f87a7bp-19, 0x1.c869f250b4df2p-19,
                -0x1.f29c0c52e4898p-16, 0x1.0e7cf934c6e27p-14, 0x1.b2300e63a3dd8p-16,
                -0x1.35655a0c020ap-11, 0x1.bca67cf55ed9ap-10, -0x1.b6b68d4d41635p-13,
                -0x1.396685939493fp-6, 0x1.a4f4e2a1b11cbp-4, 0x1.45f306dc9c8a3p-1,
                0x1.06eba8214db68p-3);
}

// (1 + 2 x) erfcx(x) = 1 + erfcx_tail(x / (x + k) - 1 / 2), with k = 2 or 4
MATH_INLINE float erfcx_tail(float x) {  // On [-0.5, 0.5], error 2^-25.4.
  return horner(x, 0x1.0924bep-3f, 0x1.4efcf8p-3f, -0x1.76d4e2p-3f, -0x1.6d1a7ep-2f, 0x1.3f01dep-3f,
                0x1.1ca12p-1f, -0x1.06c1e4p-2f, -0x1.bc17fcp-1f, 0x1.4ff922p+0f, -0x1.54083cp-1f,
                -0x1.7bf5dap-3f, 0x1.1ba03ap-2f);
}
MATH_INLINE double erfcx_tail(double x) {  // On [-0.5, 0.5], error 2^-54.6.
  return horner(x, 0x1.f18006ce2d32cp-8, 0x1.b2a8ade10ea79p-8, -0x1.a313524e4696cp-6,
                -0x1.19fa3bd5554eep-6, 0x1.c71da9e2ef2b5p-5, 0x1.3207cfe7b85aap-6,
                -0x1.b8897fad580ffp-4, 0x1.3fd7d44c50173p-6, 0x1.7eeea01b6851dp-3,
                -0x1.78a5e46fc474ap-3, -0x1.995259dbd2d28p-3, 0x1.3be1200c48de3p-1,
                -0x1.a1df6bed60366p-2, -0x1.8d4aa987fc122p-1, 0x1.49c672fbb08b1p+1,
                -0x1.0962386f7a9ebp+2, 0x1.3079edf49c6fp+2, -0x1.0fb06dfed4c7ep+2,
                0x1.7fee004e24026p+1, -0x1.9ddb23c3e1e05p+0, 0x1.16ecefcfa4a02p-1,
                0x1.f7f5df66fc5e9p-5, -0x1.1df1ad154a282p-2, 0x1.dd2c8b74febf7p-3);
}

// erfinv(x) = x + x erfinv_centre(w - 2), where w = -log(1 - x^2)
MATH_INLINE float erfinv_centre(float x) {  // On [-2, 2], error 2^-25.7.
  return horner(x, 0x1.224262p-24f, 0x1.d17378p-23f, -0x1.474772p-18f, 0x1.07ddccp-17f,
                0x1.c4e2a2p-13f, -0x1.bbaa34p-10f, -0x1.01f832p-9f, 0x1.ff8672p-3f, 0x1.8244b4p-2f);
}
MATH_INLINE double erfinv_centre(double x) {  // On [-2, 2], error 2^-56.1.
  return horner(x, -0x1.2f0db8206baa7p-55, 0x1.2bd67b80c2225p-52, 0x1.59741c7f2002dp-50,
                -0x1.5d29fd29df025p-46, 0x1.4097a171abddep-46, 0x1.db0cce6cf98b7p-41,
                -0x1.30f2e7109fcc2p-38, -0x1.757b493a44532p-36, 0x1.432cafe3a25fap-32,
                -0x1.19d8891677ac9p-32, -0x1.bb1ae6951a00ep-27, 0x1.289ea53c542a8p-24,
                0x1.545099555a50ap-22, -0x1.471ec4df1b1dfp-18, 0x1.fcca0b29f88cdp-18,
                0x1.c4dab7c6120d2p-13, -0x1.bb9627a1f081cp-10, -0x1.01f7f04aa43ecp-9,
                0x1.ff8666bb1460dp-3, 0x1.8244b4540a1adp-2);
}

// erfinv(x) / x - t, where t = sqrt(-log(1 - x^2)), on [2.0, 32.0), error 2^-24.7.
MATH_TABLE float erfinv_edge_float[16][8] = {
  {0x1.2p+1f, -0x1.a74f64p-8f, 0x1.96d0e4p-10f, 0x1.650788p-6f, -0x1.aab6d2p-5f, 0x1.0f2dep-4f,
   -0x1.5b7cfcp-5f, -0x1.413f62p-3f},
  {0x1.6p+1f, 0x1.995dfep-11f, -0x1.69da5p-8f, 0x1.794abcp-7f, -0x1.067ad4p-6f, 0x1.262712p-6f,
   -0x1.421004p-8f, -0x1.556a0ep-3f},
  {0x1.ap+1f, 0x1.fcb62ep-11f, -0x1.c49bdp-10f, 0x1.4656ap-9f, -0x1.eb859cp-9f, 0x1.5ffdd8p-8f,
   0x1.58a6aep-8f, -0x1.5433c8p-3f},
  {0x1.ep+1f, -0x1.d43912p-15f, -0x1.217ae4p-12f, 0x1.2a1d7cp-11f, -0x1.51367p-10f, 0x1.0d2e72p-9f,
   0x1.1c594cp-7f, -0x1.4cca9ap-3f},
  {0x1.2p+2f, 0x1.385512p-17f, -0x1.665fbep-15f, 0x1.386aaap-13f, -0x1.c2ea98p-12f, 0x1.5733c2p-12f,
   0x1.4f4eccp-7f, -0x1.3df1b6p-3f},
  {0x1.6p+2f, 0x1.0ca5fap-19f, -0x1.58c80ap-17f, 0x1.522c54p-15f, -0x1.aef53cp-14f,
   -0x1.82185cp-12f, 0x1.48c382p-7f, -0x1.28f624p-3f},
  {0x1.ap+2f, 0x1.f305cap-23f, -0x1.8f0a2ap-19f, 0x1.891f3ep-17f, -0x1.69e17ap-17f,
   -0x1.0bbbaep-11f, 0x1.2a7f1ap-7f, -0x1.155018p-3f},
  {0x1.ep+2f, -0x1.0ff484p-21f, -0x1.ec4f8p-21f, 0x1.b85146p-19f, 0x1.f839a2p-17f, -0x1.04049p-11f,
   0x1.0919fap-7f, -0x1.03b4bep-3f},
  {0x1.2p+3f, 0x1.6ad04cp-26f, -0x1.5957bcp-23f, -0x1.cd1736p-23f, 0x1.58ef4ap-16f,
   -0x1.acd05ep-12f, 0x1.b8e272p-8f, -0x1.da072ap-4f},
  {0x1.6p+3f, 0x1.f320c8p-26f, 0x1.a43036p-28f, -0x1.876b12p-21f, 0x1.0a7d0ep-16f, -0x1.387fcap-12f,
   0x1.5cdb42p-8f, -0x1.a8f90ap-4f},
  {0x1.ap+3f, -0x1.a6d8cep-26f, 0x1.5064cp-26f, -0x1.fc1bfep-22f, 0x1.717c06p-17f, -0x1.c959ap-13f,
   0x1.19d98cp-8f, -0x1.81c58cp-4f},
  {0x1.ep+3f, -0x1.516144p-27f, 0x1.e7a628p-27f, -0x1.608444p-22f, 0x1.fe576ap-18f, -0x1.55a3cp-13f,
   0x1.d0b996p-9f, -0x1.61c89ep-4f},
  {0x1.2p+4f, -0x1.6453fep-36f, 0x1.01865p-27f, -0x1.9356dcp-23f, 0x1.2f9f14p-18f, -0x1.cc41fep-14f,
   0x1.675316p-9f, -0x1.3b7b32p-4f},
  {0x1.6p+4f, -0x1.c18834p-34f, 0x1.aef0e2p-29f, -0x1.779db6p-24f, 0x1.48f468p-19f,
   -0x1.23419cp-14f, 0x1.0b88a4p-9f, -0x1.14bd46p-4f},
  {0x1.ap+4f, -0x1.b9d5c8p-33f, 0x1.837b8ap-30f, -0x1.77ef4cp-25f, 0x1.81d9a8p-20f,
   -0x1.887738p-15f, 0x1.9f4df4p-10f, -0x1.ee928ep-5f},
  {0x1.ep+4f, -0x1.a68f44p-33f, 0x1.81fbf4p-31f, -0x1.9620e8p-26f, 0x1.e25736p-21f,
   -0x1.158f6ap-15f, 0x1.4cadb2p-10f, -0x1.c01f14p-5f},
};

// erfinv(x) / x - t, where t = sqrt(-log(1 - x^2)), on [2.0, 32.0), error 2^-53.3.
MATH_TABLE double erfinv_edge_double[16][16] = {
  {0x1.2p+1, 0x1.f87f8cd246801p-16, -0x1.107f3212c3751p-14, -0x1.e9f7f034b301p-15,
   0x1.35a1ead0d6252p-12, -0x1.4cdabb67b733dp-14, -0x1.f48c915073387p-11, 0x1.45b4cc4150d5cp-10,
   0x1.008ee062a162p-9, -0x1.a727d62b8e419p-8, 0x1.60e0ea36f6d7ep-10, 0x1.64d9b913d8fb8p-6,
   -0x1.aaa988653416dp-5, 0x1.0f2e576d9e70dp-4, -0x1.5b7d164725bcbp-5, -0x1.413f6282a689ep-3},
  {0x1.6p+1, -0x1.0f0b5d57713bcp-17, 0x1.113c1e4303dbcp-16, 0x1.d4ee47411355fp-17,
   -0x1.909c46fe27d35p-14, 0x1.f819cc40c4aeep-14, 0x1.49703778b7e8bp-13, -0x1.936b145cc9a7dp-11,
   0x1.e18f5050da0e7p-11, 0x1.f59e4dab994b7p-11, -0x1.70866c948aee2p-8, 0x1.78e2ec259c4d9p-7,
   -0x1.066d6b3243875p-6, 0x1.26285d99410b8p-6, -0x1.42106fb1fc8b5p-8, -0x1.556a0e45b2d49p-3},
  {0x1.ap+1, 0x1.0fa4660c0652cp-22, -0x1.0bc4eb9db95cep-18, 0x1.af1c7b5225ec9p-19,
   0x1.a2480644c5d63p-17, -0x1.8d2c0bd87a41ep-15, 0x1.1e6aa0e42f2c5p-14, 0x1.9333d90e3f58cp-16,
   -0x1.7448bc2974227p-12, 0x1.f3cc53496eee8p-11, -0x1.ba9240daa048ap-10, 0x1.468eecaa2cd64p-9,
   -0x1.ebadabb9fba5cp-9, 0x1.5ffcfe5b6c27fp-8, 0x1.58a6d641d5443p-8, -0x1.5433c7f2a5b83p-3},
  {0x1.ep+1, 0x1.fed2ba292eb2cp-19, 0x1.222fa295a7928p-21, -0x1.51043d29a8abbp-19,
   0x1.205364c9a969bp-19, 0x1.ba0f9c2f401d8p-20, -0x1.0d1396be00e83p-16, 0x1.8cba5fe977404p-15,
   -0x1.9182fcf7d2638p-14, 0x1.4e9232f81faffp-13, -0x1.167a2f8eef7e6p-12, 0x1.1d8c585efe68p-11,
   -0x1.514c18b2e08bp-10, 0x1.0d47b9147705cp-9, 0x1.1c59512a671a2p-7, -0x1.4cca9acac674cp-3},
  {0x1.2p+2, -0x1.5384462656754p-29, -0x1.ec0b6e3f4f64dp-27, 0x1.566ba52b9eb6ap-24,
   -0x1.e2142aeb781abp-23, 0x1.05fe1c6128313p-21, -0x1.e8116f86aa6a5p-21, 0x1.b842461b9b014p-20,
   -0x1.e34249b03f60cp-19, 0x1.744801b3247c6p-17, -0x1.58191b966aaa6p-15, 0x1.36414959e1cf4p-13,
   -0x1.c324a664fb21p-12, 0x1.57592ac1e8b26p-12, 0x1.4f4eda58da50bp-7, -0x1.3df1b69af11ecp-3},
  {0x1.6p+2, -0x1.0e3dec986a9ecp-33, -0x1.9ea7df0b1244p-33, 0x1.17740a14af98ep-31,
   -0x1.b8f4a7c550195p-31, 0x1.a7ac7d4e4efep-29, -0x1.0e86d05f666bdp-26, 0x1.674be621a5a1fp-24,
   -0x1.d598bf9037bffp-22, 0x1.250b981ebed78p-19, -0x1.52a3ce69031d1p-17, 0x1.5168d4e43bb27p-15,
   -0x1.af0b5a56a3f8p-14, -0x1.821530c38e4adp-12, 0x1.48c3830399513p-7, -0x1.28f6240ccf774p-3},
  {0x1.ap+2, -0x1.16d23b02eff3ep-35, -0x1.020b695622b55p-39, 0x1.6186ddc12ac24p-35,
   -0x1.2f9cf026eae67p-34, 0x1.e356066872f2cp-32, -0x1.892f8674cf2ap-29, 0x1.2ea80c41a6abep-26,
   -0x1.bf7178d541a38p-24, 0x1.37ac8c493d78ep-21, -0x1.87a16707f06f1p-19, 0x1.83ecc66e2da21p-17,
   -0x1.6a2eb194ccf2bp-17, -0x1.0bb910c65261ep-11, 0x1.2a7f1aed6c6dap-7, -0x1.15501814fc624p-3},
  {0x1.ep+2, -0x1.0812a37711db5p-32, -0x1.8bea0513174p-42, 0x1.efd00ec6244bap-33,
   -0x1.b4f78422e5a5bp-37, 0x1.0ed13240a4713p-37, -0x1.620df78b129e2p-31, 0x1.301c5ef3c46d7p-28,
   -0x1.eee06c588ec72p-26, 0x1.7676cf380676ap-23, -0x1.e79663e7cf25ep-21, 0x1.90415c76dff7cp-19,
   0x1.f837aec7044fdp-17, -0x1.03ff8d9f018d2p-11, 0x1.0919f9e0d535p-7, -0x1.03b4be28095f1p-3},
  {0x1.2p+3, 0x1.2bcdc91b62abep-47, -0x1.4c8062bcf818dp-46, 0x1.241b4cace99bep-43,
   -0x1.70f0d0538803dp-40, 0x1.842618d304efp-37, -0x1.899a20e9ba31bp-34, 0x1.7febfb2b61e65p-31,
   -0x1.5e5f576e72857p-28, 0x1.1a16838f6a2d2p-25, -0x1.461c7a7e59543p-23, -0x1.fc7f589e5d6bfp-23,
   0x1.58dc927bc98dap-16, -0x1.accd56c8ec04fp-12, 0x1.b8e2742818cedp-8, -0x1.da072a61ba4e9p-4},
  {0x1.6p+3, 0x1.3f307dd27eafap-49, -0x1.2489c6a896cbcp-50, 0x1.1dbf6009af66cp-49,
   -0x1.bfec53be33ab5p-44, 0x1.159afb78d45c2p-40, -0x1.41c425bda5a98p-37, 0x1.60cca2d46d3b9p-34,
   -0x1.5471101e1d3b7p-31, 0x1.d29198da6a812p-29, 0x1.029f99d1d91aap-27, -0x1.6f690df90984dp-21,
   0x1.0a78d145cab84p-16, -0x1.3885c8262d8eep-12, 0x1.5cdb42e07bd6ap-8, -0x1.a8f9094081168p-4},
  {0x1.ap+3, 0x1.ced82de64fdc5p-48, -0x1.17dcd153a327dp-53, -0x1.9de3cf00b78b7p-46,
   -0x1.7c478d9b59925p-47, 0x1.583c2287bee96p-43, -0x1.521003c644579p-40, 0x1.7aaf8374e9081p-37,
   -0x1.2b766c5c58a57p-34, -0x1.c47fc31493f37p-33, 0x1.4db222906677fp-26, -0x1.14ff44cfb0424p-21,
   0x1.717ed9b6a4be4p-17, -0x1.c94e27a098968p-13, 0x1.19d98b82490c1p-8, -0x1.81c58cb757b5fp-4},
  {0x1.ep+3, -0x1.b5465d8ddd291p-50, -0x1.1b1100f84598p-57, 0x1.9fe08a0f50ebcp-48,
   -0x1.a31d00fef1972p-50, 0x1.33e8d929d3c0cp-47, -0x1.872cd84bfe0cdp-43, 0x1.5d6ac3d3c8063p-40,
   0x1.5a6e37b8c9ab4p-38, -0x1.07c73a4d6e3ebp-31, 0x1.ed19c51e2d6a5p-27, -0x1.7213af3f592cfp-22,
   0x1.fe5378b9f60d9p-18, -0x1.559f5b3cf354cp-13, 0x1.d0b9969f3e801p-9, -0x1.61c89e4665f7fp-4},
  {0x1.2p+4, 0x1.65f422d06e583p-65, -0x1.2937a7ca6a57ap-61, 0x1.f80ad09474429p-58,
   -0x1.a1e7ae9c9e73ep-54, 0x1.15566141a1eaap-50, -0x1.16852054f8dcdp-48, -0x1.c6485d0caa9bep-43,
   0x1.425980939cc35p-37, -0x1.33036189e0a6dp-32, 0x1.feeeedc41f8e4p-28, -0x1.8f6ed87b8b5cap-23,
   0x1.2fa0e255cb6ecp-18, -0x1.cc45e67003608p-14, 0x1.675315b132d1p-9, -0x1.3b7b31831a187p-4},
  {0x1.6p+4, -0x1.c75beb8840b54p-63, -0x1.84d9b69517328p-67, 0x1.c4180e906db5dp-59,
   -0x1.d40d2c35237dcp-61, -0x1.60aa87af3bcc2p-54, 0x1.c49fe704210bdp-49, -0x1.00ef81a856017p-43,
   0x1.fee2a2159848cp-39, -0x1.db367c5678e76p-34, 0x1.aa543f32fb36fp-29, -0x1.776bfac7d4538p-24,
   0x1.48f7b4cd7c746p-19, -0x1.2341b5c74a45cp-14, 0x1.0b88a34c90ae9p-9, -0x1.14bd45fcb7955p-4},
  {0x1.ap+4, -0x1.f28d6668db7edp-63, 0x1.6f458cf660f63p-69, 0x1.ceaaace72ed68p-59,
   0x1.a678bc1fe4386p-61, -0x1.d0a23690d9f39p-55, 0x1.514a45e2367eap-50, -0x1.6c22e31c90a5p-45,
   0x1.7b42d9830dbbcp-40, -0x1.814ffaf142bafp-35, 0x1.824d399f5f338p-30, -0x1.815f1cb463eaep-25,
   0x1.81d8f7c810f68p-20, -0x1.8872807a20d4ap-15, 0x1.9f4df4758f4afp-10, -0x1.ee928e96d71f3p-5},
  {0x1.ep+4, 0x1.acbd059f13e16p-67, 0x1.3809c03e7d472p-69, -0x1.9f177bbabed3ep-63,
   0x1.1a778d34b59cap-62, -0x1.5ea97f67ada52p-57, 0x1.cbfe83ae7fcedp-52, -0x1.09b434b405377p-46,
   0x1.2df32aa3b5251p-41, -0x1.53d201b9f92e7p-36, 0x1.7cb64a69cbdebp-31, -0x1.aae7458bd9b64p-26,
   0x1.e25cb8e610353p-21, -0x1.158a38e5815fep-15, 0x1.4cadb13cfb2dcp-10, -0x1.c01f14a602abcp-5},
};
MATH_INLINE float erfinv_edge(float x) { return piecewise(x, 1, erfinv_edge_float); }
MATH_INLINE double erfinv_edge(double x) { return piecewise(x, 1, erfinv_edge_double); }

}  // namespace __offload::math
