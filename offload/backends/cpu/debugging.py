"""Lets a debugger see threadIdx, blockIdx, blockDim and gridDim."""

from __future__ import annotations

import re

from offload.backends.cpu import hooks
from offload.backends.cpu.text.program import Program
from offload.ir.debug_info import DebugInfo

# In the order of ThreadState's fields.
_NAMES = ("threadIdx", "blockIdx", "blockDim", "gridDim")
_EXTENT_BYTES = 12


def describe_coordinates(program: Program) -> None:
    """In the source they are empty objects. Here they become views of the thread's state."""
    module, debug = program.module, DebugInfo(program.module)
    units = debug.items("!llvm.dbg.cu")
    if not units:
        return
    placeholder = re.compile(rf'(!DIGlobalVariable\(name: ")({"|".join(_NAMES)})"')
    for name, node in module.metadata.items():
        module.metadata[name] = placeholder.sub(r'\1__\2"', node)

    add = program.add_metadata
    unsigned = add('!DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)')
    members = ", ".join(
        f'!DIDerivedType(tag: DW_TAG_member, name: "{axis}", baseType: {unsigned}, size: 32, '
        f"offset: {32 * index})"
        for index, axis in enumerate("xyz")
    )
    extent = add(
        f'!DICompositeType(tag: DW_TAG_structure_type, name: "coordinates", '
        f"size: {8 * _EXTENT_BYTES}, elements: !{{{members}}})"
    )
    unit, views = units[0], []
    for index, name in enumerate(_NAMES):
        variable = add(
            f'distinct !DIGlobalVariable(name: "{name}", scope: {unit}, type: {extent}, '
            "isLocal: false, isDefinition: true)"
        )
        offset = f"!DIExpression(DW_OP_plus_uconst, {index * _EXTENT_BYTES})"
        views.append(add(f"!DIGlobalVariableExpression(var: {variable}, expr: {offset})"))

    module.symbols[hooks.STATE[1:]].text += "".join(f", !dbg {view}" for view in views)
    listed = add(f"!{{{', '.join([*debug.items(debug.node(unit).get('globals')), *views])}}}")
    others = re.sub(r", globals: !\d+", "", module.metadata[unit])
    module.metadata[unit] = f"{others[:-1]}, globals: {listed})"
