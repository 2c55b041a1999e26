"""Times our math library against its peers: python benchmarks/math/run.py --arch sm_90"""

from __future__ import annotations

import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import click

SOURCE = Path(__file__).resolve().with_name("throughput.cu")
HEADLINE = ("exp", "log", "pow", "sin", "cos", "tanh", "erf", "sqrt")
TYPES = ("float", "double")
GPU_THREADS, CPU_THREADS = 2**20, 2**10
CHECKSUM_TOLERANCE = 1e-3


@dataclass(frozen=True)
class Timing:
    picoseconds: float
    checksum: float


Timings = dict[tuple[str, str], Timing]  # by function and type


def build(compiler: Sequence[str], program: Path) -> None:
    subprocess.run([*compiler, SOURCE, "-o", program], cwd=SOURCE.parents[2], check=True)


def time_program(program: Path, *arguments: object) -> Timings:
    output = subprocess.check_output([program, *map(str, arguments)], text=True)
    rows = map(str.split, output.splitlines())
    return {(name, kind): Timing(float(time), float(total)) for name, kind, time, total in rows}


def time_all(arch: str, fast_math: bool, folder: Path) -> dict[str, Timings]:
    flags = ["-O3", *(["--use_fast_math"] if fast_math else [])]
    ours = [sys.executable, "-m", "offload", "build", "--arch", arch, *flags]
    if arch == "cpu":
        build(ours, folder / "ours")
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])  # one core on each side
        return {
            "ours": time_program(folder / "ours", CPU_THREADS),
            "host": time_program(folder / "ours", CPU_THREADS, "host"),
        }
    is_nvidia = arch.startswith("sm_")
    compilers = {"ours": ours, "libdevice" if is_nvidia else "ocml": [*ours, "--math=vendor"]}
    if is_nvidia and shutil.which("nvcc"):
        compilers["nvcc"] = ["nvcc", f"-arch={arch}", *flags]
    with ThreadPoolExecutor() as pool:
        list(pool.map(build, compilers.values(), (folder / name for name in compilers)))
    return {name: time_program(folder / name, GPU_THREADS) for name in compilers}


def print_row(cells: Iterable[str]) -> None:
    click.echo(f"| {' | '.join(cells)} |")


def ratio(ours: Timings, peer: Timings, key: tuple[str, str]) -> float:
    if not math.isclose(ours[key].checksum, peer[key].checksum, rel_tol=CHECKSUM_TOLERANCE):
        raise click.ClickException(f"the results of {key[0]} in {key[1]} differ from the peer's")
    return ours[key].picoseconds / peer[key].picoseconds


@click.command()
@click.option("--arch", required=True, help="This machine's GPU, or cpu.")
@click.option("--fast-math", is_flag=True, help="Build every side with --use_fast_math.")
def main(arch: str, fast_math: bool) -> None:
    """Print our time for a call, and its ratio to each peer's."""
    with tempfile.TemporaryDirectory() as folder:
        peers = time_all(arch, fast_math, Path(folder))
    ours = peers.pop("ours")
    titles = ["Function"]
    for kind in TYPES:
        titles += [f"{kind}, ps", *(f"over {name}" for name in peers)]
    print_row(titles)
    print_row("---" for _ in titles)
    for function in dict.fromkeys(name for name, _ in ours):
        cells = [f"`{function}`"]
        for kind in TYPES:
            cells.append(f"{ours[function, kind].picoseconds:.2f}")
            cells += [f"{ratio(ours, peer, (function, kind)):.2f}" for peer in peers.values()]
        print_row(cells)
    for name, peer in peers.items():
        ratios = {key: ratio(ours, peer, key) for key in ours}
        headline = statistics.geometric_mean(ratios[key] for key in ours if key[0] in HEADLINE)
        click.echo(
            f"\nGeometric mean over {name}: {headline:.2f} for {' '.join(HEADLINE)}; "
            f"{statistics.geometric_mean(ratios.values()):.2f} for all."
        )


if __name__ == "__main__":
    main()
