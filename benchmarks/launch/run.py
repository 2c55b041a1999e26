"""Times launches and other small calls beside NVIDIA's runtime."""

from __future__ import annotations

import argparse
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from measure import Contender, comparison, measure, output_of  # noqa: E402

SOURCE = HERE / "calls.cu"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as folder:
        ours, theirs = Path(folder, "ours"), Path(folder, "theirs")
        output_of([sys.executable, "-m", "offload", "build", SOURCE, "-O2", "-o", ours])
        output_of(["nvcc", "-arch=native", "-O2", SOURCE, "-o", theirs])
        contenders = [
            Contender("pyoffload", [ours], {"PYOFFLOAD_DEVICE": "nvidia"}),
            Contender("cudart", [theirs]),
        ]
        print("Time for 1,000 calls\n")
        print(comparison(measure(contenders, rounds), "pyoffload", "cudart"))


if __name__ == "__main__":
    main()
