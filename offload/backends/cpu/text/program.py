"""A module whose functions can be taken apart. A body is parsed when it is first needed."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.layout import Layout
from offload.backends.cpu.text.syntax import GLOBAL, Operand, end_of_group, parse_operand
from offload.ir.module import NAME, Module, Symbol, split_list

_LABEL = re.compile(f"({NAME}):")
_CALL = re.compile(rf"(@{NAME})\(")
_INDIRECT_CALL = re.compile(rf"\bcall [^@\n]*%{NAME}\(")
_ADDRESS = re.compile(rf"(@{NAME})(?![-\w.$(])")


@dataclass(eq=False)
class Block:
    label: str  # with its %
    instructions: list[Instruction]

    @property
    def terminator(self) -> Instruction:
        return self.instructions[-1]

    @property
    def phis(self) -> list[Instruction]:
        return [each for each in self.instructions if each.opcode == "phi"]


class Function:
    """To take it apart, its values need names: numbers would have to stay in order."""

    def __init__(self, text: str) -> None:
        self.header, _, body = text.partition(" {\n")
        self._body = body.rstrip().removesuffix("}")
        self._blocks: list[Block] | None = None
        match = _CALL.search(self.header)
        assert match, self.header
        self.name: str = match[1]  # with its @

    def __str__(self) -> str:
        return f"{self.header} {{\n{self.body}}}"

    @property
    def body(self) -> str:
        if self._blocks is None:
            return self._body
        lines = []
        for block in self._blocks:
            lines.append(f"{block.label[1:]}:")
            lines.extend(map(str, block.instructions))
        return "\n".join(lines) + "\n"

    @body.setter
    def body(self, text: str) -> None:
        self._body, self._blocks = text, None

    @property
    def blocks(self) -> list[Block]:
        if self._blocks is None:
            self._blocks = list(_parse_blocks(self._body))
        return self._blocks

    def instructions(self) -> Iterator[Instruction]:
        for block in self.blocks:
            yield from block.instructions

    def definitions(self) -> dict[str, Instruction]:
        return {each.result: each for each in self.instructions() if each.result}

    @property
    def parameters(self) -> list[Operand]:
        listed = split_list(self.header, self._parameter_list())
        return [parse_operand(each) for each in listed if each != "..."]

    @property
    def callees(self) -> set[str]:
        return set(_CALL.findall(self.body))

    @property
    def calls_through_pointers(self) -> bool:
        return _INDIRECT_CALL.search(self.body) is not None

    @property
    def attributes_start(self) -> int:
        end = end_of_group(self.header, self._parameter_list())
        unnamed = re.match(r" (?:local_)?unnamed_addr", self.header[end:])
        return end + (unnamed.end() if unnamed else 0)

    def add_attributes(self, attributes: str) -> None:
        start = self.attributes_start
        self.header = f"{self.header[:start]} {attributes}{self.header[start:]}"

    def _parameter_list(self) -> int:
        return self.header.index(f"{self.name}(") + len(self.name)


class Program:
    def __init__(self, module: Module) -> None:
        """Takes the module's function definitions; all else stays in `self.module`."""
        self.module = module
        self.layout = Layout(module)
        self.functions: dict[str, Function] = {}
        for symbol in list(module.functions()):
            self.define(module.symbols.pop(symbol.name).text)

    def __str__(self) -> str:
        return "\n".join((str(self.module), *map(str, self.functions.values()), ""))

    def define(self, text: str) -> Function:
        function = Function(text)
        self.module.symbols.pop(function.name[1:], None)
        self.functions[function.name] = function
        return function

    def declare(self, declarations: Iterable[str]) -> None:
        for declaration in sorted(declarations):
            self.module.add(declaration)

    def variables(self) -> list[Symbol]:
        return [each for each in self.module.symbols.values() if not each.is_function]

    def attributes(self, function: Function) -> str:
        """Those written in its header, and those of its group."""
        listed = function.header[function.attributes_start :]
        groups = (self.module.attributes[each] for each in re.findall(r"#\d+", listed))
        return " ".join((listed, *groups))

    def change_attributes(self, function: Function, *, add: str, remove: str) -> None:
        """`remove` is a pattern. The function leaves its group, which others may share."""
        start = function.attributes_start
        listed = re.sub(
            r" (#\d+)",
            lambda group: self.module.attributes[group[1]][1:-1].rstrip(),
            function.header[start:],
        )
        kept = re.sub(rf" (?:{remove})(?= |$)", "", listed)
        function.header = f"{function.header[:start]} {add}{kept}"

    def add_metadata(self, node: str) -> str:
        number = len(self.module.metadata)
        while f"!{number}" in self.module.metadata:
            number += len(self.module.metadata)
        self.module.metadata[f"!{number}"] = node
        return f"!{number}"

    def address_taken(self) -> set[str]:
        """The functions that may be called through a pointer."""
        texts = [function.body for function in self.functions.values()]
        texts += [each.head for each in self.variables() if not each.name.startswith("llvm.")]
        return {name for text in texts for name in _ADDRESS.findall(text)} & self.functions.keys()


def pointer_root(pointer: str, definitions: Mapping[str, Instruction]) -> str:
    """The value that `pointer` is an offset from."""
    while pointer in definitions and definitions[pointer].opcode == "getelementptr":
        pointer = definitions[pointer].operands[0].value
    if pointer.startswith("getelementptr") and (match := GLOBAL.search(pointer)):
        return match[0]
    return pointer


def _parse_blocks(body: str) -> Iterator[Block]:
    block = None
    # Only a switch spans lines.
    joined = re.sub(r"\n    (?=i\d)|\n  (?=\])", " ", body)
    for line in joined.split("\n"):
        if line.startswith(" "):
            assert block is not None
            block.instructions.append(Instruction(line))
        elif match := _LABEL.match(line):
            if block:
                yield block
            block = Block(f"%{match[1]}", [])
    assert block is not None
    yield block
