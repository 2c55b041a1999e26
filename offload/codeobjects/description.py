"""What the readers return. Each raises ValueError for a damaged file."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from offload.codeobjects.names import declaration_of, declared_type
from offload.signature import CType, Kernel, ModuleSignature, Parameter, Space, Variable

# Far above what any device takes, and far below what would hurt to allocate.
MAX_ARGUMENT_BYTES = 1 << 20
DEFAULT_MAX_THREADS = 1024
_MANAGED_SUFFIXES = (".managed", "__managed")  # Clang's, and what our driver makes of it.
# The canonical name of an opaque type that is known to be an integer or a pointer.
INTEGER_BITS = "(integer)"


@dataclass(frozen=True)
class Resources:
    """What one kernel uses. None is a figure that this kind of code object does not record."""

    shared_bytes: int  # static, for each block
    stack_bytes: int  # this and the rest are for each thread
    registers: int | None = None
    scalar_registers: int | None = None
    accumulator_registers: int | None = None
    spilled_registers: int | None = None
    dynamic_stack: bool | None = None


@dataclass(frozen=True)
class CodeObject:
    kind: str  # hsaco, cubin or ptx
    arch: str
    wave_size: int
    signature: ModuleSignature
    resources: Mapping[str, Resources]  # by the kernel's symbol


def opaque(size: int) -> CType:
    return CType(f"{size} bytes" if size != 1 else "1 byte", "opaque", size)


def any_pointer() -> CType:
    return CType("void*", "pointer", 8, element=CType("void", "void", 0))


def describe_kernel(
    symbol: str, slots: Sequence[tuple[int, CType]], max_threads: int, shared_bytes: int
) -> Kernel:
    """`slots` has each parameter's offset and recorded type, which a C++ symbol refines."""
    name, spellings = declaration_of(symbol)
    if spellings is not None and len(spellings) != len(slots):
        spellings = None  # An empty struct takes no slot.
    parameters, end = [], 0
    for index, (offset, recorded) in enumerate(slots):
        if offset < end or offset + recorded.size > MAX_ARGUMENT_BYTES:
            raise ValueError(f"parameter {index + 1} of {name} has an impossible place or size")
        end = offset + recorded.size
        refined = declared_type(spellings[index], recorded) if spellings else recorded
        parameters.append(Parameter("", refined, offset, recorded.size))
    return Kernel(symbol, name, tuple(parameters), end, max_threads, shared_bytes)


def describe_variable(symbol: str, space: Space, size: int) -> Variable:
    return Variable(symbol, declaration_of(symbol)[0], space, size, opaque(size))


def join_managed(variables: Iterable[Variable]) -> tuple[Variable, ...]:
    """Clang makes a managed variable a pointer, beside a second symbol with its initial value."""
    by_symbol = {variable.symbol: variable for variable in variables}
    for symbol in list(by_symbol):
        for suffix in _MANAGED_SUFFIXES:
            if symbol in by_symbol and symbol + suffix in by_symbol:
                size = by_symbol.pop(symbol + suffix).size
                by_symbol[symbol] = describe_variable(symbol, "managed", size)
    return tuple(by_symbol.values())
