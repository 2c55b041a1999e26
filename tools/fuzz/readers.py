"""Each reader, as a function of any bytes, with sound inputs to start from."""

from __future__ import annotations

import contextlib
import functools
import json
import os
import re
import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from offload import paths
from offload.bundle import MAGIC, read_bundle
from offload.cli.personalities import hipcc
from offload.configuration import parse_configuration
from offload.driver import arguments, compile_bundle, nvcc_flags
from offload.errors import OffloadError
from offload.inspection.built_files import read_built_file
from offload.inspection.contents import describe_bundles
from offload.inspection.occupancy import Launch
from offload.inspection.resources import Meter
from offload.inspection.terminal import Printer

_SAMPLE = Path(__file__).parents[2] / "tests/codeobjects/sample.cu"
_NAME = Path("fuzzed-file")
_FLAGS = (
    "b.o -O2 -g --arch gfx1100,sm_90 -o app",
    "-Iinclude -DN=1 -lm -Wl,-z,now -std=c++17",
    "-gencode arch=compute_80,code=[sm_80]",
    "-c -Xcompiler -fPIC,-Wall -MD -MF a.d",
    "--amdgpu-target=gfx90a:xnack- -fgpu-rdc",
    "-x hip -Xarch_device -O3 -Wp,-MD,a.d -j4",
)
_YAML = b"""\
version: 1
order: [mine, embedded]
toolchains:
  mine: &mine {clang: [clang-22], linker: ld.lld, flags: ["-w"]}
  other: {<<: *mine, linker: !!str lld}
architectures:
  gfx1250: {backend: amdgcn, wave: 32, features: [xnack]}
  sm_130: {backend: nvptx, wave: 0x20, ptx: 90}
"""
_YAML_WORDS = (
    "!!int !!float !!bool !!binary !!timestamp !!set !!omap !!null 2001-02-03 1:30 .inf null true "
    'package cpu &a *a ? --- "\\ud800" "\\0"'
)


@dataclass(frozen=True)
class Reader:
    """`read` may raise nothing at all: it catches the errors that are meant for users."""

    read: Callable[[bytes], None]
    seeds: Callable[[], Sequence[bytes]]
    words: Callable[[], Sequence[str]] = tuple
    max_bytes: int = 0  # libFuzzer then goes by the seeds.


@contextlib.contextmanager
def _only_errors_that_name_the_file() -> Iterator[None]:
    try:
        yield
    except OffloadError as error:
        assert str(_NAME) in str(error), error


def _inspect(data: bytes) -> None:
    """As `pyoffload inspect` does, but without ptxas."""
    with _only_errors_that_name_the_file():
        kind, bundles = read_built_file(data, _NAME)
        found = describe_bundles(_NAME, kind, bundles, Meter(str(_NAME), Launch(), ptxas=None))
        json.dumps(found.to_json())
        Printer(False).inspection(found)


def _configure(data: bytes) -> None:
    with _only_errors_that_name_the_file():
        parse_configuration({paths.TOOLCHAINS: _packaged_yaml(), _NAME: data})


@functools.cache
def _packaged_yaml() -> bytes:
    """A short stand-in, as parsing the real one would take most of the time."""
    return b"toolchains: {embedded: {package: z}}\narchitectures: {cpu: {backend: cpu, wave: 32}}"


def _read_flags(data: bytes) -> None:
    # Without a slash, a response file can only be in the fuzzer's own empty folder.
    words = os.fsdecode(data.replace(b"/", b"_")).split("\0")
    dialects: tuple[Callable[[list[str]], Sequence[str]], ...] = (
        list,
        lambda words: nvcc_flags.translate(words).arguments,
        lambda words: list(hipcc.translate(words)),
    )
    for translate in dialects:
        with contextlib.suppress(OffloadError):
            arguments.parse_arguments(translate(words))


def _flag_spellings() -> list[str]:
    tables = "".join(Path(str(each.__file__)).read_text() for each in (arguments, nvcc_flags))
    return [f"\0{flag}" for flag in sorted(set(re.findall(r'[" ](--?\w[\w-]*)', tables)))]


@functools.cache
def _bundle() -> bytes:
    return compile_bundle(arguments.parse_arguments([str(_SAMPLE), "--arch=gfx90a,sm_90,cpu"]))


def _images(kind: str) -> list[bytes]:
    """There is no cubin where ptxas is not installed."""
    return [each.data for each in read_bundle(_bundle(), "sample").images if each.kind == kind]


def _bundles() -> list[bytes]:
    """Ours, and one such as hipcc writes."""
    name, (code,) = b"hipv4-amdgcn-amd-amdhsa--gfx90a", _images("hsaco")
    start = len(MAGIC) + struct.calcsize("<4Q") + len(name)
    return [_bundle(), MAGIC + struct.pack("<4Q", 1, start, len(code), len(name)) + name + code]


def all_code() -> list[bytes]:
    return [*_bundles(), *_images("hsaco"), *_images("cubin"), *_images("ptx")]


READERS = {
    "bundle": Reader(_inspect, _bundles),
    "hsaco": Reader(_inspect, lambda: _images("hsaco")),
    "cubin": Reader(_inspect, lambda: _images("cubin")),
    "ptx": Reader(
        _inspect,
        lambda: _images("ptx"),
        ".entry .param .align .maxntid .reqntid .shared .global .managed .v4 .b8 [0] 99999".split,
    ),
    "flags": Reader(
        _read_flags,
        lambda: [f"a.cu {flags}".replace(" ", "\0").encode() for flags in _FLAGS],
        _flag_spellings,
        max_bytes=48,  # Guessing what a long unknown flag meant would take most of the time.
    ),
    "toolchains": Reader(_configure, lambda: [_YAML], _YAML_WORDS.split),
}
