"""Reads toolchains.yaml: the packaged one, with the user's on top."""

from __future__ import annotations

import os
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NoReturn

from offload import paths
from offload.cache import Cache
from offload.errors import OffloadError, nearest
from offload.target import VENDORS, Target

FORMAT_VERSION = 1
_MAX_BYTES = 1 << 20


@dataclass(frozen=True)
class ToolchainSpec:
    """Where to look for a compiler: each tuple holds names or paths, tried in turn."""

    name: str
    clang: tuple[str, ...] = ()
    linker: tuple[str, ...] = ()
    package: str | None = None
    flags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Configuration:
    order: tuple[str, ...]
    toolchains: dict[str, ToolchainSpec]
    architectures: dict[str, Target]
    files: tuple[Path, ...]


def user_file() -> Path | None:
    chosen = os.environ.get("PYOFFLOAD_CONFIG")
    if chosen:
        return Path(chosen)
    from platformdirs import user_config_path

    default = user_config_path("pyoffload") / "toolchains.yaml"
    return default if os.access(default, os.F_OK) else None


def load_configuration(cache: Cache) -> Configuration:
    files = tuple(path for path in (paths.TOOLCHAINS, user_file()) if path is not None)
    texts = {path: _read(path) for path in files}
    # Importing and running a YAML parser would be a tenth of a cached build.
    return _build(cache.remember(lambda: _merge(texts), "configuration", *texts.values()), files)


def parse_configuration(texts: dict[Path, bytes]) -> Configuration:
    """Each file's text goes on top of those before it."""
    return _build(_merge(texts), tuple(texts))


def _build(merged: dict[str, Any], files: tuple[Path, ...]) -> Configuration:
    toolchains = {
        name: ToolchainSpec(
            name,
            tuple(row.get("clang", ())),
            tuple(row.get("linker", ())),
            row.get("package"),
            tuple(row.get("flags", ())),
        )
        for name, row in merged["toolchains"].items()
    }
    architectures = {
        name: Target(
            name, row["backend"], row["wave"], row.get("ptx", 0), tuple(row.get("features", ()))
        )
        for name, row in merged["architectures"].items()
    }
    return Configuration(tuple(merged["order"]), toolchains, architectures, files)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            text = stream.read(_MAX_BYTES + 1)
    except OSError as error:
        raise OffloadError(f"cannot read {path}", why=error.strerror) from None
    if len(text) > _MAX_BYTES:
        raise OffloadError(f"{path} is too large for a toolchains file", why="the limit is 1 MiB")
    return text


def _merge(texts: dict[Path, bytes]) -> dict[str, Any]:
    merged: dict[str, Any] = {"order": [], "toolchains": {}, "architectures": {}}
    for path, text in texts.items():
        _Document(path).apply(text, merged)
    return merged


def _is_word(value: object) -> bool:
    """Whether it could stand in a command."""
    return isinstance(value, str) and not re.search("[\0\ud800-\udfff]", value)


@dataclass(frozen=True)
class _Document:
    """Checks one file, naming the key of any mistake."""

    path: Path

    def apply(self, text: bytes, merged: dict[str, Any]) -> None:
        top = self._mapping("", self._parse(text), ("version", *merged))
        if top.get("version", FORMAT_VERSION) != FORMAT_VERSION:
            self._fail("version", f"must be {FORMAT_VERSION}, the one that this pyoffload reads")
        for name, row in self._mapping("toolchains", top.get("toolchains")).items():
            merged["toolchains"][name] = self._toolchain(f"toolchains.{name}", row)
        for name, row in self._mapping("architectures", top.get("architectures")).items():
            inherited = merged["architectures"].get(name.lower(), {})
            merged["architectures"][name.lower()] = self._architecture(name, row, inherited)
        if "order" in top:
            merged["order"] = self._words("order", top["order"])
            if not merged["order"]:
                self._fail("order", "must name at least one toolchain")
            self._known("order", merged["order"], merged["toolchains"], "toolchain")

    def _parse(self, text: bytes) -> Any:
        import yaml

        try:
            return yaml.safe_load(text)
        except Exception as error:  # PyYAML lets many kinds out of a value that it cannot convert.
            why = " ".join(str(error).replace('in "<byte string>", ', "").split())
            raise OffloadError(f"{self.path} is not valid YAML", why=why) from None

    def _toolchain(self, key: str, value: Any) -> dict[str, Any]:
        row = self._mapping(key, value, ("clang", "linker", "package", "flags"))
        if ("clang" in row) == ("package" in row):
            self._fail(key, "needs either 'clang' or 'package'")
        package = row.get("package", "absent")
        if not isinstance(package, str) or not package.isidentifier():
            self._fail(f"{key}.package", "must be the name of a Python package")
        return {
            name: each if name == "package" else self._words(f"{key}.{name}", each)
            for name, each in row.items()
        }

    def _architecture(self, name: str, value: Any, inherited: dict[str, Any]) -> dict[str, Any]:
        key = f"architectures.{name}"
        row = inherited | self._mapping(key, value, ("backend", "wave", "features", "ptx"))
        if row.get("backend") not in tuple(VENDORS):
            self._fail(f"{key}.backend", f"must be one of {', '.join(VENDORS)}")
        if type(row.get("wave")) is not int or row["wave"] not in (32, 64):
            self._fail(f"{key}.wave", "must be 32 or 64")
        if type(row.get("ptx", None if row["backend"] == "nvptx" else 0)) is not int:
            self._fail(f"{key}.ptx", "must be a PTX version times ten, such as 78")
        if row["backend"] == "nvptx" and not re.fullmatch(r"sm_[0-9]{2,4}[a-z]?", name.lower()):
            self._fail(key, "must be named sm_ and a number")
        return row | {"features": self._words(f"{key}.features", row.get("features", []))}

    def _mapping(self, key: str, value: Any, allowed: Collection[str] = ()) -> dict[str, Any]:
        if value is None:
            return {}
        if not isinstance(value, dict):
            self._fail(key, "must be a mapping of names to values")
        if not all(map(_is_word, value)):
            self._fail(key, "has a name that is not a string", "put it in quotes")
        if allowed:
            self._known(key, value, allowed, "key")
        return value

    def _words(self, key: str, value: Any) -> list[str]:
        words = value if isinstance(value, list) else [value]
        if not all(map(_is_word, words)):
            self._fail(key, "must be a string or a list of strings")
        return words

    def _known(self, key: str, names: Iterable[str], known: Collection[str], noun: str) -> None:
        for name in names:
            if name not in known:
                guess = nearest(name, known)
                fix = f"did you mean '{guess}'?" if guess else f"use one of {', '.join(known)}"
                self._fail(key, f"has the unknown {noun} '{name}'", fix)

    def _fail(self, key: str, problem: str, fix: str | None = None) -> NoReturn:
        subject = f"'{key}'" if key else "the file"
        raise OffloadError(f"{self.path}: {subject} {problem}", fix=fix)
