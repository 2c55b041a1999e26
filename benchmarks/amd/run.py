"""Compares AMD code built with our math library and with ROCm's. Nothing is run or timed.

Needs ROCm's device libraries, in ROCM_PATH, and llvm-objdump.
"""

from __future__ import annotations

import argparse
import re
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent), str(HERE.parent.parent)]

from measure import output_of  # noqa: E402

from offload.codeobjects import read_code_object  # noqa: E402

KERNELS = [path for path in sorted(HERE.parent.glob("kernels/*.cu")) if path.stem != "main"]
LIBRARIES = ("own", "vendor")
TYPES = ("float", "double")

_FUNCTION = re.compile(r"(?m)^([0-9a-f]+) <(.*)>:\n((?:\t.*\n)+)")
_INSTRUCTION = re.compile(r"(?m)^\t(?!s_code_end|s_nop 0 )")
# A callee's address is an offset from the instruction after s_getpc.
_ADDRESS = re.compile(
    r"s_getpc_b64.*// (\w+):.*\n(?:.*\n){0,2}?\ts_add_(?:co_)?u32 .*: \w+ (\w{8})\b"
)


class Figures(NamedTuple):
    vector_registers: int
    scalar_registers: int
    spills: int
    instructions: int


def instruction_counts(listing: str) -> dict[str, int]:
    """Each function's instructions, with one copy of every function that it can reach."""
    functions = _FUNCTION.findall(listing)
    bodies = {int(address, 16): body for address, _, body in functions}

    def count(start: int) -> int:
        reached = [start]
        for address in reached:
            for origin, offset in _ADDRESS.findall(bodies[address]):
                callee = (int(origin, 16) + 4 + int(offset, 16)) % 2**32
                if callee in bodies and callee not in reached:
                    reached.append(callee)
        return sum(len(_INSTRUCTION.findall(bodies[address])) for address in reached)

    return {name: count(int(address, 16)) for address, name, _ in functions}


def figures(source: Path, arch: str, math: str) -> dict[str, Figures]:
    with tempfile.TemporaryDirectory() as folder:
        hsaco = Path(folder, "kernels.hsaco")
        flags = ("--device-only", "--arch", arch, "--math", math, "-o", hsaco)
        output_of([sys.executable, "-m", "offload", "build", source, *flags])
        resources = read_code_object(hsaco.read_bytes(), hsaco.name).resources
        listing = output_of([shutil.which("llvm-objdump-22") or "llvm-objdump", "-d", hsaco])
    counts = instruction_counts(listing)
    return {
        name: Figures(
            used.registers or 0,
            used.scalar_registers or 0,
            used.spilled_registers or 0,
            counts[name],
        )
        for name, used in resources.items()
    }


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def kernel_table(arch: str) -> Iterator[str]:
    yield row("Kernel", "Vector registers", "Scalar registers", "Spills", "Instructions")
    yield "|---" + "|---:" * 4 + "|"
    identical = 0
    for source in KERNELS:
        (ours,), (theirs,) = (figures(source, arch, math).values() for math in LIBRARIES)
        if ours == theirs:
            identical += 1
        else:
            yield row(f"`{source.stem}`", *map("{} / {}".format, ours, theirs))
    yield f"\nThe other {identical} kernels have the same figures."


def function_table(arch: str) -> Iterator[str]:
    ours, theirs = (figures(HERE / "functions.cu", arch, math) for math in LIBRARIES)
    titles = ("vector registers", "scalar registers", "instructions")
    columns = [(kind, title.replace(" ", "_")) for kind in TYPES for title in titles]
    functions = list(dict.fromkeys(name.rpartition("_")[0] for name in ours))

    def pair(function: str, kind: str, field: str) -> tuple[int, int]:
        kernel = f"{function}_{kind}"
        return getattr(ours[kernel], field), getattr(theirs[kernel], field)

    def mean_ratio(kind: str, field: str) -> float:
        pairs = (pair(function, kind, field) for function in functions)
        return statistics.geometric_mean(mine / other for mine, other in pairs)

    yield row("Function", *(f"{kind}: {title}" for kind in TYPES for title in titles))
    yield "|---" + "|---:" * len(columns) + "|"
    for function in functions:
        yield row(f"`{function}`", *("{} / {}".format(*pair(function, *each)) for each in columns))
    yield row("geometric mean of the ratios", *(f"{mean_ratio(*each):.2f}" for each in columns))
    spills = (sum(each.spills for each in side.values()) for side in (ours, theirs))
    yield "\nSpills in all: {} / {}.".format(*spills)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arch", default="gfx1100")
    parser.add_argument("--functions", action="store_true", help="a kernel for each math function")
    options = parser.parse_args()
    print("Ours / ROCm's\n")
    for line in (function_table if options.functions else kernel_table)(options.arch):
        print(line, flush=True)


if __name__ == "__main__":
    main()
