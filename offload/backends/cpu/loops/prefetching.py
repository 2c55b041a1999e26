"""Asks early for memory that the processor cannot foresee a need for.

The processor follows runs of addresses. It loses them where the next block works a row further
down, as in a transpose, and at each turn of a grid-stride loop. A prefetch never faults, so a
wrong guess only wastes time.
"""

from __future__ import annotations

from collections.abc import Set
from typing import NamedTuple

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.groups import GroupLoop
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.shapes import Shapes, is_sign_extension
from offload.backends.cpu.text.flow import postorder
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.syntax import Operand

_LINE_BYTES = 64
_PAGE_BYTES = 4096
_WIDEST_ELEMENT = 16
_BLOCKS_AHEAD = 2
# Addresses seldom take more steps to compute, and the search is recursive.
_DEEPEST_SEARCH = 10
# To read data, into the second-level cache: rows that are pages apart crowd one set of the first.
_PREFETCH_OPTIONS = "i32 0, i32 2, i32 1"


class _Move(NamedTuple):
    """How far a value moves: a number times values that are the same throughout a launch."""

    times: int
    factors: tuple[Operand, ...] = ()

    def scaled(self, factor: Operand | int) -> _Move:
        if isinstance(factor, int):
            return _Move(self.times * factor, self.factors)
        if factor.integer is not None:
            return self.scaled(factor.integer)
        return _Move(self.times, (*self.factors, factor))


class Prefetcher:
    def __init__(self, kernel: Kernel, shapes: Shapes, loop: GroupLoop, settled: Set[str]) -> None:
        """`settled` names the values that follow from the coordinates and the arguments."""
        self._kernel, self._shapes, self._settled = kernel, shapes, settled
        self._code, self._values = loop.code, loop.values
        self._next_blocks = {
            name: _Move(_BLOCKS_AHEAD)
            for name, each in kernel.definitions.items()
            if each.callee == hooks.BLOCK_ID and each.operands[0].integer == 0
        }

    def look_ahead(self, access: Instruction, label: str) -> None:
        stride = self._shapes.of(access.address).stride or 0
        if not 0 < stride <= _WIDEST_ELEMENT:
            return
        loop = self._kernel.flow.innermost.get(label)
        causes = self._next_turn(loop.header) if loop else self._next_blocks
        moves = self._moves(access.address, causes, _DEEPEST_SEARCH) if causes else []
        factors = [factor for move in moves for factor in move.factors]
        if not all(map(self._is_fixed, factors)) or not any(map(self._is_jump, moves)):
            return
        value, ahead = self._code.value, self._values.base(access.address).value
        for move in moves:
            ahead = value(f"getelementptr i8, ptr {ahead}, i64 {self._distance(move)}")
        for offset in range(0, stride * self._kernel.width, _LINE_BYTES):
            line = value(f"getelementptr i8, ptr {ahead}, i64 {offset}")
            self._code.do(f"call void @llvm.prefetch(ptr {line}, {_PREFETCH_OPTIONS})")

    def _next_turn(self, header: str) -> dict[str, _Move]:
        counters = grid_stride_counters(self._kernel, self._shapes, header)
        return {
            counter: _Move(1).scaled(step)
            for counter, update in counters.items()
            if update.opcode == "add"
            for step in update.operands
            if step.value != counter
        }

    def _moves(self, operand: Operand, causes: dict[str, _Move], depth: int) -> list[_Move]:
        """Their sum is how far `operand` moves. What is not linear is taken to stay in place."""
        if operand.value in causes:
            return [causes[operand.value]]
        instruction = self._kernel.definitions.get(operand.value)
        if instruction is None or depth == 0:
            return []
        return [
            move.scaled(weight)
            for source, weight in self._linear_parts(instruction)
            for move in self._moves(source, causes, depth - 1)
        ]

    def _linear_parts(self, instruction: Instruction) -> list[tuple[Operand, Operand | int]]:
        opcode, operands = instruction.opcode, instruction.operands
        if opcode in ("sext", "zext", "trunc", "freeze"):
            return [(operands[0], 1)]
        if opcode in ("add", "sub") or (opcode == "or" and "disjoint" in instruction.words):
            return [(operands[0], 1), (operands[1], -1 if opcode == "sub" else 1)]
        if opcode == "mul":
            return [(operands[0], operands[1]), (operands[1], operands[0])]
        if opcode == "shl" and (count := operands[1].integer) is not None and 0 <= count < 32:
            return [(operands[0], 1 << count)]
        if is_sign_extension(instruction):
            shift = self._kernel.definitions.get(operands[0].value)
            if shift and shift.opcode == "shl" and shift.operands[1].integer == 32:
                return [(shift.operands[0], 1)]
        if opcode != "getelementptr":
            return []
        layout, type_ = self._kernel.layout, f"[0 x {instruction.type}]"
        parts: list[tuple[Operand, Operand | int]] = [(operands[0], 1)]
        for index in operands[1:]:
            type_, _ = layout.member(type_, index.integer or 0)
            parts.append((index, layout.size(type_)))
        return parts

    def _is_fixed(self, factor: Operand) -> bool:
        is_uniform = self._shapes.of(factor).is_uniform
        return is_uniform and factor.value in self._settled and factor.type in ("i32", "i64")

    def _is_jump(self, move: _Move) -> bool:
        """Any factor but the block's width is taken to be the length of a row or of the grid."""
        return abs(move.times) > _PAGE_BYTES or not all(map(self._is_block_width, move.factors))

    def _is_block_width(self, factor: Operand) -> bool:
        definition = self._kernel.definitions[factor.value]
        if definition.opcode in ("sext", "zext"):
            return self._is_block_width(definition.operands[0])
        return definition.callee == hooks.BLOCK_DIM

    def _distance(self, move: _Move) -> str:
        product = str(move.times % (1 << 64))
        for factor in map(self._values.base, move.factors):
            wide = (
                factor.value if factor.type == "i64" else self._code.value(f"sext {factor} to i64")
            )
            product = self._code.value(f"mul i64 {product}, {wide}")
        return product


def grid_stride_counters(kernel: Kernel, shapes: Shapes, header: str) -> dict[str, Instruction]:
    """Each with the instruction that advances it. A loop of another kind has none."""
    definitions = kernel.definitions

    def sources(name: str) -> list[str]:
        if definitions[name].opcode in ("load", "phi"):
            return []
        return [each for each in definitions[name].uses if each in definitions]

    latch = kernel.flow.innermost[header].latches[0]
    updates = {phi.result: phi.incoming[latch].value for phi in kernel.flow.blocks[header].phis}
    return {
        counter: definitions[update]
        for counter, update in updates.items()
        if shapes.by_name[counter].stride and update in definitions
        if any(definitions[name].callee == hooks.GRID_DIM for name in postorder([update], sources))
    }
