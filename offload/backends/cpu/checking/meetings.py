"""The checks at barriers, warp operations and fences."""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.checking.sites import Sites
from offload.backends.cpu.checking.undefined import Origins
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Function

_EXCHANGES = hooks.WARP_OPERATIONS - {hooks.ACTIVE_LANES}
_CHECK = f"{hooks.PREFIX}check_"


def check_meetings(function: Function, sites: Sites, origins: Origins) -> None:
    for block in function.blocks:
        block.instructions = [
            checked for each in block.instructions for checked in _checked(each, sites, origins)
        ]


def _checked(instruction: Instruction, sites: Sites, origins: Origins) -> list[Instruction]:
    def call(text: str) -> Instruction:
        return Instruction(text + instruction.location)

    if instruction.opcode == "fence":
        return [call(f"call void {_CHECK}fence()"), instruction]
    if instruction.callee in hooks.BARRIERS:
        site = sites.add(instruction, name=sites.callers(instruction))
        return [call(f"call void {_CHECK}barrier({site})"), instruction]
    if instruction.callee not in _EXCHANGES:
        return [instruction]
    is_shuffle = instruction.callee == hooks.SHUFFLE
    sent = origins.of(instruction.operands[1].value) if is_shuffle else "0"
    checked = [
        call(f"call void {_CHECK}exchange({sites.add(instruction)}, i64 {sent})"),
        instruction,
    ]
    if is_shuffle:
        checked.append(call(f"{origins.of(instruction.result)} = call i64 {_CHECK}shuffled()"))
    return checked
