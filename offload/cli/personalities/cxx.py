"""pyoffload as a gcc-like C++ compiler, for CXX=. hipcc is one too, with a few more flags."""

from __future__ import annotations

import os
import re
import sys
from dataclasses import replace

from offload.cli.personalities.common import identity_line, with_gcc_defaults
from offload.cli.toolkit import Toolkit
from offload.driver import build
from offload.driver.arguments import parse_arguments, with_architecture_override
from offload.driver.linker import linker_command
from offload.driver.tools import find_tools
from offload.options import Language, Options, Source

# Questions about the host's compiler, which build tools ask before they trust one.
_QUERY = re.compile(r"-dump(?:version|fullversion|machine)|--?print-.*")


def main(arguments: list[str], toolkit: Toolkit, dialect: Language | None = None) -> None:
    """`dialect` is that of every C++ source; without it, each source's own text decides."""
    if "--version" in arguments:
        print(_banner(toolkit))
        return
    if "-v" in arguments:
        print(_banner(toolkit), file=sys.stderr, flush=True)
    if arguments == ["-v"]:
        return
    if queries := list(filter(_QUERY.fullmatch, arguments)):
        _replace_process([*find_tools().toolchain.host_clang, *queries])
    options = with_architecture_override(parse_arguments(arguments))
    if not options.files and any(word.startswith("-Wl,") for word in arguments):
        _replace_process([*linker_command(find_tools()), *map(str, options.inputs)])
    build(with_gcc_defaults(_in_dialect(options, dialect)))


def _in_dialect(options: Options, dialect: Language | None) -> Options:
    def assign(source: Source) -> Source:
        is_decided = source.language or source.path.suffix == ".c"
        return source if is_decided else replace(source, language=dialect)

    inputs = (assign(each) if isinstance(each, Source) else each for each in options.inputs)
    return replace(options, inputs=tuple(inputs))


def _banner(toolkit: Toolkit) -> str:
    version = find_tools().toolchain.version
    return f"clang version {version}\nTarget: x86_64-unknown-linux-gnu\n{identity_line(toolkit)}"


def _replace_process(argv: list[str]) -> None:
    os.execv(argv[0], argv)
