"""A module's `__device__`, `__constant__` and `__managed__` variables."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from offload import signature
from offload.api.code import Code
from offload.runtime.arguments import Packer
from offload.runtime.arrays import DeviceArray
from offload.runtime.device import Device
from offload.runtime.elements import UNKNOWN_ELEMENT, dtype_of, element_of
from offload.runtime.errors import ArgumentError, Mismatch
from offload.runtime.streams import DEFAULT_STREAM
from offload.runtime.views import DeviceMemory, Ordering, View


class Variable(DeviceMemory):
    """`get` and `set` copy its value. Given to a kernel, it is its address."""

    def __init__(self, description: signature.Variable, code: Callable[[], Code]) -> None:
        self.description = description
        self._code = code  # A function, because instantiating a template replaces the code.
        layout = dtype_of(description.type)
        if description.type.kind == "opaque":
            layout = np.dtype((np.uint8, (description.size,)))
        self.dtype: np.dtype[Any] = layout.base
        self.shape: tuple[int, ...] = layout.shape

    @property
    def name(self) -> str:
        return self.description.name

    @property
    def device(self) -> Device:  # type: ignore[override]
        return self._code().loaded.device

    def get(self) -> Any:
        """A NumPy scalar, record or array, once the work on the device is done."""
        content = bytearray(self._code().read(self.description))
        return np.frombuffer(content, self.dtype).reshape(self.shape)[()]

    def set(self, value: Any) -> None:
        """Takes what a kernel parameter of the same type would."""
        subject = f"cannot set '{self.description.type.name} {self.name}'"
        if self.description.type.const:
            raise ArgumentError(
                subject, why="it is const, so kernels may hold its value themselves"
            )
        packer = Packer(self.device, DEFAULT_STREAM)
        if isinstance(value, DeviceArray) and self.description.type.kind != "pointer":
            value = value.to_host()
        if isinstance(value, np.ndarray) and self.description.type.kind == "opaque":
            value = value.tobytes()
        try:
            content = packer.pack(self.description.type, value)
        except Mismatch as mismatch:
            raise mismatch.about(subject) from None
        code = self._code()
        code.write(self.description, content[: self.description.size])
        code.pointees[self.description.symbol] = [view.owner for view in packer.views]

    def view_for_launch(self) -> View:
        description = self.description
        # The bytes of a bare code object's variable could be anything.
        element = element_of(self.dtype) if description.type.kind != "opaque" else UNKNOWN_ELEMENT
        return View(
            self._code().loaded.variable(description.symbol),
            element,
            self.shape,
            True,
            not description.type.const,
            Ordering.OURS,
            self,
            DEFAULT_STREAM,
        )

    def __repr__(self) -> str:
        return f"<Variable __{self.description.space}__ {self.description.type.name} {self.name}>"
