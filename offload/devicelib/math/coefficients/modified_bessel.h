// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.
// clang-format off
#pragma once

#include "../real.h"

namespace __offload::math {

// I0(x) = i0_series(x^2)
MATH_INLINE float i0_series(float x) {  // On [0, 4], error 2^-29.7.
  return horner(x, 0x1.395a88p-24f, 0x1.c5ce94p-18f, 0x1.c7248ap-12f, 0x1.ffffdep-7f, 0x1p-2f,
                0x1p+0f);
}
MATH_INLINE double i0_series(double x) {  // On [0, 4], error 2^-62.7.
  return horner(x, 0x1.1822f97a443bdp-55, 0x1.51c268553d9acp-47, 0x1.522c08c91b52fp-39,
                0x1.02e8577a6e4afp-31, 0x1.23456797b72efp-24, 0x1.c71c71c6ea907p-18,
                0x1.c71c71c71ccd2p-12, 0x1.ffffffffffff8p-7, 0x1p-2, 0x1p+0);
}

// exp(-x) I0(x) on [2.0, 32.0), error 2^-24.4.
MATH_TABLE float i0_pieces_float[16][8] = {
  {0x1.2p+1f, 0x1.bce3a6p-11f, -0x1.47cedep-10f, 0x1.ffb9f6p-9f, -0x1.70dce8p-7f, 0x1.dfb944p-6f,
   -0x1.382d9p-4f, 0x1.26548ep-2f},
  {0x1.6p+1f, -0x1.06762ap-12f, -0x1.205876p-11f, 0x1.efcc0cp-10f, -0x1.77e1e2p-8f, 0x1.176a06p-6f,
   -0x1.b82b3ep-5f, 0x1.0594bcp-2f},
  {0x1.ap+1f, -0x1.b14ce6p-13f, -0x1.084e7ep-12f, 0x1.e952c4p-11f, -0x1.9724c4p-9f, 0x1.5d318ap-7f,
   -0x1.4952fep-5f, 0x1.db9c54p-3f},
  {0x1.ep+1f, 0x1.3f8b2ap-14f, -0x1.f4bdc8p-14f, 0x1.e2cb1p-12f, -0x1.d57eb4p-10f, 0x1.d0d8d8p-8f,
   -0x1.01f472p-5f, 0x1.b73542p-3f},
  {0x1.2p+2f, 0x1.fdde82p-18f, -0x1.690ef4p-15f, 0x1.9214eep-13f, -0x1.cb3142p-11f, 0x1.162172p-8f,
   -0x1.7cc15ap-6f, 0x1.8db7d4p-3f},
  {0x1.6p+2f, 0x1.cdb8d2p-19f, -0x1.b0c8fcp-17f, 0x1.240cecp-14f, -0x1.a4cb8cp-12f, 0x1.409522p-9f,
   -0x1.12f5dap-6f, 0x1.65577ap-3f},
  {0x1.ap+2f, -0x1.63b68ap-22f, -0x1.39b18ap-18f, 0x1.05a86ap-15f, -0x1.be353cp-13f,
   0x1.99c6c4p-10f, -0x1.a5998ap-7f, 0x1.4747c4p-3f},
  {0x1.ep+2f, -0x1.d5f33p-21f, -0x1.0b362cp-19f, 0x1.0a655ap-16f, -0x1.05e372p-13f, 0x1.18f7e2p-10f,
   -0x1.50adcp-7f, 0x1.2fc036p-3f},
  {0x1.2p+3f, 0x1.0ee52cp-23f, -0x1.72cb08p-21f, 0x1.ac6722p-18f, -0x1.0c64fcp-14f, 0x1.5d745ap-11f,
   -0x1.fae412p-8f, 0x1.1465a8p-3f},
  {0x1.6p+3f, -0x1.24f9cep-27f, -0x1.d1e03ap-23f, 0x1.5aa21p-19f, -0x1.03778cp-15f, 0x1.a051ep-12f,
   -0x1.73bf4p-8f, 0x1.f29b56p-4f},
  {0x1.ap+3f, 0x1.4c0adap-26f, -0x1.69f8e4p-24f, 0x1.33bff2p-20f, -0x1.1ca316p-16f, 0x1.0f4e96p-12f,
   -0x1.1f99b8p-8f, 0x1.c9c5bap-4f},
  {0x1.ep+3f, 0x1.91b49cp-28f, -0x1.42e158p-25f, 0x1.4198eap-21f, -0x1.552ed6p-17f, 0x1.788d2p-13f,
   -0x1.ce1356p-9f, 0x1.a9928ep-4f},
  {0x1.2p+4f, 0x1.fa2bccp-32f, -0x1.d2e3ccp-27f, 0x1.1b77dep-22f, -0x1.644fe8p-18f, 0x1.d99bf8p-14f,
   -0x1.5de582p-9f, 0x1.83eacp-4f},
  {0x1.6p+4f, 0x1.75363ep-32f, -0x1.2e4d5p-28f, 0x1.bdec64p-24f, -0x1.5d7e8p-19f, 0x1.1cc76cp-14f,
   -0x1.01e302p-9f, 0x1.5e6ac2p-4f},
  {0x1.ap+4f, 0x1.060b84p-39f, -0x1.dacde2p-30f, 0x1.a8acccp-25f, -0x1.82e07ap-20f, 0x1.754d84p-15f,
   -0x1.9053cap-10f, 0x1.420aep-4f},
  {0x1.ep+4f, -0x1.0b43b6p-32f, -0x1.ac264p-31f, 0x1.d792dp-26f, -0x1.d29804p-21f, 0x1.041a3ep-15f,
   -0x1.42562p-10f, 0x1.2b9b16p-4f},
};

// exp(-x) I0(x) on [2.0, 32.0), error 2^-53.1.
MATH_TABLE double i0_pieces_double[16][14] = {
  {0x1.2p+1, -0x1.53eb115eafee2p-25, -0x1.037342f87381bp-23, 0x1.83625f6e4314p-21,
   -0x1.027064383eb67p-18, 0x1.3fea361eba80fp-16, -0x1.66c4a3c24fc5dp-14, 0x1.6998c7fb324fep-12,
   -0x1.451b57ce2690cp-10, 0x1.03763e50328b4p-8, -0x1.70e00c3565c71p-7, 0x1.dfb21424933e6p-6,
   -0x1.382d8ef4409e6p-4, 0x1.26548ee58f87ep-2},
  {0x1.6p+1, -0x1.aa04d1aaf4bacp-24, -0x1.97de17054549p-25, 0x1.4482a60b18194p-22,
   -0x1.9d514dab9ebc8p-20, 0x1.03695471f9012p-17, -0x1.288b0b9c833a6p-15, 0x1.32e2a954f853cp-13,
   -0x1.1ea53d6a74106p-11, 0x1.e468f02415fefp-10, -0x1.77e2fbe56365ep-8, 0x1.176fb7b392dedp-6,
   -0x1.b82b3e13397b7p-5, 0x1.0594bb49e46c6p-2},
  {0x1.ap+1, 0x1.4c9e790ebe417p-24, -0x1.3f95963b613bbp-26, 0x1.a0715982b0163p-24,
   -0x1.4e1fcb706ba9ep-21, 0x1.aaf380b020ce5p-19, -0x1.f35f1e8baf811p-17, 0x1.0b08706451a04p-14,
   -0x1.05859325db001p-12, 0x1.d9cf34e9fbbefp-11, -0x1.97297b64e3bbcp-9, 0x1.5d394c743a4dbp-7,
   -0x1.4952fcd901d3dp-5, 0x1.db9c5307ab667p-3},
  {0x1.ep+1, -0x1.382b115bfd36fp-25, -0x1.fd94916070ae6p-28, 0x1.c4a05befa640ap-25,
   -0x1.119d7748c7ea5p-22, 0x1.64d2f2480ee6bp-20, -0x1.adf284d247b6p-18, 0x1.decf996fff409p-16,
   -0x1.f0b1551c01f66p-14, 0x1.e83e32f1218efp-12, -0x1.d581b87527127p-10, 0x1.d0d61f736c576p-8,
   -0x1.01f471aa953cep-5, 0x1.b735422b6fef6p-3},
  {0x1.2p+2, 0x1.4a42d6b5c6bc1p-32, -0x1.09240b2cf11cdp-29, 0x1.95c99a18d8968p-27,
   -0x1.276e6f877b103p-24, 0x1.918dcb16a136bp-22, -0x1.ff4a5e2a80824p-20, 0x1.335f83c0fba52p-17,
   -0x1.6230983e0713cp-15, 0x1.908a46628fcefp-13, -0x1.cb3e5176cf724p-11, 0x1.162304c39b4a3p-8,
   -0x1.7cc15727dfa88p-6, 0x1.8db7d39ad3d35p-3},
  {0x1.6p+2, 0x1.e40224b07b4c2p-35, -0x1.67f6b92594c3fp-32, 0x1.1f2d2f95137dfp-29,
   -0x1.bb6106f0d4306p-27, 0x1.44ce8243affcfp-24, -0x1.c8fd3dc5f0738p-22, 0x1.392f15af1f7f9p-19,
   -0x1.aa1e4ccc264bap-17, 0x1.26095a3213e6fp-14, -0x1.a4d2e01a9f09ap-12, 0x1.4093294e4591cp-9,
   -0x1.12f5d8e58e28ep-6, 0x1.65577a3ee1391p-3},
  {0x1.ap+2, 0x1.7541cf9c559aap-36, -0x1.05a5ec6138944p-34, 0x1.b1efd8b1a1c8ep-32,
   -0x1.72e3014c4969ep-29, 0x1.2c8b29ff75ffdp-26, -0x1.dfb707d231fb2p-24, 0x1.7ed7c478afa11p-21,
   -0x1.35ee191dd50a7p-18, 0x1.01cde32de5527p-15, -0x1.be39d484fd888p-13, 0x1.99caa048617e5p-10,
   -0x1.a599892f78062p-7, 0x1.4747c3c22eff8p-3},
  {0x1.ep+2, 0x1.674087b096c01p-36, -0x1.a16b753d82f14p-37, 0x1.3e636b115f64ep-34,
   -0x1.62cda32c069dcp-31, 0x1.44c878aba9729p-28, -0x1.29e85f922786bp-25, 0x1.1557a58912fc7p-22,
   -0x1.07cee5a8f3b3cp-19, 0x1.0210280649f4cp-16, -0x1.05e65deae3fc2p-13, 0x1.18fc0d25b5815p-10,
   -0x1.50adbf47b63d6p-7, 0x1.2fc035bd4ac42p-3},
  {0x1.2p+3, 0x1.5229a33e1f02cp-43, -0x1.7c8a13ee772cep-40, 0x1.8ee414d2d722bp-37,
   -0x1.b5015077080c6p-34, 0x1.e484b2f94a06dp-31, -0x1.1054c2df50d59p-27, 0x1.377dfb1a52e92p-24,
   -0x1.6b7de8809cff1p-21, 0x1.b290b925fde73p-18, -0x1.0c6bd867d349fp-14, 0x1.5d6e3bfe10aadp-11,
   -0x1.fae40f1f991dbp-8, 0x1.1465a8c2e5cd8p-3},
  {0x1.6p+3, 0x1.73e52d989bc69p-47, -0x1.f883e4e52f22ap-44, 0x1.4cc7c9e74c60bp-40,
   -0x1.c877959ddb4f2p-37, 0x1.3cf207128a58fp-33, -0x1.bd8afc62825a3p-30, 0x1.3d805069a9df3p-26,
   -0x1.cbf1f4ba3a6b1p-23, 0x1.543f69351f226p-19, -0x1.037a51ec34b4dp-15, 0x1.a05845817ad88p-12,
   -0x1.73bf3f6ce2419p-8, 0x1.f29b553364b0cp-4},
  {0x1.ap+3, 0x1.c42b69ca7754bp-53, -0x1.06f53521f230fp-46, 0x1.ac426d6c3c006p-43,
   -0x1.5b969e383de4cp-39, 0x1.213ab96c2c972p-35, -0x1.e62fa89e31171p-32, 0x1.9d651954f52e4p-28,
   -0x1.64b562037b34fp-24, 0x1.39fb3e3bd22a3p-20, -0x1.1ca7719c3404bp-16, 0x1.0f4b7990a17cap-12,
   -0x1.1f99b6f4341dp-8, 0x1.c9c5ba6367937p-4},
  {0x1.ep+3, -0x1.f22c02012522ep-51, -0x1.7b8daebe4e2bap-49, 0x1.822acffc49c6dp-45,
   -0x1.55c7b8e091014p-41, 0x1.4a80b35dd62c1p-37, -0x1.42af98078ff1p-33, 0x1.3e59680728831p-29,
   -0x1.3e82576d26cd2p-25, 0x1.44e64a064684fp-21, -0x1.5532f590a6ddep-17, 0x1.788b7a46072fbp-13,
   -0x1.ce1354ebbfb4dp-9, 0x1.a9928e1a47572p-4},
  {0x1.2p+4, 0x1.360903a658504p-56, -0x1.6864d47862213p-52, 0x1.8ff868de96c81p-48,
   -0x1.cfd9a09a57a9ep-44, 0x1.0f145310426e9p-39, -0x1.3f441839d28b5p-35, 0x1.7be8292f0d76dp-31,
   -0x1.ca3eefe413bf8p-27, 0x1.19a95f308b7a2p-22, -0x1.645835920c499p-18, 0x1.d99f9fe1f5197p-14,
   -0x1.5de58023f3d41p-9, 0x1.83eabf8aa0549p-4},
  {0x1.6p+4, 0x1.29ce6109f1fdp-60, -0x1.0ea357718d346p-55, 0x1.7841a5f17244dp-51,
   -0x1.0a9f2ba8f2e1cp-46, 0x1.7e8a60ad48853p-42, -0x1.148c967692936p-37, 0x1.93d7d6770bfa7p-33,
   -0x1.2ad026bc8ef58p-28, 0x1.c28e1fed47bc8p-24, -0x1.5d8168e736707p-19, 0x1.1cc51d32ed1a8p-14,
   -0x1.01e301cede395p-9, 0x1.5e6ac249b8558p-4},
  {0x1.ap+4, -0x1.d3b56914f29fcp-63, -0x1.324b71e448f4fp-58, 0x1.07236ec0732bep-53,
   -0x1.aadf9997f7168p-49, 0x1.6ad3c2545345ep-44, -0x1.36e58490b8d57p-39, 0x1.0cf592e39d291p-34,
   -0x1.d7866839f244dp-30, 0x1.a5161d8bc83afp-25, -0x1.82e138e00456ap-20, 0x1.754f500cc22fap-15,
   -0x1.9053ca2af90f1p-10, 0x1.420adfe343596p-4},
  {0x1.ep+4, 0x1.2691f34b4562fp-63, -0x1.ccde3c9e5c83dp-61, 0x1.a2698c0a01654p-56,
   -0x1.afdb05a4dea5dp-51, 0x1.a88d4aceab568p-46, -0x1.a44b9b3081778p-41, 0x1.a44707acf6f65p-36,
   -0x1.a9cc41bfa531dp-31, 0x1.b7755536485a8p-26, -0x1.d298b6250dce1p-21, 0x1.0422452f26c3bp-15,
   -0x1.42562006d1e5fp-10, 0x1.2b9b157f9e6a2p-4},
};
MATH_INLINE float i0_pieces(float x) { return piecewise(x, 1, i0_pieces_float); }
MATH_INLINE double i0_pieces(double x) { return piecewise(x, 1, i0_pieces_double); }

// exp(-x) I0(x) = i0_far(1 / x) / sqrt(x)
MATH_INLINE float i0_far(float x) {  // On [0.001389, 0.03125], error 2^-25.6.
  return horner(x, 0x1.d3fed2p-6f, 0x1.cde11ep-6f, 0x1.987eap-5f, 0x1.988454p-2f);
}
MATH_INLINE double i0_far(double x) {  // On [0.001389, 0.03125], error 2^-56.5.
  return horner(x, 0x1.2b87ab7c96845p+2, 0x1.0e7cb926f1568p-1, 0x1.dfcddc1547adfp-3,
                0x1.7298f993be704p-4, 0x1.6e8a93f1892bp-5, 0x1.debb04874f58dp-6,
                0x1.cb94ddb3085cp-6, 0x1.9884533d3fa32p-5, 0x1.9884533d43652p-2);
}

// I1(x) = x i1_series(x^2)
MATH_INLINE float i1_series(float x) {  // On [0, 4], error 2^-32.0.
  return horner(x, 0x1.9e265p-28f, 0x1.6b4da2p-21f, 0x1.c72188p-15f, 0x1.55554ap-9f, 0x1p-4f,
                0x1p-1f);
}
MATH_INLINE double i1_series(double x) {  // On [0, 4], error 2^-65.7.
  return horner(x, 0x1.be4ecd57bafdcp-60, 0x1.2c4bfe36f3fc5p-51, 0x1.522b8bf68d183p-43,
                0x1.27e4f82d9efbap-35, 0x1.845c8a16f8ab1p-28, 0x1.6c16c16c05108p-21,
                0x1.c71c71c71c918p-15, 0x1.5555555555554p-9, 0x1p-4, 0x1p-1);
}

// exp(-x) I1(x) on [2.0, 32.0), error 2^-24.2.
MATH_TABLE float i1_pieces_float[16][8] = {
  {0x1.2p+1f, -0x1.5f6ba2p-13f, 0x1.b651fcp-11f, -0x1.27196ap-9f, 0x1.2c1556p-8f, -0x1.2672ecp-8f,
   -0x1.215212p-6f, 0x1.b09256p-3f},
  {0x1.6p+1f, -0x1.7e69cep-12f, 0x1.5e6856p-12f, -0x1.c15244p-11f, 0x1.b211c2p-10f,
   -0x1.3f250ep-13f, -0x1.41770cp-6f, 0x1.9d1ea8p-3f},
  {0x1.ap+1f, -0x1.80638p-14f, 0x1.198ee6p-13f, -0x1.62264cp-12f, 0x1.0a8c08p-11f, 0x1.5ec5d6p-10f,
   -0x1.356cacp-6f, 0x1.894794p-3f},
  {0x1.ep+1f, -0x1.660668p-14f, 0x1.bc9b0ep-15f, -0x1.f2d99cp-14f, 0x1.2bd24ap-14f, 0x1.c2c384p-10f,
   -0x1.1b7dd4p-6f, 0x1.76b826p-3f},
  {0x1.2p+2f, -0x1.3e74f2p-20f, 0x1.bb5e5cp-17f, -0x1.68110ep-16f, -0x1.d5de08p-14f,
   0x1.a7b9eep-10f, -0x1.e35fa6p-7f, 0x1.5e1fa8p-3f},
  {0x1.6p+2f, -0x1.2a837ap-18f, 0x1.74c6aap-20f, 0x1.15518p-17f, -0x1.fb33d4p-14f, 0x1.457a48p-10f,
   -0x1.85a21cp-7f, 0x1.42f8cp-3f},
  {0x1.ap+2f, -0x1.e72bb4p-19f, -0x1.7137c6p-22f, 0x1.34a20ap-17f, -0x1.78d348p-14f,
   0x1.e4cfc4p-11f, -0x1.3f26e2p-7f, 0x1.2cee2cp-3f},
  {0x1.ep+2f, -0x1.f130e8p-21f, -0x1.bd2ea4p-22f, 0x1.905d4p-18f, -0x1.09bcaap-14f, 0x1.6d846cp-11f,
   -0x1.0a6ebcp-7f, 0x1.1ab55ap-3f},
  {0x1.2p+3f, 0x1.3af4c2p-25f, -0x1.050e12p-22f, 0x1.9a269ep-19f, -0x1.3f8e92p-15f, 0x1.f19034p-12f,
   -0x1.a3888p-8f, 0x1.048e88p-3f},
  {0x1.6p+3f, -0x1.441ddep-26f, -0x1.bcf9e4p-24f, 0x1.95418ep-20f, -0x1.5cd63cp-16f,
   0x1.3f044ap-12f, -0x1.3fb436p-8f, 0x1.db5f62p-4f},
  {0x1.ap+3f, 0x1.30917cp-25f, -0x1.96c908p-25f, 0x1.7677c2p-21f, -0x1.9c4eeap-17f, 0x1.b3e76ep-13f,
   -0x1.fb609p-9f, 0x1.b7cc1ep-4f},
  {0x1.ep+3f, -0x1.2c57c6p-26f, -0x1.91c12ep-26f, 0x1.e60338p-22f, -0x1.03f7e8p-17f,
   0x1.38891ap-13f, -0x1.9f01e6p-9f, 0x1.9b21f4p-4f},
  {0x1.2p+4f, 0x1.b34eb4p-33f, -0x1.413144p-27f, 0x1.a7ca9ep-23f, -0x1.1de7d8p-18f, 0x1.96cb64p-14f,
   -0x1.404b88p-9f, 0x1.78fb94p-4f},
  {0x1.6p+4f, 0x1.168656p-32f, -0x1.c2806p-29f, 0x1.617566p-24f, -0x1.252e16p-19f, 0x1.f805acp-15f,
   -0x1.e02d6p-10f, 0x1.565baap-4f},
  {0x1.ap+4f, 0x1.ddee44p-32f, -0x1.772934p-30f, 0x1.440afep-25f, -0x1.4e3ae2p-20f, 0x1.5115ep-15f,
   -0x1.78fed6p-10f, 0x1.3bc99p-4f},
  {0x1.ep+4f, 0x1.2ea3c4p-31f, -0x1.5e328ap-31f, 0x1.34fc7ep-26f, -0x1.9ba78p-21f, 0x1.dca63p-16f,
   -0x1.3213fcp-10f, 0x1.2691bcp-4f},
};

// exp(-x) I1(x) on [2.0, 32.0), error 2^-53.3.
MATH_TABLE double i1_pieces_double[16][14] = {
  {0x1.2p+1, -0x1.15ffe07d06295p-24, 0x1.c7995396fc23cp-24, -0x1.4389d513c23d9p-21,
   0x1.b3c141a8dae5fp-19, -0x1.059421fe7678dp-16, 0x1.1917a099a3dc5p-14, -0x1.0a3f55d41c262p-12,
   0x1.b293a159b3587p-11, -0x1.25d7dee357b74p-9, 0x1.2c18e0d8ac24p-8, -0x1.2677f8ae1575cp-8,
   -0x1.21521387dca5p-6, 0x1.b0925650fec09p-3},
  {0x1.6p+1, 0x1.8f8e6dfbe7a58p-26, 0x1.5fafbd548626dp-25, -0x1.05bf4dc85fc4bp-22,
   0x1.544733baa6662p-20, -0x1.9b05ece1496bdp-18, 0x1.bcc8666137a3fp-16, -0x1.a821676ffbfcep-14,
   0x1.5b5d67b7fb097p-12, -0x1.d06852c237f52p-11, 0x1.b217d10e4e347p-10, -0x1.3d429c3c2568dp-13,
   -0x1.41770cbf4e6bcp-6, 0x1.9d1ea70efa79fp-3},
  {0x1.ap+1, -0x1.00d465ca22fd2p-24, 0x1.10a6e5179395p-26, -0x1.5cd3132c0dbbcp-24,
   0x1.0b297f59e1efdp-21, -0x1.4517520a92effp-19, 0x1.6237dccf5c52fp-17, -0x1.53d56e63403cbp-15,
   0x1.160e4e7f85f7cp-13, -0x1.67fd75fe94d53p-12, 0x1.0a96e5f90e66ap-11, 0x1.5ed17f4486501p-10,
   -0x1.356cad3dc8836p-6, 0x1.894793d16af17p-3},
  {0x1.ep+1, 0x1.3e1515ccd659bp-25, 0x1.a70245245590ap-28, -0x1.7a656d800930fp-25,
   0x1.a612e55bb971p-23, -0x1.027c9b8f277a6p-20, 0x1.1c03c9061a508p-18, -0x1.1199013d52544p-16,
   0x1.bb0bda85141d9p-15, -0x1.093eeec648628p-13, 0x1.2bc7a82d6ea9ap-14, 0x1.c2d3546e34d4fp-10,
   -0x1.1b7dd39b74b9dp-6, 0x1.76b825c0caa03p-3},
  {0x1.2p+2, -0x1.ed006d910f054p-33, 0x1.a8cd42ecc80fp-30, -0x1.370b3ae6a2932p-27,
   0x1.a85c050097fe9p-25, -0x1.0743a5e1d25abp-22, 0x1.23cfb777858adp-20, -0x1.1802ef2b7dfedp-18,
   0x1.ab7abaf06e25ep-17, -0x1.5193bfef712d8p-16, -0x1.d5a058aa51c2ep-14, 0x1.a7ae98dc41249p-10,
   -0x1.e35fa98c23c4bp-7, 0x1.5e1fa8b5d7de3p-3},
  {0x1.6p+2, -0x1.1f2afcfbda4abp-35, 0x1.0b7b4a324f079p-32, -0x1.8efa4f36fdc1bp-30,
   0x1.14a271f2f9fc9p-27, -0x1.5c1f3d86cb243p-25, 0x1.813753efb2eb3p-23, -0x1.5ab9c1c7ae73ap-21,
   0x1.5d42bb2725c4dp-20, 0x1.bb66a2bc1f002p-18, -0x1.fb2617a7ce2b1p-14, 0x1.45882a8895f71p-10,
   -0x1.85a21d23f95c9p-7, 0x1.42f8bf222f73fp-3},
  {0x1.ap+2, 0x1.c8c33750ea213p-37, 0x1.5b6a58bb9c703p-35, -0x1.183360c23d0d6p-32,
   0x1.73d298a3cb926p-30, -0x1.d2e218ec40ec4p-28, 0x1.e50b2ed9efdedp-26, -0x1.274300c785c16p-24,
   -0x1.6cc39139ee449p-22, 0x1.00644dedad599p-17, -0x1.78d7e2b7eb691p-14, 0x1.e4e9e12d0458cp-11,
   -0x1.3f26e11d5f5a2p-7, 0x1.2cee2b2f377f2p-3},
  {0x1.ep+2, -0x1.9774752cdbc56p-38, 0x1.d20410da2046ep-38, -0x1.46112574bc9cfp-35,
   0x1.fb9e8a0c30054p-33, -0x1.2b4351992df6bp-30, 0x1.a8d1d15357415p-29, 0x1.0ac950629bdefp-26,
   -0x1.be682496be538p-22, 0x1.74bb61a65cb8cp-18, -0x1.09bc93dda7eaep-14, 0x1.6d8b53db44a35p-11,
   -0x1.0a6ebbfe486ddp-7, 0x1.1ab559c8cf604p-3},
  {0x1.2p+3, -0x1.3f308f992fabbp-44, 0x1.1e395b05d6b23p-41, -0x1.9ce6f1485d72fp-39,
   0x1.e7688b1833415p-37, -0x1.dc737b512c44dp-37, -0x1.e11130c609bfep-31, 0x1.24d0789a0ae3ap-26,
   -0x1.03bedd0bd276cp-22, 0x1.9ec40f2e865e3p-19, -0x1.3f8f543ae2501p-15, 0x1.f18b95ae5442bp-12,
   -0x1.a388802015298p-8, 0x1.048e8849e9048p-3},
  {0x1.6p+3, -0x1.010952498bacp-48, 0x1.e97054d4778fcp-47, -0x1.9b6c8711f5416p-47,
   -0x1.4539360ef8ca8p-40, 0x1.e0c1cac5ca57cp-36, -0x1.01314b5142957p-31, 0x1.ea4e5e0f363b6p-28,
   -0x1.bba3715ed79bdp-24, 0x1.890799632a842p-20, -0x1.5cd4ef3dc0cf4p-16, 0x1.3f0a66c8e89edp-12,
   -0x1.3fb436bcb2e7fp-8, 0x1.db5f613c968cap-4},
  {0x1.ap+3, -0x1.cb552fa441827p-51, -0x1.2a9d6b12519c5p-50, 0x1.23192419704e5p-45,
   -0x1.50aaf6de42de9p-41, 0x1.76bf797d31cebp-37, -0x1.89d90e61cd538p-33, 0x1.91608a567830cp-29,
   -0x1.935ef882c008fp-25, 0x1.95051f33378b2p-21, -0x1.9c5144190fb3cp-17, 0x1.b3d82886af9dfp-13,
   -0x1.fb608f843ff16p-9, 0x1.b7cc1ef42451ap-4},
  {0x1.ep+3, 0x1.1dfeaf1cd70a4p-50, -0x1.36a6d8bea01d3p-51, 0x1.1cc1b85e4ca7cp-47,
   -0x1.dd2d277ec8e5p-43, 0x1.1506d535abe62p-38, -0x1.3ab9143d8a3ecp-34, 0x1.6258db45ff0ddp-30,
   -0x1.8e41b17bccd34p-26, 0x1.c2bb1d7f592dep-22, -0x1.03f9630d7c7bbp-17, 0x1.3891ec3ae679cp-13,
   -0x1.9f01e5a2fee7fp-9, 0x1.9b21f372e9598p-4},
  {0x1.2p+4, 0x1.43ced5487610ap-58, -0x1.ed1bbd4c9a312p-54, 0x1.440313997ae8ep-49,
   -0x1.ac1e0dbd3fc1fp-45, 0x1.191646ed32c6cp-40, -0x1.6f731fcc2fa6p-36, 0x1.e0750778165aep-32,
   -0x1.3bc7e117b222cp-27, 0x1.a41f134aec30bp-23, -0x1.1dedddc5aba7ap-18, 0x1.96cf15d697761p-14,
   -0x1.404b8625d489dp-9, 0x1.78fb938980b5ep-4},
  {0x1.6p+4, 0x1.37d3c603af418p-60, -0x1.f8ea6f2cf60dp-57, 0x1.79d7e6e1636b1p-52,
   -0x1.2b74ef3ea9dbep-47, 0x1.d12c855500d42p-43, -0x1.69d144749ae7ap-38, 0x1.1ada4b88c46b9p-33,
   -0x1.be2f5f77306f1p-29, 0x1.652d13d91d128p-24, -0x1.252fa4e9170e6p-19, 0x1.f801f6ba7dfa3p-15,
   -0x1.e02d5ff75edddp-10, 0x1.565baa3b4163cp-4},
  {0x1.ap+4, 0x1.73b818ef9487dp-61, -0x1.516920a9a0c5bp-59, 0x1.09e20c682fb92p-54,
   -0x1.0cfc742fa1535p-49, 0x1.e6068a82929a3p-45, -0x1.b8541f94681fap-40, 0x1.91e670e9a5afbp-35,
   -0x1.72aa56f1a182cp-30, 0x1.5b691d587fe08p-25, -0x1.4e3e752d6e896p-20, 0x1.510a32b7bf135p-15,
   -0x1.78fed52a2cfd9p-10, 0x1.3bc990ba97753p-4},
  {0x1.ep+4, -0x1.1ec2047568337p-61, -0x1.17a6caf49dbdep-61, 0x1.94de01635652cp-56,
   -0x1.25b9a983a320dp-51, 0x1.2e64c7b602657p-46, -0x1.3a2f97c519e6dp-41, 0x1.4856e78cc3b08p-36,
   -0x1.5afeed0e91719p-31, 0x1.74ed6ad200df7p-26, -0x1.9baa0b7ee45cdp-21, 0x1.dc86394ad7f2p-16,
   -0x1.3213fbb3df74dp-10, 0x1.2691bcff83228p-4},
};
MATH_INLINE float i1_pieces(float x) { return piecewise(x, 1, i1_pieces_float); }
MATH_INLINE double i1_pieces(double x) { return piecewise(x, 1, i1_pieces_double); }

// exp(-x) I1(x) = i1_far(1 / x) / sqrt(x)
MATH_INLINE float i1_far(float x) {  // On [0.001389, 0.03125], error 2^-25.7.
  return horner(x, -0x1.8b110ep-5f, -0x1.7cd3eap-5f, -0x1.3265p-3f, 0x1.988454p-2f);
}
MATH_INLINE double i1_far(double x) {  // On [0.001389, 0.03125], error 2^-56.5.
  return horner(x, -0x1.4ffe33f07956dp+2, -0x1.3c13c165a431cp-1, -0x1.1b0ac1a3d3bc5p-2,
                -0x1.c50404c7fbac3p-4, -0x1.d743d16741f5p-5, -0x1.4f1c852f76fdbp-5,
                -0x1.7efc0e1116344p-5, -0x1.32633e6df188ap-3, 0x1.9884533d4364fp-2);
}

}  // namespace __offload::math
