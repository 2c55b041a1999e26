"""Times launches and other small calls beside NVIDIA's runtime.

Both runtimes take turns in one process, because the driver's own time, which is nearly all of a
launch, differs by a few percent from one process to the next.
"""

from __future__ import annotations

import argparse
import ctypes
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).with_name("calls.cu")
CALLS = ("launch", "launch_in_stream", "launch_and_wait", "record_event", "copy_4_bytes")
COMPILERS = {
    "pyoffload": [sys.executable, "-m", "offload", "build", "--arch=native", "--shared"],
    "cudart": ["nvcc", "-arch=native", "-shared", "-Xcompiler=-fPIC"],
}


def build(name: str, folder: Path) -> ctypes.CDLL:
    library = folder / f"{name}.so"
    subprocess.run([*COMPILERS[name], "-O2", SOURCE, "-o", library], check=True)
    return ctypes.CDLL(str(library))


def report(call: str, libraries: list[ctypes.CDLL], rounds: int) -> str:
    times: list[list[float]] = [[], []]
    for round_number in range(rounds):
        for index in (0, 1) if round_number % 2 else (1, 0):
            function = libraries[index][call]
            function.restype = ctypes.c_double
            times[index].append(function())
    ours, theirs = (f"{statistics.median(each) * 1e6:.3g} µs" for each in times)
    low, middle, high = statistics.quantiles(a / b for a, b in zip(*times, strict=True))
    return f"| {call} | {ours} | {theirs} | {middle:.3f} | {low:.3f} to {high:.3f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        libraries = [build(name, Path(folder)) for name in COMPILERS]
    print("| Call | pyoffload | cudart | Ratio | Its quartiles |\n|---|---:|---:|---:|---:|")
    for call in CALLS:
        print(report(call, libraries, rounds))


if __name__ == "__main__":
    main()
