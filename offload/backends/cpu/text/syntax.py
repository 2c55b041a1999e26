"""The pieces of one line of IR: names, types and operands, as LLVM itself prints them."""

from __future__ import annotations

import re
from typing import NamedTuple

from offload.ir.module import LOCAL, NAME, leading_type, split_list

GLOBAL = re.compile(f"@{NAME}")

_SIMPLE_TYPE = re.compile(
    rf"(?:void|ptr|i\d+|half|bfloat|float|double|fp128|x86_fp80|label|metadata|token)\b|%{NAME}"
)
_BRACKET = re.compile(r'"[^"]*"|[][(){}<>]')
_WORD = re.compile(r"align \d+|[a-z_]\w*")
_CONSTANT_WORD = re.compile(
    r"(?:true|false|null|none|undef|poison|zeroinitializer|splat|getelementptr|ptrtoint|ptrtoaddr"
    r'|inttoptr|bitcast|add|sub|xor|trunc|asm|blockaddress)\b|c"'
)
_CONSTANT_EXPRESSION = re.compile(r"[a-z]+(?: inbounds| nusw| nuw| nsw| inrange\([^)]*\))* \(")


class Operand(NamedTuple):
    type: str
    value: str
    attributes: str = ""  # of an argument, each followed by a space

    def __str__(self) -> str:
        return f"{self.type} {self.value}"

    @property
    def alignment(self) -> int:
        """Of a pointer argument."""
        stated = re.search(r"align (\d+)", self.attributes)
        return int(stated[1]) if stated else 1

    @property
    def integer(self) -> int | None:
        """The value, if it is a literal integer."""
        return int(self.value) if self.value.lstrip("-").isdigit() else None


def end_of_group(text: str, start: int) -> int:
    """The index after the bracket that closes the one at `start`."""
    depth = 0
    for match in _BRACKET.finditer(text, start):
        mark = match[0]
        if mark in "([{<":
            depth += 1
        elif mark in ")]}>":
            depth -= 1
            if depth == 0:
                return match.end()
    raise ValueError(f"unbalanced brackets in {text!r}")


def split_items(text: str) -> list[str]:
    return split_list(f"({text})", 0)


def take_type(text: str) -> tuple[str, str]:
    """The type that `text` starts with, and the rest."""
    type_ = leading_type(text)
    return type_, text[len(type_) :].lstrip()


def take_words(text: str, until: re.Pattern[str] = _SIMPLE_TYPE) -> tuple[list[str], str]:
    """The flags and attributes that `text` starts with, and the rest."""
    words = []
    while not until.match(text) and (match := _WORD.match(text)):
        end = match.end()
        if text.startswith("(", end):
            end = end_of_group(text, end)
        words.append(text[:end])
        text = text[end:].lstrip()
    return words, text


def parse_operand(text: str) -> Operand:
    type_, rest = take_type(text)
    words, value = take_words(rest, until=_CONSTANT_WORD)
    return Operand(type_, value, "".join(f"{word} " for word in words))


def take_value(text: str) -> tuple[str, str]:
    """The name or constant that `text` starts with, and the rest."""
    match = LOCAL.match(text) or GLOBAL.match(text)
    if match:
        end = match.end()
    elif text[0] in "[{<":
        end = end_of_group(text, 0)
    elif group := _CONSTANT_EXPRESSION.match(text):
        end = end_of_group(text, group.end() - 1)
    else:
        end = len(text.partition(" ")[0])
    return text[:end], text[end:].lstrip()


def derived_name(name: str, suffix: str) -> str:
    return f'{name[:-1]}{suffix}"' if name.endswith('"') else name + suffix


def string_constant(text: str) -> str:
    """The type and value of a C string."""
    data = text.encode(errors="surrogateescape") + b"\0"
    escaped = "".join(
        chr(byte) if chr(byte).isalnum() and byte < 128 else f"\\{byte:02X}" for byte in data
    )
    return f'[{len(data)} x i8] c"{escaped}"'
