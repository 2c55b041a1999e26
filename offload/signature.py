"""What a code object holds: its kernels, their parameters and its variables."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, Literal

Kind = Literal[
    "void", "bool", "signed", "unsigned", "float", "pointer", "array", "struct", "union", "opaque"
]
Space = Literal["device", "constant", "managed"]


@dataclass(frozen=True)
class CType:
    """A C++ type as the compiler laid it out. An enumeration is an integer with enumerators."""

    name: str
    kind: Kind
    size: int
    const: bool = False
    element: CType | None = None  # of a pointer or an array
    count: int = 0  # of an array
    fields: tuple[Field, ...] = ()  # base classes' fields included
    enumerators: tuple[tuple[str, int], ...] = ()
    # The name with typedefs resolved and without qualifiers, such as `__half` for `const half`.
    canonical: str = ""


@dataclass(frozen=True)
class Field:
    name: str
    type: CType
    offset: int
    bit_offset: int = 0  # of a bit-field, from `offset`
    bit_size: int = 0


@dataclass(frozen=True)
class Parameter:
    name: str
    type: CType
    offset: int  # in the kernel's argument buffer
    size: int


@dataclass(frozen=True)
class Kernel:
    symbol: str
    name: str  # qualified, with template arguments
    parameters: tuple[Parameter, ...]
    argument_bytes: int
    max_threads: int
    shared_bytes: int
    file: str = ""
    line: int = 0


@dataclass(frozen=True)
class Variable:
    symbol: str
    name: str
    space: Space
    size: int
    type: CType
    file: str = ""
    line: int = 0


@dataclass(frozen=True)
class ModuleSignature:
    kernels: tuple[Kernel, ...] = ()
    variables: tuple[Variable, ...] = ()

    def to_json(self) -> dict[str, Any]:
        return asdict(self, dict_factory=_without_defaults)

    @staticmethod
    def from_json(data: dict[str, Any]) -> ModuleSignature:
        return ModuleSignature(
            tuple(_kernel(each) for each in data.get("kernels", ())),
            tuple(Variable(**_typed(each)) for each in data.get("variables", ())),
        )


_OPTIONAL = {"const", "element", "count", "fields", "enumerators", "bit_offset", "bit_size"}


def _without_defaults(items: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: value for key, value in items if value or key not in _OPTIONAL}


def _typed(data: dict[str, Any]) -> dict[str, Any]:
    return {**data, "type": _type(data["type"])}


def _type(data: dict[str, Any]) -> CType:
    nested: dict[str, Any] = {
        "element": _type(data["element"]) if "element" in data else None,
        "fields": tuple(Field(**_typed(each)) for each in data.get("fields", ())),
        "enumerators": tuple((name, value) for name, value in data.get("enumerators", ())),
    }
    return CType(**{**data, **nested})


def _kernel(data: dict[str, Any]) -> Kernel:
    parameters = tuple(Parameter(**_typed(each)) for each in data["parameters"])
    return Kernel(**{**data, "parameters": parameters})
