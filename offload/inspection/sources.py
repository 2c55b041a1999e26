"""Inspects sources: what they declare, what that compiles to, and advice on it."""

from __future__ import annotations

import os.path
import re
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TYPE_CHECKING

from offload.bundle import Bundle, Image
from offload.driver.build import Build
from offload.errors import CompileError
from offload.inspection.advice import advise
from offload.inspection.contents import describe_bundles
from offload.inspection.model import Function, Inspection, Kernel, Variable
from offload.inspection.occupancy import Launch
from offload.inspection.resources import Meter
from offload.inspection.stages import (
    CODE_OBJECTS,
    Compiled,
    Request,
    compile_stages,
    require_device_sources,
)
from offload.ir.module import Module
from offload.signature import ModuleSignature

if TYPE_CHECKING:
    from offload.inspection.declarations import Declarations

_UNDEFINED = "has no definition in device code"
_COMPILED_BOUNDS = (
    r'"(?:nvvm\.maxntid"="|amdgpu-flat-work-group-size"="\d+,)(\d+)',
    r'"(?:nvvm\.minctasm|amdgpu-waves-per-eu)"="(\d+)',
)


def inspect_sources(build: Build, launch: Launch) -> Inspection:
    require_device_sources(build)
    contexts = build.contexts
    with ThreadPoolExecutor(1) as beside:
        reading = beside.submit(_read_declarations, build)
        compiled, bundles = _compile(build)
        ptxas = next((each.ptxas for each in contexts if each.ptxas), None)
        path = build.options.files[0]
        meter = Meter(str(path), launch, ptxas, build.options.device.ptxas_flags)
        built = describe_bundles(path, "source", bundles, meter)
        modules = [each.frontend_modules() for each in compiled]
        advice = advise(build, compiled, modules, built.kernels)
        declared = reading.result()

    templates = [each for one in declared for each in one.kernels if each.template_parameters]
    kernels = [each for one in declared for each in one.kernels]
    return replace(
        built,
        kernels=tuple(_as_declared(each, kernels, modules[0]) for each in built.kernels),
        templates=tuple(dict.fromkeys(templates)),
        functions=tuple(dict.fromkeys(each for one in declared for each in one.functions)),
        variables=_merged([each for one in declared for each in one.variables], built.variables),
        advice=advice,
        notes=tuple(note for one in declared for note in one.notes),
    )


def _read_declarations(build: Build) -> list[Declarations]:
    from offload.inspection.declarations import read_declarations

    return [read_declarations(unit, build.options, build.contexts[0]) for unit in build.units]


def _compile(build: Build) -> tuple[list[Compiled], list[Bundle]]:
    try:
        compiled = compile_stages(build, [Request(each, [CODE_OBJECTS]) for each in build.contexts])
        return compiled, [Bundle(tuple(image for each in compiled for image in each.images()))]
    except CompileError as error:
        if not build.options.relocatable_device_code or _UNDEFINED not in error.diagnostics:
            raise
    # It needs other files' device code, so it stops where `build -c` does.
    compiled = compile_stages(build, [Request(each, ["frontend"]) for each in build.contexts])
    by_source = zip(*(_unlinked_images(each) for each in compiled), strict=True)
    return compiled, [Bundle(images) for images in by_source]


def _unlinked_images(compiled: Compiled) -> list[Image]:
    target = compiled.context.target
    return [
        Image("ir", target.arch, target.wave_size, path.read_bytes(), ModuleSignature())
        for path in compiled.frontends
    ]


def _place(each: Kernel | Function | Variable) -> tuple[str, int, str]:
    """An instance is at its template's place, and one macro may declare many names on a line."""
    plain_name = each.name.partition("<")[0].rpartition("::")[2]
    return os.path.abspath(each.file), each.line, plain_name  # noqa: PTH100


def _as_declared(kernel: Kernel, declared: Sequence[Function], modules: Sequence[Module]) -> Kernel:
    place = _place(kernel)
    written = next((x for x in declared if x.line == kernel.line and _place(x) == place), None)
    attributes = written.attributes if written else ("global",)
    bounds = next((each for each in attributes if each.startswith("launch_bounds(")), None)
    literal = re.fullmatch(r"launch_bounds\(([\d, ]+)\)", bounds or "")
    if literal:
        values = tuple(map(int, literal[1].split(",")))
    else:
        values = _compiled_bounds(kernel, modules) if bounds else ()
    return replace(kernel, attributes=attributes, launch_bounds=values)


def _compiled_bounds(kernel: Kernel, modules: Sequence[Module]) -> tuple[int, ...]:
    """For bounds that are expressions, or depend on a template's arguments."""
    groups = "".join(
        module.function_attributes(module.symbols[kernel.symbol])
        for module in modules
        if kernel.symbol in module.symbols
    )
    matches = (re.search(pattern, groups) for pattern in _COMPILED_BOUNDS)
    return tuple(int(match[1]) for match in matches if match)


def _merged(declared: Iterable[Variable], built: Iterable[Variable]) -> tuple[Variable, ...]:
    """The compiled ones add what libclang does not show, such as a template's instances."""
    variables = list(dict.fromkeys(declared))
    known = {_place(each) for each in variables}
    variables += [each for each in built if each.line and _place(each) not in known]
    return tuple(sorted(variables, key=lambda each: (each.file, each.line)))
