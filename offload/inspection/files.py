"""Inspects whatever the options name."""

from __future__ import annotations

from offload.errors import OffloadError
from offload.inspection.model import Inspection
from offload.inspection.occupancy import Launch
from offload.options import Options


def inspect_files(options: Options, launch: Launch) -> Inspection:
    if not options.files:
        raise OffloadError("nothing to inspect", fix="name a file: pyoffload inspect app.cu")
    if len(options.sources) == len(options.files):
        from offload.driver.build import open_build
        from offload.inspection.sources import inspect_sources

        with open_build(options) as build:
            return inspect_sources(build, launch)
    if len(options.files) > 1:
        raise OffloadError("built files are inspected one at a time", fix="name one file")
    from offload.inspection.built_files import inspect_built_file

    return inspect_built_file(options.files[0], options, launch)


def require_sources(options: Options, command: str) -> None:
    from offload.driver.unit import read_input

    if not options.files:
        raise OffloadError("no source was named", fix=f"name one: pyoffload {command} app.cu")
    sources = {source.path for source in options.sources}
    for path in (each for each in options.files if each not in sources):
        read_input(path)
        raise OffloadError(
            f"{path} is not a source file",
            fix="`pyoffload inspect` reads built files; -x cuda or -x hip goes before a source",
        )
