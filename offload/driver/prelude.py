"""The precompiled prelude, which spares each pass three quarters of a small source's time."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from offload import paths
from offload.driver.depfile import clang_depfile_flags
from offload.job import Job, Task

PRELUDE = paths.HEADERS / "offload/prelude.h"
INCLUDE_PRELUDE = ("-include", str(PRELUDE))
_MAIN_FILE = paths.HEADERS / "offload/precompiled.h"

# Projects share one prelude, because their own folders, macros and warnings apply after it.
_APPLIED_AFTER = ("-I", "-iquote", "-include", "-imacros")
_PROJECT_MACRO = re.compile(r"-D(?!_|NDEBUG|\w*(?:CUDA|HIP))")
_WARNING = re.compile(r"-W(?![alp],)|-w$|-pedantic")


def plan_prelude(flags: Sequence[str], output: Path) -> Task:
    """`flags` is the command of the pass that will use it, without a prelude."""
    depfile = output.with_suffix(".pch.d")
    argv = (
        *_shaping_flags(flags),
        *clang_depfile_flags(depfile),
        *("-x", "hip", str(_MAIN_FILE), "-S", "-emit-llvm", "-Xclang", "-emit-pch"),
        # The cache has checked the headers' contents.
        *("-Xclang", "-fno-pch-timestamp", "-fpch-instantiate-templates", "-o", str(output)),
    )
    return Task("the prelude", (Job("prelude", argv),), (output,), depfile=depfile)


def include_precompiled(prelude: Task) -> tuple[str, ...]:
    return ("-include-pch", str(prelude.outputs[0]))


def _shaping_flags(flags: Sequence[str]) -> Iterator[str]:
    words = iter(flags)
    for word in words:
        if word in _APPLIED_AFTER:
            next(words)
        elif word in ("-Xclang", "-isystem"):
            value = next(words)
            if word != "-isystem" or value.startswith(str(paths.HEADERS)):
                yield from (word, value)
        elif not _PROJECT_MACRO.match(word) and not _WARNING.match(word):
            yield word
    yield "-w"
