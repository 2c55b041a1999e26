"""`offload.inspect` and `offload.ir`."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from offload.api.flags import PathName, compile_flags
from offload.cache import open_cache
from offload.driver.arguments import parse_arguments
from offload.driver.diagnostics import without_colour
from offload.errors import CompileError
from offload.inspection.files import inspect_files, require_sources
from offload.inspection.model import Inspection
from offload.inspection.occupancy import Launch
from offload.inspection.views import StageText, View, show_difference, show_stage
from offload.runtime.errors import ArgumentError


def inspect(
    source: PathName,
    *,
    arch: str | Iterable[str] | None = None,
    options: str | Iterable[str] = (),
    include_dirs: PathName | Iterable[PathName] = (),
    defines: Mapping[str, object] | None = None,
    block_size: int | None = None,
    dynamic_shared_bytes: int = 0,
) -> Inspection:
    """The kernels, functions, variables and advice of a source, or the kernels of a built file.

    `source` is a file or source text. `block_size` and `dynamic_shared_bytes` describe the launch
    that occupancy is worked out for. The rest is as for `compile`.
    """
    arguments = _arguments(source, compile_flags(arch, options, include_dirs, defines))
    with _plain_diagnostics():
        return inspect_files(parse_arguments(arguments), Launch(block_size, dynamic_shared_bytes))


def ir(
    source: PathName,
    *,
    arch: str | None = None,
    stage: str = View.stage,
    kernel: str | None = None,
    host: bool = False,
    with_source: bool = False,
    cfg: bool = False,
    diff: str | None = None,
    options: str | Iterable[str] = (),
    include_dirs: PathName | Iterable[PathName] = (),
    defines: Mapping[str, object] | None = None,
) -> StageText:
    """The LLVM IR or assembly of a file or of source text, as `pyoffload ir` prints it."""
    for keyword, value in (("kernel", kernel), ("diff", diff)):
        if not isinstance(value, str | None):
            raise ArgumentError(f"{keyword} cannot be {value!r}", fix="pass a string")
    view = View(stage, kernel, host, with_source, cfg)
    arguments = _arguments(source, compile_flags(arch, options, include_dirs, defines))
    parsed = parse_arguments(arguments)
    require_sources(parsed, "ir")
    with _plain_diagnostics():
        return show_stage(parsed, view) if diff is None else show_difference(arguments, diff, view)


def _arguments(source: PathName, flags: list[str]) -> list[str]:
    if not isinstance(source, str | os.PathLike):
        raise ArgumentError(
            f"cannot inspect a value of type {type(source).__name__}",
            fix="pass source text as a str, or a file as a pathlib.Path",
        )
    if isinstance(source, str) and re.search(r"[\n;{]", source):
        source = open_cache().install("source.cu", source.encode(errors="replace"))
        flags = ["-iquote", str(Path.cwd()), *flags]
    name = os.fsdecode(source)
    arguments = [*flags, f"./{name}" if name.startswith(("-", "@")) else name]
    parsed = parse_arguments(arguments)
    if parsed.output or parsed.dry_run:
        raise ArgumentError("the options name an output, or ask for no compilation")
    return arguments


@contextlib.contextmanager
def _plain_diagnostics() -> Iterator[None]:
    try:
        yield
    except CompileError as error:
        error.diagnostics = without_colour(error.diagnostics)
        raise
