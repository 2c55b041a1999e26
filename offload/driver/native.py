"""The native libraries: the runtime, static and shared, and the emulator."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from offload import paths
from offload.driver.linker import SHARED_RUNTIME_FLAGS, linker_command
from offload.driver.prebuilt import HEADERS, Files, build_once, compile_folder
from offload.driver.runner import execute
from offload.driver.tools import Tools, find_tools
from offload.errors import OffloadError
from offload.job import Job
from offload.version import VERSION

_RUNTIME = paths.PACKAGE / "native"
_EMULATOR = paths.PACKAGE / "emulator"
_MERGED = ("api", "core", "cuda", "gpu", "python", "replay", "services", "texture")
_FLAGS = ("-c", "-O2", "-fPIC", "-fvisibility=hidden", "-ffunction-sections", "-fdata-sections")


def runtime_archive(tools: Tools | None = None) -> Path:
    """What programs link statically."""
    tools = tools or find_tools()

    def make(work: Path) -> Files:
        archive = work / "libpyoffload.a"
        objects = map(str, _runtime_objects(tools, work))
        execute(Job("archive", ("ar", "rcsD", str(archive), *objects)), "the runtime")
        return {archive.name: archive.read_bytes()}

    return _install(tools, build_once(tools, _RUNTIME, ["static"], make))


def runtime_library(tools: Tools | None = None) -> Path:
    """What Python loads."""
    tools = tools or find_tools()

    def make(work: Path) -> Files:
        # OpenMP's entry points need libgomp, and are for programs that link it.
        objects = [x for x in _runtime_objects(tools, work) if not x.name.startswith("openmp-")]
        return _link_shared(tools, objects, work / "libpyoffload.so")

    return _install(tools, build_once(tools, _RUNTIME, ["shared"], make))


def emulator_environment(arch: str, tools: Tools | None = None) -> dict[str, str]:
    """The variables under which a program's AMD device is the emulator."""
    tools = tools or find_tools()
    target = tools.target(arch)
    if target.vendor != "amd":
        raise OffloadError(
            f"cannot emulate {target.arch}",
            why="the emulator runs AMD code",
            fix="use --arch gfx1100, gfx90a or gfx942; without a GPU, --arch cpu runs any program",
        )

    def make(work: Path) -> Files:
        command = (*tools.toolchain.host_clang, "-std=c++20", *_FLAGS, "-Iemulator")
        objects = compile_folder(tools, "the emulator", _EMULATOR, command, ".o", work)
        return _link_shared(tools, objects, work / "libamdhip64.so.6")

    return {
        "PYOFFLOAD_HIP_LIBRARY": str(_install(tools, build_once(tools, _EMULATOR, [], make))),
        "PYOFFLOAD_EMULATED_ARCH": target.arch,
        "PYOFFLOAD_DEVICE": "amd",
    }


def _runtime_objects(tools: Tools, work: Path) -> list[Path]:
    command = (*tools.toolchain.host_clang, "-std=c++17", *_FLAGS, "-Inative", f"-I{HEADERS}")
    # Copies from different releases must not share a state, whose layout may differ.
    command += (f"-DOFFLOAD_STATE_VERSION={re.sub(r'[^0-9a-z]', '_', VERSION)}",)
    return compile_folder(tools, "the runtime", _RUNTIME, command, ".o", work, _MERGED)


def _link_shared(tools: Tools, objects: Sequence[Path], output: Path) -> Files:
    argv = (
        *linker_command(tools),
        *SHARED_RUNTIME_FLAGS,
        f"-Wl,-soname,{output.name},--no-undefined",
        *map(str, objects),
        *("-pthread", "-ldl", "-o", str(output)),
    )
    execute(Job("link", argv), output.name)
    return {output.name: output.read_bytes()}


def _install(tools: Tools, files: Files) -> Path:
    ((name, content),) = files.items()
    return tools.cache.install(name, content)
