"""Launches of kernels that were built with --check."""

from __future__ import annotations

import contextlib
import ctypes
import threading
from collections.abc import Iterator, Sequence

from offload.runtime.errors import CheckError, DeviceError
from offload.runtime.library import library
from offload.runtime.views import View

# The checker keeps one list of findings, so checked launches take turns.
_turn = threading.RLock()


@contextlib.contextmanager
def checking(kernel_name: str, on_host: Sequence[View]) -> Iterator[None]:
    """Surrounds a launch and the wait for it, and raises what the checker found."""
    failure = None
    with _turn:
        _take_findings()  # From now on, they are kept for us and not printed.
        # The checker takes an address that it does not know for a stray host pointer.
        for view in on_host:
            library().call("check a launch", "lend_host_memory", view.address, view.nbytes, True)
        try:
            yield
        except DeviceError as error:
            failure = error
        finally:
            for view in on_host:
                library().release("lend_host_memory", view.address, view.nbytes, False)
        report = _take_findings()
    if report:
        raise CheckError(
            f"the check of {kernel_name} failed", report, failure.code if failure else 0
        )
    if failure:
        raise failure


def _take_findings() -> str:
    text = library().ask("check a launch", "take_findings", ctypes.c_char_p).value
    return (text or b"").decode(errors="replace")
