"""Opens static device variables to a host that the compiler never saw, such as Python."""

from __future__ import annotations

import re

from offload.ir.cxx_types import TypeReader
from offload.ir.debug_info import DebugInfo
from offload.ir.module import Module

# In the global or the constant address space.
_DEFINITION = re.compile(r" addrspace\([14]\) (?=(?:global|constant) )")


def expose_static_variables(module: Module) -> None:
    """Clang keeps one private unless host code uses it, and LLVM then folds its initial value."""
    debug = DebugInfo(module)
    types = TypeReader(debug)
    for symbol in module.symbols.values():
        if symbol.is_function or not symbol.is_defined or "__offload" in symbol.name:
            continue
        node = debug.describe(symbol)
        if "name" in node and not types.read(node.get("type")).const:
            symbol.text = _DEFINITION.sub(r"\g<0>externally_initialized ", symbol.text, count=1)
