"""Remembers a task's outputs under its commands and the contents of everything that it read."""

from __future__ import annotations

import contextlib
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from offload.cache import Cache, digest
from offload.driver.depfile import format_rule, read_depfile
from offload.files import stamp
from offload.job import Task
from offload.machine import cpu_features
from offload.version import VERSION

_WORK = "<work>"
# How many states of the inputs one command remembers, for switching between branches.
_VARIANTS = 12
_ENVIRONMENT = ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "LIBRARY_PATH", "LD_RUN_PATH")
_SEARCH_FLAGS = ("-I", "-isystem", "-iquote", "-idirafter")
_SYSTEM_FOLDERS = ("/usr/local/include", "/usr/include")
_MAX_DEPTH = 6
_PROBE = re.compile(rb'__has_include(?:_next)?\s*\(\s*[<"]([^>"\n]+)')
# The compiler lists neither the clock nor a file that the assembler reads as an input.
_UNLISTED_INPUT = re.compile(rb"__(?:DATE|TIME|TIMESTAMP)__|\.incbin\b")


@dataclass(frozen=True)
class TaskCache:
    cache: Cache
    work: Path
    salt: str  # what every task depends on, besides its commands and inputs

    def restore(self, task: Task) -> str | None:
        """Writes the task's outputs and returns its warnings, if it has run on these inputs."""
        assert task.depfile is not None
        for variant in self._variants(task):
            if not self._is_current(variant, task):
                continue
            entry = self.cache.read(variant["result"])
            if entry is None:
                continue
            for index, output in enumerate(task.outputs):
                output.write_bytes(entry[str(index)])
            inputs = [self._expand(name) for name, _, _ in variant["inputs"]]
            task.depfile.write_bytes(format_rule(["x"], inputs))
            return os.fsdecode(entry["warnings"])
        return None

    def store(self, task: Task, warnings: str, started_ns: int) -> None:
        assert task.depfile is not None
        names = read_depfile(task.depfile)
        with contextlib.suppress(OSError):  # An input may be gone already.
            variant = self._describe(task, names, started_ns)
            if variant is None:
                return
            files = {str(index): path.read_bytes() for index, path in enumerate(task.outputs)}
            self.cache.write(variant["result"], {**files, "warnings": os.fsencode(warnings)})
            others = [each for each in self._variants(task) if each["result"] != variant["result"]]
            manifest = json.dumps([variant, *others][:_VARIANTS]).encode()
            self.cache.write(self._key(task), {"variants": manifest})

    def _key(self, task: Task) -> str:
        words = [word for job in task.jobs for word in job.argv if word != sys.executable]
        words += map(str, task.outputs)
        if any(word.endswith("=native") for word in words):  # Machines may share a home folder.
            words += sorted(cpu_features())
        environment = (os.environ.get(name, "") for name in _ENVIRONMENT)
        return digest(
            VERSION, self.salt, task.cache_salt, *environment, *map(self._contract, words)
        )

    def _variants(self, task: Task) -> list[dict[str, Any]]:
        entry = self.cache.read(self._key(task))
        return json.loads(entry["variants"]) if entry else []

    def _describe(self, task: Task, names: list[str], started_ns: int) -> dict[str, Any] | None:
        """None if the outputs may not be those of the inputs as they are now."""
        if _UNLISTED_INPUT.search(os.fsencode(" ".join(task.jobs[0].argv))):
            return None
        inputs, probed = [], set()
        for name in dict.fromkeys(names):
            path = Path(_folder(task), name)
            is_ours = name.startswith(str(self.work))
            # In this order, an edit at any moment is either seen here or changes the stamp.
            old_stamp = "" if is_ours else stamp(path)
            content = path.read_bytes()
            if not is_ours and path.stat().st_ctime_ns >= started_ns:
                return None
            if not is_ours and not _is_systems(name) and _UNLISTED_INPUT.search(content):
                return None
            if b"__has_include" in content:
                probed |= set(map(os.fsdecode, _PROBE.findall(content)))
            inputs.append((self._contract(name), old_stamp, digest(content)))
        variant: dict[str, Any] = {"inputs": inputs, "probed": sorted(probed)}
        variant["candidates"] = _candidates(variant, task)
        contents = (part for name, _, content in inputs for part in (name, content))
        variant["result"] = digest(self._key(task), variant["candidates"], *contents)
        return variant

    def _is_current(self, variant: dict[str, Any], task: Task) -> bool:
        folder = _folder(task)
        try:
            for name, old_stamp, old_digest in variant["inputs"]:
                path = os.path.join(folder, self._expand(name))  # noqa: PTH118 - as in stamp
                if stamp(path) != old_stamp and digest(Path(path).read_bytes()) != old_digest:
                    return False
        except OSError:
            return False
        return bool(_candidates(variant, task) == variant["candidates"])

    def _contract(self, text: str) -> str:
        return text.replace(str(self.work), _WORK)

    def _expand(self, text: str) -> str:
        return text.replace(_WORK, str(self.work))


def _folder(task: Task) -> str:
    return str(task.jobs[0].directory or ".")


def _is_systems(name: str) -> bool:
    """Not all of /usr: containers keep projects in /usr/src. A sysroot has its own /usr/include."""
    return name.startswith("/usr/lib") or "/usr/include/" in name


def _candidates(variant: dict[str, Any], task: Task) -> str:
    """Stands for every file that an #include could have found, so that a new one is noticed."""
    names = [name for name, _, _ in variant["inputs"] if not name.startswith(_WORK)]
    parts = {part for name in (*names, *variant["probed"]) for part in name.split("/")}
    beside_inputs = (name.rpartition("/")[0] or "." for name in names if not _is_systems(name))
    folders = {*_search_folders(task), *beside_inputs, *_SYSTEM_FOLDERS}
    base = _folder(task)
    seen: dict[str, None] = {}
    for folder in sorted(folders):
        if folder not in seen:
            seen |= dict.fromkeys(_matching_paths(base, folder, parts, _MAX_DEPTH))
    return digest("\0".join(sorted(seen)))


def _search_folders(task: Task) -> Iterable[str]:
    argv = task.jobs[0].argv
    for previous, word in pairwise(argv):
        if previous in _SEARCH_FLAGS:
            yield word
        elif word.startswith("-I") and word != "-I":
            yield word[2:]
    for name in _ENVIRONMENT[:3]:
        yield from filter(None, os.environ.get(name, "").split(":"))


def _matching_paths(base: str, folder: str, parts: set[str], depth: int) -> Iterator[str]:
    try:
        entries = [each for each in os.scandir(Path(base, folder)) if each.name in parts]
    except OSError:
        return
    for entry in entries:
        yield f"{folder}/{entry.name}"
        if depth and entry.is_dir():
            yield from _matching_paths(base, f"{folder}/{entry.name}", parts, depth - 1)
