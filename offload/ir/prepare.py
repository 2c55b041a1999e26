"""The step between the front end and a backend: prune, check, describe and link."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from offload.demangle import demangle
from offload.errors import CompileError
from offload.ir.assembly import adapt_assembly
from offload.ir.debug_info import strip_debug_info
from offload.ir.fast_math import limit_fast_math
from offload.ir.linking import LibraryFinder, link_libraries, link_modules
from offload.ir.long_double import lower_long_double
from offload.ir.math_calls import redirect_math_calls
from offload.ir.module import NAME, Module, unescape
from offload.ir.register_limits import apply_register_limits
from offload.ir.reporting import Reporter
from offload.ir.saturating_casts import saturate_casts
from offload.ir.signatures import MANAGED_SUFFIX, read_signature
from offload.ir.static_variables import expose_static_variables
from offload.ir.switch_targets import guard_switch_targets
from offload.ir.wide_integers import lower_wide_integers
from offload.signature import ModuleSignature
from offload.target import Target

MAX_SHARED_BYTES = 227 * 1024  # kMaxSharedBytes of native/cpu/executor/executor.h
MAX_ARGUMENT_BYTES = 32764
_MAX_ARGUMENT_BYTES_BEFORE_SM_70 = 4096
_USED_LISTS = ("llvm.used", "llvm.compiler.used")
# With separate compilation, static kernels and variables end in their unit's hash.
_UNIT_SUFFIX = re.compile(r"\.(static|intern)\.(?=[0-9a-f]{8,16}\b)")


@dataclass(frozen=True)
class Prepared:
    text: str
    signature: ModuleSignature
    warnings: str


def prepare(
    text: str,
    target: Target,
    *,
    keep_debug_info: bool,
    find_library: LibraryFinder,
    backend_provides: Callable[[str], bool],
    expose_statics: bool = False,
) -> Prepared:
    text = limit_fast_math(text, target)
    text = saturate_casts(lower_wide_integers(_with_plain_names(text)), target)
    module = Module.parse(text)
    if expose_statics:
        expose_static_variables(module)
    if target.vendor == "nvidia":
        apply_register_limits(module)
    exported = _exported(module)
    module.keep_only(exported)

    reporter = Reporter(module, exported)
    adapt_assembly(module, target, reporter)
    lower_long_double(module, reporter)
    redirect_math_calls(module)
    guard_switch_targets(module)
    reporter.users = module.reachable(exported)
    signature = read_signature(module)
    _check_argument_bytes(module, signature, target, reporter)
    if target.backend == "cpu":
        _check_shared_bytes(module, signature, reporter)
    if target.vendor == "nvidia":
        _check_ascii_names(module, exported, reporter)
    undefined = [name for name in module.undefined() if name in reporter.users]
    needs_libraries = False
    for name in undefined:
        if find_library(name):
            needs_libraries = True
        elif not backend_provides(name):
            _report_undefined(name, module, reporter)
    diagnostics = "".join(f"{message}\n" for message in reporter.messages)
    if reporter.failed:
        raise CompileError(f"cannot build the device code for {target.arch}", diagnostics)

    if not keep_debug_info:
        strip_debug_info(module)
    _internalize(module, exported)
    if needs_libraries:
        module = Module.parse(link_libraries(str(module), find_library))
        _internalize(module, [*exported, *_exported(module)])
    return Prepared(str(module), signature, diagnostics)


def join_modules(texts: list[str]) -> str:
    texts = [_with_statics_joined(text) for text in texts]
    if len(texts) == 1:
        return texts[0]
    # Parsing drops the comment with the file's name, which may not be UTF-8.
    return link_modules([str(Module.parse(text)) for text in texts])


def _with_statics_joined(text: str) -> str:
    """Code that precedes the host's first use of a static variable is left with its plain name."""
    for name, suffix in re.findall(r"(?m)^@(\w+)(\.static\.\w+) = ", text):
        text = re.sub(rf"(?m)^@{name} = external .*", "", text)
        text = re.sub(rf"@{name}(?![\w.$])", f"@{name}{suffix}", text)
    return text


def as_library_member(text: str) -> str:
    """Without the unit's marker and the lists of used symbols, which every program would get."""
    # The library's own optimisation would have answered this before any caller was known.
    text = text.replace("@__offload_is_constant(", "@llvm.is.constant.f64(")
    return re.sub(r"(?m)^@(?:llvm\.(?:compiler\.)?used|__hip_cuid_\w*) = .*", "", text)


def _with_plain_names(text: str) -> str:
    """PTX allows no dot in a name, and HIP's loader gives x.managed a meaning of its own."""
    text = _UNIT_SUFFIX.sub(r"_\1_", text)
    for name in re.findall(rf"(?m)^@({NAME})\.managed = ", text) if ".managed" in text else ():
        text = re.sub(rf"@{re.escape(name)}\.managed\b", f"@{name}{MANAGED_SUFFIX}", text)
    return text


def _exported(module: Module) -> list[str]:
    used = [
        name
        for each in _USED_LISTS
        if each in module.symbols
        for name in module.symbols[each].references()
        if name in module.symbols and module.symbols[name].is_function
    ]
    symbols = module.symbols.values()
    return [*(each.name for each in symbols if each.is_kernel or each.is_host_visible), *used]


def _internalize(module: Module, exported: list[str]) -> None:
    """This is the whole program, so the optimiser may do as it likes with everything else."""
    public = set(exported)
    visibility = "protected" if module.is_amdgcn else "dso_local"
    module.header = [line for line in module.header if not line.startswith("$")]
    for symbol in module.symbols.values():
        if symbol.name in public:
            symbol.set_linkage(visibility)
        elif symbol.is_defined and " = private " not in symbol.head:
            symbol.set_linkage("internal")


def _check_argument_bytes(
    module: Module, signature: ModuleSignature, target: Target, reporter: Reporter
) -> None:
    is_old = target.vendor == "nvidia" and target.compute_capability < 70
    limit = _MAX_ARGUMENT_BYTES_BEFORE_SM_70 if is_old else MAX_ARGUMENT_BYTES
    for function, kernel in zip(module.kernels, signature.kernels, strict=True):
        if kernel.argument_bytes > limit:
            reporter.error(
                function,
                "",
                f"the parameters of '{kernel.name}' take {kernel.argument_bytes} bytes, "
                f"and the limit is {limit}",
                "put the data in device memory, and pass a pointer to it",
            )


def _check_shared_bytes(module: Module, signature: ModuleSignature, reporter: Reporter) -> None:
    """The GPUs' own tools hold a kernel to theirs, which are lower."""
    for function, kernel in zip(module.kernels, signature.kernels, strict=True):
        if kernel.shared_bytes > MAX_SHARED_BYTES:
            reporter.error(
                function,
                "",
                f"the __shared__ variables of '{kernel.name}' take {kernel.shared_bytes} bytes, "
                f"and the limit is {MAX_SHARED_BYTES}",
                "use smaller tiles, or device memory",
            )


def _check_ascii_names(module: Module, exported: list[str], reporter: Reporter) -> None:
    for symbol in (module.symbols[name] for name in exported if not unescape(name).isascii()):
        reporter.error(
            symbol,
            "",
            f"'{demangle(unescape(symbol.name))}' cannot be named in PTX, which allows only ASCII",
            "rename it; accents are fine in functions that aren't kernels and in local variables",
        )


def _report_undefined(name: str, module: Module, reporter: Reporter) -> None:
    use = reporter.use_of(name)
    assert use is not None
    user, line = use
    verb = "calls" if module.symbols[name].is_function and user.is_function else "uses"
    reporter.error(
        user,
        line,
        f"'{reporter.debug.name(user)}' {verb} '{demangle(unescape(name))}', "
        "which has no definition in device code",
        "if it is for the host alone, device code cannot use it; if another file defines it "
        "as __device__, build both with -fgpu-rdc",
    )
