"""From the architectures that were asked for to the targets of a build."""

from __future__ import annotations

import sys
from dataclasses import replace

from offload.driver.tools import Tools
from offload.errors import OffloadError
from offload.machine import find_gpus
from offload.options import Options
from offload.target import Target


def choose_targets(options: Options, tools: Tools) -> tuple[Target, ...]:
    if options.host_only:
        return ()
    names = options.architectures or _default_architectures(options, tools)
    expanded = [
        each
        for name in names
        for each in (_native(tools) or ["cpu"] if name.lower() == "native" else [name])
    ]
    targets = tuple(dict.fromkeys(map(tools.target, expanded)))
    on_gpus = [target.arch for target in targets if target.vendor != "cpu"]
    if options.device.check and on_gpus:
        raise OffloadError(
            f"--check cannot be used for {on_gpus[0]}",
            why="the checks run on the CPU device",
            fix="use --arch cpu, or leave --arch out",
        )
    return tuple(_with_warp_size(target, options.warp_size) for target in targets)


def _default_architectures(options: Options, tools: Tools) -> list[str]:
    if options.device.check or options.warp_size:
        return ["cpu"]
    native = _native(tools)
    if not native:
        _note("found no GPU, so building for cpu (see --arch)")
    return native or ["cpu"]


def _native(tools: Tools) -> list[str]:
    known = tools.configuration.architectures
    # The driver compiles an older architecture's PTX for a card that is newer than we are.
    ptx = [each for each in known.values() if each.vendor == "nvidia" and each.arch[-1].isdigit()]
    names = []
    for gpu in find_gpus():
        capability = int(gpu.arch[3:]) if gpu.vendor == "nvidia" else 0
        older = [each for each in ptx if each.compute_capability < capability]
        if gpu.arch in known:
            names.append(gpu.arch)
        elif older:
            names.append(max(older, key=lambda each: each.compute_capability).arch)
        else:
            _note(f"leaving out this machine's {gpu.arch}, which is not a known architecture")
    return names


def _note(text: str) -> None:
    print(f"pyoffload: note: {text}", file=sys.stderr)


def _with_warp_size(target: Target, warp_size: int | None) -> Target:
    if warp_size is None or warp_size == target.wave_size:
        return target
    if target.vendor != "cpu":
        raise OffloadError(
            f"--warp-size {warp_size} cannot be used for {target.arch}",
            why=f"its waves have {target.wave_size} lanes; only the CPU's can be chosen",
        )
    return replace(target, wave_size=warp_size)
