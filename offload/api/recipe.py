"""A source with its options, which can be built again with more templates instantiated."""

from __future__ import annotations

import codecs
import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from offload.cache import open_cache
from offload.driver import compile_bundle
from offload.driver.dialect import detect_language
from offload.driver.unit import read_input
from offload.errors import CompileError
from offload.options import Options, Source


@dataclass(frozen=True)
class Recipe:
    name: str  # for messages
    source: Source
    text: bytes  # what the source held when it was compiled, after a #line that names it
    options: Options
    folder: Path  # where its quoted includes are looked for first

    def build(self) -> bytes:
        try:
            return compile_bundle(replace(self.options, inputs=(self.source,)))
        except CompileError as error:
            raise CompileError(
                f"cannot compile {self.name}", error.diagnostics, why=error.why, fix=error.fix
            ) from None

    def build_with(self, instantiations: Sequence[tuple[str, Sequence[str] | None]]) -> bytes:
        """Each is a template's name with its arguments and, if overloaded, its parameter types."""
        wanted = instantiations[-1][0]
        text = self.text + _instantiating_text(instantiations)
        source = Source(_install(text), self.source.language)
        flags = ("-iquote", str(self.folder), *self.options.compile_flags)
        try:
            return compile_bundle(replace(self.options, inputs=(source,), compile_flags=flags))
        except CompileError as error:
            raise CompileError(f"cannot instantiate {wanted}", error.diagnostics) from None

    def declares_template(self, name: str) -> bool:
        """A guess from the text, for messages only."""
        declaration = rb"\btemplate\b[^;{]*__global__[^;{]*\b%s\s*\(" % re.escape(name.encode())
        return name.isidentifier() and re.search(declaration, self.text) is not None


def recipe_for_text(text: str, options: Options) -> Recipe:
    content, folder = _named("<source>", text.encode(errors="replace")), Path.cwd()
    options = replace(options, compile_flags=("-iquote", str(folder), *options.compile_flags))
    return Recipe(
        "<source>", _source(_install(content), content, options), content, options, folder
    )


def recipe_for_file(path: Path, options: Options) -> Recipe:
    whole = path.absolute()
    content = _named(str(whole), read_input(path))
    return Recipe(str(path), _source(whole, content, options), content, options, whole.parent)


def _named(name: str, content: bytes) -> bytes:
    """So that messages give this name, and not that of the copy in the cache."""
    escaped = "".join(f"\\{byte:03o}" for byte in os.fsencode(name))
    return f'#line 1 "{escaped}"\n'.encode() + content.removeprefix(codecs.BOM_UTF8)


def _source(path: Path, content: bytes, options: Options) -> Source:
    """The last of the options' sources stands in for it, with the language that -x gave."""
    given = options.sources[-1].language
    return Source(path, given or detect_language(path, content.decode("utf-8-sig", "replace")))


def _install(content: bytes) -> Path:
    return open_cache().install("source.cu", content)


def _instantiating_text(instantiations: Sequence[tuple[str, Sequence[str] | None]]) -> bytes:
    """The last two lines make a kernel whose symbol holds the newest instance's, however spelt."""
    pointers = [
        f"&{name}" if types is None else f"static_cast<void (*)({', '.join(types)})>(&{name})"
        for name, types in instantiations
    ]
    uses = "".join(f"  (void*){pointer},\n" for pointer in pointers)
    return (
        '\n\n#include <stdint.h>\n#line 1 "<instantiation>"\n'
        f"void* __offload_instantiations[] = {{\n{uses}}};\n"
        f"template <decltype({pointers[-1]})> __global__ void __offload_instantiated() {{}}\n"
        f"void* __offload_marker = (void*)&__offload_instantiated<{pointers[-1]}>;\n"
    ).encode(errors="replace")
