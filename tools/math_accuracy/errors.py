"""Compares results with exact values."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .cases import FORMATS, Cases

_FAULTS_SHOWN = 3


@dataclass(frozen=True)
class Errors:
    ulps: float  # the worst, from the exact value, so that correct rounding scores 0.5
    absolute: float  # the worst where such a bound applies, from the correctly rounded result
    faults: tuple[str, ...]

    def merged(self, other: Errors) -> Errors:
        return Errors(
            max(self.ulps, other.ulps),
            max(self.absolute, other.absolute),
            self.faults + other.faults,
        )


def _rank(values: NDArray[np.floating]) -> NDArray[np.floating]:
    """Neighbouring numbers get neighbouring integers."""
    ranks = abs(values).view(f"i{values.itemsize}").astype(np.longdouble)
    return np.where(values < 0, -ranks, ranks)


@np.errstate(all="ignore")
def judge(cases: Cases, results: NDArray[np.floating]) -> Errors:
    function, real = cases.function, FORMATS[cases.precision]
    limits, exact = np.finfo(real), cases.exact.astype(np.longdouble)
    nowhere = np.zeros(len(exact), bool)
    promised = function.domain(cases.arguments, exact) if function.domain else ~nowhere
    rounded = exact.astype(real)
    difference, gap = abs(results - exact), abs(results - rounded)
    same = (results == rounded) & (np.signbit(results) == np.signbit(rounded))

    growth = np.floor(function.ulps_per_unit * abs(cases.arguments[0]))
    allowed = function.ulps[cases.precision] + np.nan_to_num(growth, posinf=0)
    good = abs(_rank(results) - _rank(rounded)) <= allowed
    good &= same | ((results != rounded) & (exact != 0) & np.isfinite(exact))
    absolute = nowhere
    if function.absolute:
        absolute = function.absolute.region(cases.arguments, exact) & np.isfinite(rounded)
        good[absolute] = (gap <= function.absolute.bounds[cases.precision])[absolute]
    good = np.where(np.isnan(exact), np.isnan(results), good & ~np.isnan(results))

    spacing = (
        np.exp2(np.floor(np.log2(np.maximum(abs(exact), limits.smallest_normal)))) * limits.eps
    )
    measured = promised & np.isfinite(difference)
    faults = tuple(
        f"{function.label}({', '.join(map(float.hex, cases.arguments[:, at].tolist()))}) in "
        f"{real.__name__} is {results[at]}, not {exact[at]}"
        for at in np.flatnonzero(promised & ~good)[:_FAULTS_SHOWN]
    )
    return Errors(
        float(np.max(difference / spacing, initial=0, where=measured & ~absolute)),
        float(np.max(gap, initial=0, where=measured & absolute)),
        faults,
    )
