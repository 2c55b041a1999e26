"""Chooses the command, and turns whatever stops it into a message and an exit status."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Callable
from importlib import import_module
from typing import NoReturn

from offload.errors import CompileError, OffloadError, nearest
from offload.version import VERSION

# Each is a module here with `main(arguments)`. Only the chosen one is imported, and `build` uses
# no option library, because start-up is part of every compile.
COMMANDS = {
    "build": "Compile and link CUDA or HIP sources",
    "run": "Build sources and run them, or run a built program",
    "inspect": "List the kernels of a source or a built file, with resources and advice",
    "ir": "Print the LLVM IR or the assembly of a source",
    "report": "Write a page with source, IR and assembly side by side",
    "config": "Print what CMake, Meson, make or an editor needs",
    "doctor": "Show the toolchain, the GPUs and the architectures",
    "cache": "Show or clear the build cache",
}
_OTHER_WORDS = {
    "compile": "build",
    "check": "run --check",
    "emulate": "run --emulate",
    "devices": "doctor",
    "info": "doctor",
    "clean": "cache clear",
    "version": "--version",
}


def main() -> NoReturn:
    run_guarded(lambda: _dispatch(sys.argv[1:]))


def run_guarded(command: Callable[[], int | None]) -> NoReturn:
    # As an exception, so that temporary files are removed.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        status = command() or 0
        sys.stdout.flush()
    except CompileError as error:
        from offload.driver.diagnostics import show

        show(error.diagnostics.rstrip("\n") + "\n")
        _fail(error.summary)
    except OffloadError as error:
        _fail(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 128 + signal.SIGPIPE
    except OSError as error:
        _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error.strerror))
    except KeyboardInterrupt:
        status = 128 + signal.SIGINT
    sys.exit(status)


def _fail(message: str) -> NoReturn:
    sys.exit(f"pyoffload: error: {message}")


def _dispatch(arguments: list[str]) -> int | None:
    name, *rest = arguments or ["--help"]
    if name == "help" and rest:
        name, rest = rest[0], ["--help"]
    if name in ("-h", "--help", "help"):
        print(_usage())
    elif name in ("-V", "--version"):
        print(f"pyoffload {VERSION}")
    elif name in COMMANDS:
        command: Callable[[list[str]], int | None] = import_module(f"offload.cli.{name}").main
        return command(rest)
    else:
        guess = _OTHER_WORDS.get(name) or nearest(name, COMMANDS)
        guess = f"build {name}" if os.access(name, os.F_OK) else guess
        raise OffloadError(
            f"unknown command '{name}'",
            fix=f"did you mean `pyoffload {guess}`?" if guess else "see `pyoffload --help`",
        )
    return None


def _usage() -> str:
    lines = (
        "Usage: pyoffload COMMAND [ARGUMENTS]",
        "",
        "  Builds single-source CUDA and HIP C++ for AMD, NVIDIA and the CPU.",
        "",
        "Commands:",
        *(f"  {name:12}{summary}" for name, summary in COMMANDS.items()),
        "",
        "`pyoffload COMMAND --help` describes a command.",
    )
    return "\n".join(lines)
