"""Narrows what clang's flags for --use_fast_math allow to what nvcc's option means."""

import re

from offload.target import Target

_RELAXED = re.compile(r"= (fdiv|call) arcp (contract )?afn ((?:noundef )?(float|double)) ")


def limit_fast_math(text: str, target: Target) -> str:
    """Doubles stay exact. So do the CPU's floats: its estimate of 1 / sqrt(0) is NaN."""
    exact = ("float", "double") if target.vendor == "cpu" else ("double",)
    return _RELAXED.sub(lambda x: x.expand(r"= \1 \2\3 ") if x[4] in exact else x[0], text)
