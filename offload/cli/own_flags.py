"""Separates a command's own flags from those that it shares with `build`."""

from __future__ import annotations

import re
import sys
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from offload.driver.arguments import parse_arguments
from offload.errors import OffloadError, UnknownOptionError, nearest
from offload.inspection.occupancy import Launch
from offload.options import Options

LAUNCH_FLAGS = ("--block-size", "--dynamic-shared")
LAUNCH_HELP = """\
  --block-size N       threads in a block, for occupancy; default: the launch bound, or 256
  --dynamic-shared N   bytes of dynamic shared memory in a block, for occupancy"""


@dataclass(frozen=True)
class Flags:
    own: dict[str, str]  # A switch has an empty value.
    shared: list[str]
    options: Options

    def launch(self) -> Launch:
        block_size, shared_bytes = map(self._number, LAUNCH_FLAGS)
        return Launch(block_size, shared_bytes or 0)

    def _number(self, flag: str) -> int | None:
        value = self.own.get(flag)
        if value is not None and not re.fullmatch(r"[0-9]{1,12}", value):
            raise OffloadError(f"{flag} takes a number, not '{value}'")
        return None if value is None else int(value)


def read_flags(
    arguments: Sequence[str], switches: Collection[str], valued: Collection[str]
) -> Flags:
    own, shared = {}, []
    words = iter(arguments)
    for word in words:
        name, equals, value = word.partition("=")
        if word in switches:
            own[word] = ""
        elif name in valued:
            own[name] = value if equals else next(words, "")
            if not own[name]:
                raise OffloadError(f"{name} needs a value")
        else:
            shared.append(word)
    try:
        options = parse_arguments(shared)
    except UnknownOptionError as error:
        guess = nearest(error.name, (*switches, *valued))
        error.fix = f"did you mean {guess}?" if guess else error.fix
        raise
    if options.dry_run:
        raise OffloadError("-### is for `build`", fix="-v prints each command as it runs")
    if options.output:
        from offload.driver.outputs import check_output

        check_output(options.output, options)
    return Flags(own, shared, options)


def deliver(text: str, options: Options) -> None:
    """To the file of -o, or to standard output."""
    from offload.files import replace_file

    content = text.encode(errors="surrogateescape")
    if goes_to_file(options):
        assert options.output is not None
        replace_file(options.output, content)
    else:
        sys.stdout.buffer.write(content)


def goes_to_file(options: Options) -> bool:
    return options.output is not None and str(options.output) != "-"
