"""Tells the checker of the blocks that kernels take with malloc and new."""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Program

# In devicelib/libc/heap.cpp. Every other way to take or free a block calls one of these.
_ALLOCATE, _FREE = "@__offload_libc_aligned", "@__offload_libc_free"


def check_heap(program: Program) -> None:
    if allocate := program.functions.get(_ALLOCATE):
        size = allocate.parameters[1]
        for block in allocate.blocks:
            if block.terminator.opcode == "ret":
                taken = block.terminator.operands[0]
                call = f"call void {hooks.PREFIX}check_allocated({taken}, {size})"
                block.instructions.insert(-1, Instruction(call))
    if free := program.functions.get(_FREE):
        call = f"call void {hooks.PREFIX}check_freed({free.parameters[0]})"
        free.blocks[0].instructions.insert(0, Instruction(call))
