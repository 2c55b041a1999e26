"""Times sixteen kinds of kernel on an NVIDIA GPU, beside nvcc -O3."""

from __future__ import annotations

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from measure import Contender, comparison, measure, output_of  # noqa: E402

SOURCES = sorted(HERE.glob("*.cu"))
NVCC = ("nvcc", "-O3", "-arch=native")


def build_with_nvcc(program: Path) -> None:
    objects = [program.with_name(f"{source.stem}.o") for source in SOURCES]
    commands = ([*NVCC, "-c", x, "-o", y] for x, y in zip(SOURCES, objects, strict=True))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(output_of, commands))
    output_of([*NVCC, *objects, "-o", program])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--only", nargs="+", default=[], metavar="KERNEL")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours"), Path(folder, "theirs")
        output_of([sys.executable, "-m", "offload", "build", *SOURCES, "-O3", "-o", ours])
        build_with_nvcc(theirs)
        contenders = [
            Contender("pyoffload", [ours, *arguments.only], {"PYOFFLOAD_DEVICE": "nvidia"}),
            Contender("nvcc", [theirs, *arguments.only]),
        ]
        print(comparison(measure(contenders, arguments.rounds), "pyoffload", "nvcc"))


if __name__ == "__main__":
    main()
