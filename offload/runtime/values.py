"""Turns a Python value into the bytes of a C++ type, or says why it does not fit."""

from __future__ import annotations

import ctypes
import dataclasses
import struct
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from offload.codeobjects.description import INTEGER_BITS, any_pointer
from offload.errors import nearest
from offload.runtime.elements import dtype_of, is_vector, number_name, vector_as_array
from offload.runtime.errors import Mismatch
from offload.runtime.scalars import describe, pack_float, pack_integer, plain, to_integer
from offload.signature import CType, Field

# Checks an array against a pointer type, and gives its address.
AddressOf = Callable[[CType, Any], int]

_CTYPES_RECORDS = (ctypes.Structure, ctypes.Union)
_CTYPES_DATA = (*_CTYPES_RECORDS, ctypes.Array, ctypes._SimpleCData)


def pack_value(ctype: CType, value: Any, address_of: AddressOf) -> bytes:
    if ctype.kind == "pointer":
        return struct.pack("<Q", _address(ctype, value, address_of))
    if ctype.kind in ("bool", "signed", "unsigned"):
        return pack_integer(ctype, value)
    if isinstance(value, bytes | bytearray) and len(value) == ctype.size:
        return bytes(value)
    if number_name(ctype) is not None:
        return pack_float(ctype, value)
    if ctype.kind == "opaque":
        return _pack_opaque(ctype, value, address_of)
    if isinstance(value, np.ndarray | np.void) and _has_layout(ctype, value):
        return value.tobytes()
    if isinstance(plain(value), complex):
        value = (value.real, value.imag)
    if is_vector(ctype) and _named_members(ctype, value) is None:
        return _pack_array(vector_as_array(ctype), value, address_of)
    if ctype.kind == "array":
        return _pack_array(ctype, value, address_of)
    return _pack_record(ctype, value, address_of)


def _address(ctype: CType, value: Any, address_of: AddressOf) -> int:
    if value is None:
        return 0
    if isinstance(value, ctypes.c_void_p):
        return value.value or 0
    return address_of(ctype, value)


def _has_layout(ctype: CType, value: np.ndarray[Any, Any] | np.void) -> bool:
    expected = dtype_of(ctype)
    is_whole = value.nbytes == ctype.size and value.shape in (expected.shape, (value.size,))
    return is_whole and value.dtype == expected.base


def _pack_opaque(ctype: CType, value: Any, address_of: AddressOf) -> bytes:
    """Little but the size is known, so the value's own type has to decide."""
    is_float = isinstance(plain(value), float)
    if is_float and ctype.canonical == INTEGER_BITS:
        raise Mismatch(f"got {describe(value)}, which is not an integer", "pass an integer")
    if isinstance(value, (np.generic, *_CTYPES_DATA)):
        data = value.tobytes() if isinstance(value, np.generic) else bytes(value)
        if len(data) == ctype.size:
            return data
        if not isinstance(value, np.integer):
            raise Mismatch(
                f"got {describe(value)} of {len(data)} bytes, and the kernel takes {ctype.size}",
                "pass a value of the parameter's own type",
            )
    if is_float and ctype.size in (2, 4, 8):
        return pack_float(dataclasses.replace(ctype, kind="float"), value)
    if isinstance(plain(value), int) and ctype.size in (1, 2, 4, 8, 16):
        signed = plain(value) < 0
        return pack_integer(
            dataclasses.replace(ctype, kind="signed" if signed else "unsigned"), value
        )
    if ctype.size == 8 and not isinstance(value, Mapping | Sequence):
        return pack_value(any_pointer(), value, address_of)
    raise Mismatch(
        f"got {describe(value)}, and the code object records only that this takes "
        f"{ctype.size} bytes",
        "pass a number, a NumPy record, a ctypes value or bytes of that size",
    )


def _pack_array(ctype: CType, value: Any, address_of: AddressOf) -> bytes:
    assert ctype.element is not None
    if isinstance(value, bytes | str) and ctype.element.canonical == "char":
        text = value.encode() if isinstance(value, str) else value
        if len(text) >= ctype.size:
            raise Mismatch(f"got {len(text)} bytes of text, and there is room for {ctype.size - 1}")
        return text.ljust(ctype.size, b"\0")
    items = _items(value)
    if items is None or len(items) != ctype.count:
        raise Mismatch(
            f"got {describe(value)}, and {ctype.name} has {ctype.count} elements",
            f"pass a sequence of {ctype.count}",
        )
    parts = [
        _pack_member(f"[{index}]", ctype.element, item, address_of)
        for index, item in enumerate(items)
    ]
    return b"".join(parts).ljust(ctype.size, b"\0")


def _pack_member(step: str, ctype: CType, value: Any, address_of: AddressOf) -> bytes:
    try:
        return pack_value(ctype, value, address_of)
    except Mismatch as mismatch:
        mismatch.path = step + mismatch.path
        raise


def _pack_record(ctype: CType, value: Any, address_of: AddressOf) -> bytes:
    if isinstance(value, ctypes.Union) and ctypes.sizeof(value) == ctype.size:
        return bytes(value)
    members = _named_members(ctype, value)
    if members is None:
        members = _positional_members(ctype, value)
    known = _member_names(ctype)
    for name in members:
        if name not in known:
            guess = nearest(str(name), known)
            fix = f"did you mean '{guess}'?" if guess else f"its members are {', '.join(known)}"
            raise Mismatch(f"{ctype.name} has no member '{name}'", fix)
    has_raw_pointers = isinstance(value, (np.void, np.ndarray, *_CTYPES_RECORDS))
    return _pack_members(ctype, members, _raw_address if has_raw_pointers else address_of)


def _pack_members(ctype: CType, members: Mapping[str, Any], address_of: AddressOf) -> bytes:
    """Builds the record as one integer, in which bit-fields and unions are no special case."""
    bits = filled = 0
    for field in ctype.fields:
        if field.name not in members:
            continue
        if filled & _mask(field):
            raise Mismatch(
                f"'{field.name}' shares its bytes with another member that was given",
                "give one member of a union",
            )
        if field.bit_size:
            content = _bit_field(field, members[field.name])
        else:
            packed = _pack_member(f".{field.name}", field.type, members[field.name], address_of)
            content = int.from_bytes(packed, "little")
        bits |= content << field.offset * 8 + field.bit_offset
        filled |= _mask(field)
    for field in ctype.fields:
        is_empty = not field.type.size or (field.type.kind == "struct" and not field.type.fields)
        if not is_empty and not filled & _mask(field):
            raise Mismatch(
                f"the member '{field.name}' of {ctype.name} is missing",
                f"give all of {', '.join(_leading_names(ctype))}",
            )
    return bits.to_bytes(ctype.size, "little")


def _mask(field: Field) -> int:
    width = field.bit_size or field.type.size * 8
    return ((1 << width) - 1) << field.offset * 8 + field.bit_offset


def _bit_field(field: Field, value: Any) -> int:
    narrowed = dataclasses.replace(field.type, name=f"the bit-field {field.name}")
    return to_integer(narrowed, value, field.bit_size) % (1 << field.bit_size)


def _member_names(ctype: CType) -> list[str]:
    return [field.name for field in ctype.fields]


def _leading_names(ctype: CType) -> list[str]:
    """The members that C++ initialises from a list: of a union, only the first."""
    names, filled = [], 0
    for field in ctype.fields:
        if not filled & _mask(field):
            names.append(field.name)
        filled |= _mask(field)
    return names


def _named_members(ctype: CType, value: Any) -> Mapping[str, Any] | None:
    if isinstance(value, Mapping):
        return value
    if isinstance(value, np.void | np.ndarray) and value.dtype.names and value.size == 1:
        record = value.reshape(-1)[0]
        return {name: record[name] for name in value.dtype.names}
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        names = [field.name for field in dataclasses.fields(value)]
    elif isinstance(value, _CTYPES_RECORDS):
        names = [each[0] for base in type(value).__mro__ for each in vars(base).get("_fields_", ())]
    elif isinstance(value, tuple) and set(getattr(value, "_fields", ())) & {*_member_names(ctype)}:
        names = list(value._fields)  # type: ignore[attr-defined]
    else:
        return None
    return {name: getattr(value, name) for name in names}


def _positional_members(ctype: CType, value: Any) -> Mapping[str, Any]:
    names, items = _leading_names(ctype), _items(value)
    is_wrapper = len(ctype.fields) == 1 and ctype.fields[0].type.kind == "array"
    if is_wrapper and items is not None and len(items) != 1:  # Such as std::array.
        return {names[0]: value}
    if ctype.kind == "union" or items is None or len(items) != len(names):
        raise Mismatch(
            f"got {describe(value)}, and {ctype.name} is a {ctype.kind} "
            f"with the members {', '.join(_member_names(ctype)) or '(none)'}",
            "pass a dict, a dataclass, a NumPy record or a ctypes structure with those members",
        )
    return dict(zip(names, items, strict=True))


def _items(value: Any) -> Sequence[Any] | None:
    if isinstance(value, np.ndarray):
        return list(value) if value.ndim else None
    if isinstance(value, ctypes.Array):
        return list(value)
    return value if isinstance(value, Sequence) and not isinstance(value, str) else None


def _raw_address(ctype: CType, value: Any) -> int:
    """NumPy records and ctypes structures can hold a pointer only as its address."""
    if isinstance(value, ctypes._Pointer):
        return ctypes.cast(value, ctypes.c_void_p).value or 0
    return to_integer(dataclasses.replace(ctype, kind="unsigned"), value, 64)
