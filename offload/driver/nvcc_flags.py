"""nvcc's flags: each is translated, ignored because it cannot matter here, or refused."""

from __future__ import annotations

import re
import shlex
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from offload.driver.arguments import by_spelling, expand_response_files
from offload.errors import OffloadError, nearest


@dataclass
class Request:
    arguments: list[str] = field(default_factory=list)  # for the driver
    architectures: list[str] = field(default_factory=list)  # as nvcc's flags name them
    modes: set[str] = field(default_factory=set)  # the short names of the _MODES given
    run_arguments: list[str] = field(default_factory=list)


# Each key lists the spellings of one flag, the short one first.
_MODES = (
    "-ptx --ptx",
    "-cubin --cubin",
    "-fatbin --fatbin",
    "-lib --lib",
    "-run --run",
    "-v --verbose",
    "-V --version",
    "-h --help",
    "-arch-ls --list-gpu-arch",
    "-code-ls --list-gpu-code",
)
_INSTEAD_OF_MODE = {
    "-ptx": "use --device-only -o NAME.ptx",
    "-cubin": "use --device-only -o NAME.cubin",
    "-fatbin": "use --device-only",
    "-run": "use `pyoffload run SOURCE -- ARGUMENTS`",
    "-V": "use `pyoffload --version`",
}
_SWITCHES: dict[str, str] = {
    "-c --compile -dw --device-w": "-c",
    "-dc --device-c": "-c -fgpu-rdc",
    "-dlink --device-link": "--device-link",
    "-shared --shared": "--shared",
    "-E --preprocess": "-E",
    "-M --generate-dependencies": "-M",
    "-MM --generate-nonsystem-dependencies": "-MM",
    "-MD --generate-dependencies-with-compile": "-MD",
    "-MMD --generate-nonsystem-dependencies-with-compile": "-MMD",
    "-MP --generate-dependency-targets": "-MP",
    "-g --debug": "-Xarch_host -g",
    "-pg --profile": "-pg",
    "-G --device-debug": "-G",
    "-lineinfo --generate-line-info": "-lineinfo",
    "-use_fast_math --use_fast_math": "--use_fast_math",
    "-w --disable-warnings": "-w",
    "-Wreorder --Wreorder": "-Wreorder",
    "-Wno-deprecated-declarations --Wno-deprecated-declarations": "-Wno-deprecated-declarations",
    "-res-usage --resource-usage": "-Xptxas -v",
    "-keep --keep -save-temps --save-temps": "--save-temps",
    "-dryrun --dryrun": "-###",
}
_IGNORED_SWITCHES = (
    # Clang always allows these.
    "-expt-relaxed-constexpr --expt-relaxed-constexpr -extended-lambda --extended-lambda "
    "-expt-extended-lambda --expt-extended-lambda "
    # Device code is always optimised across files, and as far as -O3 goes.
    "-dlto --dlink-time-opt -lto --lto -extra-device-vectorization --extra-device-vectorization "
    # Unknown flags always go to the host's tools, and the host compiler is not checked.
    "-forward-unknown-to-host-compiler --forward-unknown-to-host-compiler "
    "-forward-unknown-to-host-linker --forward-unknown-to-host-linker "
    "-forward-unknown-opts --forward-unknown-opts "
    "-allow-unsupported-compiler --allow-unsupported-compiler "
    # Messages of nvcc's own, and the only word size.
    "-Wno-deprecated-gpu-targets --Wno-deprecated-gpu-targets -err-no --display-error-number "
    "-Wdefault-stream-launch --Wdefault-stream-launch -Wext-lambda-captures-this "
    "-src-in-ptx --source-in-ptx -no-compress --no-compress -m64 --m64 -link --link "
    # A promise that the compiler is free not to use.
    "-restrict --restrict"
)
_IGNORED_VALUED = (
    "-t --threads -split-compile --split-compile -compress-mode --compress-mode "
    "-Xfatbin --fatbin-options -Xnvlink --nvlink-options -Xcudafe -Xcicc "
    "-diag-suppress --diag-suppress -diag-warn --diag-warn -diag-error --diag-error "
    "-static-global-template-stub --static-global-template-stub "
    "-device-entity-has-hidden-visibility --device-entity-has-hidden-visibility "
    # There is one runtime, which is linked statically.
    "-cudart --cudart -cudadevrt --cudadevrt"
)
_REFUSED = {
    "-cuda --cuda": "there is no host source to write: clang compiles both sides itself",
    "-optix-ir --optix-ir -ltoir --ltoir": "that format is NVIDIA's own; use -ptx",
    "-ewp --extensible-whole-program": "no target has device-side launches, which it is for",
    "-m32": "only 64-bit code is supported",
    "-S": "`pyoffload ir --stage asm` prints assembly",
}


def _items(value: str) -> list[str]:
    """A comma-separated list, in which a comma may be escaped or quoted."""
    parts = re.findall(r'(?:\\.|"[^"]*"|[^,])+', value)
    return [part.replace("\\,", ",") for part in parts]


def _tool_flags(value: str) -> list[str]:
    """nvcc hands these to a shell, so they may hold quotes and several words."""
    try:
        return [word for item in _items(value) for word in shlex.split(item)]
    except ValueError as error:
        raise OffloadError(f"cannot read the flags {value}", why=str(error)) from error


def _host_flags(value: str) -> Iterator[str]:
    for flag in _tool_flags(value):
        is_for_host_alone = re.fullmatch(r"-O\w*|-g.*|-f(?:no-)?fast-math|-ffp-contract=.*", flag)
        yield from ("-Xarch_host", flag) if is_for_host_alone else (flag,)


def _each(flag: str, split: Callable[[str], list[str]] = _items) -> Callable[[str], Iterator[str]]:
    return lambda value: (word for item in split(value) for word in (flag, item))


def _whole(flag: str) -> Callable[[str], list[str]]:
    return lambda value: [flag, value]


def _by_value(flag: str, table: dict[str, str]) -> Callable[[str], list[str]]:
    def translate(value: str) -> list[str]:
        if value not in table:
            raise OffloadError(f"{flag} cannot be '{value}'", fix=f"use {' or '.join(table)}")
        return table[value].split()

    return translate


def _warnings_as_errors(value: str) -> Iterator[str]:
    """The other kinds are nvcc's own, or errors here already."""
    kinds = {"reorder", "deprecated-declarations"} & set(_items(value))
    return (f"-Werror={kind}" for kind in sorted(kinds))


_VALUED: dict[str, Callable[[str], Sequence[str] | Iterator[str]]] = {
    "-o --output-file": _whole("-o"),
    "-x --x": _whole("-x"),
    "-std --std": _whole("-std"),
    "-O --optimize": lambda value: ["-Xarch_host", f"-O{value}"],
    "-I --include-path": _each("-I"),
    "-isystem --system-include": _each("-isystem"),
    "-include --pre-include": _each("-include"),
    "-D --define-macro": lambda value: [f"-D{item}" for item in _items(value)],
    "-U --undefine-macro": _each("-U"),
    "-L --library-path": _each("-L"),
    "-l --library": _each("-l"),
    "-MF --dependency-output": _whole("-MF"),
    "-MT --dependency-target-name": _whole("-MT"),
    "-MQ": _whole("-MQ"),
    "-Xcompiler --compiler-options": _host_flags,
    "-Xlinker --linker-options": _each("-Xlinker", _tool_flags),
    "-Xptxas --ptxas-options": _each("-Xptxas", _tool_flags),
    "-ccbin --compiler-bindir": _whole("-ccbin"),
    "-rdc --relocatable-device-code": _whole("-rdc"),
    "-default-stream --default-stream": _whole("--default-stream"),
    "-maxrregcount --maxrregcount": _whole("--max-registers"),
    "-keep-dir --keep-dir": _whole("--temps-dir"),
    "-ftemplate-depth --ftemplate-depth": lambda value: [f"-ftemplate-depth={value}"],
    "-Werror --Werror": _warnings_as_errors,
    "-dopt --dopt": _by_value("-dopt", {"on": "-Xarch_device -O3"}),
    "-fmad --fmad": _by_value("-fmad", {"true": "", "false": "-Xarch_device -ffp-contract=off"}),
    "-ftz --ftz": _by_value("-ftz", {"true": "-fgpu-flush-denormals-to-zero", "false": ""}),
    # `false` allows a less exact result, and the exact one is among those.
    "-prec-div --prec-div": _by_value("-prec-div", {"true": "", "false": ""}),
    "-prec-sqrt --prec-sqrt": _by_value("-prec-sqrt", {"true": "", "false": ""}),
    "--machine": _by_value("--machine", {"64": ""}),
    # The driver's own.
    "--offload-arch --arch": _whole("--arch"),
    "--toolchain": _whole("--toolchain"),
    "--math": _whole("--math"),
    "--warp-size": _whole("--warp-size"),
}
_ARCHITECTURE_FLAGS = "-gencode --generate-code -arch --gpu-architecture -code --gpu-code".split()
_OPTIONS_FILE = ("-optf", "--options-file")
_RUN_ARGUMENTS = ("-run-args", "--run-args")
_JOINED = ("-I", "-D", "-U", "-L", "-l", "-O", "-t", "-o")
# What the host's tools know, and the driver's own switches.
_FORWARDED = re.compile(
    r"-[fWm].+|-g\w+|-pthread|-pedantic.*|-rdynamic|-static.*|-(?:no-)?pie|-s|-P|-d[MD]"
    r"|--coverage|--sysroot=.*|--check|--cpu-fibers|--no-cache"
)

_MODE_NAMED = {name: names.split()[0] for names in _MODES for name in names.split()}
_SWITCH_NAMED = by_spelling(_SWITCHES) | dict.fromkeys(_IGNORED_SWITCHES.split(), "")
_VALUED_NAMED = by_spelling(_VALUED) | dict.fromkeys(_IGNORED_VALUED.split(), lambda value: ())
_REFUSED_NAMED = by_spelling(_REFUSED)
_TAKES_VALUE = (*_VALUED_NAMED, *_ARCHITECTURE_FLAGS, *_OPTIONS_FILE, *_RUN_ARGUMENTS)


def translate(arguments: Sequence[str]) -> Request:
    request = Request()
    words = expand_response_files(arguments, _OPTIONS_FILE)
    for word in words:
        if word in _MODE_NAMED:
            request.modes.add(_MODE_NAMED[word])
        elif word in _SWITCH_NAMED:
            request.arguments += _SWITCH_NAMED[word].split()
        elif word in _REFUSED_NAMED:
            raise OffloadError(f"nvcc's {word} is not supported", why=_REFUSED_NAMED[word])
        elif pair := _name_and_value(word, words):
            _apply(*pair, request)
        elif word == "-" or not word.startswith("-") or _FORWARDED.fullmatch(word):
            request.arguments.append(word)
        else:
            known = (*_MODE_NAMED, *_SWITCH_NAMED, *_TAKES_VALUE)
            guess = nearest(word.partition("=")[0], known)
            raise OffloadError(
                f"unknown nvcc option '{word}'",
                fix=f"did you mean {guess}?" if guess else "pass the host's flags by -Xcompiler",
            )
    return request


def as_driver_flags(word: str, rest: Iterator[str]) -> list[str] | None:
    """For `pyoffload build`, which also takes the flags that only nvcc has. None for any other."""
    name, equals, _ = word.partition("=")
    if name not in (*_MODE_NAMED, *_SWITCH_NAMED, *_REFUSED_NAMED, *_TAKES_VALUE):
        return None
    if equals and name not in _TAKES_VALUE:
        raise OffloadError(f"{name} takes no value")
    request = translate([word, next(rest, "")] if name in _TAKES_VALUE and not equals else [word])
    if request.modes or request.run_arguments:
        fix = _INSTEAD_OF_MODE.get(_MODE_NAMED.get(name, "-run"))
        raise OffloadError(
            f"{name} is an option of nvcc's that this command lacks",
            fix=fix or "`pyoffload config --nvcc` names a compiler that takes it",
        )
    return [*request.arguments, *(f"--arch={each}" for each in request.architectures)]


def _name_and_value(word: str, rest: Iterator[str]) -> tuple[str, str] | None:
    name, equals, value = word.partition("=")
    if name in _TAKES_VALUE:
        value = value if equals else next(rest, "")
        if not value:
            raise OffloadError(f"{name} needs a value")
        return name, value
    return (word[:2], word[2:]) if word.startswith(_JOINED) else None


def _apply(name: str, value: str, request: Request) -> None:
    if name in _ARCHITECTURE_FLAGS:
        request.architectures += _architectures(value)
    elif name in _RUN_ARGUMENTS:
        request.run_arguments += _items(value)
    else:
        request.arguments += _VALUED_NAMED[name](value)


def _architectures(value: str) -> list[str]:
    """Each architecture gets both PTX and a cubin, so real and virtual names mean the same."""
    names = re.findall(r"[\w:+-]+", value.rpartition("code=")[2].removeprefix("arch="))
    return [re.sub(r"^(?:sm|compute|lto)_(\d+a?)f?$", r"sm_\1", name) for name in names]
