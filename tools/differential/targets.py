"""Builds and runs a generated program on each target, and compares what they print."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from offload.driver import emulator_environment

FOLDER = Path(__file__).resolve().parent
_TIMEOUT_SECONDS = 600

Digests = dict[str, str]


class TargetFailed(Exception):
    """A build or a run that did not end well, with its output."""


def _execute(command: Sequence[str | Path], environment: Mapping[str, str]) -> str:
    try:
        result = subprocess.run(
            command,
            cwd=FOLDER.parent.parent,
            env={**os.environ, **environment},
            capture_output=True,
            text=True,
            timeout=_TIMEOUT_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise TargetFailed(str(error)) from error
    if result.returncode != 0:
        output = f"{result.stdout[-200:]}{result.stderr[-2000:]}"
        raise TargetFailed(f"{command[0]} ended with status {result.returncode}\n{output}")
    return result.stdout


def run_on(target: str, source: Path) -> Digests:
    """`target` is an architecture or `nvcc`, with flags after commas: `cpu,--cpu-fibers`."""
    arch, *flags = target.split(",")
    program = source.with_name(f"{source.stem}-{target}".replace(",", ""))
    ours = [sys.executable, "-m", "offload", "build", "--arch", arch, "-ffp-contract=off"]
    compiler = ["nvcc", "-arch=native", "-fmad=false"] if arch == "nvcc" else ours
    _execute([*compiler, *flags, "-w", "-I", FOLDER, source, "-o", program], {})
    output = _execute([program], emulator_environment(arch) if arch.startswith("gfx") else {})
    program.unlink()
    return dict(line.split() for line in output.splitlines())


def disagreements(results: Mapping[str, Digests]) -> list[str]:
    """One line for each kernel, with the targets grouped by their answer."""
    lines = []
    for kernel in sorted({kernel for digests in results.values() for kernel in digests}):
        camps: dict[str | None, list[str]] = {}
        for target, digests in results.items():
            camps.setdefault(digests.get(kernel), []).append(target)
        if len(camps) > 1:
            lines.append(f"{kernel}: " + " | ".join(" ".join(camp) for camp in camps.values()))
    return lines
