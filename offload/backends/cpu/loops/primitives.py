"""Coordinates, barriers and warp operations in a vector loop. For the last, a group is a warp."""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.levels import AVX512
from offload.backends.cpu.loops.groups import GroupLoop
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.private import GROUP, LANE
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.syntax import Operand

_HANDLED = {*hooks.COORDINATES, *hooks.BARRIERS, *hooks.WARP_OPERATIONS, LANE, GROUP}


class Primitives:
    def __init__(self, kernel: Kernel, shapes: Shapes, loop: GroupLoop) -> None:
        self._kernel, self._shapes, self._loop = kernel, shapes, loop
        self._code, self._vectors, self._values = loop.code, loop.vectors, loop.values

    @staticmethod
    def handles(instruction: Instruction) -> bool:
        return instruction.callee in _HANDLED

    def emit(self, call: Instruction, result: Operand) -> None:
        define = self._values.define
        if call.callee in hooks.COORDINATES:
            define(result, base=self._loop.coordinate(call.callee, int(call.operands[0].value)))
        elif call.callee == LANE:
            define(result, base="0")
        elif call.callee == GROUP:
            define(result, base=self._loop.group)
        elif call.callee == hooks.BARRIER:
            self._loop.wait_at_barrier()
        elif call.callee == hooks.BARRIER_COUNT:
            voters = self._vectors.bits_in("i32", self._voters(call.operands[0]))
            votes = self._code.value(f"call i32 @llvm.ctpop(i32 {voters})")
            define(result, base=self._loop.wait_at_barrier(votes))
        elif call.callee == hooks.ACTIVE_LANES:
            define(result, base=self._vectors.bits_in("i64", self._values.mask))
        elif call.callee == hooks.BALLOT:
            self._ballot(result, *call.operands)
        elif call.callee == hooks.SHUFFLE:
            self._shuffle(result, *call.operands[1:])
        # Lanes of a vector need no sync_lanes.

    def _voters(self, predicate: Operand) -> str:
        is_true = self._code.value(f"icmp ne {self._values.vector(predicate)}, zeroinitializer")
        return self._vectors.both(self._values.mask, is_true)

    def _ballot(self, result: Operand, lanes: Operand, predicate: Operand) -> None:
        votes = self._vectors.bits_in("i64", self._voters(predicate))
        if self._shapes.of(lanes).is_uniform:
            counted = self._code.value(f"and {self._values.base(lanes)}, {votes}")
            self._values.define(result, base=counted)
        else:
            spread = self._vectors.splat(Operand("i64", votes))
            counted = self._code.value(f"and {self._values.vector(lanes)}, {spread}")
            self._values.define(result, vector=counted)

    def _shuffle(self, result: Operand, value: Operand, source: Operand) -> None:
        code, vectors, last_lane = self._code, self._vectors, self._kernel.width - 1
        # As on fibers, a lane that is not running gives 0.
        offered = self._values.vector(value)
        frozen = code.value(f"freeze {offered}")
        offered = Operand(
            offered.type, vectors.blend("i32", self._values.mask, frozen, "zeroinitializer")
        )
        if self._shapes.of(source).is_uniform:
            lane = code.value(f"and {self._values.base(source)}, {last_lane}")
            self._values.define(result, base=vectors.extract("i32", offered.value, lane))
            return
        lanes = code.value(f"and {self._values.vector(source)}, splat (i32 {last_lane})")
        lanes = code.value(f"freeze {offered.type} {lanes}")
        permute = self._permute_avx512 if self._kernel.level == AVX512 else self._permute_avx2
        self._values.define(result, vector=permute(offered, lanes))

    def _permute_avx512(self, values: Operand, lanes: str) -> str:
        low, high = self._split(values.value, 16)
        results = [
            self._code.value(
                "call <16 x i32> @llvm.x86.avx512.vpermi2var.d.512"
                f"(<16 x i32> {low}, <16 x i32> {part}, <16 x i32> {high})"
            )
            for part in self._split(lanes, 16)
        ]
        return self._vectors.concatenate("i32", results, 16).value

    def _permute_avx2(self, values: Operand, lanes: str) -> str:
        value, sources, results = self._code.value, self._split(values.value, 8), []
        for part in self._split(lanes, 8):
            result = "poison"
            for index, source in enumerate(sources):
                moved = value(
                    f"call <8 x i32> @llvm.x86.avx2.permd(<8 x i32> {source}, <8 x i32> {part})"
                )
                reaches = value(f"icmp sge <8 x i32> {part}, splat (i32 {8 * index})")
                result = value(f"select <8 x i1> {reaches}, <8 x i32> {moved}, <8 x i32> {result}")
            results.append(result)
        return self._vectors.concatenate("i32", results, 8).value

    def _split(self, vector: str, length: int) -> list[str]:
        type_, starts = self._vectors.wide("i32"), range(0, self._kernel.width, length)
        return [self._vectors.shuffle(type_, vector, range(each, each + length)) for each in starts]
