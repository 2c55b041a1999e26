"""Copies values into device arrays, from the host or from any library's GPU array."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from offload.runtime import dlpack
from offload.runtime.arrays import DeviceArray, copy_memory, empty
from offload.runtime.device import Device, devices
from offload.runtime.errors import ArgumentError, Mismatch
from offload.runtime.scalars import describe
from offload.runtime.streams import order_streams, stream_handle
from offload.runtime.views import View, is_instance, view_of


def to_device(
    values: Any, dtype: DTypeLike | None = None, device: Device | str | None = None
) -> DeviceArray:
    """A copy of an array, or of anything that NumPy makes one from, converted to `dtype`."""
    place = Device(device)
    if dtype is not None or _gpu_of(values) is not place:
        values = _on_host(values, dtype)
        array = empty(values.shape, values.dtype.newbyteorder("="), place)
    else:
        view = _gpu_view(values, place)
        array = empty(view.shape, _numpy_dtype(view), place)
    copy_into(array, values, None)
    return array


def copy_into(array: DeviceArray, values: Any, stream: object) -> None:
    device = array.device
    if _gpu_of(values) is device:
        view = _gpu_view(values, device)
        _require_same(array, view.shape, _numpy_dtype(view))
        if view.stream is not None:
            order_streams(device, view.stream, stream_handle(stream, device))
        return copy_memory(device, array.address, view.address, array.nbytes, stream)
    # Python's own numbers have no width, so they take the array's.
    is_untyped = not hasattr(values, "dtype")
    if is_untyped and array.dtype.kind in "biu":
        is_untyped = _on_host(values, None).dtype.kind in "biu"  # Never truncate a float.
    host = _on_host(values, array.dtype if is_untyped else None)
    _require_same(array, host.shape, host.dtype.newbyteorder("="))
    host = np.asarray(host, array.dtype, order="C")
    copy_memory(device, array.address, host.ctypes.data, array.nbytes, stream)


def _gpu_of(values: Any) -> Device | None:
    if isinstance(values, DeviceArray):
        return None if values.device.kind == "cpu" else values.device
    if hasattr(values, "__dlpack_device__"):
        device_type, index = values.__dlpack_device__()
        kinds = [kind for kind in ("nvidia", "amd") if dlpack.DEVICE_TYPES[kind] == device_type]
        return Device(f"{kinds[0]}:{index}") if kinds else None
    return devices("nvidia", "amd")[0] if hasattr(values, "__cuda_array_interface__") else None


def _gpu_view(values: Any, device: Device) -> View:
    try:
        view = view_of(values, device)
        if not view.is_contiguous:
            raise Mismatch("it is not contiguous in C order", "make it so in its own library first")
    except Mismatch as mismatch:
        raise mismatch.about(f"cannot copy {describe(values)}") from None
    return view


def _on_host(values: Any, dtype: DTypeLike | None) -> NDArray[Any]:
    if gpu := _gpu_of(values):
        values = (
            values if isinstance(values, DeviceArray) else to_device(values, None, gpu)
        ).to_host()
    elif is_instance(values, "torch", "Tensor"):
        values = values.detach()
    try:
        return np.asarray(values, dtype)
    except (TypeError, ValueError, OverflowError) as error:
        raise ArgumentError(f"cannot make an array of {describe(values)}", why=str(error)) from None


def _numpy_dtype(view: View) -> np.dtype[Any]:
    try:
        return view.element.record or np.dtype(view.element.name)
    except TypeError:
        raise ArgumentError(
            f"NumPy has no dtype for {view.element.name}",
            fix="pass the array to kernels as it is, or import ml_dtypes first",
        ) from None


def _require_same(array: DeviceArray, shape: tuple[int, ...], dtype: np.dtype[Any]) -> None:
    if (shape, dtype) != (array.shape, array.dtype):
        raise ArgumentError(
            f"cannot copy into {array!r}",
            why=f"the values have shape {shape} and dtype {dtype}",
            fix="reshape or convert them first",
        )
