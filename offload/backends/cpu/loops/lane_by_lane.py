"""Runs an instruction that has no vector form once for each running lane, lowest first."""

from __future__ import annotations

from collections.abc import Callable

from offload.backends.cpu import hooks
from offload.backends.cpu.loops.code import Variable
from offload.backends.cpu.loops.groups import GroupLoop
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.loops.vectors import ELEMENTS
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.syntax import Operand


class LaneByLane:
    def __init__(self, kernel: Kernel, shapes: Shapes, loop: GroupLoop) -> None:
        self._kernel, self._shapes, self._loop = kernel, shapes, loop
        self._code, self._vectors, self._values = loop.code, loop.vectors, loop.values

    def run(
        self, instruction: Instruction, write: Callable[[Instruction], str] | None = None
    ) -> str:
        """`write` emits the work of one lane, given the instruction with that lane's operands."""
        code, vectors = self._code, self._vectors
        operands = [*instruction.operands, Operand("ptr", instruction.callee)]
        operands = [each for each in operands if each.value in self._kernel.definitions]
        fetched = {each: self._fetch(each) for each in operands}
        type_ = self._kernel.type_of(instruction)
        is_used = instruction.result in self._kernel.used
        remaining = code.variable("i32")
        results = code.variable(vectors.wide(type_)) if is_used else None
        code.write(remaining, vectors.bits_in("i32", self._values.mask))
        if results:
            code.write(results, "poison")
        publishes = self.publish_block(instruction)
        body, after = code.fresh("lane"), code.fresh("after")
        code.jump(body)

        code.start(body)
        lanes = code.read(remaining)
        lane = code.value(f"call i32 @llvm.cttz(i32 {lanes}, i1 true)")
        if publishes:
            x = code.value(f"add i32 {self._loop.coordinate(hooks.THREAD_ID, 0)}, {lane}")
            self._publish(hooks.THREAD_ID, 0, x)
        names = {each.value: self._in_lane(each, fetched[each], lane) for each in operands}
        result = (write or self._write)(instruction.renamed(names))
        if results:
            code.write(results, vectors.insert(code.read(results), Operand(type_, result), lane))
        others = code.value(f"and i32 {lanes}, {code.value(f'sub i32 {lanes}, 1')}")
        code.write(remaining, others)
        code.branch(code.value(f"icmp ne i32 {others}, 0"), body, after)

        code.start(after)
        return code.read(results) if results else "poison"

    def publish_block(self, instruction: Instruction) -> bool:
        """Tells a callee that may ask for them all the coordinates but threadIdx.x."""
        survey = self._kernel.survey
        if not survey.graph.may_call(instruction.callee, survey.reading_coordinates):
            return False
        for hook, axis in ((hooks.BLOCK_ID, 0), (hooks.THREAD_ID, 1), (hooks.THREAD_ID, 2)):
            self._publish(hook, axis, self._loop.coordinate(hook, axis))
        return True

    def _publish(self, hook: str, axis: int, value: str) -> None:
        address = self._code.value(hooks.coordinate_address(hooks.STATE, hook, axis))
        self._code.do(f"store i32 {value}, ptr {address}")

    def _fetch(self, operand: Operand) -> Operand | Variable:
        if not self._shapes.of(operand).has_vector:
            return self._values.base(operand)
        vector = self._values.vector(operand)
        if operand.type not in ELEMENTS:
            return vector
        # To pick a lane from registers, LLVM would store the whole vector anew for each.
        stored = self._code.variable(vector.type)
        self._code.write(stored, vector.value)
        return stored

    def _in_lane(self, operand: Operand, fetched: Operand | Variable, lane: str) -> str:
        shape, value = self._shapes.of(operand), self._code.value
        if isinstance(fetched, Variable):
            return self._code.read_element(fetched, operand.type, lane)
        if shape.has_vector:
            return self._vectors.extract(operand.type, fetched.value, lane)
        if shape.is_uniform:
            return fetched.value
        if operand.type == "ptr":
            offset = value(f"mul i64 {value(f'zext i32 {lane} to i64')}, {shape.stride}")
            return value(f"getelementptr i8, {fetched}, i64 {offset}")
        vector = self._vectors.sequence(fetched, shape.stride or 0)
        return self._vectors.extract(operand.type, vector, lane)

    def _write(self, instruction: Instruction) -> str:
        text = f"{instruction.opcode} {instruction.text}"
        if instruction.result:
            return self._code.value(text)
        self._code.do(text)
        return ""
