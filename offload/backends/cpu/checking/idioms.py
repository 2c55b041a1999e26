"""What the code around an access says about it, where the access alone would mislead."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from functools import cached_property

from offload.backends.cpu import hooks
from offload.backends.cpu.text.flow import Flow
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Function, pointer_root

_MOVES = ("phi", "select", "insertvalue", "ret", "call")
_ATOMICS = ("atomicrmw", "cmpxchg")


class Idioms:
    def __init__(self, function: Function, shared_variables: Collection[str]) -> None:
        self._function, self._shared = function, shared_variables
        self._definitions = function.definitions()
        self._users: dict[str, list[Instruction]] = {}
        for each in function.instructions():
            for name in each.uses:
                self._users.setdefault(name, []).append(each)
        self._writes_at = Counter(
            each.location
            for each in function.instructions()
            if each.opcode == "store" or each.callee.startswith("@llvm.memcpy.")
        )

    def root(self, pointer: str) -> str:
        return pointer_root(pointer, self._definitions)

    def reads_shared_variable(self, instruction: Instruction) -> bool:
        """Plainly: not as an atomic or `volatile` access."""
        return (
            instruction.opcode == "load"
            and not instruction.words
            and self.root(instruction.address.value) in self._shared
        )

    def ignores_value(self, load: Instruction) -> bool:
        return self._moves_field(load) or self._sets_bit_field(load)

    def may_precede_atomic(self, load: Instruction) -> bool:
        """As the first read of a compare-and-swap loop does, or a test that saves an atomicMax."""
        return load in self._peeks

    def _moves_field(self, load: Instruction) -> bool:
        """Of a struct that is copied whole. The stores of one assignment share their place."""
        # LLVM's name for such a field.
        return ".copyload" in load.result and all(
            self._writes_at[each.location] > 1 if each.opcode == "store" else each.opcode in _MOVES
            for each in self._users.get(load.result, ())
        )

    def _sets_bit_field(self, load: Instruction) -> bool:
        step = load
        for opcode in ("and", "or", "store"):
            following = self._users.get(step.result, [])
            if [each.opcode for each in following] != [opcode]:
                return False
            step = following[0]
        return step.address.value == load.address.value

    @cached_property
    def _peeks(self) -> set[Instruction]:
        """Goes backwards from whatever may update a shared variable, as far as a barrier."""
        flow, peeks = Flow.of(self._function), set()
        # For each block, the variables that may be updated after its end.
        ahead: dict[str, set[str]] = {label: set() for label in flow.blocks}
        waiting = list(flow.blocks)
        while waiting:
            label = waiting.pop()
            updated = set(ahead[label])
            for each in reversed(flow.blocks[label].instructions):
                if each.callee in hooks.BARRIERS:
                    updated.clear()
                elif each.opcode == "load" and self.root(each.address.value) in updated:
                    peeks.add(each)
                else:
                    updated.update(self._may_update(each))
            for earlier in flow.predecessors[label]:
                if not updated <= ahead[earlier]:
                    ahead[earlier] |= updated
                    waiting.append(earlier)
        return peeks

    def _may_update(self, instruction: Instruction) -> Collection[str]:
        if instruction.opcode in _ATOMICS:
            root = self.root(instruction.address.value)
            chosen = root in self._definitions and self._definitions[root].opcode in _MOVES
            return self._shared if chosen else [root]
        is_opaque = instruction.callee and not re.match(f"@llvm|{hooks.PREFIX}", instruction.callee)
        return self._shared if is_opaque else ()
