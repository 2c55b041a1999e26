"""Streams and events, ours and other libraries'."""

from __future__ import annotations

import ctypes
from typing import Any

from offload.runtime.code import Handle
from offload.runtime.device import Device
from offload.runtime.errors import ArgumentError
from offload.runtime.library import library
from offload.runtime.scalars import describe

DEFAULT_STREAM = 0
_LEGACY_STREAM, _PER_THREAD_STREAM = 1, 2
_LOWEST_ADDRESS = 4096


class Stream(Handle):
    """A queue of work. Like CUDA's, it waits for the default stream, and that waits for it."""

    handle = DEFAULT_STREAM

    def __init__(self, device: Device | str | None = None, *, priority: int = 0) -> None:
        """A lower `priority` runs sooner."""
        if not isinstance(priority, int) or abs(priority) >= 2**31:
            raise ArgumentError(
                f"a stream's priority cannot be {priority!r}", fix="pass 0, -1, ..."
            )
        self.device = Device(device)
        self._library = library()
        arguments = (ctypes.c_void_p, self.device.handle, priority)
        self.handle = self._library.ask("create a stream", "create_stream", *arguments).value or 0

    @property
    def done(self) -> bool:
        """Whether everything queued so far has finished."""
        arguments = (ctypes.c_int, self.device.handle, self.handle)
        answer = self._library.ask("query a stream", "query_stream", *arguments)
        self.device.after_waiting()
        return bool(answer)

    def synchronize(self) -> None:
        wait_for_stream(self.device, self.handle)

    def record(self) -> Event:
        """A new event that happens when everything queued so far has finished."""
        return Event(self.device).record(self)

    def wait(self, other: Event | Stream) -> None:
        """Hold back later work until an event, or what is now in another stream, is done."""
        event = other if isinstance(other, Event) else None
        if event is None:
            source = other.device if isinstance(other, Stream) else self.device
            event = Event(source).record(other)
        if event.device.kind != self.device.kind:
            raise ArgumentError(
                f"a stream of {self.device} cannot wait for {event.device}",
                fix="wait on the host instead, with .synchronize()",
            )
        arguments = (self.device.handle, event.handle, self.handle)
        self._library.call("wait for an event", "wait_for_event", *arguments)

    def __cuda_stream__(self) -> tuple[int, int]:
        if self.device.kind == "cpu":
            raise ArgumentError("a stream of the CPU device is no CUDA stream")
        return 0, self.handle

    def __del__(self) -> None:
        if self.handle:
            self._library.release("destroy_stream", self.device.handle, self.handle)

    def __repr__(self) -> str:
        return f"<Stream {self.handle:#x} on {self.device}>"


class Event(Handle):
    """A point in a stream, to wait for or to measure time from."""

    handle = 0

    def __init__(self, device: Device | str | None = None) -> None:
        self.device = Device(device)
        self._library = library()
        arguments = (ctypes.c_void_p, self.device.handle, True)
        self.handle = self._library.ask("create an event", "create_event", *arguments).value or 0
        self._is_recorded = False

    def record(self, stream: object = None) -> Event:
        arguments = (self.device.handle, self.handle, stream_handle(stream, self.device))
        self._library.call("record an event", "record_event", *arguments)
        self._is_recorded = True
        return self

    @property
    def done(self) -> bool:
        arguments = (ctypes.c_int, self.device.handle, self.handle)
        answer = self._library.ask("query an event", "query_event", *arguments)
        self.device.after_waiting()
        return bool(answer)

    def synchronize(self) -> None:
        action = f"finish the work on {self.device}"
        self._library.call(action, "synchronize_event", self.device.handle, self.handle)
        self.device.after_waiting()

    def seconds_since(self, start: Event) -> float:
        """The time between two events, once both have happened."""
        if not isinstance(start, Event) or start.device is not self.device:
            raise ArgumentError(
                f"cannot measure from {start!r}", fix=f"use an Event of {self.device}"
            )
        if not (self._is_recorded and start._is_recorded):
            raise ArgumentError("an event has not been recorded", fix="call .record() on both")
        start.synchronize()
        self.synchronize()
        arguments = (ctypes.c_float, self.device.handle, start.handle, self.handle)
        return self._library.ask("time two events", "elapsed_milliseconds", *arguments).value / 1000

    def __del__(self) -> None:
        if self.handle:
            self._library.release("destroy_event", self.device.handle, self.handle)

    def __repr__(self) -> str:
        return f"<Event {self.handle:#x} on {self.device}>"


def stream_handle(stream: Any, device: Device | None) -> int:
    """The native handle of a Stream, another library's stream, or None for the default one."""
    if stream is None:
        return DEFAULT_STREAM
    if isinstance(stream, Stream):
        if device not in (None, stream.device):
            raise ArgumentError(
                f"the stream is on {stream.device}, and the work is for {device}",
                fix=f"use offload.Stream('{device}')",
            )
        return stream.handle
    handle = normalized(_foreign_handle(stream))
    if handle != DEFAULT_STREAM and device is not None:
        index = getattr(stream, "device_index", getattr(stream, "device_id", -1))
        if device.kind == "cpu" or index not in (-1, device.index):
            raise ArgumentError(
                f"the stream {stream!r} does not belong to {device}",
                fix=f"use offload.Stream('{device}')",
            )
    return handle


def normalized(handle: int) -> int:
    """CUDA has two numbers for the default stream."""
    return DEFAULT_STREAM if handle == _LEGACY_STREAM else handle


def order_streams(device: Device, first: int, then: int) -> None:
    """Later work in `then` waits for what is now in `first`. The host does not."""
    if first != then:
        library().call("order two streams", "order_streams", device.handle, first, then)


def wait_for_stream(device: Device, handle: int) -> None:
    library().call(f"finish the work on {device}", "synchronize_stream", device.handle, handle)
    device.after_waiting()


def _foreign_handle(stream: Any) -> int:
    if hasattr(stream, "cuda_stream"):  # PyTorch
        handle = stream.cuda_stream
    elif hasattr(stream, "ptr") and hasattr(stream, "synchronize"):  # CuPy
        handle = stream.ptr
    elif hasattr(stream, "__cuda_stream__"):
        handle = stream.__cuda_stream__()[1]
    else:
        handle = stream
    if type(handle) is int and (
        0 <= handle <= _PER_THREAD_STREAM or _LOWEST_ADDRESS <= handle < 2**63
    ):
        return handle
    raise ArgumentError(
        f"{describe(stream)} is not a stream",
        fix="pass an offload.Stream, a PyTorch or CuPy stream, a native handle, or None",
    )
