"""The tables through which the executor finds everything. native/cpu/executor/abi.h reads them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import IntFlag

from offload.backends.cpu import hooks
from offload.backends.cpu.retargeting import DeviceVariable
from offload.backends.cpu.text.program import Program
from offload.backends.cpu.text.syntax import string_constant
from offload.ir.module import unescape
from offload.signature import Kernel

# Both are defined by checking/.
DECLARE_SHARED, SITES = f"{hooks.PREFIX}declare_all_shared", f"{hooks.PREFIX}sites"

_ABI_VERSION = 3
_KERNEL = "{ ptr, ptr, ptr, i64, i64, i64, ptr, ptr }"
_POINTER_PARAMETER = "{ ptr, i64 }"
_VARIABLE = "{ ptr, ptr, i64, i64 }"
_IMPORT = "{ ptr, ptr }"
_MODULE = "{ i32, i32, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr, ptr }"


class KernelFlag(IntFlag):
    NONE = 0
    POLLS = 1
    REPEATABLE = 2
    WHOLE_WARPS = 4
    DEBUGGABLE = 8
    NEVER_WAITS = 16
    STRIDES = 32
    RUNS_A_ROW = 64
    DIVISIBLE = 128


@dataclass(frozen=True)
class KernelRecord:
    kernel: Kernel
    thread_entry: str
    thread_stack_bytes: int
    flags: KernelFlag
    loop_entry: str = "null"
    loop_stack_bytes: int = 0


class Strings:
    def __init__(self, program: Program, stem: str) -> None:
        self._program, self._stem = program, stem
        self._names: dict[str, str] = {}

    def __call__(self, text: str) -> str:
        """The name of a constant that holds the text."""
        if text not in self._names:
            name = self._names[text] = f"{hooks.PREFIX}{self._stem}.{len(self._names)}"
            self._program.module.add(f"{name} = private constant {string_constant(text)}")
        return self._names[text]


class Tables:
    def __init__(self, program: Program, *, is_checked: bool) -> None:
        self._program, self._is_checked = program, is_checked
        self._string = Strings(program, "name")

    def add_modules(
        self,
        kernels_by_level: Mapping[int, Sequence[KernelRecord]],
        variables: Sequence[DeviceVariable],
        wave_size: int,
    ) -> None:
        imports = [
            f"ptr {self._string(name)}, ptr {hooks.import_slot(name)}"
            for name in hooks.define_hooks(self._program)
        ]
        thread_state = f"{hooks.PREFIX}thread_state"
        self._program.define(
            f'define internal ptr {thread_state}() "target-cpu"="x86-64" {{\n'
            f"entry:\n  ret ptr {hooks.STATE}\n}}"
        )
        common = (
            self._variables(variables),
            self._array("imports", _IMPORT, [*imports, "ptr null, ptr null"]),
            thread_state,
            *((DECLARE_SHARED, SITES) if self._is_checked else ("null", "null")),
            "null",
        )
        for level, kernels in kernels_by_level.items():
            name = f"@pyoffload_cpu_module_{level}"
            counts = (_ABI_VERSION, wave_size, len(kernels), len(variables))
            pointers = (self._kernels(kernels, level, name), *common)
            fields = [*(f"i32 {each}" for each in counts), *(f"ptr {each}" for each in pointers)]
            self._program.module.add(
                f"{name} = dso_local global {_MODULE} {{ {', '.join(fields)} }}"
            )

    def _kernels(self, kernels: Sequence[KernelRecord], level: int, module: str) -> str:
        rows = [
            f"ptr {self._string(each.kernel.symbol)}, ptr {each.thread_entry}, "
            f"ptr {each.loop_entry}, i64 {each.thread_stack_bytes}, i64 {each.loop_stack_bytes}, "
            f"i64 {each.flags.value}, ptr {module}, ptr {self._pointer_parameters(each.kernel)}"
            for each in sorted(kernels, key=lambda record: _bytes(record.kernel.symbol))
        ]
        return self._array(f"kernels.{level}", _KERNEL, rows)

    def _pointer_parameters(self, kernel: Kernel) -> str:
        if not self._is_checked:
            return "null"
        rows = [
            f"ptr {self._string(each.name or f'argument {number}')}, i64 {each.offset}"
            for number, each in enumerate(kernel.parameters, 1)
            if each.type.kind == "pointer"
        ]
        name = f"pointers.{len(self._program.module.symbols)}"
        return self._array(name, _POINTER_PARAMETER, [*rows, "ptr null, i64 0"])

    def _variables(self, variables: Sequence[DeviceVariable]) -> str:
        by_symbol = {unescape(each.name[1:]): each for each in variables}
        rows = [
            f"ptr {self._string(symbol)}, ptr {each.name}, "
            f"i64 {self._program.layout.size(each.type)}, i64 {int(each.is_constant)}"
            for symbol, each in sorted(by_symbol.items(), key=lambda item: _bytes(item[0]))
        ]
        return self._array("variables", _VARIABLE, rows)

    def _array(self, name: str, type_: str, rows: Sequence[str]) -> str:
        elements = ", ".join(f"{type_} {{ {row} }}" for row in rows)
        self._program.module.add(
            f"{hooks.PREFIX}{name} = private constant [{len(rows)} x {type_}] [{elements}]"
        )
        return hooks.PREFIX + name


def _bytes(symbol: str) -> bytes:
    """The executor searches with strcmp."""
    return symbol.encode(errors="surrogateescape")
