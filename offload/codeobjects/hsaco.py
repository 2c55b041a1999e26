"""AMD code objects, version 3 and later: LLVM's AMDGPU user guide describes their metadata."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, TypeVar

import msgpack

from offload.codeobjects.description import (
    CodeObject,
    Resources,
    any_pointer,
    describe_kernel,
    describe_variable,
    join_managed,
    opaque,
)
from offload.codeobjects.elf import Elf, read_elf
from offload.signature import Kernel, ModuleSignature, Space, Variable

_METADATA_NOTE = (b"AMDGPU", 32)

_Value = TypeVar("_Value")


def read(data: bytes) -> CodeObject:
    elf = read_elf(data)
    notes = [_unpack(content) for *kind, content in elf.notes() if tuple(kind) == _METADATA_NOTE]
    if not notes:
        raise ValueError("it has no kernel metadata, which code objects have from version 3")
    rows = [row for note in notes for row in _get(note, "amdhsa.kernels", list)]
    kernels = tuple(map(_kernel, rows))
    return CodeObject(
        "hsaco",
        _get(notes[0], "amdhsa.target", str, "").partition("--")[2],
        _get(rows[0], ".wavefront_size", int) if rows else 0,
        ModuleSignature(kernels, join_managed(_variables(elf))),
        {kernel.symbol: _resources(row) for kernel, row in zip(kernels, rows, strict=True)},
    )


def _unpack(note: bytes) -> object:
    try:
        return msgpack.unpackb(note)
    except (ValueError, TypeError, msgpack.UnpackException) as error:
        raise ValueError("its kernel metadata is not valid MessagePack") from error


def _get(row: object, key: str, kind: type[_Value], default: _Value | None = None) -> _Value:
    value = row.get(key, default) if isinstance(row, dict) else None
    if not isinstance(value, kind) or (isinstance(value, int) and value < 0):
        raise ValueError(f"its kernel metadata has no valid {key}")
    return value


def _kernel(row: Any) -> Kernel:
    slots = []
    for argument in _get(row, ".args", list, []):
        kind = _get(argument, ".value_kind", str)
        if not kind.startswith("hidden_"):
            size = _get(argument, ".size", int)
            recorded = any_pointer() if (kind, size) == ("global_buffer", 8) else opaque(size)
            slots.append((_get(argument, ".offset", int), recorded))
    return describe_kernel(
        _get(row, ".name", str),
        slots,
        _get(row, ".max_flat_workgroup_size", int),
        _get(row, ".group_segment_fixed_size", int),
    )


def _resources(row: Any) -> Resources:
    spills = (_get(row, key, int, 0) for key in (".vgpr_spill_count", ".sgpr_spill_count"))
    return Resources(
        shared_bytes=_get(row, ".group_segment_fixed_size", int),
        stack_bytes=_get(row, ".private_segment_fixed_size", int),
        registers=_get(row, ".vgpr_count", int),
        scalar_registers=_get(row, ".sgpr_count", int),
        accumulator_registers=_get(row, ".agpr_count", int, 0),
        spilled_registers=sum(spills),
        dynamic_stack=_get(row, ".uses_dynamic_stack", bool, False),
    )


def _variables(elf: Elf) -> Iterator[Variable]:
    for symbol in elf.symbols:
        is_internal = symbol.name.endswith(".kd") or symbol.name.startswith("__hip_cuid_")
        if symbol.kind == "STT_OBJECT" and symbol.section is not None and not is_internal:
            space: Space = "device" if symbol.section.writable else "constant"
            yield describe_variable(symbol.name, space, symbol.size)
