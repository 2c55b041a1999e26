"""From the front end's module to one for x86-64, step by step."""

from __future__ import annotations

from dataclasses import replace

from offload.backends.base import Context
from offload.backends.cpu.arithmetic import behave_like_a_gpu, refuse_gpu_intrinsics
from offload.backends.cpu.checking import add_checks
from offload.backends.cpu.debugging import describe_coordinates
from offload.backends.cpu.hooks import admit_reading_coordinates, use_given_state
from offload.backends.cpu.levels import AVX2, BASELINE, build_level
from offload.backends.cpu.loops import Survey, Unsuitable, vectorize
from offload.backends.cpu.optimizing import optimize, tidy
from offload.backends.cpu.retargeting import retarget
from offload.backends.cpu.rows import add_row_entry
from offload.backends.cpu.stacks import guard_recursion, stack_bytes
from offload.backends.cpu.tables import KernelFlag, KernelRecord, Tables
from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.program import Program
from offload.backends.cpu.text.syntax import derived_name
from offload.backends.cpu.versions import assign_processors
from offload.backends.cpu.waiting import Waiting
from offload.ir.module import Module
from offload.signature import ModuleSignature

_X86_64 = (
    'target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-'
    'n8:16:32:64-S128"',
    'target triple = "x86_64-unknown-linux-gnu"',
)


def lower(ir: str, context: Context, signature: ModuleSignature) -> str:
    options = context.options
    optimizes = options.optimization != "0"
    level = build_level() if optimizes else BASELINE
    program, entries, variables = retarget(Module.parse(ir), signature)
    if options.check:
        program = add_checks(program, keeps_debug_info=options.debug or options.line_info)
    if optimizes:
        program = optimize(program, [entry.kernel_function for entry in entries])
    else:
        program = tidy(program, promote_variables=False)
    refuse_gpu_intrinsics(program)
    behave_like_a_gpu(program)

    graph = CallGraph(program)
    waiting = Waiting(program, graph)
    depths = stack_bytes(program, graph)
    flags = KernelFlag.DEBUGGABLE if options.debug else KernelFlag.NONE
    on_fibers = [
        KernelRecord(
            entry.kernel,
            entry.name,
            depths[entry.name],
            flags | KernelFlag.POLLS if entry.name in waiting.polling else flags,
        )
        for entry in entries
    ]
    by_level = {AVX2: on_fibers} if level > BASELINE else {}
    if level > BASELINE and not options.cpu_fibers_only and not options.check:
        survey = Survey(program, graph, waiting, context.target.wave_size)
        by_level[AVX2] = [
            replace(each, flags=each.flags | KernelFlag.NEVER_WAITS)
            if survey.never_waits(each.thread_entry)
            else each
            for each in on_fibers
        ]
        by_level[level] = [_with_loops(each, program, survey, level) for each in by_level[AVX2]]

    admit_reading_coordinates(program, graph)
    waiting.prepare_for_fibers()
    for entry in entries:
        use_given_state(program.functions[entry.name])
    guard_recursion(program, graph)
    copies = assign_processors(program, graph, level)
    by_level[BASELINE] = [
        replace(each, thread_entry=copies.get(each.thread_entry, each.thread_entry))
        for each in on_fibers
    ]
    # Inlining into a function without debug information would drop the kernel's.
    if level > BASELINE and not options.debug and not options.line_info:
        _run_in_rows(program, by_level, level)
    tables = Tables(program, is_checked=options.check)
    tables.add_modules(by_level, variables, context.target.wave_size)
    if options.debug:
        describe_coordinates(program)
    _move_to_x86(program, keeps_frame_pointers=options.debug)
    return str(program)


def _with_loops(kernel: KernelRecord, program: Program, survey: Survey, level: int) -> KernelRecord:
    name = derived_name(kernel.thread_entry, ".loops")
    try:
        loops = vectorize(program.functions[kernel.thread_entry], name, survey, level)
    except Unsuitable as reason:
        program.module.header.append(
            f"; {kernel.kernel.name} has no vector loops because it {reason}"
        )
        return kernel
    program.define(loops.text)
    flags = kernel.flags
    if loops.needs_whole_warps:
        flags |= KernelFlag.WHOLE_WARPS
    if loops.strides_over_the_grid:
        flags |= KernelFlag.STRIDES
    if loops.is_divisible:
        flags |= KernelFlag.DIVISIBLE
    if survey.is_repeatable(kernel.thread_entry):
        flags |= KernelFlag.REPEATABLE
    stack = loops.stack_bytes + kernel.thread_stack_bytes
    return replace(kernel, loop_entry=name, loop_stack_bytes=stack, flags=flags)


def _run_in_rows(program: Program, by_level: dict[int, list[KernelRecord]], level: int) -> None:
    """Where there are vector loops, threads seldom run singly, and a second copy would not pay."""
    for index, kernel in enumerate(by_level.get(level, ())):
        if KernelFlag.NEVER_WAITS in kernel.flags and kernel.loop_entry == "null":
            by_level[AVX2][index] = by_level[level][index] = replace(
                kernel,
                thread_entry=add_row_entry(program, kernel.thread_entry),
                flags=kernel.flags | KernelFlag.RUNS_A_ROW,
            )


def _move_to_x86(program: Program, *, keeps_frame_pointers: bool) -> None:
    module = program.module
    module.header = [*(line for line in module.header if not line.startswith("target ")), *_X86_64]
    for function in program.functions.values():
        function.add_attributes("uwtable")
        if not keeps_frame_pointers:
            function.header = function.header.replace(' "frame-pointer"="all"', "")
    if not keeps_frame_pointers:
        for name, group in module.attributes.items():
            module.attributes[name] = group.replace(' "frame-pointer"="all"', "")
