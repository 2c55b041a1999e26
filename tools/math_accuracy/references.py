"""Exact values: from mpmath, and from C's rules where a result is a limit or has no meaning."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from mpmath import mp, mpf

Exact = Callable[..., mpf]
Limits = Callable[..., float | np.longdouble]

_BITS = 120  # holds the square of a double
_LIBM = ctypes.CDLL("libm.so.6")
_BEYOND_ANY_RANGE = 4000


def from_libm(name: str) -> Limits:
    def call(*arguments: float) -> float:
        function = _LIBM[name]
        function.restype = ctypes.c_double
        if name in ("jn", "yn"):
            return float(function(int(arguments[0]), ctypes.c_double(arguments[1])))
        return float(function(*map(ctypes.c_double, arguments)))

    return call


def from_table(values: Mapping[float, float]) -> Limits:
    return lambda x: values.get(x, math.nan)


def _to_long_double(value: mpf) -> np.longdouble:
    """Rounds to an odd last bit, so that rounding again gives the correct float or double."""
    mantissa, exponent = mp.frexp(abs(value))
    scaled = mp.ldexp(mantissa, 64)
    digits = np.longdouble(int(scaled) | (int(scaled) != scaled))
    exponent = max(-_BEYOND_ANY_RANGE, min(exponent, _BEYOND_ANY_RANGE))
    return np.longdouble(np.ldexp(digits if value > 0 else -digits, exponent - 64))


def evaluate(exact: Exact, limits: Limits, arguments: Sequence[float]) -> np.longdouble:
    """In x86's long double, whose eleven further bits resolve a double's error."""
    if all(math.isfinite(x) and x != 0 for x in arguments):
        with mp.workprec(_BITS):
            try:
                value = exact(*map(mpf, arguments))
            except (ValueError, ZeroDivisionError):  # a pole, or outside the domain
                value = None
            if isinstance(value, mpf) and mp.isnormal(value):
                return _to_long_double(value)
    with np.errstate(all="ignore"):
        return np.longdouble(limits(*map(np.float64, arguments)))


def cbrt(x: mpf) -> mpf:
    return mp.sign(x) * mp.cbrt(abs(x))


def length(*components: mpf) -> mpf:
    return mp.norm(components)


def reciprocal_length(*components: mpf) -> mpf:
    return 1 / length(*components)


def length_limits(*components: float) -> np.longdouble:
    return np.longdouble(np.hypot.reduce(np.array(components, np.longdouble)))


def reciprocal_length_limits(*components: float) -> np.longdouble:
    return 1 / length_limits(*components)


def lgamma(x: mpf) -> mpf:
    return mp.loggamma(x).real


def erfc(x: mpf) -> mpf:
    return mp.erfc(min(x, 100))  # mpmath overflows on huge arguments.


def erfcx(x: mpf) -> mpf:
    if x > 2**40:
        return 1 / (x * mp.sqrt(mp.pi))
    return mp.exp(x * x) * mp.erfc(x)


def erfcinv(y: mpf) -> mpf:
    if not 0 < y < 2:
        raise ValueError("outside the domain")
    if y > 0.5:
        return mp.erfinv(1 - y)
    x = mp.sqrt(-mp.log(y))
    for _ in range(6):  # Newton's method on log(erfc), since 1 - y would lose y.
        x += mp.log(mp.erfc(x) / y) * erfcx(x) * mp.sqrt(mp.pi) / 2
    return x


def erfinv_limits(x: float) -> float:
    return x if x == 0 else x * math.inf if abs(x) == 1 else math.nan
