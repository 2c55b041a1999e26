"""One instruction. Most are only copied, so the operands are decoded on demand."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from offload.backends.cpu.text.syntax import (
    Operand,
    end_of_group,
    parse_operand,
    split_items,
    take_type,
    take_value,
    take_words,
)
from offload.ir.module import BRANCH_TARGET, LOCAL, NAME

DIVISIONS = frozenset({"sdiv", "udiv", "srem", "urem"})
BINARY = DIVISIONS | {
    *("add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor"),
    *("fadd", "fsub", "fmul", "fdiv", "frem"),
}
COMPARISONS = frozenset({"icmp", "fcmp"})
CASTS = frozenset(
    {
        *("trunc", "zext", "sext", "fptrunc", "fpext", "fptoui", "fptosi", "uitofp", "sitofp"),
        *("ptrtoint", "ptrtoaddr", "inttoptr", "bitcast"),
    }
)
ACCESSES = frozenset({"load", "store", "atomicrmw", "cmpxchg"})

_LINE = re.compile(
    rf"\s*(?:(%{NAME}) = )?(?:(?:tail|musttail|notail) )?(#?\w+) ?(.*?)((?:, ![\w.]+ !\d+)*)$",
    re.DOTALL,
)
_PROMISES = re.compile(r"^(?:(?:nuw|nsw|nusw|exact|inbounds|nneg|samesign|disjoint) )+")
_CALLEE = re.compile(rf"([@%]{NAME})\(")


class Decoded(NamedTuple):
    # Flags, a predicate or an atomic operation: whatever precedes the first type.
    words: list[str]
    # What is loaded, allocated, indexed, cast to or returned; otherwise the first operand's type.
    type: str
    operands: list[Operand]
    # The labels of a phi, or what follows the operands: an ordering, an alignment, indices.
    extras: list[str]


class Instruction:
    def __init__(self, line: str) -> None:
        match = _LINE.match(line)
        assert match, line
        self.result: str = match[1] or ""
        self.opcode: str = match[2]
        self.text: str = match[3]
        self.metadata: str = match[4]

    def __str__(self) -> str:
        assignment = f"{self.result} = " if self.result else ""
        return f"  {assignment}{self.opcode} {self.text}{self.metadata}"

    def renamed(self, names: Mapping[str, str]) -> Instruction:
        """A copy with other operands or labels."""
        copy = Instruction(str(self))
        copy.text = LOCAL.sub(lambda match: names.get(match[0], match[0]), self.text)
        return copy

    def without_promises(self) -> Instruction:
        """A copy without the flags that make its result poison when an operand is out of range."""
        copy = Instruction(str(self))
        if self.opcode == "or" and "disjoint" in self.words:
            copy.opcode = "add"
        copy.text = _PROMISES.sub("", self.text)
        return copy

    @cached_property
    def uses(self) -> list[str]:
        """The local names that it mentions. Labels and struct types are among them."""
        return [] if self.is_debug_record else LOCAL.findall(self.text)

    @property
    def is_debug_record(self) -> bool:
        return self.opcode[0] == "#"

    @property
    def targets(self) -> list[str]:
        return BRANCH_TARGET.findall(self.text)

    @property
    def cases(self) -> list[str]:
        """A switch's typed values, in the order of its targets after the default."""
        return re.findall(r" (i\d+ (?:-?\d+|true|false)), label", self.text)

    @cached_property
    def callee(self) -> str:
        """`@name` or `%pointer`; empty for anything but a call of one of those."""
        if self.opcode != "call":
            return ""
        match = _CALLEE.match(self._after_return_type())
        return match[1] if match else ""

    @property
    def location(self) -> str:
        """The debug location, as a suffix for another instruction."""
        match = re.search(r", !dbg !\d+", self.metadata)
        return match[0] if match else ""

    @property
    def words(self) -> list[str]:
        return self._decoded.words

    @property
    def type(self) -> str:
        return self._decoded.type

    @property
    def operands(self) -> list[Operand]:
        return self._decoded.operands

    @property
    def extras(self) -> list[str]:
        return self._decoded.extras

    @property
    def incoming(self) -> dict[str, Operand]:
        """A phi's value for each label."""
        return dict(zip(self.extras, self.operands, strict=True))

    @property
    def address(self) -> Operand:
        return self.operands[1 if self.opcode == "store" else 0]

    @property
    def accessed_type(self) -> str:
        return self.type if self.opcode in ("load", "store") else self.operands[1].type

    @property
    def alignment(self) -> int:
        return int(self.text.rpartition("align ")[2])

    def _after_return_type(self) -> str:
        rest = take_type(take_words(self.text)[1])[1]
        return rest[end_of_group(rest, 0) :].lstrip() if rest.startswith("(") else rest

    @cached_property
    def _decoded(self) -> Decoded:
        words, text = take_words(self.text)
        if not text:
            return Decoded(words, "void", [], [])
        type_, rest = take_type(text)
        if self.opcode == "call":
            call = self._after_return_type()
            start = len(self.callee) if self.callee else call.rindex('"(') + 1
            arguments = split_items(call[start + 1 : end_of_group(call, start) - 1])
            return Decoded(words, type_, [parse_operand(each) for each in arguments], [])
        if self.opcode == "phi":
            pairs = [split_items(pair[1:-1]) for pair in split_items(rest)]
            values = [Operand(type_, value) for value, _ in pairs]
            return Decoded(words, type_, values, [label for _, label in pairs])
        if self.opcode in BINARY or self.opcode in COMPARISONS:
            return Decoded(words, type_, [Operand(type_, each) for each in split_items(rest)], [])
        if self.opcode in CASTS:
            value, _, target = rest.rpartition(" to ")
            return Decoded(words, target, [Operand(type_, value)], [])
        items = split_items(text)
        if self.opcode in ("load", "alloca", "getelementptr"):
            del items[0]
        operands, extras = [], []
        for item in items:
            if item[0].isdigit() or item.startswith("align ") or item == "void":
                extras.append(item)
                continue
            item_type, rest = take_type(item)
            value, rest = take_value(rest)
            operands.append(Operand(item_type, value))
            if rest:
                extras.append(rest)
        return Decoded(words, type_, operands, extras)
