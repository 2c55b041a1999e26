"""The flags of clang's passes over a source."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from offload import paths
from offload.backends import backend_for
from offload.backends.base import Context
from offload.backends.nvptx import frontend_target_flags
from offload.driver.dialect import macro_flags
from offload.options import Language, Options
from offload.target import Target
from offload.toolchain import Toolchain

DEFAULT_STANDARD = "gnu++17"

_HIP_MODE = (
    *("-nogpuinc", "-nogpulib", "--no-offload-new-driver", "-fhip-new-launch-api"),
    # nvcc reports a wrong call only in a function that is really compiled for that side.
    "-fgpu-defer-diag",
    "-fdiagnostics-color=always",
    "-fno-crash-diagnostics",
    "-Qunused-arguments",
    "-Wno-unknown-cuda-version",
    # Build files written for g++ name warnings and optimisations that clang lacks.
    "-Wno-unknown-warning-option",
    "-Wno-ignored-optimization-argument",
)
# g++, and so nvcc, only warns about these.
_LENIENT_AS_GCC = (
    "-Wno-error=c++11-narrowing",
    "-Wno-error=register",
    "-Wno-error=reserved-user-defined-literal",
    "-Wno-error=missing-template-arg-list-after-template-kw",
    "-Wno-vla-cxx-extension",
)
# Clang's driver would take -fopenmp as a request to offload with it.
_HOST_SPELLINGS = {"-fopenmp": ("-Xclang", "-fopenmp")}
# These write or read files that are named after the object. Clang's need libraries that we lack.
_PROFILING = re.compile(r"--coverage|-f(?:test-coverage|stack-usage|profile-.*)")
HOST_LONG_DOUBLE = "-mlong-double-80"
_DEVICE_ONLY = (
    *("--cuda-device-only", "--no-gpu-bundle-output"),
    # Structs must have the host's layout.
    *("-Xclang", HOST_LONG_DOUBLE),
)
# In HIP mode, -fgpu-flush-denormals-to-zero reaches only AMD's targets.
FLUSH_SUBNORMALS = ("-Xclang", "-fdenormal-fp-math-f32=preserve-sign,preserve-sign")
UNOPTIMIZED_IR = ("-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes")
# Signatures are read from it. -g would give only line tables for optimised NVPTX.
SIGNATURE_INFO = ("-Xclang", "-debug-info-kind=limited")


def as_argument(path: Path) -> str:
    return f"./{path}" if str(path).startswith(("-", "@")) else str(path)


def profiling_flags(options: Options) -> list[str]:
    """They apply only to the sources that g++ compiles."""
    return list(filter(_PROFILING.fullmatch, options.host_flags))


def host_flags(
    language: Language,
    options: Options,
    toolchain: Toolchain,
    targets: Sequence[Target],
    prelude: Sequence[str] = (),
) -> list[str]:
    """The command of a source's host pass, without its input and what to make of it.

    `prelude` has the flags that include it, for a source with device code.
    """
    if not language.has_device_code:
        return _plain_flags(language, options, toolchain)
    # The host pass parses device code too, so it knows the builtins of the dialect's own vendor.
    is_cuda = language is Language.CUDA
    # HIP's warpSize is a constant, which host code may use if the devices agree on it.
    wave_sizes = {target.wave_size for target in targets}
    own_flags = (flag for flag in options.host_flags if not _PROFILING.fullmatch(flag))
    return [
        *toolchain.host_clang,
        *_HIP_MODE,
        "--cuda-host-only",
        *(frontend_target_flags("sm_90") if is_cuda else ["--offload-arch=gfx1100"]),
        *macro_flags(language, None),
        *(f"-D__OFFLOAD_WAVE_SIZE__={size}" for size in wave_sizes if len(wave_sizes) == 1),
        # As g++ does: a fused result would differ from the host code of other compilers.
        "-ffp-contract=off",
        *_users_flags(options, toolchain, prelude),
        *(word for flag in own_flags for word in _HOST_SPELLINGS.get(flag, (flag,))),
    ]


def device_flags(
    language: Language, options: Options, context: Context, prelude: Sequence[str] = ()
) -> list[str]:
    """The same for a device pass."""
    device = options.device
    return [
        *target_flags(language, context),
        f"-O{device.optimization}",
        *(["-fapprox-func", "-freciprocal-math"] if device.fast_math else []),
        *(FLUSH_SUBNORMALS if device.fast_math or device.flush_subnormals else []),
        *(["-Xclang", "-dwarf-version=4"] if _has_dwarf(context) else []),
        *_users_flags(options, context.toolchain, prelude),
        *options.device_flags,
    ]


def target_flags(language: Language, context: Context) -> list[str]:
    """What the device library's passes share with those of users' sources."""
    return [
        *context.toolchain.host_clang,
        *_HIP_MODE,
        *_DEVICE_ONLY,
        *macro_flags(language, context.target),
        "-ffp-contract=fast-honor-pragmas",
        "-fno-math-errno",
        *backend_for(context.target).frontend_flags(context),
    ]


def _has_dwarf(context: Context) -> bool:
    return context.options.keeps_debug_info and context.target.vendor != "nvidia"


def _standard(options: Options) -> str:
    """Our headers need C++14, which also takes what was written for the standards before it."""
    if not options.standard or "++" not in options.standard:
        return DEFAULT_STANDARD
    return re.sub(r"(?:98|03|0x|11)$", "14", options.standard)


def _users_flags(options: Options, toolchain: Toolchain, prelude: Sequence[str]) -> list[str]:
    return [
        f"-std={_standard(options)}",
        *_LENIENT_AS_GCC,
        *(["-fgpu-rdc", "-D__CUDACC_RDC__"] if options.relocatable_device_code else []),
        *(["-D__OFFLOAD_FAST_MATH__"] if options.device.fast_math else []),
        *(["-D__OFFLOAD_CHECK__"] if options.device.check else []),
        *_stream_flags(options),
        *("-isystem", str(paths.HEADERS / "offload/std"), "-isystem", str(paths.HEADERS)),
        # Ahead of the user's flags, so that a file of their -include may use the language.
        *prelude,
        *toolchain.flags,
        *options.compile_flags,
        # For omp.h and quadmath.h.
        *("-idirafter", str(toolchain.gcc_install_dir / "include")),
    ]


def _stream_flags(options: Options) -> list[str]:
    macros = ("-DCUDA_API_PER_THREAD_DEFAULT_STREAM", "-DHIP_API_PER_THREAD_DEFAULT_STREAM")
    return list(macros) if options.per_thread_stream else []


def _plain_flags(language: Language, options: Options, toolchain: Toolchain) -> list[str]:
    """Sources without device code go to g++ itself, as they do under nvcc."""
    standard_fits = options.standard and ("++" in options.standard) == (language is Language.CXX)
    return [
        str(toolchain.gxx),
        "-fdiagnostics-color=always",
        *([f"-std={options.standard}"] if standard_fits else []),
        "-D__PYOFFLOAD__",
        *_stream_flags(options),
        *("-isystem", str(paths.HEADERS)),
        *options.compile_flags,
        *options.host_flags,
    ]
