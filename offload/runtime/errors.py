"""The errors of loading and launching."""

from __future__ import annotations

from offload.errors import OffloadError


class ArgumentError(OffloadError, TypeError, ValueError):
    """A value does not fit where it was given. Nothing has been launched."""


class OutOfRangeError(OffloadError, IndexError):
    """An index lies outside an array."""


class ExportError(OffloadError, BufferError):
    """An array cannot be handed to another library as that library asked."""


class UnknownNameError(OffloadError, AttributeError, KeyError):
    """A module has no kernel, variable or type of that name."""


class DeviceError(OffloadError):
    """The device refused a request or has faulted. `code` is the cudaError_t value."""

    def __init__(
        self, message: str, code: int = 0, *, why: str | None = None, fix: str | None = None
    ) -> None:
        super().__init__(message, why=why, fix=fix)
        self.code = code


class DeviceAssertionError(DeviceError, AssertionError):
    """An `assert` failed in a kernel."""


class CheckError(DeviceError):
    """A kernel compiled with `check=True` did something wrong. `report` has the findings."""

    def __init__(self, message: str, report: str = "", code: int = 0) -> None:
        super().__init__(message, code)
        self.report = report

    def __str__(self) -> str:
        return f"{super().__str__()}\n{self.report}".rstrip()


class Mismatch(Exception):
    """Why a value does not fit a type. Whoever knows what it was meant for reports it."""

    def __init__(self, why: str, fix: str | None = None) -> None:
        super().__init__(why)
        self.why = why
        self.fix = fix
        self.path = ""  # within the value, such as `.position[2]`

    def about(self, subject: str) -> ArgumentError:
        why = f"at {self.path}, {self.why}" if self.path else self.why
        return ArgumentError(subject, why=why, fix=self.fix)
