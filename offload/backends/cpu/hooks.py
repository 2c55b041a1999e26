"""The functions that headers/offload/target/cpu.h declares, and those that our passes call."""

from __future__ import annotations

import re

from offload.backends.cpu.text.flow import CallGraph
from offload.backends.cpu.text.program import Function, Program

PREFIX = "@__offload_cpu_"

THREAD_ID, BLOCK_ID = f"{PREFIX}thread_id", f"{PREFIX}block_id"
BLOCK_DIM, GRID_DIM = f"{PREFIX}block_dim", f"{PREFIX}grid_dim"
BARRIER, BARRIER_COUNT = f"{PREFIX}barrier", f"{PREFIX}barrier_count"
BALLOT, SHUFFLE = f"{PREFIX}ballot", f"{PREFIX}shuffle"
ACTIVE_LANES, SYNC_LANES = f"{PREFIX}active_lanes", f"{PREFIX}sync_lanes"
YIELD, TRAP = f"{PREFIX}yield", f"{PREFIX}trap"
NANOSECONDS = f"{PREFIX}nanoseconds"

# In the order of ThreadState's fields.
COORDINATES = (THREAD_ID, BLOCK_ID, BLOCK_DIM, GRID_DIM)
BARRIERS = frozenset({BARRIER, BARRIER_COUNT})
WARP_OPERATIONS = frozenset({BALLOT, SHUFFLE, ACTIVE_LANES, SYNC_LANES})

# ThreadState of native/cpu/executor/abi.h: the coordinates, the runner and the stack's floor.
STATE = f"{PREFIX}state"
COORDINATES_TYPE = "[4 x [3 x i32]]"
STATE_TYPE = f"{{ {COORDINATES_TYPE}, ptr, ptr }}"

_GIVEN_STATE = ".given"

# The executor's functions (hooks.cpp): the result, then the parameters after the runner.
_IMPORTS = {
    "nanoseconds": ("i64",),
    "address_space": ("i32", "ptr"),
    "grid_barrier": ("ptr",),
    "trap": ("void", "i32"),
    "stack_overflow": ("void",),
    "barrier": ("void",),
    "barrier_count": ("i32", "i32"),
    "sync_lanes": ("void", "i64"),
    "ballot": ("i64", "i64", "i32"),
    "shuffle": ("i32", "i64", "i32", "i32"),
    "converge": ("i64", "i32", "i32"),
    "enter_call": ("void", "i32"),
    "leave_call": ("void",),
    "yield": ("void",),
    "check_read": ("i64", "ptr", "ptr", "i64"),
    "check_word_read": ("i64", "i32", "ptr"),
    "check_write": ("void", "ptr", "ptr", "i64", "i64"),
    "out_of_bounds": ("void", "ptr", "ptr", "i64", "ptr", "i64"),
    "check_fence": ("void",),
    "check_barrier": ("void", "ptr"),
    "check_exchange": ("void", "ptr", "i64"),
    "check_shuffled": ("i64",),
    "use_undefined": ("void", "ptr", "i64", "ptr", "i64"),
    "check_allocated": ("void", "ptr", "i64"),
    "check_freed": ("void", "ptr"),
    "declare_shared": ("void", "ptr", "ptr", "i64"),
}


def coordinate_address(state: str, hook: str, axis: int | str) -> str:
    """An instruction that finds one coordinate in a ThreadState."""
    field = COORDINATES.index(hook)
    return f"getelementptr inbounds {COORDINATES_TYPE}, ptr {state}, i32 0, i32 {field}, i32 {axis}"


def state_field(index: int) -> str:
    return f"getelementptr inbounds ({STATE_TYPE}, ptr {STATE}, i32 0, i32 {index})"


def declaration(name: str) -> str:
    result, *types = _IMPORTS[name]
    return f"declare {result} {PREFIX}{name}({', '.join(types)}) nounwind"


def import_slot(name: str) -> str:
    return f"{PREFIX}import.{name}"


def admit_reading_coordinates(program: Program, graph: CallGraph) -> None:
    """To one thread they are constants, but a loop changes them between its calls."""
    for name in graph.leading_to(COORDINATES) & program.functions.keys():
        program.change_attributes(program.functions[name], add="", remove=r"memory\([^)]*\)")


def use_given_state(entry: Function) -> None:
    """Finding a thread-local variable takes longer than many a kernel, so entries are handed it."""
    entry.header = re.sub(r"ptr [\w() ]*%state", "ptr %state", entry.header)
    entry.body = re.sub(
        rf"({'|'.join(COORDINATES)})\((.*?\))(?: #\d+)?",
        rf"\1{_GIVEN_STATE}(ptr %state, \2",
        entry.body,
    )


def define_hooks(program: Program) -> list[str]:
    """Defines those that are called, and returns the names that the executor has to supply."""
    called = set().union(*(function.callees for function in program.functions.values()))
    program.module.add(f"{STATE} = internal thread_local global {STATE_TYPE} zeroinitializer")
    for hook in COORDINATES:
        if hook in called:
            _define_coordinate(program, hook, f"{hook}(i32 %axis)", STATE)
        if hook + _GIVEN_STATE in called:
            prototype = f"{hook}{_GIVEN_STATE}(ptr %state, i32 %axis)"
            _define_coordinate(program, hook, prototype, "%state")
    imports = [name for name in _IMPORTS if PREFIX + name in called]
    for name in imports:
        result, *types = _IMPORTS[name]
        parameters = [f"{type_} %p{index}" for index, type_ in enumerate(types)]
        call = f"call {result} %function({', '.join(['ptr %runner', *parameters])})"
        program.module.add(f"{import_slot(name)} = internal global ptr null")
        _define(
            program,
            f"{result} {PREFIX}{name}({', '.join(parameters)})",
            f"%runner = load ptr, ptr {state_field(1)}",
            f"%function = load ptr, ptr {import_slot(name)}",
            *((call, "ret void") if result == "void" else (f"%r = {call}", f"ret {result} %r")),
        )
    return imports


def _define_coordinate(program: Program, hook: str, prototype: str, state: str) -> None:
    address = f"%address = {coordinate_address(state, hook, '%axis')}"
    _define(
        program, f"i32 {prototype}", address, "%value = load i32, ptr %address", "ret i32 %value"
    )


def _define(program: Program, prototype: str, *lines: str) -> None:
    body = "".join(f"  {line}\n" for line in lines)
    header = f'define internal {prototype} alwaysinline nounwind "target-cpu"="x86-64"'
    program.define(f"{header} {{\nentry:\n{body}}}")
