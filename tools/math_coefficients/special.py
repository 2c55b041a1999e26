"""What to approximate for the error, gamma and Bessel functions."""

from __future__ import annotations

from functools import cache, partial

from mpmath import mp, mpf

from .fitting import Function
from .header import DOUBLE, FLOAT, PRECISIONS, Header


def _absolute(x: mpf) -> mpf:
    return mpf(1)


def _erfcx(x: mpf) -> mpf:
    return mp.exp(x * x) * mp.erfc(x)


def _erfcx_tail(pivot: int, q: mpf) -> mpf:
    x = pivot * (0.5 + q) / (0.5 - q)
    return (1 + 2 * x) * _erfcx(x) - 1


def _erfinv_ratio(w: mpf) -> mpf:
    """erfinv(x) / x, where w = -log(1 - x^2)."""
    x = mp.sqrt(-mp.expm1(-w))
    log_complement = -w - mp.log1p(x)
    root = mp.sqrt(w)
    for _ in range(8):  # Newton's method on log(erfc), which is concave.
        scaled = _erfcx(root)
        root += (mp.log(scaled) - root**2 - log_complement) * scaled * mp.sqrt(mp.pi) / 2
    return root / x


def error_function(header: Header) -> None:
    header.constant("inverse_sqrt_pi", 1 / mp.sqrt(mp.pi), "1 / sqrt(pi)")
    header.polynomial(
        "erf_tail",
        "erf(x) = x + x erf_tail(x^2)",
        lambda z: mp.erf(mp.sqrt(z)) / mp.sqrt(z) - 1,
        (0, 1),
        (7, 0),
        lambda z: mp.sqrt(z) / mp.erf(mp.sqrt(z)),
    )
    header.polynomial(
        "log2_erfc",
        "erf(1 + t) = 1 - 2^log2_erfc(t), up to where erf rounds to 1",
        lambda t: mp.log(mp.erfc(1 + t), 2),
        (0, 3),
        (7, 0),
        lambda t: mp.erfc(1 + t) * mp.ln2,
    )
    header.polynomial(
        "log_erfc_tail",
        "-log(erfc(x)) = x + x log_erfc_tail(x), up to where erf rounds to 1",
        lambda x: -mp.log(mp.erfc(x)) / x - 1,
        (0, 6),
        (0, 25),
        lambda x: x * mp.erfc(x) / mp.erf(x),
    )
    header.comment("(1 + 2 x) erfcx(x) = 1 + erfcx_tail(x / (x + k) - 1 / 2), with k = 2 or 4")
    for precision, pivot, terms in zip(PRECISIONS, (2, 4), (12, 24), strict=True):
        tail = partial(_erfcx_tail, pivot)
        header.overload("erfcx_tail", precision, tail, (-0.5, 0.5), terms, _absolute)
    header.polynomial(
        "erfinv_binary",
        "erfinv(x) = x + x erfinv_binary(log2(1 - x^2))",
        lambda t: _erfinv_ratio(-t * mp.ln2) - 1,
        (-6, 0),
        (9, 0),
        lambda t: 1 / _erfinv_ratio(-t * mp.ln2),
    )
    header.polynomial(
        "erfinv_centre",
        "erfinv(x) = x + x erfinv_centre(w - 2), where w = -log(1 - x^2)",
        lambda t: _erfinv_ratio(t + 2) - 1,
        (-2, 2),
        (9, 20),
        lambda t: 1 / _erfinv_ratio(t + 2),
    )
    header.pieces(
        "erfinv_edge",
        "erfinv(x) / x - t, where t = sqrt(-log(1 - x^2)),",
        lambda t: _erfinv_ratio(t * t) - t,
        range(1, 5),
        (7, 15),
    )


def gamma(header: Header) -> None:
    header.constant("log_sqrt_2pi log_sqrt_2pi_low", mp.log(2 * mp.pi) / 2, "log(sqrt(2 pi))")
    header.polynomial(
        "inverse_gamma_tail",
        "1 / gamma(1 + r) = 1 + r inverse_gamma_tail(r)",
        lambda r: (mp.rgamma(1 + r) - 1) / r,
        (-0.5, 0.5),
        (9, 16),
    )
    header.polynomial(
        "lgamma_near_two",
        "lgamma(2 + r) = r lgamma_near_two(r)",
        lambda r: mp.loggamma(2 + r) / r,
        (-0.5, 0.5),
        (0, 19),
    )
    header.polynomial(
        "lgamma_near_zero",
        "lgamma(x) = x lgamma_near_zero(x) - log(x)",
        lambda x: mp.loggamma(1 + x) / x,
        (0, 0.5),
        (7, 0),
        lambda x: x / mp.loggamma(x),
    )
    header.polynomial(
        "lgamma_without_zeros",
        "lgamma(x) = (x - 1) (x - 2) lgamma_without_zeros(log(x))",
        lambda t: mp.loggamma(mp.exp(t)) / (mp.expm1(t) * (mp.exp(t) - 2)),
        (-mp.ln2, mp.log(8)),
        (10, 0),
    )

    def gamma_factor(t: mpf) -> mpf:
        x = 1 / (t + 0.5)
        return mp.gamma(x) * mp.exp(x) / x ** (x - 0.5) - 2.5

    header.polynomial(
        "gamma_factor",
        "gamma(x) = x^(x - 1 / 2) exp(-x) (5 / 2 + gamma_factor(1 / x - 1 / 2)), up to x = 190",
        gamma_factor,
        (1 / 190 - 0.5, 0.5),
        (7, 22),
        lambda t: mpf(2) / 5,
    )

    def stirling_tail(z: mpf) -> mpf:
        x = 1 / mp.sqrt(z)
        return x * (mp.loggamma(x) - (x - 0.5) * mp.log(x) + x - mp.log(2 * mp.pi) / 2)

    header.polynomial(
        "stirling_tail",
        "lgamma(x) = (x - 1 / 2) log(x) - x + log(sqrt(2 pi)) + stirling_tail(1 / x^2) / x",
        stirling_tail,
        (0, 1 / 64),
        (2, 6),
        mp.sqrt,
    )


def _first_kind_series(function: Function, order: int, z: mpf) -> mpf:
    return function(mp.sqrt(z)) / mp.sqrt(z) ** order


def _second_kind_series(order: int, z: mpf) -> mpf:
    x = mp.sqrt(z)
    singular = 2 / mp.pi * (mp.log(x) * mp.besselj(order, x) - order / x)
    return (mp.bessely(order, x) - singular) / x**order


@cache
def _hankel(order: int, z: mpf) -> mpf:
    """(J + i Y)(x) at x = 1 / sqrt(z), without its decay and its steady rotation."""
    x = 1 / mp.sqrt(z)
    return mp.hankel1(order, x) * mp.sqrt(x) * mp.expj(mp.pi * (2 * order + 1) / 4 - x)


def _centre_on_zero(zeros: list[mpf], low: mpf, high: mpf) -> mpf:
    """Around a zero, a polynomial keeps its relative accuracy however small its value."""
    middle = (low + high) / 2
    nearest = min(zeros, key=lambda zero: abs(zero - middle))
    return nearest if abs(nearest - middle) < high - low else middle


def _bessel_of_order(header: Header, order: int) -> None:
    factor = "x " * order
    header.polynomial(
        f"j{order}_series",
        f"J{order}(x) = {factor}j{order}_series(x^2)",
        partial(_first_kind_series, partial(mp.besselj, order), order),
        (0, 0.25),
        (4, 7),
    )
    header.polynomial(
        f"y{order}_series",
        f"Y{order}(x) = 2 / pi (log(x) J{order}(x){' - 1 / x' * order}) + "
        f"{factor}y{order}_series(x^2)",
        partial(_second_kind_series, order),
        (0, 0.25),
        (4, 7),
        _absolute,
    )
    for letter, function, find_zero, terms in (
        ("j", mp.besselj, mp.besseljzero, (8, 13)),
        ("y", mp.bessely, mp.besselyzero, (8, 15)),
    ):
        zeros = [find_zero(order, index) for index in (1, 2, 3)]
        header.pieces(
            f"{letter}{order}_pieces",
            f"{letter.upper()}{order}",
            partial(function, order),
            range(-1, 3),
            terms,
            partial(_centre_on_zero, zeros),
        )
    header.polynomial(
        f"amplitude{order}",
        f"|J{order} + i Y{order}|(x) = amplitude{order}(1 / x^2) / sqrt(x)",
        lambda z: abs(_hankel(order, z)),
        (0, 1 / 64),
        (3, 11),
    )
    header.polynomial(
        f"phase{order}",
        f"arg(J{order} + i Y{order})(x) = x - {2 * order + 1} pi / 4 + phase{order}(1 / x^2) / x",
        lambda z: mp.arg(_hankel(order, z)) / mp.sqrt(z),
        (0, 1 / 64),
        (3, 11),
        mp.sqrt,
    )


def bessel(header: Header) -> None:
    for order in (0, 1):
        _bessel_of_order(header, order)


def _modified_bessel_of_order(header: Header, order: int) -> None:
    def scaled(x: mpf) -> mpf:
        return mp.besseli(order, x) * mp.exp(-x)

    series = partial(_first_kind_series, partial(mp.besseli, order), order)
    header.comment(f"I{order}(x) = {'x ' * order}i{order}_series(x^2)")
    header.overload(f"i{order}_series", FLOAT, series, (0, 6**2), 9)
    header.overload(f"i{order}_series", DOUBLE, series, (0, 2**2), 10)
    header.pieces(f"i{order}_pieces", f"exp(-x) I{order}(x)", scaled, range(1, 5), (0, 13))

    def far(t: mpf) -> mpf:
        return scaled(1 / t) / mp.sqrt(t)

    header.comment(f"exp(-x) I{order}(x) = i{order}_far(1 / x) / sqrt(x)")
    header.overload(f"i{order}_far", FLOAT, far, (1 / 100, 1 / 6), 7)
    header.overload(f"i{order}_far", DOUBLE, far, (1 / 720, 1 / 32), 9)


def modified_bessel(header: Header) -> None:
    for order in (0, 1):
        _modified_bessel_of_order(header, order)
