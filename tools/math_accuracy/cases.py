"""Seeded arguments for each function, with their exact results."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache

import numpy as np
from mpmath import mp
from numpy.typing import NDArray

from .functions import FUNCTIONS, Function

FORMATS = (np.float32, np.float64)


@dataclass(frozen=True)
class Cases:
    index: int  # into FUNCTIONS
    precision: int  # into FORMATS, and into a function's pairs
    arguments: NDArray[np.floating]  # one row for each argument
    exact: NDArray[np.floating]

    @property
    def function(self) -> Function:
        return FUNCTIONS[self.index]


def subjects() -> list[tuple[int, int]]:
    """Every function's index with each precision that it has."""
    return [
        (index, precision)
        for index, function in enumerate(FUNCTIONS)
        for precision in range(1 if function.intrinsic else 2)
    ]


def make_cases(samples: int, subject: tuple[int, int]) -> Cases:
    index, precision = subject
    function, real = FUNCTIONS[index], FORMATS[precision]
    random = np.random.default_rng(subject)
    with np.errstate(all="ignore"):
        rows = [
            _random(function, real, samples // function.rarity, random) for _ in function.arguments
        ]
        if function.name == "pow":  # Most results should be neither zero nor infinite.
            reach = np.log(np.finfo(real).max) * random.uniform(-1.2, 1.05, len(rows[0]))
            rows[1][::2] = (reach / np.log(abs(rows[0])))[::2]
        if function.arguments[0] == "n":
            rows[0] = random.choice([2, 3, 7, 30, 128], len(rows[0]))
        arguments = np.hstack([_special(function, real), np.array(rows, real)])
    exact = np.array([function.reference(*case) for case in arguments.T.tolist()])
    return Cases(index, precision, arguments, exact)


def _special(function: Function, real: type[np.floating]) -> NDArray[np.floating]:
    limits = np.finfo(real)
    sizes = [0, np.inf, limits.smallest_subnormal, limits.max]
    if len(function.arguments) <= 2:
        sizes += [limits.smallest_normal, 0.5, 1, 2, 3]
    values = np.array([np.nan, *sizes, *(-size for size in sizes)], real)
    if function.arguments[0] == "n":
        return np.array(list(itertools.product((2, 3), values)), real).T
    if len(function.arguments) == 1:
        points = np.array([*function.near, 1, -1, 2, 8, 2**limits.nmant], real)
        neighbours = [np.nextafter(points, real(side)) for side in (-np.inf, np.inf)]
        values = np.concatenate([values, points, *neighbours])
    if function.periodic:
        exponents = range(1 - limits.nmant, limits.maxexp - limits.nmant)
        angles = [_nearly_whole_quadrants(limits.nmant + 1, exponent) for exponent in exponents]
        values = np.concatenate([values, np.array(angles, real)])
    grid = list(itertools.product(values, repeat=min(len(function.arguments), 2)))
    return np.array([(case * 2)[: len(function.arguments)] for case in grid], real).T


@cache
def _nearly_whole_quadrants(digits: int, exponent: int) -> float:
    """The multiple of 2^exponent with so many digits that comes closest to a multiple of pi / 2."""
    fraction_bits = 4 * digits
    with mp.workprec(max(exponent, 0) + 2 * fraction_bits):
        scaled = int(mp.ldexp(2 / mp.pi, exponent + fraction_bits))
    quadrants = Fraction(scaled, 2**fraction_bits)
    return math.ldexp(quadrants.limit_denominator(2**digits).denominator, exponent)


def _random(
    function: Function, real: type[np.floating], count: int, random: np.random.Generator
) -> NDArray[np.floating]:
    limits = np.finfo(real)
    signs = random.choice([-1, 1], count)
    centres = random.choice([*function.near, *range(-3, 4), 0.5], count)
    kinds = (
        random.uniform(*function.interval, count),
        signs * np.exp2(random.uniform(limits.minexp - limits.nmant, limits.maxexp, count)),
        signs * np.exp2(random.uniform(-30, 45, count)),
        signs * random.uniform(0, 1.2 * np.log(limits.max), count),
        centres + signs * np.exp2(-random.uniform(0, limits.nmant + 2, count)),
    )
    chosen = random.choice(len(kinds), count, p=(0.5, 0.125, 0.125, 0.125, 0.125))
    return np.array(np.choose(chosen, kinds), real)
