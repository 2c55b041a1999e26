"""Advice at the user's line, from the IR."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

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
    return _merged([*found, *_about_memory(build, kernels)])


def _about_memory(build: Build, kernels: Sequence[Kernel]) -> Iterator[tuple[str, Advice]]:
    """Only a kernel that has private memory is worth compiling again, with its variables' names."""
    users = [
        (kernel, used) for kernel in kernels for used in kernel.resources if used.private_bytes
    ]
    architectures = {used.arch for _, used in users}
    contexts = [each for each in build.contexts if each.target.arch in architectures]
    requests = [Request(each, ["optimized"], with_lines=True) for each in contexts]
    locators = {
        each.context.target.arch: Locator(Module.parse(each.text("optimized")))
        for each in compile_stages(build, requests)
    }
    for kernel, used in users:
        for advice in (
            *private_variables(kernel, used, locators[used.arch]),
            *spills(kernel, used),
        ):
            yield used.arch, advice


def _merged(found: Iterable[tuple[str, Advice]]) -> tuple[Advice, ...]:
    """One for a line, however many architectures and instances share it."""
    merged: dict[tuple[str, int, str], Advice] = {}
    for arch, advice in found:
        key = (advice.file, advice.line, advice.message)
        first = merged.get(key, advice)
        architectures = tuple(dict.fromkeys((*first.architectures, arch)))
        merged[key] = replace(first, architectures=architectures)
    return tuple(merged[key] for key in sorted(merged))
