"""pyoffload run"""

from __future__ import annotations

import os
import signal
import sys
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from offload.bundle import find_bundles
from offload.cli.build import COMPILE_OPTIONS
from offload.driver import build, emulator_environment
from offload.driver.arguments import parse_arguments
from offload.driver.runner import working_folder
from offload.driver.tools import find_tools
from offload.driver.unit import read_input
from offload.errors import CompileError, OffloadError, UnknownOptionError
from offload.options import Options, Product

_DEFAULT_EMULATED = "gfx1100"
_PROGRAMS_ARGUMENTS = "put the program's own arguments after --: pyoffload run app.cu -- ..."
_HELP = f"""\
Usage: pyoffload run SOURCE...|PROGRAM [OPTIONS] [-- ARGUMENTS...]

  Builds the sources and runs the result, or runs a built program. Exits with its status.

Running:
  --emulate            run AMD code on the emulator; default --arch: the program's, or gfx1100
  -o FILE              also keep the program

{COMPILE_OPTIONS}"""


def main(arguments: list[str]) -> None:
    split = arguments.index("--") if "--" in arguments else len(arguments)
    ours, programs = arguments[:split], arguments[split + 1 :]
    if "--help" in ours or "-h" in ours:
        print(_HELP)
        return
    emulate = "--emulate" in ours
    options = _read_options([word for word in ours if word != "--emulate"])
    tools = find_tools(options.toolchain, options.host_compiler)
    name = options.files[0]
    environment = {}

    if _is_built(options):
        program, chosen = name, _architectures_to_run(name, options, emulate=emulate)
    else:
        if emulate and not options.architectures:
            options = replace(options, architectures=(_DEFAULT_EMULATED,))
        chosen = list(options.architectures)
        name = options.output or Path(name.stem)
        program = tools.cache.install(name.name, _build_program(options, name))

    if emulate:
        amd = [arch for arch in chosen if arch.lower().startswith("gfx")]
        environment = emulator_environment((amd or chosen)[0], tools)
    elif options.device.check:
        environment = {"PYOFFLOAD_DEVICE": "cpu"}
    elif len(options.architectures) == 1 and chosen[0] != "native":
        vendor = tools.target(chosen[0]).vendor
        if not os.environ.get("PYOFFLOAD_DEVICE", "").startswith(vendor):
            # With no choice to make, the program itself best explains a missing device.
            has_choice = vendor == "cpu" or set(_held_architectures(program)) != set(chosen)
            environment = {"PYOFFLOAD_DEVICE": vendor if has_choice else ""}
    become(program, name, programs, environment)


def _read_options(arguments: list[str]) -> Options:
    try:
        options = parse_arguments(arguments)
    except UnknownOptionError as error:
        error.fix = f"{error.fix}\n       {_PROGRAMS_ARGUMENTS}"
        raise
    if options.product is not Product.PROGRAM or options.dry_run:
        raise OffloadError("`run` needs a whole program", fix="use `pyoffload build` for that")
    if not options.files:
        raise OffloadError("nothing to run", fix="name a source or a program: pyoffload run app.cu")
    if _is_built(options):
        extra = list(options.files[1:])
    else:
        others = (each for each in options.inputs if isinstance(each, Path))
        extra = [path for path in others if not {".o", ".a", ".so"} & set(path.suffixes)]
    if extra:
        raise OffloadError(
            f"unexpected argument {extra[0]}",
            why="it is no source, object or library, and no option's value",
            fix=_PROGRAMS_ARGUMENTS,
        )
    return options


def _is_built(options: Options) -> bool:
    return not options.sources and options.files[0].suffix not in (".o", ".a")


def _build_program(options: Options, name: Path) -> bytes:
    with working_folder() as work:
        output = options.output or work / "program"
        try:
            build(replace(options, output=output))
        except CompileError as error:
            error.message = error.message.replace(str(output), str(name))
            raise
        return output.read_bytes()


def _held_architectures(program: Path) -> list[str]:
    bundles = find_bundles(read_input(program), str(program))
    return [arch for bundle in bundles for arch in bundle.architectures]


def _architectures_to_run(program: Path, options: Options, *, emulate: bool) -> list[str]:
    if options.device.check:
        raise OffloadError(
            f"cannot add checks to {program}, which is already built",
            fix="give `run --check` its sources, or build it with --check and run it as usual",
        )
    held = _held_architectures(program)
    # A program without device code of its own may load some: a library's, or a module.
    chosen = list(options.architectures) or held or [_DEFAULT_EMULATED]
    if emulate and held and not any(arch.startswith("gfx") for arch in held):
        raise OffloadError(
            f"cannot emulate {program}",
            why=f"it has code for {', '.join(dict.fromkeys(held))}, and the emulator runs AMD code",
            fix=f"build it with --arch {_DEFAULT_EMULATED}",
        )
    return chosen


def become(
    program: Path, name: Path, arguments: list[str], environment: dict[str, str]
) -> NoReturn:
    """Signals and the exit status are then the program's own."""
    sys.stderr.flush()
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    # Programs look for their data files beside argv[0].
    shown = str(name) if "/" in str(name) else f"./{name}"
    try:
        os.execve(program.absolute(), [shown, *arguments], {**os.environ, **environment})
    except OSError as error:
        raise OffloadError(f"cannot run {name}", why=error.strerror) from error
