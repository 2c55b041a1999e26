"""pyoffload inspect"""

from __future__ import annotations

import json
import sys
from pathlib import Path

from offload.cli.own_flags import LAUNCH_FLAGS, LAUNCH_HELP, deliver, goes_to_file, read_flags
from offload.inspection.files import inspect_files
from offload.inspection.terminal import Printer, wants_colour

_HELP = f"""\
Usage: pyoffload inspect FILE [OPTIONS]

  Lists the kernels of a source, program, library, object, bundle, hsaco, PTX or cubin, with their
  resources. For a source also its device functions and variables, and advice.

Options:
  --arch A[,A...]      what to compile a source for, or which of a built file's to show
  --json               the same as JSON
  --extract DIR        write the code objects there
{LAUNCH_HELP}
  -o FILE              write to a file

A source takes the flags of `pyoffload build`: -I, -D, -O, -std and the rest."""


def main(arguments: list[str]) -> None:
    if "--help" in arguments or "-h" in arguments:
        print(_HELP)
        return
    flags = read_flags(arguments, ["--json"], ["--extract", *LAUNCH_FLAGS])
    found = inspect_files(flags.options, flags.launch())
    if "--extract" in flags.own:
        from offload.inspection.contents import extract

        for path in extract(found, Path(flags.own["--extract"])):
            print(f"pyoffload: wrote {path}", file=sys.stderr)
    if "--json" in flags.own:
        text = json.dumps(found.to_json(), indent=2) + "\n"
    else:
        text = Printer(wants_colour() and not goes_to_file(flags.options)).inspection(found)
    deliver(text, flags.options)
