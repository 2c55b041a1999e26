"""Advice at the user's line, from the IR."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from offload.codeobjects import read_code_object
from offload.driver.build import Build
from offload.inspection.advice.barriers import divergent_barriers
from offload.inspection.advice.lane_masks import narrow_lane_masks
from offload.inspection.advice.memory import private_variables, spills
from offload.inspection.advice.promotion import double_constants
from offload.inspection.model import Advice, Kernel
from offload.inspection.positions import Locator
from offload.inspection.stages import Compiled, Request, compile_stages
from offload.ir.module import Module
from offload.options import Language


def advise(
    build: Build,
    compiled: Sequence[Compiled],
    modules: Sequence[Sequence[Module]],
    kernels: Sequence[Kernel],
) -> tuple[Advice, ...]:
    """`modules` has the front end's IR of each source, for each of `compiled`."""
    found: list[tuple[str, Advice]] = []
    for each, by_source in zip(compiled, modules, strict=True):
        target = each.context.target
        for unit, module in zip(build.units, by_source, strict=True):
            locator = Locator(module)
            advice = [*divergent_barriers(module), *double_constants(locator)]
            if unit.language is Language.HIP and target.wave_size == 64:
                advice += narrow_lane_masks(locator)
            found += [(target.arch, one) for one in advice]
    return _merged([*found, *_about_memory(build, compiled, kernels)])


def _about_memory(
    build: Build, compiled: Sequence[Compiled], kernels: Sequence[Kernel]
) -> Iterator[tuple[str, Advice]]:
    """Only a kernel that has private memory is worth compiling again, with its variables' names."""
    users = [(each, sizes) for each in compiled if (sizes := _private_bytes(each, kernels))]
    requests = [Request(each.context, ["optimized"], with_lines=True) for each, _ in users]
    for again, (_, sizes) in zip(compile_stages(build, requests), users, strict=True):
        arch, locator = again.context.target.arch, Locator(Module.parse(again.text("optimized")))
        for kernel in (each for each in kernels if each.symbol in sizes):
            variables = private_variables(kernel.symbol, sizes[kernel.symbol], locator)
            yield from ((arch, each) for each in (*variables, *spills(kernel, kernel.on(arch))))


def _private_bytes(compiled: Compiled, kernels: Sequence[Kernel]) -> dict[str, int]:
    """Of the kernels that have any, by symbol."""
    arch, images = compiled.context.target.arch, compiled.images()
    if images and images[-1].kind == "ptx":  # Without ptxas, what the PTX asks for must do.
        declared = read_code_object(images[-1].data, arch).resources
        return {symbol: each.stack_bytes for symbol, each in declared.items() if each.stack_bytes}
    return {
        kernel.symbol: used.private_bytes
        for kernel in kernels
        for used in kernel.resources
        if used.arch == arch and used.private_bytes
    }


def _merged(found: Iterable[tuple[str, Advice]]) -> tuple[Advice, ...]:
    """One for a line, however many architectures and instances share it."""
    merged: dict[tuple[str, int, str], Advice] = {}
    for arch, advice in found:
        key = (advice.file, advice.line, advice.message)
        first = merged.get(key, advice)
        architectures = tuple(dict.fromkeys((*first.architectures, arch)))
        merged[key] = replace(first, architectures=architectures)
    return tuple(merged[key] for key in sorted(merged))
