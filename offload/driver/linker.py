"""The command that links programs: g++ for its libraries, with the toolchain's lld for speed."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from offload.driver.frontend import as_argument
from offload.driver.tools import Tools
from offload.job import Job, Task

# Other copies of the runtime may go on using this one's state and code.
SHARED_RUNTIME_FLAGS = ("-shared", "-Wl,-z,nodelete")
# Our runtime takes the place of these.
_VENDOR_RUNTIMES = frozenset(
    f"-l{name}"
    for name in (
        "cudart",
        "cudart_static",
        "cudadevrt",
        "cuda",
        "nvToolsExt",
        "amdhip64",
        "roctx64",
    )
)


def runtime_link_flags(archive: Path) -> tuple[str, ...]:
    """What any linker needs, after the objects."""
    return (str(archive), "-Wl,--export-dynamic-symbol=pyoffload_state_*", "-pthread", "-ldl")


def linker_command(tools: Tools) -> tuple[str, ...]:
    # g++ looks for a program named ld.lld, and the embedded one is a subcommand.
    script = f'#!/bin/sh\nexec {shlex.join(tools.toolchain.linker)} "$@"\n'
    folder = tools.cache.install("ld.lld", os.fsencode(script)).parent
    return (str(tools.toolchain.gxx), "-fuse-ld=lld", f"-B{folder}")


def plan_link(
    subject: str,
    command: Sequence[str],
    inputs: Sequence[Path | str],
    runtime: Path,
    output: Path,
    *,
    shared: bool,
) -> Task:
    words = [as_argument(each) if isinstance(each, Path) else each for each in inputs]
    if any(word.startswith("-flto") for word in words):
        command = command[:1]  # Only its own linker reads g++'s intermediate code.
    # What -l finds can change without any file that was read changing.
    is_cacheable = all(isinstance(each, Path) or each in ("-lm", "-pthread") for each in inputs)
    depfile = output.with_name("link.d") if is_cacheable else None
    argv = (
        *command,
        *(SHARED_RUNTIME_FLAGS if shared else ()),
        *(word for word in words if word not in _VENDOR_RUNTIMES),
        *runtime_link_flags(runtime),
        *(("-Xlinker", f"--dependency-file={depfile}") if depfile else ()),
        *("-o", str(output)),
    )
    return Task(subject, (Job("link", argv),), (output,), depfile=depfile)
