"""Polynomials of nearly least maximum error whose coefficients are floats or doubles."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mpmath import mp, mpf

Function = Callable[[mpf], mpf]

_FUNCTION_BITS = 200  # Enough for the cancellation in (f(x) - its leading terms) / x**n.
_SOLVER_BITS = 400  # The normal equations square the condition number of the monomials.
_REWEIGHTINGS = 8
# A GPU's instruction has room for the upper word of a double. A whole one takes two more to load.
_IMMEDIATE_BITS = 21
_SHORTENING_COST = 1.1  # the factor by which the error may grow


@dataclass(frozen=True)
class Samples:
    """A function's values, and what an error of 1 in each would cost the final result."""

    points: Sequence[mpf]
    values: Sequence[mpf]
    weights: Sequence[mpf]

    def around(self, centre: mpf, value: mpf) -> Samples:
        """Moves the origin, and samples there too: beside a zero, no other node is near enough."""
        points = [x - centre for x in self.points]
        return Samples([mpf(0), *points], [value, *self.values], [1 / abs(value), *self.weights])


@dataclass(frozen=True)
class Fit:
    coefficients: Sequence[mpf]  # from the highest power down
    error: mpf  # weighted, the largest over the samples


def to_bits(value: mpf, bits: int, rounding: str = "n") -> mpf:
    """Rounds to nearest ("n") or downwards ("f")."""
    return mpf(value, prec=bits, rounding=rounding)


def split(value: mpf, widths: Sequence[int], rounding: str = "n") -> list[mpf]:
    """Numbers of the given widths whose sum approaches the value."""
    parts: list[mpf] = []
    for bits in widths:
        parts.append(to_bits(value - mp.fsum(parts), bits, rounding))
    return parts


def sample(
    function: Function, low: mpf, high: mpf, count: int, weight: Function | None = None
) -> Samples:
    """Samples at Chebyshev's nodes. Without a weight, the relative error counts."""
    with mp.workprec(_FUNCTION_BITS):
        middle, radius = (mpf(low) + high) / 2, (mpf(high) - low) / 2
        points = [middle + radius * mp.cospi(mpf(2 * k + 1) / (2 * count)) for k in range(count)]
        values = [function(x) for x in points]
        weights = [weight(x) for x in points] if weight else [1 / value for value in values]
        return Samples(points, values, [abs(w) for w in weights])


def fit(samples: Samples, terms: int, bits: int, *, shorten: bool = False) -> Fit:
    """Lawson's method: least squares, repeated with more emphasis where the error was large."""
    with mp.workprec(_SOLVER_BITS):
        powers = [[x**k for x in samples.points] for k in range(2 * terms - 1)]
        emphasis = [weight**2 for weight in samples.weights]
        candidates = []
        for _ in range(_REWEIGHTINGS):
            triangle = _eliminate(powers, samples.values, emphasis, terms)
            rounded = _substitute(triangle, bits)
            candidates.append((Fit(rounded, max(_errors(samples, rounded))), emphasis))
            errors = _errors(samples, _substitute(triangle, _SOLVER_BITS))
            emphasis = [old * error for old, error in zip(emphasis, errors, strict=True)]
        best, emphasis = min(candidates, key=lambda candidate: candidate[0].error)
        return _shortened(best, samples, powers, emphasis, bits) if shorten else best


def _shortened(
    best: Fit, samples: Samples, powers: Sequence[Sequence[mpf]], emphasis: Sequence[mpf], bits: int
) -> Fit:
    """Makes immediates of the highest coefficients, for as long as the others make up for it."""
    limit = best.error * _SHORTENING_COST
    values = samples.values
    short: list[mpf] = []
    for degree in range(len(best.coefficients) - 1, 0, -1):
        short.append(to_bits(best.coefficients[len(short)], _IMMEDIATE_BITS))
        values = [y - short[-1] * power for y, power in zip(values, powers[degree], strict=True)]
        coefficients = [*short, *_substitute(_eliminate(powers, values, emphasis, degree), bits)]
        error = max(_errors(samples, coefficients))
        if error > limit:
            break
        best = Fit(coefficients, error)
    return best


def _eliminate(
    powers: Sequence[Sequence[mpf]], values: Sequence[mpf], emphasis: Sequence[mpf], terms: int
) -> list[list[mpf]]:
    """The normal equations in triangular form, with the constant term as the last unknown."""
    moments = [mp.fdot(emphasis, power) for power in powers]
    targets = [weight * value for weight, value in zip(emphasis, values, strict=True)]
    degrees = range(terms - 1, -1, -1)
    rows = [[*(moments[i + j] for j in degrees), mp.fdot(targets, powers[i])] for i in degrees]
    for pivot, source in enumerate(rows):
        for index in range(pivot + 1, terms):
            # The matrix is symmetric, so the part below the diagonal is never needed.
            factor = source[index] / source[pivot]
            for column in range(index, terms + 1):
                rows[index][column] -= factor * source[column]
    return rows


def _substitute(triangle: Sequence[Sequence[mpf]], bits: int) -> list[mpf]:
    """Rounds each coefficient as it is found, so that the higher ones make up for the rounding."""
    found: list[mpf] = []
    for index, row in reversed(list(enumerate(triangle))):
        rest = row[-1] - mp.fdot(row[index + 1 : -1], found)
        found.insert(0, to_bits(rest / row[index], bits))
    return found


def _errors(samples: Samples, coefficients: Sequence[mpf]) -> list[mpf]:
    errors = []
    for x, value, weight in zip(samples.points, samples.values, samples.weights, strict=True):
        total = mpf(0)
        for coefficient in coefficients:
            total = total * x + coefficient
        errors.append(abs(total - value) * weight)
    return errors
