"""The rule that the -M family writes: one list of files, from every pass over a source."""

from __future__ import annotations

import os.path
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from offload import paths
from offload.cache import LINKS
from offload.driver.depfile import format_rule, quote, read_depfile
from offload.job import Task
from offload.options import DependencyOptions
from offload.toolchain import Toolchain


def dependency_rule(
    passes: Sequence[Task], output: Path, wanted: DependencyOptions, toolchain: Toolchain
) -> bytes:
    depfiles = [task.depfile for task in passes if task.depfile]
    work = str(depfiles[0].parent)
    # A precompiled prelude's headers are listed ahead of the source.
    names = (name for depfile in depfiles for name in read_depfile(depfile))
    source = os.path.normpath(passes[0].subject)
    files = [name for name in dict.fromkeys((source, *names)) if not name.startswith(work)]
    if not wanted.system_headers:
        system = _system_folders(passes, toolchain)
        files[1:] = [name for name in files[1:] if not os.path.normpath(name).startswith(system)]
    # NVIDIA's headers are reached through links in the cache, which may be cleared.
    files[1:] = [os.path.realpath(name) if f"/{LINKS}/" in name else name for name in files[1:]]
    targets = wanted.rule_targets or (quote(str(output)),)
    return format_rule(targets, files, phony_headers=wanted.phony_headers)


def _system_folders(passes: Sequence[Task], toolchain: Toolchain) -> tuple[str, ...]:
    argv = passes[0].jobs[0].argv
    named = [word for flag, word in pairwise(argv) if flag in ("-isystem", "-idirafter")]
    # g++ is in PREFIX/lib/gcc/TARGET/VERSION, and its library's headers under PREFIX/include.
    gcc = toolchain.gcc_install_dir
    ours = (paths.HEADERS, toolchain.resource_dir, gcc, gcc / "../../../../include")
    folders = (*named, *ours, "/usr/include", "/usr/local/include")
    return tuple(f"{os.path.normpath(str(folder))}/" for folder in folders)
