"""Inspects a program, library, object, bundle or bare code object."""

from __future__ import annotations

import contextlib
import re
import struct
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from offload.bundle import MAGIC, Bundle, Image, find_bundles, read_entries
from offload.cache import open_cache
from offload.codeobjects import identify, read_code_object
from offload.driver.unit import read_input
from offload.errors import OffloadError
from offload.inspection.contents import describe_bundles
from offload.inspection.model import Inspection
from offload.inspection.occupancy import Launch
from offload.inspection.resources import Meter
from offload.options import Options
from offload.vendor_tools import find_ptxas

_ELF_MAGIC = b"\x7fELF"
# The file's type, and the place, entry size and length of its section table.
_ELF_HEADER = struct.Struct("<16xH22xQ10xHH2x")
_ELF_OBJECT, _ELF_PROGRAM = 1, 2
_OUR_TABLE = b"pyoffload "
_FOREIGN = (
    (rb"\x50\xed\x55\xba", "an NVIDIA fat binary; `cuobjdump -xelf all` gets its cubins out"),
    (rb"CCOB", "a compressed offload bundle; clang-offload-bundler unpacks it"),
    (rb"BC\xc0\xde", "LLVM bitcode"),
    (rb"; ModuleID|source_filename =|target (?:datalayout|triple)", "LLVM IR"),
    (rb"\x03\x02\x23\x07", "a SPIR-V module"),
    (rb"MZ", "a Windows program"),
    (rb"\xcf\xfa\xed\xfe", "a macOS program"),
    (rb"PK\x03\x04", "a zip archive"),
    (rb"\x1f\x8b", "a gzip file"),
    (rb"\x89PNG", "a PNG image"),
    (rb"%PDF", "a PDF document"),
    (rb"#!", "a script"),
    (rb"[^\0]*\Z", "text; if it is CUDA or HIP, put -x cuda or -x hip before it"),
)


def inspect_built_file(path: Path, options: Options, launch: Launch) -> Inspection:
    data = read_input(path)
    with _in_one_line():
        kind, bundles = read_built_file(data, path)
    bundles = _chosen(bundles, options.architectures, path)
    needs_ptxas = any(image.kind == "ptx" for bundle in bundles for image in bundle.images)
    ptxas = find_ptxas(open_cache()) if needs_ptxas else None
    with _in_one_line():
        meter = Meter(str(path), launch, ptxas, options.device.ptxas_flags)
        return describe_bundles(path, kind, bundles, meter)


def read_built_file(data: bytes, path: Path) -> tuple[str, list[Bundle]]:
    """What kind of file it is, and its device code."""
    kind = _kind(data, path)
    return kind, _bundles(data, path, kind)


@contextlib.contextmanager
def _in_one_line() -> Iterator[None]:
    try:
        yield
    except OffloadError as error:
        reason = f": {error.why}" if error.why else ""
        raise OffloadError(error.message + reason) from error


def _kind(data: bytes, path: Path) -> str:
    if not data:
        raise OffloadError(f"{path} is empty")
    if data.startswith(MAGIC):
        return "bundle"
    if data.startswith(b"!<arch>\n"):
        return "archive"
    if code_object := identify(data):
        return code_object
    if data.startswith(_ELF_MAGIC):
        return _elf_kind(data, path)
    if MAGIC.startswith(data):
        raise OffloadError(f"{path} is a truncated bundle")
    what = next((name for start, name in _FOREIGN if re.match(start, data[:4096])), None)
    raise OffloadError(f"cannot inspect {path}: it is {what or 'binary data of an unknown kind'}")


def _elf_kind(data: bytes, path: Path) -> str:
    if len(data) < _ELF_HEADER.size:
        raise OffloadError(f"{path} is a truncated ELF file")
    if data[4:6] != b"\x02\x01":
        raise OffloadError(f"cannot inspect {path}: it is an ELF file for another kind of machine")
    elf_type, table, entry_size, count = _ELF_HEADER.unpack_from(data)
    if table + entry_size * count > len(data):
        size = table + entry_size * count
        raise OffloadError(f"{path} is a truncated ELF file: it has {len(data)} of {size} bytes")
    if elf_type == _ELF_OBJECT:
        return "object"
    return "program" if elf_type == _ELF_PROGRAM or b"\0.interp\0" in data else "library"


def _bundles(data: bytes, path: Path, kind: str) -> list[Bundle]:
    if kind in ("hsaco", "cubin", "ptx"):
        return [Bundle((_bare_image(data, path),))]
    foreign = list(_foreign_bundles(data, path))
    bundles = foreign if foreign and kind == "bundle" else find_bundles(data, str(path)) + foreign
    if bundles:
        return bundles
    what = f"{'an' if kind[0] in 'ao' else 'a'} {kind}"
    if b".nv_fatbin\0" in data:
        raise OffloadError(f"{path} is {what} from nvcc; `cuobjdump -xelf all` gets its cubins out")
    raise OffloadError(f"{path} is {what} without device code that pyoffload can read")


def _bare_image(data: bytes, path: Path) -> Image:
    code = read_code_object(data, str(path))
    return Image(code.kind, code.arch, code.wave_size, data, code.signature)


def _foreign_bundles(data: bytes, path: Path) -> Iterator[Bundle]:
    """hipcc's, which hold bare code objects."""
    for start in re.finditer(MAGIC, data):
        try:
            entries = [content for _, content in read_entries(data, start.start())]
        except ValueError:
            continue
        if not any(content.startswith(_OUR_TABLE) for content in entries):
            images = tuple(_bare_image(content, path) for content in entries if identify(content))
            if images:
                yield Bundle(images)


def _chosen(bundles: list[Bundle], architectures: Sequence[str], path: Path) -> list[Bundle]:
    held = list(dict.fromkeys(arch for bundle in bundles for arch in bundle.architectures))
    wanted: set[str] = set()
    for name in architectures:
        matching = {arch for arch in held if name.lower() in (arch, arch.partition(":")[0])}
        if not matching:
            raise OffloadError(f"{path} has no code for {name}", why=f"it holds {', '.join(held)}")
        wanted |= matching
    return [
        replace(bundle, images=tuple(x for x in bundle.images if x.arch in (wanted or held)))
        for bundle in bundles
    ]
