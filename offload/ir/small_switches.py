"""Replaces a switch whose cases are a little arithmetic with that arithmetic and selects.

LLVM makes a switch of `if (c == 'a') ++a; else if (c == 'b') ++b;`, and never removes one that
computes. A warp then runs its cases one after another, and no load can start ahead of it.
"""

from __future__ import annotations

import re
from collections import Counter
from dataclasses import dataclass

from offload.ir.module import BLOCK, BRANCH_TARGET, LOCAL, NAME, Module, split_list

# About what the branches and the rejoining of a warp take.
_MAX_INSTRUCTIONS = 24

_SWITCH = re.compile(
    rf"^  switch (?P<operand>i\d+ %{NAME}), label (?P<default>%{NAME}) \[\n"
    r"(?P<cases>(?:    .*\n)*)  \].*\n",
    re.M,
)
_CASE = re.compile(rf"i\d+ (\S+), label (%{NAME})")
_JUMP = re.compile(rf"  br label (%{NAME})(?:, !dbg !\d+)?")
# None of these can fault. One that overflows gives poison, which a select ignores unless chosen.
_CHEAP = re.compile(
    rf"  (%{NAME}) = (?:add|sub|mul|and|or|xor|shl|[al]shr|[sz]ext|trunc|icmp|select|getelementptr"
    r"|bitcast|(?:fadd|fsub|fmul|fneg|fcmp)(?!.* double )) "
)
_PHI = re.compile(rf"  (%{NAME}) = phi ((?:[a-z]+ )*?(?:ptr|i\d+|half|float|double)) (\[ .*)")


@dataclass(frozen=True)
class _Diamond:
    """A switch whose paths all meet in the next block, or the one after."""

    head: str
    join: str
    arms: dict[str, list[str]]  # the instructions of each block between the two
    operand: str
    cases: list[tuple[str, str]]  # a value, and the block from which it enters the join
    otherwise: str


def flatten_small_switches(module: Module) -> None:
    for function in module.functions():
        if "\n  switch " in function.text:
            function.text = _flattened(function.text)


def _flattened(text: str) -> str:
    blocks = {f"%{label}": body for label, body in BLOCK.findall(text)}
    edges = Counter(BRANCH_TARGET.findall(text))
    renamed: dict[str, str] = {}
    for head in list(blocks):
        diamond = _read_diamond(head, blocks, edges) if head in blocks else None
        if diamond:
            renamed |= _flatten(diamond, blocks)

    def rewritten(block: re.Match[str]) -> str:
        body = blocks.get(f"%{block[1]}")
        return f"{block[1]}:\n{body}" if body else ""

    return LOCAL.sub(lambda use: renamed.get(use[0], use[0]), BLOCK.sub(rewritten, text))


def _read_diamond(head: str, blocks: dict[str, str], edges: Counter[str]) -> _Diamond | None:
    switch = _SWITCH.search(blocks[head])
    if not switch or "!llvm.loop" in switch[0]:
        return None
    cases, default = _CASE.findall(switch["cases"]), switch["default"]
    if cases and blocks[default].startswith("  unreachable"):
        default = cases.pop()[1]
    arms, joins = {}, set()
    for target, count in Counter([default, *(target for _, target in cases)]).items():
        *work, last = (line for line in blocks[target].splitlines() if "  #dbg_" not in line)
        jump = _JUMP.fullmatch(last)
        if jump and edges[target] == count and all(map(_CHEAP.match, work)):
            arms[target] = work
            joins.add(jump[1])
        else:
            joins.add(target)
    if len(joins) > 1:
        return None
    entering = [(value, target if target in arms else head) for value, target in cases]
    otherwise = default if default in arms else head
    return _Diamond(head, joins.pop(), arms, switch["operand"], entering, otherwise)


def _flatten(diamond: _Diamond, blocks: dict[str, str]) -> dict[str, str]:
    """Edits the blocks if that pays. Numbered values must be in order, so moved ones get names."""
    prefix = "%flat." + diamond.head.encode().hex()
    moved = [line for work in diamond.arms.values() for line in work]
    lines = moved + [
        f"  {prefix}.is{index} = icmp eq {diamond.operand}, {value}"
        for index, (value, _) in enumerate(diamond.cases)
    ]
    join = blocks[diamond.join].splitlines()
    for position, line in enumerate(join):
        if " = phi " in line:
            phi = _PHI.fullmatch(line)
            if not phi:
                return {}
            join[position] = _merge(phi, diamond, prefix, lines)
    if len(lines) > _MAX_INSTRUCTIONS:
        return {}
    blocks[diamond.join] = "".join(f"{line}\n" for line in join)
    ending = "".join(f"{line}\n" for line in [*lines, f"  br label {diamond.join}"])
    blocks[diamond.head] = _SWITCH.sub(lambda _: ending, blocks[diamond.head])
    for arm in diamond.arms:
        del blocks[arm]
    return {line.split(" = ")[0].strip(): f"{prefix}.{index}" for index, line in enumerate(moved)}


def _merge(phi: re.Match[str], diamond: _Diamond, prefix: str, lines: list[str]) -> str:
    """Appends the selects that choose a phi's value, and gives the phi with one edge for them."""
    items = split_list(f"({phi[3]})", 0)
    edges = [split_list(item, 0) for item in items if item.startswith("[")]
    values = {block: value for value, block in edges}
    ir_type = phi[2].split()[-1]
    chosen = values[diamond.otherwise]
    for index, (_, block) in enumerate(diamond.cases):
        if values[block] != values[diamond.otherwise]:
            name = f"{prefix}.select{len(lines)}"
            choices = f"{ir_type} {values[block]}, {ir_type} {chosen}"
            lines.append(f"  {name} = select i1 {prefix}.is{index}, {choices}")
            chosen = name
    kept = [edge for edge in edges if edge[1] != diamond.head and edge[1] not in diamond.arms]
    pairs = ", ".join(f"[ {value}, {block} ]" for value, block in [*kept, (chosen, diamond.head)])
    return f"  {phi[1]} = phi {phi[2]} {pairs}"
