"""The time of `import offload` and of compiling cached source, in fresh processes."""

import json
import statistics
import subprocess
import sys

PROCESSES = 11
SCRIPT = """
import time
SOURCE = "__global__ void twice(float* x) { x[threadIdx.x] *= 2; }"
marks = [time.perf_counter()]
import offload
marks.append(time.perf_counter())
for _ in range(2):
    offload.compile(SOURCE)
    marks.append(time.perf_counter())
import json
print(json.dumps([str(offload.Device()), [end - start for start, end in zip(marks, marks[1:])]]))
"""
STEPS = (
    "import offload",
    "the first compile, which imports the driver and opens the device",
    "each later compile",
)


def measure():
    return json.loads(subprocess.check_output([sys.executable, "-c", SCRIPT]))


def main():
    device, _ = measure()  # It fills the cache.
    runs = [measure()[1] for _ in range(PROCESSES)]
    print(f"device {device}, cached source: median of {PROCESSES} processes")
    for step, seconds in zip(STEPS, zip(*runs, strict=True), strict=True):
        print(f"{statistics.median(seconds) * 1000:7.1f} ms  {step}")


if __name__ == "__main__":
    main()
