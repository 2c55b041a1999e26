"""Checks a launch's arguments against the kernel's signature, and packs them."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any

from offload.errors import nearest
from offload.runtime.device import Device
from offload.runtime.elements import alignment_of, items_per_pointee, takes_any_element
from offload.runtime.errors import ArgumentError, Mismatch
from offload.runtime.values import pack_value
from offload.runtime.views import View, view_of
from offload.signature import CType, Kernel, Parameter


def declaration(kernel: Kernel) -> str:
    """`saxpy(int n, float a, const float* x, float* y)`"""
    return f"{kernel.name}({', '.join(map(_declaration, kernel.parameters))})"


def bind(kernel: Kernel, arguments: Sequence[Any], named: Mapping[str, Any]) -> Sequence[Any]:
    """One value for each parameter, in order."""
    count = len(kernel.parameters)
    if len(arguments) == count and not named:
        return arguments
    subject, fix = f"cannot launch {kernel.name}", f"call it as {declaration(kernel)}"
    names = [parameter.name for parameter in kernel.parameters]
    for name in named:
        if name in names[: len(arguments)]:
            raise ArgumentError(subject, why=f"'{name}' is given twice", fix=fix)
        if not name or name not in names:
            guess = nearest(name, names)
            fix = f"did you mean '{guess}'?" if guess else fix
            raise ArgumentError(subject, why=f"it has no parameter '{name}'", fix=fix)
    given = len(arguments) + len(named)
    if given != count:
        why = f"it takes {count} argument{'' if count == 1 else 's'}, and got {given}"
        missing = [
            _declaration(each)
            for each in kernel.parameters[len(arguments) :]
            if each.name not in named
        ]
        if missing:
            why += f": there is none for {', '.join(missing)}"
        raise ArgumentError(subject, why=why, fix=fix)
    return (*arguments, *(named[name] for name in names[len(arguments) :]))


class Packer:
    """Packs values for one device, and remembers the arrays that they point at."""

    def __init__(self, device: Device, stream: int) -> None:
        self._device = device
        self._stream = stream
        self.views: list[View] = []

    def pack_arguments(self, kernel: Kernel, arguments: Sequence[Any]) -> bytes:
        packed = bytearray(kernel.argument_bytes)
        for index, (parameter, value) in enumerate(zip(kernel.parameters, arguments, strict=True)):
            try:
                content = self.pack(parameter.type, value)[: parameter.size]
            except Mismatch as mismatch:
                raise mismatch.about(
                    f"cannot launch {kernel.name}: "
                    f"argument {index + 1} does not fit '{_declaration(parameter)}'"
                ) from mismatch.__cause__
            packed[parameter.offset : parameter.offset + len(content)] = content
        return bytes(packed)

    def pack(self, ctype: CType, value: Any) -> bytes:
        return pack_value(ctype, value, self._address_of)

    def _address_of(self, pointer: CType, value: Any) -> int:
        view = view_of(value, self._device, self._stream)
        check_array(pointer, view)
        self.views.append(view)
        return view.address


def check_array(pointer: CType, view: View) -> None:
    pointee = pointer.element
    assert pointee is not None
    items = items_per_pointee(pointee, view.element)
    if not view.is_contiguous:
        raise Mismatch(
            "the array is not contiguous in C order, and the kernel gets only its first address",
            "pass a copy, made with ascontiguousarray(array) or tensor.contiguous()",
        )
    # A pointer that no compiler described has no canonical name, and may well be const.
    if not view.is_writable and not pointee.const and pointee.canonical:
        raise Mismatch(
            "the array is read-only, and the kernel may write through this pointer",
            f"declare it as 'const {pointee.name}*', or pass a writable copy",
        )
    if items > 1 and not _holds_whole(view.shape, items):
        raise Mismatch(
            f"one {pointee.canonical} is {items} items of {view.element.name}, "
            f"and the array's shape is {view.shape}",
            f"give it a last dimension of {items}",
        )
    if view.address % (alignment := pointee_alignment(pointee)) and view.nbytes:
        raise Mismatch(
            f"the array starts at {view.address:#x}, "
            f"and {pointee.canonical} needs a multiple of {alignment}",
            "pass a copy, or a slice that starts at such an address",
        )


def pointee_alignment(pointee: CType) -> int:
    return 1 if takes_any_element(pointee) else alignment_of(pointee)


def _holds_whole(shape: tuple[int, ...], items: int) -> bool:
    total = math.prod(shape)
    return total == items or (math.prod(shape[1:]) if len(shape) > 1 else total) % items == 0


def _declaration(parameter: Parameter) -> str:
    return f"{parameter.type.name} {parameter.name}".rstrip()
