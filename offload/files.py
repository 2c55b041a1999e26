"""File operations that a crash or a parallel build cannot leave half done."""

from __future__ import annotations

import os
from pathlib import Path


def replace_file(path: Path, content: bytes, *, executable: bool = False) -> None:
    """Give `path` its new content at once, or leave it as it was."""
    if _is_stream(path):
        with path.open("ab") as stream:
            stream.write(content)
        return
    partial = path.with_name(f".pyoffload-{os.urandom(6).hex()}")
    try:
        mode = 0o777 if executable else 0o666
        partial.touch(mode, exist_ok=False)
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """Such as /dev/null or a pipe, or /dev/stdout even when it is redirected to a regular file."""
    named = path.parent / path.readlink() if path.is_symlink() else path
    is_descriptor = any(each.parent.resolve().is_relative_to("/proc") for each in (path, named))
    return is_descriptor or (path.exists() and not path.is_file())


def stamp(path: str | Path) -> str:
    """A value that changes whenever the file does."""
    status = os.stat(path)  # noqa: PTH116 - a Path for each of hundreds of headers is slow
    return f"{status.st_ino}:{status.st_size}:{status.st_mtime_ns}:{status.st_ctime_ns}"


def tree_stamp(*roots: Path) -> str:
    """A value that changes whenever a source file under `roots` does."""
    stamps = []
    for root in roots:
        for folder, subfolders, names in os.walk(root):
            subfolders[:] = sorted(name for name in subfolders if name != "__pycache__")
            stamps += [f"{name}:{stamp(f'{folder}/{name}')}" for name in sorted(names)]
    return "\n".join(stamps)
