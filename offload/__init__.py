"""Build and run single-source CUDA and HIP C++ on AMD, NVIDIA and the CPU."""

from offload.errors import CompileError as CompileError
from offload.errors import OffloadError as OffloadError
from offload.lazy import import_export
from offload.version import VERSION

__version__ = VERSION

TYPE_CHECKING = False  # Spares every build the import of `typing`.
if TYPE_CHECKING:
    from offload import runtime as runtime
    from offload.api.compilation import compile as compile
    from offload.api.inspecting import inspect as inspect
    from offload.api.inspecting import ir as ir
    from offload.api.kernel import Kernel as Kernel
    from offload.api.loading import load as load
    from offload.api.module import Module as Module
    from offload.api.timing import Timing as Timing
    from offload.api.timing import benchmark as benchmark
    from offload.api.variable import Variable as Variable
    from offload.inspection.model import Inspection as Inspection
    from offload.inspection.views import StageText as StageText
    from offload.runtime.arrays import DeviceArray as DeviceArray
    from offload.runtime.arrays import empty as empty
    from offload.runtime.arrays import zeros as zeros
    from offload.runtime.device import Device as Device
    from offload.runtime.device import devices as devices
    from offload.runtime.device import emulate as emulate
    from offload.runtime.device import synchronize as synchronize
    from offload.runtime.errors import ArgumentError as ArgumentError
    from offload.runtime.errors import CheckError as CheckError
    from offload.runtime.errors import DeviceAssertionError as DeviceAssertionError
    from offload.runtime.errors import DeviceError as DeviceError
    from offload.runtime.streams import Event as Event
    from offload.runtime.streams import Stream as Stream
    from offload.runtime.transfers import to_device as to_device
else:
    _EXPORTS = {
        "offload.runtime": ("runtime",),
        "offload.api.compilation": ("compile",),
        "offload.api.inspecting": ("inspect",),
        "offload.ir": ("ir",),  # A package that can be called.
        "offload.inspection.model": ("Inspection",),
        "offload.inspection.views": ("StageText",),
        "offload.api.kernel": ("Kernel",),
        "offload.api.loading": ("load",),
        "offload.api.module": ("Module",),
        "offload.api.timing": ("Timing", "benchmark"),
        "offload.api.variable": ("Variable",),
        "offload.runtime.arrays": ("DeviceArray", "empty", "zeros"),
        "offload.runtime.device": ("Device", "devices", "emulate", "synchronize"),
        "offload.runtime.errors": (
            "ArgumentError",
            "CheckError",
            "DeviceAssertionError",
            "DeviceError",
        ),
        "offload.runtime.streams": ("Event", "Stream"),
        "offload.runtime.transfers": ("to_device",),
    }
    __all__ = ["CompileError", "OffloadError", "__version__"]
    __all__ += [name for names in _EXPORTS.values() for name in names]

    def __getattr__(name: str) -> object:
        return import_export(__name__, name, _EXPORTS)

    def __dir__() -> list[str]:
        return __all__
