"""What a launch needs to know about an array, whichever library owns it."""

from __future__ import annotations

import ctypes
import functools
import math
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import numpy as np

from offload.runtime import dlpack
from offload.runtime.device import Device
from offload.runtime.elements import Element, element_of
from offload.runtime.errors import Mismatch
from offload.runtime.library import library
from offload.runtime.scalars import describe
from offload.runtime.streams import DEFAULT_STREAM, normalized


class Ordering(Enum):
    """How an array's owner orders work on it, and when it may reuse its memory."""

    OURS = auto()  # By the default stream. Freeing waits for the device.
    HOST = auto()  # Not at all: the owner may touch it as soon as the launch returns.
    CURRENT_STREAM = auto()  # By the library's current stream, which also orders its frees.
    PROTOCOL = auto()  # By a stream that a protocol gave. It must be kept alive.


@dataclass(slots=True)
class View:
    address: int
    element: Element
    shape: tuple[int, ...]
    is_contiguous: bool
    is_writable: bool
    ordering: Ordering
    owner: object
    stream: int | None = None

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.element.size


class DeviceMemory:
    """An array or a variable of our own."""

    __slots__ = ()

    device: Device

    def view_for_launch(self) -> View:
        raise NotImplementedError


def view_of(value: Any, device: Device, stream: int = DEFAULT_STREAM) -> View:
    """`stream` is where the work will go, for a producer that orders its own work before it."""
    if isinstance(value, DeviceMemory):
        _require_place(device, value.device.kind, value.device.index)
        return value.view_for_launch()
    if isinstance(value, np.ndarray):
        return _numpy_view(value, device)
    if is_instance(value, "torch", "Tensor"):
        return _torch_view(value, device)
    if is_instance(value, "cupy", "ndarray"):
        return _cupy_view(value, device)
    if not isinstance(value, np.generic | type):
        try:
            view = _protocol_view(value, device, stream)
        except (BufferError, RuntimeError, ValueError, TypeError, KeyError) as error:
            raise Mismatch(f"{describe(value)} could not be shared: {error}") from error
        if view is not None:
            return view
    if isinstance(value, int):
        fix = "check the order of the arguments; pass an address as ctypes.c_void_p(address)"
    else:
        fix = "pass an array, such as offload.to_device(values), or None for a null pointer"
    raise Mismatch(f"got {describe(value)}, which is not an array", fix)


def is_instance(value: object, module: str, name: str) -> bool:
    """Without importing the module: whoever has such a value has done that."""
    return isinstance(value, getattr(sys.modules.get(module), name, ()))


def torch_stream_reader(index: int) -> Callable[[], int]:
    torch = sys.modules["torch"]
    # The public call builds a Stream object, which takes longer than a launch.
    raw = getattr(torch._C, "_cuda_getCurrentRawStream", None)
    if raw is None:
        return lambda: torch.cuda.current_stream(index).cuda_stream
    return functools.partial(raw, index)


def _require_place(device: Device, kind: str, index: int | None) -> None:
    if kind == device.kind and index in (None, device.index):
        return
    place = "in host memory" if kind == "cpu" else f"on {kind}:{index or 0}"
    fix = f"copy it there with offload.to_device(array, device='{device}')"
    if kind in dlpack.DEVICE_TYPES:
        fix += f", or compile with device='{kind if kind == 'cpu' else f'{kind}:{index or 0}'}'"
    raise Mismatch(f"the array is {place}, and the kernel runs on {device}", fix)


def _numpy_view(array: np.ndarray[Any, Any], device: Device) -> View:
    _require_place(device, "cpu", 0)
    flags, element = array.flags, element_of(array.dtype)
    address = array.ctypes.data
    return View(
        address, element, array.shape, flags.c_contiguous, flags.writeable, Ordering.HOST, array
    )


def _torch_view(tensor: Any, device: Device) -> View:
    """Not through DLPack, which refuses a tensor that requires a gradient."""
    torch, place = sys.modules["torch"], tensor.device
    gpu_kind = "amd" if torch.version.hip else "nvidia"
    _require_place(device, gpu_kind if place.type == "cuda" else place.type, place.index)
    if tensor.layout is not torch.strided or tensor.is_nested:
        raise Mismatch("the tensor is not dense", "pass tensor.to_dense(), or its values")
    if tensor.is_conj() or tensor.is_neg():
        raise Mismatch(
            "the tensor's memory holds its conjugate or its negative",
            "pass tensor.resolve_conj().resolve_neg()",
        )
    try:
        address = tensor.data_ptr()
    except RuntimeError as error:
        raise Mismatch(f"the tensor has no memory of its own: {error}") from error
    if not address and tensor.numel():
        raise Mismatch("the tensor has no memory of its own")
    element = Element(str(tensor.dtype).removeprefix("torch."), tensor.element_size())
    view = View(
        address, element, tuple(tensor.shape), tensor.is_contiguous(), True, Ordering.HOST, tensor
    )
    if device.kind != "cpu":
        view.ordering = Ordering.CURRENT_STREAM
        view.stream = normalized(torch_stream_reader(device.index)())
    return view


def _cupy_view(array: Any, device: Device) -> View:
    cupy = sys.modules["cupy"]
    kind = "amd" if cupy.cuda.runtime.is_hip else "nvidia"
    _require_place(device, kind, array.data.device_id)
    return View(
        array.data.ptr,
        element_of(array.dtype),
        array.shape,
        array.flags.c_contiguous,
        True,
        Ordering.CURRENT_STREAM,
        array,
        normalized(cupy.cuda.get_current_stream(device.index).ptr),
    )


def _protocol_view(value: Any, device: Device, stream: int) -> View | None:
    if hasattr(value, "__dlpack__") and hasattr(value, "__dlpack_device__"):
        return _dlpack_view(value, device, stream)
    interface = getattr(value, "__cuda_array_interface__", None)
    if interface is not None:
        return _cuda_interface_view(value, interface, device)
    if hasattr(value, "__array_interface__"):
        return _numpy_view(np.asarray(value), device)
    try:
        buffer = memoryview(value)
    except TypeError:
        return None
    return _numpy_view(np.asarray(buffer), device)


def _dlpack_view(value: Any, device: Device, stream: int) -> View:
    device_type, index = value.__dlpack_device__()
    if device_type in dlpack.SHARED_DEVICE_TYPES:
        _require_place(device, dlpack.SHARED_DEVICE_TYPES[device_type], None)
    else:
        kinds = {number: kind for kind, number in dlpack.DEVICE_TYPES.items()}
        kind = kinds.get(device_type, f"DLPack device {int(device_type)}")
        _require_place(device, kind, None if kind == "cpu" else index)
    # The protocol calls CUDA's default stream 1, ROCm's 0, and has none for the CPU.
    consumer = {"nvidia": stream or 1, "amd": stream, "cpu": None}[device.kind]
    try:
        capsule = value.__dlpack__(stream=consumer, max_version=dlpack.VERSION)
    except TypeError:  # A producer from before version 1.
        capsule = value.__dlpack__(stream=consumer)
    tensor, is_writable = dlpack.borrow(capsule)
    shape = tuple(tensor.shape[: tensor.ndim]) if tensor.ndim else ()
    is_on_host = device.kind == "cpu"
    return View(
        (tensor.data or 0) + tensor.byte_offset,
        tensor.element,
        shape,
        not tensor.strides or _is_contiguous(shape, tensor.strides[: tensor.ndim], 1),
        is_writable and not is_instance(value, "jax", "Array"),  # Its capsules omit the flag.
        Ordering.HOST if is_on_host else Ordering.PROTOCOL,
        (capsule, value),
        None if is_on_host else stream,
    )


def _cuda_interface_view(value: Any, interface: dict[str, Any], device: Device) -> View:
    if interface.get("mask") is not None:
        raise Mismatch("the array has a mask, which the kernel would not see", "pass its data")
    address, is_read_only = interface["data"]
    shape, strides = tuple(interface["shape"]), interface.get("strides")
    dtype = np.dtype(interface["typestr"])
    if dtype.kind == "V" and "descr" in interface:
        dtype = np.lib.format.descr_to_dtype(interface["descr"])
    if device.kind == "cpu":
        _require_place(device, "nvidia", None)
    if address:
        arguments = (ctypes.c_int, device.handle, address)
        index = library().ask("find an array's device", "locate", *arguments).value
        if index < 0:
            raise Mismatch(f"the array's address {address:#x} is not memory that {device} knows")
        _require_place(device, device.kind, index)
    stream = interface.get("stream")
    return View(
        address or 0,
        element_of(dtype),
        shape,
        strides is None or _is_contiguous(shape, strides, dtype.itemsize),
        not is_read_only,
        Ordering.PROTOCOL,
        value,
        None if stream is None else normalized(stream),
    )


def _is_contiguous(shape: Sequence[int], strides: Sequence[int], item: int) -> bool:
    expected = item
    for size, stride in zip(reversed(shape), reversed(strides), strict=True):
        if size != 1 and stride != expected:
            return 0 in shape
        expected *= size
    return True
