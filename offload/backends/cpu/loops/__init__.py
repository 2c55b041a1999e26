"""Turns a kernel into a loop over groups of threads, each group one vector wide.

A group moves through the kernel as a warp does on a GPU, under a mask. The loop is split at each
barrier: a group stops there, and goes on when the loop comes round again.
"""

from __future__ import annotations

from dataclasses import dataclass

from offload.backends.cpu.loops.control import emit_body
from offload.backends.cpu.loops.fields import merge_fields
from offload.backends.cpu.loops.groups import GroupLoop
from offload.backends.cpu.loops.joining import prepare_joining
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.private import expand_copies, place_local_variables
from offload.backends.cpu.loops.profit import check_profit
from offload.backends.cpu.loops.shapes import analyze
from offload.backends.cpu.loops.suitability import Survey, Unsuitable, check_meetings
from offload.backends.cpu.text.flow import Flow
from offload.backends.cpu.text.program import Function

__all__ = ["LoopEntry", "Survey", "Unsuitable", "vectorize"]


@dataclass(frozen=True)
class LoopEntry:
    text: str
    stack_bytes: int
    needs_whole_warps: bool
    strides_over_the_grid: bool
    is_divisible: bool


def vectorize(thread_entry: Function, name: str, survey: Survey, level: int) -> LoopEntry:
    """Raises Unsuitable for a kernel that has to run on fibers."""
    function = Function(str(thread_entry))
    joining = prepare_joining(function, survey)
    width = survey.choose_width(function, level, joins_blocks=joining is not None)
    expand_copies(function)
    storage = place_local_variables(function, survey.layout, width)
    kernel = Kernel(function, Flow.of(function), survey, width, level)
    shapes, schedule = analyze(kernel)
    if merge_fields(kernel, shapes):
        kernel = Kernel(function, kernel.flow, survey, width, level)
        shapes, schedule = analyze(kernel)
    check_meetings(kernel, schedule)
    check_profit(kernel, shapes, schedule)
    loop = GroupLoop(kernel, shapes, storage, joining)
    emit_body(kernel, shapes, schedule, loop)
    text, stack_bytes = loop.finish(name)
    return LoopEntry(
        text, stack_bytes, kernel.is_warp_wide, loop.runs_blocks_together, loop.is_divisible
    )
