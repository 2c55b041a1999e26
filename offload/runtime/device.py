"""The devices of this machine, and which of them is used when none is named."""

from __future__ import annotations

import atexit
import contextlib
import ctypes
import functools
import os
import re
import threading
import time
from collections.abc import Iterator
from contextvars import ContextVar

from offload.errors import OffloadError
from offload.runtime.errors import ArgumentError, DeviceError
from offload.runtime.in_flight import InFlight
from offload.runtime.library import library

KINDS = ("nvidia", "amd", "cpu")  # In the order of choice, and of the native DeviceKind.

# cudaDeviceAttr values, which every device answers.
_MULTIPROCESSOR_COUNT = 16
_MAX_SHARED_BYTES_OPT_IN = 97

_EXIT_WAIT_SECONDS = 2.0


class _Description(ctypes.Structure):
    _fields_ = (
        ("handle", ctypes.c_void_p),
        ("name", ctypes.c_char_p),
        ("arch", ctypes.c_char_p),
        ("memory_bytes", ctypes.c_size_t),
        ("warp_size", ctypes.c_int),
    )


class Device:
    """A GPU or the CPU: `Device("nvidia:1")`, `Device("amd")`, `Device("cpu")`.

    `Device()` is the current one, and `with device:` makes it so.
    """

    kind: str
    index: int
    name: str
    arch: str
    warp_size: int
    total_memory: int
    handle: int
    in_flight: InFlight

    def __new__(cls, name: object = None) -> Device:
        if isinstance(name, Device):
            return name
        return current_device() if name is None else _named(str(name))

    @property
    def multiprocessors(self) -> int:
        """On the CPU, the number of worker threads."""
        return self._attribute(_MULTIPROCESSOR_COUNT)

    @property
    def max_shared_bytes(self) -> int:
        """The most shared memory that a block can have."""
        return self._attribute(_MAX_SHARED_BYTES_OPT_IN)

    @property
    def free_memory(self) -> int:
        return library().ask(f"query {self}", "free_memory", ctypes.c_size_t, self.handle).value

    def synchronize(self) -> None:
        """Wait for all the work on the device."""
        library().call(f"finish the work on {self}", "synchronize_device", self.handle)
        self.after_waiting()

    def after_waiting(self) -> None:
        library().print_kernel_output()
        self.in_flight.release_finished()

    def __enter__(self) -> Device:
        _entered.set((*_entered.get(), self))
        return self

    def __exit__(self, *exception: object) -> None:
        _entered.set(_entered.get()[:-1])

    def __reduce__(self) -> tuple[type[Device], tuple[str]]:
        return Device, (str(self),)

    def __str__(self) -> str:
        return "cpu" if self.kind == "cpu" else f"{self.kind}:{self.index}"

    def __repr__(self) -> str:
        return f"<Device {self}: {self.name}, {self.arch}>"

    def _attribute(self, number: int) -> int:
        arguments = (ctypes.c_int, self.handle, number)
        return library().ask(f"query {self}", "device_attribute", *arguments).value


_entered: ContextVar[tuple[Device, ...]] = ContextVar("entered devices", default=())
_opened: dict[tuple[str, int], Device] = {}
_never_by_default: set[str] = set()  # Kinds that `emulate` has made up.
_lock = threading.RLock()


def current_device() -> Device:
    """The innermost `with device:`, else PYOFFLOAD_DEVICE's, else the first GPU, else the CPU."""
    entered = _entered.get()
    return entered[-1] if entered else _default(os.environ.get("PYOFFLOAD_DEVICE", ""))


def devices(*kinds: str) -> list[Device]:
    """Every device, or those of the given kinds. GPUs come first."""
    found = []
    for kind in kinds or KINDS:
        if kind not in KINDS:
            raise ArgumentError(f"'{kind}' is no kind of device", fix="use nvidia, amd or cpu")
        with contextlib.suppress(DeviceError):
            found += [_open(kind, index) for index in range(_count(kind))]
    return found


def synchronize() -> None:
    """Wait for all the work on the current device."""
    current_device().synchronize()


def emulate(arch: str = "gfx1100") -> Device:
    """An AMD GPU in software, which runs the real machine code slowly. One kind in a process."""
    from offload.driver import emulator_environment

    variables = dict(emulator_environment(arch))
    variables.pop("PYOFFLOAD_DEVICE", None)
    with _lock:
        was_open = ("amd", 0) in _opened
        with _environment(variables):
            device = _named("amd")
        if not was_open:
            _never_by_default.add("amd")
    if device.arch.partition(":")[0] != arch.lower().partition(":")[0]:
        raise OffloadError(
            f"cannot emulate {arch}",
            why=f"this process already uses an AMD device, which is a {device.arch}",
            fix="use another process",
        )
    return device


@contextlib.contextmanager
def _environment(variables: dict[str, str]) -> Iterator[None]:
    earlier = {name: os.environ[name] for name in variables if name in os.environ}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name in variables:
            del os.environ[name]
        os.environ.update(earlier)


@functools.cache
def _default(chosen: str) -> Device:
    if not chosen:
        kinds = [kind for kind in KINDS if kind not in _never_by_default]
        return next(device for kind in kinds for device in devices(kind))
    try:
        return _named(chosen)
    except OffloadError as error:
        message = f"PYOFFLOAD_DEVICE is '{chosen}': {error.message}"
        raise OffloadError(message, why=error.why, fix=error.fix) from None


def _named(name: str) -> Device:
    match = re.fullmatch(r"(nvidia|amd|cpu|cuda)(?::(\d{1,4}))?", name.strip().lower())
    if match is None:
        raise ArgumentError(
            f"'{name}' does not name a device",
            fix="write cpu, nvidia or amd, or nvidia:1 and so on",
        )
    kind, index = match[1], int(match[2] or 0)
    if kind == "cuda":  # PyTorch's name for either vendor's GPU.
        kind = "amd" if not devices("nvidia") and devices("amd") else "nvidia"
    if (kind, index) not in _opened and index >= (count := _count(kind)):
        raise DeviceError(
            f"there is no device {kind}:{index}",
            why=f"this process sees {count} of that kind",
            fix="offload.devices() lists them",
        )
    return _open(kind, index)


def _count(kind: str) -> int:
    arguments = (ctypes.c_int, KINDS.index(kind))
    return library().ask(f"use a device of the kind '{kind}'", "count_devices", *arguments).value


def _open(kind: str, index: int) -> Device:
    with _lock:
        if (kind, index) not in _opened:
            arguments = (_Description, KINDS.index(kind), index)
            found = library().ask(f"open {kind}:{index}", "describe_device", *arguments)
            device = object.__new__(Device)
            device.kind, device.index, device.handle = kind, index, found.handle
            device.name, device.arch = found.name.decode(errors="replace"), found.arch.decode()
            device.warp_size, device.total_memory = found.warp_size, found.memory_bytes
            device.in_flight = InFlight(found.handle)
            if not _opened:
                atexit.register(_leave)
            _opened[kind, index] = device
        return _opened[kind, index]


def _leave() -> None:
    """Gives work in flight a moment to finish and print. Whatever it uses is then never freed."""
    deadline = time.monotonic() + _EXIT_WAIT_SECONDS
    for device in list(_opened.values()):
        with contextlib.suppress(DeviceError):
            while device.in_flight.is_busy() and time.monotonic() < deadline:
                time.sleep(0.001)
        device.in_flight.hold_forever()
    library().release("stop_releasing")
