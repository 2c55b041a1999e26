"""The native runtime through ctypes: devices, code objects, call configurations and launches."""

from typing import TYPE_CHECKING

from offload.lazy import import_export

__all__ = ["Launcher", "LoadedCode", "push_call_configuration"]

if TYPE_CHECKING:
    from offload.runtime.code import LoadedCode
    from offload.runtime.configuration import push_call_configuration
    from offload.runtime.launcher import Launcher
else:
    # Launching needs NumPy, which compiling does without.
    _EXPORTS = {
        "offload.runtime.code": ("LoadedCode",),
        "offload.runtime.configuration": ("push_call_configuration",),
        "offload.runtime.launcher": ("Launcher",),
    }

    def __getattr__(name: str) -> object:
        return import_export(__name__, name, _EXPORTS)
