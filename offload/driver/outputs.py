"""Where a build's results go, and getting them there whole."""

from __future__ import annotations

import os
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from offload.driver.dialect import is_source_name
from offload.driver.unit import read_input
from offload.errors import OffloadError
from offload.files import replace_file
from offload.options import Options, Product

_SUFFIXES = {
    Product.SHARED_LIBRARY: ".so",
    Product.OBJECT: ".o",
    Product.DEVICE_CODE: ".offload",
    Product.DEVICE_LINK: ".dlink.o",
}
_LINKED = (Product.PROGRAM, Product.SHARED_LIBRARY, Product.DEVICE_LINK)
_STANDARD_OUTPUT = Path("-")


def output_path(options: Options, first_input: Path) -> Path:
    return options.output or Path(first_input.stem + _SUFFIXES.get(options.product, ""))


def check_request(options: Options) -> None:
    """Refuses, before any work, what could not be delivered or would destroy an input."""
    if not options.files:
        raise OffloadError("no input files", fix="name a source: pyoffload build app.cu")
    for path in (each for each in options.inputs if isinstance(each, Path)):
        if not os.access(path, os.R_OK) or path.is_dir():
            read_input(path)
        if options.product not in _LINKED:
            raise OffloadError(
                f"{path} is not a source file",
                why="sources end in .cu, .hip, .cpp, .cc, .cxx or .c; other files are linked",
                fix="put -x cuda or -x hip before it, or name it when you link",
            )
    suffix = options.output.suffix.lower() if options.output else ""
    if options.product is Product.PROGRAM and suffix in (".ptx", ".cubin", ".hsaco", ".offload"):
        raise OffloadError(
            f"{options.output} would be a program, and is named like device code",
            fix="add --device-only",
        )
    if options.product is Product.OBJECT:
        outputs = [output_path(options, source.path) for source in options.sources]
        outputs = [each for each in outputs if each != Path(os.devnull)]
        if len(set(outputs)) < len(outputs):
            twice = next(each for each in outputs if outputs.count(each) > 1)
            raise OffloadError(
                f"-c would write {twice} for several sources", fix="compile them one at a time"
            )
    elif options.product in _SUFFIXES or options.product is Product.PROGRAM:
        outputs = [output_path(options, options.files[0])]
    else:
        outputs = [options.output] if options.output else []
    if options.dependencies and options.dependencies.file:
        outputs.append(options.dependencies.file)
    for output in outputs:
        check_output(output, options)


def check_output(output: Path, options: Options) -> None:
    if output.is_dir():
        raise OffloadError(f"cannot write {output}: it is a folder", fix="name a file with -o")
    if not output.parent.is_dir():
        raise OffloadError(f"cannot write {output}: the folder {output.parent} does not exist")
    if not output.exists():
        return
    is_input = any(path.exists() and output.samefile(path) for path in options.files)
    if output.is_file() and (is_input or (is_source_name(output) and options.product in _LINKED)):
        raise OffloadError(
            f"the output {output} would overwrite {'an input' if is_input else 'a source file'}",
            fix="give -o another name",
        )


class Outputs:
    """Collects results, so that none is written before all are there."""

    def __init__(self, options: Options) -> None:
        self._options = options
        self._parts: dict[Path, list[Path]] = {}
        self._executable: set[Path] = set()

    def add(self, output: Path | None, parts: Sequence[Path], *, executable: bool = False) -> None:
        """Without a path, they go to standard output."""
        output = output or _STANDARD_OUTPUT
        self._parts.setdefault(output, []).extend(parts)
        if executable:
            self._executable.add(output)

    def deliver(self) -> None:
        for output, parts in self._parts.items():
            if self._options.dry_run:
                print(self._command(output, parts))
                continue
            content = b"".join(part.read_bytes() for part in parts)
            if output == _STANDARD_OUTPUT:
                sys.stdout.buffer.write(content)
                continue
            try:
                replace_file(output, content, executable=output in self._executable)
            except OSError as error:
                raise OffloadError(f"cannot write {output}", why=error.strerror) from error

    def save_temporaries(self, work: Path) -> None:
        folder = self._options.temps_folder or (self._options.output or Path("x")).parent
        folder.mkdir(parents=True, exist_ok=True)
        for path in work.iterdir():
            if len(path.suffixes) > 1 and path.suffix not in (".d", ".rule", ".pch"):
                replace_file(folder / path.name, path.read_bytes())

    @staticmethod
    def _command(output: Path, parts: Sequence[Path]) -> str:
        names = [str(part) for part in parts]
        if output == _STANDARD_OUTPUT:
            return shlex.join(["cat", *names])
        if len(parts) == 1:
            return shlex.join(["cp", "--", *names, str(output)])
        return f"{shlex.join(['cat', *names])} > {shlex.quote(str(output))}"
