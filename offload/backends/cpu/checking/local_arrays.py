"""The local arrays whose elements can each have an origin, as tiles of registers need."""

from __future__ import annotations

from dataclasses import dataclass, field

from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.layout import Layout
from offload.backends.cpu.text.program import Function, pointer_root

_MAX_ELEMENTS = 1024
_FILLS = ("@llvm.memset.", "@llvm.memcpy.")


@dataclass(eq=False)
class LocalArray:
    """Only its own function touches it, an element at a time, or to fill it."""

    address: str
    bytes: int
    element_bytes: int = 0
    accesses: list[Instruction] = field(default_factory=list)

    @property
    def length(self) -> int:
        return self.bytes // self.element_bytes

    def admits(self, access: Instruction, pointer: str, layout: Layout) -> bool:
        if access.opcode == "getelementptr" or access.callee.startswith("@llvm.lifetime."):
            return True
        self.accesses.append(access)
        if access.callee.startswith(_FILLS):
            return access.operands[1].value != pointer
        if access.opcode not in ("load", "store") or access.address.value != pointer:
            return False
        size = layout.stored_size(access.type)
        self.element_bytes = self.element_bytes or size
        return size == self.element_bytes and self.length <= _MAX_ELEMENTS


def find_local_arrays(function: Function, layout: Layout) -> dict[Instruction, LocalArray]:
    """By each instruction that reads or writes one."""
    definitions = function.definitions()
    arrays = {
        each.result: LocalArray(each.result, layout.size(each.type))
        for each in function.blocks[0].instructions
        if each.opcode == "alloca" and not each.operands
    }
    for each in function.instructions() if arrays else ():
        for pointer in each.uses:
            root = pointer_root(pointer, definitions)
            if root in arrays and not arrays[root].admits(each, pointer, layout):
                del arrays[root]
    return {access: array for array in arrays.values() for access in array.accesses}
