"""Launches one kernel: checks its arguments, and orders it with the work on their arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import Any

from offload.runtime.arguments import Packer, bind
from offload.runtime.checking import checking
from offload.runtime.code import LoadedCode
from offload.runtime.configuration import (
    Configuration,
    discard_unused_configurations,
    pop_call_configuration,
)
from offload.runtime.errors import DeviceError
from offload.runtime.library import library
from offload.runtime.specialization import REQUEST_HEADER, specialize
from offload.runtime.streams import DEFAULT_STREAM, Stream, order_streams, wait_for_stream
from offload.runtime.views import Ordering, View
from offload.signature import Kernel

_MAX_SPECIALIZATIONS = 32


class Launcher:
    """`launch(configuration, *arguments)` launches. So does a call, after a push.

    Once a launch has passed the full checks, `launch` becomes a function that is made for those
    types of arguments. It hands whatever it is not sure of back to `launch_unusual`.
    """

    def __init__(self, code: LoadedCode, kernel: Kernel) -> None:
        self.kernel = kernel
        self.device = code.device
        self.move_to(code)
        self._specialized: dict[tuple[type, ...], Callable[..., None] | None] = {}
        self.launch: Callable[..., None] = self._launch_first

    def move_to(self, code: LoadedCode) -> None:
        """From now on, launch the kernel of the same symbol in `code`."""
        self.handle = code.kernel(self.kernel.symbol)
        self.code = code

    def __call__(self, /, *arguments: Any, **named: Any) -> None:
        try:
            self.launch(pop_call_configuration(self.kernel.name, self.device), *arguments, **named)
        except BaseException:
            discard_unused_configurations()
            raise

    def launch_unusual(
        self,
        tried: object,
        configuration: Configuration,
        arguments: Sequence[Any],
        named: dict[str, Any],
    ) -> None:
        arguments = bind(self.kernel, arguments, named)
        types = tuple(map(type, arguments))
        known = self._specialized.get(types)
        if known is not None and (known is not tried or named):
            self.launch = known
            return known(configuration, *arguments)
        self._launch_carefully(configuration, arguments)
        is_new = types not in self._specialized and len(self._specialized) < _MAX_SPECIALIZATIONS
        if is_new and not self.code.is_checked:
            self._specialized[types] = made = specialize(self, arguments)
            self.launch = made or self.launch

    def failure(self, status: int) -> DeviceError:
        return library().error(status, f"launch {self.kernel.name}")

    def _launch_first(self, configuration: Configuration, /, *arguments: Any, **named: Any) -> None:
        self.launch_unusual(None, configuration, arguments, named)

    def _launch_carefully(self, configuration: Configuration, arguments: Sequence[Any]) -> None:
        geometry, stream, given = configuration
        packer = Packer(self.device, stream)
        packed = packer.pack_arguments(self.kernel, arguments)
        views = packer.views
        if given is None:
            stream = _stream_of_arrays(views)
        before, after = _streams_to_order(views, stream, given)
        for other in before:
            order_streams(self.device, other, stream)
        on_host = [view for view in views if view.ordering is Ordering.HOST]
        with checking(self.kernel.name, on_host) if self.code.is_checked else nullcontext():
            header = REQUEST_HEADER.pack(
                geometry, stream, self.handle, len(packed), self.device.handle
            )
            if status := library().launch(header + packed):
                raise self.failure(status)
            if self.code.is_checked or (on_host and given is None):
                return wait_for_stream(self.device, stream)
        for other in after:
            order_streams(self.device, stream, other)
        if owners := [view.owner for view in views if _needs_holding(view, stream)]:
            self.device.in_flight.hold(stream, owners)


def _stream_of_arrays(views: list[View]) -> int:
    """With no stream given, a kernel joins the work of the library that its arrays come from."""
    for ordering in (Ordering.CURRENT_STREAM, Ordering.PROTOCOL):
        for view in views:
            if view.ordering is ordering and view.stream is not None:
                return view.stream
    return DEFAULT_STREAM


def _streams_to_order(views: list[View], stream: int, given: object) -> tuple[set[int], set[int]]:
    """The streams that the launch waits for, and those that wait for it.

    Whoever names a stream orders later work themselves, or two named streams could never
    overlap. Our own arrays are the exception: the default stream covers all the work on them.
    """
    before = {view.stream for view in views if view.stream is not None}
    if given is None:
        return before, before
    if isinstance(given, Stream):  # The device orders it with the default stream.
        return before - {DEFAULT_STREAM}, set()
    return before, {DEFAULT_STREAM for view in views if view.ordering is Ordering.OURS}


def _needs_holding(view: View, stream: int) -> bool:
    if view.ordering is Ordering.CURRENT_STREAM:
        return view.stream != stream
    return view.ordering is not Ordering.OURS
