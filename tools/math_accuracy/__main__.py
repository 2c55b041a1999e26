"""python -m tools.math_accuracy --arch ARCH... [--sweep ARCH]... [-- BUILD FLAGS]"""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import click

from .cases import Cases, make_cases, subjects
from .devices import Device
from .errors import Errors, judge
from .functions import FUNCTIONS, Function

Column = dict[tuple[int, int], Errors]  # by function and precision


def _measure(
    all_cases: Sequence[Cases], flags: Sequence[str], arch: str, stride: int | None
) -> Column:
    with tempfile.TemporaryDirectory() as folder:
        device = Device(arch, Path(folder), flags)
        column = {
            (cases.index, cases.precision): judge(cases, results)
            for cases, results in zip(all_cases, device.evaluate(all_cases), strict=True)
        }
        for cases, results in device.sweep(stride) if stride else ():
            column[cases.index, 0] = column[cases.index, 0].merged(judge(cases, results))
    return column


def _cells(function: Function, precision: int, measured: Sequence[Errors]) -> list[str]:
    bound = str(function.ulps[precision])
    if function.ulps_per_unit:
        bound += f" + {function.ulps_per_unit} {function.arguments[0]}"
    cells = [bound, *(f"{errors.ulps:.2f}" for errors in measured)]
    if not function.absolute:
        return cells
    sizes = [function.absolute.bounds[precision], *(errors.absolute for errors in measured)]
    if function.absolute.region is function.domain:
        return [f"({size:.1e})" for size in sizes]
    return [f"{cell} ({size:.1e})" for cell, size in zip(cells, sizes, strict=True)]


def _table(archs: Sequence[str], columns: Sequence[Column]) -> Iterator[str]:
    titles = ["Function", "float: bound", *archs, "double: bound", *archs]
    yield f"| {' | '.join(titles)} |"
    yield "|---" * len(titles) + "|"
    for index, function in enumerate(FUNCTIONS):
        cells = [f"`{function.label}`"]
        for precision in range(1 if function.intrinsic else 2):
            cells += _cells(function, precision, [column[index, precision] for column in columns])
        yield f"| {' | '.join(cells + [''] * (len(titles) - len(cells)))} |"


@click.command()
@click.option("--arch", "archs", multiple=True, help="Test samples here. gfx* is emulated.")
@click.option("--sweep", "swept", multiple=True, help="Test samples and all floats here.")
@click.option(
    "--samples",
    default=10000,
    type=click.IntRange(16),
    show_default=True,
    help="For each function.",
)
@click.option(
    "--stride", default=1, type=click.IntRange(1, 4096), help="Sweep only every Nth float."
)
@click.argument("flags", nargs=-1)
def main(
    archs: tuple[str, ...],
    swept: tuple[str, ...],
    samples: int,
    stride: int,
    flags: tuple[str, ...],
) -> None:
    """Print each math function's worst error, and fail if one is beyond its bound."""
    archs = tuple(dict.fromkeys(swept + archs)) or ("cpu",)
    with ProcessPoolExecutor() as pool:
        all_cases = list(pool.map(partial(make_cases, samples), subjects()))
        strides = [stride if arch in swept else None for arch in archs]
        columns = list(pool.map(partial(_measure, all_cases, flags), archs, strides))
    click.echo("\n".join(_table(archs, columns)))
    faults = [
        f"{arch}: {fault}"
        for arch, column in zip(archs, columns, strict=True)
        for errors in column.values()
        for fault in errors.faults
    ]
    if faults:
        raise click.ClickException("\n".join(["beyond the bound:", *faults]))


if __name__ == "__main__":
    main()
