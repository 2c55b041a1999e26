"""HIP code that treats the mask of a 64-lane wave as 32 bits."""

from __future__ import annotations

import re
from collections.abc import Iterator

from offload.inspection.advice.instructions import (
    Instruction,
    advice_at,
    instructions_of,
    users_functions,
)
from offload.inspection.model import Advice
from offload.inspection.positions import Locator
from offload.ir.module import Symbol

_MAKES_MASK = re.compile(
    r"_Z\d+__(?:ballot|activemask|match_a|lanemask_)|llvm\.amdgcn\.ballot\.i64"
)
_TAKES_MASK = re.compile(r"_ZN9__offload4warp12MaskArgumentC")
_EITHER = re.compile(f"{_MAKES_MASK.pattern}|{_TAKES_MASK.pattern}")
_LOW_HALF = str(0xFFFFFFFF)

_CUT = (
    "this keeps 32 bits of a lane mask, and a wave has 64 lanes here",
    "hold the mask in an unsigned long long, and count it with __popcll or __ffsll",
)
_CONSTANT = (
    "the lane mask 0xffffffff names only half of a wave, which has 64 lanes here",
    "write ~0ull for every lane, or use __activemask()",
)
_SHIFTED = (
    "this lane mask is shifted as 32 bits, and a wave has 64 lanes here",
    "shift a 64-bit one, as in 1ull << lane",
)


def narrow_lane_masks(locator: Locator) -> Iterator[Advice]:
    for function in users_functions(locator, _EITHER):
        for instruction, (message, fix) in _mistakes(function):
            if place := locator.of_instruction(instruction.text):
                yield advice_at(place, "lane-mask", "correctness", message, fix)


def _mistakes(function: Symbol) -> Iterator[tuple[Instruction, tuple[str, str]]]:
    """The IR is unoptimised, so a variable's address stands for what was stored there."""
    masks: set[str | None] = set()
    shifted: set[str | None] = set()  # made from `1 << lane` in 32 bits
    low_halves: set[str | None] = {_LOW_HALF}
    cuts, reads_high_half = [], False
    for each in instructions_of(function):
        opcode, operands = each.opcode, each.operands
        has_mask = not masks.isdisjoint(operands)
        if _MAKES_MASK.match(each.callee or ""):
            masks.add(each.result)
        elif _TAKES_MASK.match(each.callee or "") and each.arguments[-1] in low_halves:
            yield each, _CONSTANT
        elif opcode == "store":
            value, address = each.arguments[:2]
            for known in (masks, shifted, low_halves):
                (known.add if value in known else known.discard)(address)
        elif opcode == "load":
            for known in (masks, shifted, low_halves):
                known.update([each.result] if each.arguments[1] in known else [])
        elif opcode == "shl" and re.search(r" i32 -?1, %", each.rest):
            shifted.add(each.result)
        elif opcode == "trunc" and has_mask and each.rest.endswith(" to i32"):
            cuts.append(each)
        elif opcode == "lshr" and has_mask:
            reads_high_half |= each.arguments[1] == "32"
        elif opcode == "icmp" and has_mask and not low_halves.isdisjoint(each.arguments):
            yield each, _CONSTANT
        elif opcode in ("and", "or", "xor", "sub", "sext", "zext"):
            is_shifted = not shifted.isdisjoint(operands)
            if has_mask and is_shifted:
                yield each, _SHIFTED
            elif is_shifted:
                shifted.add(each.result)
            elif has_mask and not (opcode == "and" and any(map(_fits_32_bits, each.arguments))):
                masks.add(each.result)
    if not reads_high_half:
        yield from ((each, _CUT) for each in cuts)


def _fits_32_bits(operand: str) -> bool:
    return operand.isdigit() and int(operand) <= int(_LOW_HALF)
