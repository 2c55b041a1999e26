"""AMD GPUs: IR to an object, linked into an hsaco."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from offload.backends.base import Backend, Command, Context, Stage

# Version 6 would need ROCm 6.3; this one loads from 6.1 on.
_CODE_OBJECT = "-mcode-object-version=5"


def _frontend_flags(context: Context) -> Sequence[str]:
    return (f"--offload-arch={context.target.arch}", _CODE_OBJECT, "-D__OFFLOAD_TARGET_AMDGCN__")


def _codegen(context: Context, source: Path, output: Path) -> Sequence[str]:
    return (
        *context.toolchain.clang,
        "--target=amdgcn-amd-amdhsa",
        f"-mcpu={context.target.arch}",
        _CODE_OBJECT,
        "-nogpulib",
        "-fno-crash-diagnostics",
        f"-O{context.options.optimization}",
        *context.options.llvm_arguments,
        *("-c", str(source), "-o", str(output)),
    )


def _link(context: Context, source: Path, output: Path) -> Sequence[str]:
    return (*context.toolchain.linker, "-shared", "--no-undefined", str(source), "-o", str(output))


def _stages(context: Context) -> Sequence[Stage]:
    return (Command("codegen", ".o", _codegen), Command("link", ".hsaco", _link, image="hsaco"))


BACKEND = Backend(_frontend_flags, _stages, provides=lambda symbol: False)
