"""The table of the places that call the checker. native/cpu/executor/check/accesses.h reads it."""

from __future__ import annotations

from enum import IntFlag
from pathlib import Path

from offload.backends.cpu.tables import SITES, Strings
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Function, Program
from offload.errors import CompileError
from offload.ir.debug_info import DebugInfo, Node, Position
from offload.ir.module import unescape
from offload.paths import HEADERS

_SITE = "{ ptr, ptr, i32, i16, i16 }"
_MAX_SITES = 1 << 18
_UNKNOWN = Position("<device library>", 0)


class Flag(IntFlag):
    NONE = 0
    WRITES = 1
    VOLATILE = 2
    ATOMIC = 4
    COPY = 8
    IGNORES_VALUE = 16
    HAS_VALUE = 32
    LIBRARY = 64
    ORDERS = 128
    GIVES_ORIGIN = 256
    AFTER_ATOMICS = 512


class Sites:
    def __init__(self, program: Program) -> None:
        self._program = program
        self.debug = DebugInfo(program.module)
        self.string = Strings(program, "site_text")
        self._rows: list[str] = []

    def add(
        self, instruction: Instruction, flags: Flag = Flag.NONE, alignment: int = 1, name: str = ""
    ) -> str:
        """Returns an operand that points to the new site."""
        position = self._positions(instruction)[0]
        described = self.string(name) if name else "null"
        self._rows.append(
            f"{_SITE} {{ ptr {self.string(position.file)}, ptr {described}, i32 {position.line}, "
            f"i16 {flags.value}, i16 {alignment} }}"
        )
        return f"ptr getelementptr ({_SITE}, ptr {SITES}, i64 {self.latest})"

    @property
    def latest(self) -> int:
        """The index of the site that was added last."""
        return len(self._rows) - 1

    def callers(self, instruction: Instruction) -> str:
        """The user's calls that lead to it, as far as they were inlined."""
        return "".join(
            f", called from {each.file}:{each.line}" for each in self._positions(instruction)[1:]
        )

    def add_table(self) -> None:
        if len(self._rows) > _MAX_SITES:
            raise CompileError(
                f"cannot check a file with {len(self._rows)} memory accesses",
                why=f"the limit is {_MAX_SITES}",
                fix="move some kernels to another file",
            )
        rows = ", ".join(self._rows)
        self._program.module.add(
            f"{SITES} = dso_local constant [{len(self._rows)} x {_SITE}] [{rows}]"
        )

    def is_in_system_header(self, function: Function) -> bool:
        return self._is_system(self.debug.node(self.debug.attachment(function.header)))

    def _positions(self, instruction: Instruction) -> list[Position]:
        """The user's lines among the calls that were inlined, innermost first."""
        location = self.debug.node(self.debug.attachment(instruction.location))
        positions, fallback = [], self.debug.position(location) or _UNKNOWN
        while location:
            position = self.debug.position(location)
            if position and not self._is_system(self.debug.node(location["scope"])):
                positions.append(position)
            location = self.debug.node(location.get("inlinedAt"))
        return positions or [fallback]

    def _is_system(self, scope: Node) -> bool:
        file = self.debug.node(scope.get("file"))
        if not file:
            return False
        path = str(Path(unescape(file["directory"]), unescape(file["filename"])))
        return path.startswith((f"{HEADERS}/", "/usr/include/")) or "/include/c++/" in path
