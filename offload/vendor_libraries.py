"""The vendors' own libraries, such as cuBLAS and Thrust: which there are, and where they are."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from offload.vendor_tools import cuda_roots


@dataclass(frozen=True)
class NvidiaLibrary:
    name: str
    requirement: str  # what pip installs it by
    headers: str  # a pattern for the files and folders that it puts on the include path
    link_names: tuple[str, ...] = ()

    @property
    def is_installed(self) -> bool:
        return any(self.installed_headers())

    def installed_headers(self) -> Iterator[Path]:
        """From one place only, so that two releases are never mixed."""
        folders = (root / name for root in cuda_roots() for name in ("include/cccl", "include"))
        for folder in filter(Path.is_dir, folders):
            found = [each for each in folder.iterdir() if re.fullmatch(self.headers, each.name)]
            if found:
                yield from sorted(found)
                return


_CCCL = "'pyoffload[cccl]'"
NVIDIA_LIBRARIES = (
    NvidiaLibrary("Thrust", _CCCL, "thrust"),
    NvidiaLibrary("CUB", _CCCL, "cub"),
    NvidiaLibrary("libcu++", _CCCL, "cuda|nv"),
    NvidiaLibrary("cuBLAS", "nvidia-cublas", r"cublas\w*\.h", ("cublas", "cublasLt")),
    NvidiaLibrary("cuFFT", "nvidia-cufft", r"cufft\w*\.h|cudalibxt\.h", ("cufft", "cufftw")),
    NvidiaLibrary("cuRAND", "nvidia-curand", r"curand\w*\.h", ("curand",)),
    NvidiaLibrary("cuSOLVER", "nvidia-cusolver", r"cusolver\w*\.h", ("cusolver",)),
    NvidiaLibrary("cuSPARSE", "nvidia-cusparse", r"cusparse\w*\.h", ("cusparse",)),
    NvidiaLibrary("nvJPEG", "nvidia-nvjpeg", r"nvjpeg\.h", ("nvjpeg",)),
    NvidiaLibrary("NVRTC", "nvidia-cuda-nvrtc", r"nvrtc\.h", ("nvrtc",)),
)
# We do not look for these. Their headers and libraries bear these names, in lower case.
_NVIDIA_UNSOUGHT = "cuDNN NCCL cuTENSOR NPP NVML".split()
_ROCM_LIBRARIES = (
    "rocBLAS rocFFT rocRAND rocSOLVER rocSPARSE rocPRIM rocWMMA hipBLAS hipBLASLt hipFFT hipRAND "
    "hipSOLVER hipSPARSE hipCUB MIOpen RCCL"
).split()


def vendor_headers() -> list[Path]:
    """Only the libraries' own: the runtime's headers beside them must not hide ours."""
    return [path for library in NVIDIA_LIBRARIES for path in library.installed_headers()]


def vendor_libraries() -> dict[str, Path]:
    """By the name that -l takes. A wheel has only the versioned file, which -l would not find."""
    folders = [root / name for root in cuda_roots() for name in ("lib64", "lib")]
    found = {}
    for name in (name for library in NVIDIA_LIBRARIES for name in library.link_names):
        files = (path for folder in folders for path in sorted(folder.glob(f"lib{name}.so.*")))
        if library := next(files, None):
            found[name] = library
    return found


def explain_missing(name: str) -> str | None:
    """For a header, or the name after -l, that a build did not find, if it is a vendor's."""
    top = name.partition("/")[0]
    for library in NVIDIA_LIBRARIES:
        if name in library.link_names:
            return _not_installed(library)
        if re.fullmatch(library.headers, top):
            if not library.is_installed:
                return _not_installed(library)
            if any((path.parent / name).exists() for path in library.installed_headers()):
                return (
                    f"{library.name} needs an NVIDIA GPU: it is on the include path only when "
                    "every target is sm_*, as with --arch sm_90"
                )
            return f"the {library.name} that is installed has no such header"
    stem = re.split(r"[._]", top)[0]
    for vendor, titles in (("NVIDIA", _NVIDIA_UNSOUGHT), ("AMD", _ROCM_LIBRARIES)):
        for title in titles:
            if title.lower() == stem.lower():
                return (
                    f"{title} is {vendor}'s library for its own GPUs, and pyoffload has no "
                    "stand-in for it: where it is installed, name its folders with -I and -L"
                )
    return None


def _not_installed(library: NvidiaLibrary) -> str:
    return (
        f"{library.name} is not installed: `pip install {library.requirement}` brings it, "
        "for NVIDIA targets (sm_*) only"
    )
