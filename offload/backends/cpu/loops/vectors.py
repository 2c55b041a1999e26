"""Operations on values with one element a lane.

A scalar type becomes a vector. A short vector becomes a longer one, lane after lane, as in memory.
A struct or an array keeps its form, with vectors for members.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import zip_longest

from offload.backends.cpu.loops.code import Code
from offload.backends.cpu.text.layout import Layout, scalar_bits, sequence_of
from offload.backends.cpu.text.syntax import Operand

# The types whose vectors lie in memory like arrays.
ELEMENTS = {"i8", "i16", "i32", "i64", "half", "bfloat", "float", "double", "ptr"}


def elements_of(type_: str) -> tuple[int, str] | None:
    """How many scalars of what type one lane holds. None for a struct or an array."""
    if scalar_bits(type_):
        return 1, type_
    return sequence_of(type_) if type_[0] == "<" else None


def constant_vector(element: str, values: Iterable[object]) -> str:
    return "<" + ", ".join(f"{element} {each}" for each in values) + ">"


class Vectors:
    def __init__(self, code: Code, layout: Layout, width: int) -> None:
        self._code, self._layout = code, layout
        self.width = width
        self.mask_type = f"<{width} x i1>"
        self.bits_type = f"i{width}"

    def wide(self, type_: str) -> str:
        if elements := elements_of(type_):
            return f"<{elements[0] * self.width} x {elements[1]}>"
        if array := sequence_of(type_):
            return f"[{array[0]} x {self.wide(array[1])}]"
        return "{ " + ", ".join(map(self.wide, self._layout.members(type_))) + " }"

    def shuffle(
        self, type_: str, first: str, indices: Iterable[object], second: str = "poison"
    ) -> str:
        listed = list(indices)
        order = f"<{len(listed)} x i32> {constant_vector('i32', listed)}"
        return self._code.value(f"shufflevector {type_} {first}, {type_} {second}, {order}")

    def concatenate(self, element: str, parts: list[str], length: int) -> Operand:
        """Each part has `length` elements. Poison pads their number to a power of two."""
        type_ = f"<{length} x {element}>"
        if len(parts) == 1:
            return Operand(type_, parts[0])
        pairs = zip_longest(parts[::2], parts[1::2], fillvalue="poison")
        joined = [self.shuffle(type_, low, range(2 * length), high) for low, high in pairs]
        return self.concatenate(element, joined, 2 * length)

    def repeat_each(self, element: str, vector: str, times: int) -> str:
        if times == 1:
            return vector
        indices = (index // times for index in range(times * self.width))
        return self.shuffle(self.wide(element), vector, indices)

    def splat(self, scalar: Operand) -> str:
        type_, value = scalar.type, scalar.value
        if value in ("poison", "undef", "zeroinitializer"):
            return value
        elements = elements_of(type_)
        if elements is None:

            def member(index: int, member_type: str) -> str:
                part = self._code.value(f"extractvalue {scalar}, {index}")
                return self.splat(Operand(member_type, part))

            return self._assemble(type_, self.wide, member)
        if type_[0] == "<":
            return self.shuffle(type_, value, list(range(elements[0])) * self.width)
        if value[0] != "%" and "@" not in value:
            return f"splat ({scalar})"
        wide = self.wide(type_)
        first = self._code.value(f"insertelement {wide} poison, {scalar}, i64 0")
        order = f"<{self.width} x i32> zeroinitializer"
        return self._code.value(f"shufflevector {wide} {first}, {wide} poison, {order}")

    def sequence(self, base: Operand, stride: int) -> str:
        """base, base + stride, base + 2 * stride and so on."""
        if stride == 0:
            return self.splat(base)
        half = 1 << scalar_bits(base.type) - 1
        offsets = [(lane * stride + half) % (2 * half) - half for lane in range(self.width)]
        if base.type == "ptr":
            steps = f"{self.wide('i64')} {constant_vector('i64', offsets)}"
            return self._code.value(f"getelementptr i8, {base}, {steps}")
        steps = constant_vector(base.type, offsets)
        return self._code.value(f"add {self.wide(base.type)} {self.splat(base)}, {steps}")

    def blend(self, type_: str, mask: str, chosen: str, other: str) -> str:
        wide = self.wide(type_)
        elements = elements_of(type_)
        if elements is None:

            def member(index: int, member_type: str) -> str:
                parts = (self._member(type_, each, index) for each in (chosen, other))
                return self.blend(member_type, mask, *parts)

            return self._assemble(type_, self.wide, member)
        test = f"<{elements[0] * self.width} x i1> {self.repeat_each('i1', mask, elements[0])}"
        return self._code.value(f"select {test}, {wide} {chosen}, {wide} {other}")

    def extract(self, type_: str, vector: str, lane: str) -> str:
        """`lane` is an i32."""
        wide = self.wide(type_)
        elements = elements_of(type_)
        if elements is None:

            def member(index: int, member_type: str) -> str:
                return self.extract(member_type, self._member(type_, vector, index), lane)

            return self._assemble(type_, str, member)
        if type_[0] != "<":
            return self._code.value(f"extractelement {wide} {vector}, i32 {lane}")
        result = "poison"
        for index, position in enumerate(self._positions(lane, elements[0])):
            part = self._code.value(f"extractelement {wide} {vector}, i32 {position}")
            result = self._code.value(
                f"insertelement {type_} {result}, {elements[1]} {part}, i32 {index}"
            )
        return result

    def insert(self, vector: str, scalar: Operand, lane: str) -> str:
        lanes = self.sequence(Operand("i32", "0"), 1)
        wanted = self.splat(Operand("i32", lane))
        mask = self._code.value(f"icmp eq {self.wide('i32')} {lanes}, {wanted}")
        return self.blend(scalar.type, mask, self.splat(scalar), vector)

    def both(self, mask: str, condition: str) -> str:
        """Not `and`: an idle lane's condition may be poison."""
        return self.blend("i1", mask, condition, "zeroinitializer")

    def either(self, mask: str, other: str) -> str:
        return self._code.value(f"or {self.mask_type} {mask}, {other}")

    def negate(self, condition: str) -> str:
        return self._code.value(f"xor {self.mask_type} {condition}, splat (i1 true)")

    def bits(self, mask: str) -> str:
        return self._code.value(f"bitcast {self.mask_type} {mask} to {self.bits_type}")

    def any(self, mask: str) -> str:
        return self._code.value(f"icmp ne {self.bits_type} {self.bits(mask)}, 0")

    def all(self, mask: str) -> str:
        return self._code.value(f"icmp eq {self.bits_type} {self.bits(mask)}, -1")

    def bits_in(self, type_: str, mask: str) -> str:
        bits = self.bits(mask)
        if type_ == self.bits_type:
            return bits
        return self._code.value(f"zext {self.bits_type} {bits} to {type_}")

    def _positions(self, lane: str, count: int) -> list[str]:
        first = self._code.value(f"mul i32 {lane}, {count}")
        return [self._code.value(f"add i32 {first}, {index}") for index in range(count)]

    def _member(self, type_: str, aggregate: str, index: int) -> str:
        return self._code.value(f"extractvalue {self.wide(type_)} {aggregate}, {index}")

    def _assemble(
        self, type_: str, form: Callable[[str], str], member: Callable[[int, str], str]
    ) -> str:
        result = "poison"
        for index, member_type in enumerate(self._layout.members(type_)):
            part = f"{form(member_type)} {member(index, member_type)}"
            result = self._code.value(f"insertvalue {form(type_)} {result}, {part}, {index}")
        return result
