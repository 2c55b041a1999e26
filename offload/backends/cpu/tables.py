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

_ABI_VERSION = 1
_KERNEL = "{ ptr, ptr, ptr, i64, i64, i64, ptr }"
_VARIABLE = "{ ptr, ptr, i64, i64 }"
_IMPORT = "{ ptr, ptr }"
_MODULE = "{ i32, i32, i32, i32, ptr, ptr, ptr, ptr, ptr, ptr }"


class KernelFlag(IntFlag):
    NONE = 0
    POLLS = 1
    REPEATABLE = 2
    WHOLE_WARPS = 4


@dataclass(frozen=True)
class KernelRecord:
    symbol: str
    thread_entry: str
    thread_stack_bytes: int
    flags: KernelFlag
    loop_entry: str = "null"
    loop_stack_bytes: int = 0


class Tables:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._strings: dict[str, str] = {}

    def string(self, text: str) -> str:
        if text not in self._strings:
            name = self._strings[text] = f"{hooks.PREFIX}string.{len(self._program.module.symbols)}"
            self._program.module.add(f"{name} = private constant {string_constant(text)}")
        return self._strings[text]

    def add_modules(
        self,
        kernels_by_level: Mapping[int, Sequence[KernelRecord]],
        variables: Sequence[DeviceVariable],
        wave_size: int,
        declare_shared: str,
    ) -> None:
        imports = [
            f"ptr {self.string(name)}, ptr {hooks.import_slot(name)}"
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
            declare_shared,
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
            f"ptr {self.string(each.symbol)}, ptr {each.thread_entry}, ptr {each.loop_entry}, "
            f"i64 {each.thread_stack_bytes}, i64 {each.loop_stack_bytes}, i64 {each.flags.value}, "
            f"ptr {module}"
            for each in sorted(kernels, key=lambda kernel: _bytes(kernel.symbol))
        ]
        return self._array(f"kernels.{level}", _KERNEL, rows)

    def _variables(self, variables: Sequence[DeviceVariable]) -> str:
        by_symbol = {unescape(each.name[1:]): each for each in variables}
        rows = [
            f"ptr {self.string(symbol)}, ptr {each.name}, "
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
