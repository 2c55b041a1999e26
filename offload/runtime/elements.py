"""Array element types, and which of them a C++ pointer takes."""

from __future__ import annotations

import functools
import re
from typing import Any, NamedTuple

import numpy as np

from offload.runtime.errors import Mismatch
from offload.signature import CType

# Classes that wrap one number.
_NUMBER_CLASSES = {
    "__half": "float16",
    "__nv_bfloat16": "bfloat16",
    "__hip_bfloat16": "bfloat16",
    "hip_bfloat16": "bfloat16",
    "__bf16": "bfloat16",
    "__nv_fp8_e4m3": "float8_e4m3fn",
    "__nv_fp8_e5m2": "float8_e5m2",
    "__hip_fp8_e4m3": "float8_e4m3fn",
    "__hip_fp8_e5m2": "float8_e5m2",
    "__hip_fp8_e4m3_fnuz": "float8_e4m3fnuz",
    "__hip_fp8_e5m2_fnuz": "float8_e5m2fnuz",
}
_PREFIXES = {"signed": "int", "unsigned": "uint", "float": "float", "pointer": "uint"}
_COMPLEX_PARTS = {"complex32": "float16", "complex64": "float32", "complex128": "float64"}
_VECTOR_NAME = re.compile(
    r"u?(char|short|int|long|longlong|float|double)[1-4](_\d+a)?|HIP_vector_type<.*>"
    r"|__half2|__(nv|hip)_bfloat162"
)
# Signatures do not describe the two parts inside these.
_COMPLEX_CLASSES = {
    "std::complex<float>": CType("float", "float", 4, canonical="float"),
    "std::complex<double>": CType("double", "float", 8, canonical="double"),
}
_MAX_VECTOR_ALIGNMENT = 16


class Element(NamedTuple):
    """The type of an array's items, under NumPy's name whichever library owns the array."""

    name: str
    size: int
    record: np.dtype[Any] | None = None


UNKNOWN_ELEMENT = Element("bytes of unknown type", 1)


class _Run(NamedTuple):
    """Adjacent numbers of one type."""

    name: str | None  # None for a mixture
    start: int
    end: int


@functools.lru_cache(maxsize=256)
def element_of(dtype: np.dtype[Any]) -> Element:
    if dtype.hasobject:
        return Element("object", dtype.itemsize)
    if dtype.names is not None:
        return Element(str(dtype), dtype.itemsize, dtype)
    return Element(dtype.name if dtype.isnative else f"big-endian {dtype.name}", dtype.itemsize)


def number_name(ctype: CType) -> str | None:
    """NumPy's name for a type that is one number. A pointer is its address."""
    if ctype.canonical in _NUMBER_CLASSES:
        return _NUMBER_CLASSES[ctype.canonical]
    if ctype.kind in _PREFIXES:
        return f"{_PREFIXES[ctype.kind]}{ctype.size * 8}"
    return "bool" if ctype.kind == "bool" else None


def is_vector(ctype: CType) -> bool:
    name = ctype.canonical
    return ctype.kind == "struct" and bool(name in _COMPLEX_CLASSES or _VECTOR_NAME.fullmatch(name))


def vector_as_array(ctype: CType) -> CType:
    """A vector type as the array of its components."""
    component = _COMPLEX_CLASSES.get(ctype.canonical, ctype)
    while number_name(component) is None:
        component = component.element or component.fields[0].type
    count = _runs(ctype)[0].end // component.size
    return CType(ctype.name, "array", ctype.size, element=component, count=count)


def alignment_of(ctype: CType) -> int:
    """Signatures do not record alignments, so a struct's `alignas` is not seen."""
    if number_name(ctype) is not None:
        return ctype.size
    if ctype.canonical in _COMPLEX_CLASSES:
        return ctype.size // 2
    if is_vector(ctype) and ctype.size & (ctype.size - 1) == 0:
        return min(ctype.size, _MAX_VECTOR_ALIGNMENT)
    if ctype.element is not None:
        return alignment_of(ctype.element)
    members = [(alignment_of(field.type), field.offset) for field in ctype.fields]
    widest = max(members, default=(1, 0))[0]
    is_packed = ctype.size % widest or any(offset % alignment for alignment, offset in members)
    return 1 if is_packed else widest


def dtype_of(ctype: CType) -> np.dtype[Any]:
    """The same layout in NumPy. Bit-fields are padding, and numbers that it lacks are raw bits."""
    name = number_name(ctype)
    if name is not None:
        if name in np.sctypeDict and name != "float128":
            return np.dtype(name)
        return np.dtype(f"u{ctype.size}" if ctype.size <= 8 else f"V{ctype.size}")
    if is_vector(ctype):
        ctype = vector_as_array(ctype)
    if ctype.kind == "array" and ctype.element is not None:
        inner = dtype_of(ctype.element)
        return np.dtype((inner.base, (ctype.count, *inner.shape)))
    members = {
        field.name: (dtype_of(field.type), field.offset)
        for field in ctype.fields
        if not field.bit_size
    }
    if not members:
        return np.dtype(f"V{ctype.size}")
    formats, offsets = zip(*members.values(), strict=True)
    layout: Any = {"names": list(members), "formats": formats, "offsets": offsets}
    return np.dtype(layout | {"itemsize": ctype.size})  # type: ignore[no-any-return]


def items_per_pointee(pointee: CType, element: Element) -> int:
    """How many of an array's items make one of what a pointer points at: 4 for a float4."""
    if element.name == "object":
        raise Mismatch("the array holds Python objects", "give it a numeric dtype")
    if takes_any_element(pointee) or element.name in (UNKNOWN_ELEMENT.name, *_spellings(pointee)):
        return 1
    if element.record is not None:
        if number_name(pointee) is None and _same_record(pointee, element.record):
            return 1
    elif number_name(pointee) is None:
        uniform = _uniform_name(pointee)
        if uniform in (element.name, _COMPLEX_PARTS.get(element.name, "")):
            if pointee.size % element.size == 0:
                return pointee.size // element.size
        elif uniform is None and element.name == "uint8":
            return pointee.size  # PyTorch and JAX have no other way to hold a struct.
        if pointee.kind == "union" and _is_member(pointee, element):
            return 1
    raise _wrong_element(pointee, element)


def takes_any_element(pointee: CType) -> bool:
    is_described = pointee.kind not in ("struct", "union") or pointee.fields or number_name(pointee)
    return pointee.kind in ("void", "opaque") or not is_described


def _spellings(ctype: CType) -> tuple[str | None, ...]:
    if ctype.kind == "pointer":
        return ("uint64", "int64")
    if ctype.canonical == "char":
        return ("int8", "uint8", "bytes8")
    return (number_name(ctype),)


def _is_member(union: CType, element: Element) -> bool:
    names = [number_name(field.type) for field in union.fields]
    return element.size == union.size and element.name in names


def _wrong_element(pointee: CType, element: Element) -> Mismatch:
    wanted = _uniform_name(pointee)
    if wanted is not None:
        return Mismatch(
            f"the array holds {element.name}, and the kernel takes {wanted}",
            f"make it an array of {wanted}, for example with .astype('{wanted}') "
            f"or .to(torch.{wanted})",
        )
    name = pointee.canonical or pointee.name
    return Mismatch(
        f"the array holds {element.name}, and {name} is laid out as {dtype_of(pointee)}",
        f"make the array with dtype=module.dtype('{name}')",
    )


def _same_record(ctype: CType, record: np.dtype[Any]) -> bool:
    """The same numbers at the same offsets, and no name that the two put at different ones."""
    expected = dtype_of(ctype)
    if record.itemsize != ctype.size or _record_runs(record, 0) != _record_runs(expected, 0):
        return False
    ours = _offsets(expected)
    return all(ours.get(name, offset) == offset for name, offset in _offsets(record).items())


def _offsets(record: np.dtype[Any]) -> dict[str, int]:
    return {name: field[1] for name, field in (record.fields or {}).items()}


def _uniform_name(ctype: CType) -> str | None:
    """The one kind of number that fills the type, if there is one."""
    runs = _runs(ctype)
    return runs[0].name if len(runs) == 1 and runs[0][1:] == (0, ctype.size) else None


def _runs(ctype: CType, start: int = 0) -> list[_Run]:
    name = number_name(_COMPLEX_CLASSES.get(ctype.canonical, ctype))
    if name is not None:
        return [_Run(name, start, start + ctype.size)]
    if ctype.kind == "array" and ctype.element is not None:
        uniform = _uniform_name(ctype.element)
        return [_Run(uniform, start, start + ctype.size)]
    return _merged([run for each in ctype.fields for run in _runs(each.type, start + each.offset)])


def _record_runs(dtype: np.dtype[Any], start: int) -> list[_Run]:
    base = dtype.base
    if base.fields is None:
        name = element_of(base).name
        name = "int8" if base.kind == "S" else _COMPLEX_PARTS.get(name, name)
        return [_Run(name, start, start + dtype.itemsize)]
    places = range(start, start + dtype.itemsize, max(base.itemsize, 1))
    fields = base.fields.values()
    return _merged([run for at in places for f in fields for run in _record_runs(f[0], at + f[1])])


def _merged(runs: list[_Run]) -> list[_Run]:
    merged: list[_Run] = []
    for run in sorted(runs, key=lambda each: (each.start, each.name or "")):
        if merged and merged[-1].name == run.name and run.start <= merged[-1].end:
            merged[-1] = merged[-1]._replace(end=max(run.end, merged[-1].end))
        else:
            merged.append(run)
    return merged
