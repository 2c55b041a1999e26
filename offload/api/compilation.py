"""`offload.compile`."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from offload.api.code import Code
from offload.api.flags import PathName, compile_flags
from offload.api.module import Module
from offload.api.recipe import recipe_for_file, recipe_for_text
from offload.driver.arguments import parse_arguments
from offload.options import Options, Product
from offload.runtime.device import Device
from offload.runtime.errors import ArgumentError

_STAND_IN = "source.cu"  # Follows the user's flags, so that an -x among them applies to it.


def compile(
    source: PathName,
    *,
    device: Device | str | None = None,
    arch: str | Iterable[str] | None = None,
    options: str | Iterable[str] = (),
    include_dirs: PathName | Iterable[PathName] = (),
    defines: Mapping[str, object] | None = None,
    check: bool = False,
) -> Module:
    """Compile the kernels of CUDA or HIP C++. A `Path` is a file, and a `str` is source text.

    `device` is where they will run, by default the current one. `arch` names other architectures
    to compile for. `options` are flags of `pyoffload build`. With `check`, kernels run on the CPU
    and a bad access or a race raises `CheckError`. The result is cached on disk.
    """
    _require_source(source)
    flags = compile_flags(arch, options, include_dirs, defines)
    parsed = _parse([*flags, *(["--check"] if check else [])])
    place = None if device is None else Device(device)
    if parsed.device.check:
        place = place or Device("cpu")
        if place.kind != "cpu":
            raise ArgumentError(f"cannot check kernels on {place}", fix="use device='cpu'")
    if not parsed.architectures:
        place = place or Device()
        parsed = replace(parsed, architectures=(place.arch.partition(":")[0],))
    if isinstance(source, str):
        recipe = recipe_for_text(source, parsed)
    else:
        recipe = recipe_for_file(Path(source), parsed)
    code = Code.from_bundle(recipe.build(), recipe.name, place)
    if parsed.device.check:
        _ = code.loaded  # Arrays made from now on get the checker's margins.
    return Module(code, recipe)


def _require_source(source: object) -> None:
    if not isinstance(source, str | os.PathLike):
        raise ArgumentError(
            f"cannot compile a value of type {type(source).__name__}",
            fix="pass source text as a str, or a file as a pathlib.Path",
        )
    if isinstance(source, str) and re.fullmatch(r"[^\n;{}#]+\.[A-Za-z+]{1,3}", source):
        raise ArgumentError(
            f"'{source}' looks like a file name, and a str is compiled as source text",
            fix=f"pass pathlib.Path({source!r})",
        )


def _parse(flags: list[str]) -> Options:
    options = parse_arguments([*flags, _STAND_IN])
    if len(options.sources) != 1 or options.output or options.dry_run:
        raise ArgumentError(
            f"cannot compile with the options {shlex.join(flags)}",
            why="they name a source or an output, ask for no compilation, or end without a value",
            fix="give flags alone; module.save(path) writes the result to a file",
        )
    device = replace(options.device, expose_statics=True)
    return replace(options, product=Product.DEVICE_CODE, device=device)
