// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// I0(x) = i0_series(x^2)
MATH_INLINE float i0_series(float x) {  // On [0, 36], error 2^-28.2.
  return horner(x, 0x1.059acp-46f, 0x1.2535b6p-39f, 0x1.08731p-31f, 0x1.228318p-24f,
                0x1.c73a1ap-18f, 0x1.c71a12p-12f, 0x1.000016p-6f, 0x1.fffffep-3f, 0x1p+0f);
}
MATH_INLINE double i0_series(double x) {  // On [0, 4], error 2^-62.6.
  return horner(x, 0x1.1823p-55, 0x1.51c26p-47, 0x1.522c0937ba4ep-39, 0x1.02e857782da98p-31,
                0x1.23456797c27a9p-24, 0x1.c71c71c6ea5aap-18, 0x1.c71c71c71ccd8p-12,
                0x1.ffffffffffff8p-7, 0x1p-2, 0x1p+0);
}

// exp(-x) I0(x) on [2.0, 32.0), error 2^-53.1.
MATH_TABLE double i0_pieces_double[16][14] = {
  {0x1.2p+1, -0x1.2aca0c81e77a5p-25, -0x1.036a981eb31a6p-23, 0x1.82e897741c9abp-21,
   -0x1.02706f8c7e7bdp-18, 0x1.3fea7946a8cc8p-16, -0x1.66c4a3b7db272p-14, 0x1.6998c7d982675p-12,
   -0x1.451b57ce2a853p-10, 0x1.03763e5039f17p-8, -0x1.70e00c3565c61p-7, 0x1.dfb21424933c4p-6,
   -0x1.382d8ef4409e6p-4, 0x1.26548ee58f87ep-2},
  {0x1.6p+1, -0x1.848616b323c1fp-24, -0x1.97b5e72af383ep-25, 0x1.42c692ef742dp-22,
   -0x1.9d51822d1be65p-20, 0x1.036a4953256bfp-17, -0x1.288b0b844bf83p-15, 0x1.32e2a8da21fe1p-13,
   -0x1.1ea53d6a7d37bp-11, 0x1.e468f0244bf56p-10, -0x1.77e2fbe563639p-8, 0x1.176fb7b392dafp-6,
   -0x1.b82b3e13397b7p-5, 0x1.0594bb49e46c6p-2},
  {0x1.ap+1, 0x1.325796850ed08p-24, -0x1.3fb4fb9796a47p-26, 0x1.a54e4857b7bf3p-24,
   -0x1.4e1fa2679e473p-21, 0x1.aaf0d21d89afbp-19, -0x1.f35f1eb18e511p-17, 0x1.0b0871108bea4p-14,
   -0x1.05859325d3d63p-12, 0x1.d9cf34e9b010bp-11, -0x1.97297b64e3bd9p-9, 0x1.5d394c743a532p-7,
   -0x1.4952fcd901d3dp-5, 0x1.db9c5307ab667p-3},
  {0x1.ep+1, -0x1.1de59a3a636dap-25, -0x1.fd4aa34665ecdp-28, 0x1.bfc3af4fb0ab5p-25,
   -0x1.119da791f95f5p-22, 0x1.64d5a0b7c99bap-20, -0x1.adf284a5c073cp-18, 0x1.decf98179a392p-16,
   -0x1.f0b1551c12ca2p-14, 0x1.e83e32f16d3acp-12, -0x1.d581b87527105p-10, 0x1.d0d61f736c51fp-8,
   -0x1.01f471aa953cep-5, 0x1.b735422b6fef6p-3},
  {0x1.2p+2, 0x1.4a42d6aca2ac1p-32, -0x1.09240b2cfc4b6p-29, 0x1.95c99a190376ep-27,
   -0x1.276e6f877aeap-24, 0x1.918dcb16a0f57p-22, -0x1.ff4a5e2a80828p-20, 0x1.335f83c0fba54p-17,
   -0x1.6230983e0713cp-15, 0x1.908a46628fcefp-13, -0x1.cb3e5176cf724p-11, 0x1.162304c39b4a3p-8,
   -0x1.7cc15727dfa88p-6, 0x1.8db7d39ad3d35p-3},
  {0x1.6p+2, 0x1.de28f6cc71cc7p-35, -0x1.67fc90276629ap-32, 0x1.1f3e843633b07p-29,
   -0x1.bb60e883a5ebp-27, 0x1.44ce5bff5986cp-24, -0x1.c8fd3dfddb884p-22, 0x1.392f15d5913a9p-19,
   -0x1.aa1e4ccbfc396p-17, 0x1.26095a3202fb1p-14, -0x1.a4d2e01a9f143p-12, 0x1.4093294e45943p-9,
   -0x1.12f5d8e58e28ep-6, 0x1.65577a3ee1391p-3},
  {0x1.ap+2, 0x1.6268cdc16b31dp-36, -0x1.05a6a0044a1a8p-34, 0x1.b2cf1cc128f4ap-32,
   -0x1.72e2fdb60e3c7p-29, 0x1.2c8a33b2b6e29p-26, -0x1.dfb707d8a0d07p-24, 0x1.7ed7c56fe20cp-21,
   -0x1.35ee191dd2b2ap-18, 0x1.01cde32daefd7p-15, -0x1.be39d484fd891p-13, 0x1.99caa04861862p-10,
   -0x1.a599892f78062p-7, 0x1.4747c3c22eff8p-3},
  {0x1.ep+2, 0x1.4c14e8b640a8cp-36, -0x1.a144ce871db56p-37, 0x1.436ab0ee626bap-34,
   -0x1.62ce085aa241p-31, 0x1.44c2eccbf1f5fp-28, -0x1.29e85f349b4e4p-25, 0x1.1557a8517681fp-22,
   -0x1.07cee5a9172c2p-19, 0x1.02102805ad6b4p-16, -0x1.05e65deae3f7ap-13, 0x1.18fc0d25b58c9p-10,
   -0x1.50adbf47b63d6p-7, 0x1.2fc035bd4ac42p-3},
  {0x1.2p+3, 0x1.5229a33f5da2dp-43, -0x1.7c8a13ee7f898p-40, 0x1.8ee414d2cbb6ep-37,
   -0x1.b501507707d33p-34, 0x1.e484b2f94a28ap-31, -0x1.1054c2df50d5cp-27, 0x1.377dfb1a52e91p-24,
   -0x1.6b7de8809cff1p-21, 0x1.b290b925fde73p-18, -0x1.0c6bd867d349fp-14, 0x1.5d6e3bfe10aadp-11,
   -0x1.fae40f1f991dbp-8, 0x1.1465a8c2e5cd8p-3},
  {0x1.6p+3, 0x1.73e52d989bc69p-47, -0x1.f883e4e52f22ap-44, 0x1.4cc7c9e74c60bp-40,
   -0x1.c877959ddb4f2p-37, 0x1.3cf207128a58fp-33, -0x1.bd8afc62825a3p-30, 0x1.3d805069a9df3p-26,
   -0x1.cbf1f4ba3a6b1p-23, 0x1.543f69351f226p-19, -0x1.037a51ec34b4dp-15, 0x1.a05845817ad88p-12,
   -0x1.73bf3f6ce2419p-8, 0x1.f29b553364b0cp-4},
  {0x1.ap+3, 0x1.38ea1f1628a8ep-52, -0x1.070002782ba7dp-46, 0x1.abc1e182d1172p-43,
   -0x1.5b9665d712c39p-39, 0x1.213b4734ab26fp-35, -0x1.e62fa906099aap-32, 0x1.9d6518c6acdbfp-28,
   -0x1.64b5620354074p-24, 0x1.39fb3e3bf1708p-20, -0x1.1ca7719c3409ap-16, 0x1.0f4b7990a17a6p-12,
   -0x1.1f99b6f4341dp-8, 0x1.c9c5ba6367937p-4},
  {0x1.ep+3, -0x1.c195980a38c8dp-51, -0x1.7bbcd317750f5p-49, 0x1.7feb9cf6c72f4p-45,
   -0x1.55c73da9a2a3fp-41, 0x1.4a832d63d44f9p-37, -0x1.42af987941bdcp-33, 0x1.3e5966c959433p-29,
   -0x1.3e82576cfbcccp-25, 0x1.44e64a068c418p-21, -0x1.5532f590a6e35p-17, 0x1.788b7a46072abp-13,
   -0x1.ce1354ebbfb4dp-9, 0x1.a9928e1a47572p-4},
  {0x1.2p+4, 0x1.360903a673ec6p-56, -0x1.6864d4786a863p-52, 0x1.8ff868de960a7p-48,
   -0x1.cfd9a09a57709p-44, 0x1.0f145310426f3p-39, -0x1.3f441839d28b8p-35, 0x1.7be8292f0d76dp-31,
   -0x1.ca3eefe413bf8p-27, 0x1.19a95f308b7a2p-22, -0x1.645835920c499p-18, 0x1.d99f9fe1f5197p-14,
   -0x1.5de58023f3d41p-9, 0x1.83eabf8aa0549p-4},
  {0x1.6p+4, 0x1.3061abfbb52e8p-60, -0x1.0ed2a2676414ep-55, 0x1.781ac4b2ccf0fp-51,
   -0x1.0a9e19b9dc2e6p-46, 0x1.7e8ab6485feep-42, -0x1.148c98c24fed2p-37, 0x1.93d7d62159a5ep-33,
   -0x1.2ad026ba55f71p-28, 0x1.c28e1fed6d485p-24, -0x1.5d8168e7375ecp-19, 0x1.1cc51d32ed17dp-14,
   -0x1.01e301cede394p-9, 0x1.5e6ac249b8558p-4},
  {0x1.ap+4, -0x1.8fe94d9aa6dfep-63, -0x1.325fd9f389ac8p-58, 0x1.065abbc698c84p-53,
   -0x1.aadf2efe9c535p-49, 0x1.6ad57cebaca5cp-44, -0x1.36e584f2ffcb6p-39, 0x1.0cf59205a76f5p-34,
   -0x1.d7866839a8034p-30, 0x1.a5161d8c29b75p-25, -0x1.82e138e0046p-20, 0x1.754f500cc228ap-15,
   -0x1.9053ca2af90f1p-10, 0x1.420adfe343596p-4},
  {0x1.ep+4, 0x1.1344958fcd4cbp-63, -0x1.ccca64e29a81bp-61, 0x1.a432d2e6076b6p-56,
   -0x1.afdb39992ba33p-51, 0x1.a88b52618adddp-46, -0x1.a44b9b0075f77p-41, 0x1.a44708aa15854p-36,
   -0x1.a9cc41bfb76aap-31, 0x1.b775553610b8ap-26, -0x1.d298b6250dcbcp-21, 0x1.0422452f26c5bp-15,
   -0x1.42562006d1e5fp-10, 0x1.2b9b157f9e6a2p-4},
};
MATH_INLINE double i0_pieces(double x) { return piecewise(x, 1, i0_pieces_double); }

// exp(-x) I0(x) = i0_far(1 / x) / sqrt(x)
MATH_INLINE float i0_far(float x) {  // On [0.01, 0.1667], error 2^-26.0.
  return horner(x, 0x1.6ad0a4p-1f, 0x1.ff12cap-3f, -0x1.3d73e8p-6f, 0x1.2be396p-5f, 0x1.c5a222p-6f,
                0x1.9893ecp-5f, 0x1.98845p-2f);
}
MATH_INLINE double i0_far(double x) {  // On [0.001389, 0.03125], error 2^-56.5.
  return horner(x, 0x1.2b87bp+2, 0x1.0e7cbp-1, 0x1.dfcdep-3, 0x1.7298f92cc3958p-4,
                0x1.6e8a93f6f5b4ep-5, 0x1.debb048729fb8p-6, 0x1.cb94ddb308979p-6,
                0x1.9884533d3fa31p-5, 0x1.9884533d43652p-2);
}

// I1(x) = x i1_series(x^2)
MATH_INLINE float i1_series(float x) {  // On [0, 36], error 2^-30.0.
  return horner(x, 0x1.bdaddep-51f, 0x1.2f4656p-43f, 0x1.2c219p-35f, 0x1.83cc4p-28f, 0x1.6c212p-21f,
                0x1.c71bb8p-15f, 0x1.55555ap-9f, 0x1p-4f, 0x1p-1f);
}
MATH_INLINE double i1_series(double x) {  // On [0, 4], error 2^-65.7.
  return horner(x, 0x1.be4edp-60, 0x1.2c4cp-51, 0x1.522b8bdc63bd5p-43, 0x1.27e4f82e31b7cp-35,
                0x1.845c8a16f5913p-28, 0x1.6c16c16c05189p-21, 0x1.c71c71c71c917p-15,
                0x1.5555555555554p-9, 0x1p-4, 0x1p-1);
}

// exp(-x) I1(x) on [2.0, 32.0), error 2^-53.3.
MATH_TABLE double i1_pieces_double[16][14] = {
  {0x1.2p+1, -0x1.055024a153f71p-24, 0x1.c79950e298f2cp-24, -0x1.43ec9c527f727p-21,
   0x1.b3c141ac47b3ap-19, -0x1.0593eb8c5a9ap-16, 0x1.1917a099a2733p-14, -0x1.0a3f55ef67c4bp-12,
   0x1.b293a159b3593p-11, -0x1.25d7dee34bbcp-9, 0x1.2c18e0d8ac24p-8, -0x1.2677f8ae157cap-8,
   -0x1.21521387dca5p-6, 0x1.b0925650fec09p-3},
  {0x1.6p+1, 0x1.6600bd623552fp-26, 0x1.5fb0081d96067p-25, -0x1.054445a1bc0dbp-22,
   0x1.5447335a1fe7bp-20, -0x1.9b06749148d44p-18, 0x1.bcc866618f535p-16, -0x1.a821672beb0a9p-14,
   0x1.5b5d67b7fae8fp-12, -0x1.d06852c255ddp-11, 0x1.b217d10e4e348p-10, -0x1.3d429c3c24df5p-13,
   -0x1.41770cbf4e6bcp-6, 0x1.9d1ea70efa79fp-3},
  {0x1.ap+1, -0x1.d976fe9768281p-25, 0x1.109817f35d6c7p-26, -0x1.608b2522ea604p-24,
   0x1.0b2992b704a45p-21, -0x1.4515450987372p-19, 0x1.6237dcbd77f48p-17, -0x1.53d56f6a9d267p-15,
   0x1.160e4e7f8cbf4p-13, -0x1.67fd75fe211f2p-12, 0x1.0a96e5f90e633p-11, 0x1.5ed17f44862edp-10,
   -0x1.356cad3dc8836p-6, 0x1.894793d16af17p-3},
  {0x1.ep+1, 0x1.237e7731522bep-25, 0x1.a700a145cfd31p-28, -0x1.7579d03f32ab1p-25,
   0x1.a612e777de64ep-23, -0x1.027f522e4471cp-20, 0x1.1c03c90525fe8p-18, -0x1.1198ffe0daf29p-16,
   0x1.bb0bda8514d1bp-15, -0x1.093eeec6e17efp-13, 0x1.2bc7a82d6ea8fp-14, 0x1.c2d3546e34eafp-10,
   -0x1.1b7dd39b74b9dp-6, 0x1.76b825c0caa03p-3},
  {0x1.2p+2, -0x1.ef3645b9003e6p-33, 0x1.a8da65f6ea251p-30, -0x1.3704b4b8266ebp-27,
   0x1.a85bbd1c823ap-25, -0x1.0743b437d1fbdp-22, 0x1.23cfb80631309p-20, -0x1.1802ef0edd084p-18,
   0x1.ab7abaee8157fp-17, -0x1.5193bfefd52f3p-16, -0x1.d5a058aa4f15p-14, 0x1.a7ae98dc412bbp-10,
   -0x1.e35fa98c23c4cp-7, 0x1.5e1fa8b5d7de3p-3},
  {0x1.6p+2, -0x1.2206bbd800e56p-35, 0x1.0b80ae42172fbp-32, -0x1.8ee96c1d3f421p-30,
   0x1.14a255dacb807p-27, -0x1.5c1f62aa90cabp-25, 0x1.81375456ff5d4p-23, -0x1.5ab9c17d71633p-21,
   0x1.5d42bb25eec36p-20, 0x1.bb66a2bb9d377p-18, -0x1.fb2617a7ce04p-14, 0x1.45882a8895f96p-10,
   -0x1.85a21d23f95c9p-7, 0x1.42f8bf222f73fp-3},
  {0x1.ap+2, 0x1.92b934b94550ep-37, 0x1.5b83cf4852c1bp-35, -0x1.16f36e82d152bp-32,
   0x1.73d21396798a6p-30, -0x1.d2e79c0d740f3p-28, 0x1.e50b30c4c694dp-26, -0x1.2742f5b8d3bap-24,
   -0x1.6cc3913cd45a4p-22, 0x1.00644dec768dfp-17, -0x1.78d7e2b7eb51ap-14, 0x1.e4e9e12d046f1p-11,
   -0x1.3f26e11d5f5a2p-7, 0x1.2cee2b2f377f2p-3},
  {0x1.ep+2, -0x1.7baad8c5d1eap-38, 0x1.d1d8fc877f17ap-38, -0x1.48a35b1655f32p-35,
   0x1.fb9f6b7ab12a9p-33, -0x1.2b3da5b28df67p-30, 0x1.a8d1ce1230835p-29, 0x1.0ac94501111afp-26,
   -0x1.be68249620817p-22, 0x1.74bb61a6fcc17p-18, -0x1.09bc93dda7efep-14, 0x1.6d8b53db449d9p-11,
   -0x1.0a6ebbfe486ddp-7, 0x1.1ab559c8cf604p-3},
  {0x1.2p+3, -0x1.3f308f8e9a6ep-44, 0x1.1e395b03413d8p-41, -0x1.9ce6f1491fa4fp-39,
   0x1.e7688b18912fcp-37, -0x1.dc737b5108575p-37, -0x1.e11130c60ad2ap-31, 0x1.24d0789a0ae29p-26,
   -0x1.03bedd0bd276ap-22, 0x1.9ec40f2e865e3p-19, -0x1.3f8f543ae2501p-15, 0x1.f18b95ae5442bp-12,
   -0x1.a388802015298p-8, 0x1.048e8849e9048p-3},
  {0x1.6p+3, -0x1.f2962d2b16b0bp-49, 0x1.eab2dcfcb55ep-47, -0x1.a6e7a2f25943cp-47,
   -0x1.4540a1ca5055fp-40, 0x1.e0c360bf86dd1p-36, -0x1.0131474061067p-31, 0x1.ea4e5d430a617p-28,
   -0x1.bba37162e3c7ep-24, 0x1.8907996357863p-20, -0x1.5cd4ef3dbfeddp-16, 0x1.3f0a66c8e89b9p-12,
   -0x1.3fb436bcb2e8p-8, 0x1.db5f613c968cap-4},
  {0x1.ap+3, -0x1.a728da20b37d1p-51, -0x1.2b3c2d47937a4p-50, 0x1.216ca5c728f66p-45,
   -0x1.50aa270aa6232p-41, 0x1.76c1522fb74dcp-37, -0x1.89d90f21fadb6p-33, 0x1.91608969415dcp-29,
   -0x1.935ef88277267p-25, 0x1.95051f336bafap-21, -0x1.9c5144190fbdp-17, 0x1.b3d82886af9a3p-13,
   -0x1.fb608f843ff16p-9, 0x1.b7cc1ef42451ap-4},
  {0x1.ep+3, 0x1.071fde06b921cp-50, -0x1.3776a8a607375p-51, 0x1.253999000bbc4p-47,
   -0x1.dd2b083a23c1dp-43, 0x1.15022914802b5p-38, -0x1.3ab9153840732p-34, 0x1.6258dd9e782cdp-30,
   -0x1.8e41b17b6df81p-26, 0x1.c2bb1d7ed5224p-22, -0x1.03f9630d7c81bp-17, 0x1.3891ec3ae67e8p-13,
   -0x1.9f01e5a2fee7fp-9, 0x1.9b21f372e9598p-4},
  {0x1.2p+4, 0x1.4616f8c683946p-58, -0x1.ed3cc283357abp-54, 0x1.43f59a219fe59p-49,
   -0x1.ac1d53ecfcbf2p-45, 0x1.1916648beb79bp-40, -0x1.6f73214bd7c6bp-36, 0x1.e075073ce8433p-32,
   -0x1.3bc7e11652121p-27, 0x1.a41f134b060c3p-23, -0x1.1dedddc5ac2fcp-18, 0x1.96cf15d697726p-14,
   -0x1.404b8625d489cp-9, 0x1.78fb938980b5ep-4},
  {0x1.6p+4, 0x1.2b4ce0ac2dfd9p-60, -0x1.f8ed48a7cffd9p-57, 0x1.7a6c49eda4d3fp-52,
   -0x1.2b74e7ea645a3p-47, 0x1.d12b3df5cf15dp-43, -0x1.69d14481db289p-38, 0x1.1ada4c2d07d3cp-33,
   -0x1.be2f5f7726adfp-29, 0x1.652d13d8d4e1ap-24, -0x1.252fa4e9170f9p-19, 0x1.f801f6ba7e049p-15,
   -0x1.e02d5ff75edddp-10, 0x1.565baa3b4163cp-4},
  {0x1.ap+4, 0x1.593a6fe91e4e1p-61, -0x1.51525e54033aap-59, 0x1.0c55730f28028p-54,
   -0x1.0cfcafc9ef33bp-49, 0x1.e60122ddcfc29p-45, -0x1.b8541f2623fb6p-40, 0x1.91e6739f8efb3p-35,
   -0x1.72aa56f1cb58fp-30, 0x1.5b691d57e780dp-25, -0x1.4e3e752d6e841p-20, 0x1.510a32b7bf1e4p-15,
   -0x1.78fed52a2cfd9p-10, 0x1.3bc990ba97753p-4},
  {0x1.ep+4, -0x1.06ac2a2af2033p-61, -0x1.17fc04a338a3ep-61, 0x1.8bf3ddbea5beap-56,
   -0x1.25b8ca9629e04p-51, 0x1.2e6e9cd043a9cp-46, -0x1.3a2f989300f7p-41, 0x1.4856e29df26e9p-36,
   -0x1.5afeed0e4378ep-31, 0x1.74ed6ad316554p-26, -0x1.9baa0b7ee466bp-21, 0x1.dc86394ad7de1p-16,
   -0x1.3213fbb3df74dp-10, 0x1.2691bcff83228p-4},
};
MATH_INLINE double i1_pieces(double x) { return piecewise(x, 1, i1_pieces_double); }

// exp(-x) I1(x) = i1_far(1 / x) / sqrt(x)
MATH_INLINE float i1_far(float x) {  // On [0.01, 0.1667], error 2^-25.7.
  return horner(x, -0x1.b059d4p-1f, -0x1.2ba51ap-2f, 0x1.3bf9eap-6f, -0x1.9a4a62p-5f,
                -0x1.7b1fc6p-5f, -0x1.32689ap-3f, 0x1.988458p-2f);
}
MATH_INLINE double i1_far(double x) {  // On [0.001389, 0.03125], error 2^-56.5.
  return horner(x, -0x1.4ffe3p+2, -0x1.3c13cp-1, -0x1.1b0acp-2, -0x1.c5040584ce81ap-4,
                -0x1.d743d15934605p-5, -0x1.4f1c852fb20cep-5, -0x1.7efc0e1115c8bp-5,
                -0x1.32633e6df188bp-3, 0x1.9884533d4364fp-2);
}

}  // namespace __offload::math
