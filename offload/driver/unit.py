"""A source file with everything decided about it: the only reading that planning needs."""

from __future__ import annotations

import codecs
import hashlib
import os
import re
import sys
from dataclasses import dataclass
from pathlib import Path

from offload.cache import digest
from offload.driver.dialect import detect_language
from offload.errors import OffloadError, nearest
from offload.options import Language, Options, Source

STANDARD_INPUT = Path("-")
_PREFIX_MAPS = ("-ffile-prefix-map=", "-fdebug-prefix-map=")


@dataclass(frozen=True)
class Unit:
    path: Path
    language: Language
    stem: Path  # in the working folder; every intermediate file's name starts with it
    identity: str  # differs between any two units that may meet in a program

    @property
    def hash(self) -> str:
        """What clang appends to __hip_fatbin_ and to the names of static kernels."""
        md5 = hashlib.md5(self.identity.encode(), usedforsecurity=False).digest()
        return f"{int.from_bytes(md5[:8], 'little'):x}"

    def file(self, suffix: str) -> Path:
        return self.stem.with_name(f"{self.stem.name}.{suffix}")


def read_units(options: Options, work: Path) -> list[Unit]:
    units: list[Unit] = []
    taken: set[str] = set()
    for source in options.sources:
        name = re.sub(r"[^A-Za-z0-9_]", "_", source.path.stem)[:64]
        while name in taken:
            name += f"-{len(units)}"
        taken.add(name)
        units.append(_read_unit(source, options, work / name))
    return units


def read_input(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except FileNotFoundError as error:
        raise OffloadError(f"{path} does not exist", fix=_advice_for_missing(path)) from error
    except OSError as error:
        raise OffloadError(f"cannot read {path}", why=error.strerror) from error


def _advice_for_missing(path: Path) -> str:
    if re.fullmatch(r"gfx\d\w+|sm_\d\w+|cpu", str(path)):
        return "separate architectures with commas and no spaces: --arch gfx1100,sm_90"
    if str(path).startswith(("\N{EN DASH}", "\N{EM DASH}", "\N{MINUS SIGN}")):
        return "it starts with a typographic dash: type the option again with plain hyphens"
    siblings = [each.name for each in path.parent.glob("*")]
    guess = next((each for each in siblings if each.lower() == path.name.lower()), None)
    guess = guess or nearest(path.name, siblings)
    return f"did you mean {path.with_name(guess)}?" if guess else "check the path"


def _read_unit(source: Source, options: Options, stem: Path) -> Unit:
    path = source.path
    if path == STANDARD_INPUT:
        path = stem.with_name(f"{stem.name}.stdin")
        path.write_bytes(sys.stdin.buffer.read())
    data = read_input(path)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or b"\0" in data[:2]:
        raise OffloadError(
            f"cannot compile {path}",
            why="it is saved as UTF-16, and the compiler reads UTF-8",
            fix="save it as UTF-8, or convert it with `iconv -f UTF-16 -t UTF-8`",
        )
    language = source.language or detect_language(path, data.decode("utf-8-sig", "replace"))
    flags = (*options.compile_flags, *options.host_flags, *options.device_flags)
    parts = (str(source.path.absolute()), language.value, options.standard or "", *flags)
    identity = digest(data, *(_prefix_mapped(part, flags) for part in parts))[:16]
    return Unit(path, language, stem, identity)


def _prefix_mapped(text: str, flags: tuple[str, ...]) -> str:
    """So that -ffile-prefix-map gives the same bytes from any folder."""
    for flag in reversed(flags):
        if flag.startswith(_PREFIX_MAPS):
            old, _, new = flag.partition("=")[2].rpartition("=")
            if os.path.isabs(old):  # noqa: PTH117
                text = text.replace(old, new)
    return text
