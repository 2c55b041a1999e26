"""The shared library's entry points, which offload/native/python/ defines, and their failures."""

from __future__ import annotations

import atexit
import codecs
import ctypes
import re
import sys
import threading
from collections.abc import Callable
from ctypes import c_char_p, c_int, c_size_t, c_uint, c_void_p
from typing import Any, TypeVar

from offload.runtime.errors import DeviceAssertionError, DeviceError

_ASSERTION_FAILED = 710
_PRINTF, _ASSERTIONS = 1, 2
_TEXT_CHUNK_BYTES = 1 << 16
_ADVICE_TO_CHECK = re.compile(r"run it with --check|run the program with `pyoffload run [^`]*`")

_Result = TypeVar("_Result")

# The parameters of each pyoffload_python_* function. All return a status, and a result comes
# back through a last, pointer parameter. Every handle and address is a void pointer.
_PARAMETERS: dict[str, tuple[Any, ...]] = {
    "count_devices": (c_int, c_void_p),
    "describe_device": (c_int, c_int, c_void_p),
    "device_attribute": (c_void_p, c_int, c_void_p),
    "free_memory": (c_void_p, c_void_p),
    "synchronize_device": (c_void_p,),
    "is_idle": (c_void_p, c_void_p),
    "create_stream": (c_void_p, c_int, c_void_p),
    "destroy_stream": (c_void_p, c_void_p),
    "synchronize_stream": (c_void_p, c_void_p),
    "query_stream": (c_void_p, c_void_p, c_void_p),
    "order_streams": (c_void_p, c_void_p, c_void_p),
    "create_event": (c_void_p, c_int, c_void_p),
    "destroy_event": (c_void_p, c_void_p),
    "record_event": (c_void_p, c_void_p, c_void_p),
    "wait_for_event": (c_void_p, c_void_p, c_void_p),
    "synchronize_event": (c_void_p, c_void_p),
    "query_event": (c_void_p, c_void_p, c_void_p),
    "peek_event": (c_void_p, c_void_p, c_void_p),
    "elapsed_milliseconds": (c_void_p, c_void_p, c_void_p, c_void_p),
    "allocate": (c_void_p, c_size_t, c_void_p),
    "address_of": (c_void_p, c_void_p),
    "drop": (c_void_p,),
    "stop_releasing": (),
    "copy": (c_void_p, c_void_p, c_void_p, c_size_t, c_void_p),
    "zero": (c_void_p, c_void_p, c_size_t),
    "locate": (c_void_p, c_void_p, c_void_p),
    "lend_host_memory": (c_void_p, c_size_t, c_int),
    "take_findings": (c_void_p,),
    "export_tensor": (c_void_p, c_void_p, c_int, c_void_p),
    "choose_image": (c_void_p, c_char_p, c_size_t, c_void_p),
    "load": (c_void_p, c_char_p, c_size_t, c_void_p),
    "find_kernel": (c_void_p, c_char_p, c_void_p),
    "find_variable": (c_void_p, c_char_p, c_void_p),
    "kernel_resources": (c_void_p, c_void_p, c_void_p),
    "resident_blocks": (c_void_p, c_void_p, c_uint, c_size_t, c_void_p),
    "push_configuration": (c_char_p, c_void_p),
    "trim_configurations": (c_size_t,),
}


class Library:
    """ctypes releases the GIL during each call."""

    def __init__(self, path: str) -> None:
        self.handle = ctypes.CDLL(path)
        self._functions = {
            name: self._function(f"pyoffload_python_{name}", c_int, parameters)
            for name, parameters in _PARAMETERS.items()
        }
        self.launch = self.built_in_function("launch_function")
        self._explanation = self._function("pyoffload_python_explanation", c_char_p, ())
        self._take_output = self._function(
            "pyoffload_TakeKernelOutput", c_size_t, (c_int, c_char_p, c_size_t)
        )
        self._text_lock = threading.RLock()
        self._text_buffer = ctypes.create_string_buffer(_TEXT_CHUNK_BYTES)
        self._printed = codecs.getincrementaldecoder("utf-8")("replace")
        self.handle.pyoffload_CaptureKernelOutput(1)

    def call(self, action: str, name: str, *arguments: Any) -> None:
        """`action` completes the message "cannot ..."."""
        status = self._functions[name](*arguments)
        if status:
            raise self.error(status, action)

    def ask(self, action: str, name: str, result: type[_Result], *arguments: Any) -> _Result:
        answer: Any = result()
        self.call(action, name, *arguments, ctypes.byref(answer))
        return answer  # type: ignore[no-any-return]

    def built_in_function(self, name: str, *arguments: object) -> Callable[[Any], int]:
        """For what each launch does: calling one costs less than a call through ctypes."""
        with_gil = ctypes.PYFUNCTYPE(ctypes.py_object, *[ctypes.py_object] * len(arguments))
        make = with_gil((f"pyoffload_python_make_{name}", self.handle))
        return make(*arguments)  # type: ignore[no-any-return]

    def release(self, name: str, *arguments: Any) -> None:
        """For finalisers, which have nobody to tell of a failure. The next call will."""
        self._functions[name](*arguments)

    def print_kernel_output(self) -> None:
        """Call after each wait, which is when the text arrives."""
        with self._text_lock:
            text = self._take(_PRINTF)
            if text and sys.stdout is not None:
                sys.stdout.write(self._printed.decode(text))
                sys.stdout.flush()

    def error(self, status: int, action: str) -> DeviceError:
        explanation = self._explanation().decode(errors="replace")
        explanation = _ADVICE_TO_CHECK.sub("compile it with check=True", explanation)
        self.print_kernel_output()
        if status == _ASSERTION_FAILED:
            with self._text_lock:
                failures = self._take(_ASSERTIONS).decode(errors="replace").rstrip()
            message = "an assertion failed in a kernel"
            return DeviceAssertionError(message, status, why=failures or explanation)
        if explanation.startswith("cannot launch "):  # It has the grid and the block too.
            message, _, why = explanation.partition(">>>: ")
            return DeviceError(f"{message}>>>", status, why=why)
        return DeviceError(f"cannot {action}", status, why=explanation)

    def _take(self, stream: int) -> bytes:
        chunks = []
        while size := self._take_output(stream, self._text_buffer, _TEXT_CHUNK_BYTES):
            chunks.append(self._text_buffer[:size])
        return b"".join(chunks)  # type: ignore[arg-type]

    def _function(self, name: str, result: Any, parameters: tuple[Any, ...]) -> Any:
        function = self.handle[name]
        function.restype, function.argtypes = result, parameters
        return function


_library: Library | None = None
_opening = threading.Lock()


def library() -> Library:
    """Builds the runtime on its first use on this machine."""
    global _library
    if _library is None:
        with _opening:
            if _library is None:
                from offload.driver import runtime_library

                _library = Library(str(runtime_library()))
                atexit.register(_library.print_kernel_output)
    return _library
