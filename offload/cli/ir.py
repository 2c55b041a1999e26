"""pyoffload ir"""

from __future__ import annotations

import sys

from offload.cli.own_flags import deliver, goes_to_file, read_flags
from offload.inspection.files import require_sources
from offload.inspection.terminal import highlighted, wants_colour
from offload.inspection.views import View, show_difference, show_stage

_HELP = """\
Usage: pyoffload ir SOURCE [OPTIONS]

  Prints the LLVM IR or the assembly that `pyoffload build` makes of a source.

Options:
  --arch A             default: this machine's GPU, or cpu
  --stage STAGE        frontend, prepared, optimized (the default) or asm
  --kernel NAME        only this kernel and what it reaches: saxpy, ns::scale<float>, a symbol
  --host               the host's code instead
  --source             put the source's lines between the instructions
  --cfg                the control-flow graph, for Graphviz's dot
  --diff CHANGE        the difference that an architecture or more flags make: gfx90a, "-O1 -DN=4"
  -o FILE              write to a file

It takes the flags of `pyoffload build`: -I, -D, -O, -std and the rest."""


def main(arguments: list[str]) -> None:
    if "--help" in arguments or "-h" in arguments:
        print(_HELP)
        return
    flags = read_flags(
        arguments, ["--host", "--source", "--cfg"], ["--stage", "--kernel", "--diff"]
    )
    own, options = flags.own, flags.options
    view = View(
        own.get("--stage", View.stage),
        own.get("--kernel"),
        host="--host" in own,
        source="--source" in own,
        graph="--cfg" in own,
    )
    require_sources(options, "ir")
    if "--diff" in own:
        shown = show_difference(flags.shared, own["--diff"], view)
        if not shown:
            print("pyoffload: note: the code is the same", file=sys.stderr)
    else:
        shown = show_stage(options, view)
    has_colour = shown and wants_colour() and not goes_to_file(options)
    deliver(highlighted(shown, shown.language) if has_colour else shown, options)
