"""The kernels, variables and code objects of bundles, over all their architectures."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from offload.bundle import Bundle, Image
from offload.files import replace_file
from offload.inspection.model import CodeFile, Inspection, Kernel, Parameter, Variable
from offload.inspection.positions import is_library_file
from offload.inspection.resources import Meter
from offload.target import Target

_SUFFIXES = {"cpu": "so", "ir": "ll"}


def describe_bundles(path: Path, kind: str, bundles: Sequence[Bundle], meter: Meter) -> Inspection:
    # Each source of a program has its own bundle, and two may hold one template's instance.
    kernels: dict[tuple[str, str, int], Kernel] = {}
    variables: dict[tuple[str, str, int], Variable] = {}
    for bundle in bundles:
        for arch in bundle.architectures:
            images = [_with_signature(image) for image in bundle.images if image.arch == arch]
            resources = meter.measure(images)
            for each in images[0].signature.kernels:
                parameters = tuple(Parameter(one.name, one.type.name) for one in each.parameters)
                key = (each.symbol, each.file, each.line)
                kernel = kernels.setdefault(
                    key, Kernel(each.name, each.symbol, parameters, each.file, each.line)
                )
                if each.symbol in resources and all(one.arch != arch for one in kernel.resources):
                    measured = (*kernel.resources, resources[each.symbol])
                    kernels[key] = replace(kernel, resources=measured)
            for one in images[0].signature.variables:
                variable = Variable(
                    one.name, one.space, one.type.name, one.size, one.file, one.line
                )
                is_ours = one.symbol.startswith(("__offload_", "_ZN9__offload"))
                if not is_ours and not (one.file and is_library_file(one.file)):
                    variables.setdefault((one.symbol, one.file, one.line), variable)
    return Inspection(
        str(path),
        kind,
        tuple(dict.fromkeys(arch for bundle in bundles for arch in bundle.architectures)),
        tuple(sorted(kernels.values(), key=lambda each: (each.file, each.line))),
        variables=tuple(sorted(variables.values(), key=lambda each: (each.file, each.line))),
        code_objects=tuple(_code_files(path, bundles)),
    )


def extract(inspection: Inspection, folder: Path) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    for each in inspection.code_objects:
        replace_file(folder / each.name, each.data)
    return [folder / each.name for each in inspection.code_objects]


def _code_files(path: Path, bundles: Sequence[Bundle]) -> Iterator[CodeFile]:
    for number, bundle in enumerate(bundles, start=1):
        stem = f"{path.stem}.{number}" if len(bundles) > 1 else path.stem
        for image in bundle.images:
            parts = (image.arch, _SUFFIXES.get(image.kind, image.kind))
            # Both come from the file, and must not name another folder.
            name = ".".join((stem, *(re.sub(r"[^\w+-]", "_", part) for part in parts)))
            yield CodeFile(name, image.arch, image.kind, image.data)


def _with_signature(image: Image) -> Image:
    """Device code that is still to be linked travels without one."""
    if image.kind != "ir":
        return image
    from offload.ir.prepare import join_modules, prepare

    backend = {"gfx": "amdgcn", "sm_": "nvptx"}.get(image.arch[:3], "cpu")
    prepared = prepare(
        join_modules([image.data.decode(errors="surrogateescape")]),
        Target(image.arch.partition(":")[0], backend, image.wave_size),
        keep_debug_info=True,
        find_library=lambda symbol: None,
        backend_provides=lambda symbol: True,
    )
    return replace(image, signature=prepared.signature)
