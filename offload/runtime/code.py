"""Code objects on a device."""

from __future__ import annotations

import ctypes
from typing import NoReturn

from offload.errors import OffloadError
from offload.runtime.device import Device
from offload.runtime.library import library

_CHECKED_CODE_SYMBOL = b"__offload_cpu_declare_all_shared"  # Only --check makes it.


class KernelResources(ctypes.Structure):
    _fields_ = (
        ("registers", ctypes.c_size_t),
        ("shared_bytes", ctypes.c_size_t),
        ("local_bytes", ctypes.c_size_t),
        ("max_threads", ctypes.c_size_t),
    )


class Handle:
    """Owns something native, which a copy would release twice."""

    __slots__ = ()

    def __reduce__(self) -> NoReturn:
        raise OffloadError(
            "modules, kernels, streams and events cannot be copied or pickled",
            fix="make them again where they are needed; compiled code comes from the cache",
        )


class Resource(Handle):
    """A reference to native memory or code, which goes once no work can be using it."""

    __slots__ = ("_library", "handle")

    def __init__(self, handle: int | None) -> None:
        self._library = library()
        self.handle = handle

    def __del__(self) -> None:
        self._library.release("drop", self.handle)


class LoadedCode:
    """A bundle, or a bare hsaco, cubin, PTX or CPU code object, on one device."""

    def __init__(self, device: Device, data: bytes, name: str = "a code object") -> None:
        self.device = device
        self.is_checked = device.kind == "cpu" and _CHECKED_CODE_SYMBOL in data
        arguments = (ctypes.c_void_p, device.handle, data, len(data))
        self._resource = Resource(
            library().ask(f"load {name} on {device}", "load", *arguments).value
        )

    def kernel(self, symbol: str) -> int:
        """The kernel's handle, which is valid while this object lives."""
        return self._find("kernel", symbol)

    def variable(self, symbol: str) -> int:
        """The variable's address on the device."""
        return self._find("variable", symbol)

    def read(self, symbol: str, size: int) -> bytes:
        value = ctypes.create_string_buffer(size)
        self._copy(symbol, value, self.variable(symbol), size)
        return value.raw

    def write(self, symbol: str, value: bytes) -> None:
        self._copy(symbol, self.variable(symbol), value, len(value))

    def resources(self, symbol: str) -> KernelResources:
        arguments = (KernelResources, self.device.handle, self.kernel(symbol))
        return library().ask(f"query {symbol}", "kernel_resources", *arguments)

    def resident_blocks(self, symbol: str, threads: int, shared_bytes: int) -> int:
        """How many such blocks one multiprocessor holds at once."""
        arguments = (ctypes.c_int, self.device.handle, self.kernel(symbol), threads, shared_bytes)
        return library().ask(f"query {symbol}", "resident_blocks", *arguments).value

    def _copy(self, symbol: str, to: object, source: object, size: int) -> None:
        self.device.synchronize()  # A kernel in any stream may be using the variable.
        library().call(f"copy {symbol}", "copy", self.device.handle, to, source, size, 0)

    def _find(self, what: str, symbol: str) -> int:
        arguments = (ctypes.c_void_p, self._resource.handle, symbol.encode(errors="replace"))
        return library().ask(f"find the {what} {symbol}", f"find_{what}", *arguments).value or 0


def chosen_architecture(device: Device, data: bytes) -> str | None:
    """Of the bundle's architectures, the one that the device would run."""
    arguments = (ctypes.c_char_p, device.handle, data, len(data))
    answer = library().ask("read a bundle", "choose_image", *arguments).value
    return answer.decode() if answer else None
