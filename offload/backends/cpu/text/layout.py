"""Sizes and offsets of IR types, which are the same on x86-64 and on nvptx64."""

from __future__ import annotations

import re
from functools import cache

from offload.ir.layout import align, layout_of
from offload.ir.module import Module, split_list

_FLOAT_BITS = {"half": 16, "bfloat": 16, "float": 32, "double": 64, "fp128": 128, "x86_fp80": 80}
_SEQUENCE = re.compile(r"[\[<](\d+) x (.*)[\]>]$")


def scalar_bits(type_: str) -> int:
    """Zero for an aggregate or a vector."""
    if type_[0] == "i":
        return int(type_[1:])
    return 64 if type_ == "ptr" else _FLOAT_BITS.get(type_, 0)


def sequence_of(type_: str) -> tuple[int, str] | None:
    """The length and the element type of an array or a vector."""
    match = _SEQUENCE.match(type_)
    return (int(match[1]), match[2]) if match else None


class Layout:
    def __init__(self, module: Module) -> None:
        self._types = module.types
        self._of = cache(lambda type_: layout_of(type_, module))

    def size(self, type_: str) -> int:
        """The distance between the elements of an array."""
        return self._of(type_).size

    def stored_size(self, type_: str) -> int:
        """The bytes that a load or a store touches."""
        bits = scalar_bits(type_)
        if type_[0] == "<" and (vector := sequence_of(type_)):
            bits = vector[0] * scalar_bits(vector[1])
        return align(bits, 8) // 8 or self.size(type_)

    def members(self, type_: str) -> list[str]:
        if sequence := sequence_of(type_):
            return [sequence[1]] * sequence[0]
        struct = self._types.get(type_, type_)
        return split_list(struct, struct.index("{"))

    def member(self, type_: str, index: int) -> tuple[str, int]:
        """The type and the offset of a field or an element."""
        if sequence := sequence_of(type_):
            return sequence[1], index * self.size(sequence[1])
        packed = self._types.get(type_, type_).startswith("<")
        offset = end = 0
        for member in self.members(type_)[: index + 1]:
            offset = end if packed else align(end, self._of(member).alignment)
            end = offset + self.size(member)
        return member, offset
