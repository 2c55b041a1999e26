"""Recovers C++ names and parameter types from mangled symbols."""

from __future__ import annotations

import re
from dataclasses import replace

from offload.demangle import demangle
from offload.signature import CType, Field, Kind

_OPENING, _CLOSING = "<([{", ">)]}"

_SCALARS: dict[str, tuple[Kind, int]] = {
    "void": ("void", 0),
    "bool": ("bool", 1),
    "char": ("signed", 1),
    "signed char": ("signed", 1),
    "unsigned char": ("unsigned", 1),
    "short": ("signed", 2),
    "unsigned short": ("unsigned", 2),
    "int": ("signed", 4),
    "unsigned int": ("unsigned", 4),
    "long": ("signed", 8),
    "unsigned long": ("unsigned", 8),
    "long long": ("signed", 8),
    "unsigned long long": ("unsigned", 8),
    "__int128": ("signed", 16),
    "unsigned __int128": ("unsigned", 16),
    "_Float16": ("float", 2),
    "float": ("float", 4),
    "double": ("float", 8),
}
_HALF_STRUCTS = ("__half", "__nv_bfloat16", "__hip_bfloat16")
_CUDA_VECTOR = re.compile(r"(u?)(char|short|int|long|longlong|float|double)([1-4])")
_HIP_VECTOR = re.compile(r"HIP_vector_type<([a-z ]+), ([1-4])u?>")


def declaration_of(symbol: str) -> tuple[str, list[str] | None]:
    """The qualified name, and for a C++ function the spelling of each parameter's type."""
    name, parameters = split_declaration(demangle(symbol))
    return name.removeprefix("void "), parameters


def split_declaration(text: str) -> tuple[str, list[str] | None]:
    """`f<int>(int, float*)` gives `f<int>` and the two types. `f<int>` gives it and None."""
    if not text.endswith(")"):
        return text, None
    depth, end = 0, len(text) - 1
    parameters: list[str] = []
    for position in reversed(range(len(text))):
        character = text[position]
        depth += (character in _CLOSING) - (character in _OPENING)
        if depth == 0 or (depth == 1 and character == ","):
            parameters.insert(0, text[position + 1 : end].strip())
            end = position
        if depth == 0:
            return text[:position], [] if parameters in ([""], ["void"]) else parameters
    return text, None


def declared_type(spelling: str, recorded: CType) -> CType:
    """The type that `spelling` names, where that agrees with what the code object records."""
    parsed = _parse(spelling)
    if parsed.kind != "opaque" and parsed.size == recorded.size:
        return parsed
    return replace(recorded, name=spelling)


def _parse(spelling: str) -> CType:
    bare = spelling.removesuffix(" restrict").removesuffix(" volatile")
    if bare.endswith(" const"):
        inner = _parse(bare.removesuffix(" const"))
        name = f"{inner.name} const" if inner.kind == "pointer" else f"const {inner.name}"
        return replace(inner, name=name, const=True)
    if bare.endswith(("*", "&")) and bare.count("*") + bare.count("&") < 16:
        element = _parse(bare[:-1])
        return CType(element.name + bare[-1], "pointer", 8, element=element)
    if bare in _SCALARS:
        return CType(bare, *_SCALARS[bare], canonical=bare)
    if bare in _HALF_STRUCTS:
        return CType(bare, "struct", 2, canonical=bare)
    return _vector(bare) or CType(bare, "opaque", 0, canonical=bare)


def _vector(name: str) -> CType | None:
    if match := _CUDA_VECTOR.fullmatch(name):
        scalar = ("unsigned " if match[1] else "") + match[2].replace("longlong", "long long")
        count = int(match[3])
    elif match := _HIP_VECTOR.fullmatch(name):
        scalar, count = match[1], int(match[2])
    else:
        return None
    if scalar not in _SCALARS:
        return None
    element = _parse(scalar)
    fields = tuple(Field("xyzw"[index], element, index * element.size) for index in range(count))
    return CType(name, "struct", count * element.size, fields=fields, canonical=name)
