"""NVIDIA's own libraries, such as cuBLAS and Thrust, where they are installed."""

from __future__ import annotations

from pathlib import Path

from offload import paths
from offload.vendor_tools import cuda_roots

_HOST_LIBRARIES = "cublas cublasLt cufft cufftw curand cusolver cusparse nvjpeg nvrtc".split()


def vendor_include_folders() -> list[Path]:
    """To be searched after ours, which stand in for the runtime's own headers."""
    folders = (root / name for root in cuda_roots() for name in ("include/cccl", "include"))
    return list(dict.fromkeys(folder.resolve() for folder in folders if folder.is_dir()))


def vendor_headers() -> list[Path]:
    """The files and folders in those that we have nothing of the same name for."""
    found = {
        path.name: path for folder in vendor_include_folders()[::-1] for path in folder.iterdir()
    }
    return [path for name, path in found.items() if not (paths.HEADERS / name).exists()]


def vendor_libraries() -> dict[str, Path]:
    """By the name that -l takes. A wheel has only the versioned file, which -l would not find."""
    folders = [root / name for root in cuda_roots() for name in ("lib64", "lib")]
    found = {}
    for name in _HOST_LIBRARIES:
        files = (path for folder in folders for path in sorted(folder.glob(f"lib{name}.so.*")))
        if library := next(files, None):
            found[name] = library
    return found
