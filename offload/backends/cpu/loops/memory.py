"""Loads, stores and atomic updates for a whole group."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from offload.backends.cpu.levels import AVX512
from offload.backends.cpu.loops.groups import GroupLoop
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.lane_by_lane import LaneByLane
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.loops.vectors import ELEMENTS, Vectors, constant_vector, elements_of
from offload.backends.cpu.text.instruction import Instruction
from offload.backends.cpu.text.program import pointer_root
from offload.backends.cpu.text.syntax import Operand

# Up to this many elements from one lane to the next, whole vectors and a shuffle beat a gather.
LONGEST_STEP = 4
# An integer operation's instruction or intrinsic, and the operand that changes nothing.
_OPERATIONS = {"add": "0", "or": "0", "xor": "0", "and": "-1", "umax": "0", "umin": "-1"}
_INTRINSICS = {"max": "smax", "min": "smin", "umax": "umax", "umin": "umin"}


@dataclass(frozen=True)
class _Access:
    """Each lane touches `count` neighbouring elements. A store has a `value`."""

    type: str
    count: int
    element: str
    element_bytes: int
    mask: str
    value: Operand | None

    @property
    def bytes(self) -> int:
        return self.count * self.element_bytes

    def result_type(self, vectors: Vectors) -> str:
        return vectors.wide(self.type) if self.value is None else "void"


class Memory:
    def __init__(
        self, kernel: Kernel, shapes: Shapes, loop: GroupLoop, lane_by_lane: LaneByLane
    ) -> None:
        self._kernel, self._shapes, self._lane_by_lane = kernel, shapes, lane_by_lane
        self._code, self._vectors, self._values = loop.code, loop.vectors, loop.values
        self._width = kernel.width
        self._from_memory = find_values_from_memory(kernel, shapes)

    def load(self, load: Instruction) -> str:
        return self._access(load, None)

    def store(self, store: Instruction) -> None:
        value, address = store.operands
        if not self._shapes.of(address).is_uniform or "atomic" in store.words:
            self._access(store, self._values.vector(value))
            return
        if self._shapes.of(value).is_uniform:
            written = self._values.base(value).value
        else:
            # As on fibers, the last lane wins.
            lanes = self._vectors.bits_in("i32", self._values.mask)
            above = self._code.value(f"call i32 @llvm.ctlz(i32 {lanes}, i1 true)")
            last = self._code.value(f"sub i32 31, {above}")
            written = self._vectors.extract(value.type, self._values.vector(value).value, last)
        operands = f"{value.type} {written}, {self._values.base(address)}, align {store.alignment}"
        self._code.do(" ".join(["store", *store.words, operands]))

    def update(self, update: Instruction) -> str:
        address, operand = update.operands
        operation = update.words[-1]
        root = pointer_root(address.value, self._kernel.definitions)
        # A block's threads run on one OS thread.
        is_private = root in self._kernel.survey.shared_variables
        write = self._update_plainly if is_private else self._update_atomically
        is_collective = (
            self._shapes.of(address).is_uniform and update.result not in self._kernel.used
        )
        if not is_collective or operation not in _OPERATIONS:
            return self._lane_by_lane.run(update, write)
        vectors = self._vectors
        neutral = vectors.splat(Operand(operand.type, _OPERATIONS[operation]))
        lanes = self._values.vector(operand)
        active = vectors.blend(operand.type, self._values.mask, lanes.value, neutral)
        total = self._code.value(
            f"call {operand.type} @llvm.vector.reduce.{operation}({lanes.type} {active})"
        )
        operands = f"{self._values.base(address)}, {operand.type} {total}"
        write(Instruction(f"atomicrmw {operation} {operands} {', '.join(update.extras)}"))
        return "poison"

    def _update_atomically(self, update: Instruction) -> str:
        return self._code.value(f"atomicrmw {update.text}")

    def _update_plainly(self, update: Instruction) -> str:
        (address, operand), operation = update.operands, update.words[-1]
        if operation not in (*_OPERATIONS, *_INTRINSICS, "sub", "fadd", "xchg"):
            return self._update_atomically(update)
        type_, value = operand.type, self._code.value
        old = value(f"load {type_}, {address}, align {update.alignment}")
        if operation == "xchg":
            new = operand.value
        elif operation in _INTRINSICS:
            new = value(f"call {type_} @llvm.{_INTRINSICS[operation]}({type_} {old}, {operand})")
        else:
            new = value(f"{operation} {type_} {old}, {operand.value}")
        self._code.do(f"store {type_} {new}, {address}, align {update.alignment}")
        return old

    def _access(self, instruction: Instruction, value: Operand | None) -> str:
        elements = elements_of(instruction.type)
        if not elements or elements[1] not in ELEMENTS or "atomic" in instruction.words:
            return self._lane_by_lane.run(instruction)
        size = self._kernel.layout.size(elements[1])
        access = _Access(instruction.type, *elements, size, self._values.mask, value)
        address = instruction.address
        stride = self._shapes.of(address).stride
        step, rest = divmod(stride or 0, size)
        if not rest and fits_whole_vectors(access.count, step, self._kernel.level):
            return self._in_sequence(access, self._values.base(address).value, step)
        pointers = self._values.vector(address)
        if stride and access.count == 1:
            return self._code.choose(
                self._vectors.all(access.mask),
                access.result_type(self._vectors),
                partial(self._one_by_one, access, self._values.base(address), stride),
                partial(self._scattered, access, pointers),
            )
        if stride is None and address.value not in self._from_memory:
            return self._guessing_a_pattern(access, pointers)
        return self._scattered(access, pointers)

    def _in_sequence(self, access: _Access, base: str, step: int) -> str:
        """Lane i starts `i * step` elements after `base`."""
        vectors, count, width = self._vectors, access.count, self._width
        if step == count == 1:
            return self._masked(access, base, access.mask, access.value and access.value.value)
        lowest = min(0, step * (width - 1))
        places = [lane * step + each - lowest for lane in range(width) for each in range(count)]
        owners = {place: index for index, place in enumerate(places)}
        # One vector's worth at a time: LLVM is poor at longer masks.
        pieces = []
        for first in range(0, abs(step) * width, width):
            offset = (lowest + first) * access.element_bytes
            start = self._code.value(f"getelementptr i8, ptr {base}, i64 {offset}")
            indices = [owners.get(each) for each in range(first, first + width)]
            lanes = (width if each is None else each // count for each in indices)
            mask = vectors.shuffle(vectors.mask_type, access.mask, lanes, "zeroinitializer")
            order = ("poison" if each is None else each for each in indices)
            value = access.value and vectors.shuffle(access.value.type, access.value.value, order)
            pieces.append(self._masked(access, start, mask, value))
        if access.value:
            return ""
        loaded = vectors.concatenate(access.element, pieces, width)
        return vectors.shuffle(loaded.type, loaded.value, places)

    def _masked(self, access: _Access, start: str, mask: str, value: str | None) -> str:
        code = self._code
        type_, lanes = self._vectors.wide(access.element), f"{self._vectors.mask_type} {mask}"

        def partly() -> str:
            if value is None:
                loaded = code.value(
                    f"call {type_} @llvm.masked.load(ptr align 1 {start}, {lanes}, {type_} poison)"
                )
                # LLVM 22 would move the load down to a select on the same mask, even past a store.
                return code.value(f"freeze {type_} {loaded}")
            code.do(f"call void @llvm.masked.store({type_} {value}, ptr align 1 {start}, {lanes})")
            return ""

        def wholly() -> str:
            if value is None:
                return code.value(f"load {type_}, ptr {start}, align 1")
            code.do(f"store {type_} {value}, ptr {start}, align 1")
            return ""

        # AVX2 cannot mask narrow elements, and its other masked accesses are slow.
        if self._kernel.level == AVX512:
            return partly()
        result = type_ if value is None else "void"
        return code.choose(self._vectors.all(access.mask), result, wholly, partly)

    def _guessing_a_pattern(self, access: _Access, pointers: Operand) -> str:
        """Indices that were clamped or split into row and column mostly still lie side by side."""
        code, vectors = self._code, self._vectors
        frozen = Operand(pointers.type, code.value(f"freeze {pointers}"))
        first = Operand("ptr", vectors.extract("ptr", frozen.value, "0"))
        result = access.result_type(vectors)

        def unless_different(stride: int, then: Callable[[], str], other: Callable[[], str]) -> str:
            differs = code.value(f"icmp ne {frozen}, {vectors.sequence(first, stride)}")
            return code.choose(vectors.any(vectors.both(access.mask, differs)), result, other, then)

        def broadcast() -> str:
            loaded = code.value(f"load {access.type}, {first}, align 1")
            return vectors.splat(Operand(access.type, loaded))

        otherwise = partial(self._scattered, access, pointers)
        if access.value is None:
            otherwise = partial(unless_different, 0, broadcast, otherwise)
        in_sequence = partial(self._in_sequence, access, first.value, access.count)
        return unless_different(access.bytes, in_sequence, otherwise)

    def _one_by_one(self, access: _Access, base: Operand, stride: int) -> str:
        """At fixed offsets, plain loads and stores are faster than a gather or a scatter."""
        code, wide, result = self._code, self._vectors.wide(access.type), "poison"
        for lane in range(self._width):
            place = f"ptr {code.value(f'getelementptr i8, {base}, i64 {lane * stride}')}, align 1"
            if access.value is None:
                element = f"{access.type} {code.value(f'load {access.type}, {place}')}"
                result = code.value(f"insertelement {wide} {result}, {element}, i32 {lane}")
            else:
                stored = code.value(f"extractelement {access.value}, i32 {lane}")
                code.do(f"store {access.type} {stored}, {place}")
        return result

    def _scattered(self, access: _Access, pointers: Operand) -> str:
        code, vectors, count = self._code, self._vectors, access.count
        length, type_ = count * self._width, vectors.wide(access.type)
        addresses = vectors.repeat_each("ptr", pointers.value, count)
        if count > 1:
            offsets = constant_vector("i64", list(range(count)) * self._width)
            addresses = code.value(
                f"getelementptr {access.element}, <{length} x ptr> {addresses}, "
                f"<{length} x i64> {offsets}"
            )
        mask = vectors.repeat_each("i1", access.mask, count)
        where = f"<{length} x ptr> align 1 {addresses}, <{length} x i1> {mask}"
        if access.value is None:
            return code.value(f"call {type_} @llvm.masked.gather({where}, {type_} poison)")
        code.do(f"call void @llvm.masked.scatter({access.value}, {where})")
        return ""


def fits_whole_vectors(count: int, step: int, level: int) -> bool:
    """For lanes that each touch `count` elements, and start `step` elements apart."""
    longest = max(LONGEST_STEP, 2 * count) if level == AVX512 else count
    return count <= abs(step) <= longest


def find_values_from_memory(kernel: Kernel, shapes: Shapes) -> set[str]:
    """Those whose lanes follow no pattern that we could guess."""
    found: set[str] = set()
    for block in kernel.flow.blocks.values():
        for each in block.instructions:
            if each.result and not shapes.by_name[each.result].has_base:
                is_source = each.opcode in ("load", "phi") or not kernel.is_pure(each)
                if is_source or found.intersection(each.uses):
                    found.add(each.result)
    return found
