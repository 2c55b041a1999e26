"""Times our math library beside the vendor's on a GPU, or beside the host's on the CPU."""

from __future__ import annotations

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from measure import Contender, Timings, measure  # noqa: E402

HEADLINE = ("exp", "log", "pow", "sin", "cos", "tanh", "erf", "sqrt")
TYPES = ("float", "double")
GPU_THREADS, CPU_THREADS = str(2**20), str(2**10)


def build(compiler: Sequence[str], program: Path) -> Path:
    command = [*compiler, str(HERE / "throughput.cu"), "-o", str(program)]
    subprocess.run(command, cwd=HERE.parents[1], check=True)
    return program


def contenders(arch: str, fast_math: bool, folder: Path) -> list[Contender]:
    flags = ["-O3", *(["--use_fast_math"] if fast_math else [])]
    ours = [sys.executable, "-m", "offload", "build", "--arch", arch, *flags]
    if arch == "cpu":
        program = build(ours, folder / "ours")
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])  # one core on each side
        return [
            Contender("ours", [program, CPU_THREADS]),
            Contender("host", [program, CPU_THREADS, "host"]),
        ]
    is_nvidia = arch.startswith("sm_")
    compilers = {"ours": ours, "libdevice" if is_nvidia else "ocml": [*ours, "--math=vendor"]}
    if is_nvidia and shutil.which("nvcc"):
        compilers["nvcc"] = ["nvcc", f"-arch={arch}", *flags]
    with ThreadPoolExecutor() as pool:
        programs = list(pool.map(build, compilers.values(), (folder / name for name in compilers)))
    return [Contender(program.name, [program, GPU_THREADS]) for program in programs]


def table(timings: Timings) -> Iterator[list[str]]:
    ours = timings["ours"]
    columns = [(kind, peer) for kind in TYPES for peer in timings if peer != "ours"]
    functions = list(dict.fromkeys(workload.partition("/")[0] for workload in ours))

    def ratio(function: str, kind: str, peer: str) -> float:
        return ours[f"{function}/{kind}"].median / timings[peer][f"{function}/{kind}"].median

    def row(title: str, group: Sequence[str]) -> list[str]:
        means = (statistics.geometric_mean(ratio(f, *column) for f in group) for column in columns)
        return [title, *(f"{mean:.2f}" for mean in means)]

    yield ["Function", *(f"{kind}, over {peer}" for kind, peer in columns)]
    yield ["---", *("---:" for _ in columns)]
    yield from (row(f"`{function}`", [function]) for function in functions)
    yield row(f"geometric mean, `{HEADLINE[0]}` to `{HEADLINE[-1]}`", HEADLINE)
    yield row("geometric mean of all", functions)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arch", default="sm_90", help="this machine's GPU, or cpu")
    parser.add_argument("--fast-math", action="store_true", help="build with --use_fast_math")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        # Each program already takes the best of several runs.
        timings = measure(contenders(options.arch, options.fast_math, Path(folder)), rounds=1)
    for cells in table(timings):
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
