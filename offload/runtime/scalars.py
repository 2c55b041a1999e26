"""Python, NumPy and ctypes numbers as the bytes of a C++ number."""

from __future__ import annotations

import ctypes
import math
import numbers
import struct
from typing import Any

import numpy as np

from offload.errors import nearest
from offload.runtime.elements import number_name
from offload.runtime.errors import Mismatch
from offload.signature import CType

FLOAT_FORMATS = {"float16": "e", "float32": "f", "float64": "d"}

_BFLOAT16_DIGITS = 8
_BFLOAT16_LOWEST_EXPONENT = -125  # as frexp counts, of the smallest normal number


def plain(value: Any) -> Any:
    """The Python number inside a NumPy or ctypes one. Anything else is returned as it is."""
    if isinstance(value, np.ndarray) and value.ndim == 0:
        value = value[()]
    if isinstance(value, np.number | np.bool_):
        return value.item()
    if isinstance(value, ctypes._SimpleCData) and not isinstance(value, ctypes.c_void_p):
        return value.value
    return value


def describe(value: Any) -> str:
    """A value in a few words, for a message."""
    name = type(value).__name__
    if value is None:
        return "None"
    if isinstance(value, int) and value.bit_length() > 256:
        return f"an int of {value.bit_length()} bits"
    if isinstance(value, numbers.Number | str):
        return f"the {name} {repr(plain(value))[:80]}"
    if hasattr(value, "shape") and hasattr(value, "dtype"):
        return f"an array of {value.dtype} with shape {tuple(value.shape)}"
    if isinstance(value, tuple | list | bytes):
        return f"a {name} of length {len(value)}"
    return f"a value of type {name}"


def to_integer(ctype: CType, value: Any, bits: int) -> int:
    number = plain(value)
    if isinstance(number, str) and ctype.enumerators:
        return _enumerator(ctype, number)
    if isinstance(number, str | bytes) and ctype.canonical == "char" and len(number) == 1:
        number = ord(number)
    if not isinstance(number, numbers.Integral):
        fix = "round it first, with int() or //" if isinstance(number, numbers.Real) else None
        raise Mismatch(f"got {describe(value)}, which is not an integer", fix or _number_fix(value))
    if ctype.kind == "bool":
        low, high = 0, 1
    elif ctype.kind == "signed":
        low, high = -(1 << bits - 1), (1 << bits - 1) - 1
    else:
        low, high = 0, (1 << bits) - 1
    if not low <= int(number) <= high:
        raise Mismatch(
            f"got {describe(value)}, and {ctype.name} holds {low} to {high}",
            "pass a value in that range, or declare a type that holds this one",
        )
    return int(number)


def pack_integer(ctype: CType, value: Any) -> bytes:
    number = to_integer(ctype, value, ctype.size * 8)
    return (number % (1 << ctype.size * 8)).to_bytes(ctype.size, "little")


def pack_float(ctype: CType, value: Any) -> bytes:
    number, name = plain(value), number_name(ctype)
    if not isinstance(number, numbers.Real):
        raise Mismatch(f"got {describe(value)}, which is not a real number", _number_fix(value))
    try:
        if name == "bfloat16":
            return struct.pack("<f", _rounded_to_bfloat16(float(number)))[2:]
        if name in FLOAT_FORMATS:
            return struct.pack("<" + FLOAT_FORMATS[name], float(number))
    except OverflowError:
        raise Mismatch(
            f"got {describe(value)}, which is too large for {ctype.name}",
            "pass math.inf if that is what you mean, or declare a wider type",
        ) from None
    raise Mismatch(f"a Python number cannot be converted to {ctype.name}", "pass its bytes")


def _rounded_to_bfloat16(number: float) -> float:
    """In one step: going through a float first would round twice."""
    if not math.isfinite(number):
        return number
    last_place = max(math.frexp(number)[1], _BFLOAT16_LOWEST_EXPONENT) - _BFLOAT16_DIGITS
    return math.copysign(math.ldexp(round(math.ldexp(number, -last_place)), last_place), number)


def _enumerator(ctype: CType, name: str) -> int:
    values = dict(ctype.enumerators)
    if name not in values:
        guess = nearest(name, values)
        fix = f"did you mean '{guess}'?" if guess else f"use one of {', '.join(values)}"
        raise Mismatch(f"{ctype.name} has no enumerator '{name}'", fix)
    return values[name]


def _number_fix(value: Any) -> str:
    if hasattr(value, "shape"):
        return "check the order of the arguments; take a number out of an array with .item()"
    return "pass a number"
