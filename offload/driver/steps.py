"""The jobs that pyoffload does itself. `python -m offload.driver STEP ARGUMENTS` does the same."""

from __future__ import annotations

import json
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from offload.backends import backend_for
from offload.backends.base import Context, Rewrite
from offload.bundle import ALIGNMENT, Bundle, Image, write_bundle
from offload.driver.tools import Tools, find_tools
from offload.job import Job
from offload.options import DeviceOptions
from offload.signature import ModuleSignature

Settings = dict[str, Any]

# Starts the first line of an object's IR, since the back end runs only when objects are linked.
OPTIONS_COMMENT = b"; pyoffload options: "


class ImageFile(NamedTuple):
    kind: str
    arch: str
    wave_size: int
    path: str
    signature: str  # empty for IR that is still to be linked
    options: str = "{}"  # for such IR, the DeviceOptions that it was compiled with, as JSON


def prepare_job(
    tools: Tools, context: Context, modules: Sequence[Path], output: Path, signature: Path
) -> Job:
    arguments = (list(map(str, modules)), str(output), str(signature))
    return _device_job("prepare", "prepare", tools, context, arguments)


def rewrite_job(
    tools: Tools, context: Context, stage: str, source: Path, signature: Path, output: Path
) -> Job:
    arguments = (stage, str(source), str(signature), str(output))
    return _device_job(stage, "rewrite", tools, context, arguments)


def bundle_job(
    images: Sequence[ImageFile], units: Sequence[str], output: Path, assembly: Path | None = None
) -> Job:
    return _job("bundle", (images, units, str(output), str(assembly or "")))


def rename_job(host_object: Path, output: Path, unit: str) -> Job:
    return _job("rename", (str(host_object), str(output), unit))


def run_step(name: str, arguments: Sequence[Any]) -> str:
    """Takes the arguments of a job's command, and returns the step's warnings."""
    if name in _DEVICE_STEPS:
        settings, *files = arguments
        return _DEVICE_STEPS[name](*_restore(settings), *files)
    _FILE_STEPS[name](*arguments)
    return ""


def read_text(path: str | Path) -> str:
    return Path(path).read_text(encoding="utf-8", errors="surrogateescape")


def read_signature(path: str | Path) -> ModuleSignature:
    return ModuleSignature.from_json(json.loads(read_text(path))) if path else ModuleSignature()


def _write_text(path: str, text: str) -> None:
    Path(path).write_text(text, encoding="utf-8", errors="surrogateescape")


def _prepare(
    tools: Tools, context: Context, modules: list[str], output: str, signature: str
) -> str:
    from offload.driver.device_libraries import DeviceLibraries
    from offload.ir.prepare import join_modules, prepare

    prepared = prepare(
        join_modules([read_text(each) for each in modules]),
        context.target,
        keep_debug_info=context.options.keeps_debug_info,
        find_library=DeviceLibraries(tools, context).find,
        backend_provides=backend_for(context.target).provides,
        expose_statics=context.options.expose_statics,
    )
    _write_text(output, prepared.text)
    _write_text(signature, json.dumps(prepared.signature.to_json()))
    return prepared.warnings


def _rewrite(
    tools: Tools, context: Context, name: str, source: str, signature: str, output: str
) -> str:
    stages = backend_for(context.target).stages(context)
    stage = next(each for each in stages if each.name == name and isinstance(each, Rewrite))
    _write_text(output, stage.rewrite(read_text(source), context, read_signature(signature)))
    return ""


def _bundle(files: list[Sequence[Any]], units: list[str], output: str, assembly: str) -> None:
    images = tuple(
        Image(
            file.kind, file.arch, file.wave_size, _image_data(file), read_signature(file.signature)
        )
        for file in map(ImageFile._make, files)
    )
    bundle = Bundle(images, tuple(units))
    Path(output).write_bytes(write_bundle(bundle))
    if assembly:
        Path(assembly).write_text(_embedding(bundle, output))


def _image_data(file: ImageFile) -> bytes:
    data = Path(file.path).read_bytes()
    if file.kind != "ir":
        return data
    # These two lines name the source's folder, whatever -ffile-prefix-map says.
    data = re.sub(rb"(?m)^(?:; ModuleID|source_filename) = .*", b"", data)
    return b"%s%s\n%s" % (OPTIONS_COMMENT, file.options.encode(), data)


def _embedding(bundle: Bundle, file: str) -> str:
    name = "".join(f"\\{byte:03o}" for byte in file.encode(errors="surrogateescape"))
    lines = ['.section .note.GNU-stack, "", @progbits']
    if bundle.needs_linking:
        # "e": the linker leaves it out of programs.
        lines.append('.section .pyoffload.ir, "e", @progbits')
    else:
        # Units with separate compilation share the handle of their one bundle.
        lines += [".bss", ".balign 8", *_labels("__hip_gpubin_handle_", bundle.units), ".zero 8"]
        lines += ['.section .hip_fatbin, "a", @progbits', f".balign {ALIGNMENT}"]
        lines += _labels("__hip_fatbin_", bundle.units)
    return "\n".join((*lines, f'.incbin "{name}"', ""))


def _labels(prefix: str, units: Sequence[str]) -> list[str]:
    return [f".globl {prefix}{unit}\n.hidden {prefix}{unit}\n{prefix}{unit}:" for unit in units]


def _rename(host_object: str, output: str, unit: str) -> None:
    """Gives static kernels and variables the dotless names that ir.prepare gives them."""
    suffix = re.compile(rb"\.(static|intern)\.(?=%s\0)" % unit.encode())
    Path(output).write_bytes(suffix.sub(rb"_\1_", Path(host_object).read_bytes()))


_DEVICE_STEPS: dict[str, Callable[..., str]] = {"prepare": _prepare, "rewrite": _rewrite}
_FILE_STEPS: dict[str, Callable[..., None]] = {"bundle": _bundle, "rename": _rename}


def _job(step: str, arguments: Sequence[Any]) -> Job:
    return Job(step, _command(step, arguments), action=partial(run_step, step, arguments))


def _device_job(
    stage: str, step: str, tools: Tools, context: Context, arguments: Sequence[Any]
) -> Job:
    """Its command has the settings from which another process finds the same tools."""
    action = partial(_DEVICE_STEPS[step], tools, context, *arguments)
    return Job(stage, _command(step, (_settings(context), *arguments)), action)


def _command(step: str, arguments: Sequence[Any]) -> tuple[str, ...]:
    return (sys.executable, "-m", "offload.driver", step, json.dumps(arguments, ensure_ascii=False))


def _settings(context: Context) -> Settings:
    return {
        "toolchain": context.toolchain.name,
        "g++": str(context.toolchain.gxx),
        "arch": context.target.arch,
        "wave_size": context.target.wave_size,
        "ptx_version": context.target.ptx_version,
        "options": context.options.to_json(),
    }


def _restore(settings: Settings) -> tuple[Tools, Context]:
    tools = find_tools(settings["toolchain"], settings["g++"])
    target = replace(
        tools.target(settings["arch"]),
        wave_size=settings["wave_size"],
        ptx_version=settings["ptx_version"],
    )
    return tools, tools.context(target, DeviceOptions.from_json(settings["options"]))
