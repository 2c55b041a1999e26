"""What a backend is: flags for the front end, then a list of named stages."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from offload.options import DeviceOptions
from offload.signature import ModuleSignature
from offload.target import Target
from offload.toolchain import Toolchain
from offload.vendor_tools import Ptxas

# For codegen. `#pragma unroll` is a hint, and this warning about it would name no line.
NO_UNROLL_WARNING = "-Wno-pass-failed"
ALREADY_OPTIMIZED = ("-Xclang", "-disable-llvm-passes")


@dataclass(frozen=True)
class Context:
    toolchain: Toolchain
    target: Target
    options: DeviceOptions
    ptxas: Ptxas | None = None


@dataclass(frozen=True)
class Workaround:
    """Runs the stages again, from `first_stage` to the one that crashed, with more LLVM flags."""

    first_stage: str
    llvm_flags: tuple[str, ...]
    warning: str


@dataclass(frozen=True)
class Command:
    """A stage that runs a tool, given the previous stage's output and a path for its own.

    Every backend has one named "codegen": a clang command that reads IR. `pyoffload ir` shows its
    work by adding -S or -S -emit-llvm.
    """

    name: str
    suffix: str
    argv: Callable[[Context, Path, Path], Sequence[str]]
    image: str | None = None  # the kind of code object that it writes, if the bundle gets it
    on_crash: Workaround | None = None


@dataclass(frozen=True)
class Rewrite:
    """A stage that edits text in Python. It raises CompileError for code that it cannot take."""

    name: str
    suffix: str
    rewrite: Callable[[str, Context, ModuleSignature], str]
    image: str | None = None


Stage = Command | Rewrite


def optimize_stage(clang: Callable[[Context], Sequence[str]]) -> Command:
    """Runs the optimiser alone, so that rewrites can come between it and code generation."""

    def argv(context: Context, source: Path, output: Path) -> Sequence[str]:
        return (*clang(context), "-S", "-emit-llvm", str(source), "-o", str(output))

    return Command("optimize", ".ll", argv)


@dataclass(frozen=True)
class Backend:
    """A backend's module is imported by cached builds too, so its rewrites import lazily."""

    # Select the hardware and the macros in clang's device pass.
    frontend_flags: Callable[[Context], Sequence[str]]
    stages: Callable[[Context], Sequence[Stage]]
    # Whether a symbol that the module leaves undefined is supplied later.
    provides: Callable[[str], bool]
    # Whether the front end's target is the real one, so that libraries may be optimised there.
    optimizes_libraries: bool = True
