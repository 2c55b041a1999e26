"""The checks at barriers, warp operations and fences."""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.checking.sites import Sites
from offload.backends.cpu.text.flow import Flow
from offload.backends.cpu.text.instruction import CASTS, Instruction
from offload.backends.cpu.text.program import Function

_EXCHANGES = hooks.WARP_OPERATIONS - {hooks.ACTIVE_LANES}
# What the headers do to put the words of a shuffled value together again.
_REASSEMBLY = CASTS | {"and", "or", "shl", "insertvalue", "extractvalue", "insertelement"}
# These may well drop the value.
_CHOICES = ("phi", "select")


def check_meetings(function: Function, sites: Sites) -> None:
    # For each value that has come from a shuffle, that shuffle's site.
    shuffled: dict[str, str] = {}
    for block in Flow.of(function).blocks.values():
        rewritten = []
        for each in block.instructions:
            calls = []
            sources = list(dict.fromkeys(shuffled[name] for name in each.uses if name in shuffled))
            if sources and each.opcode in _REASSEMBLY:
                shuffled[each.result] = sources[-1]
            elif each.opcode not in _CHOICES and each.callee != hooks.SHUFFLE:
                calls += [f"check_shuffled({site})" for site in sources]

            if each.opcode == "fence":
                calls.append("check_fence()")
            elif each.callee in hooks.BARRIERS:
                calls.append(f"check_barrier({sites.add(each)})")
            elif each.callee in _EXCHANGES:
                site = sites.add(each)
                calls.append(f"check_exchange({site})")
                if each.callee == hooks.SHUFFLE:
                    shuffled[each.result] = site
            rewritten += [Instruction(f"call void {hooks.PREFIX}{c}{each.location}") for c in calls]
            rewritten.append(each)
        block.instructions = rewritten
