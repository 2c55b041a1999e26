"""Decides which kernels can become loops. Anything doubtful stays on fibers."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from offload.backends.cpu import hooks
from offload.backends.cpu.levels import AVX512
from offload.backends.cpu.retargeting import is_shared
from offload.backends.cpu.text.flow import CallGraph, postorder
from offload.backends.cpu.text.program import Function, Program
from offload.backends.cpu.text.syntax import GLOBAL
from offload.backends.cpu.waiting import Waiting

if TYPE_CHECKING:
    from offload.backends.cpu.loops.kernel import Kernel
    from offload.backends.cpu.loops.schedule import Schedule

# One AVX-512 register of floats, or two of AVX2.
_GROUP_WIDTH = 16
_WARP_WIDTH = 32
# A small kernel has registers to spare for wider groups, which halve the loop's own work.
_SMALL_INSTRUCTIONS = 150
_READS_ROW = re.compile(rf"{hooks.THREAD_ID}\(i32 (?:noundef )?[12]\)")
# Vector code takes several times as long to compile as scalar code.
_MAX_INSTRUCTIONS = 6000
_SYNCHRONIZING = hooks.BARRIERS | hooks.WARP_OPERATIONS


class Unsuitable(Exception):
    """Its message completes "the kernel has no vector loops because it ..."."""


class Survey:
    """What the functions of a module may do, their callees included."""

    def __init__(
        self, program: Program, graph: CallGraph, waiting: Waiting, wave_size: int
    ) -> None:
        self.layout = program.layout
        self.graph = graph
        self._wave_size = wave_size
        self._polling = waiting.polling
        self._warp_wide = graph.leading_to(hooks.WARP_OPERATIONS) | waiting.in_lockstep
        self._synchronizing = (graph.leading_to(hooks.BARRIERS) | self._warp_wide) - _SYNCHRONIZING
        self._thread_dependent = graph.leading_to([hooks.THREAD_ID])
        self.reading_coordinates = graph.leading_to([hooks.THREAD_ID, hooks.BLOCK_ID, hooks.TRAP])
        self.shared_variables = {f"@{each.name}" for each in program.variables() if is_shared(each)}
        self.using_shared_memory = graph.leading_to(
            name
            for name, function in program.functions.items()
            if self.shared_variables.intersection(GLOBAL.findall(function.body))
        )
        # Those whose result depends on their arguments alone.
        self.pure = {
            name
            for name, function in program.functions.items()
            if "memory(none)" in program.attributes(function)
        } - self._thread_dependent

    def needs_warps(self, name: str) -> bool:
        return name in self._warp_wide

    def never_waits(self, name: str) -> bool:
        return name not in self._synchronizing and name not in self._polling

    def knows_its_block(self, function: Function) -> bool:
        """Whether it shares anything with its block, or calls a function that reads coordinates."""
        if function.name in self.using_shared_memory or not self.never_waits(function.name):
            return True
        callees = set(self.graph.callees[function.name]) - set(hooks.COORDINATES)
        return not callees.isdisjoint(self.reading_coordinates)

    def is_repeatable(self, name: str) -> bool:
        """Whether running it again would print nothing and allocate nothing."""
        callees = self.graph.callees[name]
        return all(each in self.pure or each not in self.graph.callees for each in callees)

    def choose_width(self, function: Function, level: int, *, joins_blocks: bool) -> int:
        if function.name in self._polling:
            raise Unsuitable("may wait for another thread in a loop")
        if function.name not in self._thread_dependent:
            raise Unsuitable("does not use threadIdx")
        size = function.body.count("\n  ") - function.body.count("#dbg_")
        if size > _MAX_INSTRUCTIONS:
            raise Unsuitable("is very large")
        if self._synchronizing.intersection(self.graph.callees[function.name]):
            raise Unsuitable("synchronises in a function that cannot be inlined")
        if function.name not in self._warp_wide:
            # Blocks with several rows often have just 16 threads in each.
            has_long_rows = joins_blocks or not _READS_ROW.search(function.body)
            is_wide = level == AVX512 and has_long_rows and size <= _SMALL_INSTRUCTIONS
            return 2 * _GROUP_WIDTH if is_wide else _GROUP_WIDTH
        if self._wave_size != _WARP_WIDTH:
            raise Unsuitable(f"has warp operations on {self._wave_size} lanes")
        return _WARP_WIDTH


def check_meetings(kernel: Kernel, schedule: Schedule) -> None:
    """A group cannot stop at one place while some of its lanes catch up from another."""
    flow = kernel.flow
    position = {label: index for index, label in enumerate(flow.blocks)}
    exchanges = kernel.blocks_calling(hooks.WARP_OPERATIONS - {hooks.ACTIVE_LANES})

    def exchanges_ahead(labels: set[str]) -> set[str]:
        def onward(label: str) -> list[str]:
            return [each for each in flow.successors[label] if position[each] > position[label]]

        return exchanges.intersection(postorder(labels & position.keys(), onward))

    for label in kernel.blocks_calling(hooks.BARRIERS):
        if schedule.elsewhere(label):
            raise Unsuitable("has a barrier in a branch that not all threads may take")
    for label in exchanges:
        others = schedule.elsewhere(label)
        if others and exchanges_ahead(others) - exchanges_ahead({label}):
            raise Unsuitable("has warp operations on both sides of a branch")
