"""Links modules and device libraries, through llvmlite."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from offload.errors import CompileError

_UNNAMED_ELSEWHERE = ("private", "internal", "appending")


@dataclass(frozen=True)
class Library:
    """Bitcode in which every definition is linked only if something needs it."""

    name: str
    bitcode: bytes
    defines: frozenset[str]


# The library that defines a symbol, if any does.
LibraryFinder = Callable[[str], "Library | None"]


def make_library(name: str, modules: Sequence[str | bytes]) -> Library:
    """From modules as text or bitcode."""
    linked = _link(modules)
    defines = set()
    for value in (*linked.functions, *linked.global_variables):
        if not value.is_declaration and value.linkage.name not in _UNNAMED_ELSEWHERE:
            value.linkage = "linkonce_odr"
            defines.add(value.name)
    return Library(name, linked.as_bitcode(), frozenset(defines))


def link_modules(texts: Sequence[str]) -> str:
    try:
        return str(_link(texts))
    except RuntimeError as error:
        raise CompileError("cannot link the device code", f"error: {error}") from error


def link_libraries(text: str, find_library: LibraryFinder) -> str:
    import llvmlite.binding as llvm

    context = llvm.create_context()
    module = llvm.parse_assembly(text, context)
    # What one library brings in may need another.
    while library := next(filter(None, map(find_library, _declared(module))), None):
        addition = llvm.parse_bitcode(library.bitcode, context)
        addition.triple, addition.data_layout = module.triple, module.data_layout
        module.link_in(addition)
    return str(module)


def _declared(module: Any) -> Iterable[str]:
    values = (*module.functions, *module.global_variables)
    # Sorted, so that a vendor's __ocml_ functions are taken before ours bring their neighbours.
    return sorted(value.name for value in values if value.is_declaration)


def _link(modules: Sequence[str | bytes]) -> Any:
    import llvmlite.binding as llvm

    # In a context of its own, type names don't depend on what was parsed before.
    context = llvm.create_context()
    first, *others = (
        llvm.parse_assembly(each, context)
        if isinstance(each, str)
        else llvm.parse_bitcode(each, context)
        for each in modules
    )
    for other in others:
        first.link_in(other)
    return first
