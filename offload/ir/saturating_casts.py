"""Makes casts from floating point to integers saturate, as they do on an NVIDIA GPU.

C++ leaves a cast out of range undefined, yet kernels count on `unsigned(-0.5f * x)` being zero.
Comparisons and selects do it, because x86-64 does not vectorise LLVM's saturating intrinsics.
"""

import re

from offload.target import Target

_CAST = re.compile(
    r"^  (?P<result>%[-\w.$]+) = fpto(?P<sign>[su])i (?P<real>float|double) (?P<value>\S+)"
    r" to i(?P<bits>8|16|32|64)(?P<metadata>, !.*)?$",
    re.M,
)
# The integers of fewer bits than this already saturate in the target's own instructions.
_NARROWEST_REWRITTEN = {"cpu": 8, "amdgcn": 64}


def saturate_casts(text: str, target: Target) -> str:
    narrowest = _NARROWEST_REWRITTEN.get(target.backend)
    if narrowest is None:
        return text
    return _CAST.sub(
        lambda cast: cast[0] if int(cast["bits"]) < narrowest else _saturated(cast), text
    )


def _saturated(cast: re.Match[str]) -> str:
    # GPUs convert to 32 bits at least, and a narrower integer takes the low ones.
    bits = max(int(cast["bits"]), 32)
    lowest = -(2 ** (bits - 1)) if cast["sign"] == "s" else 0
    limit = lowest + 2**bits
    from_nan = 0 if bits == 32 and cast["real"] == "float" else 2 ** (bits - 1)
    name, real, integer = (
        f"%cast.{cast['result'][1:]}",
        f"{cast['real']} {cast['value']}",
        f"i{bits}",
    )
    narrow = "bitcast" if bits == int(cast["bits"]) else "trunc"
    lines = (
        f"{name}.raw = fpto{cast['sign']}i {real} to {integer}",
        f"{name}.under = fcmp olt {real}, {lowest}.0",
        f"{name}.over = fcmp oge {real}, {limit}.0",
        f"{name}.nan = fcmp uno {real}, 0.0",
        f"{name}.raised = select i1 {name}.under, {integer} {lowest}, {integer} {name}.raw",
        f"{name}.clamped = select i1 {name}.over, {integer} {limit - 1}, {integer} {name}.raised",
        f"{name} = select i1 {name}.nan, {integer} {from_nan}, {integer} {name}.clamped",
        f"{cast['result']} = {narrow} {integer} {name} to i{cast['bits']}",
    )
    return "\n".join(f"  {line}{cast['metadata'] or ''}" for line in lines)
