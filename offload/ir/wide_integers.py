"""Turns the 128-bit operations that no GPU has into calls to the numeric device library.

Left alone, a division calls a compiler-rt helper that device code cannot link, and a conversion
to float crashes the NVPTX back end.
"""

import re

_PREFIX = "@__offload_numeric_"
# Device code computes this as double.
_LONG_DOUBLE = "x86_fp80"
_REAL = rf"(?P<real>half|bfloat|float|double|{_LONG_DOUBLE})"
# A name, a literal, or a constant expression such as `ptrtoint (ptr @x to i128)`.
_VALUE = r"(?:\w+ \(.*? to i128\)|[^\s,()]+)"


def _instruction(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"^  (?P<result>%[-\w.$]+) = {pattern}(?: #\d+)?(?P<metadata>, !.*)?$", re.M)


_DIVISION = _instruction(
    rf"(?P<operation>[su](?:div|rem))(?: exact)? i128 (?P<left>{_VALUE}), (?P<right>{_VALUE})"
)
_TO_REAL = _instruction(rf"(?P<operation>[su]itofp)(?: \w+)*? i128 (?P<value>{_VALUE}) to {_REAL}")
_FROM_REAL = _instruction(rf"(?P<operation>fpto[su]i) {_REAL} (?P<value>{_VALUE}) to i128")
_FROM_REAL_SATURATING = _instruction(
    rf"(?:tail )?call i128 @llvm\.(?P<operation>fpto[su]i)\.sat\.i128\.\w+"
    rf"\({_REAL} (?P<value>{_VALUE})\)"
)


def lower_wide_integers(text: str) -> str:
    """Rewrites the i128 divisions and conversions of a module, and declares what it calls."""
    if " i128" not in text:
        return text
    lowering = _Lowering()
    text = _DIVISION.sub(lowering.division, text)
    text = _TO_REAL.sub(lowering.to_real, text)
    text = _FROM_REAL.sub(lowering.from_real, text)
    text = _FROM_REAL_SATURATING.sub(lowering.from_real, text)
    return text + "".join(f"\n{line}\n" for line in sorted(lowering.declarations))


class _Lowering:
    """Each public method gives the lines that replace one matched instruction.

    The library converts only to and from double; other types take a second step.
    """

    def __init__(self) -> None:
        self.declarations: set[str] = set()

    def division(self, match: re.Match[str]) -> str:
        call = self._call("i128", match["operation"], "i128", match["left"], match["right"])
        return _line(match, match["result"], call)

    def to_real(self, match: re.Match[str]) -> str:
        if match["real"] == "double":
            call = self._call("double", match["operation"], "i128", match["value"])
            return _line(match, match["result"], call)
        name, resize = f"{match['operation']}_odd", "fptrunc"
        if match["real"] == _LONG_DOUBLE:
            name, resize = match["operation"], "fpext"
        call = self._call("double", name, "i128", match["value"])
        return _two_lines(match, call, f"{resize} double {_temporary(match)} to {match['real']}")

    def from_real(self, match: re.Match[str]) -> str:
        if match["real"] == "double":
            call = self._call("i128", match["operation"], "double", match["value"])
            return _line(match, match["result"], call)
        call = self._call("i128", match["operation"], "double", _temporary(match))
        resize = "fptrunc" if match["real"] == _LONG_DOUBLE else "fpext"
        return _two_lines(match, f"{resize} {match['real']} {match['value']} to double", call)

    def _call(self, returned: str, name: str, taken: str, *values: str) -> str:
        callee = f"{returned} {_PREFIX}{name}"
        self.declarations.add(f"declare {callee}({', '.join(taken for _ in values)})")
        return f"call {callee}({', '.join(f'{taken} {value}' for value in values)})"


def _temporary(match: re.Match[str]) -> str:
    return f"%wide.{match['result'][1:]}"


def _line(match: re.Match[str], result: str, instruction: str) -> str:
    return f"  {result} = {instruction}{match['metadata'] or ''}"


def _two_lines(match: re.Match[str], first: str, second: str) -> str:
    return f"{_line(match, _temporary(match), first)}\n{_line(match, match['result'], second)}"
