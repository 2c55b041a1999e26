"""DLPack's structures, version 1, and its capsules."""

from __future__ import annotations

import ctypes
import struct
from collections.abc import Callable, Sequence
from typing import Any

from offload.runtime.elements import Element
from offload.runtime.library import library

VERSION = (1, 0)
DEVICE_TYPES = {"cpu": 1, "nvidia": 2, "amd": 10}
# Pinned and managed memory, which every device of that vendor can reach.
SHARED_DEVICE_TYPES = {3: "nvidia", 11: "amd", 13: "nvidia"}

_READ_ONLY, _IS_COPIED = 1, 2
_FAMILIES = {0: "int", 1: "uint", 2: "float", 4: "bfloat", 5: "complex"}
_NAMED_TYPES = {
    6: "bool",
    7: "float8_e3m4",
    8: "float8_e4m3",
    9: "float8_e4m3b11fnuz",
    10: "float8_e4m3fn",
    11: "float8_e4m3fnuz",
    12: "float8_e5m2",
    13: "float8_e5m2fnuz",
    14: "float8_e8m0fnu",
}
_PLAIN_NAME, _VERSIONED_NAME = b"dltensor", b"dltensor_versioned"
_EXCHANGE_NAME = b"dlpack_exchange_api"
_EXPECTATION = struct.Struct("<Q4i2q")  # As in offload/native/python/addresses.cpp.


class Tensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_void_p),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )

    @property
    def element(self) -> Element:
        family = _FAMILIES.get(self.code, f"DLPack type {self.code} of width ")
        name = _NAMED_TYPES.get(self.code, f"{family}{self.bits}")
        name += "" if self.lanes == 1 else f"x{self.lanes}"
        return Element(name, (self.bits * self.lanes + 7) // 8)


class _VersionedTensor(ctypes.Structure):
    _fields_ = (
        ("major", ctypes.c_uint32),
        ("minor", ctypes.c_uint32),
        ("manager", ctypes.c_void_p),
        ("deleter", ctypes.c_void_p),
        ("flags", ctypes.c_uint64),
        ("tensor", Tensor),
    )


class _Exchange(ctypes.Structure):
    """The start of DLPackExchangeAPI."""

    _fields_ = (
        ("major", ctypes.c_uint32),
        ("minor", ctypes.c_uint32),
        ("older_version", ctypes.c_void_p),
        ("allocate", ctypes.c_void_p),
        ("export_managed", ctypes.c_void_p),
        ("import_managed", ctypes.c_void_p),
        ("describe", ctypes.c_void_p),
    )


def _python_function(name: str, result: Any, *parameters: Any) -> Any:
    """Our own prototype: those on ctypes.pythonapi are shared with every other package."""
    return ctypes.PYFUNCTYPE(result, *parameters)((name, ctypes.pythonapi))


_is_capsule = _python_function("PyCapsule_IsValid", ctypes.c_int, ctypes.py_object, ctypes.c_char_p)
_capsule_pointer = _python_function(
    "PyCapsule_GetPointer", ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p
)
_new_capsule = _python_function(
    "PyCapsule_New", ctypes.py_object, ctypes.c_void_p, ctypes.c_void_p, ctypes.c_void_p
)


class _Export(ctypes.Structure):
    """PyCapsule_New's arguments. The name must outlive this module, so it is native too."""

    _fields_ = (
        ("pointer", ctypes.c_void_p),
        ("name", ctypes.c_void_p),
        ("destructor", ctypes.c_void_p),
    )


def borrow(capsule: object) -> tuple[Tensor, bool]:
    """The tensor, valid while the capsule lives, and whether writes to it reach its array."""
    if _is_capsule(capsule, _VERSIONED_NAME):
        managed = _VersionedTensor.from_address(_capsule_pointer(capsule, _VERSIONED_NAME))
        if managed.major != VERSION[0]:
            raise BufferError(f"it uses DLPack {managed.major}, and pyoffload reads {VERSION[0]}")
        return managed.tensor, not managed.flags & (_READ_ONLY | _IS_COPIED)
    if _is_capsule(capsule, _PLAIN_NAME):
        return Tensor.from_address(_capsule_pointer(capsule, _PLAIN_NAME)), True
    raise BufferError("its __dlpack__ did not return an unused DLPack capsule")


def type_code(element: Element) -> int | None:
    names = {f"{family}{element.size * 8}": code for code, family in _FAMILIES.items()}
    names |= {name: code for code, name in _NAMED_TYPES.items()}
    # NumPy's float128 and complex256 are x87 numbers, which DLPack has no code for.
    return None if element.name in ("float128", "complex256") else names.get(element.name)


def address_reader(
    array_type: type, device: tuple[int, int], element: Element, alignment: int, items: int
) -> Callable[[Any], int] | None:
    """A quick function for arrays of exactly this type, if their library offers the means.

    It gives the address of one that is contiguous, aligned, on the device and made of whole groups
    of `items` such elements, and 0 for any other.
    """
    capsule, code = getattr(array_type, "__dlpack_c_exchange_api__", None), type_code(element)
    if code is None or not _is_capsule(capsule, _EXCHANGE_NAME):
        return None
    exchange = _Exchange.from_address(_capsule_pointer(capsule, _EXCHANGE_NAME))
    if exchange.major != VERSION[0] or not exchange.describe:
        return None
    expected = (exchange.describe, *device, code, element.size * 8, alignment, items)
    return library().built_in_function("address_reader", _EXPECTATION.pack(*expected))


def export(
    memory: int | None,
    address: int,
    device: tuple[int, int],
    element: Element,
    shape: Sequence[int],
    versioned: bool,
) -> object:
    """A capsule of a C-contiguous tensor, which holds a reference to the native `memory`."""
    sizes = (ctypes.c_int64 * len(shape))(*shape)
    tensor = Tensor(address, *device, len(shape), type_code(element), element.size * 8, 1, sizes)
    arguments = (_Export, memory, ctypes.byref(tensor), versioned)
    made = library().ask("export an array", "export_tensor", *arguments)
    return _new_capsule(made.pointer, made.name, made.destructor)
