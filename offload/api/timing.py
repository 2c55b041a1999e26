"""Times work on a device."""

from __future__ import annotations

import statistics
from collections.abc import Callable
from dataclasses import dataclass

from offload.runtime.device import Device
from offload.runtime.errors import ArgumentError
from offload.runtime.streams import Event, Stream

_UNITS = ((1.0, "s"), (1e-3, "ms"), (1e-6, "µs"))


@dataclass(frozen=True, repr=False)
class Timing:
    seconds: tuple[float, ...]  # of each run

    @property
    def median(self) -> float:
        return statistics.median(self.seconds)

    @property
    def best(self) -> float:
        return min(self.seconds)

    def __repr__(self) -> str:
        scale, unit = next((each for each in _UNITS if self.median >= each[0]), _UNITS[-1])
        return (
            f"<Timing: median {self.median / scale:.1f} {unit}, "
            f"best {self.best / scale:.1f} {unit} of {len(self.seconds)} runs>"
        )


def benchmark(
    work: Callable[[], object],
    *,
    repeat: int = 20,
    warmup: int = 3,
    device: Device | str | None = None,
    stream: object = None,
) -> Timing:
    """The device's own time for what `work()` queues, in `stream` or the default one."""
    if not callable(work):
        raise ArgumentError(
            "benchmark takes a function to call",
            fix="write offload.benchmark(lambda: kernel[grid, block](...))",
        )
    if not isinstance(repeat, int) or not isinstance(warmup, int) or repeat < 1 or warmup < 0:
        raise ArgumentError(f"cannot time {repeat} runs after {warmup} to warm up")
    place = stream.device if isinstance(stream, Stream) else Device(device)
    runs = [(Event(place), Event(place)) for _ in range(repeat)]
    for _ in range(warmup):
        work()
    # No wait between the runs, so that a short kernel is not timed on an idle device.
    for start, end in runs:
        start.record(stream)
        work()
        end.record(stream)
    return Timing(tuple(end.seconds_since(start) for start, end in runs))
