"""As much of an instruction's syntax as the advice needs."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from offload.inspection.model import Advice, Category, Topic
from offload.inspection.positions import Locator
from offload.ir.debug_info import Position
from offload.ir.module import LOCAL, NAME, Symbol, split_list

_START = re.compile(rf"  (?:(%{NAME}) = )?(?:(?:must|no)?tail )?(\w+)")
_CALLEE = re.compile(rf"([@%]{NAME})\(")
_LABEL = re.compile(rf"({NAME}):")


@dataclass(frozen=True)
class Instruction:
    text: str
    result: str | None
    opcode: str
    rest: str  # what follows the opcode, without metadata

    @cached_property
    def operands(self) -> list[str]:
        """The local values that it names."""
        return LOCAL.findall(self.rest)

    @cached_property
    def callee(self) -> str | None:
        """Of a direct call."""
        match = _CALLEE.search(self.rest) if self.opcode == "call" else None
        return match[1][1:] if match and match[1][0] == "@" else None

    @cached_property
    def arguments(self) -> list[str]:
        """The last word of each of a call's arguments, or of any other instruction's operands."""
        match = _CALLEE.search(self.rest) if self.opcode == "call" else None
        items = split_list(self.rest, match.end() - 1) if match else split_list(f"({self.rest})", 0)
        return [item.rpartition(" ")[2] for item in items]


def blocks_of(function: Symbol) -> dict[str, list[Instruction]]:
    """By label, with its %. The entry comes first."""
    numbered = sum(bool(re.search(r" %\d+$", each)) for each in function.parameters)
    blocks: dict[str, list[Instruction]] = {}
    label = f"%{numbered}"
    # A switch lists its cases on lines of their own.
    for line in re.sub(r"\n(?=    i\d|  \])", "", function.text).split("\n")[1:]:
        if start := _START.match(line):
            rest = line[start.end() :].partition(", !")[0]
            blocks.setdefault(label, []).append(Instruction(line, start[1], start[2], rest))
        elif named := _LABEL.match(line):
            label = f"%{named[1]}"
    return blocks


def instructions_of(function: Symbol) -> Iterator[Instruction]:
    return (each for block in blocks_of(function).values() for each in block)


def users_functions(locator: Locator, mentioning: re.Pattern[str]) -> Iterator[Symbol]:
    functions = locator.module.functions()
    return (each for each in functions if mentioning.search(each.text) and locator.of_symbol(each))


def advice_at(place: Position, topic: Topic, category: Category, message: str, fix: str) -> Advice:
    return Advice(topic, category, message, fix, place.file, place.line, place.column)
