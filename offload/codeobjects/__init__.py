"""Reads what a bare code object says about itself, whichever compiler made it."""

from __future__ import annotations

import re

from offload.codeobjects.description import CodeObject, Resources
from offload.errors import OffloadError

__all__ = ["CodeObject", "Resources", "identify", "read_code_object"]

_ELF_MAGIC = b"\x7fELF"
_ELF_MACHINE = slice(18, 20)
_KINDS_BY_MACHINE = {190: "cubin", 224: "hsaco"}


def identify(data: bytes) -> str | None:
    """Which of hsaco, cubin and ptx the bytes are, if any."""
    if data.startswith(_ELF_MAGIC):
        return _KINDS_BY_MACHINE.get(int.from_bytes(data[_ELF_MACHINE], "little"))
    is_text = b"\0" not in data.rstrip(b"\0")
    return "ptx" if is_text and re.search(rb"\.version[ \t]+\d+\.\d", data) else None


def read_code_object(data: bytes, name: str) -> CodeObject:
    """`name` is the file that `data` came from, for messages."""
    from offload.codeobjects import cubin, hsaco, ptx

    kind = identify(data)
    if kind is None:
        raise OffloadError(
            f"{name} is not a code object",
            why="it is neither an AMD .hsaco, an NVIDIA .cubin nor PTX in ASCII or UTF-8",
        )
    reader = {"hsaco": hsaco.read, "cubin": cubin.read, "ptx": ptx.read}[kind]
    try:
        return reader(data)
    except ValueError as error:
        raise OffloadError(
            f"{name} is a damaged or truncated {kind} file", why=str(error), fix="build it again"
        ) from error
