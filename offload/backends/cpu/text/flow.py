"""Control flow within a function, and calls between functions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from offload.backends.cpu.text.program import Block, Function, Program


@dataclass(eq=False)
class Loop:
    header: str
    labels: set[str]
    latches: list[str]
    parent: Loop | None = None


@dataclass
class Flow:
    """The blocks that can be reached, in program order.

    In that order every edge but a loop's back edge goes forward, and the blocks of a loop are
    together. `Flow.of` finds it.
    """

    blocks: dict[str, Block]
    successors: dict[str, list[str]]
    predecessors: dict[str, list[str]]
    loops: list[Loop] = field(default_factory=list)  # outer ones first
    innermost: dict[str, Loop] = field(default_factory=dict)
    # False if a jump enters a loop in its middle. The loops and the order are then approximate.
    is_reducible: bool = True

    @staticmethod
    def of(function: Function) -> Flow:
        blocks = {block.label: block for block in function.blocks}
        successors = {
            label: list(dict.fromkeys(block.terminator.targets)) for label, block in blocks.items()
        }
        order = postorder([function.blocks[0].label], lambda label: successors[label][::-1])[::-1]
        predecessors: dict[str, list[str]] = {label: [] for label in order}
        for label in order:
            for successor in successors[label]:
                predecessors[successor].append(label)
        flow = Flow({label: blocks[label] for label in order}, successors, predecessors)
        flow._find_loops()
        flow._gather_loops()
        return flow

    @cached_property
    def positions(self) -> dict[str, int]:
        return {label: index for index, label in enumerate(self.blocks)}

    def exits(self, loop: Loop) -> Iterator[tuple[str, str]]:
        for label in sorted(loop.labels):
            for successor in self.successors[label]:
                if successor not in loop.labels:
                    yield label, successor

    def reachable(self, labels: Iterable[str]) -> set[str]:
        return set(postorder(labels, self.successors.__getitem__))

    def _find_loops(self) -> None:
        position = {label: index for index, label in enumerate(self.blocks)}
        for header, start in position.items():
            latches = [each for each in self.predecessors[header] if position[each] >= start]
            if not latches:
                continue
            labels, waiting = {header}, list(latches)
            while waiting:
                label = waiting.pop()
                if position[label] < start:
                    self.is_reducible = False
                elif label not in labels:
                    labels.add(label)
                    waiting.extend(self.predecessors[label])
            loop = Loop(header, labels, latches, self.innermost.get(header))
            self.loops.append(loop)
            self.innermost.update(dict.fromkeys(labels, loop))

    def _gather_loops(self) -> None:
        position = {label: index for index, label in enumerate(self.blocks)}

        def place(label: str) -> list[int]:
            path, loop = [position[label]], self.innermost.get(label)
            while loop:
                path.append(position[loop.header])
                loop = loop.parent
            return path[::-1]

        self.blocks = {label: self.blocks[label] for label in sorted(self.blocks, key=place)}


def postorder(roots: Iterable[str], neighbours: Callable[[str], Iterable[str]]) -> list[str]:
    """Everything that can be reached from `roots`, each after what it leads to."""
    order, seen = [], set()
    stack = [("", iter(roots))]
    while stack:
        for node in stack[-1][1]:
            if node not in seen:
                seen.add(node)
                stack.append((node, iter(neighbours(node))))
                break
        else:
            order.append(stack.pop()[0])
    return order[:-1]


class CallGraph:
    """A call through a pointer counts as a call of every function whose address is taken."""

    def __init__(self, program: Program) -> None:
        self.address_taken = program.address_taken()
        self.callees: Mapping[str, list[str]] = {
            name: sorted(
                function.callees
                | (self.address_taken if function.calls_through_pointers else set())
            )
            for name, function in program.functions.items()
        }
        self._callers: dict[str, list[str]] = {}
        for caller, callees in self.callees.items():
            for callee in callees:
                self._callers.setdefault(callee, []).append(caller)

    def called_from(self, names: Iterable[str]) -> list[str]:
        """These functions and all that they may call, callees first."""
        return postorder(names, lambda name: self.callees.get(name, ()))

    def leading_to(self, names: Iterable[str]) -> set[str]:
        """These functions and all that may call them."""
        return set(postorder(names, lambda name: self._callers.get(name, ())))

    def may_call(self, callee: str, names: set[str]) -> bool:
        """Whether an instruction that calls `callee` may be calling one of `names`."""
        if callee.startswith("%"):
            return not self.address_taken.isdisjoint(names)
        return callee in names

    def recursive(self) -> set[str]:
        """At least one function of every cycle of calls."""
        position = {name: index for index, name in enumerate(self.called_from(self.callees))}
        return {
            callee
            for caller, callees in self.callees.items()
            for callee in callees
            if position[callee] >= position[caller]
        }
