"""C++ types, as debug metadata describes them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from offload.ir.debug_info import DebugInfo, Node
from offload.ir.module import unescape
from offload.signature import CType, Field, Kind

_VOID = CType("void", "void", 0, canonical="void")
_ENCODINGS: dict[str, Kind] = {
    "DW_ATE_boolean": "bool",
    "DW_ATE_signed": "signed",
    "DW_ATE_signed_char": "signed",
    "DW_ATE_unsigned": "unsigned",
    "DW_ATE_unsigned_char": "unsigned",
    "DW_ATE_UTF": "unsigned",
    "DW_ATE_float": "float",
}
_POINTERS = {
    "DW_TAG_pointer_type": "*",
    "DW_TAG_reference_type": "&",
    "DW_TAG_rvalue_reference_type": "&&",
}
_QUALIFIERS = {"DW_TAG_const_type": "const", "DW_TAG_volatile_type": "volatile"}
_RECORDS: dict[str, Kind] = {
    "DW_TAG_structure_type": "struct",
    "DW_TAG_class_type": "struct",
    "DW_TAG_union_type": "union",
}
_POINTER_BYTES = 8


class TypeReader:
    def __init__(self, debug: DebugInfo) -> None:
        self._debug = debug
        self._known: dict[tuple[str | None, int], CType] = {}

    def read(self, reference: str | None, pointers: int = 0) -> CType:
        """A record behind two pointers gets no fields, which ends the recursion of lists."""
        key = (reference, min(pointers, 2))
        if key not in self._known:
            node = self._debug.node(reference)
            self._known[key] = self._convert(node, key[1]) if node else _VOID
        return self._known[key]

    def _convert(self, node: Node, pointers: int) -> CType:
        tag = node.get("tag", "")
        name = self._debug.qualified_name(node)
        size = int(node.get("size", 0)) // 8
        if node["kind"] == "DIBasicType":
            kind = _ENCODINGS.get(node.get("encoding", ""), "opaque")
            return CType(name, kind, size, canonical=name)
        if node["kind"] == "DISubroutineType":
            result, *parameters = (self.read(each, 2) for each in self._debug.items(node["types"]))
            name = f"{result.name} ({', '.join(each.name for each in parameters)})"
            return CType(name, "opaque", 0, canonical=name)
        if tag in _RECORDS:
            name = name or f"(unnamed {_RECORDS[tag]})"
            if "DIFlagFwdDecl" in node.get("flags", ""):
                return CType(name, "opaque", size, canonical=name)
            fields = tuple(self._fields(node, pointers)) if pointers < 2 else ()
            return CType(name, _RECORDS[tag], size, fields=fields, canonical=name)
        if tag in _POINTERS:
            return _pointer_to(self.read(node.get("baseType"), pointers + 1), _POINTERS[tag])
        base = self.read(node.get("baseType"), pointers)
        if tag in _QUALIFIERS:
            return _qualified(base, _QUALIFIERS[tag])
        if tag == "DW_TAG_typedef":
            canonical = name if base.canonical.startswith("(unnamed") else base.canonical
            return replace(base, name=name, canonical=canonical)
        if tag == "DW_TAG_array_type":
            return self._array(node, base, size)
        if tag == "DW_TAG_enumeration_type":
            return self._enumeration(node, base, name or base.name, size)
        if tag == "DW_TAG_ptr_to_member_type":
            return CType("(pointer to member)", "opaque", size)
        return base

    def _fields(self, record: Node, pointers: int) -> Iterator[Field]:
        for member in map(self._debug.node, self._debug.items(record.get("elements"))):
            flags = member.get("flags", "")
            is_data = member.get("tag") in ("DW_TAG_member", "DW_TAG_inheritance")
            if not is_data or "DIFlagStaticMember" in flags or "DIFlagVirtual" in flags:
                continue
            member_type = self.read(member["baseType"], pointers)
            offset, bit_offset = divmod(int(member.get("offset", 0)), 8)
            if "name" in member:
                bit_size = int(member["size"]) if "DIFlagBitField" in flags else 0
                yield Field(unescape(member["name"]), member_type, offset, bit_offset, bit_size)
            else:  # The members of a base class or an anonymous union are named directly.
                for inner in member_type.fields:
                    yield replace(inner, offset=offset + inner.offset)

    def _array(self, node: Node, element: CType, size: int) -> CType:
        counts = [
            self._debug.node(each).get("count", "") for each in self._debug.items(node["elements"])
        ]
        array, bounds = element, ""
        for text in reversed(counts):
            count = int(text) if text.isdigit() else 0
            bounds = f"[{count or ''}]{bounds}"
            array = CType(
                element.name + bounds,
                "array",
                count * array.size,
                const=element.const,
                element=array,
                count=count,
                canonical=element.canonical + bounds,
            )
        return replace(array, size=size or array.size)

    def _enumeration(self, node: Node, base: CType, name: str, size: int) -> CType:
        members = map(self._debug.node, self._debug.items(node.get("elements")))
        enumerators = tuple((unescape(each["name"]), int(each["value"])) for each in members)
        kind = "signed" if base.kind == "void" else base.kind
        return CType(name, kind, size, enumerators=enumerators, canonical=name)


def _pointer_to(element: CType, mark: str) -> CType:
    def spell(name: str) -> str:
        if element.kind == "array" and "[" in name:
            return name.replace("[", f" ({mark})[", 1)
        if element.kind == "opaque" and name.endswith(")") and " (" in name:
            return name.replace(" (", f" ({mark})(", 1)
        return name + mark

    canonical = spell(element.canonical)
    return CType(
        spell(element.name), "pointer", _POINTER_BYTES, element=element, canonical=canonical
    )


def _qualified(base: CType, qualifier: str) -> CType:
    name = f"{base.name} {qualifier}" if base.name.endswith("*") else f"{qualifier} {base.name}"
    return replace(base, name=name, const=base.const or qualifier == "const")
