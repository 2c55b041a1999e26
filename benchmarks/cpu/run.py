"""Times kernels on the CPU device beside OpenMP, PoCL, one core, fibers and --check."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from measure import Contender, comparison, measure, output_of  # noqa: E402

# Each comparison's subject and peer.
COMPARISONS = {
    "openmp": ("pyoffload", "OpenMP"),
    "pocl": ("pyoffload", "PoCL"),
    "scaling": ("one core", "pyoffload"),
    # What the machine allows: virtual cores often share a physical one.
    "openmp-scaling": ("OpenMP on one core", "OpenMP"),
    "fibers": ("fibers", "pyoffload"),
    "check": ("--check", "fibers"),
}
FLAGS = {"pyoffload": [], "one core": [], "fibers": ["--cpu-fibers"], "--check": ["--check"]}


def build(name: str, program: Path, pocl: Path) -> None:
    if name.startswith("OpenMP"):
        command = ["g++", "-O3", "-march=native", "-fopenmp", HERE / "openmp.cpp"]
    elif name == "PoCL":
        command = ["g++", "-O2", HERE / "opencl.cpp", f'-DBARRIERS="{HERE / "barriers.h"}"']
        command += [f"-I{pocl}/include", f"-L{pocl}/lib", f"-Wl,-rpath,{pocl}/lib", "-lOpenCL"]
    else:
        command = [sys.executable, "-m", "offload", "build", HERE / "kernels.cu", "--arch=cpu"]
        command += ["-O3", *FLAGS[name]]
    output_of([*command, "-o", program])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("comparisons", nargs="+", choices=COMPARISONS)
    parser.add_argument("--threads", type=int, default=len(os.sched_getaffinity(0)))
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", nargs="+", default=[], metavar="WORKLOAD")
    parser.add_argument("--pocl", type=Path, default=Path("/usr"), help="PoCL's install prefix")
    parser.add_argument("--cpu-time", action="store_true", help="for one thread on a busy machine")
    arguments = parser.parse_args()

    pairs = [COMPARISONS[each] for each in arguments.comparisons]
    with tempfile.TemporaryDirectory() as folder:
        contenders = []
        for name in dict.fromkeys(name for pair in pairs for name in pair):
            program = Path(folder, name)
            build(name, program, arguments.pocl)
            threads = "1" if name.endswith("one core") else str(arguments.threads)
            settings = ("PYOFFLOAD_CPU_THREADS", "OMP_NUM_THREADS", "POCL_CPU_MAX_CU_COUNT")
            environment = dict.fromkeys(settings, threads)
            if arguments.cpu_time:
                environment["BENCHMARK_CPU_TIME"] = "1"
            contenders.append(Contender(name, [program, *arguments.only], environment))
        timings = measure(contenders, arguments.rounds)
    print("\n\n".join(comparison(timings, *pair) for pair in pairs))


if __name__ == "__main__":
    main()
