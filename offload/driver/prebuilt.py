"""Our own C++, built into the cache on first use."""

from __future__ import annotations

import contextlib
import os
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path

from offload import paths
from offload.cache import digest
from offload.driver.depfile import clang_depfile_flags
from offload.driver.runner import Runner, working_folder
from offload.driver.task_cache import TaskCache
from offload.driver.tools import Tools
from offload.files import tree_stamp
from offload.job import Job, Task

# Relative to the package, so that no output names the place where pyoffload is installed.
HEADERS = os.path.relpath(paths.HEADERS, paths.PACKAGE)

Files = dict[str, bytes]


def build_once(
    tools: Tools, sources: Path, variant: Sequence[str], make: Callable[[Path], Files]
) -> Files:
    """What `make` returns, given a working folder. It runs once, however many builds ask."""
    name = digest(sources.name, tools.toolchain.identity, *variant)
    key = digest(name, tree_stamp(sources, paths.HEADERS))
    files = tools.cache.read(key)
    if files is None:
        with tools.cache.lock(name), working_folder() as work:
            files = tools.cache.read(key)
            if files is None:
                files = make(work)
                tools.cache.write(key, files)
    return files


def compile_folder(
    tools: Tools,
    title: str,
    folder: Path,
    command: Sequence[str],
    suffix: str,
    work: Path,
    merged: Collection[str] = (),
) -> list[Path]:
    """Compiles each source under `folder`. Only those whose inputs have changed are run.

    Each subfolder in `merged` is one unit, which reads the standard headers once for all its files.
    """
    units: dict[Path, list[Path]] = {}
    for source in sorted(folder.rglob("*.cpp")):
        is_merged = str(source.parent.relative_to(folder)) in merged
        units.setdefault(source.parent if is_merged else source, []).append(source)
    tasks = {}
    for unit, sources in units.items():
        *others, last = (str(source.relative_to(paths.PACKAGE)) for source in sources)
        parts = unit.relative_to(paths.PACKAGE).with_suffix("").parts[1:]
        output = work / ("-".join(parts) + suffix)
        depfile = output.with_suffix(".d")
        included = (word for other in others for word in ("-include", other))
        files = (*clang_depfile_flags(depfile), *included, last, "-o", str(output))
        job = Job("compile", (*command, *files), directory=paths.PACKAGE)
        tasks[unit] = Task(title, (job,), (output,), depfile=depfile)
    largest_first = sorted(
        units, key=lambda unit: -sum(each.stat().st_size for each in units[unit])
    )
    runner = Runner(TaskCache(tools.cache, work, tools.toolchain.identity))
    with _progress(title, len(tasks)) as advance:
        runner.run([tasks[unit] for unit in largest_first], advance)
    return [task.outputs[0] for task in tasks.values()]


@contextlib.contextmanager
def _progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    import threading

    description = f"pyoffload: building {title} (first use only)"
    # A terminal has room for one bar, and libraries for several targets are built at once.
    if not sys.stderr.isatty() or threading.current_thread() is not threading.main_thread():
        sys.stderr.write(f"{description}\n")
        sys.stderr.flush()
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=total)
        yield lambda: bar.advance(task)
