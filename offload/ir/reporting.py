"""Messages about IR, in the compiler's style and at the user's own line."""

from __future__ import annotations

import linecache
import os.path
from collections.abc import Iterable

from offload import paths
from offload.ir.debug_info import DebugInfo, Position
from offload.ir.module import REFERENCE, Module, Symbol

_LIBRARY_FOLDERS = (str(paths.HEADERS), "/usr/include/", "/usr/lib/gcc/")


class Reporter:
    def __init__(self, module: Module, roots: Iterable[str]) -> None:
        self.module = module
        self.debug = DebugInfo(module)
        self.users = module.reachable(roots)
        self.messages: list[str] = []
        self.failed = False

    def error(self, symbol: Symbol, line: str, message: str, *notes: str) -> None:
        """`line` is the offending line of `symbol`'s text."""
        self.failed = True
        self._report("error", symbol, line, message, notes)

    def warning(self, symbol: Symbol, line: str, message: str, *notes: str) -> None:
        self._report("warning", symbol, line, message, notes)

    def use_of(self, name: str) -> tuple[Symbol, str] | None:
        """A symbol that refers to `name`, and the line that does."""
        user = self.users[name]
        if user is None:
            return None
        symbol = self.module.symbols[user]
        return symbol, next(x for x in symbol.text.split("\n") if name in REFERENCE.findall(x))

    def _report(
        self, severity: str, symbol: Symbol, line: str, message: str, notes: Iterable[str]
    ) -> None:
        position = self._users_position(symbol, line)
        lines = [f"{position or 'pyoffload'}: {severity}: {message}"]
        if position:
            lines += _excerpt(position)
        text = "\n".join((*lines, *(f"note: {note}" for note in notes)))
        if text not in self.messages:
            self.messages.append(text)

    def _users_position(self, symbol: Symbol, line: str) -> Position | None:
        """Climbs out of library headers, towards the kernel."""
        use: tuple[Symbol, str] | None = (symbol, line)
        innermost = None
        while use is not None:
            symbol, line = use
            position = self.debug.position(self.debug.node(self.debug.attachment(line)))
            position = position or self.debug.position(self.debug.describe(symbol))
            if position and not _is_in_library(position):
                return position
            innermost = innermost or position
            use = self.use_of(symbol.name)
        return innermost


def _is_in_library(position: Position) -> bool:
    return os.path.abspath(position.file).startswith(_LIBRARY_FOLDERS)  # noqa: PTH100


def _excerpt(position: Position) -> list[str]:
    linecache.checkcache(position.file)
    source = linecache.getline(position.file, position.line).rstrip()
    if not source:
        return []
    lines = [f"{position.line:5} | {source.expandtabs()}"]
    if position.column:
        indent = len(source[: position.column - 1].expandtabs())
        lines.append(f"      | {' ' * indent}^")
    return lines
