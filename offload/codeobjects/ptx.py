"""The declarations of a PTX module, by the grammar in NVIDIA's PTX ISA manual."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from offload.codeobjects.description import (
    DEFAULT_MAX_THREADS,
    INTEGER_BITS,
    CodeObject,
    Resources,
    any_pointer,
    describe_kernel,
    describe_variable,
    join_managed,
    opaque,
)
from offload.signature import CType, Kernel, ModuleSignature, Space, Variable

_NAME = r"[A-Za-z_$%][\w$]*"
_COMMENT_OR_STRING = re.compile(r'//[^\n]*|/\*.*?(?:\*/|\Z)|"[^"\n]*"?', re.DOTALL)
_ENTRY = re.compile(rf"\s+({_NAME})\s*(?:\(([^()]*)\))?")
_SCALAR = re.compile(r"(?:\.v([248])\s*)?\.([bsuf])(8|16|32|64|128)\b")
_DECLARED_NAME = re.compile(rf"\s({_NAME})((?:\s*\[\s*(?:\d{{1,20}}\s*)?\]){{0,32}})\s*\Z")
_FLOATS = {4: "float", 8: "double"}


def read(data: bytes) -> CodeObject:
    text = _COMMENT_OR_STRING.sub(" ", data.rstrip(b"\0").decode("utf-8-sig", errors="replace"))
    target = re.search(r"\.target\s+(sm_\w+)", text)
    if target is None:
        raise ValueError("it has no .target directive")
    # A pragma may stand between a kernel's parameters and its body.
    statements = list(_statements(re.sub(r"\.pragma[\s,]*;", " ", text)))
    declarations = [head.partition("=")[0] for head, _ in statements]
    shared_by_module = dict(_memory(".shared", declarations))
    kernels, resources = [], {}
    for head, body in statements:
        if body and ".entry" in head:
            inside = body.split(";")
            mentioned = set(re.findall(_NAME, body)) if shared_by_module else set()
            shared_bytes = sum(size for _, size in _memory(".shared", inside))
            shared_bytes += sum(shared_by_module.get(name, 0) for name in mentioned)
            kernel = _kernel(head, shared_bytes)
            kernels.append(kernel)
            stack_bytes = sum(size for _, size in _memory(".local", inside))
            resources[kernel.symbol] = Resources(shared_bytes, stack_bytes)
    signature = ModuleSignature(tuple(kernels), join_managed(_variables(declarations)))
    return CodeObject("ptx", target[1], 32, signature, resources)


def _statements(text: str) -> Iterator[tuple[str, str]]:
    """Each top-level statement, as the text before its braces and the text inside them."""
    depth = start = body_start = 0
    for mark in re.finditer(r"[{};]", text):
        if mark[0] == "{":
            depth += 1
            body_start = mark.start() if depth == 1 else body_start
        elif mark[0] == "}":
            depth -= 1
            if depth < 0:
                raise ValueError("it closes a brace that it never opened")
            if depth == 0:
                yield text[start:body_start], text[body_start + 1 : mark.end()]
                start = mark.end()
        elif depth == 0:
            yield text[start : mark.start()], ""
            start = mark.end()
    if depth or ".entry" in text[start:]:
        raise ValueError("it ends in the middle of a function")


def _kernel(head: str, shared_bytes: int) -> Kernel:
    declared = head.partition(".entry")[2]
    entry = _ENTRY.match(declared)
    if entry is None or "(" in (directives := declared[entry.end() :]):
        raise ValueError("an .entry directive is malformed")
    symbol, parameters = entry.groups("")
    slots, offset = [], 0
    for declaration in parameters.split(",") if parameters.strip() else ():
        recorded, alignment = _parameter(declaration)
        offset += -offset % alignment
        slots.append((offset, recorded))
        offset += recorded.size
    bound = re.search(r"\.(?:max|req)ntid\s+(\d+(?:\s*,\s*\d+){0,2})", directives)
    max_threads = math.prod(map(int, bound[1].split(","))) if bound else DEFAULT_MAX_THREADS
    return describe_kernel(symbol, slots, max_threads, shared_bytes)


def _parameter(declaration: str) -> tuple[CType, int]:
    """The type and the alignment of its slot."""
    scalar = _SCALAR.search(declaration)
    if scalar is None or not (named := _sized_name(declaration)):
        raise ValueError(f"cannot read the parameter '{declaration.strip()[:80]}'")
    size, scalar_size = named[1], int(scalar[3]) // 8
    if ".ptr" in declaration and size == 8:
        return any_pointer(), size  # Its .align is that of the memory that it points at.
    stated = re.search(r"\.align\s+(\d+)", declaration)
    alignment = max(int(stated[1]) if stated else scalar_size * int(scalar[1] or 1), 1)
    if size == scalar_size and scalar[2] == "f" and size in _FLOATS:
        return CType(_FLOATS[size], "float", size, canonical=_FLOATS[size]), alignment
    if size == scalar_size and scalar[2] in "su":
        return CType(f"{size * 8}-bit integer", "opaque", size, canonical=INTEGER_BITS), alignment
    return opaque(size), alignment


def _sized_name(declaration: str) -> tuple[str, int] | None:
    scalar, named = _SCALAR.search(declaration), _DECLARED_NAME.search(declaration)
    if scalar is None or named is None:
        return None
    count = math.prod(int(each or 0) for each in re.findall(r"\[\s*(\d*)", named[2]))
    return named[1], count * int(scalar[1] or 1) * int(scalar[3]) // 8


def _memory(space: str, declarations: list[str]) -> Iterator[tuple[str, int]]:
    """The name and size of each variable that is defined in a state space."""
    for declaration in declarations:
        if space in declaration and ".func" not in declaration and ".entry" not in declaration:
            words = declaration.split()
            if space in words and ".extern" not in words and (named := _sized_name(declaration)):
                yield named


def _variables(declarations: list[str]) -> Iterator[Variable]:
    spaces: dict[str, Space] = {".const": "constant", ".global": "device"}
    for declaration in declarations:
        for directive, space in spaces.items():
            for name, size in _memory(directive, [declaration]):
                if "$" not in name:  # The compiler's own, such as string literals.
                    is_managed = ".managed" in declaration
                    yield describe_variable(name, "managed" if is_managed else space, size)
