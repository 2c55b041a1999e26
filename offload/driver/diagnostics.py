"""Merges what the passes over a source said, so that each problem appears once."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from offload.vendor_libraries import explain_missing

_COLOUR = re.compile(r"\x1b\[[0-9;]*[mK]")
_HEADLINE = re.compile(r"(.*?:\d+(?::\d+)?|[\w.+-]+): (?:fatal )?(error|warning): ")
_TALLY = re.compile(r"\d+ (?:errors?|warnings?)(?: and \d+ errors?)? generated")
_NOT_FOUND = re.compile(
    r"'([^']+)' file not found|error: (\S+): No such file|(?:find library|cannot find) -l(\w+)"
)
_INCLUDE_STACK = ("In file included from ", "                 from ")

# What to add to a message of clang's or the linker's that would leave a reader guessing.
_HINTS = (
    (
        r"invalid (?:input|output) constraint '[=+]?[lhfdq]' in asm",
        "this is inline PTX, which only NVIDIA targets (sm_*) have: guard it with "
        "#ifdef __NVPTX__, and give other targets the same thing in C++",
    ),
    (
        r"reference to __global__ function .* in __(?:device|global)__ function"
        r"|device-side kernel call/launch"
        r"|call to __global__ function from __(?:device|global)__ function",
        "this is a device-side launch (dynamic parallelism), which no target has: "
        "launch the kernel from the host",
    ),
    (
        r"undefined (?:hidden )?(?:symbol|reference).*__hip_(?:fatbin|gpubin_handle)_",
        "an object built with -fgpu-rdc needs its device code linked: link with pyoffload, "
        "naming the object or its library",
    ),
    (
        r"undefined (?:hidden )?(?:symbol|reference).*__kmpc_",
        "this OpenMP construct is not supported in a source with device code: "
        "move it to a plain C++ file, and build that with -x c++",
    ),
    (
        r"undefined (?:symbol: |reference to .)main\b",
        "no source defines main(): for kernels alone, build with --device-only, -c or --shared",
    ),
    (
        r"undefined (?:symbol|reference).*__cudaRegisterFunction",
        "an object here was compiled by NVIDIA's nvcc: build every file with pyoffload",
    ),
    (
        r"initialization is not supported for __shared__",
        "nvcc never runs a __shared__ variable's constructor or destructor, and Clang refuses a "
        "type that has one with a body. For the same effect, write `alignas(T) __shared__ char "
        "bytes[sizeof(T)]; T& name = *reinterpret_cast<T*>(bytes);`",
    ),
    (
        r"'(?:cuda_(?:e?gl|vdpau)_interop|cuda(?:E?GL|VDPAU)|hip/hip_gl_interop)\.h' file not found"
        r"|(?:type name|identifier) '(?:cuda|hip)Graphics",
        "sharing memory with OpenGL and other graphics interfaces is not supported on any target: "
        "copy the data through the host",
    ),
    (
        r"uses too much shared data|local memory \(\d+\) exceeds limit",
        "static __shared__ memory is limited to 48 KiB on NVIDIA and 64 KiB on most AMD GPUs; "
        "for more, use extern __shared__ and cudaFuncSetAttribute",
    ),
)


@dataclass(frozen=True)
class Report:
    """What one pass said. The host's has no architecture."""

    subject: str
    arch: str | None
    text: str


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def show(text: str) -> None:
    has_colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
    sys.stderr.write(text if has_colour else without_colour(text))
    sys.stderr.flush()


def merge(reports: Sequence[Report]) -> str:
    blocks: dict[tuple[str, str], list[str]] = {}
    passes: dict[tuple[str, str], list[str | None]] = {}
    for report in reports:
        earlier = set(blocks)
        for headline, block in _split(report.text):
            key = (report.subject, headline)
            if key not in earlier:
                blocks.setdefault(key, []).append(block)
            passes.setdefault(key, []).append(report.arch)
    merged = []
    for key, texts in blocks.items():
        merged += texts
        plain = without_colour(texts[0])
        merged += [f"note: {hint}\n" for hint in _hints(plain)]
        devices = {each.arch for each in reports if each.subject == key[0] and each.arch}
        affected = list(dict.fromkeys(filter(None, passes[key])))
        if None not in passes[key] and set(affected) < devices and affected[0] not in plain:
            merged.append(f"note: this happens when building for {', '.join(affected)}\n")
    return "".join(merged)


def _hints(message: str) -> Iterator[str]:
    yield from (hint for pattern, hint in _HINTS if re.search(pattern, message))
    missing = _NOT_FOUND.search(message)
    if missing and (explanation := explain_missing(next(filter(None, missing.groups())))):
        yield explanation


def _split(text: str) -> Iterator[tuple[str, str]]:
    """Each message with its include stack, excerpt and notes, under its position and severity."""
    key, block, stack = "", "", ""
    for line in text.splitlines(keepends=True):
        plain = without_colour(line)
        headline = _HEADLINE.match(plain)
        if plain.startswith(_INCLUDE_STACK):
            stack += line
        elif headline:
            if block:
                yield key or block, block
            # Passes word one mistake differently, so a position is enough.
            key = headline[0] if headline[1][-1].isdigit() else plain
            block, stack = stack + line, ""
        elif plain.strip() and not _TALLY.match(plain):
            block, stack = block + stack + line, ""
    if block:
        yield key or block, block + ("\x1b[0m" if "\x1b" in block else "")
