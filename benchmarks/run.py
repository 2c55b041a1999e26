"""Runs the benchmarks beside their peers, and writes results.md and a plot of the ratios."""

from __future__ import annotations

import argparse
import re
import sys
from pathlib import Path

from measure import output_of

HERE = Path(__file__).resolve().parent
# Each is a folder whose run.py checks its results and prints Markdown.
SUITES = {
    "kernels": [],
    "math": [],
    "launch": [],
    "build": [],
    "amd": [],
    "cpu": ["openmp", "scaling"],
}
_TABLE = re.compile(r"\| Workload \| pyoffload \| (.*?) \| Ratio \|\n.*\n((?:\|.*\n?)+)")


def plot(report: str, output: Path) -> None:
    """A panel for each table that compares pyoffload with a peer."""
    from matplotlib.figure import Figure

    tables = [(peer, rows.splitlines()) for peer, rows in _TABLE.findall(report)]
    if not tables:
        return
    heights = [len(rows) + 2 for _, rows in tables]
    figure = Figure(figsize=(7, 0.25 * sum(heights) + 0.4), layout="constrained")
    panels = figure.subplots(len(tables), squeeze=False, height_ratios=heights)[:, 0]
    for panel, (peer, rows) in zip(panels, tables, strict=True):
        cells = [[cell.strip() for cell in row.strip("|").split("|")] for row in rows]
        ratios = [float(row[-1]) for row in cells]
        colours = ["#2a7f62" if ratio <= 1 else "#b5651d" for ratio in ratios]
        bars = panel.barh([row[0] for row in cells], ratios, color=colours)
        panel.bar_label(bars, fmt="%.2f", padding=3)
        panel.axvline(1, color="black", linewidth=0.8)
        panel.invert_yaxis()
        panel.margins(x=0.1, y=0.01)
        panel.set_title(f"pyoffload's time over {peer}'s (shorter is faster)", fontsize=10)
    figure.savefig(output, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=SUITES, default=list(SUITES))
    parser.add_argument("--output", type=Path, default=Path("build/benchmarks"))
    arguments = parser.parse_args()
    arguments.output.mkdir(parents=True, exist_ok=True)
    report = ""
    for name in arguments.only:
        text = output_of([sys.executable, HERE / name / "run.py", *SUITES[name]])
        section = f"## {name}\n\n{text.strip()}\n\n"
        print(section, end="", flush=True)
        report += section
        (arguments.output / "results.md").write_text(report)
    plot(report, arguments.output / "ratios.png")


if __name__ == "__main__":
    main()
