"""The keyword arguments that stand for flags of `pyoffload build`."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from offload.runtime.errors import ArgumentError

PathName = str | os.PathLike[str]


def compile_flags(
    arch: str | Iterable[str] | None,
    options: str | Iterable[str],
    include_dirs: PathName | Iterable[PathName],
    defines: Mapping[str, object] | None,
) -> list[str]:
    flags = [*_words(options), *_define_flags(defines or {})]
    flags += [f"-I{Path(each).absolute()}" for each in _strings("include_dirs", include_dirs)]
    flags += [f"--arch={each}" for each in _strings("arch", arch or ())]
    return flags


def _words(options: str | Iterable[str]) -> list[str]:
    try:
        words = shlex.split(options) if isinstance(options, str) else options
    except ValueError as error:
        raise ArgumentError(f"cannot read the options {options!r}", why=str(error)) from None
    return _strings("options", words)


def _strings(keyword: str, given: Any) -> list[str]:
    """One string or path, or several."""
    values = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    if not all(isinstance(each, str | os.PathLike) and "\0" not in str(each) for each in values):
        raise ArgumentError(f"{keyword} cannot be {given!r}", fix="pass a string or a list of them")
    return [os.fsdecode(each) for each in values]


def _define_flags(defines: Mapping[str, object]) -> list[str]:
    if not isinstance(defines, Mapping):
        raise ArgumentError(f"cannot read the defines {defines!r}", fix="pass a dict: {'N': 64}")
    flags = []
    for name, value in defines.items():
        text = "1" if value is None else str(int(value) if isinstance(value, bool) else value)
        if not re.fullmatch(r"[A-Za-z_]\w*(\([\w\s,.]*\))?", str(name)) or {"\n", "\0"} & set(text):
            raise ArgumentError(
                f"cannot define {name!r} as {text!r}",
                why="a macro is a C++ identifier with a value of one line",
            )
        flags.append(f"-D{name}={text}")
    return flags
