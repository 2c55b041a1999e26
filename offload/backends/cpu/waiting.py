"""Finds where a thread depends on others without a barrier, and lets its fiber wait there.

Two things that a GPU does by itself need help: a thread that polls must let others run, and
lanes that have diverged must meet again.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping

from offload.backends.cpu import hooks
from offload.backends.cpu.text.flow import CallGraph, Flow, Loop
from offload.backends.cpu.text.instruction import ACCESSES, COMPARISONS, Instruction
from offload.backends.cpu.text.program import Block, Function, Program, pointer_root
from offload.backends.cpu.text.syntax import Operand

_MAY_OBSERVE = re.compile(r"= (?:load (?:volatile|atomic)|atomicrmw|cmpxchg) |^  fence ", re.M)
_CONVERGE = f"{hooks.PREFIX}converge"


class Waiting:
    def __init__(self, program: Program, graph: CallGraph) -> None:
        self._program, self._graph = program, graph
        functions = program.functions.items()
        observing = [name for name, each in functions if _observes(each)]
        # Threads that wait for the clock should do so side by side.
        self._observers = graph.leading_to([hooks.NANOSECONDS, *observing])
        self._polling_loops = {
            name: loops
            for name in self._observers & program.functions.keys()
            if (loops := self._find_polling_loops(program.functions[name]))
        }
        # The functions that may wait for another thread's write.
        self.polling = graph.leading_to([hooks.YIELD, *self._polling_loops])
        # Those that count on the lanes of a warp moving together.
        volatile = [name for name, each in functions if _has_lockstep_access(each)]
        self.in_lockstep = graph.leading_to([hooks.ACTIVE_LANES, *volatile])

    def prepare_for_fibers(self) -> None:
        for name, loops in self._polling_loops.items():
            self._yield_in(self._program.functions[name], loops)
        for name in self.in_lockstep & self._program.functions.keys():
            self._add_meeting_points(self._program.functions[name])

    def _find_polling_loops(self, function: Function) -> list[Loop]:
        flow = Flow.of(function)
        is_observation = _observation_test(function)

        def polls(loop: Loop) -> bool:
            inside = [each for label in loop.labels for each in flow.blocks[label].instructions]
            observes = any(
                is_observation(each) or self._graph.may_call(each.callee, self._observers)
                for each in inside
            )
            if not observes or not flow.is_reducible:
                return observes
            return _may_exit_on_memory(flow, loop, inside) and not _retries(flow, loop, inside)

        return [loop for loop in flow.loops if polls(loop)]

    def _yield_in(self, function: Function, loops: list[Loop]) -> None:
        blocks = {block.label: block for block in function.blocks}
        for loop in loops:
            for latch in loop.latches:
                # On the edge, so that a compare-and-swap that succeeds at once costs nothing.
                edge = Block(
                    f"%again.{len(function.blocks)}",
                    [
                        Instruction(
                            f"call void {hooks.YIELD}(){blocks[latch].terminator.location}"
                        ),
                        Instruction(f"br label {loop.header}"),
                    ],
                )
                _split_edge(function, blocks[latch], edge, blocks[loop.header])

    def _add_meeting_points(self, function: Function) -> None:
        """Numbers them in program order: the executor lets the earliest lanes go on first."""
        flow = Flow.of(function)
        is_lockstep_access = _lockstep_test(function)

        def needs_meeting(instruction: Instruction) -> bool:
            calls = self._graph.may_call(instruction.callee, self.in_lockstep)
            return calls or is_lockstep_access(instruction)

        meeting = {
            label
            for label, block in flow.blocks.items()
            if any(map(needs_meeting, block.instructions))
        }
        # Otherwise a lane that skips the rest of an iteration would lead in the next one.
        latches = {each for loop in flow.loops if loop.labels & meeting for each in loop.latches}
        site = 0
        for label, block in flow.blocks.items():
            rewritten = []
            for each in block.instructions:
                if needs_meeting(each) or (label in latches and each is block.terminator):
                    site += 1
                    rewritten += _with_meeting(each, site)
                else:
                    rewritten.append(each)
            block.instructions = rewritten


def _with_meeting(instruction: Instruction, site: int) -> list[Instruction]:
    def call(text: str) -> Instruction:
        return Instruction(text + instruction.location)

    if instruction.callee == hooks.ACTIVE_LANES:
        assignment = f"{instruction.result} = " if instruction.result else ""
        return [call(f"{assignment}call i64 {_CONVERGE}(i32 {site}, i32 1)")]
    if instruction.callee:
        enter = call(f"call void {hooks.PREFIX}enter_call(i32 {site})")
        return [enter, instruction, call(f"call void {hooks.PREFIX}leave_call()")]
    return [call(f"%met.{site} = call i64 {_CONVERGE}(i32 {site}, i32 0)"), instruction]


def _split_edge(function: Function, source: Block, edge: Block, target: Block) -> None:
    source.instructions[-1] = source.terminator.renamed({target.label: edge.label})
    for phi in target.phis:
        # A switch may have had several edges here; the new block has one.
        incoming = ", ".join(
            f"[ {operand.value}, {edge.label if label == source.label else label} ]"
            for label, operand in _incoming_but_once(phi, source.label)
        )
        target.instructions[target.instructions.index(phi)] = Instruction(
            f"{phi.result} = phi {phi.type} {incoming}"
        )
    function.blocks.append(edge)


def _incoming_but_once(phi: Instruction, label: str) -> list[tuple[str, Operand]]:
    others = [pair for pair in zip(phi.extras, phi.operands, strict=True) if pair[0] != label]
    return [*others, (label, phi.incoming[label])]


def _observes(function: Function) -> bool:
    return bool(_MAY_OBSERVE.search(function.body)) and any(
        map(_observation_test(function), function.instructions())
    )


def _observation_test(function: Function) -> Callable[[Instruction], bool]:
    """Whether an instruction can bring news from another thread."""
    used = {name for each in function.instructions() for name in each.uses}
    is_lockstep_access = _lockstep_test(function)

    def test(instruction: Instruction) -> bool:
        if instruction.opcode == "load":
            return instruction.text.startswith("atomic") or is_lockstep_access(instruction)
        if instruction.opcode in ACCESSES:
            return instruction.result in used
        return instruction.opcode == "fence"

    return test


def _may_exit_on_memory(flow: Flow, loop: Loop, inside: list[Instruction]) -> bool:
    """False for a loop that only counts."""
    definitions = {each.result: each for each in inside if each.result}
    header_phis = flow.blocks[loop.header].phis
    waiting = [flow.blocks[label].terminator for label, _ in flow.exits(loop)]
    if not waiting:
        return True
    branches = [flow.blocks[label].terminator for label in loop.labels]
    # Whether an exit is reached at all may depend on the loop's other branches.
    always_reached = [flow.blocks[label].terminator for label in (loop.header, *loop.latches)]
    if len(loop.latches) > 1 or any(each not in always_reached for each in waiting):
        waiting += branches
    seen = set(waiting)
    while waiting:
        instruction = waiting.pop()
        if instruction.opcode in ACCESSES or _is_opaque_call(instruction):
            return True
        sources = [definitions[name] for name in instruction.uses if name in definitions]
        if instruction.opcode == "phi" and instruction not in header_phis:
            sources += branches
        waiting += [each for each in sources if each not in seen]
        seen.update(sources)
    return False


def _retries(flow: Flow, loop: Loop, inside: list[Instruction]) -> bool:
    """Whether it goes round only after a failed compare-and-swap, expecting what that found.

    Such a loop ends as soon as the other threads leave it alone, so it waits for none of them.
    """
    definitions = {each.result: each for each in inside if each.result}

    def origin(operand: Operand) -> Instruction | None:
        definition = definitions.get(operand.value)
        is_cast = definition is not None and definition.opcode == "bitcast"
        return origin(definition.operands[0]) if definition and is_cast else definition

    def is_member(value: Instruction | None, index: str) -> bool:
        if value is None or value.opcode != "extractvalue":
            return False
        return origin(value.operands[0]) is swap and value.extras == [index]

    swaps = [each for each in inside if each.opcode == "cmpxchg"]
    branch = flow.blocks[loop.latches[0]].terminator
    if len(swaps) != 1 or len(loop.latches) > 1 or branch.opcode != "br" or len(branch.targets) < 2:
        return False
    swap = swaps[0]
    expected, test = origin(swap.operands[1]), origin(branch.operands[0])
    if expected is None or test is None or expected not in flow.blocks[loop.header].phis:
        return False
    if swap.address.value in definitions or any(map(_is_opaque_call, inside)):
        return False
    if not is_member(origin(expected.incoming[loop.latches[0]]), "0"):
        return False
    repeats_if_true = branch.targets[0] == loop.header
    if test.opcode not in COMPARISONS:
        return is_member(test, "1") and not repeats_if_true
    others = [each for each in map(origin, test.operands) if each is not expected]
    predicates = ("ne", "une", "one") if repeats_if_true else ("eq", "oeq", "ueq")
    return test.words[-1] in predicates and len(others) == 1 and is_member(others[0], "0")


def _is_opaque_call(instruction: Instruction) -> bool:
    if instruction.opcode != "call":
        return False
    return not instruction.callee.startswith(("@llvm.", *hooks.COORDINATES))


def _has_lockstep_access(function: Function) -> bool:
    return " volatile " in function.body and any(
        map(_lockstep_test(function), function.instructions())
    )


def _lockstep_test(function: Function) -> Callable[[Instruction], bool]:
    """Code from before __syncwarp passes values within a warp through volatile memory."""
    definitions: Mapping[str, Instruction] = function.definitions()

    def test(instruction: Instruction) -> bool:
        if instruction.opcode not in ("load", "store") or "volatile" not in instruction.words:
            return False
        root = definitions.get(pointer_root(instruction.address.value, definitions))
        return root is None or root.opcode != "alloca"

    return test
