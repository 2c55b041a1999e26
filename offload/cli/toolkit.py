"""A folder shaped like the CUDA toolkit and like ROCm, which is what build systems look for.

Build files remember its paths, so it lives with the user's data and not in the cache, at a place
that stays the same when pyoffload is upgraded.
"""

from __future__ import annotations

import contextlib
import os
import shlex
import string
import sys
from dataclasses import dataclass
from pathlib import Path

from offload import paths
from offload.cache import digest, open_cache
from offload.driver import runtime_archive
from offload.driver.linker import runtime_link_flags
from offload.errors import OffloadError
from offload.files import replace_file, tree_stamp
from offload.vendor_libraries import vendor_headers, vendor_libraries
from offload.version import VERSION

HIP_VERSION = "6.3.0"

_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPTS = {
    "bin/nvcc": "nvcc",
    "bin/hipcc": "hipcc",
    # CMake refuses a HIP compiler with "hipcc" in its path.
    "bin/hip-clang++": "hipcc",
    "bin/pyoffload-c++": "cxx",
}
_RENDERED = {
    "lib/cmake/pyoffload/pyoffload-config.cmake": "pyoffload-config.cmake",
    "lib/cmake/pyoffload/pyoffload-config-version.cmake": "version.cmake",
    "lib/cmake/hip/hip-config.cmake": "hip-config.cmake",
    "lib/cmake/hip/hip-config-version.cmake": "version.cmake",
    "lib/cmake/hip-lang/hip-lang-config.cmake": "hip-lang-config.cmake",
    "lib/pkgconfig/pyoffload.pc": "pyoffload.pc",
}
# Linker scripts under the vendors' names, each standing for our one runtime.
_RUNTIME_NAMES = (
    *("libcudart.so", "libcudart_static.a", "libcudadevrt.a", "libculibos.a", "libnvToolsExt.so"),
    *("stubs/libcuda.so", "libamdhip64.so"),
)
_LINKS = {"lib64": "lib", "targets/x86_64-linux": "..", "hip": "."}


@dataclass(frozen=True)
class Toolkit:
    root: Path

    @staticmethod
    def at(root: str | Path) -> Toolkit:
        """Up to date with this pyoffload."""
        toolkit = Toolkit(Path(root))
        state = digest(tree_stamp(paths.PACKAGE, paths.HEADERS))
        if toolkit._state()[0] != state:
            with open_cache().lock(digest("toolkit", str(root))):
                if toolkit._state()[0] != state:
                    toolkit._write(state)
        return toolkit

    @staticmethod
    def of_this_installation() -> Toolkit:
        from platformdirs import user_data_path

        root = user_data_path("pyoffload") / digest(sys.executable, str(paths.PACKAGE))[:12]
        try:
            root.mkdir(mode=0o700, parents=True, exist_ok=True)
        except OSError as error:
            raise OffloadError(
                f"cannot make the folder {root}",
                why=error.strerror,
                fix="set XDG_DATA_HOME to a folder that you can write to",
            ) from error
        toolkit = Toolkit.at(root)
        toolkit._link_vendor_files()
        return toolkit

    @property
    def fingerprint(self) -> str:
        """Of pyoffload's own contents, so it is the same on every machine."""
        return self._state()[1]

    @property
    def link_flags(self) -> tuple[str, ...]:
        return runtime_link_flags(self.root / "lib/libpyoffload.a")

    def _state(self) -> tuple[str, str]:
        with contextlib.suppress(OSError):
            state, _, fingerprint = (self.root / "state").read_text().partition(" ")
            return state, fingerprint
        return "", ""

    def _write(self, state: str) -> None:
        fingerprint = _fingerprint()
        archive = self.root / "lib/libpyoffload.a"
        self._put(archive, runtime_archive().read_bytes())
        for name in _RUNTIME_NAMES:
            script = f'INPUT("{archive}" -lstdc++ -lm -lpthread -ldl)\n'
            self._put(self.root / "lib" / name, os.fsencode(script))
        for name, personality in _SCRIPTS.items():
            call = f"main({personality!r}, {str(self.root)!a})"
            self._put_script(
                name, f"from offload.cli.personalities import main; {call}", fingerprint
            )
        self._put_script("bin/pyoffload", "from offload.cli.main import main; main()", fingerprint)
        for name, template in _RENDERED.items():
            values = {
                "VERSION": HIP_VERSION if "/hip" in name else VERSION,
                "EXPORT_FLAG": self.link_flags[1],
            }
            text = _Template((_TEMPLATES / template).read_text()).substitute(values)
            self._put(self.root / name, text.encode())
        nvcc = str(self.root / "bin/nvcc")
        self._put(self.root / "meson.ini", os.fsencode(f"[binaries]\ncuda = '''{nvcc}'''\n"))
        (self.root / "nvvm/libdevice").mkdir(parents=True, exist_ok=True)
        for name, target in _LINKS.items():
            self._link(name, Path(target))
        for header in paths.HEADERS.iterdir():
            self._link(f"include/{header.name}", header)
        replace_file(self.root / "state", f"{state} {fingerprint}".encode())

    def _link_vendor_files(self) -> None:
        for header in vendor_headers():
            self._link(f"include/{header.name}", header)
        for name, library in vendor_libraries().items():
            self._link(f"lib/lib{name}.so", library)
            self._link(f"lib/{library.name}", library)

    def _put_script(self, name: str, call: str, fingerprint: str) -> None:
        # In place of the working folder, which Python would search first.
        code = f"import sys; sys.path[0] = {str(paths.PACKAGE.parent)!a}; {call}"
        command = shlex.join([sys.executable, "-c", code])
        script = f'#!/bin/sh\n# pyoffload {VERSION} ({fingerprint})\nexec {command} "$@"\n'
        self._put(self.root / name, os.fsencode(script))

    def _put(self, path: Path, content: bytes) -> None:
        """A file that is right already keeps its time, so that nothing is rebuilt for it."""
        if not path.exists() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            replace_file(path, content, executable=content.startswith(b"#!"))

    def _link(self, name: str, target: Path) -> None:
        path = self.root / name
        if not path.is_symlink() or path.readlink() != target:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.unlink(missing_ok=True)
            with contextlib.suppress(FileExistsError):  # Another build has just made it.
                path.symlink_to(target)


class _Template(string.Template):
    delimiter = "@"  # CMake and pkg-config have their own use for $.


def _fingerprint() -> str:
    files = {path for root in (paths.PACKAGE, paths.HEADERS) for path in root.rglob("*")}
    sources = (path for path in files if path.is_file() and "__pycache__" not in path.parts)
    return digest(*sorted(digest(path.name, path.read_bytes()) for path in sources))
