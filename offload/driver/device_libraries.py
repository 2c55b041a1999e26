"""The bitcode libraries that device code may call: ours, and the vendors' when asked for."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from offload import paths
from offload.backends import backend_for
from offload.backends.base import Context
from offload.cache import digest
from offload.driver import frontend
from offload.driver.prebuilt import HEADERS, Files, build_once, compile_folder
from offload.driver.steps import read_text
from offload.driver.tools import Tools
from offload.errors import OffloadError
from offload.files import stamp
from offload.ir.linking import Library, make_library
from offload.ir.prepare import as_library_member
from offload.options import DeviceOptions, Language
from offload.vendor_tools import find_libdevice, find_rocm_bitcode

_SOURCES = paths.PACKAGE / "devicelib"


class DeviceLibraries:
    def __init__(self, tools: Tools, context: Context) -> None:
        self._tools = tools
        self._context = context
        self._loaded: dict[str, Library | None] = {}

    def find(self, symbol: str) -> Library | None:
        for name in self._candidates(symbol):
            if name not in self._loaded:
                self._loaded[name] = self._load(name)
            library = self._loaded[name]
            if library and symbol in library.defines:
                return library
        return None

    def _candidates(self, symbol: str) -> Iterator[str]:
        vendor = self._context.target.vendor
        if symbol.startswith("__ocml_"):
            if self._context.options.vendor_math and vendor != "cpu":
                yield "math_libdevice" if vendor == "nvidia" else "rocm"
            yield "math"
        elif symbol.startswith("__nv_") and vendor == "nvidia":
            yield "libdevice"
        elif symbol.startswith(("__ockl_", "__oclc_")) and vendor == "amd":
            yield "rocm"
        elif ours := re.match(r"__offload_([a-z]+)_", symbol):
            yield ours[1]

    def _load(self, name: str) -> Library | None:
        if name not in ("libdevice", "rocm"):
            return self._ours(name) if any((_SOURCES / name).glob("*.cpp")) else None
        files = self._libdevice_files() if name == "libdevice" else self._rocm_files()
        if not files:
            if self._context.options.vendor_math:
                raise _missing_vendor_library(name)
            return None
        key = digest("vendor library", *map(str, files), *map(stamp, files))
        entry = self._tools.cache.read(key)
        if entry is None:
            entry = _as_files(make_library(name, [path.read_bytes() for path in files]))
            self._tools.cache.write(key, entry)
        return _as_library(name, entry)

    def _ours(self, name: str) -> Library:
        options = self._context.options
        context = replace(self._context, options=DeviceOptions())
        is_optimized = backend_for(context.target).optimizes_libraries
        command = [
            *frontend.target_flags(Language.HIP, context),
            *(("-S", "-emit-llvm") if is_optimized else frontend.UNOPTIMIZED_IR),
            # A function is inlined only into one that treats subnormal numbers as it does.
            *(frontend.FLUSH_SUBNORMALS if options.fast_math or options.flush_subnormals else []),
            # Without it, AMD's optimiser drops every function that no kernel calls.
            "-fgpu-rdc",
            *("-O3", "-std=c++20", "-fuse-cuid=none", f"-I{HEADERS}", "-x", "hip"),
        ]
        title = f"the {name} library for {context.target.arch}"
        make = self._maker(name, title, command)
        return _as_library(name, build_once(self._tools, _SOURCES, [name, *command], make))

    def _maker(self, name: str, title: str, command: list[str]) -> Callable[[Path], Files]:
        def make(work: Path) -> Files:
            modules = compile_folder(self._tools, title, _SOURCES / name, command, ".ll", work)
            texts = [as_library_member(read_text(path)) for path in modules]
            return _as_files(make_library(name, texts))

        return make

    def _libdevice_files(self) -> list[Path]:
        libdevice = find_libdevice()
        return [libdevice] if libdevice else []

    def _rocm_files(self) -> list[Path]:
        folder, target = find_rocm_bitcode(), self._context.target
        if folder is None:
            return []
        names = (
            *("ocml", "ockl", "oclc_abi_version_500", "oclc_finite_only_off"),
            *("oclc_unsafe_math_off", "oclc_daz_opt_off", "oclc_correctly_rounded_sqrt_on"),
            f"oclc_wavefrontsize64_{'on' if target.wave_size == 64 else 'off'}",
            f"oclc_isa_version_{target.processor.removeprefix('gfx')}",
        )
        # Releases differ in which of the control libraries they have.
        return [path for name in names if (path := folder / f"{name}.bc").exists()]


def _as_files(library: Library) -> Files:
    return {"bitcode": library.bitcode, "defines": " ".join(sorted(library.defines)).encode()}


def _as_library(name: str, files: Files) -> Library:
    return Library(name, files["bitcode"], frozenset(files["defines"].decode().split()))


def _missing_vendor_library(name: str) -> OffloadError:
    what, fix = {
        "libdevice": ("NVIDIA's libdevice", "install pyoffload's `nvidia` extra, or set CUDA_HOME"),
        "rocm": ("ROCm's device libraries", "install rocm-device-libs, and set ROCM_PATH"),
    }[name]
    return OffloadError(f"--math=vendor needs {what}, which was not found", fix=fix)
