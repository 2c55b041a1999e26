"""The checks before loads, stores, atomics and copies."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from offload.backends.cpu import hooks
from offload.backends.cpu.checking.alignment import LARGEST_ALIGNMENT
from offload.backends.cpu.checking.idioms import Idioms
from offload.backends.cpu.checking.sites import Flag, Sites
from offload.backends.cpu.checking.undefined import Origins
from offload.backends.cpu.retargeting import DYNAMIC_SHARED, is_shared
from offload.backends.cpu.text.instruction import ACCESSES, Instruction
from offload.backends.cpu.text.layout import scalar_bits
from offload.backends.cpu.text.program import Function, Program
from offload.backends.cpu.text.syntax import Operand
from offload.ir.module import unescape

_WORD_BYTES = 4
_ORDERINGS = re.compile(r" (?:acquire|release|acq_rel|seq_cst)\b")

_BOUNDS = f"{hooks.PREFIX}check_bounds"
CHECK_BOUNDS = f"""\
define internal void {_BOUNDS}(ptr %site, ptr %at, i64 %bytes, ptr %object, i64 %size) \
alwaysinline {{
entry:
  %address = ptrtoint ptr %at to i64
  %start = ptrtoint ptr %object to i64
  %offset = sub i64 %address, %start
  %room = sub i64 %size, %bytes
  %is_outside = icmp ugt i64 %offset, %room
  %is_too_long = icmp ugt i64 %bytes, %size
  %is_bad = or i1 %is_outside, %is_too_long
  br i1 %is_bad, label %fail, label %done
fail:
  call void {hooks.PREFIX}out_of_bounds(ptr %site, ptr %at, i64 %bytes, ptr %object, i64 %size)
  unreachable
done:
  ret void
}}"""


@dataclass(frozen=True)
class _Access:
    address: str
    bytes: str  # an i64
    alignment: int
    flags: Flag
    value: Operand | None = None
    origin: str = "0"  # The name under which a load's check is to give it.


@dataclass(frozen=True)
class _Object:
    """A variable that a pointer is known to lead into."""

    description: str
    bytes: int
    is_private: bool  # or constant: no other check applies


class AccessChecks:
    def __init__(self, program: Program, sites: Sites) -> None:
        self._program, self._sites, self._layout = program, sites, program.layout
        self._numbers = count()
        self._variables = {}
        for each in program.variables():
            name = unescape(sites.debug.describe(each).get("name", ""))
            kind = "shared variable" if is_shared(each) else "variable"
            if each.is_defined and f"@{each.name}" != DYNAMIC_SHARED:
                self._variables[f"@{each.name}"] = _Object(
                    f"the {kind} '{name}'" if name else "a constant",
                    self._layout.size(each.value_type),
                    is_private=" constant " in each.head,
                )

    def add_to(self, function: Function, idioms: Idioms, origins: Origins) -> None:
        objects = self._variables | self._local_objects(function)
        for block in function.blocks:
            rewritten = []
            for each in block.instructions:
                for access in self._accesses(each, idioms, origins):
                    if origins.is_own(access.address):
                        continue
                    root = idioms.root(access.address)
                    lines = self._checks(
                        each, access, root, objects.get(root), is_library(function)
                    )
                    rewritten += [Instruction(line + each.location) for line in lines]
                rewritten.append(each)
            block.instructions = rewritten

    def _local_objects(self, function: Function) -> dict[str, _Object]:
        names = {}
        for record in re.findall(r"#dbg_(?:declare|assign) ?\(.*", function.body):
            pointers, variable = re.findall(r"ptr (%[^,]+)", record), re.findall(r"!\d+", record)[0]
            if pointers:
                names[pointers[-1]] = unescape(self._sites.debug.node(variable).get("name", ""))
        types = {
            each.result: each.type
            for each in function.instructions()
            if each.opcode == "alloca" and not each.operands
        }
        for each in function.parameters:
            if copy := re.search(r"byval\((.*?)\) ", each.attributes):
                types[each.value] = copy[1]
        return {
            value: _Object(
                f"the local variable '{names[value]}'" if names.get(value) else "a local variable",
                self._layout.size(type_),
                is_private=True,
            )
            for value, type_ in types.items()
        }

    def _accesses(
        self, instruction: Instruction, idioms: Idioms, origins: Origins
    ) -> Iterator[_Access]:
        if instruction.opcode in ACCESSES:
            yield _Access(
                instruction.address.value,
                str(self._layout.stored_size(instruction.accessed_type)),
                instruction.alignment,
                _flags_of(instruction, idioms),
                value=instruction.operands[0] if instruction.opcode == "store" else None,
                origin=origins.of(instruction.result)
                if idioms.reads_shared_variable(instruction)
                else "0",
            )
        elif instruction.callee.startswith(("@llvm.memcpy.", "@llvm.memmove.", "@llvm.memset.")):
            destination, source, length = instruction.operands[:3]
            if length.type != "i64":
                return
            if source.type == "ptr":
                # LLVM's name for what is left of a variable that it has split: here, padding.
                flags = Flag.IGNORES_VALUE if ".sroa." in destination.value else Flag.COPY
                yield _Access(source.value, length.value, source.alignment, flags)
            yield _Access(destination.value, length.value, destination.alignment, Flag.WRITES)

    def _checks(
        self,
        instruction: Instruction,
        access: _Access,
        root: str,
        known: _Object | None,
        in_library: bool,
    ) -> list[str]:
        flags, lines = access.flags, []
        where = f"ptr {access.address}, i64 {access.bytes}"
        if in_library:
            if Flag.WRITES not in flags or (known and known.is_private):
                return []
            flags |= Flag.LIBRARY
        elif known and known.bytes and (root != access.address or not access.bytes.isdigit()):
            site = self._sites.add(instruction, flags, name=known.description)
            lines.append(f"call void {_BOUNDS}({site}, {where}, ptr {root}, i64 {known.bytes})")
        if root == "%arguments" or (known and known.is_private):
            return lines

        value = "0"
        if access.value and 8 <= scalar_bits(access.value.type) <= 64:
            flags |= Flag.HAS_VALUE
            value = f"%checked.{next(self._numbers)}"
            lines += _as_word(access.value, value)
        alignment = 1 if in_library else min(access.alignment, LARGEST_ALIGNMENT)
        assignment = ""
        if access.origin != "0":
            flags |= Flag.GIVES_ORIGIN
            assignment = f"{access.origin} = "
        site = self._sites.add(instruction, flags, alignment)
        if Flag.WRITES in flags:
            return [*lines, f"call void {hooks.PREFIX}check_write({site}, {where}, i64 {value})"]
        is_word = access.bytes == str(_WORD_BYTES) and alignment <= _WORD_BYTES
        if is_word and not flags & (Flag.VOLATILE | Flag.ATOMIC | Flag.COPY):
            check = f"check_word_read(i32 {self._sites.latest}, ptr {access.address})"
        else:
            check = f"check_read({site}, {where})"
        return [*lines, f"{assignment}call i64 {hooks.PREFIX}{check}"]


def is_library(function: Function) -> bool:
    return "!dbg" not in function.header


def _flags_of(access: Instruction, idioms: Idioms) -> Flag:
    flags = Flag.NONE if access.opcode == "load" else Flag.WRITES
    if "volatile" in access.words:
        flags |= Flag.VOLATILE
    if "atomic" in access.words or access.opcode in ("atomicrmw", "cmpxchg"):
        flags |= Flag.ATOMIC | (Flag.ORDERS if _ORDERINGS.search(access.text) else Flag.NONE)
    if access.opcode == "store" or "xchg" in access.words:
        return flags | Flag.IGNORES_VALUE
    if access.opcode == "load" and idioms.ignores_value(access):
        flags |= Flag.IGNORES_VALUE
    if idioms.reads_shared_variable(access) and not idioms.may_precede_atomic(access):
        flags |= Flag.AFTER_ATOMICS
    return flags


def _as_word(value: Operand, name: str) -> list[str]:
    """Instructions that put the value's bytes into an i64."""
    integer = f"i{scalar_bits(value.type)}"
    cast = "ptrtoint" if value.type == "ptr" else "bitcast"
    widening = "bitcast" if integer == "i64" else "zext"
    return [
        f"{name}.bits = {cast} {value} to {integer}",
        f"{name}.fixed = freeze {integer} {name}.bits",
        f"{name} = {widening} {integer} {name}.fixed to i64",
    ]
