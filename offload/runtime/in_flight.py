"""Keeps other libraries' arrays alive until the kernels that were given them have finished."""

from __future__ import annotations

import contextlib
import ctypes
import threading
from collections import deque

from offload.runtime.errors import DeviceError
from offload.runtime.library import library

_ACTION = "follow the progress of a launch"


class InFlight:
    def __init__(self, device: int) -> None:
        self._device = device
        # For each stream, oldest first: an event after a launch, and what that launch uses.
        self._launches: dict[int, deque[tuple[int, object]]] = {}
        self._lock = threading.RLock()  # A finaliser may come here from inside it.

    def hold(self, stream: int, owners: object) -> None:
        """Until the work that is now in the stream is done."""
        event = library().ask(_ACTION, "create_event", ctypes.c_void_p, self._device, False).value
        assert event is not None
        with self._lock:
            library().call(_ACTION, "record_event", self._device, event, stream)
            self._launches.setdefault(stream, deque()).append((event, owners))
        self.release_finished()

    def release_finished(self) -> None:
        if not self._launches:
            return
        finished = []
        with self._lock:
            for stream, launches in list(self._launches.items()):
                while launches and self._has_happened(launches[0][0]):
                    finished.append(launches.popleft())
                if not launches:
                    self._launches.pop(stream, None)
        for event, _ in finished:
            library().release("destroy_event", self._device, event)

    def is_busy(self) -> bool:
        self.release_finished()
        is_idle = library().ask(_ACTION, "is_idle", ctypes.c_int, self._device).value
        return bool(self._launches) or not is_idle

    def hold_forever(self) -> None:
        ctypes.pythonapi.Py_IncRef(ctypes.py_object(self._launches))

    def _has_happened(self, event: int) -> bool:
        # A fault is for the user's own next call to report.
        with contextlib.suppress(DeviceError):
            return bool(library().ask(_ACTION, "peek_event", ctypes.c_int, self._device, event))
        return False
