"""What to approximate for the elementary functions.

A weight turns a polynomial's absolute error into the relative error of the function that uses it.
Intervals are a little wider than the ideal reduction would need, since the real one rounds.
"""

from __future__ import annotations

from mpmath import mp, mpf

from .fitting import Function, split, to_bits
from .header import DOUBLE, PRECISIONS, Header


def constants(header: Header) -> None:
    header.constant("pi pi_low", +mp.pi, "pi")
    header.constant("ln2 ln2_low", +mp.ln2, "log(2)")
    header.constant("log2_e log2_e_low", 1 / mp.ln2, "1 / log(2)")
    header.constant("sqrt_half", mp.sqrt(0.5), "sqrt(1 / 2)")
    header.constant("inverse_pi", 1 / mp.pi, "1 / pi")


def odd_tail(
    header: Header, name: str, function: Function, limit: mpf, terms: tuple[int, int]
) -> list[mpf]:
    """Returns the coefficients in the wider precision."""
    fits = header.polynomial(
        f"{name}_tail",
        f"{name}(r) = r + r^3 {name}_tail(r^2)",
        lambda z: (function(mp.sqrt(z)) / mp.sqrt(z) - 1) / z,
        (0, limit**2),
        terms,
        lambda z: z * mp.sqrt(z) / function(mp.sqrt(z)),
    )
    return list(fits[-1].coefficients)


def exponential(header: Header) -> None:
    header.constant("ln10 ln10_low", +mp.ln10, "log(10)")
    header.constant("log2_10 log2_10_low", mp.ln10 / mp.ln2, "log2(10)", rounding="f")
    header.polynomial(
        "exp_tail",
        "exp(r) = 1 + r + r^2 exp_tail(r)",
        lambda r: (mp.expm1(r) - r) / r**2,
        (-0.3467, 0.3467),
        (5, 10),
        lambda r: r**2 / mp.exp(r),
    )
    header.polynomial(
        "expm1_tail",
        "The same, with an error that is small beside exp(r) - 1.",
        lambda r: (mp.expm1(r) - r) / r**2,
        (-0.3467, 0.3467),
        (6, 11),
        lambda r: r**2 / mp.expm1(r),
    )
    header.polynomial(
        "exp2_tail",
        "2^r = 1 + r exp2_tail(r)",
        lambda r: mp.powm1(2, r) / r,
        (-0.5, 0.5),
        (6, 11),
        lambda r: r / 2**r,
    )


def logarithm(header: Header) -> None:
    exact_multiples = "with a first part whose product with any exponent is exact"
    for name, base in (("ln2", mp.e), ("log10_2", 10)):
        header.constant(
            f"{name}_short {name}_rest",
            mp.log(2, base),
            f"{'log' if base is mp.e else 'log10'}(2), {exact_multiples}",
            rounding="f",
            spare_bits=(8, 11),
        )
    header.constant("log10_e log10_e_low", 1 / mp.ln10, "1 / log(10)", rounding="f")
    header.polynomial(
        "log1p_tail",
        "log(1 + f) = f + f^2 log1p_tail(f)",
        lambda f: (mp.log1p(f) - f) / f**2,
        (-0.293, 0.4143),
        (10, 0),  # An even count ends in a positive term, so that infinity stays positive.
        lambda f: f**2 / mp.log1p(f),
    )

    def log_ratio_tail(z: mpf) -> mpf:
        return 2 * (mp.atanh(mp.sqrt(z)) / mp.sqrt(z) - 1) / z

    interval = (0, mpf(0.1717) ** 2)
    header.polynomial(
        "log_ratio_tail",
        "log((1 + s) / (1 - s)) = 2 s + s^3 log_ratio_tail(s^2)",
        log_ratio_tail,
        interval,
        (0, 7),
        lambda z: z / 2,
    )
    header.constant("two_thirds", mpf(2) / 3, "2 / 3")
    header.comment("log((1 + s) / (1 - s)) = 2 s + s^3 (two_thirds + log_ratio_rest(s^2))")
    for precision, terms in zip(PRECISIONS, (4, 8), strict=True):
        leading = to_bits(mpf(2) / 3, precision.bits)
        header.overload(
            "log_ratio_rest",
            precision,
            lambda z, leading=leading: log_ratio_tail(z) - leading,
            interval,
            terms,
            lambda z: z / 2,
        )


def _quadrants_per_unit(exponent: int) -> mpf:
    """The angle 2^exponent in quarter turns, less whole turns."""
    quadrants = mp.ldexp(2 / mp.pi, exponent)
    return quadrants - 4 * mp.nint(quadrants / 4)


def _reduction_tables(header: Header) -> None:
    with mp.workprec(1300):
        header.comment(
            "Row k: 2 / pi in two parts, less the bits that give whole turns when multiplied by a "
            "multiple of 2^(23 k)."
        )
        rows = [
            split(mp.ldexp(_quadrants_per_unit(k), -k), (53, 53), "f") for k in range(0, 93, 23)
        ]
        header.table("float_quadrants", DOUBLE, rows)
        header.comment(
            "Row k: the angle 2^(32 (k - 1)) in quarter turns, less whole turns, in four parts. "
            "The first is a multiple of 2^-50."
        )
        rows = []
        for exponent in range(-32, 961, 32):
            quadrants = _quadrants_per_unit(exponent)
            first = mp.ldexp(mp.nint(mp.ldexp(quadrants, 50)), -50)
            rows.append([first, *split(quadrants - first, (53, 53, 53))])
        header.table("double_quadrants", DOUBLE, rows)


def trigonometric(header: Header) -> None:
    header.constant(
        "quadrant_high quadrant_middle quadrant_low",
        mp.pi / 2,
        "pi / 2 in positive parts, which keep the sign of a zero angle",
        rounding="f",
    )
    _reduction_tables(header)
    limit = mpf(0.79)
    sine = odd_tail(header, "sin", mp.sin, limit, (3, 6))
    _, cosine = header.polynomial(
        "cos_tail",
        "cos(r) = 1 + r^2 cos_tail(r^2)",
        lambda z: (mp.cos(mp.sqrt(z)) - 1) / z,
        (0, limit**2),
        (4, 7),
        lambda z: z / mp.cos(mp.sqrt(z)),
    )
    header.comment("The coefficients of sin_tail and of cos_tail, padded for loads of 16 bytes.")
    header.table("sin_cos_tails", DOUBLE, [[0, *sine, 0], [*cosine.coefficients, 0]])
    odd_tail(header, "tan", mp.tan, limit, (6, 14))

    header.comment("sin(pi r) = r pi + r sinpi_tail(r^2), where pi is the rounded constant")
    for precision, terms in zip(PRECISIONS, (4, 7), strict=True):
        leading = to_bits(mp.pi, precision.bits)
        header.overload(
            "sinpi_tail",
            precision,
            lambda z, leading=leading: mp.sinpi(mp.sqrt(z)) / mp.sqrt(z) - leading,
            (0, 1 / 16),
            terms,
            lambda z: mp.sqrt(z) / mp.sinpi(mp.sqrt(z)),
        )
    header.polynomial(
        "cospi_tail",
        "cos(pi r) = 1 + r^2 cospi_tail(r^2)",
        lambda z: (mp.cospi(mp.sqrt(z)) - 1) / z,
        (0, 1 / 16),
        (4, 7),
        lambda z: z / mp.cospi(mp.sqrt(z)),
    )
    header.polynomial(
        "sin_turns_tail",
        "sin(2 pi t) = 4 t + t (1 / 16 - t^2) sin_turns_tail(t^2), which is exact at 0 and 1 / 4",
        lambda z: (mp.sinpi(2 * mp.sqrt(z)) / mp.sqrt(z) - 4) / (mpf(1) / 16 - z),
        (0, 1 / 16),
        (4, 0),
        lambda z: (mpf(1) / 16 - z) / 4,
    )


def inverse_trigonometric(header: Header) -> None:
    odd_tail(header, "asin", mp.asin, mpf(0.5), (5, 12))
    odd_tail(header, "atan", mp.atan, mpf(1), (8, 20))


def hyperbolic(header: Header) -> None:
    odd_tail(header, "sinh", mp.sinh, mpf(1), (4, 7))
    odd_tail(header, "tanh", mp.tanh, mpf(0.6875), (5, 12))


def roots(header: Header) -> None:
    header.polynomial("rcbrt_seed", "x^(-1/3)", lambda x: 1 / mp.cbrt(x), (1, 8), (5, 0))
