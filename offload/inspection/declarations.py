"""A source's device functions and variables as they were written, read with libclang.

libclang is older than the compiler, so it parses for no particular hardware, with the macros of
the real target, and its errors are passed over. What was compiled has the last word on kernels.
"""

from __future__ import annotations

import ctypes
import functools
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from clang import cindex

from offload.backends.base import Context
from offload.driver import frontend
from offload.driver.prelude import PRELUDE
from offload.driver.unit import Unit
from offload.inspection.model import Function, Parameter, Space, Variable
from offload.inspection.positions import is_library_file
from offload.ir.module import split_list
from offload.options import Options

Kind = cindex.CursorKind
_NAMED_SCOPES = (
    *(Kind.NAMESPACE, Kind.STRUCT_DECL, Kind.CLASS_DECL, Kind.UNION_DECL, Kind.CLASS_TEMPLATE),
    Kind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION,
)
_SCOPES = (*_NAMED_SCOPES, Kind.LINKAGE_SPEC, Kind.FRIEND_DECL, Kind.UNEXPOSED_DECL)
_FUNCTIONS = (
    *(Kind.FUNCTION_DECL, Kind.FUNCTION_TEMPLATE, Kind.CXX_METHOD, Kind.CONSTRUCTOR),
    *(Kind.DESTRUCTOR, Kind.CONVERSION_FUNCTION),
)
_TEMPLATE_PARAMETERS = (
    Kind.TEMPLATE_TYPE_PARAMETER,
    Kind.TEMPLATE_NON_TYPE_PARAMETER,
    Kind.TEMPLATE_TEMPLATE_PARAMETER,
)
# The first that a variable has decides: `__device__ __managed__` is managed.
_SPACES: tuple[Space, ...] = ("shared", "constant", "managed", "device")
_PREPROCESSOR_PAIRS = ("-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros")
_PREPROCESSOR_WORDS = ("-D", "-U", "-std=", "--sysroot", "--gcc-install-dir", "-fms-", "-fchar8")
_KEEP_GOING = 0x200  # CXTranslationUnit_KeepGoing
_SUPPRESS_INITIALIZERS, _TERSE_OUTPUT = 6, 17  # CXPrintingPolicyProperty
_KEYWORDS = re.compile(r"\b(static|extern|inline|constexpr|virtual|__noinline__)\b")
_SPELLINGS = {"always_inline": "forceinline", "__noinline__": "noinline"}


@dataclass
class Declarations:
    kernels: list[Function] = field(default_factory=list)
    functions: list[Function] = field(default_factory=list)
    variables: list[Variable] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def read_declarations(unit: Unit, options: Options, context: Context) -> Declarations:
    found = Declarations()
    flags = [os.fsencode(each) for each in _flags(unit, options, context)]
    try:
        tree = _parse(os.fsencode(frontend.as_argument(unit.path)), flags)
        _read_scope(tree.cursor, found)
    except (cindex.TranslationUnitLoadError, cindex.LibclangError, UnicodeError) as error:
        found.notes.append(f"libclang cannot read {unit.path}, so functions are missing: {error}")
    return found


def _parse(name: bytes, flags: list[bytes]) -> Any:
    index = cindex.Index.create()
    try:
        return index.parse(name, flags, options=_KEEP_GOING)
    finally:
        # Each new index takes over SIGSEGV, which the CPU device needs for its kernels' faults.
        cindex.conf.lib.clang_toggleCrashRecovery(0)


def _flags(unit: Unit, options: Options, context: Context) -> Iterator[str]:
    yield from ("-xhip", "--cuda-host-only", "-nogpuinc", "-nogpulib", "-fgpu-defer-diag")
    yield from ("-w", "-ferror-limit=0", "-resource-dir", str(context.toolchain.resource_dir))
    yield from ("-include", str(PRELUDE), "-D__OFFLOAD_TARGET_CPU__")
    words = iter(frontend.device_flags(unit.language, options, context))
    for word in words:
        if word in _PREPROCESSOR_PAIRS:
            yield from (word, next(words))
        elif word.startswith(_PREPROCESSOR_WORDS) and "__OFFLOAD_TARGET_" not in word:
            yield word
    # What the compiler itself defines for the hardware.
    processor = context.target.processor
    if context.target.vendor == "amd":
        yield from ("-D__AMDGCN__", "-D__AMDGPU__", f"-D__{processor}__")
        yield f"-D__{processor[:-2].upper()}__"
    elif context.target.vendor == "nvidia":
        yield "-D__NVPTX__"
    if unit.language.value == "hip":
        yield "-D__HIP_DEVICE_COMPILE__"


def _kind(cursor: Any) -> Any:
    try:
        return cursor.kind
    except ValueError:  # The bindings lack some of the library's kinds.
        return Kind.UNEXPOSED_EXPR


def _read_scope(scope: Any, found: Declarations) -> None:
    for cursor in scope.get_children():
        location = cursor.location
        if location.is_in_system_header or not location.file:
            continue
        if is_library_file(location.file.name):
            continue
        kind = _kind(cursor)
        if kind in _FUNCTIONS:
            _read_function(cursor, found)
        elif kind == Kind.VAR_DECL:
            _read_variable(cursor, None, found)
        elif kind in _SCOPES:
            _read_scope(cursor, found)


def _read_function(cursor: Any, found: Declarations) -> None:
    definition = cursor.get_definition()
    if cursor != (cursor.canonical if definition is None else definition):
        return
    attributes = _attributes(cursor)
    if "global" not in attributes and "device" not in attributes:
        return
    children = [(_kind(each), each) for each in cursor.get_children()]
    function = Function(
        _qualified_name(cursor),
        _type_name(cursor.result_type),
        tuple(
            Parameter(each.spelling, _type_name(each.type))
            for kind, each in children
            if kind == Kind.PARM_DECL
        ),
        os.path.normpath(cursor.location.file.name),
        cursor.location.line,
        attributes,
        tuple(each.spelling or "_" for kind, each in children if kind in _TEMPLATE_PARAMETERS),
    )
    (found.kernels if "global" in attributes else found.functions).append(function)
    _read_statements(cursor, function.name, found)


def _read_statements(parent: Any, function: str, found: Declarations) -> None:
    """Expressions are nearly all of a body, and declare nothing."""
    for cursor in parent.get_children():
        kind = _kind(cursor)
        if kind == Kind.VAR_DECL:
            _read_variable(cursor, function, found)
        elif kind.is_statement():
            _read_statements(cursor, function, found)


def _read_variable(cursor: Any, function: str | None, found: Declarations) -> None:
    if not _has_attributes(cursor):
        return
    attributes = _attributes(cursor)
    space = next((each for each in _SPACES if each in attributes), None)
    definition = cursor.get_definition()
    if space is None or (definition is not None and definition != cursor):
        return
    if space == "shared":  # Clang makes one in a function static.
        attributes = tuple(each for each in attributes if each != "static")
    size = cursor.type.get_size()  # Negative if it depends on a template's arguments, or a launch.
    found.variables.append(
        Variable(
            cursor.spelling if function else _qualified_name(cursor),
            space,
            _type_name(cursor.type),
            size if size >= 0 else None,
            os.path.normpath(cursor.location.file.name),
            cursor.location.line,
            attributes,
            function,
        )
    )


def _has_attributes(cursor: Any) -> bool:
    return bool(_library().clang_Cursor_hasAttrs(cursor))


def _attributes(cursor: Any) -> tuple[str, ...]:
    """From the printed declaration, in which macros are expanded."""
    names = []
    for text in dict.fromkeys((_printed(cursor.canonical), _printed(cursor))):
        for start in re.finditer(r"__attribute__\((?=\()", text):
            names += split_list(text, start.end())
        names += _KEYWORDS.findall(text)
    return tuple(dict.fromkeys(_SPELLINGS.get(name, name) for name in names))


def _qualified_name(cursor: Any) -> str:
    """As in signatures, anonymous namespaces are left out."""
    parts = [cursor.spelling]
    scope = cursor.semantic_parent
    while scope is not None and _kind(scope) != Kind.TRANSLATION_UNIT:
        if _kind(scope) in _NAMED_SCOPES and scope.spelling.isidentifier():
            parts.append(scope.spelling)
        scope = scope.semantic_parent
    return "::".join(reversed(parts))


def _type_name(cxx_type: Any) -> str:
    """Spelt as in signatures: `const float*`."""
    return re.sub(r" ([*&]+)", r"\1 ", cxx_type.spelling).replace("* *", "**").strip()


def _printed(cursor: Any) -> str:
    library = _library()
    policy = library.clang_getCursorPrintingPolicy(cursor)
    for setting in (_SUPPRESS_INITIALIZERS, _TERSE_OUTPUT):
        library.clang_PrintingPolicy_setProperty(policy, setting, 1)
    text: str = library.clang_getCursorPrettyPrinted(cursor, policy)
    library.clang_PrintingPolicy_dispose(policy)
    return text


@functools.cache
def _library() -> Any:
    """With the functions that the bindings do not declare."""
    library, policy, string = cindex.conf.lib, ctypes.c_void_p, cindex._CXString
    for prototype in (
        ("clang_Cursor_hasAttrs", [cindex.Cursor], ctypes.c_uint),
        ("clang_getCursorPrintingPolicy", [cindex.Cursor], policy),
        ("clang_PrintingPolicy_setProperty", [policy, ctypes.c_int, ctypes.c_uint], None),
        ("clang_PrintingPolicy_dispose", [policy], None),
        ("clang_getCursorPrettyPrinted", [cindex.Cursor, policy], string, string.from_result),
    ):
        cindex.register_function(library, prototype, False)
    return library
