"""The time from a fresh process to a cached kernel's result, beside CuPy's if it is installed."""

import importlib.util
import json
import statistics
import subprocess
import sys

PROCESSES = 5
STEPS = ("import", "first compile", "first launch", "later compile")
SCRIPT = """
import sys, time
SOURCE = 'extern "C" __global__ void twice(float* x) { x[threadIdx.x] *= 2; }'
marks = [time.perf_counter()]
for step in sys.argv[1:]:
    exec(step)
    marks.append(time.perf_counter())
import json
print(json.dumps([end - start for start, end in zip(marks, marks[1:])]))
"""
LIBRARIES = {
    "offload": (
        "import offload",
        "kernel = offload.compile(SOURCE).twice",
        "x = offload.empty(4, 'float32'); kernel[1, 4](x); x.to_host()",
        "offload.compile(SOURCE)",
    ),
    "cupy": (
        "import cupy",
        "kernel = cupy.RawKernel(SOURCE, 'twice'); kernel.compile()",
        "x = cupy.empty(4, 'float32'); kernel((1,), (4,), (x,)); x.get()",
        "cupy.RawKernel(SOURCE, 'twice').compile()",
    ),
}


def measure(steps):
    return json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT, *steps]))


def main():
    present = {name: steps for name, steps in LIBRARIES.items() if importlib.util.find_spec(name)}
    runs = {name: [] for name in present}
    for _ in range(PROCESSES + 1):  # The first round fills the caches.
        for name, steps in present.items():
            runs[name].append(measure(steps))
    print(f"Milliseconds, median of {PROCESSES} processes")
    print(" " * 8, *(f"{step:>14}" for step in (*STEPS, "to a result")))
    for name, (_, *timed) in runs.items():
        columns = [*zip(*timed, strict=True), [sum(run[:-1]) for run in timed]]
        print(f"{name:8}", *(f"{statistics.median(each) * 1000:14.1f}" for each in columns))


if __name__ == "__main__":
    main()
