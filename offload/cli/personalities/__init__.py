"""pyoffload as a stand-in for nvcc, hipcc and g++: each translates its flags to the driver's."""

from __future__ import annotations

import sys
from importlib import import_module
from typing import NoReturn

from offload.cli.main import run_guarded


def main(name: str, toolkit: str) -> NoReturn:
    """What the toolkit's scripts call."""

    def run() -> None:
        from offload.cli.toolkit import Toolkit

        import_module(f"{__name__}.{name}").main(sys.argv[1:], Toolkit.at(toolkit))

    run_guarded(run)
