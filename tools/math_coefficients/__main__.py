"""python -m tools.math_coefficients [--check] [FAMILY]..."""

from __future__ import annotations

from pathlib import Path

import click
from mpmath import mp

from . import elementary, special
from .header import Header

_FOLDER = Path(__file__).parents[2] / "offload" / "devicelib" / "math" / "coefficients"
_FAMILIES = {
    "constants": elementary.constants,
    "exponential": elementary.exponential,
    "logarithm": elementary.logarithm,
    "trigonometric": elementary.trigonometric,
    "inverse_trigonometric": elementary.inverse_trigonometric,
    "hyperbolic": elementary.hyperbolic,
    "roots": elementary.roots,
    "error_function": special.error_function,
    "gamma": special.gamma,
    "bessel": special.bessel,
    "modified_bessel": special.modified_bessel,
}


@click.command()
@click.option("--check", is_flag=True, help="Write nothing, and fail if a header is out of date.")
@click.argument("families", nargs=-1, type=click.Choice(list(_FAMILIES)))
def main(check: bool, families: tuple[str, ...]) -> None:
    """Write the math library's coefficient headers, by default all of them."""
    mp.prec = 200
    for family in families or _FAMILIES:
        header = Header()
        _FAMILIES[family](header)
        path = _FOLDER / f"{family}.h"
        if not check:
            path.write_text(header.text())
        elif path.read_text() != header.text():
            raise click.ClickException(f"{path} is out of date: run this again without --check")


main()
