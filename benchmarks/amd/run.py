"""Compares AMD code built with our math library and with ROCm's. Nothing is run or timed.

Needs ROCm's device libraries, in ROCM_PATH, and llvm-objdump.
"""

from __future__ import annotations

import argparse
import re
import shutil
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path[:0] = [str(HERE.parent), str(HERE.parent.parent)]

from measure import output_of  # noqa: E402

from offload.codeobjects import read_code_object  # noqa: E402

KERNELS = [path for path in sorted(HERE.parent.glob("kernels/*.cu")) if path.stem != "main"]
_PADDING = ("s_code_end", "s_nop 0 ")


def figures(source: Path, arch: str, math: str, folder: Path) -> tuple[int, ...]:
    """Vector registers, scalar registers, spills and instructions."""
    hsaco = folder / "kernel.hsaco"
    flags = ("--device-only", "--arch", arch, "--math", math, "-o", hsaco)
    output_of([sys.executable, "-m", "offload", "build", source, *flags])
    (used,) = read_code_object(hsaco.read_bytes(), hsaco.name).resources.values()
    listing = output_of([shutil.which("llvm-objdump-22") or "llvm-objdump", "-d", hsaco])
    instructions = [x for x in re.findall(r"(?m)^\t(.*)", listing) if not x.startswith(_PADDING)]
    counts = (used.registers, used.scalar_registers, used.spilled_registers, len(instructions))
    return tuple(count or 0 for count in counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--arch", default="gfx1100")
    arch = parser.parse_args().arch
    print("Ours / ROCm's\n")
    print("| Kernel | Vector registers | Scalar registers | Spills | Instructions |")
    print("|---|---:|---:|---:|---:|")
    identical = []
    with tempfile.TemporaryDirectory() as folder:
        for source in KERNELS:
            ours, theirs = (figures(source, arch, math, Path(folder)) for math in ("own", "vendor"))
            if ours == theirs:
                identical.append(source.stem)
            else:
                cells = (f"{mine} / {other}" for mine, other in zip(ours, theirs, strict=True))
                print(f"| {source.stem} | {' | '.join(cells)} |", flush=True)
    print(f"\nThe other {len(identical)} kernels have the same figures.")


if __name__ == "__main__":
    main()
