"""The scalar kernel, as the steps towards a vector loop see it."""

from __future__ import annotations

from collections.abc import Collection

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.suitability import Survey, Unsuitable
from offload.backends.cpu.text.flow import Flow
from offload.backends.cpu.text.instruction import ACCESSES, COMPARISONS, Instruction
from offload.backends.cpu.text.layout import sequence_of
from offload.backends.cpu.text.program import Function

# Intrinsics that work on each element of a vector, and the position of a literal argument.
ELEMENTWISE: dict[str, int | None] = {
    **dict.fromkeys(
        (
            *("fabs", "copysign", "sqrt", "fma", "fmuladd", "canonicalize", "ldexp"),
            *("floor", "ceil", "trunc", "rint", "nearbyint", "round", "roundeven"),
            *("minnum", "maxnum", "minimum", "maximum", "minimumnum", "maximumnum"),
            *("smin", "smax", "umin", "umax", "scmp", "ucmp"),
            *("ctpop", "bswap", "bitreverse", "fshl", "fshr", "fptosi.sat", "fptoui.sat"),
            *(f"{sign}{name}.sat" for sign in "su" for name in ("add", "sub")),
            *(f"{sign}{name}.with.overflow" for sign in "su" for name in ("add", "sub", "mul")),
        )
    ),
    **dict.fromkeys(("abs", "ctlz", "cttz", "is.fpclass"), 1),
}


class Kernel:
    def __init__(
        self, function: Function, flow: Flow, survey: Survey, width: int, level: int
    ) -> None:
        if not flow.is_reducible or any(len(loop.latches) > 1 for loop in flow.loops):
            raise Unsuitable("jumps into the middle of a loop")
        self.flow = flow
        self.survey = survey
        self.layout = survey.layout
        self.width = width
        self.level = level
        # Whether a group is a warp. Rows of the block are then whole warps.
        self.is_warp_wide = survey.needs_warps(function.name)
        self.has_shared_memory = function.name in survey.using_shared_memory
        self.definitions = function.definitions()
        self.used = {name for each in function.instructions() for name in each.uses}

    def blocks_calling(self, callees: Collection[str]) -> set[str]:
        return {
            label
            for label, block in self.flow.blocks.items()
            if any(each.callee in callees for each in block.instructions)
        }

    def is_pure(self, instruction: Instruction) -> bool:
        """Whether lanes with the same operands may share one execution of it."""
        if instruction.opcode == "call":
            callee = instruction.callee
            known = callee in self.survey.pure or callee in hooks.COORDINATES
            return known or intrinsic_family(callee) in ELEMENTWISE
        if instruction.opcode == "load":
            return "atomic" not in instruction.words
        return instruction.opcode not in ACCESSES and instruction.opcode != "fence"

    def type_of(self, instruction: Instruction) -> str:
        opcode, operands = instruction.opcode, instruction.operands
        if opcode in COMPARISONS:
            vector = sequence_of(instruction.type)
            return f"<{vector[0]} x i1>" if vector else "i1"
        if opcode in ("select", "atomicrmw"):
            return operands[1].type
        if opcode == "getelementptr":
            return "ptr"
        if opcode == "cmpxchg":
            return f"{{ {operands[1].type}, i1 }}"
        if opcode == "extractvalue":
            type_ = instruction.type
            for index in instruction.extras:
                type_ = self.layout.members(type_)[int(index)]
            return type_
        if opcode in ("extractelement", "shufflevector"):
            element = self.layout.members(instruction.type)[0]
            if opcode == "extractelement":
                return element
            return f"<{len(self.layout.members(operands[2].type))} x {element}>"
        return instruction.type


def intrinsic_family(callee: str) -> str:
    """`fabs` for `@llvm.fabs.f32`; empty for a function."""
    if not callee.startswith("@llvm."):
        return ""
    return ".".join(part for part in callee.split(".")[1:] if part.isalpha())
