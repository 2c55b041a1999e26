"""Keeps LLVM 22's AMD back end from losing the carry of a 64-bit sum.

It reads an overflow check off the carry of the upper halves' addition, and then merges an earlier
addition into that one, whose carry it gets as well. An empty assembly statement stops both.
"""

from __future__ import annotations

import itertools
import re

from offload.ir.module import NAME, Module, Symbol

_VALUE = rf"(?:%{NAME}|-?\d+)"
_SUM = re.compile(rf"^  (%{NAME}) = (?:add|sub) (?:nuw |nsw )*i64 ({_VALUE}), ({_VALUE})", re.M)
_COMPARISON = re.compile(
    rf"^(  %{NAME} = icmp (?:samesign )?u[lg][te] i64) ({_VALUE}), ({_VALUE})", re.M
)
_CHECKED_SUM = re.compile(
    rf"^(  .* @llvm\.u(?:add|sub)\.(?:with\.overflow|sat)\.i64)\(i64 ({_VALUE}), i64 ({_VALUE})\)",
    re.M,
)


def protect_carries(optimized: str) -> str:
    module = Module.parse(optimized)
    for function in module.functions():
        _protect(function)
    return str(module)


def _protect(function: Symbol) -> None:
    operands = {name: (left, right) for name, left, right in _SUM.findall(function.text)}
    numbers = itertools.count()

    def hidden(*values: str) -> tuple[str, list[str]]:
        names = [f"%carry.{next(numbers)}" for _ in values]
        pairs = zip(names, values, strict=True)
        return "".join(f'  {x} = call i64 asm "", "=v,0"(i64 {y})\n' for x, y in pairs), names

    def comparison(match: re.Match[str]) -> str:
        start, left, right = match.groups()
        if right not in operands.get(left, ()) and left not in operands.get(right, ()):
            return match[0]
        copies, (left, right) = hidden(left, right)
        return f"{copies}{start} {left}, {right}"

    def checked_sum(match: re.Match[str]) -> str:
        copies, (left, right) = hidden(match[2], match[3])
        return f"{copies}{match[1]}(i64 {left}, i64 {right})"

    function.text = _CHECKED_SUM.sub(checked_sum, _COMPARISON.sub(comparison, function.text))
