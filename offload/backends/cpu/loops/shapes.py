"""How each value differs between the lanes of a group: not at all, by equal steps, or anyhow."""

from __future__ import annotations

from dataclasses import dataclass, replace

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.private import GROUP, LANE
from offload.backends.cpu.loops.schedule import Schedule
from offload.backends.cpu.loops.suitability import Unsuitable
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.layout import scalar_bits
from offload.backends.cpu.text.syntax import Operand

_ALL_BITS = 64
_LONGEST_WIDENED_STRIDE = 1 << 16
LOW_WORD = 0xFFFFFFFF


@dataclass(frozen=True)
class Shape:
    # Lane i holds base + i * stride. None if nothing of the kind is known.
    stride: int | None
    # How many of the base's lowest bits are zero.
    zero_bits: int = 0
    # False once a 32-bit value has been widened: it may have wrapped between two lanes. The stride
    # then serves only for addresses, where lanes on both sides of the wrap cannot both be in range.
    is_exact: bool = True

    def meet(self, other: Shape) -> Shape:
        if self.stride is None or self.stride != other.stride:
            return VARYING
        return Shape(
            self.stride, min(self.zero_bits, other.zero_bits), self.is_exact and other.is_exact
        )

    @property
    def is_uniform(self) -> bool:
        return self.stride == 0

    @property
    def has_base(self) -> bool:
        return self.stride is not None

    @property
    def has_vector(self) -> bool:
        """Whether the lanes cannot be rebuilt from the base."""
        return self.stride is None or not self.is_exact


UNIFORM, VARYING = Shape(0), Shape(None)


class Shapes:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel
        self._lane_bits = kernel.width.bit_length() - 1
        self.by_name: dict[str, Shape] = {}

    def of(self, operand: Operand) -> Shape:
        if operand.value in self.by_name:
            return self.by_name[operand.value]
        number = operand.integer
        return UNIFORM if number is None else Shape(0, _zero_bits(number))

    def update(self, mixed: set[str]) -> bool:
        """One pass over the kernel. Shapes only get more general. Returns whether any did."""
        changed = False
        for label, block in self._kernel.flow.blocks.items():
            for each in block.instructions:
                if not each.result:
                    continue
                if each.opcode == "phi":
                    shape = VARYING if label in mixed else self._of_phi(each)
                else:
                    shape = self._normalized(self._of_instruction(each), each)
                old = self.by_name.get(each.result)
                self.by_name[each.result] = shape = shape.meet(old or shape)
                changed |= shape != old
        return changed

    def _of_phi(self, phi: Instruction) -> Shape:
        known = [
            self.of(each)
            for each in phi.operands
            if each.value in self.by_name or each.value not in self._kernel.definitions
            if each.value not in ("undef", "poison")
        ]
        shape = known[0] if known else UNIFORM
        for other in known[1:]:
            shape = shape.meet(other)
        return shape

    def _normalized(self, shape: Shape, instruction: Instruction) -> Shape:
        if shape.stride:
            bits = scalar_bits(self._kernel.type_of(instruction))
            # LLVM narrows some values so far that they wrap within every group.
            if bits <= self._lane_bits:
                return VARYING
            half = 1 << bits - 1
            shape = replace(shape, stride=(shape.stride + half) % (2 * half) - half)
        # Two inexact values need not cancel.
        return VARYING if shape.is_uniform and not shape.is_exact else shape

    def _of_instruction(self, instruction: Instruction) -> Shape:
        if instruction.callee.startswith(hooks.PREFIX):
            return self._of_hook(instruction)
        if not self._kernel.is_pure(instruction):
            return VARYING
        shapes = [self.of(each) for each in instruction.operands]
        if not all(each.has_base for each in shapes):
            return VARYING
        rule = getattr(self, f"_of_{instruction.opcode}", None)
        shape: Shape | None = rule(instruction, *shapes) if rule else None
        return shape or (UNIFORM if all(each.is_uniform for each in shapes) else VARYING)

    def _of_hook(self, call: Instruction) -> Shape:
        if call.callee in hooks.COORDINATES:
            axis = call.operands[0].integer
            if axis is None:
                raise Unsuitable("chooses a coordinate's axis as it runs")
            if call.callee == hooks.THREAD_ID and axis == 0:
                return Shape(1, self._lane_bits)
            if call.callee == hooks.BLOCK_DIM and axis == 0 and self._kernel.is_warp_wide:
                return Shape(0, self._lane_bits)
            return UNIFORM
        if call.callee == LANE:
            return Shape(1, _ALL_BITS)
        if call.callee == hooks.BALLOT:
            return UNIFORM if self.of(call.operands[0]).is_uniform else VARYING
        if call.callee == hooks.SHUFFLE:
            return UNIFORM if self.of(call.operands[2]).is_uniform else VARYING
        return (
            UNIFORM if call.callee in (GROUP, hooks.ACTIVE_LANES, hooks.BARRIER_COUNT) else VARYING
        )

    # The rules below see only shapes that have a base. None leaves it to the general rule.

    def _of_add(self, _: Instruction, left: Shape, right: Shape) -> Shape:
        return _sum(left, right)

    def _of_sub(self, _: Instruction, left: Shape, right: Shape) -> Shape:
        return _sum(left, _scaled(right, -1))

    def _of_or(self, instruction: Instruction, left: Shape, right: Shape) -> Shape | None:
        return _sum(left, right) if "disjoint" in instruction.words else None

    def _of_xor(self, instruction: Instruction, left: Shape, _: Shape) -> Shape | None:
        if instruction.operands[1].integer == -1:
            return replace(_scaled(left, -1), zero_bits=0)
        return None

    def _of_mul(self, instruction: Instruction, left: Shape, right: Shape) -> Shape | None:
        if (factor := instruction.operands[1].integer) is not None:
            return _scaled(left, factor)
        if left.is_uniform and right.is_uniform:
            return Shape(0, min(left.zero_bits + right.zero_bits, _ALL_BITS))
        return None

    def _of_shl(self, instruction: Instruction, left: Shape, _: Shape) -> Shape | None:
        count = instruction.operands[1].integer
        return _scaled(left, 1 << count) if count is not None and 0 <= count < _ALL_BITS else None

    def _of_and(self, instruction: Instruction, left: Shape, _: Shape) -> Shape | None:
        mask = instruction.operands[1].integer
        if mask is None:
            return None
        if left.is_uniform:
            return Shape(0, max(left.zero_bits, _zero_bits(mask)))
        if self._is_aligned_run(left) and _zero_bits(mask) >= self._lane_bits:
            return Shape(0, _zero_bits(mask))
        if self._is_aligned_run(left) and _zero_bits(mask + 1) >= self._lane_bits:
            return left
        return self._widened(left) if mask == LOW_WORD else None

    def _of_lshr(self, instruction: Instruction, left: Shape, _: Shape) -> Shape | None:
        count = instruction.operands[1].integer or 0
        return UNIFORM if self._is_aligned_run(left) and count >= self._lane_bits else None

    def _of_ashr(self, instruction: Instruction, left: Shape, right: Shape) -> Shape | None:
        if is_sign_extension(instruction) and left.stride and left.stride % (1 << 32) == 0:
            return self._widened(Shape(left.stride >> 32, 0, left.is_exact))
        return self._of_lshr(instruction, left, right)

    def _of_udiv(self, _: Instruction, left: Shape, right: Shape) -> Shape | None:
        return UNIFORM if self._is_aligned_run(left) and self._is_whole_groups(right) else None

    def _of_urem(self, _: Instruction, left: Shape, right: Shape) -> Shape | None:
        if self._is_aligned_run(left) and self._is_whole_groups(right):
            return Shape(1, self._lane_bits)
        return None

    def _of_icmp(self, instruction: Instruction, left: Shape, right: Shape) -> Shape | None:
        predicate, bound = instruction.words[-1][1:], instruction.operands[1].integer
        if predicate in ("gt", "le") and bound is not None:
            right = Shape(0, _zero_bits(bound + 1))
        elif predicate not in ("lt", "ge"):
            return None
        return UNIFORM if self._is_aligned_run(left) and self._is_whole_groups(right) else None

    def _of_select(self, _: Instruction, test: Shape, left: Shape, right: Shape) -> Shape:
        return left.meet(right) if test.is_uniform else VARYING

    def _of_trunc(self, _: Instruction, source: Shape) -> Shape:
        return source

    _of_freeze = _of_trunc

    def _of_ptrtoint(self, instruction: Instruction, source: Shape) -> Shape | None:
        return source if "i64" in (instruction.type, instruction.operands[0].type) else None

    _of_inttoptr = _of_ptrtoint

    def _of_zext(self, instruction: Instruction, source: Shape) -> Shape | None:
        if source.is_uniform or self._is_aligned_run(source):
            return source
        is_index = (instruction.operands[0].type, instruction.type) == ("i32", "i64")
        return self._widened(source) if is_index else None

    _of_sext = _of_zext

    def _of_getelementptr(self, instruction: Instruction, base: Shape, *indices: Shape) -> Shape:
        layout, type_ = self._kernel.layout, f"[0 x {instruction.type}]"
        if any(each.type[0] == "<" for each in instruction.operands):
            raise Unsuitable("has vectors of pointers")
        for operand, shape in zip(instruction.operands[1:], indices, strict=True):
            type_, _ = layout.member(type_, operand.integer or 0)
            if not shape.is_uniform:
                if operand.type != "i64":
                    return VARYING
                base = _sum(base, _scaled(shape, layout.size(type_)))
        return replace(base, zero_bits=0)

    def _widened(self, source: Shape) -> Shape:
        assert source.stride is not None
        if abs(source.stride) > _LONGEST_WIDENED_STRIDE:
            return VARYING
        return Shape(source.stride, is_exact=False)

    def _is_aligned_run(self, shape: Shape) -> bool:
        """Whether its lanes differ in just their lowest bits, which are the lane's number."""
        return shape.stride == 1 and shape.is_exact and shape.zero_bits >= self._lane_bits

    def _is_whole_groups(self, shape: Shape) -> bool:
        return shape.is_uniform and shape.zero_bits >= self._lane_bits


def analyze(kernel: Kernel) -> tuple[Shapes, Schedule]:
    """The two depend on each other: a varying branch mixes lanes, and mixed lanes vary."""
    shapes = Shapes(kernel)
    mixed: set[str] = set()
    while True:
        while shapes.update(mixed):
            pass
        divergent = {
            label
            for label, block in kernel.flow.blocks.items()
            if len(kernel.flow.successors[label]) > 1
            and not shapes.of(condition_of(block.terminator)).is_uniform
        }
        schedule = Schedule(kernel, divergent)
        if schedule.mixed <= mixed:
            return shapes, schedule
        mixed |= schedule.mixed


def condition_of(terminator: Instruction) -> Operand:
    if terminator.opcode not in ("br", "switch"):
        raise Unsuitable("has a computed goto")
    return terminator.operands[0]


def is_sign_extension(instruction: Instruction) -> bool:
    """After a shift to the left, this is how LLVM widens a 64-bit value's low half."""
    is_shift = instruction.opcode == "ashr" and instruction.type == "i64"
    return is_shift and instruction.operands[1].integer == 32


def _sum(left: Shape, right: Shape) -> Shape:
    assert left.stride is not None and right.stride is not None
    return Shape(
        left.stride + right.stride,
        min(left.zero_bits, right.zero_bits),
        left.is_exact and right.is_exact,
    )


def _scaled(shape: Shape, factor: int) -> Shape:
    assert shape.stride is not None
    zero_bits = min(shape.zero_bits + _zero_bits(factor), _ALL_BITS)
    return Shape(shape.stride * factor, zero_bits, shape.is_exact)


def _zero_bits(number: int) -> int:
    return (number & -number).bit_length() - 1 if number else _ALL_BITS
