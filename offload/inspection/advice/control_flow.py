"""A function's control flow among the threads that have not left it early."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from offload.backends.cpu.text.flow import postorder
from offload.inspection.advice.instructions import Instruction
from offload.ir.module import BRANCH_TARGET

Edges = Mapping[str, Sequence[str]]

_EXIT, _AGAIN = "exit", "again at "


def reach(starts: Iterable[str], edges: Edges) -> set[str]:
    return set(postorder(starts, lambda label: edges.get(label, ())))


def reverse(edges: Edges) -> dict[str, list[str]]:
    result: dict[str, list[str]] = {label: [] for label in edges}
    for label, targets in edges.items():
        for target in targets:
            result.setdefault(target, []).append(label)
    return result


class ControlFlow:
    def __init__(self, blocks: Mapping[str, Sequence[Instruction]]) -> None:
        self.blocks = blocks
        self.entry = next(iter(blocks))
        self.successors = {
            label: list(dict.fromkeys(BRANCH_TARGET.findall(block[-1].text)))
            for label, block in blocks.items()
        }
        self.predecessors = reverse(self.successors)
        self.returns = [label for label, block in blocks.items() if block[-1].opcode == "ret"]

    def holding(self, test: Callable[[Instruction], bool]) -> set[str]:
        return {label for label, block in self.blocks.items() if any(map(test, block))}

    def leading_to(self, labels: Iterable[str]) -> set[str]:
        return reach(labels, self.predecessors)

    def always_passes(self, labels: set[str]) -> bool:
        """Whether every way from the entry to a return goes through one of them."""
        around = {label: each for label, each in self.successors.items() if label not in labels}
        return (reach([self.entry], around) - labels).isdisjoint(self.returns)

    def without_early_returns(
        self, barriers: set[str], effects: set[str], is_loop_test: Callable[[Instruction], bool]
    ) -> dict[str, list[str]]:
        """The edges, less those on which a thread ends without rejoining the ones that wait."""
        waits, returns = self.leading_to(barriers), self.leading_to(self.returns)
        works = self.leading_to(effects)

        def leaves(branch: str, target: str) -> bool:
            if target in waits:
                return False
            if target not in works or target not in returns:
                return True
            if is_loop_test(self.blocks[branch][-1]):
                return False
            ahead = barriers & reach(self._forward[branch], self._forward)
            return (reach([target], self.successors) & effects).isdisjoint(
                reach(ahead, self._forward)
            )

        return {
            label: [each for each in targets if label not in waits or not leaves(label, each)]
            for label, targets in self.successors.items()
        }

    def meeting_points(self, remaining: Edges) -> dict[str, str]:
        """Where the ways out of each block first come together: its immediate post-dominator."""
        edges = {label: list(targets) or [_EXIT] for label, targets in remaining.items()}
        for head in self._endless_loops(edges):
            # Such a loop ends where it would start again.
            for label in reach([head], edges):
                edges[label] = [_AGAIN + x if x == head else x for x in edges[label]]
            edges[_AGAIN + head] = [_EXIT]
        backwards = reverse(edges)
        order = postorder([_EXIT], lambda label: backwards.get(label, ()))
        rank = {label: index for index, label in enumerate(order)}
        meeting = {_EXIT: _EXIT}

        def common(one: str, other: str) -> str:
            while one != other:
                one, other = (meeting[one], other) if rank[one] < rank[other] else (other, one)
            return one

        changed = True
        while changed:
            changed = False
            for label in reversed(order[:-1]):
                first, *others = (each for each in edges[label] if each in meeting)
                for other in others:
                    first = common(first, other)
                changed |= meeting.get(label) != first
                meeting[label] = first
        return {label: each.removeprefix(_AGAIN) for label, each in meeting.items()}

    def _endless_loops(self, edges: Edges) -> list[str]:
        """The heads of the outermost loops whose only ways out were early returns."""
        backwards, heads = reverse(edges), []
        settled = reach([_EXIT], backwards)
        for label in reversed(postorder([self.entry], self.successors.__getitem__)):
            if label not in settled and reach([label], edges) <= (
                above := reach([label], backwards)
            ):
                heads.append(label)
                settled |= above
        return heads

    @cached_property
    def _forward(self) -> dict[str, list[str]]:
        """Without the edges that close a loop."""
        order = postorder([self.entry, *self.blocks], self.successors.__getitem__)
        rank = {label: index for index, label in enumerate(order)}
        return {
            label: [each for each in targets if rank[each] < rank[label]]
            for label, targets in self.successors.items()
        }
