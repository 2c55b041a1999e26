"""The x86-64 microarchitecture levels that code is built for: SSE2, AVX2 and AVX-512."""

from __future__ import annotations

import os
from functools import cache

from offload.errors import OffloadError
from offload.machine import cpu_features

BASELINE, AVX2, AVX512 = 1, 3, 4
PROCESSORS = {BASELINE: "x86-64", AVX2: "x86-64-v3", AVX512: "x86-64-v4"}
CACHE_LINE_BYTES = 64

_AVX2_FLAGS = {"avx2", "fma", "bmi1", "bmi2", "f16c", "movbe", "abm"}
_AVX512_FLAGS = _AVX2_FLAGS | {"avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl"}


def build_level() -> int:
    """The highest level in the code object: this machine's, unless the environment names one."""
    setting = os.environ.get("PYOFFLOAD_CPU_LEVEL")
    if not setting:
        return machine_level()
    if setting not in ("1", "2", "3", "4"):
        raise OffloadError(
            f"PYOFFLOAD_CPU_LEVEL is '{setting}'",
            fix="set it to 1 (any x86-64), 3 (AVX2) or 4 (AVX-512), or unset it",
        )
    return max(level for level in PROCESSORS if level <= int(setting))


@cache
def machine_level() -> int:
    flags = cpu_features()
    return AVX512 if flags >= _AVX512_FLAGS else AVX2 if flags >= _AVX2_FLAGS else BASELINE
