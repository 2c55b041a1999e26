"""Reads names and source positions from debug metadata, and strips it."""

from __future__ import annotations

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath

from offload.ir.module import Module, Symbol, unescape

Node = dict[str, str]

_FIELD = re.compile(r'(\w+): ("[^"]*"|[^,)]+)')
_KIND = re.compile(r"(?:distinct )?!(DI\w+)\(")
_NODE_ID = re.compile(r"!\d+")
_ATTACHMENT = re.compile(r" !dbg (!\d+)")
_DEBUG_SYNTAX = re.compile(r"\n +#dbg_.*|,? !(?:dbg|heapallocsite|DIAssignID) !\d+")


@dataclass(frozen=True)
class Position:
    file: str
    line: int
    column: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" + (f":{self.column}" if self.column else "")


class DebugInfo:
    def __init__(self, module: Module) -> None:
        self._metadata = module.metadata
        self._nodes: dict[str, Node] = {}

    def node(self, reference: str | None) -> Node:
        """A node's fields, with its class as "kind". Empty for a missing or null reference."""
        if reference is None or reference not in self._metadata:
            return {}
        if reference not in self._nodes:
            text = self._metadata[reference]
            kind = _KIND.match(text)
            self._nodes[reference] = {**dict(_FIELD.findall(text)), "kind": kind[1] if kind else ""}
        return self._nodes[reference]

    def items(self, reference: str | None) -> list[str]:
        return re.findall(r"!\d+|null", self._metadata.get(reference or "", ""))

    def attachment(self, line: str) -> str | None:
        match = _ATTACHMENT.search(line)
        return match[1] if match else None

    def describe(self, symbol: Symbol) -> Node:
        """The node of a function or a variable."""
        node = self.node(self.attachment(symbol.head))
        return self.node(node["var"]) if "var" in node else node

    def parameters(self, function: Symbol) -> dict[int, Node]:
        """By position, from 0."""
        return self._parameters.get(self.attachment(function.head) or "", {})

    def name(self, symbol: Symbol) -> str:
        return self.qualified_name(self.describe(symbol)) or unescape(symbol.name)

    def qualified_name(self, node: Node) -> str:
        """As a program would write it: anonymous and inline namespaces are left out."""
        parts = [unescape(node.get("name", ""))]
        scope = self.node(node.get("scope"))
        while scope.get("kind") in ("DINamespace", "DICompositeType"):
            if "name" in scope and "exportSymbols" not in scope:
                parts.append(unescape(scope["name"]))
            scope = self.node(scope.get("scope"))
        return "::".join(reversed(parts)) if parts[0] else ""

    def position(self, node: Node) -> Position | None:
        """Of a declaration or a DILocation."""
        file = self.node(node.get("file") or self.node(node.get("scope")).get("file"))
        if not file or not int(node.get("line", 0)):
            return None
        name, directory = unescape(file["filename"]), unescape(file["directory"])
        # Clang splits a path outside the working folder at the part that the two share.
        if directory not in self._working_folders:
            name = str(PurePath(directory, name))
        return Position(name, int(node["line"]), int(node.get("column", 0)))

    @cached_property
    def _working_folders(self) -> set[str]:
        units = (self.node(each) for each in self.items("!llvm.dbg.cu"))
        return {unescape(self.node(unit["file"])["directory"]) for unit in units}

    @cached_property
    def _parameters(self) -> dict[str, dict[int, Node]]:
        by_function: dict[str, dict[int, Node]] = {}
        for reference, text in self._metadata.items():
            if text.startswith("!DILocalVariable(") and "arg: " in text:
                node = self.node(reference)
                if "arg" in node:
                    by_function.setdefault(node["scope"], {})[int(node["arg"]) - 1] = node
        return by_function


def strip_debug_info(module: Module) -> None:
    """Also drops the other metadata that nothing refers to any more."""
    module.metadata.pop("!llvm.dbg.cu", None)
    pending = [name for name in module.metadata if not name[1].isdigit()]
    for symbol in module.symbols.values():
        code = symbol.text if symbol.is_function else symbol.text[symbol.text.rfind('"') + 1 :]
        stripped = _DEBUG_SYNTAX.sub("", code)
        symbol.text = symbol.text[: len(symbol.text) - len(code)] + stripped
        pending += _NODE_ID.findall(stripped)

    def without_locations(operand: re.Match[str]) -> str:
        return "" if _KIND.match(module.metadata.get(operand[1], "")) else operand[0]

    live: dict[str, str] = {}
    while pending:
        name = pending.pop()
        if name not in live and name in module.metadata:
            # A loop's node lists its first and last position.
            live[name] = re.sub(r", (!\d+)", without_locations, module.metadata[name])
            pending += _NODE_ID.findall(live[name])
    module.metadata = {name: live[name] for name in module.metadata if name in live}
