"""Gives each function its processor, with a copy of it for any x86-64."""

from __future__ import annotations

import re
from collections.abc import Mapping

from offload.backends.cpu.levels import AVX2, BASELINE, PROCESSORS
from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.program import Program
from offload.backends.cpu.text.syntax import GLOBAL, derived_name

# A loop's node names positions too.
_DEBUG_SYNTAX = re.compile(r"\n +#dbg_.*|,? !(?:dbg|DIAssignID|llvm\.loop) !\d+")


def assign_processors(program: Program, graph: CallGraph, level: int) -> Mapping[str, str]:
    """Returns the names of the baseline copies. A function without one is baseline code itself."""
    names = [name for name in graph.callees if name in program.functions]
    # Both versions share each function pointer.
    portable = set(names if level == BASELINE else graph.called_from(graph.address_taken))
    copies = {name: derived_name(name, ".baseline") for name in names if name not in portable}
    for name in names:
        function = program.functions[name]
        if name in copies:
            text = GLOBAL.sub(lambda use: copies.get(use[0], use[0]), str(function))
            copy = program.define(_DEBUG_SYNTAX.sub("", text))
            # Few machines run it, so it is not optimised again, and costs the build little.
            program.change_attributes(
                copy,
                add=f"noinline optnone {processor(BASELINE)}",
                remove="alwaysinline|optsize|minsize",
            )
        function.add_attributes(processor(AVX2 if name in copies else BASELINE))
    return copies


def processor(level: int) -> str:
    return f'"target-cpu"="{PROCESSORS[level]}"'
