"""Asks early for memory that the processor cannot foresee a need for.

The processor follows runs of addresses. It loses them where the next block works a row further
down, as in a transpose, and at each turn of a grid-stride loop. A prefetch never faults, so a
wrong guess only wastes time.
"""

from __future__ import annotations

from collections.abc import Set

from offload.backends.cpu import hooks
from offload.backends.cpu.levels import CACHE_LINE_BYTES
from offload.backends.cpu.loops.groups import GroupLoop
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.linear import BLOCK_WIDTH, ONE, Change, Linear
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.text.flow import postorder
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.syntax import Operand

_PAGE_BYTES = 4096
_WIDEST_ELEMENT = 16
_BLOCKS_AHEAD = 2
# To read data, into the second-level cache: rows that are pages apart crowd one set of the first.
_PREFETCH_OPTIONS = "i32 0, i32 2, i32 1"


class Prefetcher:
    def __init__(self, kernel: Kernel, shapes: Shapes, loop: GroupLoop, settled: Set[str]) -> None:
        """`settled` names the values that follow from the coordinates and the arguments."""
        self._kernel, self._shapes, self._settled = kernel, shapes, settled
        self._code, self._values = loop.code, loop.values
        linear = Linear(kernel.flow, kernel.layout)
        self._to_later_block = linear.follow(linear.step(hooks.BLOCK_ID, _BLOCKS_AHEAD))
        self._to_next_turn = {
            each.header: linear.follow(steps)
            for each in kernel.flow.loops
            if (steps := self._steps(each.header, linear))
        }

    def look_ahead(self, access: Instruction, label: str) -> None:
        stride = self._shapes.of(access.address).stride or 0
        loop = self._kernel.flow.innermost.get(label)
        changes = self._to_next_turn.get(loop.header, {}) if loop else self._to_later_block
        change = changes.get(access.address.value, {})
        is_known = all(self._is_known(factor) for factors in change for factor in factors)
        if not (0 < stride <= _WIDEST_ELEMENT and is_known and _is_jump(change)):
            return
        value, ahead = self._code.value, self._values.base(access.address).value
        for factors, times in change.items():
            ahead = value(f"getelementptr i8, ptr {ahead}, i64 {self._product(factors, times)}")
        for offset in range(0, stride * self._kernel.width, CACHE_LINE_BYTES):
            line = value(f"getelementptr i8, ptr {ahead}, i64 {offset}")
            self._code.do(f"call void @llvm.prefetch(ptr {line}, {_PREFETCH_OPTIONS})")

    def _steps(self, header: str, linear: Linear) -> dict[str, Change]:
        return {
            counter: linear.scaled(ONE, step)
            for counter, update in grid_stride_counters(self._kernel, self._shapes, header).items()
            if update.opcode == "add"
            for step in update.operands
            if step.value != counter
        }

    def _is_known(self, factor: Operand) -> bool:
        is_fixed = factor.value in self._settled and self._shapes.of(factor).is_uniform
        return factor == BLOCK_WIDTH or (is_fixed and factor.type in ("i32", "i64"))

    def _product(self, factors: tuple[Operand, ...], times: int) -> str:
        value, product = self._code.value, str(times % (1 << 64))
        for factor in map(self._values.base, factors):
            wide = factor.value if factor.type == "i64" else value(f"sext {factor} to i64")
            product = value(f"mul i64 {product}, {wide}")
        return product


def _is_jump(change: Change) -> bool:
    """Any factor but the block's width is taken to be the length of a row or of the grid."""
    return any(
        abs(times) > _PAGE_BYTES or set(factors) - {BLOCK_WIDTH}
        for factors, times in change.items()
    )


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
