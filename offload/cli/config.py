"""pyoffload config"""

from __future__ import annotations

import shlex
from collections.abc import Callable

from offload import paths
from offload.cli.toolkit import Toolkit
from offload.errors import OffloadError, nearest


def _in_toolkit(relative: str) -> Callable[[], str]:
    return lambda: str(Toolkit.of_this_installation().root / relative)


def _link_flags() -> str:
    # Only what must be quoted is, because $(...) keeps quotes as they are.
    flags = Toolkit.of_this_installation().link_flags
    return " ".join((shlex.quote(flags[0]), *flags[1:]))


def _clangd() -> str:
    from offload.cli.editors import clangd_configuration

    return clangd_configuration()


def _completion(shell: str) -> Callable[[], str]:
    def script() -> str:
        from offload.cli.completion import completion_script

        return completion_script(shell)

    return script


QUESTIONS: dict[str, tuple[str, Callable[[], str]]] = {
    "--nvcc": ("a compiler that takes nvcc's flags", _in_toolkit("bin/nvcc")),
    "--hipcc": ("one that takes hipcc's", _in_toolkit("bin/hip-clang++")),
    "--cxx": ("one that takes g++'s, for CXX=", _in_toolkit("bin/pyoffload-c++")),
    "--cuda-root": ("the folder for CUDA_PATH or CUDAToolkit_ROOT", _in_toolkit(".")),
    "--hip-root": ("the folder for ROCM_PATH, HIP_PATH or CMAKE_PREFIX_PATH", _in_toolkit(".")),
    "--cmake-dir": ("the folder for pyoffload_DIR", _in_toolkit("lib/cmake/pyoffload")),
    "--meson-file": ("the file for Meson's --native-file", _in_toolkit("meson.ini")),
    "--pkg-config-dir": ("the folder for PKG_CONFIG_PATH", _in_toolkit("lib/pkgconfig")),
    "--include-dir": ("the headers", lambda: str(paths.HEADERS)),
    "--libs": ("what g++ needs to link objects from `build -c`", _link_flags),
    "--clangd": ("a .clangd file for editors", _clangd),
    "--bash-completion": ("a script for bash to source", _completion("bash")),
    "--zsh-completion": ("the same for zsh", _completion("zsh")),
    "--fish-completion": ("the same for fish", _completion("fish")),
}


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] in ("-h", "--help"):
        print("Usage: pyoffload config OPTION...\n\n  Prints what a build system needs.\n")
        print(*(f"  {name:20}{summary}" for name, (summary, _) in QUESTIONS.items()), sep="\n")
        return
    for name in arguments:
        if name not in QUESTIONS:
            guess = nearest(name, QUESTIONS)
            fix = f"did you mean {guess}?" if guess else "see `pyoffload config --help`"
            raise OffloadError(f"unknown option '{name}'", fix=fix)
    print(*(QUESTIONS[name][1]() for name in arguments), sep="\n")
