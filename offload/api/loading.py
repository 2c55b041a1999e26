"""`offload.load`."""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path

from offload.api.code import Code
from offload.api.module import Module
from offload.bundle import MAGIC, Bundle, Image, read_entries, write_bundle
from offload.codeobjects import identify, read_code_object
from offload.errors import OffloadError
from offload.runtime.device import Device
from offload.runtime.errors import ArgumentError

_UTF8_MARK = b"\xef\xbb\xbf"
# Containers that other compilers write, by their first bytes, with the way to do without each.
_UNREADABLE = {
    b"CCOB": ("a compressed offload bundle", "build it with --no-offload-compress"),
    b"\x50\xed\x55\xba": ("an NVIDIA fat binary", "build it with nvcc -cubin or -ptx"),
    b"\xff\xfe": ("UTF-16 text", "save it as UTF-8"),
    b"\xfe\xff": ("UTF-16 text", "save it as UTF-8"),
}


def load(file: str | os.PathLike[str] | bytes, *, device: Device | str | None = None) -> Module:
    """Load a pyoffload bundle, or a bare hsaco, cubin or PTX that any compiler made.

    It goes to `device`, else to the current device if that can run it, else to the first that can.
    """
    data, name = _read(file)
    place = None if device is None else Device(device)
    images = _foreign_images(data, name) if data.startswith(MAGIC) else (_bare_image(data, name),)
    if images:
        code = Code(write_bundle(Bundle(tuple(map(_for_runtime, images)))), name, images, place)
    else:
        code = Code.from_bundle(data, name, place)
    if code.device is not None:
        _ = code.loaded  # Report now a file that the device refuses.
    return Module(code)


def _read(file: object) -> tuple[bytes, str]:
    if isinstance(file, bytes | bytearray):
        return bytes(file), "<bytes>"
    if not isinstance(file, str | os.PathLike):
        raise ArgumentError(
            f"cannot load a value of type {type(file).__name__}", fix="pass a path or bytes"
        )
    name = os.fspath(file)
    if "\n" in name or "\0" in name:
        raise ArgumentError("load takes a str as a path", fix="pass PTX text as text.encode()")
    try:
        return Path(name).read_bytes(), name
    except OSError as error:
        raise OffloadError(f"cannot read {name}", why=error.strerror) from None


def _foreign_images(data: bytes, name: str) -> tuple[Image, ...]:
    """Those of a bundle that `hipcc --genco` wrote, whose entry for the host is empty."""
    try:
        contents = [content for _, content in read_entries(data) if content]
    except ValueError:
        return ()
    is_foreign = all(identify(content) == "hsaco" for content in contents)
    return tuple(_bare_image(content, name) for content in contents) if is_foreign else ()


def _bare_image(data: bytes, name: str) -> Image:
    if identify(data) is None:
        for start, (what, fix) in _UNREADABLE.items():
            if data.startswith(start):
                raise OffloadError(f"cannot load {name}", why=f"it is {what}", fix=fix)
        raise OffloadError(
            f"cannot load {name}",
            why="it is not a pyoffload bundle, an hsaco, a cubin or PTX" if data else "it is empty",
            fix="for source, use offload.compile; `pyoffload build --device-only` writes a bundle",
        )
    found = read_code_object(data, name)
    content = data.removeprefix(_UTF8_MARK).rstrip(b"\0") if found.kind == "ptx" else data
    return Image(found.kind, found.arch, found.wave_size, content, found.signature)


def _for_runtime(image: Image) -> Image:
    """The vendor's loader sets up another compiler's managed variables, and the runtime ours."""
    variables = tuple(
        replace(each, space="device")
        if each.space == "managed" and f"{each.symbol}__managed".encode() not in image.data
        else each
        for each in image.signature.variables
    )
    return replace(image, signature=replace(image.signature, variables=variables))
