"""pyoffload report"""

from __future__ import annotations

import sys
from dataclasses import replace
from pathlib import Path

from offload.cli.own_flags import LAUNCH_FLAGS, LAUNCH_HELP, deliver, goes_to_file, read_flags
from offload.driver.outputs import check_output
from offload.inspection.files import require_sources
from offload.inspection.report import render_report

_HELP = f"""\
Usage: pyoffload report SOURCE [OPTIONS]

  Writes one HTML page with the source, IR and assembly side by side, the kernels' resources on
  every architecture, and advice.

Options:
  -o FILE              default: the source's stem, with .html
  --arch A[,A...]      default: this machine's GPUs, or cpu
{LAUNCH_HELP}

It takes the flags of `pyoffload build`: -I, -D, -O, -std and the rest."""


def main(arguments: list[str]) -> None:
    if "--help" in arguments or "-h" in arguments:
        print(_HELP)
        return
    flags = read_flags(arguments, [], LAUNCH_FLAGS)
    require_sources(flags.options, "report")
    output = flags.options.output or Path(f"{flags.options.files[0].stem}.html")
    options = replace(flags.options, output=output)
    check_output(output, options)
    deliver(render_report(options, flags.launch()), options)
    if goes_to_file(options):
        print(f"pyoffload: wrote {output}", file=sys.stderr)
