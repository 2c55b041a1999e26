"""Reads a gcc-like command line into Options."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from offload.driver.dialect import is_source_name
from offload.driver.unit import STANDARD_INPUT, read_input
from offload.errors import OffloadError, UnknownOptionError
from offload.options import DependencyOptions, Language, Options, Product, Source

_MAX_RESPONSE_FILE_DEPTH = 16
_LANGUAGES: dict[str, Language | None] = {
    "cuda": Language.CUDA,
    "cu": Language.CUDA,
    "hip": Language.HIP,
    "c++": Language.CXX,
    "c": Language.C,
    "none": None,
}
_TOOLKIT_HEADERS = ("crt/host_config.h", "hip/amd_detail")
_BOOLEANS = {"true": True, "false": False}


class _Reader:
    """The options so far. Each method is what some flag does."""

    def __init__(self) -> None:
        self.options = Options()
        self.language: Language | None = None
        self.dependencies = DependencyOptions()
        self.wants_dependencies = False
        self.only_checks = False

    def set(self, **changes: Any) -> None:
        self.options = replace(self.options, **changes)

    def set_device(self, **changes: Any) -> None:
        self.set(device=replace(self.options.device, **changes))

    def add(self, field: str, *values: Any) -> None:
        self.set(**{field: (*getattr(self.options, field), *values)})

    def file(self, name: str) -> None:
        path = Path(name)
        is_source = self.language or is_source_name(path) or path == STANDARD_INPUT
        self.add("inputs", Source(path, self.language) if is_source else path)

    def set_language(self, name: str) -> None:
        self.language = _choice("-x", name, _LANGUAGES)

    def include_folder(self, folder: str, flag: str = "-I") -> None:
        # Our own toolkit folder offers NVIDIA's libraries whatever the targets; the driver decides.
        if os.access(f"{folder}/offload/prelude.h", os.F_OK):
            return
        # A project's own copy of Thrust must come after our adapters for it.
        if os.access(f"{folder}/cuda/std/__cccl", os.F_OK):
            flag = "-isystem"
        # A vendor's toolkit supplies its libraries' headers, but must not hide our runtime's.
        is_toolkit = any(os.access(f"{folder}/{name}", os.F_OK) for name in _TOOLKIT_HEADERS)
        self.add("compile_flags", "-idirafter" if is_toolkit else flag, folder)

    def make(self, product: Product) -> None:
        # As with gcc, the flag that stops earliest wins.
        order = list(Product)
        self.set(product=max(product, self.options.product, key=order.index))

    def check_only(self) -> None:
        self.only_checks = True
        self.make(Product.OBJECT)

    def depend(self, *, wanted: bool = False, only: bool = False, **changes: Any) -> None:
        self.wants_dependencies |= wanted or only
        self.dependencies = replace(self.dependencies, **changes)
        if only:
            self.make(Product.DEPENDENCIES)

    def preprocessor_dependencies(self, flag: str) -> None:
        _, kind, file = flag.split(",")
        self.depend(wanted=True, system_headers=kind == "-MD", file=Path(file))

    def standard(self, name: str) -> None:
        if not re.fullmatch(r"(?:c|gnu)(?:\+\+)?\d\w|iso9899:\w+", name):
            raise OffloadError(f"-std cannot be '{name}'", fix="write it as c++20, gnu++17 or c11")
        self.set(standard=name)

    def rule_target(self, name: str) -> None:
        self.depend(rule_targets=(*self.dependencies.rule_targets, name))

    def optimize(self, flag: str) -> None:
        level = {"": "1", "g": "1", "fast": "3"}.get(flag[2:], flag[2:])
        level = "3" if re.fullmatch("[4-9]", level) else level
        self.add("host_flags", flag)
        self.set_device(optimization=_choice("-O", level, {each: each for each in "0123sz"}))

    def debug(self, flag: str) -> None:
        self.add("host_flags", flag)
        if flag in ("-g1", "-gline-tables-only", "-gmlt"):
            self.set_device(line_info=True)
        elif re.fullmatch(r"-g(?:gdb)?[023]?|-gdwarf.*", flag):
            self.set_device(debug=not flag.endswith("0"))

    def host_and_link(self, flag: str) -> None:
        # Whichever runtime is named, ours over libgomp serves.
        flag = "-fopenmp" if flag.startswith("-fopenmp=") else flag
        self.add("host_flags", flag)
        self.add("inputs", flag)

    def fast_math(self, flag: str) -> None:
        self.add("host_flags", flag)
        self.set_device(fast_math=flag == "-ffast-math")

    def device_flag(self, flag: str) -> None:
        if re.fullmatch(r"-O\w?", flag):
            host_flags = self.options.host_flags
            self.optimize(flag)
            self.set(host_flags=host_flags)
        else:
            self.add("device_flags", flag)

    def finish(self) -> Options:
        if self.options.product is Product.SHARED_LIBRARY:
            self.add("host_flags", "-fPIC")
        if self.only_checks and self.options.product is Product.OBJECT:
            self.set(output=Path(os.devnull))
        if self.options.device.check:
            self.set_device(line_info=True)
        self.set(dependencies=self.dependencies if self.wants_dependencies else None)
        return self.options


def _choice(flag: str, value: str, choices: Mapping[str, Any]) -> Any:
    if value not in choices:
        raise OffloadError(f"{flag} cannot be '{value}'", fix=f"use one of {', '.join(choices)}")
    return choices[value]


def _count(flag: str, value: str) -> int:
    if not re.fullmatch(r"[1-9]\d{0,5}", value, re.ASCII):
        raise OffloadError(f"{flag} takes a positive number, not '{value}'")
    return int(value)


def _architectures(value: str) -> list[str]:
    return re.split(r"[,;\s]+", value.strip(",; "))


def _quoted_target(name: str) -> str:
    from offload.driver.depfile import quote

    return quote(name)


_Switch = Callable[[_Reader], None]
_Valued = Callable[[_Reader, str], None]

# Each key lists the spellings of one flag.
_SWITCHES: dict[str, _Switch] = {
    "-c": lambda r: r.make(Product.OBJECT),
    "--shared -shared": lambda r: r.make(Product.SHARED_LIBRARY),
    "--device-only --cuda-device-only --offload-device-only --genco": (
        lambda r: r.make(Product.DEVICE_CODE)
    ),
    "--cuda-host-only --offload-host-only": lambda r: r.set(host_only=True),
    "--device-link": lambda r: r.make(Product.DEVICE_LINK),
    "-fsyntax-only": _Reader.check_only,
    "-fgpu-flush-denormals-to-zero": lambda r: r.set_device(flush_subnormals=True),
    "-E": lambda r: r.make(Product.PREPROCESSED),
    "-M": lambda r: r.depend(only=True),
    "-MM": lambda r: r.depend(only=True, system_headers=False),
    "-MD": lambda r: r.depend(wanted=True),
    "-MMD": lambda r: r.depend(wanted=True, system_headers=False),
    "-MP": lambda r: r.depend(phony_headers=True),
    "-G --device-debug": lambda r: r.set_device(debug=True, optimization="0"),
    "-lineinfo --generate-line-info": lambda r: r.set_device(line_info=True),
    "--use_fast_math -use_fast_math": lambda r: r.set_device(fast_math=True),
    "--check": lambda r: r.set_device(check=True),
    "--cpu-fibers": lambda r: r.set_device(cpu_fibers_only=True),
    "-fgpu-rdc -fcuda-rdc": lambda r: r.set(relocatable_device_code=True),
    "-fno-gpu-rdc": lambda r: r.set(relocatable_device_code=False),
    "--no-cache": lambda r: r.set(use_cache=False),
    "--save-temps -save-temps": lambda r: r.set(save_temps=True),
    "-###": lambda r: r.set(dry_run=True),
    "-v --verbose": lambda r: r.set(verbose=True),
    # Clang needs none of the first four, and we have our own way to the fifth's launch path.
    "--expt-relaxed-constexpr -expt-relaxed-constexpr --extended-lambda -extended-lambda "
    "--expt-extended-lambda -foffload-via-llvm --hip-link --offload-link -pipe": lambda r: None,
}

_VALUED: dict[str, _Valued] = {
    "-o --output": lambda r, v: r.set(output=Path(v)),
    "--arch -arch --offload-arch --cuda-gpu-arch": (
        lambda r, v: r.add("architectures", *_architectures(v))
    ),
    "-x": _Reader.set_language,
    "-std --std": _Reader.standard,
    "-I": _Reader.include_folder,
    "-D": lambda r, v: r.add("compile_flags", f"-D{v}"),
    "-U": lambda r, v: r.add("compile_flags", f"-U{v}"),
    "-isystem": lambda r, v: r.include_folder(v, "-isystem"),
    "-iquote": lambda r, v: r.add("compile_flags", "-iquote", v),
    "-idirafter": lambda r, v: r.add("compile_flags", "-idirafter", v),
    "-include": lambda r, v: r.add("compile_flags", "-include", v),
    "-imacros": lambda r, v: r.add("compile_flags", "-imacros", v),
    "-Xclang": lambda r, v: r.add("compile_flags", "-Xclang", v),
    "-mllvm": lambda r, v: r.set_device(llvm_flags=(*r.options.device.llvm_flags, v)),
    "--param": lambda r, v: r.add("host_flags", "--param", v),
    "-Xarch_host": lambda r, v: r.add("host_flags", v),
    "-Xarch_device": _Reader.device_flag,
    "-Xptxas -Xcuda-ptxas": (
        lambda r, v: r.set_device(ptxas_flags=(*r.options.device.ptxas_flags, *v.split(",")))
    ),
    "-L": lambda r, v: r.add("inputs", f"-L{v}"),
    "-l": lambda r, v: r.add("inputs", f"-l{v}"),
    "-Xlinker": lambda r, v: r.add("inputs", "-Xlinker", v),
    "-z": lambda r, v: r.add("inputs", "-z", v),
    "-u": lambda r, v: r.add("inputs", "-u", v),
    "-MF": lambda r, v: r.depend(file=Path(v)),
    "-MT": _Reader.rule_target,
    "-MQ": lambda r, v: r.rule_target(_quoted_target(v)),
    "--math": lambda r, v: r.set_device(
        vendor_math=_choice("--math", v, {"own": False, "vendor": True})
    ),
    "--max-registers -maxrregcount --maxrregcount": (
        lambda r, v: r.set_device(max_registers=_count("--max-registers", v))
    ),
    "--warp-size": lambda r, v: r.set(warp_size=_choice("--warp-size", v, {"32": 32, "64": 64})),
    "-rdc --relocatable-device-code": (
        lambda r, v: r.set(relocatable_device_code=_choice("-rdc", v, _BOOLEANS))
    ),
    "--default-stream -default-stream -fgpu-default-stream": lambda r, v: r.set(
        per_thread_stream=_choice(
            "--default-stream", v, {"legacy": False, "null": False, "per-thread": True}
        )
    ),
    "--toolchain": lambda r, v: r.set(toolchain=v),
    "--host-compiler -ccbin": lambda r, v: r.set(host_compiler=v),
    "--temps-dir": lambda r, v: r.set(save_temps=True, temps_folder=Path(v)),
    "-j --jobs": lambda r, v: r.set(jobs=_count("-j", v)),
}
# These may have their value attached, as in -Iinclude.
_JOINED = (
    "-isystem",
    "-iquote",
    "-MF",
    "-MT",
    "-MQ",
    "-I",
    "-D",
    "-U",
    "-L",
    "-l",
    "-j",
    "-x",
    "-o",
)

# Families of flags that are handed on whole. The first pattern that matches decides.
_FAMILIES: tuple[tuple[str, _Valued], ...] = (
    (r"-O\w*", _Reader.optimize),
    # The .dwo file would be lost with the working folder, so the object keeps its contents.
    (r"-gsplit-dwarf(?:=.*)?", lambda r, flag: None),
    (r"-g(?!encode).*", _Reader.debug),
    (r"-Wp,-MM?D,[^,]+", _Reader.preprocessor_dependencies),
    (r"-f(?:no-)?fast-math", _Reader.fast_math),
    (
        r"-Wl,.*|-static(?:-.*)?|-rdynamic|-(?:no-)?pie|-s|-fuse-ld=.*|-flto.*|-nostdlib|-nostartfiles",
        lambda r, flag: r.add("inputs", flag),
    ),
    (
        r"-pthread|-pg|--coverage|-f(?:no-)?(?:openmp|sanitize|profile-|test-coverage).*",
        _Reader.host_and_link,
    ),
    (
        r"-f(?:no-)?(?:pic|PIC|pie|PIE|plt|stack-.*|cf-protection.*|visibility.*|omit-frame-pointer"
        r"|function-sections|data-sections|semantic-interposition)|-Wa,.*",
        lambda r, flag: r.add("host_flags", flag),
    ),
    (
        r"(?!-f(?:mad|tz|atbin)\b|-Wno-deprecated-gpu-targets)"  # These are nvcc's.
        r"-[fWmR].+|-W|-w|-pedantic(?:-errors)?|-ansi|-P|-C|-d[MD]|--sysroot=.*",
        lambda r, flag: r.add("compile_flags", flag),
    ),
)


def by_spelling(table: Mapping[str, Any]) -> dict[str, Any]:
    return {name: action for names, action in table.items() for name in names.split()}


_SWITCH_NAMED: dict[str, _Switch] = by_spelling(_SWITCHES)
_VALUED_NAMED: dict[str, _Valued] = by_spelling(_VALUED)


def parse_arguments(arguments: Sequence[str]) -> Options:
    reader = _Reader()
    words = expand_response_files(arguments)
    for word in words:
        _apply(word, words, reader)
    return reader.finish()


def with_architecture_override(options: Options) -> Options:
    """PYOFFLOAD_ARCH replaces whatever a build file asks for."""
    chosen = os.environ.get("PYOFFLOAD_ARCH", "").strip()
    return replace(options, architectures=tuple(_architectures(chosen))) if chosen else options


def expand_response_files(
    arguments: Sequence[str], flags: Sequence[str] = (), depth: int = 0
) -> Iterator[str]:
    """A file is named by @FILE, or by one of `flags`."""
    words = iter(arguments)
    for word in words:
        flag, _, value = word.partition("=")
        if not word.startswith("@") and flag not in flags:
            yield word
            continue
        name = (value or next(words, "")) if flag in flags else word[1:]
        if depth == _MAX_RESPONSE_FILE_DEPTH:
            raise OffloadError(f"the response file {name} includes itself")
        data = read_input(Path(name))
        if b"\0" in data:
            raise OffloadError(
                f"cannot read the response file {name}",
                why="it has zero bytes, as a file that is saved as UTF-16 does",
                fix="save it as UTF-8",
            )
        try:
            inner = shlex.split(os.fsdecode(data).removeprefix("\ufeff"))
        except ValueError as error:
            raise OffloadError(f"cannot read the response file {name}", why=str(error)) from error
        yield from expand_response_files(inner, flags, depth + 1)


def _apply(word: str, rest: Iterator[str], reader: _Reader) -> None:
    if word == "-" or not word.startswith("-"):
        return reader.file(word)
    if word in _SWITCH_NAMED:
        return _SWITCH_NAMED[word](reader)
    name, equals, value = word.partition("=")
    if name in _VALUED_NAMED:
        given = value if equals else next(rest, "")
        if not given:
            raise OffloadError(f"{name} needs a value")
        return _VALUED_NAMED[name](reader, given)
    for prefix in _JOINED:
        if word.startswith(prefix):
            return _VALUED_NAMED[prefix](reader, word.removeprefix(prefix))
    for pattern, action in _FAMILIES:
        if re.fullmatch(pattern, word):
            return action(reader, word)
    return _apply_nvccs(word, rest, reader)


def _apply_nvccs(word: str, rest: Iterator[str], reader: _Reader) -> None:
    from offload.driver.nvcc_flags import as_driver_flags

    translated = as_driver_flags(word, rest)
    if translated is None:
        raise UnknownOptionError(word, [*_SWITCH_NAMED, *_VALUED_NAMED])
    words = iter(translated)
    for each in words:
        _apply(each, words, reader)
