"""Puts NVIDIA's libraries on the compiler's and the linker's search paths."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from offload import paths
from offload.cache import Cache
from offload.vendor_libraries import vendor_headers, vendor_libraries

# Wrappers around the few of their headers that need something of us.
_ADAPTERS = paths.HEADERS / "offload/vendor"


def include_flags(cache: Cache, users_flags: Sequence[str]) -> list[str]:
    """To go ahead of the user's, whose folders may hold another copy of a library."""
    headers = {path.name: path for path in vendor_headers()}
    folders = [word for flag, word in pairwise(users_flags) if flag in ("-isystem", "-idirafter")]
    # An adapter without its library would mislead __has_include.
    adapters = {
        path.name: path
        for path in sorted(_ADAPTERS.iterdir())
        if path.name in headers or any(Path(folder, path.name).exists() for folder in folders)
    }
    # Through links, since their #include "driver_types.h" would find NVIDIA's beside the real file.
    groups = (("-isystem", adapters), ("-idirafter", headers))
    return [
        word for flag, links in groups if links for word in (flag, str(cache.install_links(links)))
    ]


def link_flags(cache: Cache, inputs: Sequence[Path | str]) -> list[str]:
    """To go last, so that a folder of the user's -L is searched first."""
    names = {each[2:] for each in inputs if isinstance(each, str) and each.startswith("-l")}
    installed = vendor_libraries() if names else {}
    wanted = {f"lib{name}.so": path for name, path in installed.items() if name in names}
    if not wanted:
        return []
    homes = dict.fromkeys(str(path.parent) for path in wanted.values())
    run_paths = (word for home in homes for word in ("-Xlinker", f"-rpath={home}"))
    return [f"-L{cache.install_links(wanted)}", *run_paths]
