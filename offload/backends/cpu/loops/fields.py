"""Turns accesses to neighbouring fields of an array's element into one access of a short vector.

A group then passes over its elements once, not once for each field.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.memory import fits_whole_vectors
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.loops.vectors import ELEMENTS
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.syntax import Operand

# With more, sorting the fields into vectors costs more than fetching them singly.
_MOST_FIELDS = 8


class _Key(NamedTuple):
    opcode: str
    type: str
    element: tuple[str, ...]  # The same for addresses that differ by a constant.


# Accesses that may happen together, in program order, by their offsets in the element.
_Run = dict[int, Instruction]


def merge_fields(kernel: Kernel, shapes: Shapes) -> bool:
    """Returns whether it has changed the kernel's blocks."""
    names = (f"%fields.{number}" for number in count())
    changed = False
    for block in kernel.flow.blocks.values():
        replacements: dict[Instruction, list[str]] = {}
        for run in _runs(block.instructions, kernel):
            if positions := _positions(run, kernel, shapes):
                replacements |= _merged(positions, names)
        block.instructions = [
            new
            for old in block.instructions
            for new in (map(Instruction, replacements[old]) if old in replacements else [old])
        ]
        changed |= bool(replacements)
    return changed


def _runs(instructions: list[Instruction], kernel: Kernel) -> Iterator[_Run]:
    """Loads will move up to the first of a run, and stores down to the last."""
    open_runs: dict[_Key, _Run] = {}
    # For each run of loads, the bytes of its element that have been stored to since it began.
    overwritten: dict[_Key, set[int]] = {}
    for each in instructions:
        if each.opcode not in ("load", "store") or each.words:
            if each.opcode == "load" or not kernel.is_pure(each):
                yield from open_runs.values()
                open_runs = {}
            continue
        element, offset = _split_address(each.address.value, kernel)
        if element == ("%arguments",):
            continue
        key = _Key(each.opcode, each.type, element)
        touched = set(range(offset, offset + kernel.layout.size(each.type)))
        for other, run in list(open_runs.items()):
            if other.opcode == "store":
                size = kernel.layout.size(other.type)
                pending = {start + byte for start in run for byte in range(size)}
                ends = other.element != element or not touched.isdisjoint(pending)
            elif each.opcode == "store":
                overwritten[other] |= touched
                ends = other.element != element
            else:
                ends = other == key and (offset in run or not touched.isdisjoint(overwritten[key]))
            if ends:
                yield open_runs.pop(other)
        if each.type in ELEMENTS:
            if key not in open_runs:
                open_runs[key], overwritten[key] = {}, set()
            open_runs[key][offset] = each
    yield from open_runs.values()


def _split_address(address: str, kernel: Kernel) -> tuple[tuple[str, ...], int]:
    """Into an element and an offset, for both `points[i].y` and `values[3 * i + 1]`."""
    step = kernel.definitions.get(address)
    if step is None or step.opcode != "getelementptr" or len(step.operands) != 2:
        return (address,), 0
    (base, index), size = step.operands, kernel.layout.size(step.type)
    element, offset = _split_address(base.value, kernel)
    if index.integer is not None:
        return element, offset + size * index.integer
    variable, constant = _split_index(index, kernel) if index.type == "i64" else (index.value, 0)
    return (*element, f"{size} * {variable}"), offset + size * constant


def _split_index(index: Operand, kernel: Kernel) -> tuple[str, int]:
    """Into a description of its variable part, and a constant. The sum must not wrap."""
    widening, definition = "", kernel.definitions.get(index.value)
    if definition and definition.opcode in ("sext", "zext"):
        widening, index = definition.opcode, definition.operands[0]
        definition = kernel.definitions.get(index.value)
    if definition and definition.opcode in ("add", "or"):
        variable, constant = definition.operands
        no_wrap = {"sext": "nsw", "zext": "nuw"}.get(widening)
        is_sum = definition.opcode == "add" and (not no_wrap or no_wrap in definition.words)
        if (is_sum or "disjoint" in definition.words) and (constant.integer or 0) > 0:
            return f"{widening} {variable}", constant.integer or 0
    return f"{widening} {index}", 0


def _positions(run: _Run, kernel: Kernel, shapes: Shapes) -> dict[Instruction, int]:
    """Each access's place in the vector. Empty if they are better left apart."""
    first = next(iter(run.values()))
    size, stride = kernel.layout.size(first.type), shapes.of(first.address).stride or 0
    if len(run) < 2 or stride % size or any((offset - min(run)) % size for offset in run):
        return {}
    positions = {each: (offset - min(run)) // size for offset, each in run.items()}
    fields = max(positions.values()) + 1
    # A store must leave the fields in between alone.
    if fields > _MOST_FIELDS or (first.opcode == "store" and len(run) < fields):
        return {}
    return positions if fits_whole_vectors(fields, stride // size, kernel.level) else {}


def _merged(
    positions: dict[Instruction, int], names: Iterator[str]
) -> dict[Instruction, list[str]]:
    first, *_, last = positions
    type_, start = f"<{max(positions.values()) + 1} x {first.type}>", next(names)
    lines = [f"{start} = getelementptr {first.type}, {first.address}, i64 {-positions[first]}"]
    if first.opcode == "load":
        whole = next(names)
        lines.append(f"{whole} = load {type_}, ptr {start}, align 1")
        for each, position in positions.items():
            lines.append(f"{each.result} = extractelement {type_} {whole}, i32 {position}")
    else:
        whole = "poison"
        for each, position in positions.items():
            part, whole = f"{type_} {whole}", next(names)
            lines.append(f"{whole} = insertelement {part}, {each.operands[0]}, i32 {position}")
        lines.append(f"store {type_} {whole}, ptr {start}, align 1")
    keeper = first if first.opcode == "load" else last
    return {each: lines if each is keeper else [] for each in positions}
