"""Follows a step of a coordinate or a counter through the values that are linear in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.shapes import is_sign_extension
from offload.backends.cpu.text.flow import Flow
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.layout import Layout, scalar_bits
from offload.backends.cpu.text.syntax import Operand

# A sum of products: the factors of each, and its coefficient. Empty for no change.
Change = Mapping[tuple[Operand, ...], int]
ONE: Change = {(): 1}
# Stands for every reading of blockDim.x, under the name that the loop over groups has for it.
BLOCK_WIDTH = Operand("i32", "%block_dim.0")
EXTENSIONS = ("sext", "zext")

# No index has more, and multiplying sums could make very many.
_MOST_TERMS = 4

_Part = tuple[Operand, Operand | int]


class Linear:
    def __init__(self, flow: Flow, layout: Layout) -> None:
        self._layout = layout
        self.instructions = [each for block in flow.blocks.values() for each in block.instructions]
        self.definitions = {each.result: each for each in self.instructions if each.result}

    def step(self, hook: str, size: Operand | int = 1) -> dict[str, Change]:
        """Moves each value that holds a coordinate's x."""
        readings = (name for name, each in self.definitions.items() if _reads_x(each, hook))
        return dict.fromkeys(readings, self.scaled(ONE, size))

    def follow(self, causes: Mapping[str, Change]) -> dict[str, Change]:
        """Has an entry for each value that is linear in operands that change, overflow aside."""
        changes = dict(causes)
        for name, instruction in self.definitions.items():
            if name in causes or not any(map(changes.get, instruction.uses)):
                continue
            parts = self._parts(instruction, changes)
            total: Counter[tuple[Operand, ...]] = Counter()
            for source, weight in parts:
                total.update(self.scaled(changes.get(source.value, {}), weight))
            change = {factors: times for factors, times in total.items() if times}
            if parts and len(change) <= _MOST_TERMS:
                changes[name] = change
        return changes

    def scaled(self, change: Change, weight: Operand | int) -> Change:
        if isinstance(weight, int):
            return {factors: times * weight for factors, times in change.items()}
        if weight.integer is not None:
            return self.scaled(change, weight.integer)
        factor = BLOCK_WIDTH if self._is_block_width(weight) else weight
        return {tuple(sorted((*factors, factor), key=str)): n for factors, n in change.items()}

    def _parts(self, instruction: Instruction, changes: Mapping[str, Change]) -> list[_Part]:
        """The operands that it is a sum of, each with its weight."""
        opcode, operands = instruction.opcode, instruction.operands
        if opcode == "getelementptr":
            return self._address_parts(instruction)
        if not scalar_bits(instruction.type):
            return []
        if opcode in (*EXTENSIONS, "trunc", "freeze"):
            return [(operands[0], 1)]
        if opcode in ("add", "sub") or (opcode == "or" and "disjoint" in instruction.words):
            return [(operands[0], 1), (operands[1], -1 if opcode == "sub" else 1)]
        if opcode == "mul":
            fixed, moving = sorted(operands, key=lambda each: bool(changes.get(each.value)))
            return [] if changes.get(fixed.value) else [(moving, fixed)]
        if opcode == "shl" and (count := operands[1].integer) is not None and 0 <= count <= 32:
            return [(operands[0], 1 << count)]
        if is_sign_extension(instruction):
            shift = self.definitions.get(operands[0].value)
            if shift and shift.opcode == "shl" and shift.operands[1].integer == 32:
                return [(shift.operands[0], 1)]
        return []

    def _address_parts(self, address: Instruction) -> list[_Part]:
        base, *indices = address.operands
        type_ = f"[0 x {address.type}]"
        parts: list[_Part] = [(base, 1)]
        for index in indices:
            if index.integer is None and index.type != "i64":
                return []
            type_, _ = self._layout.member(type_, index.integer or 0)
            parts.append((index, self._layout.size(type_)))
        return parts

    def _is_block_width(self, operand: Operand) -> bool:
        definition = self.definitions.get(operand.value)
        if definition and definition.opcode in EXTENSIONS:
            return self._is_block_width(definition.operands[0])
        return definition is not None and _reads_x(definition, hooks.BLOCK_DIM)


def _reads_x(instruction: Instruction, hook: str) -> bool:
    return instruction.callee == hook and instruction.operands[0].integer == 0
