"""A rough guess at whether vectors beat running the threads one after another.

They do not when a kernel does little but chase indices or call functions.
"""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.memory import LONGEST_STEP, find_values_from_memory
from offload.backends.cpu.loops.schedule import Schedule
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.loops.suitability import Unsuitable
from offload.backends.cpu.text.instruction import Instruction

# Cycles for each lane.
_SCALAR_INSTRUCTION = 0.4
_STARTING_A_THREAD = 8
_GATHER = 2
_LANE_BY_LANE = 3
# Of lanes that swap at one address, all but one have to try again.
_COMPETING_SWAP = 15

_ITERATIONS = 10
# Lanes that have left a loop idle until the last one has.
_UNEVEN_LOOP_PENALTY = 1.5


def check_profit(kernel: Kernel, shapes: Shapes, schedule: Schedule) -> None:
    # Between fibers, every meeting costs a switch for each thread.
    if kernel.is_warp_wide or kernel.blocks_calling(hooks.BARRIERS):
        return
    from_memory = find_values_from_memory(kernel, shapes)

    def vector_cycles(instruction: Instruction) -> float:
        if instruction.opcode in ("load", "store"):
            address, size = instruction.address, kernel.layout.size(instruction.type)
            stride = shapes.of(address).stride or 0
            if address.value in from_memory or abs(stride) > LONGEST_STEP * size:
                return _GATHER
        elif instruction.opcode == "cmpxchg":
            return _COMPETING_SWAP
        elif not kernel.is_pure(instruction) and instruction.opcode != "fence":
            return _LANE_BY_LANE
        return 1 / kernel.width

    scalar, vector = float(_STARTING_A_THREAD), 0.0
    for label, block in kernel.flow.blocks.items():
        weight, penalty, loop = 1, 1.0, kernel.flow.innermost.get(label)
        while loop:
            weight *= _ITERATIONS
            if schedule.is_uneven(loop.header):
                penalty = _UNEVEN_LOOP_PENALTY
            loop = loop.parent
        # A block that ends the kernel with an error does not count.
        if block.terminator.opcode != "unreachable":
            work = [each for each in block.instructions if each.opcode not in ("phi", "br")]
            scalar += weight * _SCALAR_INSTRUCTION * len(work)
            vector += weight * penalty * sum(map(vector_cycles, work))
    if vector > scalar:
        raise Unsuitable("mostly gathers from memory or calls functions")
