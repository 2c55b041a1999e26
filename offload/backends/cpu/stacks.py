"""How much stack a kernel needs, and a check where recursion leaves that open."""

from __future__ import annotations

import re

from offload.backends.cpu import hooks
from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Function, Program

_ALLOCA = re.compile(r"^ +\S+ = alloca .*", re.MULTILINE)
_CHECK_STACK = f"{hooks.PREFIX}check_stack"


def stack_bytes(program: Program, graph: CallGraph) -> dict[str, int]:
    """For each function, the local variables of its deepest chain of calls without recursion."""
    depths: dict[str, int] = {}
    for name in graph.called_from(program.functions):
        if name in program.functions:
            below = max((depths.get(each, 0) for each in graph.callees[name]), default=0)
            depths[name] = _frame_bytes(program, program.functions[name]) + below
    return depths


def guard_recursion(program: Program, graph: CallGraph) -> None:
    """Fibers' stacks lie side by side, with no guard page between them."""
    recursive = graph.recursive()
    for name in recursive:
        entry = program.functions[name].blocks[0].instructions
        first = next(index for index, each in enumerate(entry) if each.opcode != "alloca")
        entry.insert(first, Instruction(f"call void {_CHECK_STACK}()"))
    if recursive:
        header = f'define internal void {_CHECK_STACK}() noinline nounwind "target-cpu"="x86-64"'
        program.define(f"""{header} {{
entry:
  %here = alloca i8
  %floor = load ptr, ptr {hooks.state_field(2)}
  %overflows = icmp ult ptr %here, %floor
  br i1 %overflows, label %fail, label %done
fail:
  call void {hooks.PREFIX}stack_overflow()
  unreachable
done:
  ret void
}}""")


def _frame_bytes(program: Program, function: Function) -> int:
    total = 0
    for alloca in map(Instruction, _ALLOCA.findall(function.body)):
        count = (alloca.operands[0].integer or 0) if alloca.operands else 1
        total += count * program.layout.size(alloca.type) + alloca.alignment
    copies = re.findall(r"byval\((.*?)\) align", function.body)
    return total + sum(map(program.layout.size, copies))
