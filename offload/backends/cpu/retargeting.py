"""Takes out of a module what is particular to NVIDIA GPUs, and gives each kernel an entry."""

from __future__ import annotations

import re
from dataclasses import dataclass

from offload.backends.cpu import hooks
from offload.backends.cpu.text.program import Program
from offload.backends.cpu.text.syntax import Operand, derived_name
from offload.ir.debug_info import DebugInfo
from offload.ir.module import CONSTANT_SPACE, NAME, SHARED_SPACE, Module, Symbol, unescape
from offload.ir.prepare import MAX_SHARED_BYTES
from offload.signature import Kernel, ModuleSignature

DYNAMIC_SHARED = f"{hooks.PREFIX}dynamic_shared"

_COORDINATE_RANGES = {
    hooks.THREAD_ID: "0, 1024",
    hooks.BLOCK_DIM: "1, 1025",
    hooks.BLOCK_ID: f"0, {2**31 - 1}",
    hooks.GRID_DIM: f"1, {-(2**31)}",
}

_ADDRESS_SPACE = re.compile(r'(c"[^"]*")| addrspace\(\d+\)|\b(addrspacecast)\b')
_GPU_ATTRIBUTE = re.compile(
    r' "(?:target-cpu|target-features|nvvm\.\w+|denormal-[-\w]+)"(?:="[^"]*")?'
)
_KERNEL_ONLY = re.compile(r'ptx_kernel | "nvvm\.grid_constant"')
_GPU_DEBUG_SYNTAX = re.compile(
    r"DW_OP_constu, \d+, DW_OP_swap, DW_OP_xderef(?:, )?|, dwarfAddressSpace: \d+"
    r"|, nameTableKind: None"
)


@dataclass(frozen=True)
class DeviceVariable:
    name: str  # with its @
    type: str
    is_constant: bool


@dataclass(frozen=True)
class Entry:
    """A function that runs one thread of a kernel, given the packed arguments."""

    kernel: Kernel
    name: str
    kernel_function: str


def retarget(
    module: Module, signature: ModuleSignature
) -> tuple[Program, list[Entry], list[DeviceVariable]]:
    variables = [
        DeviceVariable(f"@{each.name}", each.value_type, each.address_space == CONSTANT_SPACE)
        for each in module.symbols.values()
        if each.is_host_visible and each.address_space != SHARED_SPACE
    ]
    kernels = {unescape(each.name): each for each in module.kernels}
    _place_variables(module)
    for kernel in kernels.values():
        kernel.set_linkage("internal")
        kernel.text = _KERNEL_ONLY.sub("", kernel.text)
    for symbol in module.symbols.values():
        symbol.text = _without_address_spaces(symbol.text)
    module.types = {name: _without_address_spaces(text) for name, text in module.types.items()}
    # LLVM would not even name the values of an optnone function.
    for name, text in module.attributes.items():
        module.attributes[name] = _GPU_ATTRIBUTE.sub("", text).replace(" optnone", "")
    module.metadata = {
        name: _GPU_DEBUG_SYNTAX.sub("", _without_address_spaces(text))
        for name, text in module.metadata.items()
        if not name.startswith("!nvvm")
    }
    for hook, bounds in _COORDINATE_RANGES.items():
        if declaration := module.symbols.get(hook[1:]):
            declaration.text = declaration.text.replace("i32 @", f"range(i32 {bounds}) i32 @")
    program = Program(module)
    debug = DebugInfo(module)
    entries = [_add_entry(program, debug, kernels[each.symbol], each) for each in signature.kernels]
    variables = [
        DeviceVariable(each.name, _without_address_spaces(each.type), each.is_constant)
        for each in variables
    ]
    return program, entries, variables


def is_shared(variable: Symbol) -> bool:
    """After `retarget`."""
    return not variable.is_function and " thread_local " in variable.head


def _without_address_spaces(text: str) -> str:
    if "addrspace" not in text:
        return text
    return _ADDRESS_SPACE.sub(lambda match: match[1] or ("bitcast" if match[2] else ""), text)


def _place_variables(module: Module) -> None:
    """A block runs on one OS thread, so shared variables are thread-local."""
    dynamic = set()
    for symbol in list(module.symbols.values()):
        if symbol.is_function:
            continue
        if symbol.address_space != SHARED_SPACE:
            if symbol.is_host_visible:
                symbol.text = symbol.text.replace("_initialized constant", "_initialized global", 1)
        elif symbol.is_defined:
            symbol.set_linkage("internal thread_local")
        else:
            dynamic.add(module.symbols.pop(symbol.name).name)
    if not dynamic:
        return
    for symbol in module.functions():
        symbol.text = re.sub(
            f"@({NAME})", lambda use: DYNAMIC_SHARED if use[1] in dynamic else use[0], symbol.text
        )
    module.add(
        f"{DYNAMIC_SHARED} = internal thread_local global [{MAX_SHARED_BYTES} x i8] undef, "
        "align 1024"
    )


def _add_entry(program: Program, debug: DebugInfo, symbol: Symbol, kernel: Kernel) -> Entry:
    function = program.functions[f"@{symbol.name}"]
    lines, arguments = [], []
    for index, (parameter, place) in enumerate(
        zip(function.parameters, kernel.parameters, strict=True)
    ):
        address = f"%address{index}"
        lines.append(f"{address} = getelementptr inbounds i8, ptr %arguments, i64 {place.offset}")
        lines += _read_argument(parameter, address, f"%argument{index}")
        value = address if "byval(" in parameter.attributes else f"%argument{index}"
        arguments.append(f"{parameter.type} {parameter.attributes}{value}")

    scope, location = _describe_entry(program, debug.describe(symbol))
    lines += (f"call void {function.name}({', '.join(arguments)}){location}", "ret void")
    name = derived_name(function.name, ".thread")
    # The executor aligns the buffer, and nothing changes it during the launch.
    size = f"dereferenceable({kernel.argument_bytes}) " if kernel.argument_bytes else ""
    header = f"define void {name}(ptr noalias readonly align 256 {size}%arguments, ptr %state)"
    body = "".join(f"  {line}\n" for line in lines)
    program.define(f"{header} convergent nounwind{scope} {{\nentry:\n{body}}}")
    return Entry(kernel, name, function.name)


def _read_argument(parameter: Operand, address: str, result: str) -> list[str]:
    if "byval(" in parameter.attributes:
        return []
    if parameter.type == "i1":
        return [
            f"{result}.byte = load i8, ptr {address}",
            f"{result} = trunc i8 {result}.byte to i1",
        ]
    return [f"{result} = load {parameter.type}, ptr {address}"]


def _describe_entry(program: Program, kernel: dict[str, str]) -> tuple[str, str]:
    """Debug information survives inlining only into a function that has some."""
    if not kernel:
        return "", ""
    scope = program.add_metadata(
        f'distinct !DISubprogram(name: "kernel entry", scope: {kernel["file"]}, '
        f"file: {kernel['file']}, type: !DISubroutineType(types: !{{}}), flags: DIFlagArtificial, "
        f"spFlags: DISPFlagDefinition, unit: {kernel['unit']})"
    )
    return (
        f" !dbg {scope}",
        f", !dbg {program.add_metadata(f'!DILocation(line: 0, scope: {scope})')}",
    )
