"""Finds the vendors' optional pieces: ptxas, libdevice and ROCm's device libraries."""

from __future__ import annotations

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from offload.cache import Cache
from offload.errors import OffloadError
from offload.toolchain import ask, package_folders

# Older ones cannot read the newest PTX that we write.
_OLDEST_PTXAS = (12, 9)


@dataclass(frozen=True)
class Ptxas:
    path: Path
    version: str
    architectures: frozenset[str]


def cuda_roots() -> list[Path]:
    """NVIDIA's wheels first, then an installed toolkit."""
    roots = [folder / "cu13" for folder in package_folders("nvidia")]
    roots += [Path(os.environ[name]) for name in ("CUDA_HOME", "CUDA_PATH") if name in os.environ]
    on_path = shutil.which("ptxas")
    if on_path:
        roots.append(Path(on_path).resolve().parent.parent)
    return [*roots, Path("/usr/local/cuda")]


def find_ptxas(cache: Cache) -> Ptxas | None:
    chosen = os.environ.get("PYOFFLOAD_PTXAS")
    if chosen == "none":
        return None
    for path in [Path(chosen)] if chosen else [root / "bin/ptxas" for root in cuda_roots()]:
        if not os.access(path, os.X_OK):
            continue
        release = re.search(r"release (\d+)\.(\d+)", ask((str(path), "--version"), cache))
        if release and (int(release[1]), int(release[2])) >= _OLDEST_PTXAS:
            names = re.findall(r"'(sm_\w+)'", ask((str(path), "--help"), cache))
            return Ptxas(path, f"{release[1]}.{release[2]}", frozenset(names))
    if chosen:
        oldest = ".".join(map(str, _OLDEST_PTXAS))
        raise OffloadError(
            f"PYOFFLOAD_PTXAS is '{chosen}', not a working ptxas of CUDA {oldest} or later",
            fix="set it to the path of one, or to none, or unset it",
        )
    return None


def find_libdevice() -> Path | None:
    candidates = (root / "nvvm/libdevice/libdevice.10.bc" for root in cuda_roots())
    return next((path for path in candidates if path.exists()), None)


def find_rocm_bitcode() -> Path | None:
    """The folder that holds ocml.bc."""
    names = ("ROCM_PATH", "CONDA_PREFIX")
    roots = [*(Path(os.environ[name]) for name in names if name in os.environ), Path("/opt/rocm")]
    folders = [root / each for root in roots for each in ("amdgcn/bitcode", "lib/amdgcn/bitcode")]
    return next((folder for folder in folders if (folder / "ocml.bc").exists()), None)
