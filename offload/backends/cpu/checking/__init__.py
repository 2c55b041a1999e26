"""--check: makes a module tell the executor's checker what its threads do.

The calls go in before optimisation, which would merge accesses and lose their lines.
"""

from __future__ import annotations

import re

from offload.backends.cpu import hooks
from offload.backends.cpu.checking.accesses import CHECK_BOUNDS, AccessChecks, is_library
from offload.backends.cpu.checking.alignment import LARGEST_ALIGNMENT, align_cast_accesses
from offload.backends.cpu.checking.heap import check_heap
from offload.backends.cpu.checking.idioms import Idioms
from offload.backends.cpu.checking.meetings import check_meetings
from offload.backends.cpu.checking.sites import Sites
from offload.backends.cpu.checking.undefined import (
    ORIGIN_DECLARATION,
    ORIGIN_FUNCTIONS,
    SELF_CONTAINED,
    Origins,
)
from offload.backends.cpu.optimizing import force_inlining, tidy
from offload.backends.cpu.retargeting import DYNAMIC_SHARED, is_shared
from offload.backends.cpu.tables import DECLARE_SHARED
from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Function, Program
from offload.ir.debug_info import strip_debug_info
from offload.ir.module import Module, unescape

_HOOKS = (
    *("check_read", "check_write", "out_of_bounds", "check_fence"),
    *("check_barrier", "check_exchange", "check_shuffled", "declare_shared"),
    *("check_word_read", "use_undefined", "check_allocated", "check_freed"),
)
_SHARED_MARGIN_BYTES = 64
# Before optimisation: about 30 lines of source, which a GPU compiler inlines too.
_SMALL_FUNCTION_LINES = 400


def add_checks(program: Program, *, keeps_debug_info: bool) -> Program:
    _inline_what_hides_accesses(program)
    program = tidy(program, promote_variables=False)
    align_cast_accesses(program)
    program = tidy(program, promote_variables=True)

    graph, sites = CallGraph(program), Sites(program)
    skipped = set(
        graph.called_from(name for name in graph.callees if name.startswith(SELF_CONTAINED))
    )
    accesses = AccessChecks(program, sites)
    shared = {f"@{each.name}" for each in program.variables() if is_shared(each)}
    for name, function in program.functions.items():
        if name not in skipped:
            idioms = Idioms(function, shared)
            origins = _follow_undefined_values(function, program, idioms)
            origins.add_checks(sites)
            accesses.add_to(function, idioms, origins)
            check_meetings(function, sites, origins)
    check_heap(program)
    _declare_shared_variables(program, sites)
    sites.add_table()
    program.declare([*map(hooks.declaration, _HOOKS), ORIGIN_DECLARATION])
    for text in (CHECK_BOUNDS, *ORIGIN_FUNCTIONS):
        program.define(text)
    if keeps_debug_info:
        return program
    module = Module.parse(str(program))
    strip_debug_info(module)
    return Program(module)


def _inline_what_hides_accesses(program: Program) -> None:
    """Once inlined, an access in a system header is known by the line that called it, each call
    of a barrier has its own site, and a value can be followed through a shuffle or an operator."""
    graph, sites = CallGraph(program), Sites(program)
    cooperating = graph.leading_to({*hooks.BARRIERS, hooks.SHUFFLE})
    helpers = set(graph.called_from(cooperating))

    def is_inlined(function: Function) -> bool:
        is_small = function.body.count("\n") < _SMALL_FUNCTION_LINES and not is_library(function)
        return sites.is_in_system_header(function) or (is_small and function.name in helpers)

    inlined = [each.name for each in program.functions.values() if is_inlined(each)]
    force_inlining(program, graph, [*inlined, *cooperating])


def _follow_undefined_values(function: Function, program: Program, idioms: Idioms) -> Origins:
    def is_source(instruction: Instruction) -> bool:
        reads = idioms.reads_shared_variable(instruction) and not is_library(function)
        return reads or instruction.callee == hooks.SHUFFLE

    return Origins(function, program.layout, is_source)


def _declare_shared_variables(program: Program, sites: Sites) -> None:
    """Each also gets a margin, so that a pointer that runs off its end does not hit the next, and
    the alignment that programs count on when they cast it."""
    calls = []
    for variable in filter(is_shared, program.variables()):
        address, type_ = f"@{variable.name}", variable.value_type
        name = sites.debug.describe(variable).get("name", variable.name)
        named = "null" if address == DYNAMIC_SHARED else sites.string(unescape(name))
        arguments = f"ptr {named}, ptr {address}, i64 {program.layout.size(type_)}"
        calls.append(f"  call void {hooks.PREFIX}declare_shared({arguments})\n")
        padded = f"global <{{ {type_}, [{_SHARED_MARGIN_BYTES} x i8] }}>"
        variable.text = variable.text.replace(f"global {type_}", padded, 1)
        variable.text = re.sub(r", align [1248]\b", f", align {LARGEST_ALIGNMENT}", variable.text)
    program.define(f"define void {DECLARE_SHARED}() {{\nentry:\n{''.join(calls)}  ret void\n}}")
