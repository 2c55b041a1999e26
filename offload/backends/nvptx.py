"""NVIDIA GPUs: IR to PTX, and on to a cubin when ptxas is installed."""

from __future__ import annotations

import re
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
    optimize_stage,
)
from offload.backends.ptx_atomics import separate_atomic_loops
from offload.backends.ptx_registers import allow_more_registers
from offload.backends.ptx_signs import widen_sign_changes
from offload.backends.ptx_stores import narrow_before_storing
from offload.signature import ModuleSignature

_NEWEST_PTX = 88
_DRIVER_FUNCTIONS = frozenset({"vprintf", "__assertfail", "malloc", "free"})

# The PTX version (times ten) that introduced each spelling, newest first.
_PTX_INTRODUCED = (
    (88, r"\.v8\.[bsuf]32|\.v4\.[bsuf]64"),
    (87, r"\.rs\.|\.block_scale|\.kind::"),
    (86, r"tcgen05|clusterlaunchcontrol|st\.bulk|\.f32x2|e2m1|e2m3|e3m2|ue8m0|\.sync_restrict"),
    (85, r"::ordered_metadata"),
    (84, r"\.sys\S*\.b128"),
    (83, r"\.b128|tensormap|\.param::|used_bytes_mask"),
    (82, r"\.mmio|wgmma\.mma_async\.sp"),
    (81, r"multimem|st\.async|red\.async|\.satfinite|(?:atom|red)\S*\.v[248]\.|%aggr_smem_size"),
    (80, r"wgmma|cp\.(?:reduce\.)?async\.bulk|elect\.|setmaxnreg|mbarrier|\.cluster|fence\.proxy"),
    (80, r"(?:add|min|max)\.(?:relu|[su]16x2)"),
    (78, r"::cta|::cluster|%n?cluster|stmatrix|movmatrix|bf16|e4m3|e5m2|griddep|mapa|mma\."),
    (77, r"cvta\.(?:to\.)?param|isspacep\.param"),
    (76, r"\bszext|\bbmsk|%reserved_smem"),
    (75, r"cp\.async|\.alias"),
    (74, r"L[12]::|createpolicy|applypriority|\bdiscard\."),
)
_TUNING_FLAGS = (
    # A thread runs in order, so only unrolling overlaps its loads. nvcc unrolls about this far.
    "-unroll-partial-threshold=400",
    # A local array stays in registers only if the loops over it are unrolled in full.
    "-unroll-threshold=1000",
    # Enough to count the iterations of `for (i = lane; i < n; i += 32)`, but not for a division.
    "-scev-cheap-expansion-budget=8",
    # A division has a slow path, which is what `if (d != 0)` keeps it from.
    "-speculate-one-expensive-inst=false",
)
_LARGE_PARAMETERS_PTX = 81
_SMALL_PARAMETERS_BYTES = 4096


def frontend_target_flags(processor: str, ptx_version: int = 0) -> Sequence[str]:
    return (
        "--offload-targets=nvptx64-nvidia-cuda",
        f"--offload-arch={processor}",
        f"--cuda-feature=+ptx{max(_NEWEST_PTX, ptx_version)}",
    )


def _frontend_flags(context: Context) -> Sequence[str]:
    return (
        *frontend_target_flags(context.target.processor, context.target.ptx_version),
        "-D__OFFLOAD_TARGET_NVPTX__",
        f"-D__OFFLOAD_SM__={context.target.compute_capability}",
    )


def _is_debug_build(context: Context) -> bool:
    return context.options.debug and context.options.optimization == "0"


def _is_tuned(context: Context) -> bool:
    return context.options.optimization in ("2", "3")


def _annotate(ir: str, context: Context, signature: ModuleSignature) -> str:
    from offload.backends.nvptx_tuning import hide_square_roots

    if _is_tuned(context):
        ir = hide_square_roots(ir)
    if not _is_debug_build(context):
        # ptxas takes full debug information only for unoptimised code.
        ir = ir.replace("emissionKind: FullDebug", "emissionKind: DebugDirectivesOnly")
    if context.options.max_registers:
        # As with nvcc, a kernel's own launch bounds or limit win.
        unbounded = r'(?m)^(attributes #\d+ = \{(?!.*"nvvm\.max).*"uniform-work-group-size".*) \}$'
        ir = re.sub(unbounded, rf'\1 "nvvm.maxnreg"="{context.options.max_registers}" }}', ir)
    return ir


def _clang(context: Context) -> Sequence[str]:
    flags = ("-enable-memcpyopt-without-libcalls", *(_TUNING_FLAGS if _is_tuned(context) else ()))
    return (
        *context.toolchain.clang,
        "--target=nvptx64-nvidia-cuda",
        f"-march={context.target.processor}",
        f"--cuda-feature=+ptx{max(_NEWEST_PTX, context.target.ptx_version)}",
        "-nogpulib",
        "-fno-crash-diagnostics",
        "-Wno-unknown-cuda-version",
        NO_UNROLL_WARNING,
        f"-O{context.options.optimization}",
        # A loop over bytes would be packed four to a register, only to be unpacked again.
        "-fno-vectorize",
        *(word for flag in flags for word in ("-mllvm", flag)),
        *context.options.llvm_arguments,
    )


def _tune(ir: str, context: Context, signature: ModuleSignature) -> str:
    from offload.backends.nvptx_tuning import tune

    return tune(ir) if _is_tuned(context) else ir


def _codegen(context: Context, source: Path, output: Path) -> Sequence[str]:
    return (*_clang(context), *ALREADY_OPTIMIZED, "-S", str(source), "-o", str(output))


def _tune_registers(ptx: str, context: Context, signature: ModuleSignature) -> str:
    # A kernel's limit would override the one on ptxas's command line.
    is_limited = any("maxrregcount" in flag for flag in context.options.ptxas_flags)
    return allow_more_registers(ptx) if _is_tuned(context) and not is_limited else ptx


def _compare_unflushed(ptx: str, context: Context, signature: ModuleSignature) -> str:
    """When subnormals are flushed, LLVM 22 puts .ftz on bfloat16 comparisons, which have none."""
    return re.sub(r"(\bsetp\.\w+)\.ftz(?=\.bf16)", r"\1", ptx)


def _with_plain_file_names(ptx: str) -> str:
    # A prefix map leaves relative names. Given no time and size, ptxas would record the file's own.
    ptx = re.sub(r'(?m)^\s*\.file\s+\d+ "[^/].*"$', r"\g<0>, 1, 1", ptx)
    # ptxas knows no escaped quote.
    ptx = re.sub(r"(?m)^\s*\.file.*", lambda line: line[0].replace('\\"', "\\042"), ptx)
    # File names in comments may have accents, which ptxas refuses.
    return ptx.encode("ascii", "backslashreplace").decode()


def _lower_version(ptx: str, context: Context, signature: ModuleSignature) -> str:
    """A driver refuses PTX newer than itself, so claim no more than the code uses."""
    needed = context.target.ptx_version
    if any(kernel.argument_bytes > _SMALL_PARAMETERS_BYTES for kernel in signature.kernels):
        needed = max(needed, _LARGE_PARAMETERS_PTX)
    for version, spelling in _PTX_INTRODUCED:
        if version > needed and re.search(spelling, ptx):
            needed = version
    ptx = _with_plain_file_names(ptx)
    return re.sub(r"(?m)^\.version \S+", f".version {needed // 10}.{needed % 10}", ptx, count=1)


def _assemble(context: Context, source: Path, output: Path) -> Sequence[str]:
    assert context.ptxas is not None
    if _is_debug_build(context):
        debug = ["-g", "-O0"]
    else:
        debug = ["-lineinfo"] if context.options.keeps_debug_info else []
    return (
        str(context.ptxas.path),
        f"-arch={context.target.processor}",
        *debug,
        *context.options.ptxas_flags,
        *(str(source), "-o", str(output)),
    )


def _stages(context: Context) -> Sequence[Stage]:
    stages: list[Stage] = [
        Rewrite("annotate", ".ll", _annotate),
        optimize_stage(_clang),
        Rewrite("tune", ".ll", _tune),
        Command("codegen", ".ptx", _codegen),
        Rewrite("registers", ".ptx", _tune_registers),
        Rewrite("stores", ".ptx", lambda ptx, context, signature: narrow_before_storing(ptx)),
        Rewrite("signs", ".ptx", lambda ptx, context, signature: widen_sign_changes(ptx)),
        Rewrite("atomics", ".ptx", lambda ptx, context, signature: separate_atomic_loops(ptx)),
        Rewrite("comparisons", ".ptx", _compare_unflushed),
        Rewrite("version", ".ptx", _lower_version, image="ptx"),
    ]
    if context.ptxas and context.target.processor in context.ptxas.architectures:
        stages.append(Command("ptxas", ".cubin", _assemble, image="cubin"))
    return stages


BACKEND = Backend(_frontend_flags, _stages, provides=_DRIVER_FUNCTIONS.__contains__)
