"""Works around ptxas (seen in 13.0) letting the sign change of a 16-bit integer overflow.

After abs.s16 of -32768, widening the result gives 32768 rather than -32768. Doing the work in
32 bits and cutting the result short leaves ptxas nothing to assume. neg.s16 gets the same.
"""

import re

_SIGN_CHANGE = re.compile(r"(?m)^\t(abs|neg)\.s16\s+(%rs\d+), (%rs\d+);")
_IN_32_BITS = (
    r"\t{ .reg .s32 %wide; cvt.s32.s16 %wide, \3; \1.s32 %wide, %wide; cvt.u16.u32 \2, %wide; }"
)


def widen_sign_changes(ptx: str) -> str:
    return _SIGN_CHANGE.sub(_IN_32_BITS, ptx)
