"""Make's dependency files."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from pathlib import Path

_WORD = re.compile(r"(?:\\[ #]|\S)+")


def depfile_flags(path: Path) -> tuple[str, ...]:
    return ("-MD", "-MT", "x", "-MF", str(path))


def clang_depfile_flags(path: Path) -> tuple[str, ...]:
    """The same for any of clang's passes: its driver keeps -MD from those for a device."""
    flags = ("-dependency-file", str(path), "-MT", "x", "-sys-header-deps")
    return tuple(word for flag in flags for word in ("-Xclang", flag))


def read_depfile(path: Path) -> list[str]:
    """The prerequisites of the first rule."""
    rule = os.fsdecode(path.read_bytes()).replace("\\\n", " ").partition("\n")[0]
    words = _WORD.findall(rule.partition(": ")[2])
    return [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]


def quote(name: str) -> str:
    return re.sub(r"([ #])", r"\\\1", name).replace("$", "$$")


def format_rule(targets: Iterable[str], files: list[str], *, phony_headers: bool = False) -> bytes:
    """`targets` are already quoted."""
    text = " \\\n  ".join((f"{' '.join(targets)}:", *map(quote, files))) + "\n"
    if phony_headers:
        text += "".join(f"\n{quote(header)}:\n" for header in files[1:])
    return os.fsencode(text)
