"""--check: makes a module tell the executor's checker what its threads do.

The calls go in before optimisation, which would merge accesses and lose their lines.
"""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.checking.accesses import CHECK_BOUNDS, AccessChecks
from offload.backends.cpu.checking.meetings import check_meetings
from offload.backends.cpu.checking.sites import Sites
from offload.backends.cpu.optimizing import force_inlining, tidy
from offload.backends.cpu.retargeting import DYNAMIC_SHARED, is_shared
from offload.backends.cpu.tables import DECLARE_SHARED
from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.program import Program
from offload.ir.debug_info import strip_debug_info
from offload.ir.module import Module, unescape

_HOOKS = (
    *("check_read", "check_write", "out_of_bounds", "check_fence"),
    *("check_barrier", "check_exchange", "check_shuffled", "declare_shared"),
)
_SHARED_MARGIN_BYTES = 64
# These libraries write to nothing but their own stack.
_SELF_CONTAINED = ("@__ocml_", "@__offload_math_", "@__offload_numeric_")


def add_checks(program: Program, *, keeps_debug_info: bool) -> Program:
    # Once inlined, an access in a system header is known by the line that called it.
    graph, sites = CallGraph(program), Sites(program)
    in_headers = [
        name for name, each in program.functions.items() if sites.is_in_system_header(each)
    ]
    force_inlining(program, graph, [*in_headers, *graph.leading_to(hooks.BARRIERS)])
    program = tidy(program, promote_variables=True)

    graph, sites = CallGraph(program), Sites(program)
    skipped = set(
        graph.called_from(name for name in graph.callees if name.startswith(_SELF_CONTAINED))
    )
    accesses = AccessChecks(program, sites)
    for name, function in program.functions.items():
        if name not in skipped:
            check_meetings(function, sites)
            accesses.add_to(function)
    _declare_shared_variables(program, sites)
    sites.add_table()
    program.declare(map(hooks.declaration, _HOOKS))
    program.define(CHECK_BOUNDS)
    if keeps_debug_info:
        return program
    module = Module.parse(str(program))
    strip_debug_info(module)
    return Program(module)


def _declare_shared_variables(program: Program, sites: Sites) -> None:
    """Each also gets a margin, so that a pointer that runs off its end does not hit the next."""
    calls = []
    for variable in filter(is_shared, program.variables()):
        address, type_ = f"@{variable.name}", variable.value_type
        name = sites.debug.describe(variable).get("name", variable.name)
        named = "null" if address == DYNAMIC_SHARED else sites.string(unescape(name))
        arguments = f"ptr {named}, ptr {address}, i64 {program.layout.size(type_)}"
        calls.append(f"  call void {hooks.PREFIX}declare_shared({arguments})\n")
        padded = f"global <{{ {type_}, [{_SHARED_MARGIN_BYTES} x i8] }}>"
        variable.text = variable.text.replace(f"global {type_}", padded, 1)
    program.define(f"define void {DECLARE_SHARED}() {{\nentry:\n{''.join(calls)}  ret void\n}}")
