# The compilers that pyoffload can use and the architectures that it knows.
# A file of your own overrides entries by name: see docs/toolchains.md.
version: 1

# The first of these that is installed is used.
order: [system, embedded]

toolchains:
  system:
    clang: [clang-22, clang]
    linker: [ld.lld-22, ld.lld]
  embedded:
    package: ziglang

# wave: lanes that run in step. features: the suffixes that the name may carry (gfx90a:xnack+).
# ptx: the oldest PTX version that is written for it, times ten.
architectures:
  cpu: {backend: cpu, wave: 32}

  gfx900: {backend: amdgcn, wave: 64, features: [xnack]}
  gfx902: {backend: amdgcn, wave: 64, features: [xnack]}
  gfx904: {backend: amdgcn, wave: 64, features: [xnack]}
  gfx906: {backend: amdgcn, wave: 64, features: [sramecc, xnack]}
  gfx908: {backend: amdgcn, wave: 64, features: [sramecc, xnack]}
  gfx909: {backend: amdgcn, wave: 64, features: [xnack]}
  gfx90a: {backend: amdgcn, wave: 64, features: [sramecc, xnack]}
  gfx90c: {backend: amdgcn, wave: 64, features: [xnack]}
  gfx942: {backend: amdgcn, wave: 64, features: [sramecc, xnack]}
  gfx950: {backend: amdgcn, wave: 64, features: [sramecc, xnack]}
  gfx1010: {backend: amdgcn, wave: 32, features: [xnack]}
  gfx1011: {backend: amdgcn, wave: 32, features: [xnack]}
  gfx1012: {backend: amdgcn, wave: 32, features: [xnack]}
  gfx1013: {backend: amdgcn, wave: 32, features: [xnack]}
  gfx1030: {backend: amdgcn, wave: 32}
  gfx1031: {backend: amdgcn, wave: 32}
  gfx1032: {backend: amdgcn, wave: 32}
  gfx1033: {backend: amdgcn, wave: 32}
  gfx1034: {backend: amdgcn, wave: 32}
  gfx1035: {backend: amdgcn, wave: 32}
  gfx1036: {backend: amdgcn, wave: 32}
  gfx1100: {backend: amdgcn, wave: 32}
  gfx1101: {backend: amdgcn, wave: 32}
  gfx1102: {backend: amdgcn, wave: 32}
  gfx1103: {backend: amdgcn, wave: 32}
  gfx1150: {backend: amdgcn, wave: 32}
  gfx1151: {backend: amdgcn, wave: 32}
  gfx1152: {backend: amdgcn, wave: 32}
  gfx1153: {backend: amdgcn, wave: 32}
  gfx1200: {backend: amdgcn, wave: 32}
  gfx1201: {backend: amdgcn, wave: 32}

  sm_60: {backend: nvptx, wave: 32, ptx: 73}
  sm_61: {backend: nvptx, wave: 32, ptx: 73}
  sm_62: {backend: nvptx, wave: 32, ptx: 73}
  sm_70: {backend: nvptx, wave: 32, ptx: 73}
  sm_72: {backend: nvptx, wave: 32, ptx: 73}
  sm_75: {backend: nvptx, wave: 32, ptx: 73}
  sm_80: {backend: nvptx, wave: 32, ptx: 73}
  sm_86: {backend: nvptx, wave: 32, ptx: 73}
  sm_87: {backend: nvptx, wave: 32, ptx: 74}
  sm_88: {backend: nvptx, wave: 32, ptx: 90}
  sm_89: {backend: nvptx, wave: 32, ptx: 78}
  sm_90: {backend: nvptx, wave: 32, ptx: 78}
  sm_90a: {backend: nvptx, wave: 32, ptx: 80}
  sm_100: {backend: nvptx, wave: 32, ptx: 86}
  sm_100a: {backend: nvptx, wave: 32, ptx: 86}
  sm_101: {backend: nvptx, wave: 32, ptx: 86}
  sm_103: {backend: nvptx, wave: 32, ptx: 88}
  sm_103a: {backend: nvptx, wave: 32, ptx: 88}
  sm_110: {backend: nvptx, wave: 32, ptx: 90}
  sm_120: {backend: nvptx, wave: 32, ptx: 87}
  sm_120a: {backend: nvptx, wave: 32, ptx: 87}
  sm_121: {backend: nvptx, wave: 32, ptx: 88}
  sm_121a: {backend: nvptx, wave: 32, ptx: 88}
