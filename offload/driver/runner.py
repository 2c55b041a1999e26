"""Runs tasks side by side, through the cache."""

from __future__ import annotations

import contextlib
import os
import re
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from offload.driver.diagnostics import Report, merge, without_colour
from offload.driver.task_cache import TaskCache
from offload.errors import CompileError, OffloadError
from offload.job import CRASHED, Job, Task

# The embedded clang dumps no stack, and gives only the exit code of the signal.
_CRASH = re.compile(r"Stack dump|frontend command failed (?:with exit code 13\d|due to signal)")
_REMOVAL_RETRIES = 20


@contextlib.contextmanager
def working_folder() -> Iterator[Path]:
    """Private to the user, and removed afterwards."""
    import tempfile

    folder = tempfile.TemporaryDirectory(prefix="pyoffload-")
    try:
        yield Path(folder.name)
    finally:
        # After an interruption, tasks that are still running can add files until it is gone.
        for _ in range(_REMOVAL_RETRIES):
            with contextlib.suppress(OSError):
                folder.cleanup()
                break
        else:
            folder.cleanup()


@dataclass(frozen=True)
class _Outcome:
    text: str = ""
    error: BaseException | None = None


@dataclass(frozen=True)
class Runner:
    cache: TaskCache
    reuse: bool = True  # Prerequisites are reused regardless.
    workers: int | None = None
    echo: bool = False
    dry_run: bool = False

    def run(self, tasks: Sequence[Task], advance: Callable[[], None] = lambda: None) -> str:
        """Returns the tasks' warnings. `advance` is called as each one ends."""
        if self.dry_run:
            for task in tasks:
                for job in (*(task.prerequisite.jobs if task.prerequisite else ()), *task.jobs):
                    print(job.command_line)
            return ""
        outcomes = self._run_all(tasks, advance)
        pairs = zip(tasks, outcomes, strict=True)
        text = merge([Report(task.subject, task.arch, outcome.text) for task, outcome in pairs])
        errors = [outcome.error for outcome in outcomes if outcome.error]
        if not errors:
            return text
        error = next((each for each in errors if not isinstance(each, CompileError)), errors[0])
        if isinstance(error, CompileError):
            raise CompileError(error.message, text, why=error.why, fix=error.fix)
        raise error

    def _run_all(self, tasks: Sequence[Task], advance: Callable[[], None]) -> list[_Outcome]:
        outcomes = [_Outcome()] * len(tasks)
        # Device tasks are the longer ones, so they start first.
        waiting = sorted(
            range(len(tasks)), key=lambda index: (tasks[index].arch is not None, -index)
        )

        def work() -> None:
            with contextlib.suppress(IndexError):
                while True:
                    index = waiting.pop()
                    outcomes[index] = self._attempt(tasks[index])
                    advance()

        count = min(self.workers or len(os.sched_getaffinity(0)), len(tasks))
        threads = [threading.Thread(target=work, daemon=True) for _ in range(count)]
        for thread in threads:
            thread.start()
        try:
            for thread in threads:
                thread.join()
        finally:
            waiting.clear()
        return outcomes

    def _attempt(self, task: Task) -> _Outcome:
        said: list[str] = []
        try:
            self._perform(task, said, reuse=self.reuse)
        except CompileError as error:
            return _Outcome("".join(said) + error.diagnostics.rstrip("\n") + "\n", error)
        except Exception as error:  # The main thread raises it.
            return _Outcome("".join(said), error)
        return _Outcome("".join(said))

    def _perform(self, task: Task, said: list[str], *, reuse: bool) -> None:
        is_cached = reuse and task.is_reusable and task.depfile is not None
        remembered = self.cache.restore(task) if is_cached else None
        if remembered is not None:
            said.append(remembered)
            return
        started_ns = time.time_ns()
        if task.prerequisite:
            self._perform(replace(task.prerequisite, subject=task.subject), [], reuse=True)
        for job in task.jobs:
            said.append(self._run_job(job, task.subject))
        for path in task.prerequisite.outputs if task.prerequisite else ():
            path.unlink()
        if is_cached:
            self.cache.store(task, "".join(said), started_ns)

    def _run_job(self, job: Job, subject: str) -> str:
        if self.echo:
            sys.stderr.write(f"{job.command_line}\n")
        try:
            return job.action() if job.action else execute(job, subject)
        except CompileError as error:
            failure = without_colour(str(error))
            for retry in (each for each in job.retries if re.search(each.when, failure)):
                # The earlier jobs have given their warnings already.
                *_, said = (self._run_job(each, subject) for each in retry.jobs)
                if retry.warning:
                    return f"{subject}: warning: {retry.warning}\n{said}"
            raise


def execute(job: Job, subject: str) -> str:
    """Runs a job's command, and returns what it said."""
    import subprocess

    try:
        result = subprocess.run(
            job.argv,
            cwd=job.directory,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        raise OffloadError(f"cannot run {job.argv[0]}", why=error.strerror) from error
    said = result.stdout.decode(errors="replace")
    if result.returncode == 0:
        return said
    message = f"cannot {'link' if job.stage == 'link' else 'build'} {subject}"
    # A shell script around a tool reports a signal as 128 plus its number.
    status = result.returncode
    number = -status if status < 0 else status - 128 if 128 < status < 160 else 0
    if said.strip() and not number and not _CRASH.search(without_colour(said)):
        raise CompileError(message, said)
    ending = signal.strsignal(number) if number else "failed"
    raise CompileError(
        message,
        said,
        why=f"{Path(job.argv[0]).name} {CRASHED} '{job.stage}' ({ending})",
        fix=f"--save-temps keeps the stage's input; its command was\n    {job.command_line}",
    )
