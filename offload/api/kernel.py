"""A kernel, and what it needs of a device."""

from __future__ import annotations

import struct
from collections.abc import Callable
from types import MethodType
from typing import Any

from offload.api.code import Code
from offload.runtime.arguments import declaration
from offload.runtime.code import KernelResources
from offload.runtime.configuration import COOPERATIVE, configure, pack_geometry
from offload.runtime.device import Device
from offload.runtime.errors import ArgumentError
from offload.runtime.launcher import Launcher
from offload.runtime.streams import DEFAULT_STREAM
from offload.signature import Kernel as Description
from offload.signature import Parameter


class Kernel:
    """`kernel[grid, block](...)` launches, as does `kernel[grid, block, shared_bytes, stream]`."""

    def __init__(self, description: Description, code: Code) -> None:
        self.description = description
        self._code = code
        self._launcher: Launcher | None = None

    @property
    def name(self) -> str:
        return self.description.name

    @property
    def signature(self) -> str:
        """Such as `saxpy(int n, float a, const float* x, float* y)`."""
        return declaration(self.description)

    @property
    def parameters(self) -> tuple[Parameter, ...]:
        return self.description.parameters

    @property
    def device(self) -> Device | None:
        return self._code.device

    @property
    def registers(self) -> int:
        """For each thread. On the CPU the figure is nominal."""
        return int(self._resources().registers)

    @property
    def shared_bytes(self) -> int:
        """The static shared memory of a block."""
        return int(self._resources().shared_bytes)

    @property
    def local_bytes(self) -> int:
        """The stack of a thread."""
        return int(self._resources().local_bytes)

    @property
    def max_threads(self) -> int:
        """The largest block, by the kernel's launch bounds and its registers."""
        return int(self._resources().max_threads)

    @property
    def cooperative(self) -> CooperativeKernel:
        """`kernel.cooperative[grid, block](...)` runs all blocks at once, for `grid.sync()`."""
        return CooperativeKernel(self)

    def resident_blocks(self, threads: int, shared_bytes: int = 0) -> int:
        """How many blocks of this size one multiprocessor holds at once."""
        configure((1, threads, shared_bytes), None)
        return self._code.loaded.resident_blocks(self.description.symbol, threads, shared_bytes)

    def suggested_block_size(self, shared_bytes: int | Callable[[int], int] = 0) -> int:
        """The largest block that keeps the most threads resident.

        `shared_bytes` is the dynamic shared memory, or a function from the block size to it.
        """
        warp, largest = self._code.loaded.device.warp_size, self.max_threads
        resident = {
            size: size
            * self.resident_blocks(
                size, shared_bytes(size) if callable(shared_bytes) else shared_bytes
            )
            for size in range(largest - largest % warp, 0, -warp) or (largest,)
        }
        best = max(resident, key=resident.__getitem__)
        if not resident[best]:
            raise ArgumentError(
                f"no block of {self.name} fits on {self.device}", fix="use less shared memory"
            )
        return best

    def __getitem__(self, configuration: Any) -> Callable[..., None]:
        launcher = self._launcher or self.launcher()
        if type(configuration) is tuple and len(configuration) == 2:
            grid, block = configuration
            # The usual launch, in the fewest steps.
            if type(grid) is int and type(block) is int:
                try:
                    geometry = pack_geometry(grid, 1, 1, block, 1, 1, 0, 0)
                    return MethodType(launcher.launch, (geometry, DEFAULT_STREAM, None))
                except struct.error:
                    pass  # configure says which is out of range.
        return MethodType(launcher.launch, configure(configuration, launcher.device))

    def __call__(self, /, *arguments: Any, **named: Any) -> None:
        """Launch with the configuration that `push_call_configuration` last pushed."""
        (self._launcher or self.launcher())(*arguments, **named)

    def __repr__(self) -> str:
        return f"<Kernel {self.signature} on {self.device or 'no device'}>"

    def launcher(self) -> Launcher:
        with self._code.lock:
            if self._launcher is None:
                self._launcher = Launcher(self._code.loaded, self.description)
            return self._launcher

    def move(self, source: Code, destination: Code) -> None:
        """Follow the module to a new build, if the kernel was part of the old one."""
        with source.lock:
            if self._code is source:
                self._code = destination
                if self._launcher is not None:
                    self._launcher.move_to(destination.loaded)

    def _resources(self) -> KernelResources:
        return self._code.loaded.resources(self.description.symbol)


class CooperativeKernel:
    def __init__(self, kernel: Kernel) -> None:
        self._kernel = kernel

    def __getitem__(self, configuration: Any) -> Callable[..., None]:
        launcher = self._kernel.launcher()
        return MethodType(launcher.launch, configure(configuration, launcher.device, COOPERATIVE))
