"""The sections, symbols and notes of an ELF file, with every size checked against the file's."""

from __future__ import annotations

import io
import struct
from collections.abc import Iterator
from dataclasses import dataclass

from elftools.elf.elffile import ELFFile

_NOTE_HEADER = struct.Struct("<III")
_WRITABLE = 1
# Relocatable cubins have types of their own for uninitialised global, local and shared memory.
_NOT_IN_FILE = ("SHT_NULL", "SHT_NOBITS", 0x70000007, 0x70000009, 0x7000000A)


@dataclass(frozen=True)
class Section:
    name: str
    size: int
    data: memoryview  # empty for a section that takes no room in the file
    writable: bool
    is_note: bool


@dataclass(frozen=True)
class Symbol:
    name: str
    kind: str  # STT_FUNC, STT_OBJECT and so on
    size: int
    other: int  # the bits of st_other that the vendor defines, and the visibility
    section: Section | None


@dataclass(frozen=True)
class Elf:
    flags: int
    abi_version: int
    sections: tuple[Section, ...]
    symbols: tuple[Symbol, ...]

    def notes(self) -> Iterator[tuple[bytes, int, bytes]]:
        """The owner, type and content of each."""
        for section in self.sections:
            position = 0
            while section.is_note and position + _NOTE_HEADER.size <= len(section.data):
                owner_size, size, kind = _NOTE_HEADER.unpack_from(section.data, position)
                owner_start = position + _NOTE_HEADER.size
                start = owner_start + _padded(owner_size)
                owner = bytes(section.data[owner_start : owner_start + owner_size])
                yield owner.rstrip(b"\0"), kind, bytes(section.data[start : start + size])
                position = start + _padded(size)


def read_elf(data: bytes) -> Elf:
    try:
        return _read(ELFFile(io.BytesIO(data)), memoryview(data))
    except ValueError:
        raise
    except Exception as error:  # pyelftools lets many kinds of error out of a damaged file.
        raise ValueError("its ELF tables are malformed") from error


def _read(file: ELFFile, data: memoryview) -> Elf:
    if file.elfclass != 64 or not file.little_endian:
        raise ValueError("it is not a 64-bit little-endian ELF file")
    header_size = file.structs.Elf_Shdr.sizeof()
    if file["e_shoff"] + file["e_shnum"] * header_size > len(data):
        raise ValueError("its section table lies past its end")
    # Only the headers: building pyelftools' section objects parses more than is needed here.
    file.stream.seek(file["e_shoff"])
    headers = [file.structs.Elf_Shdr.parse_stream(file.stream) for _ in range(file["e_shnum"])]
    contents = [
        _slice(data, each.sh_offset, 0 if each.sh_type in _NOT_IN_FILE else each.sh_size)
        for each in headers
    ]
    names = bytes(contents[file["e_shstrndx"]])
    sections = tuple(
        Section(
            _string(names, header.sh_name),
            header.sh_size,
            content,
            bool(header.sh_flags & _WRITABLE),
            header.sh_type == "SHT_NOTE",
        )
        for header, content in zip(headers, contents, strict=True)
    )
    tables = {header.sh_type: index for index, header in enumerate(headers)}
    table = tables.get("SHT_DYNSYM", tables.get("SHT_SYMTAB"))
    if table is None:
        raise ValueError("it has no symbol table")
    symbols = _symbols(file, contents[table], bytes(contents[headers[table].sh_link]), sections)
    return Elf(file["e_flags"], file["e_ident"]["EI_ABIVERSION"], sections, tuple(symbols))


def _symbols(
    file: ELFFile, table: memoryview, names: bytes, sections: tuple[Section, ...]
) -> Iterator[Symbol]:
    size = file.structs.Elf_Sym.sizeof()
    for start in range(0, len(table), size):
        record = bytes(table[start : start + size])
        entry = file.structs.Elf_Sym.parse(record)
        is_defined = isinstance(entry.st_shndx, int) and entry.st_shndx < len(sections)
        yield Symbol(
            _string(names, entry.st_name),
            str(entry.st_info.type),
            entry.st_size,
            record[5],  # pyelftools drops st_other's vendor bits.
            sections[entry.st_shndx] if is_defined else None,
        )


def _slice(data: memoryview, start: int, size: int) -> memoryview:
    if size and start + size > len(data):
        raise ValueError("a section lies past its end")
    return data[start : start + size]


def _string(table: bytes, start: int) -> str:
    end = table.find(b"\0", start)
    if end < 0:
        raise ValueError("a name lies outside its string table")
    return table[start:end].decode(errors="replace")


def _padded(size: int) -> int:
    return size + -size % 4
