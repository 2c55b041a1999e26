"""The functions, their bounds from the CUDA C++ Programming Guide, and where to test them."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from math import inf

import numpy as np
from mpmath import mp
from numpy.typing import NDArray

from . import references
from .references import Exact, Limits, from_libm, from_table

# Selects among cases, given one row for each argument and the exact results.
Region = Callable[[NDArray[np.floating], NDArray[np.floating]], NDArray[np.bool_]]


@dataclass(frozen=True)
class Absolute:
    """Where an absolute bound takes the place of the one in ULPs."""

    region: Region
    bounds: tuple[float, float]


@dataclass(frozen=True)
class Function:
    """Each pair is for float and for double. Bounds count from the correctly rounded result."""

    name: str
    ulps: tuple[int, int]
    exact: Exact
    interval: tuple[float, float]  # where the algorithm does most of its work
    limits: Limits | None = None  # by default, those of the C library's function of this name
    arguments: str = "x"
    near: tuple[float, ...] = ()  # delicate points beyond the small integers
    periodic: bool = False  # Each exponent's closest call with a multiple of pi / 2 is tested.
    absolute: Absolute | None = None
    ulps_per_unit: float = 0  # The bound grows with the size of the first argument.
    domain: Region | None = None  # Nothing is promised outside it.
    intrinsic: bool = False  # the fast __NAMEf, which has no twin in double
    rarity: int = 1  # Divides the number of samples, where mpmath is slow.

    @property
    def label(self) -> str:
        return f"__{self.name}f" if self.intrinsic else self.name

    def reference(self, *arguments: float) -> np.longdouble:
        return references.evaluate(self.exact, self.limits or from_libm(self.name), arguments)


def _bessel(name: str, exact: Exact, order: int, zeros: tuple[float, ...]) -> Function:
    waves = Absolute(lambda arguments, _: abs(arguments[0]) >= 8, (2.2e-6, 5e-12))
    return Function(
        name, (9, 7), partial(exact, order), (0, 9), near=zeros, absolute=waves, rarity=8
    )


def _of_any_order(name: str, exact: Exact) -> Function:
    """The guide's bound for ynf serves all four, though it promises less for the others."""
    waves = Absolute(lambda arguments, _: abs(arguments[1]) >= arguments[0], (2.2e-6, 5e-12))
    return Function(
        name, (2, 2), exact, (0, 200), None, "nx", absolute=waves, ulps_per_unit=2.5, rarity=16
    )


def _lengths(name: str, arguments: str) -> tuple[Function, Function]:
    inverse, inverse_limits = references.reciprocal_length, references.reciprocal_length_limits
    return (
        Function(name, (3, 2), references.length, (-2, 2), references.length_limits, arguments),
        Function(f"r{name}", (2, 1), inverse, (-2, 2), inverse_limits, arguments),
    )


# Multiples of pi / 2, then the float and the double that come closest to one.
_QUADRANTS = (
    *(k * math.pi / 2 for k in (1, 2, 3, 29, 161, 40001, 9206271, 2**39 + 1)),
    *(float.fromhex("0x1.f37c8ap95"), float.fromhex("0x1.6ac5b262ca1ffp849")),
)
# The guide gives no bound around the negative zeros of lgamma. This one is ours.
_LGAMMA_ZEROS = Absolute(
    lambda arguments, exact: (arguments[0] < -2.264) & (abs(exact) < 1), (2**-21, 2**-50)
)

STANDARD = (
    Function("sqrt", (0, 0), mp.sqrt, (1, 4)),
    Function("rsqrt", (2, 1), lambda x: 1 / mp.sqrt(x), (1, 4), lambda x: 1 / np.sqrt(x)),
    Function("cbrt", (1, 1), references.cbrt, (1, 8)),
    Function("rcbrt", (1, 1), lambda x: 1 / references.cbrt(x), (1, 8), lambda x: 1 / x),
    *_lengths("hypot", "xy"),
    *_lengths("norm3d", "xyz"),
    *_lengths("norm4d", "xyzw"),
    Function("exp", (2, 1), mp.exp, (-3, 3), near=(88.72, -103.97, 709.78, -745.13)),
    Function("exp2", (2, 1), lambda x: 2**x, (-3, 3), near=(128, -150, 1024, -1075)),
    Function("exp10", (2, 1), lambda x: 10**x, (-3, 3), near=(38.53, -45.15, 308.25, -323.6)),
    Function("expm1", (1, 1), mp.expm1, (-1, 1), near=(88.72, 709.78)),
    Function("log", (1, 1), mp.log, (0.3, 3)),
    Function("log2", (1, 1), lambda x: mp.log(x, 2), (0.3, 3)),
    Function("log10", (2, 1), mp.log10, (0.3, 3)),
    Function("log1p", (1, 1), mp.log1p, (-1, 2)),
    Function("pow", (4, 2), mp.power, (0, 3), arguments="xy"),
    Function("sin", (2, 2), mp.sin, (-7, 7e4), near=_QUADRANTS, periodic=True),
    Function("cos", (2, 2), mp.cos, (-7, 7e4), near=_QUADRANTS, periodic=True),
    Function("tan", (4, 2), mp.tan, (-7, 7e4), near=_QUADRANTS, periodic=True),
    Function("sinpi", (1, 2), mp.sinpi, (-2, 2), lambda x: x * 0),
    Function("cospi", (1, 2), mp.cospi, (-2, 2), lambda x: 1 if x == 0 else abs(x * 0)),
    Function("asin", (2, 2), mp.asin, (-1, 1)),
    Function("acos", (2, 2), mp.acos, (-1, 1)),
    Function("atan", (2, 2), mp.atan, (-3, 3)),
    Function("atan2", (3, 2), mp.atan2, (-2, 2), arguments="xy"),
    Function("sinh", (3, 2), mp.sinh, (-3, 3), near=(89.41, 710.47)),
    Function("cosh", (2, 1), mp.cosh, (-3, 3), near=(89.41, 710.47)),
    Function("tanh", (2, 1), mp.tanh, (-2, 2)),
    Function("asinh", (3, 3), mp.asinh, (-2, 2)),
    Function("acosh", (4, 3), mp.acosh, (1, 2)),
    Function("atanh", (3, 2), mp.atanh, (-1, 1)),
    Function("erf", (2, 2), mp.erf, (-3, 6)),
    Function("erfc", (4, 5), references.erfc, (-1, 28), near=(10.05, 27.2), rarity=2),
    Function(
        "erfcx",
        (4, 4),
        references.erfcx,
        (-3, 9),
        from_table({0: 1, inf: 0, -inf: inf}),
        near=(-9.38, -26.63),
        rarity=2,
    ),
    Function(
        "normcdf",
        (5, 5),
        lambda x: references.erfc(-x / mp.sqrt(2)) / 2,
        (-39, 3),
        from_table({0: 0.5, inf: 1, -inf: 0}),
        rarity=2,
    ),
    Function("erfinv", (2, 5), mp.erfinv, (-1, 1), references.erfinv_limits, rarity=4),
    Function(
        "erfcinv", (4, 6), references.erfcinv, (0, 2), from_table({0: inf, 1: 0, 2: -inf}), rarity=4
    ),
    Function(
        "normcdfinv",
        (5, 8),
        lambda p: -mp.sqrt(2) * references.erfcinv(2 * p),
        (0, 1),
        from_table({0: -inf, 0.5: 0, 1: inf}),
        rarity=4,
    ),
    Function("tgamma", (5, 10), mp.gamma, (-45, 40), near=(35.04, 171.62, -177.5)),
    Function("lgamma", (6, 4), references.lgamma, (-12, 12), absolute=_LGAMMA_ZEROS),
    _bessel("j0", mp.besselj, 0, (2.404825557695773, 5.520078110286311)),
    _bessel("j1", mp.besselj, 1, (3.8317059702075125, 7.015586669815619)),
    _bessel("y0", mp.bessely, 0, (0.8935769662791675, 3.957678419314858, 7.086051060301773)),
    _bessel("y1", mp.bessely, 1, (2.197141326031017, 5.429681040794135)),
    _of_any_order("jn", mp.besselj),
    _of_any_order("yn", mp.bessely),
    Function(
        "cyl_bessel_i0",
        (6, 6),
        partial(mp.besseli, 0),
        (0, 40),
        lambda x: 1 + abs(x),
        near=(91.9, 713.98),
    ),
    Function(
        "cyl_bessel_i1", (6, 6), partial(mp.besseli, 1), (0, 40), lambda x: x, near=(91.9, 713.98)
    ),
)


def _intrinsic(name: str, ulps: int) -> Function:
    standard = next(function for function in STANDARD if function.name == name)
    return replace(standard, ulps=(ulps, 0), intrinsic=True)


def _fast_logarithm(name: str, ulps: int, bound: float) -> Function:
    near_one = Absolute(lambda arguments, _: abs(arguments[0] - 1.25) <= 0.75, (bound, 0))
    return replace(_intrinsic(name, ulps), absolute=near_one)


def _fast_wave(name: str, bound: float) -> Function:
    def half_turn(arguments: NDArray[np.floating], _: object) -> NDArray[np.bool_]:
        return abs(arguments[0]) <= math.pi

    fast = replace(_intrinsic(name, 0), interval=(-math.pi, math.pi), domain=half_turn)
    return replace(fast, absolute=Absolute(half_turn, (bound, 0)))


INTRINSICS = (
    replace(_intrinsic("exp", 2), ulps_per_unit=1.173),
    replace(_intrinsic("exp10", 2), ulps_per_unit=2.97),
    _fast_logarithm("log", 3, 2**-21.41),
    _fast_logarithm("log2", 2, 2**-22),
    _fast_logarithm("log10", 3, 2**-24),
    _fast_wave("sin", 2**-21.41),
    _fast_wave("cos", 2**-21.19),
    _intrinsic("tanh", 2**12),  # A relative error of 2^-11 is at least this many ULPs.
    Function(
        "fdivide",
        (2, 0),
        mp.fdiv,
        (-2, 2),
        np.divide,
        "xy",
        domain=lambda arguments, _: abs(np.log2(abs(arguments[1]))) <= 126,
        intrinsic=True,
    ),
)

FUNCTIONS = (*STANDARD, *INTRINSICS)
