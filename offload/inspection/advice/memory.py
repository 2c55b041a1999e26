"""Why a kernel uses private memory: variables that are left there, and spills."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from offload.inspection.advice.instructions import advice_at
from offload.inspection.model import Advice, Kernel, Resources
from offload.inspection.positions import Locator, is_library_file
from offload.ir.cxx_types import TypeReader
from offload.ir.debug_info import Position
from offload.ir.layout import layout_of
from offload.ir.module import NAME, Symbol, leading_type, unescape
from offload.signature import CType

_ALLOCA = re.compile(rf"(?m)^  (%{NAME}) = alloca (.*)")
_BY_VALUE = re.compile(rf" byval\((.*)\).* (%{NAME})$")
_RECORD = re.compile(r"(?m)^    #dbg_(?:declare|assign)\(.*?, (!\d+), .*")

_ARRAY_FIX = (
    "index it only with constants (#pragma unroll may do that), and pass its address to no "
    "function that is not inlined; or make it __shared__"
)
_PARAMETER_FIX = "leave it unchanged and do not take its address, or pass a pointer to it"


@dataclass(frozen=True)
class _Variable:
    name: str
    type: CType
    place: Position
    is_parameter: bool
    record: str


def private_variables(kernel: str, private_bytes: int, locator: Locator) -> Iterator[Advice]:
    """`locator` has the optimised IR. The back end may still find registers for what is in memory
    there, so only what fits in the kernel's final private memory is named."""
    module, room = locator.module, private_bytes
    if kernel not in module.symbols:
        return
    for function in (module.symbols[name] for name in module.reachable([kernel])):
        if not function.is_function or not function.is_defined:
            continue
        variables = list(_aggregates(function, locator))
        for address, size in _slots(function, locator):
            variable = _owner(address, size, variables, function, locator)
            if variable and size <= room:
                room -= size
                variables.remove(variable)
                yield _advice(variable)


def spills(kernel: Kernel, used: Resources) -> Iterator[Advice]:
    if used.spilled_registers:
        amount = f"{used.spilled_registers} registers"
    elif used.spill_store_bytes:
        amount = f"{used.spill_store_bytes} bytes of registers"
    else:
        return
    yield advice_at(
        Position(kernel.file, kernel.line),
        "spills",
        "performance",
        f"'{kernel.name}' spills {amount} to private memory",
        "keep fewer values alive at once, or allow it more registers: __launch_bounds__ with "
        "fewer threads or blocks, or a higher --max-registers",
    )


def _advice(variable: _Variable) -> Advice:
    what = "by-value parameter" if variable.is_parameter else variable.type.kind
    verb = "is copied to" if variable.is_parameter else "lives in"
    return advice_at(
        variable.place,
        "private-memory",
        "performance",
        f"the {what} '{variable.name}' ({variable.type.size} bytes) {verb} private memory, "
        "which is far slower than registers",
        _PARAMETER_FIX if variable.is_parameter else _ARRAY_FIX,
    )


def _slots(function: Symbol, locator: Locator) -> Iterator[tuple[str, int]]:
    """Addresses and sizes. NVIDIA's back end copies a kernel's struct only later, if it must."""
    module = locator.module
    allocas = [
        (address, layout_of(leading_type(rest), module).size)
        for address, rest in _ALLOCA.findall(function.text)
    ]
    yield from sorted(allocas, key=lambda slot: -slot[1])
    for parameter in function.parameters if function.is_kernel else ():
        if (match := _BY_VALUE.search(parameter)) and not _is_only_read(parameter):
            yield match[2], layout_of(leading_type(match[1]), module).size


def _is_only_read(parameter: str) -> bool:
    return "nvvm.grid_constant" in parameter or bool(
        re.search(r" read(?:only|none) .*captures\(none\)", parameter)
    )


def _aggregates(function: Symbol, locator: Locator) -> Iterator[_Variable]:
    debug, types = locator.debug, TypeReader(locator.debug)
    for record in _RECORD.finditer(function.text):
        node = debug.node(record[1])
        place = debug.position(node)
        if place and "name" in node and not is_library_file(place.file):
            cxx_type = types.read(node.get("type"))
            if cxx_type.kind in ("array", "struct", "union"):
                yield _Variable(unescape(node["name"]), cxx_type, place, "arg" in node, record[0])


def _owner(
    address: str, size: int, variables: list[_Variable], function: Symbol, locator: Locator
) -> _Variable | None:
    """On AMD the records lose the address, which leaves the size and where its life starts."""
    named = re.compile(rf" {re.escape(address)}[,)]")
    direct = next((each for each in variables if named.search(each.record)), None)
    if direct:
        return direct
    start = re.search(rf"@llvm\.lifetime\.start.* {re.escape(address)}\).*", function.text)
    place = locator.of_instruction(start[0]) if start else None
    alike = [each for each in variables if each.type.size == size and "poison" in each.record]
    if place is None:
        return next((each for each in alike if each.is_parameter), None)
    return next((each for each in alike if each.place.line == place.line), None)
