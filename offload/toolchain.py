"""Finds the compiler, the linker and the system's g++."""

from __future__ import annotations

import importlib.util
import os
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from offload.cache import Cache, digest
from offload.configuration import Configuration, ToolchainSpec
from offload.errors import OffloadError, nearest
from offload.files import stamp

# llvmlite reads what clang writes, so both must be this LLVM.
LLVM_MAJOR = 22
_LINKER_NAMES = (f"ld.lld-{LLVM_MAJOR}", "ld.lld")


@dataclass(frozen=True)
class Toolchain:
    name: str
    version: str
    clang: tuple[str, ...]  # the start of a command; add --target and the rest
    linker: tuple[str, ...]  # the same, for ld.lld
    resource_dir: Path
    gxx: Path
    gcc_install_dir: Path
    identity: str  # changes when any of the above is replaced
    flags: tuple[str, ...] = ()  # the user's, for every pass over their sources

    @property
    def host_clang(self) -> tuple[str, ...]:
        """Compiles for this machine, with the same standard library as g++."""
        return (
            *self.clang,
            "--target=x86_64-linux-gnu",
            f"--gcc-install-dir={self.gcc_install_dir}",
        )


@dataclass(frozen=True)
class Compiler:
    version: str
    clang: tuple[str, ...]
    linker: tuple[str, ...]
    resource_dir: Path


def find_toolchain(
    configuration: Configuration,
    cache: Cache,
    choice: str | None = None,
    host_compiler: str | None = None,
) -> Toolchain:
    """`choice` is a name from toolchains.yaml or the path of a clang."""
    choice = choice or os.environ.get("PYOFFLOAD_TOOLCHAIN")
    if choice:
        specs = [_explicit(choice, configuration)]
    else:
        specs = [configuration.toolchains[name] for name in configuration.order]
    reasons = []
    for spec in specs:
        try:
            compiler = find_compiler(spec, cache)
        except OffloadError as error:
            reasons.append(f"{spec.name}: {error.message}")
            continue
        gxx, gcc_install_dir = find_gxx(cache, host_compiler)
        tools = (compiler.clang[0], compiler.linker[0], str(gxx))
        return Toolchain(
            spec.name,
            compiler.version,
            compiler.clang,
            compiler.linker,
            compiler.resource_dir,
            gxx,
            gcc_install_dir,
            digest(compiler.version, *map(stamp, tools)),
            spec.flags,
        )
    raise OffloadError(
        f"cannot use the toolchain '{choice}'" if choice else "found no compiler",
        why="; ".join(reasons),
        fix=f"install clang and lld {LLVM_MAJOR}, or choose the toolchain 'embedded', "
        "which comes with `pip install pyoffload`",
    )


def find_compiler(spec: ToolchainSpec, cache: Cache) -> Compiler:
    if spec.package:
        return _packaged_compiler(spec.package, cache)
    problem = f"{' or '.join(spec.clang)} was not found"
    for clang in _programs(spec.clang):
        version = _clang_version((clang,), cache)
        if not version.startswith(f"{LLVM_MAJOR}."):
            found = f"Clang {version}" if version else "no working Clang"
            problem = f"{clang} is {found}, and Clang {LLVM_MAJOR} is needed"
            continue
        # The linker beside clang is of its version, whatever the PATH has.
        sibling = str(Path(clang).resolve().with_name("ld.lld"))
        for linker in _programs((*spec.linker, sibling, *_LINKER_NAMES)):
            if f"LLD {LLVM_MAJOR}." in ask((linker, "--version"), cache):
                resource_dir = Path(ask((clang, "-print-resource-dir"), cache))
                return Compiler(version, (clang, "--no-default-config"), (linker,), resource_dir)
        problem = f"{clang} has no ld.lld {LLVM_MAJOR} to go with it"
    raise OffloadError(problem)


def find_gxx(cache: Cache, choice: str | None = None) -> tuple[Path, Path]:
    """g++ and the folder that tells clang where its standard library is."""
    names = (f"{choice}/g++", choice) if choice else ("g++",)
    for gxx in _programs(names):
        library = Path(ask((gxx, "-print-libgcc-file-name"), cache))
        if library.name == "libgcc.a" and library.is_absolute():
            return Path(gxx), library.parent
    raise OffloadError(
        f"{choice} is not a working g++" if choice else "g++ was not found",
        why="programs are built against its C++ standard library",
        fix="install it: `apt install g++`, `dnf install gcc-c++` or `conda install gxx`",
    )


def ask(argv: tuple[str, ...], cache: Cache) -> str:
    """What a tool prints about itself, remembered until the tool changes. Empty if it fails."""

    def run() -> str:
        import subprocess

        result = subprocess.run(argv, capture_output=True, stdin=subprocess.DEVNULL)
        if result.returncode:
            raise ChildProcessError
        return os.fsdecode(result.stdout).strip()

    try:
        return str(cache.remember(run, "ask", stamp(argv[0]), *argv))
    except OSError:  # Not remembered: the cause, such as a missing library, may be mended.
        return ""


def package_folders(name: str) -> list[Path]:
    spec = importlib.util.find_spec(name)
    return [Path(each) for each in (spec and spec.submodule_search_locations) or ()]


def _packaged_compiler(package: str, cache: Cache) -> Compiler:
    for folder in package_folders(package):
        zig = folder / "zig"
        if zig.exists():
            # Not `zig cc`, which adds its own C++ library and cache.
            clang = (str(zig), "clang", "-resource-dir", str(folder / "lib"))
            version = _clang_version(clang, cache)
            if not version.startswith(f"{LLVM_MAJOR}."):
                raise OffloadError(f"{zig} holds Clang '{version}', not {LLVM_MAJOR}")
            return Compiler(version, clang, (str(zig), "ld.lld"), folder / "lib")
    raise OffloadError(f"the Python package {package} is not installed")


def _explicit(choice: str, configuration: Configuration) -> ToolchainSpec:
    if choice in configuration.toolchains:
        return configuration.toolchains[choice]
    if "/" in choice or shutil.which(choice):
        return ToolchainSpec(choice, clang=(choice, f"{choice}/bin/clang", f"{choice}/clang"))
    guess = nearest(choice, configuration.toolchains)
    raise OffloadError(
        f"unknown toolchain '{choice}'",
        fix=f"did you mean '{guess}'?"
        if guess
        else f"name one of {', '.join(configuration.toolchains)}, or give the path of a clang",
    )


def _programs(names: Iterable[str]) -> Iterable[str]:
    for name in names:
        found = shutil.which(Path(name).expanduser() if name.startswith("~/") else name)
        if found:
            yield str(Path(found).absolute())


def _clang_version(clang: tuple[str, ...], cache: Cache) -> str:
    match = re.search(r"clang version (\d[\d.]*)", ask((*clang, "--version"), cache))
    return match[1] if match else ""
