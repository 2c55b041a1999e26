"""Puts NVIDIA's libraries on the compiler's and the linker's search paths."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from offload import paths
from offload.cache import Cache
from offload.vendor_libraries import vendor_headers, vendor_libraries

# Wrappers around the few of their headers that need something of us.
_ADAPTERS = paths.HEADERS / "offload/vendor"


def include_flags(cache: Cache) -> tuple[str, ...]:
    # Through links, since their #include "driver_types.h" would find NVIDIA's beside the real file.
    headers = {path.name: path for path in vendor_headers()}
    if not headers:
        return ()
    return ("-isystem", str(_ADAPTERS), "-idirafter", str(cache.install_links(headers)))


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
