"""A launch's grid, block, shared memory and stream: what C++ writes between <<< and >>>."""

from __future__ import annotations

import operator
import struct
import threading
from typing import Any, NoReturn

from offload.runtime.device import Device
from offload.runtime.errors import ArgumentError
from offload.runtime.library import library
from offload.runtime.scalars import describe
from offload.runtime.streams import DEFAULT_STREAM, Stream, stream_handle

# The grid, the block, the shared bytes and these flags, as in offload/native/python/launch.cpp.
GEOMETRY = struct.Struct("<8I")
COOPERATIVE = 1
_ON_THE_STACK = 2

# The packed geometry, the stream's handle, and the stream as it was given. A plain tuple,
# because making a named one would be a tenth of a launch.
Configuration = tuple[bytes, int, Any]

pack_geometry = GEOMETRY.pack
_OMITTED = {2: (0, None), 3: (None,), 4: ()}
_UNIT_DIMENSIONS = {1: (1, 1), 2: (1,), 3: ()}
_FROM_THE_STACK = pack_geometry(0, 0, 0, 0, 0, 0, 0, _ON_THE_STACK)
_FORM = "kernel[grid, block], kernel[grid, block, shared_bytes] or with a stream as the fourth"


class _Pushed(threading.local):
    """The stream of each configuration on the native stack, which must outlive the launch."""

    def __init__(self) -> None:
        self.streams: list[Any] = []


_pushed = _Pushed()


def configure(values: Any, device: Device | None, flags: int = 0) -> Configuration:
    try:
        grid, block, shared_bytes, stream = values + _OMITTED[len(values)]
        x, y, z = (grid, 1, 1) if type(grid) is int else _extent(grid)
        width, height, depth = (block, 1, 1) if type(block) is int else _extent(block)
        geometry = pack_geometry(x, y, z, width, height, depth, shared_bytes, flags)
    except (TypeError, KeyError, struct.error):
        _refuse(values)
    if stream is None:
        return geometry, DEFAULT_STREAM, None
    if type(stream) is Stream and stream.device is device:
        return geometry, stream.handle, stream
    return geometry, stream_handle(stream, device), stream


def push_call_configuration(
    grid: Any, block: Any, shared_bytes: int = 0, stream: object = None
) -> None:
    """Push a configuration on this thread's stack, for the next plain call of a kernel to pop.

    This is `__llvmPushCallConfiguration`, which every `<<<>>>` in C++ goes through.
    """
    geometry, handle, _ = configure((grid, block, shared_bytes, stream), None)
    library().call("push a call configuration", "push_configuration", geometry, handle)
    _pushed.streams.append(stream)


def pop_call_configuration(kernel_name: str, device: Device | None) -> Configuration:
    """The launch takes the geometry off the native stack. If there is none, discard it."""
    if not _pushed.streams:
        raise ArgumentError(
            f"cannot launch {kernel_name} without a grid and a block",
            fix="write kernel[grid, block](...), or call "
            "offload.runtime.push_call_configuration(grid, block) first",
        )
    stream = _pushed.streams.pop()
    return _FROM_THE_STACK, stream_handle(stream, device), stream


def discard_configuration() -> None:
    """For a call that fails before it has a kernel to launch."""
    del _pushed.streams[-1:]
    discard_unused_configurations()


def discard_unused_configurations() -> None:
    """After a launch that failed, leave on the native stack only what is still to be popped."""
    library().release("trim_configurations", len(_pushed.streams))


def _extent(value: Any) -> tuple[Any, ...]:
    if type(value) is tuple:
        return value + _UNIT_DIMENSIONS[len(value)]
    if isinstance(value, tuple | list):
        return _extent(tuple(value))
    return value, 1, 1


def _refuse(values: Any) -> NoReturn:
    if not isinstance(values, tuple) or len(values) not in _OMITTED:
        raise ArgumentError(
            "a launch needs a grid and a block", why=f"got {describe(values)}", fix=f"write {_FORM}"
        ) from None
    for name, value in zip(("the grid", "the block"), values, strict=False):
        sizes = value if isinstance(value, tuple | list) else (value,)
        if len(sizes) not in _UNIT_DIMENSIONS:
            raise ArgumentError(
                f"{name} has {len(sizes)} dimensions", fix="give 1, 2 or 3"
            ) from None
        for size in sizes:
            _check_size(name, size, "use an int, as in (n + 255) // 256, or a tuple of up to three")
    _check_size("shared_bytes", values[2], f"write {_FORM}")
    raise AssertionError(f"{values} is a valid configuration")


def _check_size(name: str, size: Any, fix: str) -> None:
    try:
        number = operator.index(size)
    except TypeError:
        raise ArgumentError(f"{name} is given by {describe(size)}", fix=fix) from None
    if not 0 <= number < 2**32:
        raise ArgumentError(f"{name} is given by {describe(size)}, which is out of range") from None
