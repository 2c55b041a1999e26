"""Works around ptxas (seen in 13.0) converting a value that it should only cut short.

LLVM stores the low bits of a register directly, as in `st.b32 [p], %rd1`. If a floating-point
instruction wrote that register, ptxas stores the number rounded to an integer instead.
"""

import re

_STORE = re.compile(
    r"(?m)^\t(?P<store>st\.\S*\.b(?P<bits>8|16|32)\s+\[[^\]]*\]), "
    r"(?P<register>%(?P<kind>r[sd]?)\d+);"
)
_REGISTER_BITS = {"rs": 16, "r": 32, "rd": 64}


def narrow_before_storing(ptx: str) -> str:
    return _STORE.sub(_with_explicit_conversion, ptx)


def _with_explicit_conversion(store: re.Match[str]) -> str:
    wide, narrow = _REGISTER_BITS[store["kind"]], int(store["bits"])
    if wide <= narrow:
        return store[0]
    conversion = f"cvt.u{narrow}.u{wide} %low, {store['register']};"
    return f"\t{{ .reg .u{narrow} %low; {conversion} {store['store']}, %low; }}"
