"""Writes constants, polynomials and tables as C++, in float and in double."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from mpmath import mp, mpf

from .fitting import Fit, Function, fit, sample, split, to_bits

_WIDTH = 100
_PIECES_PER_OCTAVE = 4


@dataclass(frozen=True)
class Precision:
    name: str
    bits: int
    suffix: str

    def literal(self, value: mpf) -> str:
        digits = float(to_bits(value, self.bits)).hex()
        return re.sub(r"\.?0*p", "p", digits) + self.suffix

    def literals(self, values: Iterable[mpf]) -> str:
        return ", ".join(map(self.literal, values))


FLOAT = Precision("float", 24, "f")
DOUBLE = Precision("double", 53, "")
PRECISIONS = (FLOAT, DOUBLE)


def _wrap(text: str, indent: str, hanging: str) -> str:
    return textwrap.fill(
        text, _WIDTH, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def _describe(error: mpf) -> str:
    return f"error 2^{float(mp.log(error, 2)):.1f}"


class Header:
    def __init__(self) -> None:
        self._lines: list[str] = []

    def text(self) -> str:
        opening = (
            "// Written by `python -m tools.math_coefficients`. Errors are those of the fit alone.",
            "// clang-format off",
            "#pragma once\n",
            '#include "../real.h"\n',
            "namespace __offload::math {",
        )
        return "\n".join((*opening, *self._lines, "\n}  // namespace __offload::math\n"))

    def comment(self, text: str) -> None:
        self._lines += ["", _wrap(text, "// ", "// ")]

    def constant(
        self,
        names: str,
        value: mpf,
        meaning: str,
        *,
        rounding: str = "n",
        spare_bits: tuple[int, int] = (0, 0),
    ) -> None:
        """One constant per name, which sum to the value. The first may end in spare zero bits."""
        self.comment(meaning)
        count = len(names.split())
        singles, doubles = (
            split(value, [precision.bits - spare] + [precision.bits] * (count - 1), rounding)
            for precision, spare in zip(PRECISIONS, spare_bits, strict=True)
        )
        for name, single, double in zip(names.split(), singles, doubles, strict=True):
            choice = f"pick<Real>({FLOAT.literal(single)}, {DOUBLE.literal(double)})"
            self._lines += ["template <class Real>", f"constexpr Real {name} = {choice};"]

    def polynomial(
        self,
        name: str,
        meaning: str,
        function: Function,
        interval: tuple[mpf, mpf],
        terms: tuple[int, int],
        weight: Function | None = None,
    ) -> list[Fit]:
        """`terms` counts the coefficients in float and in double; 0 leaves that one out."""
        self.comment(meaning)
        return [
            self.overload(name, precision, function, interval, count, weight)
            for precision, count in zip(PRECISIONS, terms, strict=True)
            if count
        ]

    def overload(
        self,
        name: str,
        precision: Precision,
        function: Function,
        interval: tuple[mpf, mpf],
        terms: int,
        weight: Function | None = None,
    ) -> Fit:
        samples = sample(function, *interval, 6 * terms + 20, weight)
        result = fit(samples, terms, precision.bits, shorten=precision is DOUBLE)
        real = precision.name
        domain = f"[{float(interval[0]):.4g}, {float(interval[1]):.4g}]"
        self._lines += [
            f"MATH_INLINE {real} {name}({real} x) {{  // On {domain}, {_describe(result.error)}.",
            _wrap(f"return horner(x, {precision.literals(result.coefficients)});", "  ", " " * 16),
            "}",
        ]
        return result

    def table(self, name: str, precision: Precision, rows: Sequence[Sequence[mpf]]) -> None:
        shape = f"[{len(rows)}][{len(rows[0])}]"
        self._lines.append(f"MATH_TABLE {precision.name} {name}{shape} = {{")
        self._lines += [_wrap(f"{{{precision.literals(row)}}},", "  ", "   ") for row in rows]
        self._lines.append("};")

    def pieces(
        self,
        name: str,
        meaning: str,
        function: Function,
        octaves: range,
        terms: tuple[int, int],
        choose_centre: Callable[[mpf, mpf], mpf] = lambda low, high: (low + high) / 2,
    ) -> None:
        """Four polynomials an octave, in the form that `piecewise` in real.h reads."""
        steps = [1 + mpf(step) / _PIECES_PER_OCTAVE for step in range(_PIECES_PER_OCTAVE)]
        edges = [mp.ldexp(step, octave) for octave in octaves for step in steps]
        intervals = list(zip(edges, [*edges[1:], mp.ldexp(1, octaves.stop)], strict=True))
        sampled = [sample(function, low, high, 3 * max(terms) // 2 * 2) for low, high in intervals]
        counts = {each: count for each, count in zip(PRECISIONS, terms, strict=True) if count}
        for precision, count in counts.items():
            rows, worst = [], mpf(0)
            for interval, samples in zip(intervals, sampled, strict=True):
                centre = to_bits(choose_centre(*interval), precision.bits)
                result = fit(samples.around(centre, function(centre)), count, precision.bits)
                rows.append([centre, *result.coefficients])
                worst = max(worst, result.error)
            self.comment(f"{meaning} on [{edges[0]}, {intervals[-1][1]}), {_describe(worst)}.")
            self.table(f"{name}_{precision.name}", precision, rows)
        for precision in counts:
            real = precision.name
            call = f"piecewise(x, {octaves.start}, {name}_{real})"
            self._lines.append(f"MATH_INLINE {real} {name}({real} x) {{ return {call}; }}")
