"""Unrolls loops whose step is known only at run time, so that a thread has several loads in flight.

LLVM leaves a grid-stride loop alone, because it cannot count the iterations. No count is needed:
the exit test depends on the index alone, so it can be evaluated for several iterations ahead.

    guard:  if the next four exit tests all say "continue", go to group, else to loop
    group:  four copies of the body, without tests; go to guard
    loop:   the original, for the rest

The same doubles a counted loop that is still short after LLVM has unrolled it.
"""

from __future__ import annotations

import re
from dataclasses import dataclass

from offload.ir.module import BLOCK, LOCAL, NAME, Module, Symbol, split_list

_GROUP = 4
# Longer bodies hide a load's latency by themselves, and copies would cost registers.
_MAX_INSTRUCTIONS = 40
# LLVM stops at eight copies of a counted loop's body. A body this short is worth sixteen.
_MAX_UNROLLED_INSTRUCTIONS = 8 * 16
_UNROLLED_TEST = re.compile(r"%niter\d*\.ncmp\.7")
_MAX_TEST_INSTRUCTIONS = 5

_BRANCH = re.compile(rf"  br i1 (%{NAME}), label (%{NAME}), label (%{NAME})(.*)")
_DEFINITION = re.compile(rf"^  (%{NAME}) = (.*)", re.M)
_INDEX_ARITHMETIC = re.compile(r"(?:add|sub|shl|or|sext|zext|trunc|icmp|getelementptr) ")
_PURE_CALL = re.compile(
    r"@llvm\.(?:fma|fmuladd|fabs|sqrt|abs|[su]m(?:in|ax)|m(?:in|ax)(?:imum)?num|ctpop|ct[lt]z|fsh[lr]"
    r"|copysign|fpto[su]i\.sat|nvvm\.\w+\.approx|nvvm\.read\.ptx\.sreg\.n?(?:tid|ctaid))\."
)
_ADDRESS = re.compile(r"ptr(?: addrspace\(\d+\))? (.*)")


@dataclass(frozen=True)
class _Phi:
    name: str
    type: str
    entries: str  # the pairs for the edges from outside
    latest: str  # the value from the iteration before


@dataclass(frozen=True)
class _Loop:
    label: str
    phis: list[_Phi]
    body: list[str]
    condition: str
    continues_if: bool
    branch: str
    copies: int


def unroll_strided_loops(module: Module) -> None:
    for function in module.functions():
        for block in list(BLOCK.finditer(function.text)):
            loop = _read_loop(f"%{block[1]}", block[2], module)
            test = _exit_test(loop) if loop else None
            if loop and test and _loads_can_overlap(loop, function):
                _rewrite(function, loop, test)


def _read_loop(label: str, text: str, module: Module) -> _Loop | None:
    """Of a block that branches to itself, unless it is long or has been dealt with."""
    *lines, last = (line for line in text.splitlines() if not line.startswith("    #dbg_"))
    branch = _BRANCH.fullmatch(last)
    if not branch or (branch[2] == label) == (branch[3] == label):
        return None
    is_short = len(lines) <= _MAX_INSTRUCTIONS
    is_unrolled = _UNROLLED_TEST.fullmatch(branch[1]) and len(lines) <= _MAX_UNROLLED_INSTRUCTIONS
    if not is_short and not is_unrolled:
        return None
    identity = re.search(r"!llvm\.loop (!\d+)", branch[4])
    hints = re.findall(r"!\d+", module.metadata[identity[1]]) if identity else []
    if any("llvm.loop.unroll" in module.metadata[hint] for hint in hints):
        return None
    phis = [_read_phi(line, label) for line in lines if " = phi " in line]
    copies = _GROUP if is_short else 2
    return _Loop(label, phis, lines[len(phis) :], branch[1], branch[2] == label, last, copies)


def _read_phi(line: str, label: str) -> _Phi:
    name, _, rest = line.strip().partition(" = phi ")
    ir_type, _, pairs = rest.partition(" [ ")
    edges = [each for each in split_list(f"([ {pairs})", 0) if each.startswith("[")]
    back = next(each for each in edges if each.endswith(f" {label} ]"))
    entries = ", ".join(each for each in edges if each != back)
    return _Phi(name, ir_type, entries, back[2:].removesuffix(f", {label} ]"))


def _exit_test(loop: _Loop) -> list[str] | None:
    """The instructions that decide whether to go on, if they are a little index arithmetic."""
    defined = dict(_DEFINITION.findall("\n".join(loop.body)))
    carried = {phi.name: phi.latest for phi in loop.phis}
    needed, pending = set(), [loop.condition]
    while pending:
        name = pending.pop()
        if name in needed:
            continue
        needed.add(name)
        if name in carried:
            pending.append(carried[name])
        elif name in defined:
            if not _INDEX_ARITHMETIC.match(defined[name]):
                return None
            pending += LOCAL.findall(defined[name])
    test = [f"  {name} = {text}" for name, text in defined.items() if name in needed]
    return test if len(test) <= _MAX_TEST_INSTRUCTIONS else None


def _loads_can_overlap(loop: _Loop, function: Symbol) -> bool:
    """Whether the loop reads global memory, and nothing in it holds a later read back."""
    defined = dict(_DEFINITION.findall(function.text))
    restricted = {each.split()[-1] for each in function.parameters if " noalias " in each}
    reads, writes_global = [], False
    for line in loop.body:
        if re.search(r"\b(?:volatile|fence|cmpxchg|load atomic|store atomic)\b", line):
            return False
        if " call " in line and not _PURE_CALL.search(line):
            return False
        access = re.match(rf"  (?:%{NAME} = )?(load|store|atomicrmw) ", line)
        if access:
            operands = split_list(f"({line[access.end() :]})", 0)
            base = _base(operands[0 if access[1] == "atomicrmw" else 1], defined)
            if "addrspace(3)" in base or base.startswith("alloca "):
                continue
            if access[1] == "load":
                reads.append(base in restricted or "!invariant.load" in line)
            else:
                writes_global = True
    return bool(reads) and (not writes_global or all(reads))


def _base(operand: str, defined: dict[str, str]) -> str:
    """What a pointer operand is an offset from: a parameter, a constant or an instruction."""
    while (address := _ADDRESS.search(operand)) and "addrspace(3)" not in operand:
        instruction = defined.get(address[1])
        if instruction is None or not instruction.startswith("getelementptr "):
            return instruction or address[1]
        operand = split_list(f"({instruction})", 0)[1]
    return operand


def _rewrite(function: Symbol, loop: _Loop, test: list[str]) -> None:
    prefix = "%strided." + re.sub(r"\W", "", loop.label)
    guard, group = f"{prefix}.guard", f"{prefix}.group"
    start = {phi.name: f"{prefix}.start{index}" for index, phi in enumerate(loop.phis)}
    ahead, conditions, _ = _iterate(loop, test, start, f"{prefix}.ahead")
    copies, _, end = _iterate(loop, loop.body, start, f"{prefix}.copy")

    # A select, unlike an `and`, ignores a test that overflows after the one that ends the loop.
    outcome = conditions[0]
    for index, condition in enumerate(conditions[1:]):
        arms = f"i1 {condition}, i1 false" if loop.continues_if else f"i1 true, i1 {condition}"
        ahead.append(f"  {prefix}.all{index} = select i1 {outcome}, {arms}")
        outcome = f"{prefix}.all{index}"
    successors = (group, loop.label) if loop.continues_if else (loop.label, group)
    lines = [
        f"{guard[1:]}:",
        *(
            f"  {start[phi.name]} = phi {phi.type} {phi.entries}, [ {end[phi.name]}, {group} ]"
            for phi in loop.phis
        ),
        *ahead,
        f"  br i1 {outcome}, label {successors[0]}, label {successors[1]}",
        f"\n{group[1:]}:",
        *copies,
        f"  br label {guard}",
        f"\n{loop.label[1:]}:",
        *(
            f"  {phi.name} = phi {phi.type} [ {start[phi.name]}, {guard} ], "
            f"[ {phi.latest}, {loop.label} ]"
            for phi in loop.phis
        ),
        *loop.body,
        loop.branch,
    ]
    block = next(each for each in BLOCK.finditer(function.text) if f"%{each[1]}" == loop.label)
    entry = re.compile(rf"label {re.escape(loop.label)}(?![-\w.$])")
    before, after = function.text[: block.start()], function.text[block.end() :]
    before, after = (entry.sub(f"label {guard}", text) for text in (before, after))
    function.text = before + "\n".join(lines) + "\n" + after


def _iterate(
    loop: _Loop, instructions: list[str], start: dict[str, str], prefix: str
) -> tuple[list[str], list[str], dict[str, str]]:
    """A group of copies, each copy's exit test, and the values that the phis get after the last."""
    lines: list[str] = []
    conditions, names = [], dict(start)
    for _ in range(loop.copies):
        for instruction in instructions:
            definition = _DEFINITION.match(instruction)
            if definition:
                names[definition[1]] = f"{prefix}{len(lines)}"
            lines.append(_renamed(instruction, names))
        conditions.append(names.get(loop.condition, loop.condition))
        names = {phi.name: names.get(phi.latest, phi.latest) for phi in loop.phis}
    return lines, conditions, names


def _renamed(instruction: str, names: dict[str, str]) -> str:
    return LOCAL.sub(lambda use: names.get(use[0], use[0]), instruction)
