"""For a kernel whose threads run one after another: an entry that runs a whole row of them.

With the kernel inlined in the loop, what the threads have in common is computed once.
"""

from __future__ import annotations

from offload.backends.cpu import hooks
from offload.backends.cpu.levels import AVX2
from offload.backends.cpu.text.program import Program
from offload.backends.cpu.text.syntax import derived_name
from offload.backends.cpu.versions import processor


def add_row_entry(program: Program, thread_entry: str) -> str:
    """The kernel reads a copy of the coordinates, which none of its stores can be taken to change.

    The original is kept up to date for other functions, and for naming a thread that faults.
    """
    entry = program.functions[thread_entry]
    entry.header = entry.header.replace("define ", "define internal ", 1)
    entry.add_attributes("alwaysinline")
    name = derived_name(thread_entry, ".row")
    parameters = "ptr noalias readonly align 256 %arguments, ptr %state"
    program.define(f"""define internal void {name}({parameters}) nounwind {processor(AVX2)} {{
entry:
  %copy = alloca {hooks.COORDINATES_TYPE}
  %coordinates = load {hooks.COORDINATES_TYPE}, ptr %state
  store {hooks.COORDINATES_TYPE} %coordinates, ptr %copy
  %own_x = {hooks.coordinate_address("%copy", hooks.THREAD_ID, 0)}
  %public_x = {hooks.coordinate_address("%state", hooks.THREAD_ID, 0)}
  %length.at = {hooks.coordinate_address("%copy", hooks.BLOCK_DIM, 0)}
  %length = load i32, ptr %length.at
  br label %thread
thread:
  %x = phi i32 [ 0, %entry ], [ %next, %thread ]
  store i32 %x, ptr %own_x
  store volatile i32 %x, ptr %public_x
  call void {thread_entry}(ptr %arguments, ptr %copy)
  %next = add nuw nsw i32 %x, 1
  %more = icmp ult i32 %next, %length
  br i1 %more, label %thread, label %done
done:
  ret void
}}""")
    return name
