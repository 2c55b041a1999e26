"""A module's text, split into the pieces that the other steps read and edit.

llvmlite can neither edit instructions nor read debug information, so both are done on the text,
which LLVM prints in one regular form.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

NAME = r'(?:[-\w.$]+|"[^"]*")'
REFERENCE = re.compile(rf"@({NAME})")
LOCAL = re.compile(rf"%{NAME}")
BRANCH_TARGET = re.compile(rf"label (%{NAME})")
# A block's label, and its instructions.
BLOCK = re.compile(rf"^({NAME}):.*\n((?:  .*\n)+)", re.M)

_PIECE = re.compile(r"^define .*\n(?:.*\n)*?\}$|^[^;\n].*", re.M)
_STRING_CONSTANT = re.compile(r'\bc"[^"]*"')
_LINKAGE = re.compile(
    r"(?:(?:private|internal|available_externally|linkonce(?:_odr)?|weak(?:_odr)?|common"
    r"|dso_local|hidden|protected) )*"
)
# Strings are matched too, so that what is inside them is passed over.
_COMDAT = re.compile(rf'("[^"]*")|,? comdat(?:\(\${NAME}\))?(?=[ ,]|$)')
_BRACKETS = re.compile(r'"[^"]*"|[][(){}<>,]')


@dataclass
class Symbol:
    """A function, variable or alias."""

    name: str  # as the IR spells it, without the @
    text: str

    @property
    def head(self) -> str:
        """The first line, without the contents of strings."""
        return _STRING_CONSTANT.sub('c""', self.text.partition("\n")[0])

    @property
    def is_function(self) -> bool:
        return not self.text.startswith("@")

    @property
    def is_defined(self) -> bool:
        if self.is_function:
            return self.text.startswith("define")
        return not self.text.startswith((" = external ", " = extern_weak "), len(self.name) + 1)

    @property
    def is_kernel(self) -> bool:
        return self.text.startswith("define") and bool(re.search(r"\w_kernel void @", self.head))

    @property
    def is_host_visible(self) -> bool:
        """Whether it is a variable that the host may read and write by name."""
        return not self.is_function and self.is_defined and " externally_initialized " in self.head

    @property
    def address_space(self) -> int:
        match = re.search(r" addrspace\((\d+)\) (?:\w+ )?(?:global|constant) ", self.head)
        return int(match[1]) if match else 0

    @property
    def value_type(self) -> str:
        """Of a variable."""
        rest = re.split(r" (?:global|constant) ", self.head, maxsplit=1)[1]
        return leading_type(rest)

    @property
    def parameters(self) -> list[str]:
        head = self.head
        return split_list(head, head.index(f"@{self.name}(") + len(self.name) + 1)

    def references(self) -> Iterable[str]:
        return dict.fromkeys(REFERENCE.findall(self.text if self.is_function else self.head))

    def set_linkage(self, linkage: str) -> None:
        """Replaces a definition's linkage and visibility, and takes it out of its comdat."""
        start = len("define ") if self.is_function else len(self.name) + len("@ = ")
        head, newline, body = self.text.partition("\n")
        old = _LINKAGE.match(head, start)
        assert old is not None
        rest = _COMDAT.sub(r"\1", head[old.end() :])
        self.text = f"{head[:start]}{linkage} {rest}{newline}{body}"


@dataclass
class Module:
    header: list[str] = field(default_factory=list)
    types: dict[str, str] = field(default_factory=dict)
    symbols: dict[str, Symbol] = field(default_factory=dict)
    attributes: dict[str, str] = field(default_factory=dict)
    metadata: dict[str, str] = field(default_factory=dict)

    @staticmethod
    def parse(text: str) -> Module:
        module = Module()
        for piece in _PIECE.findall(text):
            if piece.startswith("!"):
                name, _, value = piece.partition(" = ")
                module.metadata[name] = value
            elif piece.startswith(("@", "define ", "declare ")):
                module.add(piece)
            elif piece.startswith("%"):
                name, _, value = piece.rpartition(" = type ")
                module.types[name] = value
            elif piece.startswith("attributes "):
                name, _, value = piece.removeprefix("attributes ").partition(" = ")
                module.attributes[name] = value
            else:
                module.header.append(piece)
        return module

    def __str__(self) -> str:
        symbols = self.symbols.values()
        lines = [
            *self.header,
            *(f"{name} = type {value}" for name, value in self.types.items()),
            *(each.text for each in symbols if not each.is_function),
            *(f"\n{each.text}" for each in symbols if each.is_function),
            "",
            *(f"attributes {name} = {value}" for name, value in self.attributes.items()),
            *(f"{name} = {value}" for name, value in self.metadata.items()),
        ]
        return "\n".join(lines) + "\n"

    @property
    def is_amdgcn(self) -> bool:
        return any(line.startswith('target triple = "amdgcn') for line in self.header)

    @property
    def kernels(self) -> list[Symbol]:
        return [each for each in self.symbols.values() if each.is_kernel]

    def add(self, text: str) -> None:
        name = REFERENCE.search(text)
        assert name is not None
        self.symbols[name[1]] = Symbol(name[1], text)

    def functions(self) -> Iterator[Symbol]:
        return (each for each in self.symbols.values() if each.is_function and each.is_defined)

    def undefined(self) -> list[str]:
        """The symbols that something else must supply. Dynamic shared memory is not among them."""
        return [
            each.name
            for each in self.symbols.values()
            if not each.is_defined
            and not each.name.startswith("llvm.")
            and (each.is_function or each.address_space != SHARED_SPACE)
        ]

    def function_attributes(self, function: Symbol) -> str:
        group = re.search(r"\) (?:\w+ )*(#\d+)", function.head)
        return self.attributes[group[1]] if group else ""

    def reachable(self, roots: Iterable[str]) -> dict[str, str | None]:
        """Each symbol that the roots lead to, with the one that refers to it on a shortest path."""
        users: dict[str, str | None] = dict.fromkeys(roots)
        queue = list(users)
        for user in queue:
            for name in self.symbols[user].references():
                if name not in users and name in self.symbols:
                    users[name] = user
                    queue.append(name)
        return users

    def keep_only(self, roots: Iterable[str]) -> None:
        live = self.reachable(roots)
        self.symbols = {name: each for name, each in self.symbols.items() if name in live}
        # Debug information names the functions that are template arguments.
        for name, value in self.metadata.items():
            if "@" in value:
                self.metadata[name] = re.sub(
                    rf"(?<=[r)] )@({NAME})", lambda use: use[0] if use[1] in live else "null", value
                )


SHARED_SPACE = 3
CONSTANT_SPACE = 4


def split_list(text: str, opening: int) -> list[str]:
    """The comma-separated items inside the bracket at `opening`."""
    items, depth, start = [], 0, opening + 1
    for mark in _BRACKETS.finditer(text, opening):
        if mark[0] in "([{<":
            depth += 1
        elif mark[0] in ")]}>":
            depth -= 1
        if depth == 0 or (depth == 1 and mark[0] == ","):
            items.append(text[start : mark.start()].strip())
            start = mark.end()
        if depth == 0:
            break
    return [item for item in items if item]


def leading_type(text: str) -> str:
    """The type with which `text` begins."""
    simple = re.match(rf"ptr addrspace\(\d+\)|%{NAME}|\w+", text)
    if simple:
        return simple[0]
    depth = 0
    for mark in _BRACKETS.finditer(text):
        depth += (mark[0] in "([{<") - (mark[0] in ")]}>")
        if depth == 0:
            return text[: mark.end()]
    return text


def unescape(string: str) -> str:
    """The contents of a quoted IR string."""
    data = re.sub(
        rb"\\(\\|[0-9A-F]{2})",
        lambda escape: b"\\" if escape[1] == b"\\" else bytes.fromhex(escape[1].decode()),
        string.removeprefix('"').removesuffix('"').encode(),
    )
    return data.decode(errors="surrogateescape")
