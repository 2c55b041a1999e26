"""Gives each lane its own copy of the local variables that have stayed in memory."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.suitability import Unsuitable
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.layout import Layout
from offload.backends.cpu.text.program import Function, pointer_root
from offload.ir.layout import align

# These stand for the lane's number and for the group's, until the loop is written.
LANE, GROUP = f"{hooks.PREFIX}lane", f"{hooks.PREFIX}group"

_HINTS = ("@llvm.lifetime.", "@llvm.assume", "@llvm.experimental.noalias.", "@llvm.invariant.")
_LONGEST_EXPANDED_COPY = 128
_LONGEST_VECTOR_COPY = 16


@dataclass(frozen=True)
class Storage:
    """Memory for one local variable of every lane."""

    name: str
    bytes_per_group: int
    alignment: int


def expand_copies(function: Function) -> None:
    """Short copies become loads and stores, which vectorise. Hints to the optimiser go."""
    definitions = function.definitions()
    names = (f"%copy.{number}" for number in count())

    def is_local(pointer: str) -> bool:
        root = definitions.get(pointer_root(pointer, definitions))
        return root is not None and root.opcode == "alloca"

    def expanded(instruction: Instruction) -> list[Instruction]:
        if instruction.is_debug_record or instruction.callee.startswith(_HINTS):
            return []
        if instruction.callee.startswith(("@llvm.memcpy.", "@llvm.memmove.", "@llvm.memset.")):
            length = instruction.operands[2].integer
            source = instruction.operands[1]
            is_known = source.type == "ptr" or source.integer is not None
            if length and length <= _LONGEST_EXPANDED_COPY and is_known:
                in_words = any(is_local(each.value) for each in instruction.operands[:2])
                return list(map(Instruction, _copy(instruction, length, in_words, names)))
        return [instruction]

    for block in function.blocks:
        block.instructions = [new for old in block.instructions for new in expanded(old)]


def _copy(call: Instruction, length: int, in_words: bool, names: Iterator[str]) -> list[str]:
    destination, source = call.operands[:2]
    piece = next(size for size in (4, 2, 1) if length % size == 0)
    type_ = f"i{8 * piece}"
    if not in_words and piece < length <= _LONGEST_VECTOR_COPY and source.type == "ptr":
        type_, piece = f"<{length // piece} x {type_}>", length
    loads, stores = [], []
    for offset in range(0, length, piece):
        if source.type == "ptr":
            address, value = next(names), next(names)
            loads.append(f"{address} = getelementptr i8, {source}, i64 {offset}")
            loads.append(
                f"{value} = load {type_}, ptr {address}, align {math.gcd(source.alignment, piece)}"
            )
        else:
            byte = bytes([(source.integer or 0) & 0xFF])
            value = str(int.from_bytes(byte * piece, "little", signed=True))
        address = next(names)
        stores.append(f"{address} = getelementptr i8, {destination}, i64 {offset}")
        stores.append(
            f"store {type_} {value}, ptr {address}, align {math.gcd(destination.alignment, piece)}"
        )
    return loads + stores


def place_local_variables(function: Function, layout: Layout, width: int) -> list[Storage]:
    """An array of equal elements is interleaved, so that one index is one vector in memory."""
    entry = function.blocks[0]
    allocas = {each.result: each for each in function.instructions() if each.opcode == "alloca"}
    if not allocas:
        return []
    if any(each.operands or each not in entry.instructions for each in allocas.values()):
        raise Unsuitable("allocates on the stack as it runs")
    definitions = function.definitions()
    element_bytes = _element_sizes(function, layout, allocas)
    lines = [f"%lane = call i64 {LANE}()", f"%group = call i64 {GROUP}()"]
    storage = []
    for index, (name, alloca) in enumerate(allocas.items()):
        size = align(layout.size(alloca.type), alloca.alignment)
        memory = Storage(f"%local.{index}", size * width, max(alloca.alignment, 64))
        storage.append(memory)
        lane = "0" if name in element_bytes else "%lane"
        address = f"[{width} x [{size} x i8]], ptr {memory.name}, i64 %group, i64 {lane}"
        lines.append(f"{name} = getelementptr {address}")

    numbers = count()

    def interleaved(access: Instruction) -> list[Instruction]:
        if access.opcode not in ("load", "store"):
            return [access]
        root = pointer_root(access.address.value, definitions)
        if root not in element_bytes:
            return [access]
        name = f"%interleaved.{next(numbers)}"
        steps = [
            f"{name}.start = ptrtoint ptr {root} to i64",
            f"{name}.end = ptrtoint {access.address} to i64",
            f"{name}.offset = sub i64 {name}.end, {name}.start",
            f"{name}.row = getelementptr [{width} x i8], ptr {root}, i64 {name}.offset",
            f"{name} = getelementptr [{element_bytes[root]} x i8], ptr {name}.row, i64 %lane",
        ]
        return [*map(Instruction, steps), access.renamed({access.address.value: name})]

    entry.instructions = [each for each in entry.instructions if each.opcode != "alloca"]
    for block in function.blocks:
        block.instructions = [new for old in block.instructions for new in interleaved(old)]
    entry.instructions[:0] = map(Instruction, lines)
    return storage


def _element_sizes(
    function: Function, layout: Layout, allocas: dict[str, Instruction]
) -> dict[str, int]:
    """Of the variables that are only loaded and stored, in aligned pieces of one size."""
    definitions = function.definitions()
    sizes: dict[str, set[int]] = {name: set() for name in allocas}
    other_use = 0
    for each in function.instructions():
        is_access = each.opcode in ("load", "store")
        for name in each.uses:
            root = pointer_root(name, definitions)
            if root not in allocas or each.opcode == "getelementptr":
                continue
            if is_access and name == each.address.value and each.uses.count(name) == 1:
                size = layout.stored_size(each.type)
                is_aligned = each.alignment % size == 0
                sizes[root].add(size if is_aligned else other_use)
            else:
                sizes[root].add(other_use)
    return {name: max(found) for name, found in sizes.items() if len(found) == 1 and max(found)}
