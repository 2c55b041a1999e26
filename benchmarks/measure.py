"""Runs programs that time themselves, in turn, and compares them.

A program prints one line for each workload: its name, seconds, and a checksum of its result.
"""

from __future__ import annotations

import math
import os
import statistics
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path


@dataclass(frozen=True)
class Contender:
    name: str
    argv: Sequence[str | Path]
    environment: Mapping[str, str] = field(default_factory=dict)


@dataclass
class Timing:
    seconds: list[float] = field(default_factory=list)
    checksum: float = math.nan

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def spread(self) -> float:
        """The range, as a fraction of the median."""
        return (max(self.seconds) - min(self.seconds)) / self.median


# By contender, then by workload.
Timings = dict[str, dict[str, Timing]]


def output_of(argv: Sequence[str | Path], environment: Mapping[str, str] | None = None) -> str:
    result = subprocess.run(
        argv, env={**os.environ, **(environment or {})}, stdout=subprocess.PIPE, text=True
    )
    if result.returncode != 0:
        sys.exit(f"{' '.join(map(str, argv))} failed with status {result.returncode}")
    return result.stdout


def measure(contenders: Sequence[Contender], rounds: int, tolerance: float = 1e-3) -> Timings:
    """Taking turns spreads a machine's slow moments over everyone. Results must agree."""
    timings: Timings = {each.name: {} for each in contenders}
    checksums: dict[str, float] = {}
    for _ in range(rounds):
        for contender in contenders:
            for line in output_of(contender.argv, contender.environment).splitlines():
                workload, seconds, checksum = line.split()
                timing = timings[contender.name].setdefault(workload, Timing())
                timing.seconds.append(float(seconds))
                timing.checksum = float(checksum)
                expected = checksums.setdefault(workload, timing.checksum)
                if not math.isclose(timing.checksum, expected, rel_tol=tolerance):
                    sys.exit(f"{workload}: {contender.name} gives {checksum}, not {expected}")
    return timings


def comparison(timings: Timings, subject: str, peer: str) -> str:
    """A Markdown table of the workloads that both ran, with the subject's time over the peer's."""
    lines = [f"| Workload | {subject} | {peer} | Ratio |", "|---|---:|---:|---:|"]
    ratios = []
    for workload, ours in timings[subject].items():
        if theirs := timings[peer].get(workload):
            ratios.append(ours.median / theirs.median)
            lines.append(f"| {workload} | {_cell(ours)} | {_cell(theirs)} | {ratios[-1]:.2f} |")
    lines.append(f"| geometric mean | | | {statistics.geometric_mean(ratios):.2f} |")
    return "\n".join(lines)


def _cell(timing: Timing) -> str:
    time = f"{timing.median:.3g} s" if timing.median >= 1 else f"{timing.median * 1e3:.3g} ms"
    return f"{time} ±{timing.spread / 2:.0%}"
