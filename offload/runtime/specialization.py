"""Writes a launch function for one kernel and one set of argument types.

The function tests, in a few comparisons, that its arguments are like some that passed the full
checks. If so it packs them with one `struct` call, which checks the numbers' ranges, and makes
one foreign call. It never reports an error about an argument: it falls back on the full checks.
Its text holds only numbers and names made here; everything else reaches it as a global.
"""

from __future__ import annotations

import struct
import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

import numpy as np

from offload.runtime import dlpack
from offload.runtime.arguments import pointee_alignment
from offload.runtime.arrays import DeviceArray
from offload.runtime.elements import (
    Element,
    is_vector,
    items_per_pointee,
    number_name,
    vector_as_array,
)
from offload.runtime.errors import Mismatch
from offload.runtime.library import library
from offload.runtime.scalars import FLOAT_FORMATS
from offload.runtime.streams import Stream
from offload.runtime.values import pack_value
from offload.runtime.views import is_instance, torch_stream_reader, view_of
from offload.signature import CType, Parameter

if TYPE_CHECKING:
    from offload.runtime.launcher import Launcher

# The geometry, the stream, the kernel, the size of the arguments that follow and the device, as in
# offload/native/python/launch.cpp.
REQUEST_HEADER = struct.Struct("<32sQQQQ")

_NUMBER_FORMATS = {
    **FLOAT_FORMATS,
    **{f"int{8 << power}": code for power, code in enumerate("bhiq")},
    **{f"uint{8 << power}": code for power, code in enumerate("BHIQ")},
}

_TEMPLATE = """
def launch(configuration, /, *arguments, **named):
    geometry, stream, given = configuration
    try:
        [{names}] = arguments
        if named or not ({type_tests}):
            request = None
        else:
            {statements}
            if {tests}:
                request = pack(geometry, {stream}, launcher.handle, {size}, {device}, {values})
            else:
                request = None
    except Exception:
        request = None
    if request is None:
        return launcher.launch_unusual(launch, configuration, arguments, named)
    if status := native_launch(request):
        raise launcher.failure(status)
"""


class _Unusual(Exception):
    """An argument that always needs the full checks."""


def specialize(launcher: Launcher, arguments: Sequence[Any]) -> Callable[..., None] | None:
    """For arguments that have just passed the full checks."""
    writer = _Writer(launcher)
    try:
        for parameter, value in zip(launcher.kernel.parameters, arguments, strict=True):
            writer.add(parameter, value)
    except (_Unusual, Mismatch):
        return None
    return writer.finish()


class _Writer:
    def __init__(self, launcher: Launcher) -> None:
        self._launcher = launcher
        self._globals: dict[str, Any] = {"launcher": launcher, "Stream": Stream}
        self._names: list[str] = []
        self._type_tests: list[str] = []
        self._statements: list[str] = []
        self._tests: list[str] = []
        self._values: list[str] = []
        self._format = REQUEST_HEADER.format
        self._streams: dict[str, str] = {}  # How to read each library's current one.
        self._has_our_arrays = False

    def add(self, parameter: Parameter, value: Any) -> None:
        name = f"a{len(self._names)}"
        self._names.append(name)
        self._type_tests.append(f"type({name}) is {self._constant(type(value))}")
        self._pad_to(parameter.offset)
        ctype = parameter.type
        if ctype.kind == "pointer" or (ctype.kind == "opaque" and hasattr(value, "__dlpack__")):
            self._add_pointer(name, ctype, value)
        elif code := _number_format(ctype, value):
            self._add_value(code, name)
        elif is_vector(ctype) and type(value) is tuple:
            self._add_vector(name, vector_as_array(ctype), value)
        else:
            pack_value(ctype, value, _no_arrays)
            call = f"{self._constant(pack_value)}({self._constant(ctype)}, {name}, no_arrays)"
            self._add_value(f"{parameter.size}s", call)

    def finish(self) -> Callable[..., None]:
        size = self._launcher.kernel.argument_bytes
        self._pad_to(size)
        stream = self._choose_stream()
        source = _TEMPLATE.format(
            names=", ".join(self._names),
            type_tests=" and ".join(self._type_tests) or "True",
            statements="; ".join(self._statements) or "pass",
            tests=" and ".join(self._tests),
            stream=stream,
            size=int(size),
            device=self._launcher.device.handle,
            values=", ".join(self._values),
        )
        self._globals |= {
            "pack": struct.Struct(self._format).pack,
            "native_launch": library().launch,
            "no_arrays": _no_arrays,
        }
        exec(compile(source, "<launch>", "exec"), self._globals)
        return self._globals["launch"]  # type: ignore[no-any-return]

    def _choose_stream(self) -> str:
        """The fast function serves only launches that need no ordering between streams."""
        if not self._streams:
            is_ordered = "(not stream or type(given) is Stream)"
            self._tests.append(is_ordered if self._has_our_arrays else "True")
            return "stream"
        first, *others = self._streams.values()
        self._statements.append(f"current = {first}")
        self._tests.append("(given is None or stream == current)")
        self._tests += [f"{other} == current" for other in others]
        if self._has_our_arrays:
            self._tests.append("not current")
        return "current"

    def _add_vector(self, name: str, array: CType, value: tuple[Any, ...]) -> None:
        assert array.element is not None
        self._tests.append(f"len({name}) == {len(value)}")
        for index, component in enumerate(value):
            code = _number_format(array.element, component)
            if code is None:
                raise _Unusual
            self._tests.append(f"type({name}[{index}]) is {self._constant(type(component))}")
            self._add_value(code, f"{name}[{index}]")

    def _add_pointer(self, name: str, ctype: CType, value: Any) -> None:
        if value is None:
            return self._add_value("Q", "0")
        device = self._launcher.device
        is_tensor = is_instance(value, "torch", "Tensor")
        if type(value) is DeviceArray:
            self._has_our_arrays = True
            self._statements.append(f"p{name} = {name}.address")
            self._tests.append(f"{name}.device is {self._constant(device)}")
            self._test_elements(name, ctype, value)
        elif is_tensor and value.is_cuda and not value.is_complex():
            self._add_tensor(name, ctype, value)
        elif is_instance(value, "cupy", "ndarray") and hasattr(value, "_c_contiguous"):
            reader = self._constant(sys.modules["cupy"].cuda.get_current_stream)
            self._streams["cupy"] = f"{reader}({device.index}).ptr"
            self._statements += [f"m{name} = {name}.data", f"p{name} = m{name}.ptr"]
            self._tests.append(f"m{name}.device_id == {device.index} and {name}._c_contiguous")
            self._test_elements(name, ctype, value)
        else:
            raise _Unusual
        self._add_value("Q", f"p{name}")

    def _add_tensor(self, name: str, ctype: CType, tensor: Any) -> None:
        device = self._launcher.device
        self._streams["torch"] = f"{self._constant(torch_stream_reader(device.index))}()"
        self._tests.append(f"p{name} and not {self._constant(type(tensor).is_neg)}({name})")
        place = dlpack.DEVICE_TYPES[device.kind], device.index
        element = view_of(tensor, device).element
        if reader := dlpack.address_reader(type(tensor), place, element, *_needs(ctype, element)):
            self._statements.append(f"p{name} = {self._constant(reader)}({name})")
        else:
            self._statements.append(f"p{name} = {name}.data_ptr()")
            self._tests.append(f"{name}.get_device() == {device.index} and {name}.is_contiguous()")
            self._test_elements(name, ctype, tensor)

    def _test_elements(self, name: str, ctype: CType, array: Any) -> None:
        dtype = self._constant(array.dtype)
        self._tests.append(f"({name}.dtype is {dtype} or {name}.dtype == {dtype})")
        alignment, items = _needs(ctype, view_of(array, self._launcher.device).element)
        if items > 1:
            self._tests.append(f"not {name}.shape[-1] % {items}")
        if alignment > 1:
            self._tests.append(f"not p{name} % {alignment}")

    def _add_value(self, code: str, expression: str) -> None:
        self._format += code
        self._values.append(expression)

    def _pad_to(self, offset: int) -> None:
        self._format += f"{REQUEST_HEADER.size + offset - struct.calcsize(self._format)}x"

    def _constant(self, value: object) -> str:
        name = f"c{len(self._globals)}"
        self._globals[name] = value
        return name


def _needs(pointer: CType, element: Element) -> tuple[int, int]:
    """The alignment of an array for this pointer, and how many elements make one pointee."""
    if pointer.element is None:
        return 1, 1
    return pointee_alignment(pointer.element), items_per_pointee(pointer.element, element)


def _number_format(ctype: CType, value: Any) -> str | None:
    """The `struct` code, if `struct` treats every value of this type as the full checks do."""
    if ctype.kind == "bool":
        return "?" if type(value) in (bool, np.bool_) else None
    name = number_name(ctype) or ""
    is_integer = type(value) is int or (isinstance(value, np.integer) and value.dtype.kind in "iu")
    is_float = type(value) in (float, np.float16, np.float32, np.float64)
    fits = is_integer or (is_float and name in FLOAT_FORMATS)
    return _NUMBER_FORMATS.get(name) if fits else None


def _no_arrays(pointer: CType, value: Any) -> NoReturn:
    raise _Unusual
