"""The bundle: every architecture's code object, with its signatures, in clang's offload format.

docs/formats.md describes the bytes.
"""

from __future__ import annotations

import json
import struct
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from offload.errors import OffloadError
from offload.signature import ModuleSignature

MAGIC = b"__CLANG_OFFLOAD_BUNDLE__"
FORMAT_VERSION = 1
ALIGNMENT = 4096

_TABLE_ID = "host-x86_64-unknown-linux-gnu-"
_MANIFEST_ID = "hip-x86_64-unknown-linux-gnu--signatures"
_TABLE_START = b"pyoffload "
_CHECKSUM = b"checksum "
_COUNT = struct.Struct("<Q")
_ENTRY = struct.Struct("<QQQ")
_MAX_ENTRIES = 1024


@dataclass(frozen=True)
class Image:
    """One code object. The kind "ir" is device code that is still to be linked."""

    kind: str  # hsaco, ptx, cubin, cpu or ir
    arch: str
    wave_size: int
    data: bytes
    signature: ModuleSignature

    @property
    def entry_id(self) -> str:
        if self.arch.startswith("gfx"):
            return f"{'hip' if self.kind == 'ir' else 'hipv4'}-amdgcn-amd-amdhsa--{self.arch}"
        if self.arch.startswith("sm_"):
            arch = self.arch.replace("sm_", "compute_") if self.kind == "ptx" else self.arch
            return f"hip-nvptx64-nvidia-cuda--{arch}"
        return f"hip-x86_64-unknown-linux-gnu--{self.arch}"


@dataclass(frozen=True)
class Bundle:
    images: tuple[Image, ...]
    # The translation units whose device code this is, by the hash in their __hip_fatbin_ symbol.
    units: tuple[str, ...] = ()

    @property
    def architectures(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(image.arch for image in self.images))

    @property
    def needs_linking(self) -> bool:
        return any(image.kind == "ir" for image in self.images)


def write_bundle(bundle: Bundle) -> bytes:
    entries = {_TABLE_ID: _launch_table(bundle)}
    for image in bundle.images:
        entries[image.entry_id] = image.data + (b"\0" if image.kind == "ptx" else b"")
    entries[_MANIFEST_ID] = _manifest(bundle)
    entries[_TABLE_ID] += _checksum_line(entries.values())

    header = bytearray(MAGIC + _COUNT.pack(len(entries)))
    header_size = len(header) + sum(_ENTRY.size + len(name) for name in entries)
    body = bytearray()
    for name, content in entries.items():
        body += bytes(-(header_size + len(body)) % 16)
        header += _ENTRY.pack(header_size + len(body), len(content), len(name)) + name.encode()
        body += content
    return bytes(header + body)


def read_bundle(data: bytes, name: str, start: int = 0) -> Bundle:
    """`name` is the file that `data` came from, for messages."""
    try:
        entries = dict(read_entries(data, start))
        if not entries.get(_TABLE_ID, b"").startswith(_TABLE_START):
            raise OffloadError(f"{name} is an offload bundle, but pyoffload did not write it")
        manifest = json.loads(entries[_MANIFEST_ID])
        if manifest["version"] > FORMAT_VERSION:
            raise OffloadError(
                f"{name} was written by a newer pyoffload",
                why=f"its format is {manifest['version']}, and this one reads {FORMAT_VERSION}",
                fix="pip install --upgrade pyoffload",
            )
        _verify(entries)
        signatures = [ModuleSignature.from_json(each) for each in manifest["signatures"]]
        images = tuple(
            Image(
                row["kind"],
                row["arch"],
                row["wave_size"],
                entries[row["id"]].removesuffix(b"\0" if row["kind"] == "ptx" else b""),
                signatures[row["signature"]],
            )
            for row in manifest["images"]
        )
        return Bundle(images, tuple(manifest["units"]))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise OffloadError(
            f"{name} holds a damaged or truncated bundle", fix="build it again"
        ) from error


def find_bundles(data: bytes, name: str) -> list[Bundle]:
    """The bundles inside a program, library, archive or object, or the file that is one."""
    # The runtime holds the bare magic too, so look for our first entry after it.
    first_id = len(MAGIC) + _COUNT.size + _ENTRY.size
    bundles = []
    start = data.find(MAGIC)
    while start >= 0:
        is_ours = data.startswith(_TABLE_ID.encode(), start + first_id)
        if start == 0 or (is_ours and _has_launch_table(data, start)):
            bundles.append(read_bundle(data, name, start))
        start = data.find(MAGIC, start + 1)
    return bundles


def read_entries(data: bytes, start: int = 0) -> Iterator[tuple[str, bytes]]:
    """The entries of any clang offload bundle. Raises ValueError if it is malformed."""
    if not data.startswith(MAGIC, start):
        raise ValueError("not a bundle")
    try:
        (count,) = _COUNT.unpack_from(data, start + len(MAGIC))
        if count > _MAX_ENTRIES:
            raise ValueError("too many entries")
        position, unclaimed = start + len(MAGIC) + _COUNT.size, len(data)
        for _ in range(count):
            offset, size, id_length = _ENTRY.unpack_from(data, position)
            position += _ENTRY.size + id_length
            if max(position, start + offset + size) > len(data):
                raise ValueError("an entry lies past the end")
            unclaimed -= size
            if unclaimed < 0:
                raise ValueError("the entries overlap")
            content = data[start + offset : start + offset + size]
            yield data[position - id_length : position].decode(), content
    except struct.error as error:
        raise ValueError("truncated header") from error


def _checksum_line(contents: Iterable[bytes]) -> bytes:
    """Damaged code would crash the loader, and a damaged signature would garble arguments."""
    checksum = zlib.adler32(b"")
    for content in contents:
        checksum = zlib.adler32(content, checksum)
    return b"%s%d\n" % (_CHECKSUM, checksum)


def _verify(entries: dict[str, bytes]) -> None:
    table = entries[_TABLE_ID]
    start = table.rindex(_CHECKSUM)
    if table[start:] != _checksum_line({**entries, _TABLE_ID: table[:start]}.values()):
        raise ValueError("wrong checksum")


def _has_launch_table(data: bytes, start: int) -> bool:
    offset, size, _ = _ENTRY.unpack_from(data, start + len(MAGIC) + _COUNT.size)
    return size > 0 and data[start + offset : start + offset + size].startswith(_TABLE_START)


def _launch_table(bundle: Bundle) -> bytes:
    """The part of the signatures that a launch needs, in a form that C++ reads in a few lines."""
    records: list[tuple[object, ...]] = [("pyoffload", FORMAT_VERSION)]
    for image in bundle.images:
        records.append(("image", image.entry_id, image.kind, image.arch, image.wave_size))
        for kernel in image.signature.kernels:
            limits = (kernel.max_threads, kernel.shared_bytes, kernel.argument_bytes)
            layout = [value for each in kernel.parameters for value in (each.offset, each.size)]
            records.append(("kernel", kernel.symbol, *limits, len(kernel.parameters), *layout))
        for variable in image.signature.variables:
            records.append(("variable", variable.symbol, variable.space, variable.size))
    return "".join(" ".join(map(str, record)) + "\n" for record in records).encode()


def _manifest(bundle: Bundle) -> bytes:
    signatures = list(dict.fromkeys(image.signature for image in bundle.images))
    images = [
        {
            "id": image.entry_id,
            "kind": image.kind,
            "arch": image.arch,
            "wave_size": image.wave_size,
            "signature": signatures.index(image.signature),
        }
        for image in bundle.images
    ]
    manifest = {
        "version": FORMAT_VERSION,
        "units": bundle.units,
        "images": images,
        "signatures": [signature.to_json() for signature in signatures],
    }
    return json.dumps(manifest, separators=(",", ":")).encode()
