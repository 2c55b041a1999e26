"""One launch of a four-argument kernel, beside CuPy's RawKernel. Needs an NVIDIA GPU."""

import importlib.util
import operator
import statistics
import time

import cupy
import numpy as np

import offload

SOURCE = """
extern "C" __global__ void saxpy(int n, float a, const float* x, float* y) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) y[i] += a * x[i];
}
"""
N = 256
LAUNCHES = 500
ROUNDS = 401
PEER = "CuPy's RawKernel, unchecked"


def cupy_launches():
    """Its scalars are converted beforehand, which is its fastest way."""
    kernel = cupy.RawKernel(SOURCE, "saxpy")
    n, a, x, y = np.int32(N), np.float32(1), cupy.ones(N, "float32"), cupy.zeros(N, "float32")

    def run():
        for _ in range(LAUNCHES):
            kernel((1,), (N,), (n, a, x, y))

    return run, y


def our_launches(x, y):
    module = offload.compile(SOURCE, device="nvidia")

    def run():
        for _ in range(LAUNCHES):
            module.saxpy[1, N](N, 1.0, x, y)

    return run, y


def contenders():
    ones, zeros = np.ones(N, "float32"), np.zeros(N, "float32")
    converters = {"its own arrays": offload.to_device, "CuPy arrays": cupy.asarray}
    if importlib.util.find_spec("torch"):
        import torch

        converters["PyTorch tensors"] = lambda values: torch.from_numpy(values).cuda()
    ours = {
        f"pyoffload, {name}": our_launches(convert(ones), convert(zeros))
        for name, convert in converters.items()
    }
    return {PEER: cupy_launches(), **ours}


def main():
    with offload.Device("nvidia") as device:
        cases = contenders()
        seconds = {name: [] for name in cases}
        for _ in range(ROUNDS):  # In turns, so that a change of clocks affects all alike.
            for name, (run, _) in cases.items():
                start = time.perf_counter()
                run()
                device.synchronize()
                seconds[name].append((time.perf_counter() - start) / LAUNCHES)
        print(f"{device.name}, CuPy {cupy.__version__}: median of {ROUNDS} runs of {LAUNCHES}")
        for name, (_, result) in cases.items():
            assert (offload.to_device(result).to_host() == ROUNDS * LAUNCHES).all()
            median = statistics.median(seconds[name])
            ratios = map(operator.truediv, seconds[name], seconds[PEER])
            low, ratio, high = statistics.quantiles(ratios)
            spread = f"(quartiles {low:.2f} to {high:.2f})"
            print(f"{name:32} {median * 1e6:5.2f} µs  {ratio:.2f} of CuPy's time {spread}")


if __name__ == "__main__":
    main()
