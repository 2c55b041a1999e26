"""A function under construction.

Values pass between blocks in variables, which LLVM turns back into registers. A variable that is
still needed when a group stops at a barrier becomes an array, with an element for each group.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple


class Variable(NamedTuple):
    name: str
    type: str
    stored_type: str


class _Write(NamedTuple):
    variable: Variable
    value: str


@dataclass
class _Block:
    label: str
    lines: list[str | _Write] = field(default_factory=list)
    successors: list[str] = field(default_factory=list)
    read_first: set[Variable] = field(default_factory=set)
    written: set[Variable] = field(default_factory=set)


class Code:
    def __init__(self, stored_as: Mapping[str, str]) -> None:
        """`stored_as` gives some vectors of i1 a type of wider integers to be kept in."""
        self._stored_as = stored_as
        self._numbers = count()
        self._blocks: list[_Block] = []
        # In the order of their first use, so that the text is the same in every run.
        self.read_variables: dict[Variable, None] = {}

    def fresh(self, stem: str) -> str:
        return f"%{stem}{next(self._numbers)}"

    def variable(self, type_: str) -> Variable:
        return Variable(self.fresh("variable"), type_, self._stored_as.get(type_, type_))

    @property
    def label(self) -> str:
        return self._blocks[-1].label

    def start(self, label: str) -> None:
        self._blocks.append(_Block(label))

    def take_lines(self) -> list[str]:
        """Removes the current block, which must not branch, and returns its instructions."""
        return [line for line in self._blocks.pop().lines if isinstance(line, str)]

    def do(self, instruction: str) -> None:
        self._blocks[-1].lines.append(instruction)

    def value(self, instruction: str) -> str:
        name = self.fresh("v")
        self.do(f"{name} = {instruction}")
        return name

    def read(self, variable: Variable) -> str:
        self._note_read(variable)
        value = self.value(f"load {variable.stored_type}, ptr {variable.name}")
        if variable.stored_type == variable.type:
            return value
        return self.value(f"icmp slt {variable.stored_type} {value}, zeroinitializer")

    def read_element(self, variable: Variable, type_: str, index: str) -> str:
        """Of a vector of whole bytes, which then stays in memory. `index` is an i32."""
        self._note_read(variable)
        address = self.value(f"getelementptr {type_}, ptr {variable.name}, i32 {index}")
        return self.value(f"load {type_}, ptr {address}")

    def _note_read(self, variable: Variable) -> None:
        self.read_variables[variable] = None
        if variable not in self._blocks[-1].written:
            self._blocks[-1].read_first.add(variable)

    def write(self, variable: Variable, value: str) -> None:
        self._blocks[-1].written.add(variable)
        self._blocks[-1].lines.append(_Write(variable, value))

    def end(self, terminator: str, successors: Iterable[str]) -> None:
        """`successors` are where this group goes next, whatever others do in between."""
        self.do(terminator)
        self._blocks[-1].successors = list(successors)

    def jump(self, target: str) -> None:
        self.end(f"br label {target}", [target])

    def branch(self, condition: str, if_true: str, if_false: str) -> None:
        self.end(f"br i1 {condition}, label {if_true}, label {if_false}", [if_true, if_false])

    def choose(
        self, condition: str, type_: str, if_true: Callable[[], str], if_false: Callable[[], str]
    ) -> str:
        """An if statement whose arms give a value, unless the type is void."""
        arms = {self.fresh("then"): if_true, self.fresh("else"): if_false}
        after = self.fresh("after")
        self.branch(condition, *arms)
        results = []
        for label, arm in arms.items():
            self.start(label)
            results.append(f"[ {arm()}, {self.label} ]")
            self.jump(after)
        self.start(after)
        return "" if type_ == "void" else self.value(f"phi {type_} {', '.join(results)}")

    def needed_at(self, labels: Iterable[str]) -> set[Variable]:
        """The variables that may be read after one of these blocks starts, before a write."""
        live = {block.label: set(block.read_first) for block in self._blocks}
        changed = True
        while changed:
            changed = False
            for block in reversed(self._blocks):
                before = len(live[block.label])
                for successor in block.successors:
                    live[block.label] |= live.get(successor, set()) - block.written
                changed |= len(live[block.label]) != before
        return set().union(*(live[label] for label in labels))

    def lines(self) -> Iterator[str]:
        for block in self._blocks:
            yield f"{block.label[1:]}:"
            for line in block.lines:
                if isinstance(line, str):
                    yield f"  {line}"
                elif line.variable in self.read_variables:
                    yield from self._store(*line)

    def _store(self, variable: Variable, value: str) -> Iterator[str]:
        if variable.stored_type != variable.type:
            narrow, value = value, self.fresh("v")
            yield f"  {value} = sext {variable.type} {narrow} to {variable.stored_type}"
        yield f"  store {variable.stored_type} {value}, ptr {variable.name}"
