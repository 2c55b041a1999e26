"""IR and assembly as functions, whose lines each know the user's line that they came from."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from offload.backends.cpu.text.flow import postorder
from offload.inspection.positions import Locator
from offload.ir.debug_info import Position
from offload.ir.module import Module, Symbol, unescape

_DEBUG_ATTACHMENT = re.compile(r",? !(?:dbg|heapallocsite|DIAssignID) !\d+")
_BEGIN = re.compile(r"-- Begin function (.+)")
_PTX_HEAD = re.compile(r"(?:\.\w+ )?\.(?:entry|func)\b")
_LOCATION = re.compile(r"\s*\.loc\s[^;#/]*(?:;|#|//)? ?(.*)")
_WORD = re.compile(r"[\w$][\w.$]*")
# Directives for the assembler and the debugger, and comments other than a block's name.
_NOISE = re.compile(
    r"\s*(?:\.(?:file|cfi_\w+|p2align|type|size|globl|protected|hidden|weak|text|section"
    r"|(?:end_)?amdhsa_\w+)\b|(?:\.L|\$L__)(?:tmp|func_begin|func_end)\d+:"
    r"|(?:;|#|//)(?! %bb\.\d+:)|$)"
)
_X86_BASELINE = ".baseline"


class Line(NamedTuple):
    text: str
    position: Position | None = None


@dataclass(frozen=True)
class Listing:
    functions: dict[str, list[Line]]  # by symbol
    references: dict[str, Iterable[str]]  # what each symbol names; variables are among them

    def reached_from(self, roots: Iterable[str]) -> list[str]:
        """The functions that the roots lead to, callers first."""
        order = postorder(reversed(list(roots)), lambda name: self.references.get(name, ()))
        return [name for name in reversed(order) if name in self.functions]


def entry_points(symbol: str, names: Iterable[str]) -> list[str]:
    """What stands for a kernel in a module. On the CPU: its vector loops, then a single thread."""
    return sorted(
        (
            name
            for name in names
            if name.startswith(f"{symbol}.") or unescape(name).replace(".", "_") == symbol
            if not name.endswith(_X86_BASELINE)
        ),
        reverse=True,
    )


def ir_listing(module: Module) -> Listing:
    locator = Locator(module)
    functions = {each.name: list(ir_lines(each, locator)) for each in module.functions()}
    return Listing(functions, {name: each.references() for name, each in module.symbols.items()})


def ir_lines(function: Symbol, locator: Locator) -> Iterator[Line]:
    """Without debug information."""
    head, *body = function.text.split("\n")
    yield Line(_DEBUG_ATTACHMENT.sub("", head), locator.of_symbol(function))
    for text in body:
        if not text.startswith("    #dbg_"):
            yield Line(_DEBUG_ATTACHMENT.sub("", text), locator.of_instruction(text))


def assembly_listing(text: str, locator: Locator) -> Listing:
    """`locator` is that of any IR of the same compilation."""
    functions = {name: list(_assembly_lines(body, locator)) for name, body in _functions(text)}
    references: dict[str, Iterable[str]] = {
        name: [
            word
            for word in dict.fromkeys(_WORD.findall("\n".join(line.text for line in lines)))
            if word in functions
        ]
        for name, lines in functions.items()
    }
    return Listing(functions, references)


def _functions(text: str) -> Iterator[tuple[str, list[str]]]:
    """LLVM marks each with comments. In PTX the head may precede one, and a brace follows."""
    lines = text.split("\n")
    name, start, last_head = None, 0, 0
    for index, line in enumerate(lines):
        if _PTX_HEAD.match(line):
            last_head = index
        if begin := _BEGIN.search(line):
            name, start = begin[1], last_head if line.startswith(")") else index
        elif name and line.startswith(f"{name}:"):
            start = index  # On x86-64 its constants come first.
        elif name and line.endswith("-- End function"):
            yield name, lines[start : index + 2 if lines[index + 1] == "}" else index]
            name = None


def _assembly_lines(body: list[str], locator: Locator) -> Iterator[Line]:
    position = None
    for text in body:
        if location := _LOCATION.match(text):
            position = locator.of_comment(location[1])
        elif not _NOISE.match(text):
            is_instruction = text[0].isspace() and not text.lstrip().startswith(".")
            shown = re.sub(r"\s+(?:;|#|//) (?:@|-- Begin function ).*", "", text).expandtabs()
            yield Line(shown.rstrip(), position if is_instruction else None)
