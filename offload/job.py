"""A build as data: commands, grouped into tasks that run side by side."""

from __future__ import annotations

import shlex
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

# How the runner words a tool's crash, for a Retry to match.
CRASHED = "crashed in the stage"


@dataclass(frozen=True)
class Retry:
    """What to run in the place of a job that fails with a certain message."""

    when: str  # a regular expression
    jobs: tuple[Job, ...]  # any earlier ones that must run again, then the one that failed
    # Added to what it says. Without one, the jobs can only explain the failure, not mend it.
    warning: str = ""


@dataclass(frozen=True)
class Job:
    stage: str
    argv: tuple[str, ...]
    # Our own steps run in this process, sparing an interpreter's start; argv does the same thing.
    # It returns its warnings.
    action: Callable[[], str] | None = field(default=None, compare=False)
    directory: Path | None = None
    retries: tuple[Retry, ...] = ()

    @property
    def command_line(self) -> str:
        command = shlex.join(self.argv)
        if self.directory is None:
            return command
        return f"(cd {shlex.quote(str(self.directory))} && {command})"


@dataclass(frozen=True)
class Task:
    """Jobs that run in turn, and are cached as one."""

    subject: str  # what it works on, for messages
    jobs: tuple[Job, ...]
    outputs: tuple[Path, ...]
    arch: str | None = None
    # Lists every file that the jobs read. Only a task with one is cached.
    depfile: Path | None = None
    # False if the jobs also write files that are not among the outputs.
    is_reusable: bool = True
    # What else the outputs depend on, besides the commands and those files.
    cache_salt: str = ""
    # Needed only if the jobs have to run, and only while they do.
    prerequisite: Task | None = None
