"""Finds the user's own line behind an instruction."""

from __future__ import annotations

import functools
import os.path
import re
from collections.abc import Iterator
from pathlib import Path

from offload import paths
from offload.ir.debug_info import DebugInfo, Node, Position
from offload.ir.module import Module, Symbol, unescape

_LIBRARY_FOLDERS = (f"{paths.HEADERS}/", "/usr/include/", "/usr/lib/")
# What follows .loc in a comment: a position, then those of the calls that it was inlined into.
_COMMENTED_POSITION = re.compile(r"(?:^|@\[ )(.+?):(\d+)(?::\d+)?(?= @\[| \]|$)")


@functools.lru_cache(maxsize=1024)
def is_library_file(name: str) -> bool:
    path = os.path.abspath(name)  # noqa: PTH100
    # A g++ from conda or /opt keeps its standard library beside itself.
    return path.startswith(_LIBRARY_FOLDERS) or "/include/c++/" in path


class Locator:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.debug = DebugInfo(module)

    def of_instruction(self, line: str) -> Position | None:
        """The innermost one outside our headers and the system's."""
        chain = self._inlining(self.debug.node(self.debug.attachment(line)))
        return next((each for each in chain if not is_library_file(each.file)), None)

    def of_symbol(self, symbol: Symbol) -> Position | None:
        position = self.debug.position(self.debug.describe(symbol))
        return position if position and not is_library_file(position.file) else None

    def of_comment(self, comment: str) -> Position | None:
        """The same from the comment of an assembler's .loc directive."""
        for name, line in _COMMENTED_POSITION.findall(comment):
            file = self._files.get(name)
            if file and not is_library_file(file):
                return Position(file, int(line)) if int(line) else None
        return None

    def _inlining(self, location: Node) -> Iterator[Position]:
        while location:
            if position := self.debug.position(location):
                yield position
            location = self.debug.node(location.get("inlinedAt"))

    @functools.cached_property
    def _files(self) -> dict[str, str]:
        """The comments leave a file's folder out, and PTX is kept to ASCII."""
        files = {}
        for reference, text in self.module.metadata.items():
            if text.startswith("!DIFile("):
                position = self.debug.position({"file": reference, "line": "1"})
                assert position is not None
                name = unescape(self.debug.node(reference)["filename"])
                files[name] = files[name.encode("ascii", "backslashreplace").decode()] = (
                    position.file
                )
        return files


class SourceTexts:
    """Reads each file once. One that cannot be read, such as a name from #line, has no lines."""

    def __init__(self) -> None:
        self._lines: dict[str, list[str]] = {}

    def lines(self, file: str) -> list[str]:
        if file not in self._lines:
            path = Path(file)
            text = path.read_text("utf-8-sig", "replace") if path.is_file() else ""
            # Not splitlines: a form feed does not start a line for the compiler.
            self._lines[file] = text.removesuffix("\n").split("\n") if text else []
        return self._lines[file]

    def line(self, file: str, number: int) -> str:
        lines = self.lines(file)
        return lines[number - 1] if 0 < number <= len(lines) else ""

    def before(self, position: Position) -> str:
        """The line up to there. Columns count bytes."""
        line = self.line(position.file, position.line).encode()
        return line[: max(position.column - 1, 0)].decode(errors="replace")
