"""A small array in device memory, which other libraries can take without a copy."""

from __future__ import annotations

import ctypes
import math
import operator
from collections.abc import Iterable
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import DTypeLike, NDArray

from offload.runtime import dlpack
from offload.runtime.code import Resource
from offload.runtime.device import Device, devices
from offload.runtime.elements import element_of
from offload.runtime.errors import ArgumentError, ExportError, OutOfRangeError
from offload.runtime.library import library
from offload.runtime.streams import (
    DEFAULT_STREAM,
    Stream,
    normalized,
    order_streams,
    stream_handle,
    wait_for_stream,
)
from offload.runtime.views import DeviceMemory, Ordering, View

Shape = SupportsIndex | Iterable[SupportsIndex]

_NO_ORDERING = -1  # A DLPack consumer's way to ask for none.


class DeviceArray(DeviceMemory):
    """Contiguous, in C order. `to_device`, `empty` and `zeros` make one."""

    __slots__ = ("__weakref__", "_memory", "address", "device", "dtype", "shape")

    def __init__(
        self,
        memory: Resource,
        address: int,
        device: Device,
        shape: tuple[int, ...],
        dtype: np.dtype[Any],
    ) -> None:
        self._memory = memory
        self.address = address
        self.device = device
        self.shape = shape
        self.dtype = dtype

    @property
    def ndim(self) -> int:
        return len(self.shape)

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.size * self.dtype.itemsize

    def to_host(self, *, stream: object = None) -> NDArray[Any]:
        """A NumPy copy, once the work on the array is done; or, if given, that in `stream`."""
        result = np.empty(self.shape, self.dtype)
        copy_memory(self.device, result.ctypes.data, self.address, self.nbytes, stream)
        return result

    def copy_from(self, values: Any, *, stream: object = None) -> None:
        """Overwrite the array with values of the same shape and dtype, from any device."""
        from offload.runtime.transfers import copy_into

        copy_into(self, values, stream)

    def reshape(self, *shape: Any) -> DeviceArray:
        """The same memory in another shape. One size may be -1."""
        try:
            sizes = self._stand_in().reshape(*shape).shape
        except (TypeError, ValueError) as error:
            raise ArgumentError(f"cannot reshape {self!r}", why=str(error)) from None
        return self._alias(0, sizes, self.dtype)

    def view(self, dtype: DTypeLike) -> DeviceArray:
        """The same bytes as another type, which changes the last dimension as in NumPy."""
        _, other = _layout((), dtype)
        row_bytes = math.prod(self.shape[-1:]) * self.dtype.itemsize
        if other.itemsize == self.dtype.itemsize:
            return self._alias(0, self.shape, other)
        if not self.shape or row_bytes % other.itemsize:
            raise ArgumentError(
                f"cannot view {self!r} as {other}",
                why=f"its last dimension is not a whole number of {other.itemsize}-byte items",
            )
        return self._alias(0, (*self.shape[:-1], row_bytes // other.itemsize), other)

    def __getitem__(self, key: SupportsIndex | slice) -> DeviceArray:
        """A row or a run of rows, sharing the memory."""
        try:
            rows: int | range | None = range(self.shape[0])[key]
        except IndexError:
            raise OutOfRangeError(f"{self!r} has no row {key}") from None
        except (TypeError, ValueError):
            rows = None
        row_bytes = math.prod(self.shape[1:]) * self.dtype.itemsize
        if isinstance(rows, int):
            return self._alias(rows * row_bytes, self.shape[1:], self.dtype)
        if rows is None or rows.step != 1:
            raise ArgumentError(
                f"cannot take [{key!r}] of {self!r}",
                why="a device array gives only whole, adjacent rows",
                fix="index array.to_host(), or take it into PyTorch or CuPy with from_dlpack",
            )
        return self._alias(rows.start * row_bytes, (len(rows), *self.shape[1:]), self.dtype)

    def __len__(self) -> int:
        if not self.shape:
            raise ArgumentError("an array without dimensions has no length")
        return self.shape[0]

    def __repr__(self) -> str:
        return f"DeviceArray(shape={self.shape}, dtype={self.dtype}, device='{self.device}')"

    def __reduce__(self) -> tuple[Any, ...]:
        from offload.runtime.transfers import to_device

        return to_device, (self.to_host(), None, str(self.device))

    def view_for_launch(self) -> View:
        element = element_of(self.dtype)
        return View(
            self.address, element, self.shape, True, True, Ordering.OURS, self, DEFAULT_STREAM
        )

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ArgumentError(
                "numpy.asarray copies a device array", fix="on the CPU, use numpy.from_dlpack"
            )
        return np.asarray(self.to_host(), dtype)

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        if self.device.kind == "cpu":
            raise AttributeError("an array of the CPU device has no __cuda_array_interface__")
        return {
            "version": 3,
            "shape": self.shape,
            "typestr": self.dtype.str,
            "descr": self.dtype.descr,
            "data": (self.address if self.size else 0, False),
            "strides": None,
            "stream": 1,  # The default stream.
        }

    def __dlpack_device__(self) -> tuple[int, int]:
        return dlpack.DEVICE_TYPES[self.device.kind], self.device.index

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        element = element_of(self.dtype)
        if dlpack.type_code(element) is None:
            raise ExportError(f"DLPack has no type for {self.dtype}", fix="export .view('uint8')")
        target = self.device if dl_device is None else _dlpack_device(dl_device)
        if target is not self.device and copy is False:
            raise ExportError(f"cannot give {target} an array of {self.device} without a copy")
        array = self
        if copy or target is not self.device:
            array = empty(self.shape, self.dtype, target)
            array.copy_from(self)
        if target.kind == "cpu":
            wait_for_stream(target, DEFAULT_STREAM)
        elif stream not in (None, _NO_ORDERING):
            order_streams(target, DEFAULT_STREAM, normalized(stream or 0))
        is_versioned = max_version is not None and max_version[0] >= dlpack.VERSION[0]
        place = array.__dlpack_device__()
        return dlpack.export(
            array._memory.handle, array.address, place, element, self.shape, is_versioned
        )

    def _alias(self, offset: int, shape: tuple[int, ...], dtype: np.dtype[Any]) -> DeviceArray:
        return DeviceArray(self._memory, self.address + offset, self.device, shape, dtype)

    def _stand_in(self) -> NDArray[Any]:
        """An array of the same shape without memory, for NumPy to do the arithmetic on."""
        return np.broadcast_to(np.False_, self.shape)


def empty(
    shape: Shape, dtype: DTypeLike = np.float64, device: Device | str | None = None
) -> DeviceArray:
    """An array whose contents are undefined."""
    sizes, items = _layout(shape, dtype)
    place, nbytes = Device(device), math.prod(sizes) * items.itemsize
    action = f"allocate {nbytes:,} bytes on {place}"
    arguments = (ctypes.c_void_p, place.handle, min(nbytes, 2**63))
    memory = Resource(library().ask(action, "allocate", *arguments).value)
    address = library().ask(action, "address_of", ctypes.c_void_p, memory.handle).value
    return DeviceArray(memory, address or 0, place, sizes, items)


def zeros(
    shape: Shape, dtype: DTypeLike = np.float64, device: Device | str | None = None
) -> DeviceArray:
    array = empty(shape, dtype, device)
    library().call("zero an array", "zero", array.device.handle, array.address, array.nbytes)
    return array


def copy_memory(device: Device, to: int, source: int, nbytes: int, stream: object = None) -> None:
    """Between any two of the host and the device. Returns when the copy is done."""
    handle = stream_handle(stream, device)
    if not isinstance(stream, Stream):
        order_streams(device, DEFAULT_STREAM, handle)
    library().call(f"copy to or from {device}", "copy", device.handle, to, source, nbytes, handle)
    device.after_waiting()


def _layout(shape: Any, dtype: DTypeLike) -> tuple[tuple[int, ...], np.dtype[Any]]:
    try:
        sizes = tuple(map(operator.index, shape if isinstance(shape, Iterable) else (shape,)))
        items = np.dtype(dtype)
    except (TypeError, ValueError) as error:
        raise ArgumentError(
            f"cannot make an array of shape {shape!r} and dtype {dtype!r}", why=str(error)
        ) from None
    if any(size < 0 for size in sizes):
        raise ArgumentError(f"cannot make an array of shape {sizes}", why="a size is negative")
    if items.hasobject or not items.base.isnative or not items.itemsize:
        raise ArgumentError(
            f"a device cannot hold an array of {items}",
            fix="use a little-endian numeric or record dtype",
        )
    return (*sizes, *items.shape), items.base


def _dlpack_device(place: tuple[int, int]) -> Device:
    for kind, number in dlpack.DEVICE_TYPES.items():
        if number == place[0] and place[1] in range(len(found := devices(kind))):
            return found[place[1]]
    raise ExportError(f"there is no DLPack device {tuple(place)} to export an array to")
