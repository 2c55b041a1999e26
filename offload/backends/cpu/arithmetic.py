"""Where x86-64 stops the program and a GPU does not, or the other way round."""

from __future__ import annotations

import re

from offload.backends.cpu import hooks
from offload.backends.cpu.text.instruction import DIVISIONS, Instruction
from offload.backends.cpu.text.layout import scalar_bits
from offload.backends.cpu.text.program import Program
from offload.errors import CompileError

_LAUNCH_FAILURE = 719
_MAY_STOP = re.compile(r"= [su](?:div|rem) .*, %|@llvm\.(?:debug)?trap\(")


def behave_like_a_gpu(program: Program) -> None:
    for function in program.functions.values():
        if _MAY_STOP.search(function.body):
            for block in function.blocks:
                block.instructions = [new for old in block.instructions for new in _adapted(old)]


def refuse_gpu_intrinsics(program: Program) -> None:
    for name in program.module.symbols:
        if name.startswith("llvm.nvvm."):
            builtin = "__nvvm_" + name.removeprefix("llvm.nvvm.").replace(".", "_")
            raise CompileError(
                f"cannot build {builtin} for cpu",
                why="only NVIDIA targets (sm_*) have this builtin",
                fix="guard it with #ifdef __NVPTX__, and give other targets the same thing in C++",
            )


def _adapted(instruction: Instruction) -> list[Instruction]:
    if instruction.callee in ("@llvm.trap", "@llvm.debugtrap"):
        return [Instruction(f"call void {hooks.TRAP}(i32 {_LAUNCH_FAILURE}){instruction.location}")]
    if instruction.opcode in DIVISIONS and instruction.operands[1].value.startswith("%"):
        return _quiet_division(instruction)
    return [instruction]


def _quiet_division(division: Instruction) -> list[Instruction]:
    """Threads past the end of the data often divide by zero and drop the result."""
    dividend, divisor = division.operands
    type_, bits = division.type, scalar_bits(division.type)
    if not bits:
        return [division]
    name = f"%division.{division.result[1:].strip(chr(34))}"
    lines = [f"{name}.zero = icmp eq {divisor}, 0"]
    traps = f"{name}.zero"
    if division.opcode in ("sdiv", "srem"):
        lines += [
            f"{name}.least = icmp eq {dividend}, {-(1 << bits - 1)}",
            f"{name}.negates = icmp eq {divisor}, -1",
            f"{name}.overflows = and i1 {name}.least, {name}.negates",
            f"{name}.traps = or i1 {name}.zero, {name}.overflows",
        ]
        traps = f"{name}.traps"
    lines += [
        f"{name} = select i1 {traps}, {type_} 1, {divisor}",
        f"{division.result} = {division.opcode} {dividend}, {name}",
    ]
    return [Instruction(line + division.location) for line in lines]
