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
  return horner(x, 0x1.bd99ap-51, -0x1.567c4p-45, 0x1.ec20dp-41, -0x1.b6dbfp-37, 0x1.0fbb3p-33,
                -0x1.ee8c7p-31, 0x1.545bp-28, -0x1.650151315ba48p-26, 0x1.17ccfc2549b27p-24,
                -0x1.2d2c948d87f22p-23, 0x1.1fd28b2c39994p-23, 0x1.6ed8a2690ed5fp-22,
                -0x1.d567ebc020876p-20, 0x1.7d8e4e7a6f716p-19, 0x1.c8704c8f487cep-19,
                -0x1.f29d3347fad4ep-16, 0x1.0e7d415451c18p-14, 0x1.b22f4a3a5518p-16,
                -0x1.35655729c20b1p-11, 0x1.bca67c80785f6p-10, -0x1.b6b68c8fd9abp-13,
                -0x1.39668593c186p-6, 0x1.a4f4e2a1b1c72p-4, 0x1.45f306dc9c89cp-1,
                0x1.06eba8214db68p-3);
}

// (1 + 2 x) erfcx(x) = 1 + erfcx_tail(x / (x + k) - 1 / 2), with k = 2 or 4
MATH_INLINE float erfcx_tail(float x) {  // On [-0.5, 0.5], error 2^-25.4.
  return horner(x, 0x1.0924bep-3f, 0x1.4efcf8p-3f, -0x1.76d4e2p-3f, -0x1.6d1a7ep-2f, 0x1.3f01dep-3f,
                0x1.1ca12p-1f, -0x1.06c1e4p-2f, -0x1.bc17fcp-1f, 0x1.4ff922p+0f, -0x1.54083cp-1f,
                -0x1.7bf5dap-3f, 0x1.1ba03ap-2f);
}
MATH_INLINE double erfcx_tail(double x) {  // On [-0.5, 0.5], error 2^-54.6.
  return horner(x, 0x1.f18p-8, 0x1.b2a8bp-8, -0x1.a3135p-6, -0x1.19fa4p-6, 0x1.c71dbp-5,
                0x1.3207dp-6, -0x1.b8898p-4, 0x1.3fd7dp-6, 0x1.7eee9f37c631dp-3,
                -0x1.78a5e3c778a57p-3, -0x1.99525951b4c7ep-3, 0x1.3be11ff9d1ebap-1,
                -0x1.a1df6bff80897p-2, -0x1.8d4aa983f4489p-1, 0x1.49c672fc02295p+1,
                -0x1.0962386f89cdap+2, 0x1.3079edf4993fap+2, -0x1.0fb06dfed3d59p+2,
                0x1.7fee004e2445cp+1, -0x1.9ddb23c3e1fcdp+0, 0x1.16ecefcfa49bp-1,
                0x1.f7f5df66fc67ap-5, -0x1.1df1ad154a281p-2, 0x1.dd2c8b74febf7p-3);
}

// erfinv(x) = x + x erfinv_binary(log2(1 - x^2))
MATH_INLINE float erfinv_binary(float x) {  // On [-6, 0], error 2^-25.5.
  return horner(x, 0x1.c4400ap-29f, 0x1.014466p-24f, -0x1.92584cp-24f, -0x1.2bc83cp-17f,
                -0x1.148abap-15f, 0x1.958c3ap-11f, 0x1.6b7f0ep-8f, -0x1.495c12p-3f,
                -0x1.d203bcp-4f);
}

// erfinv(x) = x + x erfinv_centre(w - 2), where w = -log(1 - x^2)
MATH_INLINE float erfinv_centre(float x) {  // On [-2, 2], error 2^-25.7.
  return horner(x, 0x1.224262p-24f, 0x1.d17378p-23f, -0x1.474772p-18f, 0x1.07ddccp-17f,
                0x1.c4e2a2p-13f, -0x1.bbaa34p-10f, -0x1.01f832p-9f, 0x1.ff8672p-3f, 0x1.8244b4p-2f);
}
MATH_INLINE double erfinv_centre(double x) {  // On [-2, 2], error 2^-56.3.
  return horner(x, -0x1.2f0dcp-55, 0x1.2bd68p-52, 0x1.59742p-50, -0x1.5d2ap-46, 0x1.4097ap-46,
                0x1.db0cdp-41, -0x1.30f2ep-38, -0x1.757b4935f116dp-36, 0x1.432cae7012ccap-32,
                -0x1.19d8894ab7ef8p-32, -0x1.bb1ae659f49e3p-27, 0x1.289ea53d74588p-24,
                0x1.54509950cb474p-22, -0x1.471ec4df24ea8p-18, 0x1.fcca0b2a51583p-18,
                0x1.c4dab7c61254cp-13, -0x1.bb9627a1f0b19p-10, -0x1.01f7f04aa4401p-9,
                0x1.ff8666bb1460ep-3, 0x1.8244b4540a1adp-2);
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
  {0x1.ep+2f, -0x1.0f2a86p-21f, -0x1.ec4feep-21f, 0x1.b83cbap-19f, 0x1.f839a4p-17f,
   -0x1.04048ep-11f, 0x1.0919fap-7f, -0x1.03b4bep-3f},
  {0x1.2p+3f, 0x1.6ad04cp-26f, -0x1.5957bcp-23f, -0x1.cd1736p-23f, 0x1.58ef4ap-16f,
   -0x1.acd05ep-12f, 0x1.b8e272p-8f, -0x1.da072ap-4f},
  {0x1.6p+3f, 0x1.f34b0ap-26f, 0x1.a42f7p-28f, -0x1.876c3cp-21f, 0x1.0a7d0ep-16f, -0x1.387fcap-12f,
   0x1.5cdb42p-8f, -0x1.a8f90ap-4f},
  {0x1.ap+3f, -0x1.a693bap-26f, 0x1.5064dp-26f, -0x1.fc247ep-22f, 0x1.717c06p-17f, -0x1.c9599ep-13f,
   0x1.19d98cp-8f, -0x1.81c58cp-4f},
  {0x1.ep+3f, -0x1.516144p-27f, 0x1.e7a628p-27f, -0x1.608444p-22f, 0x1.fe576ap-18f, -0x1.55a3cp-13f,
   0x1.d0b996p-9f, -0x1.61c89ep-4f},
  {0x1.2p+4f, -0x1.6319b8p-36f, 0x1.018764p-27f, -0x1.9356fep-23f, 0x1.2f9f12p-18f,
   -0x1.cc41fep-14f, 0x1.675316p-9f, -0x1.3b7b32p-4f},
  {0x1.6p+4f, -0x1.c18834p-34f, 0x1.aef0e2p-29f, -0x1.779db6p-24f, 0x1.48f468p-19f,
   -0x1.23419cp-14f, 0x1.0b88a4p-9f, -0x1.14bd46p-4f},
  {0x1.ap+4f, -0x1.b8f526p-33f, 0x1.837b7ap-30f, -0x1.77f4cp-25f, 0x1.81d9a8p-20f, -0x1.887736p-15f,
   0x1.9f4df4p-10f, -0x1.ee928ep-5f},
  {0x1.ep+4f, -0x1.a6b17cp-33f, 0x1.81f7cap-31f, -0x1.961ff8p-26f, 0x1.e2573ap-21f,
   -0x1.158f6ap-15f, 0x1.4cadb2p-10f, -0x1.c01f14p-5f},
};

// erfinv(x) / x - t, where t = sqrt(-log(1 - x^2)), on [2.0, 32.0), error 2^-53.2.
MATH_TABLE double erfinv_edge_double[16][16] = {
  {0x1.2p+1, 0x1.fd57f381b054cp-16, -0x1.107e9a9ae5966p-14, -0x1.ea8003e931fc3p-15,
   0x1.35a1e65f67b7ap-12, -0x1.4cd4e171ce079p-14, -0x1.f48c9147b81e4p-11, 0x1.45b4c8482373p-10,
   0x1.008ee062e6f78p-9, -0x1.a727d626137b9p-8, 0x1.60e0ea36f13acp-10, 0x1.64d9b913d57cap-6,
   -0x1.aaa9886534166p-5, 0x1.0f2e576d9e719p-4, -0x1.5b7d164725bcbp-5, -0x1.413f6282a689ep-3},
  {0x1.6p+1, -0x1.0f0b5d57713bcp-17, 0x1.113c1e4303dbcp-16, 0x1.d4ee47411355fp-17,
   -0x1.909c46fe27d35p-14, 0x1.f819cc40c4aeep-14, 0x1.49703778b7e8bp-13, -0x1.936b145cc9a7dp-11,
   0x1.e18f5050da0e7p-11, 0x1.f59e4dab994b7p-11, -0x1.70866c948aee2p-8, 0x1.78e2ec259c4d9p-7,
   -0x1.066d6b3243875p-6, 0x1.26285d99410b8p-6, -0x1.42106fb1fc8b5p-8, -0x1.556a0e45b2d49p-3},
  {0x1.ap+1, 0x1.26a9f4eab9ca8p-22, -0x1.0bac79a96ab68p-18, 0x1.ae7bf235e8ee7p-19,
   0x1.a2459978148a6p-17, -0x1.8d2b2f67c8da9p-15, 0x1.1e6aa6af04b53p-14, 0x1.9333c64511417p-16,
   -0x1.7448bc3629bfbp-12, 0x1.f3cc534cb5662p-11, -0x1.ba9240da93ffep-10, 0x1.468eecaa2ab4fp-9,
   -0x1.ebadabb9fbad7p-9, 0x1.5ffcfe5b6c28ep-8, 0x1.58a6d641d5443p-8, -0x1.5433c7f2a5b83p-3},
  {0x1.ep+1, 0x1.d529c4481e896p-19, 0x1.23d9b65e527b8p-21, -0x1.47ff224b7fa6p-19,
   0x1.203ea684fe4f6p-19, 0x1.b888606d203c7p-20, -0x1.0d1365e4cf20ep-16, 0x1.8cbae27a489ccp-15,
   -0x1.9182fd62c732fp-14, 0x1.4e92324796ec1p-13, -0x1.167a2f8e85362p-12, 0x1.1d8c585f6c7a5p-11,
   -0x1.514c18b2e0afep-10, 0x1.0d47b91476eecp-9, 0x1.1c59512a671a2p-7, -0x1.4cca9acac674cp-3},
  {0x1.2p+2, -0x1.5384462656754p-29, -0x1.ec0b6e3f4f64dp-27, 0x1.566ba52b9eb6ap-24,
   -0x1.e2142aeb781abp-23, 0x1.05fe1c6128313p-21, -0x1.e8116f86aa6a5p-21, 0x1.b842461b9b014p-20,
   -0x1.e34249b03f60cp-19, 0x1.744801b3247c6p-17, -0x1.58191b966aaa6p-15, 0x1.36414959e1cf4p-13,
   -0x1.c324a664fb21p-12, 0x1.57592ac1e8b26p-12, 0x1.4f4eda58da50bp-7, -0x1.3df1b69af11ecp-3},
  {0x1.6p+2, -0x1.d58a809d1f328p-34, -0x1.9fdbb379e6f74p-33, 0x1.0fc8c9c7bbb3ap-31,
   -0x1.b8b8b2290cd5p-31, 0x1.a852870a31daep-29, -0x1.0e875da0aaa8ap-26, 0x1.674b08ecaa7a6p-24,
   -0x1.d598be5ab8858p-22, 0x1.250b98b3ef5a5p-19, -0x1.52a3ce699d12p-17, 0x1.5168d4e3def16p-15,
   -0x1.af0b5a56a38cfp-14, -0x1.821530c38e243p-12, 0x1.48c3830399513p-7, -0x1.28f6240ccf774p-3},
  {0x1.ap+2, -0x1.000dfb2bfb9dcp-35, -0x1.0ac94265c6a6fp-39, 0x1.4dd0ff008c832p-35,
   -0x1.2f661cdc8f4e6p-34, 0x1.e42ba970bfee2p-32, -0x1.89300895d7823p-29, 0x1.2ea77dbfa6828p-26,
   -0x1.bf717845620c4p-24, 0x1.37ac8ca97fb87p-21, -0x1.87a1670838d48p-19, 0x1.83ecc66df1b0bp-17,
   -0x1.6a2eb194cc8c8p-17, -0x1.0bb910c6525ecp-11, 0x1.2a7f1aed6c6dap-7, -0x1.15501814fc624p-3},
  {0x1.ep+2, -0x1.e3f4574a95fd6p-33, -0x1.04c6cb1b9478fp-41, 0x1.c9808a2b5ce1p-33,
   -0x1.b1e258796cd13p-37, 0x1.dec5da941c31ep-37, -0x1.6211a1d1bfdf8p-31, 0x1.300aff3690b5ap-28,
   -0x1.eee06848d002p-26, 0x1.7676dafbb6171p-23, -0x1.e79663e9dbdddp-21, 0x1.90415c6f8690ep-19,
   0x1.f837aec70509bp-17, -0x1.03ff8d9f01748p-11, 0x1.0919f9e0d535p-7, -0x1.03b4be28095f1p-3},
  {0x1.2p+3, 0x1.18eaea40dfc52p-47, -0x1.4c721a273b079p-46, 0x1.28331c0f1f2acp-43,
   -0x1.70f184b4088e5p-40, 0x1.840fe1b6e1b8cp-37, -0x1.899a1d8a89f7fp-34, 0x1.7fec368d50fb5p-31,
   -0x1.5e5f5775fa1a4p-28, 0x1.1a16833f04c8bp-25, -0x1.461c7a7e49fc8p-23, -0x1.fc7f589b3a476p-23,
   0x1.58dc927bc98aep-16, -0x1.accd56c8ec0a3p-12, 0x1.b8e2742818cedp-8, -0x1.da072a61ba4e9p-4},
  {0x1.6p+3, 0x1.256d0fbb98823p-49, -0x1.2429ab08afc56p-50, 0x1.772408ce5dee3p-49,
   -0x1.bff10cf006b61p-44, 0x1.155e47ef1c06bp-40, -0x1.41c41a7d00446p-37, 0x1.60cd4547d25dap-34,
   -0x1.547110371c554p-31, 0x1.d2919721c70ccp-29, 0x1.029f99d23e52ap-27, -0x1.6f690df8c48c7p-21,
   0x1.0a78d145cab72p-16, -0x1.3885c8262d90bp-12, 0x1.5cdb42e07bd6ap-8, -0x1.a8f9094081168p-4},
  {0x1.ap+3, 0x1.a83e5ae20333bp-48, -0x1.0e6d4521acc38p-53, -0x1.7c6cf9d47fc53p-46,
   -0x1.7cbe239a6a3dep-47, 0x1.528ef57d8ba65p-43, -0x1.520ee9a79f1eap-40, 0x1.7abeb06b85b04p-37,
   -0x1.2b766ecdf5b49p-34, -0x1.c48015487178cp-33, 0x1.4db22291046f4p-26, -0x1.14ff44cee2dfap-21,
   0x1.717ed9b6a4b74p-17, -0x1.c94e27a098a14p-13, 0x1.19d98b82490c1p-8, -0x1.81c58cb757b5fp-4},
  {0x1.ep+3, -0x1.908e80aa00809p-50, -0x1.456f9e2fe59f1p-57, 0x1.800a8f8217b83p-48,
   -0x1.a212bb1d4c4e5p-50, 0x1.49839803f6523p-47, -0x1.872f51e15ca0ep-43, 0x1.5d4de125eda4p-40,
   0x1.5a6e42b3a30b7p-38, -0x1.07c735694b151p-31, 0x1.ed19c51dd4a6ap-27, -0x1.7213af3fbafe6p-22,
   0x1.fe5378b9f6118p-18, -0x1.559f5b3cf3523p-13, 0x1.d0b9969f3e801p-9, -0x1.61c89e4665f7fp-4},
  {0x1.2p+4, 0x1.65f422cb4b0b2p-65, -0x1.2937a7ca6a162p-61, 0x1.f80ad094d81dfp-58,
   -0x1.a1e7ae9c9e76ep-54, 0x1.15566141a0ad7p-50, -0x1.16852054f8dccp-48, -0x1.c6485d0caa995p-43,
   0x1.425980939cc35p-37, -0x1.33036189e0a6dp-32, 0x1.feeeedc41f8e4p-28, -0x1.8f6ed87b8b5cap-23,
   0x1.2fa0e255cb6ecp-18, -0x1.cc45e67003608p-14, 0x1.675315b132d1p-9, -0x1.3b7b31831a187p-4},
  {0x1.6p+4, -0x1.a1759b18e2f5cp-63, -0x1.8fef16056926cp-67, 0x1.a33f2dd2ad71p-59,
   -0x1.d1dfc4b3ce61p-61, -0x1.5b18ab623396bp-54, 0x1.c49f412c8bcp-49, -0x1.00f15de8e1983p-43,
   0x1.fee2a27197863p-39, -0x1.db367b143e0fp-34, 0x1.aa543f32e3f7ap-29, -0x1.776bfac80696p-24,
   0x1.48f7b4cd7c767p-19, -0x1.2341b5c74a432p-14, 0x1.0b88a34c90ae9p-9, -0x1.14bd45fcb7955p-4},
  {0x1.ap+4, -0x1.c8dd7fa50fe99p-63, 0x1.1b96ab5df6cfdp-69, 0x1.aa86642d43237p-59,
   0x1.aa9440ac38528p-61, -0x1.c45f131fdffc2p-55, 0x1.5147d49e406f3p-50, -0x1.6c2b156a942e8p-45,
   0x1.7b42dadd9add7p-40, -0x1.814ff82ac291p-35, 0x1.824d399f07b96p-30, -0x1.815f1cb4d2e6dp-25,
   0x1.81d8f7c810fe4p-20, -0x1.8872807a20cedp-15, 0x1.9f4df4758f4afp-10, -0x1.ee928e96d71f3p-5},
  {0x1.ep+4, 0x1.8f8fbaa0ae0f4p-67, 0x1.6b4d706d5afe3p-69, -0x1.85ea2910dcac4p-63,
   0x1.15761c73515e7p-62, -0x1.60c9717b20ab9p-57, 0x1.cc046e0d7feddp-52, -0x1.09b37fd8c8cfap-46,
   0x1.2df3290332c7ap-41, -0x1.53d201f6ecb87p-36, 0x1.7cb64a6a340bap-31, -0x1.aae7458bd037p-26,
   0x1.e25cb8e6102c1p-21, -0x1.158a38e581602p-15, 0x1.4cadb13cfb2dcp-10, -0x1.c01f14a602abcp-5},
};
MATH_INLINE float erfinv_edge(float x) { return piecewise(x, 1, erfinv_edge_float); }
MATH_INLINE double erfinv_edge(double x) { return piecewise(x, 1, erfinv_edge_double); }

}  // namespace __offload::math
