"""An inspection or a stage as text, in colour on a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from offload.inspection.figures import COLUMNS, figures
from offload.inspection.model import Advice, Function, Inspection, Kernel, Variable
from offload.inspection.positions import SourceTexts

_STYLES = {"bold": 1, "dim": 2, "correctness": 31, "performance": 33, "name": 36}
_LEXERS = {"amdgcn": "amdgpu", "x86": "gas"}
_QUALIFIERS = (
    "global",
    "host",
    "device",
    "shared",
    "constant",
    "managed",
    "forceinline",
    "noinline",
)


def wants_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def highlighted(text: str, language: str) -> str:
    import pygments
    from pygments.formatters import TerminalFormatter
    from pygments.lexers import get_lexer_by_name
    from pygments.token import Error, Text

    lexer = get_lexer_by_name(_LEXERS.get(language, language))
    # The lexers are older than the syntax, and would mark what they don't know as wrong.
    tokens = ((Text if kind is Error else kind, x) for kind, x in lexer.get_tokens(text))
    return pygments.format(tokens, TerminalFormatter())


@dataclass(frozen=True)
class Printer:
    colour: bool

    def inspection(self, found: Inspection) -> str:
        sources = SourceTexts()
        instantiated = {(kernel.file, kernel.line) for kernel in found.kernels}
        unused = [each for each in found.templates if (each.file, each.line) not in instantiated]
        sections = {
            "Kernels": [line for each in found.kernels for line in self._kernel(each)][:-1],
            "Kernel templates without an instance": list(map(self._function, unused)),
            "Functions": list(map(self._function, found.functions)),
            "Variables": list(map(self._variable, found.variables)),
            "Advice": [x for each in found.advice for x in self._advice(each, found, sources)],
            "Notes": list(found.notes),
        }
        sections["Kernels"] = sections["Kernels"] or ["none"]
        lines = [
            f"{self._style('bold', found.file)}: {found.kind}, {', '.join(found.architectures)}"
        ]
        for title, body in sections.items():
            if body:
                lines += ["", self._style("bold", title), *(f"  {x}".rstrip() for x in body)]
        return "\n".join(lines) + "\n"

    def _style(self, style: str, text: str) -> str:
        return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if self.colour else text

    def _place(self, each: Kernel | Function | Variable) -> str:
        return f"  {self._style('dim', f'{each.file}:{each.line}')}" if each.line else ""

    def _kernel(self, kernel: Kernel) -> Iterator[str]:
        hidden = ("global", "launch_bounds(")
        attributes = [each for each in kernel.attributes if not each.startswith(hidden)]
        if kernel.launch_bounds:
            attributes.append(f"__launch_bounds__({', '.join(map(str, kernel.launch_bounds))})")
        name, parameters = self._style("name", kernel.name), ", ".join(map(str, kernel.parameters))
        yield f"{_qualifiers(attributes)}{name}({parameters}){self._place(kernel)}"
        head, *rows = _table([COLUMNS, *(figures(each) for each in kernel.resources)])
        yield from (f"  {row}" for row in (self._style("dim", head), *rows))
        yield from (f"  {each.arch}: {note}" for each in kernel.resources for note in each.notes)
        yield ""

    def _function(self, function: Function) -> str:
        arguments = function.template_parameters
        name = self._style("name", function.name) + (
            f"<{', '.join(arguments)}>" if arguments else ""
        )
        parameters = ", ".join(map(str, function.parameters))
        head = f"{_qualifiers(function.attributes)}{function.result}"
        return f"{head} {name}({parameters}){self._place(function)}"

    def _variable(self, variable: Variable) -> str:
        qualifiers = _qualifiers(variable.attributes or [variable.space])
        details = [] if variable.size is None else [f"{variable.size} bytes"]
        details += [f"in {variable.function}"] if variable.function else []
        element, bracket, extents = variable.type.partition("[")
        # A bare code object records no type, only a size.
        element = "" if element[:1].isdigit() else f"{element} "
        head = f"{qualifiers}{element}{self._style('name', variable.name)}{bracket}{extents}"
        return ", ".join((head, *details)) + self._place(variable)

    def _advice(self, advice: Advice, found: Inspection, sources: SourceTexts) -> Iterator[str]:
        is_general = set(advice.architectures) == set(found.architectures)
        where = "" if is_general else f" on {', '.join(advice.architectures)}"
        severity = "warning" if advice.category == "correctness" else "advice"
        label = self._style(advice.category, f"{severity}{where}:")
        yield f"{advice.file}:{advice.line}: {label} {advice.message} [{advice.topic}]"
        if source := sources.line(advice.file, advice.line).strip():
            yield self._style("dim", f"{advice.line:5} | {source}")
        yield f"  fix: {advice.fix}"


def _qualifiers(attributes: Sequence[str]) -> str:
    return "".join(f"__{each}__ " if each in _QUALIFIERS else f"{each} " for each in attributes)


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
