"""AMD GPUs: IR to an object, linked into an hsaco."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from offload.backends.base import (
    ALREADY_OPTIMIZED,
    NO_UNROLL_WARNING,
    Backend,
    Command,
    Context,
    Rewrite,
    Stage,
    Workaround,
    optimize_stage,
)
from offload.signature import ModuleSignature

# Version 6 would need ROCm 6.3; this one loads from 6.1 on.
_CODE_OBJECT = "-mcode-object-version=5"
# LLVM takes C++ functions such as log(float) or a program's own mad(float, float, float) for
# OpenCL's built-in ones, which have the same mangled names, and ignores their definitions.
_NO_OPENCL_BUILTINS = ("-mllvm", "-amdgpu-simplify-libcall=0")

# From gfx11 on, LLVM 22 can pick the upper half of a scalar register for an element of an array of
# bytes or shorts, and then has no instruction to copy it with. It is the optimiser that makes a
# vector of the array.
_ARRAYS_IN_SCRATCH = Workaround(
    "optimize",
    ("-disable-promote-alloca-to-vector",),
    "LLVM crashed while keeping a local array in registers, "
    "so this file's local arrays are in scratch memory, which is slower",
)


def _frontend_flags(context: Context) -> Sequence[str]:
    return (f"--offload-arch={context.target.arch}", _CODE_OBJECT, "-D__OFFLOAD_TARGET_AMDGCN__")


def _clang(context: Context) -> Sequence[str]:
    return (
        *context.toolchain.clang,
        "--target=amdgcn-amd-amdhsa",
        f"-mcpu={context.target.arch}",
        _CODE_OBJECT,
        "-nogpulib",
        "-fno-crash-diagnostics",
        NO_UNROLL_WARNING,
        *_NO_OPENCL_BUILTINS,
        f"-O{context.options.optimization}",
        *context.options.llvm_arguments,
    )


def _protect_carries(ir: str, context: Context, signature: ModuleSignature) -> str:
    from offload.ir.carries import protect_carries

    return protect_carries(ir)


def _codegen(context: Context, source: Path, output: Path) -> Sequence[str]:
    return (*_clang(context), *ALREADY_OPTIMIZED, "-c", str(source), "-o", str(output))


def _link(context: Context, source: Path, output: Path) -> Sequence[str]:
    return (*context.toolchain.linker, "-shared", "--no-undefined", str(source), "-o", str(output))


def _stages(context: Context) -> Sequence[Stage]:
    return (
        optimize_stage(_clang),
        Rewrite("carries", ".ll", _protect_carries),
        Command("codegen", ".o", _codegen, on_crash=_ARRAYS_IN_SCRATCH),
        Command("link", ".hsaco", _link, image="hsaco"),
    )


BACKEND = Backend(_frontend_flags, _stages, provides=lambda symbol: False)
