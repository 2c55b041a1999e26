"""Writes one scalar instruction for all lanes of a group."""

from __future__ import annotations

from offload.backends.cpu.loops.groups import GroupLoop
from offload.backends.cpu.loops.kernel import ELEMENTWISE, Kernel, intrinsic_family
from offload.backends.cpu.loops.lane_by_lane import LaneByLane
from offload.backends.cpu.loops.memory import Memory
from offload.backends.cpu.loops.primitives import Primitives
from offload.backends.cpu.loops.shapes import LOW_WORD, Shapes, is_sign_extension
from offload.backends.cpu.loops.vectors import elements_of
from offload.backends.cpu.text.instruction import (
    BINARY,
    CASTS,
    COMPARISONS,
    DIVISIONS,
    Instruction,
)
from offload.backends.cpu.text.syntax import Operand, split_items

# A smaller constant is likely to be a margin at the start of the row.
_LEAST_BOUND = 256
_FAST_MATH_FLAGS = {"fast", "nnan", "ninf", "nsz", "arcp", "contract", "afn", "reassoc"}


class Widener:
    def __init__(self, kernel: Kernel, shapes: Shapes, loop: GroupLoop) -> None:
        self._kernel, self._shapes = kernel, shapes
        self._code, self._vectors, self._values = loop.code, loop.vectors, loop.values
        self._has_long_rows = loop.joining is not None
        self._lane_by_lane = LaneByLane(kernel, shapes, loop)
        self._memory = Memory(kernel, shapes, loop, self._lane_by_lane)
        self._primitives = Primitives(kernel, shapes, loop)

    def emit(self, instruction: Instruction) -> None:
        if instruction.opcode == "fence":
            self._code.do(f"fence {instruction.text}")
            return
        result = Operand(self._kernel.type_of(instruction), instruction.result)
        if self._primitives.handles(instruction):
            self._primitives.emit(instruction, result)
        elif not instruction.result:
            self._perform(instruction)
        else:
            shape = self._shapes.of(result)
            is_shared = self._kernel.is_pure(instruction) and self._all_uniform(instruction)
            base = self._base(instruction) if shape.has_base or is_shared else ""
            vector = self._vector(instruction) if shape.has_vector and not is_shared else ""
            self._values.define(result, base=base, vector=vector)

    def _perform(self, instruction: Instruction) -> None:
        if instruction.opcode == "store":
            self._memory.store(instruction)
        else:
            self._lane_by_lane.run(instruction)

    def _all_uniform(self, instruction: Instruction) -> bool:
        return all(self._shapes.of(each).is_uniform for each in instruction.operands)

    def _base(self, instruction: Instruction) -> str:
        bases = {each.value: self._values.base(each).value for each in instruction.operands}
        scalar = instruction.renamed(bases)
        if self._all_uniform(instruction):
            self._lane_by_lane.publish_block(instruction)
            return self._code.value(f"{scalar.opcode} {scalar.text}")
        shape = self._shapes.by_name[instruction.result]
        if not shape.is_exact and (widened := self._widened_base(scalar, shape.stride or 0)):
            return widened
        # Lane 0 may be idle, and then the promises of the flags do not hold for it.
        plain = scalar.without_promises()
        return self._code.value(f"{plain.opcode} {plain.text}")

    def _widened_base(self, scalar: Instruction, stride: int) -> str:
        """Widens the lane that is furthest from wrapping, as idle lanes may be out of range."""
        value, source = self._code.value, scalar.operands[0]
        if is_sign_extension(scalar):
            is_signed, word = True, value(f"trunc i64 {value(f'lshr {source}, 32')} to i32")
        elif scalar.opcode == "and" and scalar.operands[1].integer == LOW_WORD:
            is_signed, word = False, value(f"trunc {source} to i32")
        elif scalar.opcode in ("sext", "zext"):
            is_signed, word = scalar.opcode == "sext" or "nneg" in scalar.words, source.value
        else:
            return ""
        span = stride * (self._kernel.width - 1)
        offset = min(span, 0) if is_signed else max(span, 0)
        safest = value(f"add i32 {word}, {offset}")
        wide = value(f"{'sext' if is_signed else 'zext'} i32 {safest} to i64")
        return value(f"sub i64 {wide}, {offset}")

    def _vector(self, instruction: Instruction) -> str:
        opcode = instruction.opcode
        if opcode in DIVISIONS and instruction.operands[1].value[0] == "%":
            return self._divide(instruction)
        if opcode == "icmp" and (checked := self._bounds_check(instruction)):
            return checked
        if opcode in BINARY or opcode in COMPARISONS or opcode in ("fneg", "freeze"):
            return self._elementwise(instruction)
        if opcode in CASTS:
            source = self._values.vector(instruction.operands[0])
            target = self._vectors.wide(instruction.type)
            if opcode == "bitcast":
                # One poison element would spoil the whole of a wider one, even in another lane.
                source = Operand(source.type, self._code.value(f"freeze {source}"))
            return self._code.value(" ".join([opcode, *instruction.words, f"{source} to {target}"]))
        if opcode == "load":
            return self._memory.load(instruction)
        if opcode == "atomicrmw":
            return self._memory.update(instruction)
        widen = getattr(self, f"_{opcode}", None)
        return (widen and widen(instruction)) or self._lane_by_lane.run(instruction)

    def _elementwise(self, instruction: Instruction) -> str:
        first, *others = map(self._values.vector, instruction.operands)
        listed = ", ".join([str(first), *(each.value for each in others)])
        return self._code.value(" ".join([instruction.opcode, *instruction.words, listed]))

    def _bounds_check(self, comparison: Instruction) -> str:
        """Nearly all groups of a long row lie below its bound, as their last lane alone shows."""
        sign, order = comparison.words[-1][0], comparison.words[-1][1:]
        index, bound = sorted(comparison.operands, key=lambda x: self._shapes.of(x).is_uniform)
        shape = self._shapes.of(index)
        if not self._has_long_rows or sign not in "su" or comparison.type != "i32":
            return ""
        if shape.stride != 1 or not shape.is_exact or not self._shapes.of(bound).is_uniform:
            return ""
        if bound.integer is not None and bound.integer < _LEAST_BOUND:
            return ""
        value, extend = self._code.value, "sext" if sign == "s" else "zext"
        first, limit = (value(f"{extend} {self._values.base(x)} to i64") for x in (index, bound))
        last = value(f"add i64 {first}, {self._kernel.width - 1}")
        is_below = value(f"freeze i1 {value(f'icmp slt i64 {last}, {limit}')}")
        holds = (order[0] == "l") == (index is comparison.operands[0])
        return self._code.choose(
            value(f"call i1 @llvm.expect(i1 {is_below}, i1 true)"),
            self._vectors.mask_type,
            lambda: f"splat (i1 {int(holds)})",
            lambda: self._elementwise(comparison),
        )

    def _divide(self, division: Instruction) -> str:
        value, type_ = self._code.value, division.type
        dividend, divisor = map(self._values.vector, division.operands)
        if type_ not in ("i8", "i16", "i32"):
            return self._lane_by_lane.run(division)
        # x86 has no vector instruction for it, and a quotient of doubles truncates exactly.
        sign, doubles = division.opcode[0], self._vectors.wide("double")
        left, right = (value(f"{sign}itofp {each} to {doubles}") for each in (dividend, divisor))
        ratio = value(f"fdiv {doubles} {left}, {right}")
        quotient = value(f"fpto{sign}i {doubles} {ratio} to {dividend.type}")
        if division.opcode.endswith("div"):
            return quotient
        return value(f"sub {dividend}, {value(f'mul {divisor}, {quotient}')}")

    # Each of the rest returns nothing for a form that has to go lane by lane.

    def _select(self, select: Instruction) -> str:
        test, chosen, other = select.operands
        arms = [self._values.vector(each) for each in (chosen, other)]
        if self._shapes.of(test).is_uniform and test.type == "i1":
            condition = self._values.base(test)
        else:
            condition = self._values.vector(test)
            if test.type == "i1" and chosen.type[0] in "<[{%":
                return self._vectors.blend(chosen.type, condition.value, *(a.value for a in arms))
        return self._code.value(
            " ".join(["select", *select.words, f"{condition}, {arms[0]}, {arms[1]}"])
        )

    def _getelementptr(self, instruction: Instruction) -> str:
        operands = [
            self._values.base(each)
            if self._shapes.of(each).is_uniform
            else self._values.vector(each)
            for each in instruction.operands
        ]
        listed = ", ".join(map(str, [instruction.type, *operands]))
        return self._code.value(" ".join(["getelementptr", *instruction.words, listed]))

    def _extractvalue(self, instruction: Instruction) -> str:
        operands = [*map(self._values.vector, instruction.operands), *instruction.extras]
        return self._code.value(f"{instruction.opcode} {', '.join(map(str, operands))}")

    _insertvalue = _extractvalue

    def _extractelement(self, instruction: Instruction) -> str:
        source, index = instruction.operands
        if index.integer is None:
            return ""
        count, vector = self._length(source.type), self._values.vector(source)
        positions = range(index.integer, count * self._kernel.width, count)
        return self._vectors.shuffle(vector.type, vector.value, positions)

    def _insertelement(self, instruction: Instruction) -> str:
        target, element, index = instruction.operands
        if index.integer is None:
            return ""
        count, vector = self._length(target.type), self._values.vector(target)
        spread = self._vectors.repeat_each(element.type, self._values.vector(element).value, count)
        total = count * self._kernel.width
        positions = (each + total * (each % count == index.integer) for each in range(total))
        return self._vectors.shuffle(vector.type, vector.value, positions, spread)

    def _shufflevector(self, instruction: Instruction) -> str:
        first, second, order = instruction.operands
        count, width = self._length(first.type), self._kernel.width
        if order.value == "zeroinitializer":
            picks = ["0"] * self._length(order.type)
        elif order.value[0] == "<":
            picks = [each.split()[1] for each in split_items(order.value[1:-1])]
        else:
            return ""

        def position(lane: int, pick: str) -> object:
            if not pick.isdigit():
                return pick
            source, index = divmod(int(pick), count)
            return (source * width + lane) * count + index

        left, right = map(self._values.vector, (first, second))
        positions = (position(lane, pick) for lane in range(width) for pick in picks)
        return self._vectors.shuffle(left.type, left.value, positions, right.value)

    def _call(self, call: Instruction) -> str:
        family = intrinsic_family(call.callee)
        if family not in ELEMENTWISE:
            return ""
        arguments = [
            str(each if index == ELEMENTWISE[family] else self._values.vector(each))
            for index, each in enumerate(call.operands)
        ]
        flags = [word for word in call.words if word in _FAST_MATH_FLAGS]
        target = f"{self._vectors.wide(call.type)} @llvm.{family}({', '.join(arguments)})"
        return self._code.value(" ".join(["call", *flags, target]))

    @staticmethod
    def _length(vector_type: str) -> int:
        elements = elements_of(vector_type)
        assert elements is not None
        return elements[0]
