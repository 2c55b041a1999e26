"""Follows values that may be undefined, so that only their use is reported.

Correct programs often compute with a value from an inactive lane or from unwritten shared memory,
in threads whose results nobody looks at. So beside each value that may come from one goes its
origin: an i64 from the checker, which is zero while the value is defined.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import count

from offload.backends.cpu import hooks
from offload.backends.cpu.checking.local_arrays import LocalArray, find_local_arrays
from offload.backends.cpu.checking.sites import Sites
from offload.backends.cpu.text.flow import Flow
from offload.backends.cpu.text.instruction import BINARY, CASTS, COMPARISONS, Instruction
from offload.backends.cpu.text.layout import Layout
from offload.backends.cpu.text.program import Block, Function

# These libraries write to nothing but their own stack.
SELF_CONTAINED = ("@__ocml_", "@__offload_math_", "@__offload_numeric_")

_COMPUTATIONS = (BINARY | CASTS | COMPARISONS) | {
    *("phi", "select", "fneg", "freeze", "getelementptr"),
    *("insertvalue", "extractvalue", "insertelement", "extractelement", "shufflevector"),
}
_BRANCHES = ("br", "switch")
_HINTS = ("@llvm.lifetime.", "@llvm.assume", "@llvm.experimental.noalias.")

_PREFIX = "%undefined."
_ORIGIN_BYTES = 8
_USE = f"{hooks.PREFIX}check_origin"
_CLEAR = "@llvm.memset.p0.i64"
ORIGIN_DECLARATION = f"declare void {_CLEAR}(ptr, i8, i64, i1)"
_EITHER = f"{hooks.PREFIX}either_origin"
ORIGIN_FUNCTIONS = (
    f"""\
define internal void {_USE}(ptr %site, i64 %origin, ptr %at, i64 %bytes) alwaysinline {{
entry:
  %is_defined = icmp eq i64 %origin, 0
  br i1 %is_defined, label %done, label %tell
tell:
  call void {hooks.PREFIX}use_undefined(ptr %site, i64 %origin, ptr %at, i64 %bytes) cold
  br label %done
done:
  ret void
}}""",
    f"""\
define internal i64 {_EITHER}(i64 %first, i64 %second) alwaysinline {{
entry:
  %is_defined = icmp eq i64 %first, 0
  %origin = select i1 %is_defined, i64 %second, i64 %first
  ret i64 %origin
}}""",
)


class Origins:
    """Of one function. Whoever checks a source defines its origin, under the name from `of`."""

    def __init__(
        self, function: Function, layout: Layout, is_source: Callable[[Instruction], bool]
    ) -> None:
        self._function, self._layout, self._flow = function, layout, Flow.of(function)
        self._arrays = find_local_arrays(function, layout)
        # For those that may hold undefined values, an array of their elements' origins.
        self._shadows: dict[LocalArray, str] = {}
        self._numbers = count()
        self._names: dict[str, str] = {}
        # Branches that only choose between values, and the block in which their ways meet.
        self._joins: dict[Instruction, Block] = {}
        self._spread([each for each in function.instructions() if each.result and is_source(each)])
        # A branch leaves its origin in a variable, for the phis of its join.
        self._variables = {join: self._new_name() for join in self._joins.values()}

    def of(self, value: str) -> str:
        return self._names.get(value, "0")

    def is_own(self, address: str) -> bool:
        """Whether origins are kept there."""
        return address.startswith(_PREFIX)

    def add_checks(self, sites: Sites) -> None:
        if not self._names:
            return
        for block in self._function.blocks:
            phis = block.phis
            rewritten = [*phis, *map(Instruction, self._merge(block))]
            for each in block.instructions[len(phis) :]:
                before, after = self._around(each, sites)
                after += self._follow_element(each)
                rewritten += [Instruction(line + each.location) for line in before]
                rewritten.append(each)
                rewritten += [Instruction(line + each.location) for line in after]
            block.instructions = rewritten
        start = []
        for name in self._variables.values():
            start += [f"{name} = alloca i64", f"store i64 0, ptr {name}, align 8"]
        for array, name in self._shadows.items():
            start += [f"{name} = alloca [{array.length} x i64]", self._clear(array)]
        self._function.blocks[0].instructions[:0] = map(Instruction, start)

    def _new_name(self) -> str:
        return f"{_PREFIX}{next(self._numbers)}"

    def _spread(self, waiting: list[Instruction]) -> None:
        users: dict[str, list[tuple[Instruction, Block]]] = {}
        for block in self._function.blocks:
            for each in block.instructions:
                for name in each.uses:
                    users.setdefault(name, []).append((each, block))
        while waiting:
            value = waiting.pop().result
            if value in self._names:
                continue
            self._names[value] = self._new_name()
            for user, block in users.get(value, ()):
                if _computes(user):
                    waiting.append(user)
                elif user.opcode in _BRANCHES and (join := _join_after(block, self._flow)):
                    self._joins[user] = join
                    waiting += join.phis
                elif user.opcode == "store" and user.operands[0].value == value:
                    array = self._arrays.get(user)
                    if array and array not in self._shadows:
                        self._shadows[array] = self._new_name()
                        waiting += [each for each in array.accesses if each.opcode == "load"]

    def _merge(self, block: Block) -> list[str]:
        phis, lines, branch = [], [], "0"
        if variable := self._variables.get(block):
            branch = self._new_name()
            lines = [f"{branch} = load i64, ptr {variable}, align 8"]
            lines.append(f"store i64 0, ptr {variable}, align 8")
        for phi in block.phis:
            if phi.result in self._names:
                pairs = zip(phi.operands, phi.extras, strict=True)
                incoming = ", ".join(f"[ {self.of(each.value)}, {label} ]" for each, label in pairs)
                name = self._new_name()
                phis.append(f"{name} = phi i64 {incoming}")
                lines += self._combine([name, branch], self.of(phi.result))
        return phis + lines

    def _around(self, instruction: Instruction, sites: Sites) -> tuple[list[str], list[str]]:
        """What goes before it, and what after."""

        def use(origins: Iterable[str], where: str = "ptr null, i64 0") -> list[str]:
            return [
                f"call void {_USE}({sites.add(instruction)}, i64 {origin}, {where})"
                for origin in origins
                if origin != "0"
            ]

        origins = [self.of(each) for each in dict.fromkeys(instruction.uses) if each in self._names]
        if not origins or instruction.callee.startswith(_HINTS):
            return [], []
        if instruction.opcode == "select" and instruction.operands[0].type == "i1":
            condition, first, second = (each.value for each in instruction.operands)
            name = self._new_name()
            choice = f"{name} = select i1 {condition}, i64 {self.of(first)}, i64 {self.of(second)}"
            return [
                choice,
                *self._combine([self.of(condition), name], self.of(instruction.result)),
            ], []
        if _computes(instruction):
            return self._combine(origins, self.of(instruction.result)), []
        if instruction in self._joins:
            variable = self._variables[self._joins[instruction]]
            earlier, name = self._new_name(), self._new_name()
            load = f"{earlier} = load i64, ptr {variable}, align 8"
            store = f"store i64 {name}, ptr {variable}, align 8"
            return [load, *self._combine([earlier, *origins], name), store], []
        if instruction.callee == hooks.SHUFFLE:
            lanes, _, source_lane = (self.of(each.value) for each in instruction.operands)
            return use([lanes, source_lane]), []
        if instruction.opcode == "store":
            value, address = instruction.operands
            if instruction in self._arrays:
                return use([self.of(address.value)]), []
            where = f"{address}, i64 {self._layout.stored_size(value.type)}"
            return use([self.of(address.value)]), use([self.of(value.value)], where)
        return use(origins), []

    def _follow_element(self, access: Instruction) -> list[str]:
        """It goes after the access, whose bounds have then been checked."""
        array = self._arrays.get(access)
        if array is None or array not in self._shadows:
            return []
        if access.opcode == "call":
            return [self._clear(array)]
        name = self._new_name()
        lines = [
            f"{name}.address = ptrtoint {access.address} to i64",
            f"{name}.start = ptrtoint ptr {array.address} to i64",
            f"{name}.offset = sub i64 {name}.address, {name}.start",
            f"{name}.index = udiv i64 {name}.offset, {array.element_bytes}",
            f"{name} = getelementptr i64, ptr {self._shadows[array]}, i64 {name}.index",
        ]
        if access.opcode == "load":
            return [*lines, f"{self.of(access.result)} = load i64, ptr {name}, align 8"]
        return [*lines, f"store i64 {self.of(access.operands[0].value)}, ptr {name}, align 8"]

    def _clear(self, array: LocalArray) -> str:
        size = array.length * _ORIGIN_BYTES
        return f"call void {_CLEAR}(ptr {self._shadows[array]}, i8 0, i64 {size}, i1 false)"

    def _combine(self, origins: list[str], result: str) -> list[str]:
        lines, combined = [], origins[0]
        for origin in origins[1:]:
            if origin != "0":
                name = self._new_name()
                lines.append(f"{name} = call i64 {_EITHER}(i64 {combined}, i64 {origin})")
                combined = name
        return [*lines, f"{result} = bitcast i64 {combined} to i64"]


def _computes(instruction: Instruction) -> bool:
    """Whether it does nothing but give a result."""
    if instruction.opcode != "call":
        return instruction.opcode in _COMPUTATIONS
    pure = ("@llvm.", *SELF_CONTAINED, *hooks.COORDINATES)
    return bool(instruction.result) and instruction.callee.startswith(pure)


def _join_after(start: Block, flow: Flow) -> Block | None:
    """Where the ways out of a block meet again, if they neither loop nor change anything."""
    if start.label not in flow.blocks:
        return None
    position = flow.positions
    label, ahead = start.label, set()
    while all(position[each] > position[label] for each in flow.successors[label]):
        ahead.update(flow.successors[label])
        label = min(ahead, key=position.__getitem__)
        ahead.remove(label)
        if not ahead:
            return flow.blocks[label]
        if not all(map(_changes_nothing, flow.blocks[label].instructions)):
            break
    return None


def _changes_nothing(instruction: Instruction) -> bool:
    return (
        instruction.opcode in (*_BRANCHES, "load")
        or instruction.is_debug_record
        or instruction.callee.startswith(_HINTS)
        or _computes(instruction)
    )
