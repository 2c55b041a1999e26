"""Finds kernels and variables by their C++ names, however those are spaced or qualified."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TypeVar

from offload.codeobjects.names import split_declaration
from offload.signature import CType, Kernel, Variable

OUR_PREFIX = "__offload_"  # In the symbols of what is not the user's.

_Named = TypeVar("_Named", Kernel, Variable)


def normalize(name: str) -> str:
    words = " ".join(name.replace("(anonymous namespace)::", "").split())
    return re.sub(r" (?=\W)|(?<=\W) ", "", words).removeprefix("::")


def without_arguments(name: str) -> str:
    """`ns::scale` for `ns::scale<float>`."""
    return normalize(name).partition("<")[0]


def find_by_name(wanted: str, things: Iterable[_Named]) -> list[_Named]:
    """Those of exactly that name, else a template's instances, else either inside a namespace."""
    wanted = normalize(wanted)
    things = list(things)
    for spellings in (_full_name, _template_name, _inner_names, _inner_template_names):
        if found := [thing for thing in things if wanted in spellings(normalize(thing.name))]:
            return found
    return []


def find_kernels(wanted: str, kernels: Iterable[Kernel]) -> list[Kernel]:
    """`wanted` is a symbol, or a name with or without a list of parameter types."""
    kernels = list(kernels)
    if by_symbol := [each for each in kernels if wanted == each.symbol != each.name]:
        return by_symbol
    name, types = split_declaration(wanted.strip())
    found = find_by_name(name, kernels)
    return found if types is None else [each for each in found if _takes(each, types)]


def type_list(kernel: Kernel) -> str:
    """The name that picks one overload."""
    return f"{kernel.name}({', '.join(each.type.name for each in kernel.parameters)})"


def _full_name(name: str) -> list[str]:
    return [name]


def _template_name(name: str) -> list[str]:
    return [without_arguments(name)]


def _inner_template_names(name: str) -> list[str]:
    return _inner_names(without_arguments(name))


def _inner_names(name: str) -> list[str]:
    """`b::f<int>` and `f<int>` for `a::b::f<int>`."""
    head, bracket, arguments = name.partition("<")
    scopes = head.split("::")
    return ["::".join(scopes[start:]) + bracket + arguments for start in range(1, len(scopes))]


def _takes(kernel: Kernel, types: list[str]) -> bool:
    return len(types) == len(kernel.parameters) and all(
        _type_key(spelling) in _spellings(parameter.type)
        for spelling, parameter in zip(types, kernel.parameters, strict=True)
    )


def _spellings(ctype: CType) -> set[str]:
    is_const = ctype.kind == "pointer" and ctype.element is not None and ctype.element.const
    return {_type_key(ctype.name), _type_key(("const " if is_const else "") + ctype.canonical)}


def _type_key(spelling: str) -> str:
    """The same for `const unsigned*` and `unsigned int const * __restrict__`."""
    pointee, star, _ = re.sub(r"\b(__)?restrict(__)?\b", "", spelling).rpartition("*")
    is_const = re.search(r"\bconst\b", pointee) is not None
    bare = normalize(re.sub(r"\bconst\b", "", pointee + star or spelling))
    return ("const " if is_const else "") + re.sub(r"(unsigned|long|short) int\b", r"\1", bare)
