"""The errors that a user can cause."""

from __future__ import annotations

from collections.abc import Iterable

_LEAST_LIKENESS = 0.65


class OffloadError(Exception):
    """What happened, why, and what to do about it."""

    def __init__(self, message: str, *, why: str | None = None, fix: str | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.why = why
        self.fix = fix

    def __str__(self) -> str:
        lines = [self.message]
        if self.why:
            lines.append(f"  why: {self.why}")
        if self.fix:
            lines.append(f"  fix: {self.fix}")
        return "\n".join(lines)


class CompileError(OffloadError):
    """The compiler or linker rejected a program. `diagnostics` holds what it said."""

    def __init__(
        self, message: str, diagnostics: str = "", *, why: str | None = None, fix: str | None = None
    ) -> None:
        super().__init__(message, why=why, fix=fix)
        self.diagnostics = diagnostics

    @property
    def summary(self) -> str:
        return super().__str__()

    def __str__(self) -> str:
        return f"{self.summary}\n{self.diagnostics}".rstrip()


class UnknownOptionError(OffloadError):
    def __init__(self, option: str, known: Iterable[str] = ()) -> None:
        self.name = option.partition("=")[0]
        guess = nearest(self.name, known)
        fix = f"did you mean {guess}?" if guess else "`pyoffload build --help` lists the options"
        super().__init__(f"unknown option '{option}'", fix=fix)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice that `word` is most likely a misspelling of."""
    import difflib

    def likeness(choice: str) -> tuple[float, bool, bool]:
        matcher = difflib.SequenceMatcher(a=word.lstrip("-"), b=choice.lstrip("-"))
        return matcher.ratio(), choice.startswith(word), choice[:2] == word[:2]

    best = max(choices, key=likeness, default=None)
    return best if best is not None and likeness(best)[0] >= _LEAST_LIKENESS else None
