"""Separate compilation: joins the device code that objects and archives carry as IR."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from offload.bundle import Bundle, find_bundles
from offload.driver.plan import DevicePlan, plan_backend
from offload.driver.steps import OPTIONS_COMMENT, ImageFile
from offload.driver.tools import Tools
from offload.driver.unit import read_input
from offload.errors import OffloadError
from offload.options import DeviceOptions, Options

# One object that asks for any of these is enough. For the other options, all must agree.
_FROM_ANY_OBJECT = ("debug", "line_info", "check", "cpu_fibers_only")


@dataclass(frozen=True)
class UnlinkedUnit:
    origin: str  # the file that it came from, for messages
    hash: str
    images: tuple[ImageFile, ...]


def extract_unlinked(inputs: Sequence[Path | str], work: Path) -> list[UnlinkedUnit]:
    """Those units of the link's inputs that no earlier device link has taken."""
    found: list[tuple[Path, Bundle]] = [
        (path, bundle)
        for path in _static_inputs(inputs)
        for bundle in find_bundles(read_input(path), str(path))
    ]
    done = {unit for _, bundle in found if not bundle.needs_linking for unit in bundle.units}
    units: list[UnlinkedUnit] = []
    for path, bundle in found:
        if bundle.needs_linking and bundle.units[0] not in done:
            done.add(bundle.units[0])
            images = []
            for index, image in enumerate(bundle.images):
                file = work / f"unit-{len(units)}-{index}.ll"
                options, _, text = image.data.removeprefix(OPTIONS_COMMENT).partition(b"\n")
                file.write_bytes(text)
                images.append(
                    ImageFile(
                        "ir", image.arch, image.wave_size, str(file), "", options.decode() or "{}"
                    )
                )
            units.append(UnlinkedUnit(str(path), bundle.units[0], tuple(images)))
    return units


def plan_device_link(
    units: Sequence[UnlinkedUnit], options: Options, tools: Tools, work: Path
) -> list[DevicePlan]:
    """For each architecture that all the units were built for."""
    by_arch = [{image.arch: image for image in unit.images} for unit in units]
    common = [arch for arch in by_arch[0] if all(arch in images for images in by_arch)]
    if not common:
        listing = (
            f"{unit.origin} has {', '.join(images)}"
            for unit, images in zip(units, by_arch, strict=True)
        )
        raise OffloadError(
            "cannot link the device code: the objects have no architecture in common",
            why="; ".join(dict.fromkeys(listing)),
            fix="build them all with the same --arch",
        )
    plans = []
    for index, arch in enumerate(common):
        images = [each[arch] for each in by_arch]
        sizes = {image.wave_size: unit.origin for unit, image in zip(units, images, strict=True)}
        if len(sizes) > 1:
            raise OffloadError(
                "cannot link the device code: the objects differ in their warp size",
                why="; ".join(f"{origin} has {size}" for size, origin in sizes.items()),
                fix="build them all with the same --warp-size",
            )
        target = replace(tools.target(arch), wave_size=images[0].wave_size)
        modules = [Path(image.path) for image in images]
        stem = work / f"device-link-{index}.{target.processor}"
        context = tools.context(target, _joint_options(images, options.device))
        plans.append(plan_backend("the device code", modules, stem, tools, context))
    return plans


def _joint_options(images: Sequence[ImageFile], of_link: DeviceOptions) -> DeviceOptions:
    """Build files give such flags as -G only when compiling, which is where nvcc uses them."""
    compiled = [json.loads(image.options) for image in images]
    inherited = {
        name: value
        for each in compiled
        for name, value in each.items()
        if name in _FROM_ANY_OBJECT or all(other.get(name) == value for other in compiled)
    }
    return DeviceOptions.from_json(inherited | of_link.to_json())


def _static_inputs(inputs: Sequence[Path | str]) -> Iterator[Path]:
    flags = [each for each in inputs if isinstance(each, str)]
    folders = [Path(flag[2:]) for flag in flags if flag.startswith("-L")]
    for each in inputs:
        if isinstance(each, Path):
            if ".so" not in each.suffixes:
                yield each
        elif each.startswith("-l"):
            names = [each[3:]] if each[2:3] == ":" else [f"lib{each[2:]}.so", f"lib{each[2:]}.a"]
            candidates = (folder / name for folder in folders for name in names)
            library = next((path for path in candidates if path.exists()), None)
            if library and library.suffix == ".a":
                yield library
