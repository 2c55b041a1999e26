"""pyoffload as nvcc."""

from __future__ import annotations

import os
import sys
from dataclasses import replace
from pathlib import Path

from offload.cli.personalities.common import identity_line, with_gcc_defaults
from offload.cli.run import become
from offload.cli.toolkit import Toolkit
from offload.driver import build
from offload.driver.arguments import parse_arguments, with_architecture_override
from offload.driver.dialect import CUDA_VERSION
from offload.driver.nvcc_flags import Request, translate
from offload.driver.runner import execute, working_folder
from offload.driver.tools import find_tools
from offload.files import replace_file
from offload.job import Job
from offload.options import Language, Options, Product, Source

# What nvcc 12 builds for when it is not told, and so what CMake then asks for.
_UNSPECIFIED = "sm_52"
_OLDEST = 60
_HELP = """\
Usage: nvcc [OPTIONS] FILE...

  pyoffload, taking nvcc's flags. --offload-arch=gfx1100,sm_90,cpu or PYOFFLOAD_ARCH replaces the
  architectures of -arch and -gencode. docs/build-systems.md lists what becomes of each flag."""


def main(arguments: list[str], toolkit: Toolkit) -> None:
    request = translate(arguments)
    if "-v" in request.modes:
        print(_environment(toolkit), file=sys.stderr)
    if "-V" in request.modes:
        print(_banner(toolkit))
    elif "-h" in request.modes:
        print(_HELP)
    elif request.modes & {"-arch-ls", "-code-ls"}:
        prefix = "compute_" if "-arch-ls" in request.modes else "sm_"
        print(*(name.replace("sm_", prefix) for name in _known_architectures()), sep="\n")
    else:
        _carry_out(request, _options(request))


def _options(request: Request) -> Options:
    options = parse_arguments(request.arguments)
    inputs = (_with_language(each) if isinstance(each, Source) else each for each in options.inputs)
    options = replace(options, inputs=tuple(inputs), verbose="-v" in request.modes)
    if any(path.name == "CMakeCUDACompilerId.cu" for path in options.files):
        # CMake knows nvcc by this macro. Other code would take it as leave to use nvcc's pragmas.
        options = replace(options, compile_flags=(*options.compile_flags, "-D__NVCC__"))
    options = with_architecture_override(options)
    is_overridden = bool(options.architectures)
    if not is_overridden:
        options = replace(options, architectures=_supported(request.architectures))
    for mode in request.modes & {"-ptx", "-cubin", "-fatbin"}:
        options = _as_device_code(options, mode[1:], is_overridden=is_overridden)
    return with_gcc_defaults(options)


def _with_language(source: Source) -> Source:
    """As with nvcc, only .cu files have device code."""
    if source.language or source.path.suffix.lower() in (".cu", ".cuh"):
        return replace(source, language=source.language or Language.CUDA)
    if source.path.suffix.lower() == ".hip":
        return source
    return replace(source, language=Language.C if source.path.suffix == ".c" else Language.CXX)


def _as_device_code(options: Options, kind: str, *, is_overridden: bool) -> Options:
    if options.product in (Product.PREPROCESSED, Product.DEPENDENCIES) or not options.files:
        return options
    output = options.output or Path(f"{options.files[0].stem}.{kind}")
    architectures = options.architectures
    is_one_nvidia = len(architectures) == 1 and architectures[0].startswith("sm_")
    # cuModuleLoad takes our bundle under any name, which keeps an overridden build working.
    if kind == "fatbin" or (is_overridden and not is_one_nvidia):
        kind = "bundle"
    elif not architectures:
        architectures = ("sm_75",)
    return replace(
        options,
        product=Product.DEVICE_CODE,
        output=output,
        architectures=architectures,
        code_object=kind,
    )


def _supported(requested: list[str]) -> tuple[str, ...]:
    names = []
    for name in dict.fromkeys(requested):
        if name in ("all", "all-major"):
            names += [each for each in _known_architectures() if name == "all" or each[-1] == "0"]
        elif not (name[3:].isdigit() and name.startswith("sm_") and int(name[3:]) < _OLDEST):
            names.append(name)
        elif name != _UNSPECIFIED:
            print(f"pyoffload: warning: leaving out {name}: the oldest is sm_60", file=sys.stderr)
    return tuple(names)


def _known_architectures() -> list[str]:
    known = find_tools().configuration.architectures
    return [name for name in known if name.startswith("sm_") and name[-1].isdigit()]


def _carry_out(request: Request, options: Options) -> None:
    if "-lib" in request.modes:
        _build_archive(options)
        return
    build(options)
    if "-run" in request.modes and options.output:
        become(options.output, options.output, request.run_arguments, {})


def _build_archive(options: Options) -> None:
    with working_folder() as work:
        objects = [each for each in options.inputs if isinstance(each, Path)]
        for index, source in enumerate(options.sources):
            objects.append(work / f"{index}-{source.path.stem}.o")
            build(replace(options, inputs=(source,), product=Product.OBJECT, output=objects[-1]))
        archive = work / "library.a"
        execute(Job("archive", ("ar", "rcsD", str(archive), *map(str, objects))), "the library")
        is_named = options.output and options.output != Path("a.out")
        replace_file(Path(str(options.output) if is_named else "a.a"), archive.read_bytes())


def _banner(toolkit: Toolkit) -> str:
    """Build tools match these words."""
    major, minor, patch = CUDA_VERSION
    lines = (
        "nvcc: NVIDIA (R) Cuda compiler driver, as stood in for by pyoffload",
        identity_line(toolkit),
        f"Cuda compilation tools, release {major}.{minor}, V{major}.{minor}.{patch}",
    )
    return "\n".join(lines)


def _environment(toolkit: Toolkit) -> str:
    """What CMake reads from `nvcc -v`, with a link line that names the libraries."""
    libraries = f'"-L{toolkit.root}/lib/stubs" "-L{toolkit.root}/lib"'
    lines = (
        f"TOP={toolkit.root}",
        f"NVVMIR_LIBRARY_DIR={toolkit.root}/nvvm/libdevice",
        f"PATH={os.environ.get('PATH', os.defpath)}",
        f'INCLUDES="-I{toolkit.root}/include"',
        f"LIBRARIES={libraries}",
        f"default -arch {_UNSPECIFIED.replace('sm_', 'compute_')} means this machine's devices",
        f"g++ {libraries} -lcudadevrt -lcudart_static -lrt -lpthread -ldl",
    )
    return "\n".join(f"#$ {line}" for line in lines)
