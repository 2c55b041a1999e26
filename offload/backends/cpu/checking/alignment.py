"""Gives an access through a cast of a shared array the alignment of its type.

For `*(float4*)&tile[i]` Clang assumes only what the array's declaration promises, and the access
works anywhere. nvcc takes the cast at its word, and the access faults unless it is aligned.
"""

from __future__ import annotations

import re

from offload.backends.cpu.retargeting import is_shared
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.layout import scalar_bits
from offload.backends.cpu.text.program import Program, pointer_root

# No GPU instruction needs more.
LARGEST_ALIGNMENT = 16
_ARRAY_OF_SCALARS = re.compile(r"(?:\[\d+ x )+\w+\]+$")


def align_cast_accesses(program: Program) -> None:
    """Before LLVM splits the copies of structs. Clang's type tags tell them from a memcpy."""
    arrays = {
        f"@{each.name}"
        for each in program.variables()
        if is_shared(each) and _ARRAY_OF_SCALARS.match(each.value_type)
    }
    for function in program.functions.values():
        if not any(name in function.body for name in arrays):
            continue
        definitions = function.definitions()
        for block in function.blocks:
            for index, each in enumerate(block.instructions):
                pointers = _typed_pointers(each)
                if any(pointer_root(pointer, definitions) in arrays for pointer in pointers):
                    block.instructions[index] = _aligned(each)


def _typed_pointers(instruction: Instruction) -> list[str]:
    if instruction.opcode in ("load", "store") and "!tbaa " in instruction.metadata:
        return [instruction.address.value]
    if instruction.callee.startswith("@llvm.memcpy.") and "!tbaa.struct" in instruction.metadata:
        return [each.value for each in instruction.operands[:2]]
    return []


def _aligned(access: Instruction) -> Instruction:
    if access.opcode == "call":
        # Both ends have one type, and the other end may show its alignment.
        destination, source, length = access.operands[:3]
        size = length.integer or 0
        if max(destination.alignment, source.alignment) < size:
            return access
    else:
        size = scalar_bits(access.type) // 8
    if size not in (2, 4, 8, LARGEST_ALIGNMENT):
        return access
    copy = Instruction(str(access))
    copy.text = re.sub(r"\balign \d+", f"align {size}", access.text)
    return copy
