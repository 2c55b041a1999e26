"""Usage: python -m tools.differential --help"""

import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click

from tools.differential.kernels import generate_program
from tools.differential.targets import TargetFailed, disagreements, run_on

_DEFAULT_TARGETS = ("cpu", "cpu,--cpu-fibers", "gfx1100", "gfx90a")


def _compare(targets: tuple[str, ...], folder: Path, seeds: range) -> list[str]:
    source = folder / f"kernels{seeds.start}.cu"
    source.write_text(generate_program(seeds))
    results, problems = {}, []
    for target in targets:
        try:
            results[target] = run_on(target, source)
        except TargetFailed as failure:
            problems.append(f"{source.name} on {target}: {failure}")
    problems += disagreements(results)
    click.echo(
        "\n".join([f"seeds {seeds.start} to {seeds[-1]}: {len(problems)} problems", *problems])
    )
    return problems


@click.command()
@click.argument("targets", nargs=-1)
@click.option("--first", default=0, show_default=True, help="The first kernel's seed.")
@click.option("--count", default=100, show_default=True, type=click.IntRange(1))
@click.option("--per-program", default=25, show_default=True, type=click.IntRange(1))
@click.option("--jobs", default=1, show_default=True, type=click.IntRange(1))
@click.option(
    "--keep", type=click.Path(file_okay=False, path_type=Path), help="Keep the sources here."
)
def main(
    targets: tuple[str, ...], first: int, count: int, per_program: int, jobs: int, keep: Path | None
) -> None:
    """Compare generated kernels on TARGETS: architectures or `nvcc`, with flags after commas.

    The default is: cpu cpu,--cpu-fibers gfx1100 gfx90a
    """
    if len(set(targets)) == 1:
        raise click.UsageError("a comparison needs at least two targets")
    seeds = range(first, first + count)
    programs = [seeds[start : start + per_program] for start in range(0, count, per_program)]
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(jobs) as pool:
        folder = (keep or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        compare = partial(_compare, targets or _DEFAULT_TARGETS, folder)
        problems = sum(map(len, pool.map(compare, programs)))
    click.echo(f"{count} kernels, {problems} problems")
    sys.exit(1 if problems else 0)


main()
