"""The text of a stage: whole or one kernel's, with source lines, as a graph, or as a difference."""

from __future__ import annotations

import difflib
import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from offload.backends.cpu.text.flow import postorder
from offload.demangle import demangle
from offload.driver.arguments import parse_arguments
from offload.driver.build import Build, open_build
from offload.errors import OffloadError, nearest
from offload.inspection.graph import control_flow_graph
from offload.inspection.listing import (
    Line,
    Listing,
    assembly_listing,
    entry_points,
    ir_lines,
    ir_listing,
)
from offload.inspection.positions import Locator, SourceTexts
from offload.inspection.stages import STAGES, Request, compile_host, compile_stages
from offload.ir.debug_info import strip_debug_info
from offload.ir.module import LOCAL, Module
from offload.options import Options
from offload.signature import Kernel

Language = Literal["llvm", "amdgcn", "ptx", "x86", "dot", "diff"]

_ASSEMBLY: dict[str, Language] = {"amd": "amdgcn", "nvidia": "ptx", "cpu": "x86"}
_COMMENTS = {"llvm": ";", "amdgcn": ";", "ptx": "//", "x86": "#"}
_STUB = "__device_stub__"


@dataclass(frozen=True)
class View:
    stage: str = "optimized"
    kernel: str | None = None
    host: bool = False
    source: bool = False  # Interleave the source's lines.
    graph: bool = False

    def __post_init__(self) -> None:
        if self.stage not in STAGES:
            raise OffloadError(f"unknown stage '{self.stage}'", fix=f"use {', '.join(STAGES)}")
        if self.host and self.stage == "prepared":
            raise OffloadError("host code has no stage 'prepared'", fix="use frontend")


class StageText(str):
    """The text itself, which also says what it is."""

    arch: str  # or "host"
    stage: str
    language: Language

    @staticmethod
    def of(text: str, arch: str, stage: str, language: Language) -> StageText:
        result = StageText(text)
        result.arch, result.stage, result.language = arch, stage, language
        return result

    @property
    def text(self) -> str:
        return str(self)


@dataclass(frozen=True)
class _Stage:
    text: str
    arch: str
    language: Language
    symbols: list[str] | None  # of the chosen kernels
    companion: str  # IR from the same compilation, if `text` is assembly

    def listing(self) -> tuple[Listing, list[str]]:
        """With the names of the functions to show."""
        hidden: Iterable[str] = ()
        if self.language == "llvm":
            listing = ir_listing(Module.parse(self.text))
        else:
            module = Module.parse(self.companion)
            listing = assembly_listing(self.text, Locator(module))
            # Only the IR shows which functions a table of pointers leads to.
            hidden = module.reachable(self.roots(module.symbols))
        if self.symbols is None:
            return listing, list(listing.functions)
        return listing, listing.reached_from([*self.roots(listing.functions), *hidden])

    def roots(self, names: Iterable[str]) -> list[str]:
        return [name for symbol in self.symbols or () for name in entry_points(symbol, names)]


def show_stage(options: Options, view: View) -> StageText:
    stage = _compile(options, view)
    language = stage.language
    if view.graph:
        language = "dot"
        text = control_flow_graph(_function_texts(stage, view), is_ir=stage.language == "llvm")
    elif not view.kernel and not view.source:
        text = stage.text
    elif language == "llvm":
        text = _module_text(stage, view, keeps_debug_info=options.device.keeps_debug_info)
    else:
        text = "\n".join("\n".join(each) + "\n" for each in _function_texts(stage, view).values())
    return StageText.of(text, stage.arch, view.stage, language)


def show_difference(arguments: Sequence[str], change: str, view: View) -> StageText:
    """`change` is an architecture, more flags, or an architecture and then flags."""
    if view.graph:
        raise OffloadError("a graph cannot be shown as a difference", fix="ask for one of the two")
    options = parse_arguments(arguments)
    stages = [_compile(each, view) for each in (options, _changed(arguments, change))]
    before, after = (
        [f"{line}\n" for lines in _function_texts(each, view).values() for line in (*lines, "")]
        for each in stages
    )
    name = options.files[0]
    labels = (f"{name} ({stages[0].arch})", f"{name} ({change})")
    text = "".join(difflib.unified_diff(before, after, *labels))
    return StageText.of(text, stages[0].arch, view.stage, "diff")


def choose_kernels(name: str, kernels: Sequence[Kernel], file: str) -> list[Kernel]:
    """Overloads come together, and so do a template's instances if `name` has no arguments."""

    def spellings(kernel: Kernel) -> tuple[str, ...]:
        template = kernel.name.partition("<")[0]
        unqualified = kernel.name[template.rfind(":") + 1 :]
        types = ",".join(each.type.name for each in kernel.parameters)
        exact = (kernel.symbol, f"{kernel.name}({types})", kernel.name)
        return (*exact, template, unqualified, unqualified.partition("<")[0])

    def plain(text: str) -> str:
        return re.sub(r"\s|^::|(?<=\d)[uUlL]+\b", "", text)

    wanted = plain(name)
    for alike in zip(*map(spellings, kernels), strict=True):
        chosen = [each for each, text in zip(kernels, alike, strict=True) if plain(text) == wanted]
        if chosen:
            return chosen
    names = list(dict.fromkeys(kernel.name for kernel in kernels))
    guess = nearest(name, names)
    raise OffloadError(
        f"{file} has no kernel '{name}'",
        why=f"its kernels are {', '.join(names)}" if names else "it has no kernels at all",
        fix=f"did you mean {guess}?" if guess else None,
    )


def _changed(arguments: Sequence[str], change: str) -> Options:
    try:
        words = shlex.split(change)
    except ValueError as error:
        raise OffloadError(f"cannot read the change {change!r}", why=str(error)) from None
    if not words:
        raise OffloadError("there is nothing to compare with", fix="name an architecture or flags")
    if not words[0].startswith("-"):
        words.insert(0, "--arch")
    options = parse_arguments([*arguments, *words])
    architectures = parse_arguments(words).architectures
    return replace(options, architectures=architectures or options.architectures)


def _compile(options: Options, view: View) -> _Stage:
    if len(options.sources) > 1 and (view.host or view.stage == "frontend"):
        raise OffloadError("this stage is that of one source", fix="name them one at a time")
    with open_build(options) as build:
        stage = _host_stage(build, view) if view.host else _device_stage(build, view)
        # The working folder's name is different each time.
        return replace(stage, text=stage.text.replace(f"{build.work}/", ""))


def _device_stage(build: Build, view: View) -> _Stage:
    if len(build.contexts) > 1:
        raise OffloadError(
            "the IR is shown for one architecture at a time",
            fix="give --arch one; --diff compares it with another, and `report` shows several",
        )
    (context,) = build.contexts
    stages = {view.stage, *(["prepared"] if view.kernel or view.source else [])}
    (compiled,) = compile_stages(build, [Request(context, stages, with_lines=view.source)])
    symbols = None
    if view.kernel:
        chosen = choose_kernels(view.kernel, compiled.signature().kernels, str(build.units[0].path))
        symbols = [kernel.symbol for kernel in chosen]
    is_assembly = view.stage == "asm"
    language = _ASSEMBLY[context.target.vendor] if is_assembly else "llvm"
    companion = compiled.text("prepared") if is_assembly and "prepared" in stages else ""
    return _Stage(compiled.text(view.stage), context.target.arch, language, symbols, companion)


def _host_stage(build: Build, view: View) -> _Stage:
    """A kernel is its stub there, which launches it."""
    text = compile_host(build, view.stage, with_lines=view.source)
    is_assembly = view.stage == "asm"
    needs_ir = is_assembly and (view.source or view.kernel)
    companion = compile_host(build, "frontend", with_lines=view.source) if needs_ir else ""
    symbols = None
    if view.kernel:
        (device,) = compile_stages(build, [Request(build.contexts[0], ["prepared"])])
        chosen = choose_kernels(view.kernel, device.signature().kernels, str(build.units[0].path))
        declarations = {demangle(kernel.symbol) for kernel in chosen}
        stubs = (name for name in Module.parse(companion or text).symbols if _STUB in name)
        symbols = [name for name in stubs if demangle(name).replace(_STUB, "") in declarations]
    return _Stage(text, "host", "x86" if is_assembly else "llvm", symbols, companion)


def _module_text(stage: _Stage, view: View, *, keeps_debug_info: bool) -> str:
    """Still a valid module."""
    module = Module.parse(stage.text)
    if stage.symbols is not None:
        module.keep_only(stage.roots(module.symbols))
    locator, sources = Locator(module), SourceTexts()
    located = {each.name: list(ir_lines(each, locator)) for each in module.functions()}
    if view.source or not keeps_debug_info:
        strip_debug_info(module)
    if stage.symbols is not None:
        _drop_unused(module)
    if view.source:
        for name, lines in located.items():
            module.symbols[name].text = "\n".join(_interleaved(lines, ";", sources))
    return str(module)


def _drop_unused(module: Module) -> None:
    """The types, comdats and attribute groups of the functions that are gone."""
    text = "\n".join(each.text for each in module.symbols.values())
    types = set(postorder(LOCAL.findall(text), lambda x: LOCAL.findall(module.types.get(x, ""))))
    if not module.metadata.get("!llvm.dbg.cu"):  # It may name types, as templates' arguments.
        module.types = {name: each for name, each in module.types.items() if name in types}
    groups = set(re.findall(r"#\d+", text))
    module.attributes = {name: each for name, each in module.attributes.items() if name in groups}
    module.header = [
        line for line in module.header if line[0] != "$" or line[1:].partition(" = ")[0] in text
    ]


def _function_texts(stage: _Stage, view: View) -> dict[str, list[str]]:
    listing, names = stage.listing()
    if not view.source:
        return {name: [line.text for line in listing.functions[name]] for name in names}
    comment, sources = _COMMENTS[stage.language], SourceTexts()
    return {name: list(_interleaved(listing.functions[name], comment, sources)) for name in names}


def _interleaved(lines: Iterable[Line], comment: str, sources: SourceTexts) -> Iterator[str]:
    shown = None
    for text, position in lines:
        if position and (position.file, position.line) != shown:
            shown = (position.file, position.line)
            indent = text[: len(text) - len(text.lstrip())]
            name = position.file.rpartition("/")[2]
            yield f"{indent}{comment} {name}:{position.line}  {sources.line(*shown).strip()}"
        yield text
