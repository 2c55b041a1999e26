"""The loop over the groups of a row of blocks, around the kernel's body."""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.levels import AVX512, PROCESSORS
from offload.backends.cpu.loops.code import Code
from offload.backends.cpu.loops.joining import Joining
from offload.backends.cpu.loops.kernel import Kernel
from offload.backends.cpu.loops.private import Storage
from offload.backends.cpu.loops.shapes import Shapes
from offload.backends.cpu.loops.suitability import Unsuitable
from offload.backends.cpu.loops.values import Values
from offload.backends.cpu.loops.vectors import Vectors
from offload.backends.cpu.text.syntax import Operand

BODY, FINISHED = "%body", "%finished"

# A block of 1,024 threads in rows of three, the narrowest that the executor gives us, has 341.
# The odd number keeps the groups' arrays from competing for the same cache sets.
_MAX_GROUPS = 345
_MAX_STACK_BYTES = 64 << 20
# Where rows share cache lines, blocks are joined into strips that are this many threads wide.
_STRIP_WIDTH = 64
_FIRST_PLACE, _LAST_PLACE = 0, -1


class GroupLoop:
    def __init__(
        self, kernel: Kernel, shapes: Shapes, storage: list[Storage], joining: Joining | None
    ) -> None:
        self._kernel, self._storage, self.joining = kernel, storage, joining
        # AVX2 has no mask registers, and is slow to unpack bits.
        as_words = {f"<{kernel.width} x i1>": f"<{kernel.width} x i32>"}
        self.code = Code({} if kernel.level == AVX512 else as_words)
        self.vectors = Vectors(self.code, kernel.layout, kernel.width)
        self.values = Values(kernel, shapes, self.code, self.vectors)
        # Where a group that has stopped goes on, and whether that is behind a barrier.
        self._resumptions: dict[str, bool] = {}
        # Instructions that run whenever a group starts or goes on.
        self.prologue: list[str] = []

    def coordinate(self, hook: str, axis: int) -> str:
        """For threadIdx.x, that of the group's first lane."""
        if hook == hooks.BLOCK_ID and axis == 0:
            return "%block"
        return f"%{hook.removeprefix(hooks.PREFIX)}.{axis}"

    @property
    def group(self) -> str:
        """An i64 that differs between the groups whose local variables are alive together."""
        return "%slot"

    @property
    def runs_blocks_together(self) -> bool:
        """Whether the groups of several blocks take turns, which a grid-stride loop gains from."""
        if self._kernel.has_shared_memory:
            return False
        return bool(self._resumptions) and not any(self._resumptions.values())

    @property
    def is_divisible(self) -> bool:
        """Whether several workers may share a block."""
        return not self._resumptions and not self._kernel.has_shared_memory

    def first_mask(self) -> str:
        if self._kernel.is_warp_wide:
            return "splat (i1 true)"
        vectors, value = self.vectors, self.code.value
        count = value("sub i32 %row_length, %thread_id.0")
        if self._kernel.level == AVX512:
            capped = value(f"call i32 @llvm.umin(i32 {count}, i32 {vectors.width})")
            above = value(f"shl i64 1, {value(f'zext i32 {capped} to i64')}")
            narrow = value(f"trunc i64 {value(f'sub i64 {above}, 1')} to {vectors.bits_type}")
            return value(f"bitcast {vectors.bits_type} {narrow} to {vectors.mask_type}")
        lanes, limit = (
            vectors.sequence(Operand("i32", "0"), 1),
            vectors.splat(Operand("i32", count)),
        )
        return value(f"icmp slt {vectors.wide('i32')} {lanes}, {limit}")

    def wait_at_barrier(self, votes: str | None = None) -> str:
        """Returns the sum of all groups' votes."""
        if votes:
            so_far = self.code.value("load i32, ptr %votes")
            self.code.do(f"store i32 {self.code.value(f'add i32 {so_far}, {votes}')}, ptr %votes")
        self._stop(is_barrier=True)
        return self.code.value("load i32, ptr %last_votes") if votes else ""

    def let_others_catch_up(self) -> None:
        self.code.do("store i1 true, ptr %paused")
        self._stop(is_barrier=False)

    def _stop(self, *, is_barrier: bool) -> None:
        label = self.code.fresh("resume")
        self._resumptions[label] = is_barrier
        self.code.do(f"store i32 {len(self._resumptions)}, ptr %place")
        self.code.end("br label %stopped", [label])
        self.code.start(label)
        self.values.forget()

    def finish(self, name: str) -> tuple[str, int]:
        """The function, and the bytes of its local variables."""
        kernel = self._kernel
        kept = self.code.needed_at(self._resumptions)
        slots = _MAX_GROUPS if self._resumptions else 1
        allocations, addresses, stack_bytes = [], [], 0
        for variable in self.code.read_variables:
            if variable in kept:
                array = f"{variable.name}.all"
                allocations.append(f"{array} = alloca [{slots} x {variable.stored_type}]")
                element = f"getelementptr inbounds {variable.stored_type}, ptr {array}, i64 %slot"
                addresses.append(f"{variable.name} = {element}")
            else:
                allocations.append(f"{variable.name} = alloca {variable.stored_type}")
            stack_bytes += kernel.layout.size(variable.stored_type) * (
                slots + 1 if variable in kept else 2
            )
        for each in self._storage:
            size = slots * each.bytes_per_group
            allocations.append(f"{each.name} = alloca [{size} x i8], align {each.alignment}")
            stack_bytes += size + each.alignment
        if stack_bytes > _MAX_STACK_BYTES:
            raise Unsuitable("has very large local variables")

        vector_bits = 512 if kernel.level == AVX512 else 256
        attributes = (
            f'nounwind "target-cpu"="{PROCESSORS[kernel.level]}" "target-features"="+fast-gather" '
            f'"min-legal-vector-width"="{vector_bits}" "prefer-vector-width"="{vector_bits}"'
        )
        parameters = "ptr noalias readonly align 256 %arguments, i32 %count, i32 %first, i32 %end"
        lines = [
            f"define internal void {name}({parameters}) {attributes} {{",
            _FRAME.format(
                allocations=_indented(allocations),
                coordinates=_indented(self._read_coordinates()),
                batch=_indented([*self._batch(), *self._joins()]),
                addresses=_indented(addresses + self.prologue),
                width=kernel.width,
                first_bits=-kernel.width if self.is_divisible else 0,
                last_lane=kernel.width - 1,
                **self._dispatch(),
            ),
            *self.code.lines(),
            "}",
        ]
        return "\n".join(lines), stack_bytes

    def _read_coordinates(self) -> list[str]:
        lines = []
        for hook in (hooks.BLOCK_ID, hooks.BLOCK_DIM, hooks.GRID_DIM):
            for axis in range(3):
                name = f"%{hook.removeprefix(hooks.PREFIX)}.{axis}"
                lines.append(f"{name}.at = {hooks.coordinate_address(hooks.STATE, hook, axis)}")
                if name == "%block_dim.0" and self._kernel.is_warp_wide:
                    # This changes nothing, but lets LLVM see that a lane's number is a constant.
                    lines.append(f"%whole_warps = load i32, ptr {name}.at")
                    lines.append(f"{name} = and i32 %whole_warps, {-self._kernel.width}")
                else:
                    lines.append(f"{name} = load i32, ptr {name}.at")
        return lines

    def _batch(self) -> list[str]:
        """Sets the number of blocks whose groups take turns, or whose rows are joined."""
        if self.runs_blocks_together:
            return [f"%batch_length = udiv i32 {_MAX_GROUPS}, %groups"]
        if self._resumptions:
            return ["%batch_length = add i32 1, 0"]
        if not self.joining or self.joining.prefers_long_rows:
            return ["%batch_length = add i32 %count, 0"]
        return [
            f"%blocks_in_strip = udiv i32 {_STRIP_WIDTH}, %block_dim.0",
            "%strip = call i32 @llvm.umax(i32 %blocks_in_strip, i32 1)",
            "%is_one_row = icmp eq i32 %rows, 1",
            "%batch_length = select i1 %is_one_row, i32 %count, i32 %strip",
        ]

    def _joins(self) -> list[str]:
        """Not in a grid so wide that an index could wrap."""
        if not self.joining:
            return ["%joins = and i1 false, false"]
        return [
            f"%is_as_wide = icmp eq i32 %block_dim.0, {self.joining.block_width}",
            f"%most_blocks = udiv i32 {2**31 - 1}, %block_dim.0",
            "%cannot_wrap = icmp ule i32 %grid_dim.0, %most_blocks",
            "%joins = and i1 %is_as_wide, %cannot_wrap",
        ]

    def _dispatch(self) -> dict[str, str]:
        if not self._resumptions:
            return {"slot_step": "0", "dispatch": f"  br label {BODY}", "record_end": ""}
        mixes = len(set(self._resumptions.values())) > 1
        cases, guards = [f"i32 {_FIRST_PLACE}, label {BODY}"], []
        for place, (label, is_barrier) in enumerate(self._resumptions.items(), 1):
            if mixes and is_barrier:
                guards.append(f"{label[1:]}.guard:\n  br i1 %holds, label %stopped, label {label}")
                label += ".guard"
            cases.append(f"i32 {place}, label {label}")
        dispatch = [
            "  %place = getelementptr inbounds i32, ptr %places, i64 %slot",
            "  %recorded = load i32, ptr %place",
            f"  %next_place = select i1 %is_first_round, i32 {_FIRST_PLACE}, i32 %recorded",
            f"  switch i32 %next_place, label %next_group [ {' '.join(cases)} ]",
            *guards,
        ]
        return {
            "slot_step": "1",
            "dispatch": "\n".join(dispatch),
            "record_end": f"  store i32 {_LAST_PLACE}, ptr %place",
        }


def _indented(lines: list[str]) -> str:
    return "\n".join(f"  {line}" for line in lines)


# In each round, every group of a batch of blocks runs until it stops or finishes. While some have
# only paused, those at a barrier are held there. LLVM removes what a kernel does not use.
_FRAME = f"""\
entry:
{{allocations}}
  %places = alloca [{_MAX_GROUPS} x i32]
  %unfinished = alloca i1
  %paused = alloca i1
  %votes = alloca i32
  %last_votes = alloca i32
  %next_slot = alloca i64
  store i32 0, ptr %votes
{{coordinates}}
  %padded_row = add i32 %block_dim.0, {{last_lane}}
  %groups_in_row = udiv i32 %padded_row, {{width}}
  %rows = mul i32 %block_dim.1, %block_dim.2
  %groups = mul i32 %groups_in_row, %rows
{{batch}}
  %first_group = and i32 %first, {{first_bits}}
  %row_end = add i32 %block_id.0, %count
  br label %batch
batch:
  %batch_start = phi i32 [ %block_id.0, %entry ], [ %batch_end, %next_batch ]
  %batch_limit = add i32 %batch_start, %batch_length
  %batch_end = call i32 @llvm.umin(i32 %batch_limit, i32 %row_end)
  %blocks_in_batch = sub i32 %batch_end, %batch_start
  %blocks_in_row = select i1 %joins, i32 %blocks_in_batch, i32 1
  %whole_row = mul i32 %blocks_in_row, %block_dim.0
  %row_length = call i32 @llvm.umin(i32 %whole_row, i32 %end)
  br label %round
round:
  %is_first_round = phi i1 [ true, %batch ], [ false, %next_round ]
  %holds = phi i1 [ false, %batch ], [ %some_paused, %next_round ]
  store i1 false, ptr %unfinished
  store i1 false, ptr %paused
  store i64 0, ptr %next_slot
  br label %each_block
each_block:
  %block = phi i32 [ %batch_start, %round ], [ %block.next, %next_block ]
  br label %each_plane
each_plane:
  %thread_id.2 = phi i32 [ 0, %each_block ], [ %plane.next, %next_plane ]
  br label %each_row
each_row:
  %thread_id.1 = phi i32 [ 0, %each_plane ], [ %row.next, %next_row ]
  br label %each_group
each_group:
  %thread_id.0 = phi i32 [ %first_group, %each_row ], [ %group.next, %next_group ]
  %slot = load i64, ptr %next_slot
{{addresses}}
{{dispatch}}
stopped:
  store i1 true, ptr %unfinished
  br label %next_group
{FINISHED[1:]}:
{{record_end}}
  br label %next_group
next_group:
  %slot.next = add i64 %slot, {{slot_step}}
  store i64 %slot.next, ptr %next_slot
  %group.next = add nuw nsw i32 %thread_id.0, {{width}}
  %more_groups = icmp ult i32 %group.next, %row_length
  br i1 %more_groups, label %each_group, label %next_row
next_row:
  %row.next = add nuw nsw i32 %thread_id.1, 1
  %more_rows = icmp ult i32 %row.next, %block_dim.1
  br i1 %more_rows, label %each_row, label %next_plane
next_plane:
  %plane.next = add nuw nsw i32 %thread_id.2, 1
  %more_planes = icmp ult i32 %plane.next, %block_dim.2
  br i1 %more_planes, label %each_plane, label %next_block
next_block:
  %block.next = add nuw i32 %block, %blocks_in_row
  %more_blocks = icmp ult i32 %block.next, %batch_end
  br i1 %more_blocks, label %each_block, label %next_round
next_round:
  %some_paused = load i1, ptr %paused
  %all_votes = load i32, ptr %votes
  %open_votes = select i1 %some_paused, i32 %all_votes, i32 0
  store i32 %all_votes, ptr %last_votes
  store i32 %open_votes, ptr %votes
  %some_unfinished = load i1, ptr %unfinished
  br i1 %some_unfinished, label %round, label %next_batch
next_batch:
  %more_batches = icmp ult i32 %batch_end, %row_end
  br i1 %more_batches, label %batch, label %return
return:
  ret void"""
