"""From the front end's module to one for x86-64, step by step."""

from __future__ import annotations

from dataclasses import replace

from offload.backends.base import Context
from offload.backends.cpu.arithmetic import behave_like_a_gpu, refuse_gpu_intrinsics
from offload.backends.cpu.levels import AVX2, BASELINE, build_level
from offload.backends.cpu.optimizing import optimize, tidy
from offload.backends.cpu.retargeting import retarget
from offload.backends.cpu.stacks import guard_recursion, stack_bytes
from offload.backends.cpu.tables import KernelFlag, KernelRecord, Tables
from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.program import Program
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
    optimizes = context.options.optimization != "0"
    level = build_level() if optimizes else BASELINE
    program, entries, variables = retarget(Module.parse(ir), signature)
    program = optimize(program) if optimizes else tidy(program, promote_variables=False)
    refuse_gpu_intrinsics(program)

    graph = CallGraph(program)
    waiting = Waiting(program, graph)
    behave_like_a_gpu(program)
    waiting.prepare_for_fibers()
    depths = stack_bytes(program, graph)
    guard_recursion(program, graph)
    kernels = [
        KernelRecord(
            entry.kernel.symbol,
            entry.name,
            depths[entry.name],
            KernelFlag.POLLS if entry.name in waiting.polling else KernelFlag.NONE,
        )
        for entry in entries
    ]

    copies = assign_processors(program, graph, level)
    by_level = {
        BASELINE: [
            replace(each, thread_entry=copies.get(each.thread_entry, each.thread_entry))
            for each in kernels
        ]
    }
    if level > BASELINE:
        by_level[AVX2] = kernels
    Tables(program).add_modules(by_level, variables, context.target.wave_size, "null")
    _move_to_x86(program, keeps_frame_pointers=context.options.debug)
    return str(program)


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
