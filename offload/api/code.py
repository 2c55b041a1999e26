"""Compiled code with its signature, and the device that it is for."""

from __future__ import annotations

import threading
from collections.abc import Sequence

from offload.bundle import Image, read_bundle
from offload.errors import OffloadError
from offload.runtime.code import LoadedCode, chosen_architecture
from offload.runtime.device import Device, current_device, devices
from offload.signature import CType, Variable

_DEVICE_KINDS = {"hsaco": "amd", "ptx": "nvidia", "cubin": "nvidia", "cpu": "cpu"}


class Code:
    """It is loaded on first use, so code for a device that is absent can still be examined."""

    def __init__(
        self, data: bytes, name: str, images: Sequence[Image], device: Device | None
    ) -> None:
        self.data = data
        self.name = name
        self.architectures = tuple(dict.fromkeys(image.arch for image in images))
        self.device = device or _device_for(data, images)
        chosen = self.device and chosen_architecture(self.device, data)
        self.signature = next((each for each in images if each.arch == chosen), images[0]).signature
        # The arrays that pointer variables were set to, by the variable's symbol.
        self.pointees: dict[str, list[object]] = {}
        self._loaded: LoadedCode | None = None
        self._initial_values: dict[str, bytes] = {}
        self._predecessor: Code | None = None
        self.lock = threading.RLock()

    @staticmethod
    def from_bundle(data: bytes, name: str, device: Device | None) -> Code:
        bundle = read_bundle(data, name)
        if bundle.needs_linking or not bundle.images:
            raise OffloadError(
                f"{name} holds no finished device code", fix="build it without -rdc or -fgpu-rdc"
            )
        return Code(data, name, bundle.images, device)

    @property
    def loaded(self) -> LoadedCode:
        with self.lock:
            if self._loaded is None:
                if self.device is None:
                    raise self._no_device()
                self._loaded = LoadedCode(self.device, self.data, self.name)
                # These may start out pointing into this very code object.
                self._initial_values = {
                    variable.symbol: self.read(variable)
                    for variable in self.signature.variables
                    if _holds_pointers(variable.type)
                }
            return self._loaded

    def take_over_from(self, earlier: Code) -> None:
        """Continue with the values that the variables have in an earlier build of the source."""
        if earlier._loaded is None:
            return
        earlier.loaded.device.synchronize()
        ours = {variable.symbol for variable in self.signature.variables}
        for variable in earlier.signature.variables:
            if variable.symbol in ours and not variable.type.const:
                value = earlier.read(variable)
                if value != earlier._initial_values.get(variable.symbol):
                    self.write(variable, value)
        self.pointees = earlier.pointees
        self._predecessor = earlier  # Kernels may have stored addresses of its data.

    def read(self, variable: Variable) -> bytes:
        return self.loaded.read(variable.symbol, variable.size)

    def write(self, variable: Variable, value: bytes) -> None:
        self.loaded.write(variable.symbol, value)

    def _no_device(self) -> OffloadError:
        present = ", ".join(f"{device} ({device.arch})" for device in devices())
        return OffloadError(
            f"no device here can run {self.name}",
            why=f"it holds code for {', '.join(self.architectures)}, and the devices are {present}",
            fix="compile it for one of those, or for AMD code call offload.emulate(arch) first",
        )


def _device_for(data: bytes, images: Sequence[Image]) -> Device | None:
    """The current device if it can run the code, else the first that can."""
    kinds = {_DEVICE_KINDS.get(image.kind) for image in images}
    if kinds == {"cpu"}:
        return Device("cpu")  # Without waking the GPUs.
    for device in (current_device(), *devices()):
        if device.kind in kinds and chosen_architecture(device, data) is not None:
            return device
    return None


def _holds_pointers(ctype: CType) -> bool:
    members = [ctype.element] if ctype.element else [field.type for field in ctype.fields]
    return ctype.kind == "pointer" or any(map(_holds_pointers, members))
