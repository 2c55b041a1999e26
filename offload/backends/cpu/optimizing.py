"""Optimises a module while each of its functions still describes one GPU thread.

LLVM does so with its NVPTX cost model: it inlines nearly everything and keeps control flow
structured, which is what the step to vector loops needs.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from typing import Any

from offload.backends.cpu import hooks
from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.program import Program
from offload.ir.module import Module


def optimize(program: Program, kernels: Iterable[str]) -> Program:
    graph = CallGraph(program)
    synchronizing = graph.leading_to(hooks.BARRIERS | hooks.WARP_OPERATIONS)
    force_inlining(program, graph, [*kernels, *synchronizing])
    _forbid_remainder_loops(program)

    def passes(builder: Any) -> Any:
        manager = builder.getModulePassManager()
        manager.add_loop_simplify_pass()
        manager.add_lcssa_pass()
        return manager

    return _run(program, passes)


def tidy(program: Program, *, promote_variables: bool) -> Program:
    """Keeps every access to memory that another thread could see, at its own line."""
    import llvmlite.binding as llvm

    _forbid_remainder_loops(program)

    def passes(builder: Any) -> Any:
        manager = llvm.create_new_module_pass_manager()
        manager.add_always_inliner_pass()
        manager.add_global_dead_code_eliminate_pass()
        if promote_variables:
            manager.add_sroa_pass()
            # The headers shuffle a value word by word, through an array.
            manager.add_loop_unroll_pass()
            manager.add_sroa_pass()
            manager.add_dead_code_elimination_pass()
        return manager

    return _run(program, passes)


def force_inlining(program: Program, graph: CallGraph, names: Iterable[str]) -> None:
    for name in set(names) & program.functions.keys() - graph.recursive():
        function = program.functions[name]
        if " internal " in function.header:
            program.change_attributes(function, add="alwaysinline", remove="noinline")


def _forbid_remainder_loops(program: Program) -> None:
    """Unrolling a loop of unknown length only makes more code to vectorise."""
    option = program.add_metadata('!{!"llvm.loop.unroll.runtime.disable"}')
    metadata = program.module.metadata
    for name, node in metadata.items():
        if node.startswith(f"distinct !{{{name}, ") and not node.endswith('"}'):
            is_alias_scope = metadata.get(node[:-1].split(", ")[1], "").startswith("distinct !{")
            if not is_alias_scope:
                metadata[name] = f"{node[:-1]}, {option}}}"


@functools.cache
def _silence_unroll_warning() -> None:
    """`#pragma unroll` is a hint, and LLVM would print a warning about it that names no line."""
    import llvmlite.binding as llvm

    llvm.set_option("pyoffload", "-opt-disable=transform-warning")


def _run(program: Program, passes: Callable[[Any], Any]) -> Program:
    import llvmlite.binding as llvm

    llvm.initialize_all_targets()
    _silence_unroll_warning()
    module = llvm.parse_assembly(str(program), llvm.create_context())
    machine = llvm.Target.from_triple(module.triple).create_target_machine(cpu="sm_70")
    tuning = llvm.create_pipeline_tuning_options(speed_level=2)
    tuning.loop_vectorization = tuning.slp_vectorization = False
    builder = llvm.create_pass_builder(machine, tuning)
    manager = passes(builder)
    manager.add_instruction_namer_pass()
    manager.run(module, builder)
    return Program(Module.parse(str(module)))
