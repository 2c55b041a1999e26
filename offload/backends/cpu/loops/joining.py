"""Lets the rows of neighbouring blocks run as one long row.

Most kernels use blockIdx.x and threadIdx.x only as `blockIdx.x * blockDim.x + threadIdx.x`. They
cannot tell if threadIdx.x counts on through the next blocks while blockIdx.x stands still. Narrow
blocks then fill whole vectors, and images are read row by row.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from offload.backends.cpu import hooks
from offload.backends.cpu.levels import CACHE_LINE_BYTES
from offload.backends.cpu.loops.linear import BLOCK_WIDTH, EXTENSIONS, ONE, Change, Linear
from offload.backends.cpu.loops.suitability import Survey
from offload.backends.cpu.text.flow import Flow
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Function
from offload.backends.cpu.text.syntax import Operand

_WIDEST_BLOCK = 1024


@dataclass(frozen=True)
class Joining:
    # An i32 that blockDim.x has to equal: itself, or the number that the kernel has in its place.
    block_width: str
    # False if threads of different rows are likely to share cache lines, as in a matrix product.
    prefers_long_rows: bool


def prepare_joining(function: Function, survey: Survey) -> Joining | None:
    """None for a kernel that could tell."""
    if survey.knows_its_block(function):
        return None
    flow = Flow.of(function)
    linear = Linear(flow, survey.layout)
    for width in _possible_widths(linear):
        # One block on and a block's width back, only the steps towards the index may change.
        back = dict.fromkeys(linear.step(hooks.THREAD_ID), linear.scaled({(): -1}, width))
        changes = linear.follow(linear.step(hooks.BLOCK_ID) | back)
        steps = {each for each in linear.instructions if any(map(changes.get, each.uses))}
        if all(_is_exact(each, changes, linear, width) for each in steps):
            # Their operands now leave the ranges that LLVM knew.
            for block in function.blocks:
                block.instructions = [
                    each.without_promises() if each in steps else each
                    for each in block.instructions
                ]
            return Joining(width.value, not flow.loops and not _walks_down_columns(linear))
    return None


def _possible_widths(linear: Linear) -> Iterator[Operand]:
    """blockDim.x, then the first number that blockIdx.x is multiplied by."""
    yield BLOCK_WIDTH
    for change in linear.follow(linear.step(hooks.BLOCK_ID)).values():
        if 1 < change.get((), 0) <= _WIDEST_BLOCK:
            yield Operand("i32", str(change[()]))
            return


def _is_exact(
    step: Instruction, changes: Mapping[str, Change], linear: Linear, width: Operand
) -> bool:
    if step.result not in changes or step.opcode == "ashr":
        return False
    if step.opcode not in EXTENSIONS:
        return True
    # Widening is linear only for what cannot wrap: a coordinate, or the block's first index.
    source = linear.definitions[step.operands[0].value]
    if source.callee:
        return True
    is_product = source.opcode in ("mul", "shl")
    is_of_block = not set(source.uses).isdisjoint(linear.step(hooks.BLOCK_ID))
    return is_product and is_of_block and changes[source.result] == linear.scaled(ONE, width)


def _walks_down_columns(linear: Linear) -> bool:
    changes = linear.follow(linear.step(hooks.THREAD_ID))
    return any(
        factors or abs(times) > CACHE_LINE_BYTES
        for each in linear.instructions
        if each.opcode in ("load", "store")
        for factors, times in changes.get(each.address.value, {}).items()
    )
