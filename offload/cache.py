"""The on-disk cache: checksummed entries that appear whole, trimmed by last use."""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import re
import shutil
import time
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from offload.errors import OffloadError
from offload.files import replace_file
from offload.version import VERSION

DEFAULT_LIMIT = 2 << 30
_UNITS = {"": 1, "K": 1 << 10, "M": 1 << 20, "G": 1 << 30}
_CHECKSUM_BYTES = hashlib.sha256().digest_size
# Everything we write is under these, so `clear` is safe in a folder shared with other files.
_ENTRIES, _INSTALLED, _LOCKS = "entries-1", "installed-1", "locks-1"
LINKS = "links-1"
_ABANDONED_SECONDS = 3600
# How long a caller may count on a path that `install` returned, whatever the limit.
_IN_USE_SECONDS = 300


def digest(*parts: str | bytes) -> str:
    hasher = hashlib.sha256()
    for part in parts:
        data = os.fsencode(part)
        hasher.update(len(data).to_bytes(8, "little"))
        hasher.update(data)
    return hasher.hexdigest()[:40]


@dataclass(frozen=True)
class Usage:
    entries: int
    size: int


@dataclass(frozen=True)
class Cache:
    root: Path
    limit: int = DEFAULT_LIMIT

    def read(self, key: str) -> dict[str, bytes] | None:
        """The entry's files, or None if it is absent or damaged."""
        path = self._entry(key)
        try:
            data = path.read_bytes()
        except OSError:
            return None
        checksum, payload = data[:_CHECKSUM_BYTES], data[_CHECKSUM_BYTES:]
        if hashlib.sha256(payload).digest() != checksum:
            return None
        with contextlib.suppress(OSError):
            os.utime(path)
        index, _, contents = payload.partition(b"\n")
        return {name: contents[start:end] for name, start, end in json.loads(index)}

    def write(self, key: str, files: Mapping[str, bytes]) -> None:
        """Store an entry. A cache that cannot be written only makes later builds slower."""
        index, end = [], 0
        for name, content in files.items():
            index.append((name, end, end + len(content)))
            end += len(content)
        payload = b"".join((json.dumps(index).encode(), b"\n", *files.values()))
        with contextlib.suppress(OSError):
            self._folder(_ENTRIES)
            replace_file(self._entry(key), hashlib.sha256(payload).digest() + payload)
            self._account(len(payload))

    def remember(self, compute: Callable[[], Any], *key_parts: str | bytes) -> Any:
        """A small JSON value, computed once for each key."""
        key = digest("value", VERSION, *key_parts)
        entry = self.read(key)
        if entry is None:
            entry = {"value": json.dumps(compute()).encode()}
            self.write(key, entry)
        return json.loads(entry["value"])

    def install(self, name: str, content: bytes) -> Path:
        """A file called `name` with this content, for tools that need a path to run or load."""
        path = self.root / _INSTALLED / digest(name, content) / name
        with contextlib.suppress(OSError):
            if path.read_bytes() == content:
                os.utime(path)
                return path
        self._folder(_INSTALLED)
        path.parent.mkdir(exist_ok=True)
        replace_file(path, content, executable=True)
        return path

    def install_links(self, links: Mapping[str, Path]) -> Path:
        """A folder that holds just these symbolic links."""
        key = digest(*(part for name, path in links.items() for part in (name, str(path))))
        folder = self._folder(LINKS) / key
        folder.mkdir(exist_ok=True)
        for name, target in links.items():
            with contextlib.suppress(FileExistsError):
                (folder / name).symlink_to(target.absolute())
        return folder

    @contextlib.contextmanager
    def lock(self, name: str) -> Iterator[None]:
        """Lets parallel builds share one slow computation. The kernel frees it on a crash."""
        from filelock import FileLock

        with FileLock(self._folder(_LOCKS) / f"{name}.lock"):
            yield

    def usage(self) -> Usage:
        files = self._files()
        return Usage(len(files), sum(status.st_size for _, status in files))

    def clear(self) -> None:
        for name in (_ENTRIES, _INSTALLED, LINKS, _LOCKS):
            shutil.rmtree(self.root / name, ignore_errors=True)

    def _entry(self, key: str) -> Path:
        return self.root / _ENTRIES / key

    def _folder(self, name: str) -> Path:
        self.root.mkdir(mode=0o700, parents=True, exist_ok=True)
        (self.root / name).mkdir(mode=0o700, exist_ok=True)
        return self.root / name

    def _files(self) -> list[tuple[Path, os.stat_result]]:
        files = []
        for path in (*self.root.glob(f"{_ENTRIES}/*"), *self.root.glob(f"{_INSTALLED}/*/*")):
            with contextlib.suppress(FileNotFoundError):
                files.append((path, path.stat()))
        return files

    def _account(self, size: int) -> None:
        """Trim after every tenth of the limit written, so that few builds pay for the listing."""
        ledger = self._folder(_LOCKS) / "written"
        unit = max(self.limit // 10_000, 1)
        with ledger.open("ab") as stream:
            stream.write(b"." * min(size // unit + 1, 1000))
            due = stream.tell() >= 1000
        if due:
            ledger.unlink(missing_ok=True)
            self._trim(self.limit * 9 // 10)

    def _trim(self, room: int) -> None:
        now = time.time()
        for path, status in sorted(self._files(), key=lambda file: -file[1].st_mtime):
            room -= status.st_size
            age = now - status.st_mtime
            if path.name.startswith("."):  # Another process may still be writing it.
                is_spare = age > _ABANDONED_SECONDS
            else:
                is_spare = room < 0 and (path.parent.name == _ENTRIES or age > _IN_USE_SECONDS)
            if is_spare:
                path.unlink(missing_ok=True)


def open_cache() -> Cache:
    return Cache(_cache_root(), _size_limit())


def _cache_root() -> Path:
    chosen = os.environ.get("PYOFFLOAD_CACHE_DIR")
    if chosen:
        root = Path(chosen).absolute()
        if not _writable(root):
            raise OffloadError(
                f"cannot write to the cache folder {root}",
                fix="set PYOFFLOAD_CACHE_DIR to a folder that you can write to, or unset it",
            )
        return root
    from platformdirs import user_cache_path

    root = user_cache_path("pyoffload")
    return root if _writable(root) else _temporary_root()


def _writable(folder: Path) -> bool:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)


def _temporary_root() -> Path:
    """For a missing or read-only home. It holds code that we run, so it must be ours alone."""
    import tempfile

    root = Path(tempfile.gettempdir()) / f"pyoffload-cache-{os.getuid()}"
    if not _writable(root) or root.lstat().st_uid != os.getuid() or root.lstat().st_mode & 0o077:
        raise OffloadError(
            "there is nowhere to keep the cache",
            why=f"the home folder is not writable, and {root} is not private to you",
            fix="set PYOFFLOAD_CACHE_DIR to a folder that you can write to",
        )
    return root


def _size_limit() -> int:
    text = os.environ.get("PYOFFLOAD_CACHE_SIZE")
    if not text:
        return DEFAULT_LIMIT
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([KMG]?)I?B?", text.strip().upper())
    if match is None:
        raise OffloadError(
            f"PYOFFLOAD_CACHE_SIZE is '{text}', which is not a size", fix="write it as 500M or 5G"
        )
    return int(float(match[1]) * _UNITS[match[2]])
