"""The path of a group through the blocks.

A group always goes to the earliest block at which some of its lanes wait. Where all lanes take
the same branch, that is an ordinary jump. Which blocks can have waiting lanes is known before the
kernel runs (Moll and Hack call this partial linearisation), so every jump has a fixed target.
"""

from __future__ import annotations

from collections.abc import Iterable, Set

from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.text.flow import postorder

END = "end"
# Marks the step after a loop's last block, where the lanes that go round again wait.
_AGAIN = " again"


class Schedule:
    def __init__(self, kernel: Kernel, divergent: Set[str]) -> None:
        """`divergent` holds the blocks whose lanes may take different branches."""
        self._flow = kernel.flow
        self._divergent = divergent
        self._working = _working_blocks(kernel)
        self.steps = self._order_steps()
        self.position = {step: index for index, step in enumerate([*self.steps, END])}
        # For each loop, the exits at which lanes wait while others go round again.
        self._carried: dict[str, set[str]] = {loop.header: set() for loop in self._flow.loops}
        # For each step, the later ones at which lanes may be waiting meanwhile.
        self.waiting: dict[str, set[str]] = {}
        self.maybe_empty: set[str] = set()
        # The blocks whose lanes may have come along different edges or in different iterations.
        self.mixed: set[str] = set()
        while not self._follow_branches():
            pass

    def step_for(self, source: str, target: str) -> str:
        """Where the lanes that take an edge wait."""
        if target not in self._working:
            return END
        return target + _AGAIN if self.position[target] <= self.position[source] else target

    def first_of(self, steps: Iterable[str]) -> str:
        return min(steps, key=self.position.__getitem__, default=END)

    def is_uneven(self, header: str) -> bool:
        """Whether the lanes may leave a loop in different iterations."""
        return header + _AGAIN in self.maybe_empty

    def elsewhere(self, label: str) -> set[str]:
        """Where lanes may wait that have taken another branch, rather than left a loop."""
        loop = self._flow.innermost.get(label)
        others = set(self.waiting.get(label, ()))
        while loop:
            others -= self._carried[loop.header]
            loop = loop.parent
        return others

    def _order_steps(self) -> list[str]:
        labels = [label for label in self._flow.blocks if label in self._working]
        steps = []
        for label, following in zip(labels, [*labels[1:], END], strict=False):
            steps.append(label)
            loop = self._flow.innermost.get(label)
            while loop and following not in loop.labels:
                steps.append(loop.header + _AGAIN)
                loop = loop.parent
        return steps

    def _follow_branches(self) -> bool:
        """Returns False if it has learnt something that changes the earlier steps."""
        self.waiting = {step: set(self._carried.get(step, ())) for step in self.position}
        self.maybe_empty, self.mixed = set(), set()
        settled = True
        for step in self.steps:
            waiting = self.waiting[step]
            if step in self.maybe_empty:
                self._go_on(waiting)
            if is_again(step):
                news = waiting - self.waiting[block_of(step)]
                self._carried[block_of(step)] |= news
                settled &= not news
                continue
            targets = {self.step_for(step, each) for each in self._flow.successors[step]} or {END}
            self.mixed |= targets & waiting
            if step in self._divergent:
                self.maybe_empty |= targets
                self._go_on(waiting | targets)
            else:
                for target in targets:
                    self._go_on(waiting | {target})
        self.maybe_empty.update(*self._carried.values())
        return settled

    def _go_on(self, waiting: set[str]) -> None:
        first = self.first_of(waiting)
        rest = waiting - {first, END}
        self.waiting[first] |= rest
        self.maybe_empty |= rest


def is_again(step: str) -> bool:
    return step.endswith(_AGAIN)


def block_of(step: str) -> str:
    return step.removesuffix(_AGAIN)


def _working_blocks(kernel: Kernel) -> set[str]:
    """A lane that enters any other block has nothing left to do."""
    effective = [
        label
        for label, block in kernel.flow.blocks.items()
        if not all(map(kernel.is_pure, block.instructions))
    ]
    entry = next(iter(kernel.flow.blocks))
    return set(postorder([entry, *effective], kernel.flow.predecessors.__getitem__))
