"""CUDA and HIP as two dialects of one language: how one is chosen, and its macros."""

from __future__ import annotations

import re
from pathlib import Path

from offload.options import Language
from offload.target import Target

# The CUDA release whose language and API the headers offer.
CUDA_VERSION = (12, 8, 0)
# __CUDA_ARCH__ where the hardware is not NVIDIA's. Device properties report the same, 7.0.
PORTABLE_CUDA_ARCH = 700

_SOURCE_SUFFIXES = frozenset(".cu .hip .cpp .cc .cxx .c++ .cp .c .cuh .h .hpp .hh .hxx".split())
_HIP_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*[<"]hip/', re.M)
_CUDA_INCLUDE = re.compile(
    r'^[ \t]*#[ \t]*include[ \t]*[<"]'
    r"(?:cuda[_./]|helper_cuda|device_launch_parameters|cooperative_groups|thrust/|cub/"
    r"|cu(?:blas|fft|rand|solver|sparse))",
    re.M,
)

_HIP_MACROS = (
    "__HIP__",
    "__HIPCC__",
    "__HIP_DEVICE_COMPILE__",
    *(
        f"__HIP_MEMORY_SCOPE_{scope}"
        for scope in ("AGENT", "CLUSTER", "SINGLETHREAD", "SYSTEM", "WAVEFRONT", "WORKGROUP")
    ),
)
_HARDWARE_MACROS = {
    "amd": ("__AMDGCN__", "__AMDGPU__", "__AMD__", "__AMDGCN_CUMODE__"),
    "nvidia": ("__NVPTX__", "__PTX__"),
}


def is_source_name(path: Path) -> bool:
    return path.suffix.lower() in _SOURCE_SUFFIXES


def detect_language(path: Path, text: str) -> Language:
    if path.suffix == ".c":
        return Language.C
    # HIP programs are often named .cu, so the include comes first.
    if path.suffix.lower() == ".hip" or _HIP_INCLUDE.search(text):
        return Language.HIP
    if path.suffix.lower() in (".cu", ".cuh") or _CUDA_INCLUDE.search(text):
        return Language.CUDA
    return Language.HIP


def macro_flags(language: Language, target: Target | None) -> list[str]:
    """For the device pass of `target`, or for the host's."""
    defined = ["__PYOFFLOAD__", "__OFFLOAD_LANGUAGE__"]
    vendor = target.vendor if target else None
    undefined = [name for key, names in _HARDWARE_MACROS.items() if key != vendor for name in names]
    undefined.append("__CUDA_ARCH__")
    if target:
        defined += ["__OFFLOAD_DEVICE_PASS__", f"__OFFLOAD_WAVE_SIZE__={target.wave_size}"]
    if language is Language.CUDA:
        undefined += _HIP_MACROS
        defined += _cuda_macros(target)
    else:
        defined += ["__OFFLOAD_DIALECT_HIP__", "__HIP_PLATFORM_AMD__"]
        if target and vendor == "amd":
            defined.append(f"__AMDGCN_WAVEFRONT_SIZE={target.wave_size}")
        if target and vendor == "nvidia":
            undefined.append(f"__CUDA_ARCH_FEAT_SM{target.compute_capability}_ALL")
    return [*(f"-U{name}" for name in undefined), *(f"-D{name}" for name in defined)]


def _cuda_macros(target: Target | None) -> list[str]:
    macros = ["__OFFLOAD_DIALECT_CUDA__", "__CUDACC__", "__CUDA__"]
    parts = zip(("MAJOR", "MINOR", "BUILD"), CUDA_VERSION, strict=True)
    macros += [f"__CUDACC_VER_{part}__={number}" for part, number in parts]
    # Clang needs no flag for either.
    macros += ["__CUDACC_EXTENDED_LAMBDA__", "__CUDACC_RELAXED_CONSTEXPR__"]
    if target:
        is_real = target.vendor == "nvidia"
        arch = target.compute_capability * 10 if is_real else PORTABLE_CUDA_ARCH
        macros.append(f"__CUDA_ARCH__={arch}")
    return macros
