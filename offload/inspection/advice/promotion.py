"""A constant such as 0.1 that turns float arithmetic into double."""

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
from offload.inspection.positions import Locator, SourceTexts
from offload.ir.module import Symbol

_WIDENING = re.compile(r"= fpext (?:\w+ )*float ")
_ARITHMETIC = ("fadd", "fsub", "fmul", "fdiv", "fneg")
# A cast has the position of its operand, or of the operand's last member.
_CAST = re.compile(r"\bdouble\s*(?:\)|>?\s*[({])[\s(]*(?:[\w.\[\]]|->)*$")


def double_constants(locator: Locator) -> Iterator[Advice]:
    sources = SourceTexts()
    for function in users_functions(locator, _WIDENING):
        for instruction in _promotions(function, locator, sources):
            if place := locator.of_instruction(instruction.text):
                yield advice_at(
                    place,
                    "double-constant",
                    "performance",
                    "a double constant promotes this float arithmetic to double",
                    "give the constant an f, as in 0.1f: most GPUs are far slower at double",
                )


def _promotions(function: Symbol, locator: Locator, sources: SourceTexts) -> Iterator[Instruction]:
    """Where a float meets a constant, if the result is narrowed again: no one wanted a double."""
    widened: set[str | None] = set()
    # Doubles that are computed from constants and integers alone, as in 2.0 * i.
    literal: set[str | None] = set()
    culprits: dict[str | None, Instruction] = {}
    for each in instructions_of(function):
        if _WIDENING.search(each.text):
            place = locator.of_instruction(each.text)
            if place and not _CAST.search(sources.before(place)):
                widened.add(each.result)
        elif each.opcode in ("sitofp", "uitofp"):
            literal.add(each.result)
        elif each.opcode in ("fptrunc", "fptosi", "fptoui"):
            yield from (culprits[name] for name in each.operands if name in culprits)
        elif each.opcode in (*_ARITHMETIC, "call", "phi", "select") and " double " in each.rest:
            earlier = next((culprits[name] for name in each.operands if name in culprits), None)
            if earlier:
                culprits[each.result] = earlier
            elif each.opcode in _ARITHMETIC or each.callee == "llvm.fmuladd.f64":
                constants = [x for x in each.arguments if x in literal or not x.startswith("%")]
                floats = [x for x in each.arguments if x in widened]
                if len(constants) + len(floats) < len(each.arguments):
                    continue  # A double variable takes part.
                if constants and floats:
                    culprits[each.result] = each
                else:
                    (widened if floats else literal).add(each.result)
