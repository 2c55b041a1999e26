"""The GPUs and the processor of this machine, found without building the runtime."""

from __future__ import annotations

import contextlib
import os
from dataclasses import dataclass
from pathlib import Path

_KFD_NODES = Path("/sys/class/kfd/kfd/topology/nodes")
_COMPUTE_CAPABILITY_MAJOR, _COMPUTE_CAPABILITY_MINOR = 75, 76


@dataclass(frozen=True)
class Gpu:
    vendor: str
    name: str
    arch: str


def find_gpus() -> list[Gpu]:
    return [*_nvidia_gpus(), *amd_gpus()]


def cpu_features() -> set[str]:
    with Path("/proc/cpuinfo").open() as lines:
        flags = next((line for line in lines if line.startswith("flags")), "")
    return set(flags.partition(":")[2].split())


def amd_gpus(nodes: Path = _KFD_NODES) -> list[Gpu]:
    gpus = []
    for node in sorted(nodes.glob("*/properties")):
        with contextlib.suppress(OSError):  # A container may not read the nodes that it lacks.
            properties = dict(line.split() for line in node.read_text().splitlines())
            version = int(properties.get("gfx_target_version", 0))
            if version:  # The CPUs are nodes too.
                arch = f"gfx{version // 10000}{version // 100 % 100:x}{version % 100:x}"
                gpus.append(Gpu("amd", f"AMD {arch}", arch))
    return gpus


def _nvidia_gpus() -> list[Gpu]:
    import ctypes

    try:
        driver = ctypes.CDLL("libcuda.so.1")
    except OSError:
        return []
    count = ctypes.c_int()
    if driver.cuInit(0) or driver.cuDeviceGetCount(ctypes.byref(count)):
        return []
    gpus = []
    for ordinal in range(count.value):
        device, major, minor = ctypes.c_int(), ctypes.c_int(), ctypes.c_int()
        name = ctypes.create_string_buffer(256)
        driver.cuDeviceGet(ctypes.byref(device), ordinal)
        driver.cuDeviceGetName(name, len(name), device)
        driver.cuDeviceGetAttribute(ctypes.byref(major), _COMPUTE_CAPABILITY_MAJOR, device)
        driver.cuDeviceGetAttribute(ctypes.byref(minor), _COMPUTE_CAPABILITY_MINOR, device)
        gpus.append(Gpu("nvidia", os.fsdecode(name.value), f"sm_{major.value}{minor.value}"))
    return gpus
