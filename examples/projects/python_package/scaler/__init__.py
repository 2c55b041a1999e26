"""Scales numbers on whichever device the machine has, with kernels that came in the wheel."""

from collections.abc import Sequence
from pathlib import Path

import numpy

import offload

_kernels = offload.load(Path(__file__).with_name("kernels.offload"))


def scale(values: Sequence[float], factor: float) -> list[float]:
    on_device = offload.to_device(numpy.array(values, numpy.float32))
    _kernels.scale[len(values) // 256 + 1, 256](on_device, len(values), factor)
    return list(on_device.to_host().tolist())
