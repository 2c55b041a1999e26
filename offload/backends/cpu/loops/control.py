"""Writes the kernel's blocks in the schedule's order, with masks in place of divergent branches."""

from __future__ import annotations

from functools import reduce

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.code import Variable
from offload.backends.cpu.loops.groups import BODY, FINISHED, GroupLoop
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.prefetching import Prefetcher, grid_stride_counters
from offload.backends.cpu.loops.private import GROUP, LANE
from offload.backends.cpu.loops.schedule import END, Schedule, block_of, is_again
from offload.backends.cpu.loops.shapes import Shapes, condition_of
from offload.backends.cpu.loops.widening import Widener
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import Block
from offload.backends.cpu.text.syntax import Operand

_CHEAP = {
    *("add", "sub", "mul", "shl", "lshr", "ashr", "and", "or", "xor"),
    *("zext", "sext", "trunc", "getelementptr"),
}
_CONSTANT_HOOKS = {*hooks.COORDINATES, LANE, GROUP}


def emit_body(kernel: Kernel, shapes: Shapes, schedule: Schedule, loop: GroupLoop) -> None:
    _Body(kernel, shapes, schedule, loop).emit()


class _Body:
    def __init__(self, kernel: Kernel, shapes: Shapes, schedule: Schedule, loop: GroupLoop) -> None:
        self._kernel, self._shapes, self._schedule, self._loop = kernel, shapes, schedule, loop
        self._blocks = kernel.flow.blocks
        self._code, self._vectors, self._values = loop.code, loop.vectors, loop.values
        self._widener = Widener(kernel, shapes, loop)
        self._labels = {step: self._code.fresh("step") for step in schedule.steps} | {END: FINISHED}
        labels = [step for step in schedule.steps if not is_again(step)]
        # What the lanes that wait at a block have brought along.
        self._masks = {label: self._code.variable(self._vectors.mask_type) for label in labels}
        self._arrivals = {
            phi: self._arrival_variables(phi)
            for label in labels
            for phi in self._blocks[label].phis
        }
        self._settled: set[str] = set()
        self._outliving = self._find_outliving(labels)
        self._prefetcher = Prefetcher(kernel, shapes, loop, self._settled)

    def emit(self) -> None:
        first = self._schedule.steps[0]
        self._emit_prologue()
        self._code.start(BODY)
        self._code.write(self._masks[first], self._loop.first_mask())
        self._code.jump(self._labels[first])
        for step in self._schedule.steps:
            self._code.start(self._labels[step])
            self._values.forget()
            mask = self._code.read(self._masks[block_of(step)])
            if step in self._schedule.maybe_empty:
                self._skip_if_empty(step, mask)
            if is_again(step):
                self._go_round(block_of(step))
            else:
                self._values.mask = mask
                self._emit_block(self._blocks[step])

    def _emit_prologue(self) -> None:
        """What follows from the coordinates and the arguments is cheaper to redo than to save."""
        self._code.start("%prologue")
        for label in self._masks:
            for each in self._blocks[label].instructions:
                if self._is_settled(each):
                    self._widener.emit(each)
                    self._settled.add(each.result)
        self._values.keep_for_good()
        self._loop.prologue = self._code.take_lines()

    def _is_settled(self, instruction: Instruction) -> bool:
        definitions = self._kernel.definitions
        if not instruction.result or self._shapes.by_name[instruction.result].has_vector:
            return False
        if any(name in definitions and name not in self._settled for name in instruction.uses):
            return False
        if instruction.opcode == "load":
            return _is_argument(instruction.address.value, definitions)
        return instruction.opcode in _CHEAP or instruction.callee in _CONSTANT_HOOKS

    def _skip_if_empty(self, step: str, mask: str) -> None:
        run, skip = self._code.fresh("run"), self._code.fresh("skip")
        self._code.branch(self._vectors.any(mask), run, skip)
        self._code.start(skip)
        self._go_on(self._schedule.position[step], self._schedule.waiting[step])
        self._code.start(run)

    def _go_round(self, header: str) -> None:
        # Left to itself, a group in a grid-stride loop would touch one cache line on every page.
        if grid_stride_counters(self._kernel, self._shapes, header):
            self._loop.let_others_catch_up()
        self._code.jump(self._labels[header])

    def _emit_block(self, block: Block) -> None:
        for instruction in block.instructions[:-1]:
            if instruction.opcode == "phi":
                base, vector = (
                    each and self._code.read(each) for each in self._arrivals[instruction]
                )
                self._values.define(_result(instruction), base=base or "", vector=vector or "")
            elif instruction.result not in self._settled:
                if instruction.opcode in ("load", "store"):
                    self._prefetcher.look_ahead(instruction, block.label)
                self._widener.emit(instruction)
        successors = self._kernel.flow.successors[block.label]
        if len(successors) <= 1:
            self._take_edges(block.label, dict.fromkeys(successors, self._values.mask))
        elif self._shapes.of(condition_of(block.terminator)).is_uniform:
            self._branch_together(block, successors)
        else:
            self._take_edges(block.label, self._edge_masks(block.terminator))

    def _branch_together(self, block: Block, successors: list[str]) -> None:
        condition = condition_of(block.terminator)
        edges = {successor: self._code.fresh("edge") for successor in successors}
        names = {**edges, condition.value: self._values.base(condition).value}
        terminator = block.terminator.renamed(names)
        self._code.end(f"{terminator.opcode} {terminator.text}", edges.values())
        for successor, edge in edges.items():
            self._code.start(edge)
            self._take_edges(block.label, {successor: self._values.mask})

    def _edge_masks(self, terminator: Instruction) -> dict[str, str]:
        vectors, mask = self._vectors, self._values.mask
        condition = self._values.vector(condition_of(terminator))
        if terminator.opcode == "br":
            if_true, if_false = terminator.targets
            return {
                if_true: vectors.both(mask, condition.value),
                if_false: vectors.both(mask, vectors.negate(condition.value)),
            }
        default, *labels = terminator.targets
        tests = [
            self._code.value(f"icmp eq {condition}, splat ({case})") for case in terminator.cases
        ]
        by_label = {default: [vectors.negate(reduce(vectors.either, tests))]}
        for label, test in zip(labels, tests, strict=True):
            by_label.setdefault(label, []).append(test)
        return {
            label: vectors.both(mask, reduce(vectors.either, each))
            for label, each in by_label.items()
        }

    def _take_edges(self, source: str, masks: dict[str, str]) -> None:
        waiting = self._schedule.waiting[source]
        steps = {target: self._schedule.step_for(source, target) for target in masks}
        for target, step in steps.items():
            if step != END:
                self._arrive(source, target, masks[target], joins=step in waiting)
        self._go_on(self._schedule.position[source] + 1, waiting | set(steps.values()))

    def _arrive(self, source: str, target: str, mask: str, *, joins: bool) -> None:
        """With `joins`, other lanes may be waiting there already."""
        code, lanes = self._code, self._masks[target]
        code.write(lanes, self._vectors.either(mask, code.read(lanes)) if joins else mask)
        for phi in self._blocks[target].phis:
            operand = phi.incoming[source]
            base, vector = self._arrivals[phi]
            if base:
                code.write(base, self._values.base(operand).value)
            if vector:
                value = self._values.vector(operand).value
                if joins:
                    value = self._vectors.blend(phi.type, mask, value, code.read(vector))
                code.write(vector, value)

    def _go_on(self, passed_from: int, waiting: set[str]) -> None:
        """Jumps to the first of `waiting`, past the steps from `passed_from` on."""
        schedule = self._schedule
        first = schedule.first_of(waiting)
        for step in sorted(schedule.waiting[first] - waiting):
            self._code.write(self._masks[block_of(step)], "zeroinitializer")
            for phi in self._blocks[block_of(step)].phis:
                for variable in filter(None, self._arrivals[phi]):
                    self._code.write(variable, "poison")
        if first != END:
            for step in schedule.steps[passed_from : schedule.position[first]]:
                for name, last_use in self._outliving.get(step, ()):
                    if last_use >= schedule.position[first]:
                        self._values.abandon(name)
        self._code.jump(self._labels[first])

    def _arrival_variables(self, phi: Instruction) -> tuple[Variable | None, Variable | None]:
        shape = self._shapes.by_name[phi.result]
        return (
            self._code.variable(phi.type) if shape.has_base else None,
            self._code.variable(self._vectors.wide(phi.type)) if shape.has_vector else None,
        )

    def _find_outliving(self, labels: list[str]) -> dict[str, list[tuple[str, int]]]:
        """Each block's values that later blocks use, with the position of the last use."""
        position, last_use = self._schedule.position, {}
        for label in labels:
            names = [name for each in self._blocks[label].instructions for name in each.uses]
            for successor in self._kernel.flow.successors[label]:
                names += [phi.incoming[label].value for phi in self._blocks[successor].phis]
            last_use.update(dict.fromkeys(names, position[label]))
        outliving: dict[str, list[tuple[str, int]]] = {}
        for label in labels:
            for each in self._blocks[label].instructions:
                if last_use.get(each.result, 0) > position[label]:
                    self._values.prepare(Operand(self._kernel.type_of(each), each.result))
                    outliving.setdefault(label, []).append((each.result, last_use[each.result]))
        return outliving


def _is_argument(address: str, definitions: dict[str, Instruction]) -> bool:
    """Whether it is a fixed place in the argument buffer, which is always safe to read."""
    while address in definitions and definitions[address].opcode == "getelementptr":
        base, *indices = definitions[address].operands
        if any(each.integer is None for each in indices):
            return False
        address = base.value
    return address == "%arguments"


def _result(phi: Instruction) -> Operand:
    return Operand(phi.type, phi.result)
