"""Sizes and alignments of IR types, by the two GPUs' data layouts."""

from __future__ import annotations

import re
from dataclasses import dataclass

from offload.ir.module import Module, split_list

_FLOAT_BYTES = {"half": 2, "bfloat": 2, "float": 4, "double": 8, "fp128": 16, "x86_fp80": 16}
_SHORT_AMDGCN_POINTERS = ("ptr addrspace(3)", "ptr addrspace(5)")


@dataclass(frozen=True)
class Layout:
    size: int
    alignment: int


def align(offset: int, alignment: int) -> int:
    return offset + -offset % alignment


def layout_of(ir_type: str, module: Module) -> Layout:
    if ir_type.startswith("%"):
        return layout_of(module.types[ir_type], module)
    if ir_type.startswith(("{", "<{")):
        return _struct_layout(ir_type, module)
    sequence = re.fullmatch(r"([\[<])(\d+) x (.*)[\]>]", ir_type)
    if sequence:
        element = layout_of(sequence[3], module)
        size = int(sequence[2]) * element.size
        if sequence[1] == "[":
            return Layout(size, element.alignment)
        return Layout(_power_of_two(size), _power_of_two(size))
    if ir_type.startswith("ptr"):
        size = 4 if ir_type in _SHORT_AMDGCN_POINTERS and module.is_amdgcn else 8
        return Layout(size, size)
    if ir_type in _FLOAT_BYTES:
        return Layout(_FLOAT_BYTES[ir_type], _FLOAT_BYTES[ir_type])
    size = _power_of_two((int(ir_type.removeprefix("i")) + 7) // 8)
    return Layout(size, min(size, 8 if module.is_amdgcn else 16))


def _struct_layout(ir_type: str, module: Module) -> Layout:
    packed = ir_type.startswith("<")
    size, alignment = 0, 1
    for member in split_list(ir_type, ir_type.index("{")):
        layout = layout_of(member, module)
        if not packed:
            size = align(size, layout.alignment)
            alignment = max(alignment, layout.alignment)
        size += layout.size
    return Layout(align(size, alignment), alignment)


def _power_of_two(size: int) -> int:
    return 1 << (size - 1).bit_length()
