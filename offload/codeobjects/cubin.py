"""NVIDIA cubins. The format is not published: the tests hold this reader to what ptxas reports."""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator

from offload.codeobjects.description import (
    DEFAULT_MAX_THREADS,
    CodeObject,
    Resources,
    describe_kernel,
    describe_variable,
    join_managed,
    opaque,
)
from offload.codeobjects.elf import Elf, Section, read_elf
from offload.signature import CType, ModuleSignature, Variable

# Bits of a symbol's st_other.
_IS_MANAGED, _IS_KERNEL = 0x04, 0x10

# Attributes in the .nv.info sections.
_MAX_THREADS, _REQUIRED_THREADS = 0x05, 0x10
_FRAME_SIZE, _REGISTER_COUNT = 0x11, 0x2F
_PARAMETER, _LARGE_PARAMETER = 0x17, 0x45
# And in .nv.compat.
_ARCHITECTURE_SPECIFIC = 0x09

_RECORD_HEADER = struct.Struct("<BBH")
_FORMAT_WITH_PAYLOAD = 4
_PARAMETER_RECORD = struct.Struct("<4xHHI")
_PARAMETER_SIZE_SHIFT = 18

_CUDA_13_ABI = 8
_OLD_ARCHITECTURE_SPECIFIC_FLAG = 0x800
# From sm_90, a kernel's shared section starts with a part that the system keeps.
_RESERVED_SHARED_BYTES = 1024


def read(data: bytes) -> CodeObject:
    try:
        return _read(read_elf(data))
    except struct.error as error:
        raise ValueError("a kernel attribute has the wrong size") from error


def _read(elf: Elf) -> CodeObject:
    sections = {section.name: section for section in elf.sections}
    by_function = {
        (attribute, index): value
        for attribute, payload in _attributes(sections.get(".nv.info"))
        if attribute in (_FRAME_SIZE, _REGISTER_COUNT)
        for index, value in [struct.unpack("<II", payload)]
    }
    reserved = _RESERVED_SHARED_BYTES if ".nv.shared.reserved.0" in sections else 0
    kernels, resources = [], {}
    for index, symbol in enumerate(elf.symbols):
        if symbol.kind != "STT_FUNC" or not symbol.other & _IS_KERNEL or symbol.section is None:
            continue
        if f".nv.info.{symbol.name}" not in sections:
            raise ValueError(f"the kernel {symbol.name} has no attributes")
        attributes = list(_attributes(sections[f".nv.info.{symbol.name}"]))
        shared = sections.get(f".nv.shared.{symbol.name}")
        shared_bytes = max(shared.size - reserved, 0) if shared else 0
        kernels.append(
            describe_kernel(symbol.name, _slots(attributes), _max_threads(attributes), shared_bytes)
        )
        resources[symbol.name] = Resources(
            shared_bytes,
            stack_bytes=by_function.get((_FRAME_SIZE, index), 0),
            registers=by_function.get((_REGISTER_COUNT, index)),
        )
    signature = ModuleSignature(tuple(kernels), join_managed(_variables(elf)))
    return CodeObject("cubin", _architecture(elf, sections), 32, signature, resources)


def _attributes(section: Section | None) -> Iterator[tuple[int, bytes]]:
    position = 0
    while section and position < len(section.data):
        record_format, attribute, value = _RECORD_HEADER.unpack_from(section.data, position)
        position += _RECORD_HEADER.size
        if record_format == _FORMAT_WITH_PAYLOAD:
            yield attribute, bytes(section.data[position : position + value])
            position += value
        else:
            yield attribute, value.to_bytes(2, "little")


def _slots(attributes: list[tuple[int, bytes]]) -> list[tuple[int, CType]]:
    slots = {}
    for attribute, payload in attributes:
        if attribute in (_PARAMETER, _LARGE_PARAMETER):
            ordinal, offset, word = _PARAMETER_RECORD.unpack(payload)
            size = word >> _PARAMETER_SIZE_SHIFT if attribute == _PARAMETER else word & 0xFFFF
            slots[ordinal] = (offset, opaque(size))
    if sorted(slots) != list(range(len(slots))):
        raise ValueError("a kernel's parameter is missing")
    return [slots[ordinal] for ordinal in range(len(slots))]


def _max_threads(attributes: list[tuple[int, bytes]]) -> int:
    for attribute, payload in attributes:
        if attribute in (_MAX_THREADS, _REQUIRED_THREADS):
            return math.prod(struct.unpack("<III", payload))
    return DEFAULT_MAX_THREADS


def _architecture(elf: Elf, sections: dict[str, Section]) -> str:
    if elf.abi_version < _CUDA_13_ABI:
        number, specific = elf.flags & 0xFF, bool(elf.flags & _OLD_ARCHITECTURE_SPECIFIC_FLAG)
    else:
        compatibility = dict(_attributes(sections.get(".nv.compat")))
        number, specific = (
            elf.flags >> 8 & 0xFF,
            any(compatibility.get(_ARCHITECTURE_SPECIFIC, b"")),
        )
    return f"sm_{number}{'a' if specific else ''}"


def _variables(elf: Elf) -> Iterator[Variable]:
    for symbol in elf.symbols:
        if symbol.section is None or symbol.kind == "STT_SECTION" or "$" in symbol.name:
            continue
        if symbol.section.name == ".nv.constant3":
            yield describe_variable(symbol.name, "constant", symbol.size)
        elif symbol.section.name in (".nv.global", ".nv.global.init"):
            is_managed = symbol.other & _IS_MANAGED
            yield describe_variable(symbol.name, "managed" if is_managed else "device", symbol.size)
