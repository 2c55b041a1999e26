"""The CPU: the NVIDIA front end's IR, rewritten for x86-64 and linked into a shared object."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from offload.backends.base import NO_UNROLL_WARNING, Backend, Command, Context, Rewrite, Stage
from offload.backends.cpu.levels import PROCESSORS, build_level
from offload.backends.nvptx import frontend_target_flags
from offload.signature import ModuleSignature


def _frontend_flags(context: Context) -> Sequence[str]:
    return (
        *frontend_target_flags("sm_70"),
        *("-U__NVPTX__", "-U__PTX__", "-D__OFFLOAD_TARGET_CPU__"),
        # The front end then decides what is fused, so loops and fibers round alike.
        "-ffp-contract=on",
    )


def _lower(ir: str, context: Context, signature: ModuleSignature) -> str:
    from offload.backends.cpu.lowering import lower

    return lower(ir, context, signature)


def _codegen(context: Context, source: Path, output: Path) -> Sequence[str]:
    return (
        *context.toolchain.clang,
        "--target=x86_64-linux-gnu",
        # Each function names its own processor. Here the level keys the cache.
        f"-march={PROCESSORS[build_level()]}",
        "-O0" if context.options.optimization == "0" else "-O2",
        "-fPIC",
        NO_UNROLL_WARNING,
        *("-c", str(source), "-o", str(output)),
    )


def _link(context: Context, source: Path, output: Path) -> Sequence[str]:
    flags = ("-shared", "-Bsymbolic", "--eh-frame-hdr")
    return (*context.toolchain.linker, *flags, str(source), "-o", str(output))


def _stages(context: Context) -> Sequence[Stage]:
    return (
        Rewrite("lower", ".ll", _lower),
        Command("codegen", ".o", _codegen),
        Command("link", ".so", _link, image="cpu"),
    )


def _provides(symbol: str) -> bool:
    return symbol.startswith("__offload_cpu_")


BACKEND = Backend(_frontend_flags, _stages, _provides, optimizes_libraries=False)
