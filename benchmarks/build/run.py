"""Times builds for sm_90 beside nvcc, and shows how they grow with the source. Needs no GPU."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

from measure import Timing, Timings, comparison  # noqa: E402

SMALL = HERE.parent.parent / "examples/saxpy.cu"
BUILD = (sys.executable, "-m", "offload", "build")
# An installed pyoffload has its bytecode, so a checkout should too.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# Twenty lines. The number makes each copy different code.
KERNEL = """
__global__ void smooth{n}(const float* in, float* out, int count, float weight) {{
  __shared__ float tile[258];
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x + 1] = i < count ? in[i] : 0.0f;
  if (threadIdx.x == 0) tile[0] = tile[257] = {n}.0f;
  __syncthreads();
  float sum = 0;
  for (int k = 0; k < 3; ++k) sum += tile[threadIdx.x + k] * (weight + k * {n});
  if (sum > {n}) sum = sqrtf(sum) + expf(-sum);
  if (i < count) out[i] = sum;
}}

float run{n}(const float* in, float* out, int count) {{
  smooth{n}<<<(count + 255) / 256, 256>>>(in, out, count, 0.5f);
  std::vector<float> result(count);
  cudaMemcpy(result.data(), out, count * sizeof(float), cudaMemcpyDeviceToHost);
  if (cudaGetLastError() != cudaSuccess) std::printf("kernel {n} failed\\n");
  return result[{n} % count];
}}
"""


def write_program(folder: Path, kernels: int) -> Path:
    path = folder / f"kernels{kernels}.cu"
    code = "".join(KERNEL.format(n=n) for n in range(kernels))
    path.write_text(f"#include <cstdio>\n#include <vector>\n{code}int main() {{}}\n")
    return path


def cost_of(argv: Sequence[str | Path], **environment: str) -> tuple[float, float]:
    """Seconds, and the MiB of its largest process."""
    start = time.perf_counter()
    process = subprocess.Popen(argv, env={**os.environ, **environment})
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{' '.join(map(str, argv))} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def beside_nvcc(folder: Path, rounds: int) -> str:
    workloads = {
        "small program": (SMALL, ["--no-cache"]),
        "2,000 lines": (write_program(folder, 100), ["--no-cache"]),
        "small program, unchanged": (SMALL, []),
    }
    timings: Timings = {"pyoffload": {}, "nvcc": {}}
    for name, (source, flags) in workloads.items():
        common = (source, "-arch=sm_90", "-o", folder / "program")
        commands = {"pyoffload": (*BUILD, *common, *flags), "nvcc": ("nvcc", *common)}
        cost_of(commands["pyoffload"])  # The first use builds the runtime and the prelude.
        for _ in range(rounds):
            for contender, argv in commands.items():
                timings[contender].setdefault(name, Timing()).seconds.append(cost_of(argv)[0])
    return comparison(timings, "pyoffload", "nvcc")


def growth(folder: Path) -> str:
    lines = ["| Target | 100 kernels | 1,000 kernels | Growth |", "|---|---:|---:|---:|"]
    sources = [write_program(folder, count) for count in (1, 100, 1000)]
    for arch in ("sm_90", "gfx1100", "cpu"):
        flags = ("--arch", arch, "--no-cache", "-o", folder / "program")
        _, few, many = (cost_of((*BUILD, source, *flags)) for source in sources)
        cells = (f"{seconds:.1f} s, {memory:.0f} MiB" for seconds, memory in (few, many))
        factors = f"{many[0] / few[0]:.1f}x, {many[1] / few[1]:.1f}x"
        lines.append(f"| {arch} | {' | '.join(cells)} | {factors} |")
    return "\n".join(lines)


def first_use(folder: Path) -> str:
    two_cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:2]))
    argv = ("taskset", "-c", two_cores, *BUILD, SMALL, "--arch", "cpu", "-o", folder / "program")
    seconds, _ = cost_of(argv, PYOFFLOAD_CACHE_DIR=str(folder / "empty-cache"))
    return f"The first build, with an empty cache and two cores: {seconds:.0f} s"


def main() -> None:
    parts = {
        "nvcc": lambda x: beside_nvcc(x, arguments.rounds),
        "growth": growth,
        "first": first_use,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for name in arguments.only:
            print(parts[name](Path(folder)), end="\n\n", flush=True)


if __name__ == "__main__":
    main()
