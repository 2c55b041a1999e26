"""How the time and memory of a CPU build grow with the number of kernels in a file."""

from __future__ import annotations

import os
import subprocess
import sys
import tempfile
from pathlib import Path

KERNEL = """
__global__ void kernel_{index}(const float* in, float* out, int n) {{
  __shared__ float tile[256];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = i < n ? in[i] * {index}.5f : 0;
  __syncthreads();
  if (i < n) out[i] = tile[threadIdx.x] + tile[255 - threadIdx.x];
}}
"""


def build(kernels: int, folder: Path) -> tuple[float, float]:
    """The CPU seconds of all processes, and the megabytes of the largest."""
    source = folder / "kernels.cu"
    source.write_text("".join(KERNEL.format(index=index) for index in range(kernels)))
    command = [sys.executable, "-m", "offload", "build", "--arch=cpu", "--no-cache", "-c"]
    process = subprocess.Popen([*command, source, "-o", folder / "kernels.o"])
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit("the build failed")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        build(1, Path(folder))
        print("| Kernels | CPU time | Peak memory |\n|---:|---:|---:|")
        for kernels in (1, 100, 1000):
            seconds, megabytes = build(kernels, Path(folder))
            print(f"| {kernels} | {seconds:.2f} s | {megabytes:.0f} MB |")


if __name__ == "__main__":
    main()
