"""Runs the functions on a device."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from offload.driver import emulator_environment

from .cases import FORMATS, Cases
from .functions import FUNCTIONS, Function

_HERE = Path(__file__).parent
# These match the structs of the same names in evaluate.cu and sweep.cu.
_CALL = np.dtype([("function", "i4"), ("precision", "i4"), ("arguments", "f8", 4)])
_FINDING = np.dtype([("argument", "f4"), ("result", "f4"), ("reference", "f8")])


def _call(function: Function, real: str) -> str:
    names = "xyzw"[: len(function.arguments)]
    arguments = "int(x), y" if function.arguments[0] == "n" else ", ".join(names)
    if real == "float":
        return f"{'__' * function.intrinsic}{function.name}f({arguments})"
    return f"{function.name}({arguments})"


def _dispatcher(real: str) -> str:
    parameters = ", ".join(f"{real} {name} = 0" for name in "xyzw")
    lines = [f"__device__ __forceinline__ {real} in_{real}(int function, {parameters}) {{"]
    lines.append("switch (function) {")
    lines += [f"case {k}: return {_call(each, real)};" for k, each in enumerate(FUNCTIONS)]
    return "\n".join([*lines, "}", "return 0;", "}\n"])


@dataclass(frozen=True)
class Device:
    """AMD architectures run on the emulator."""

    arch: str
    folder: Path
    flags: Sequence[str] = ()

    def evaluate(self, all_cases: Sequence[Cases]) -> list[NDArray[np.floating]]:
        batches = [np.zeros(len(cases.exact), _CALL) for cases in all_cases]
        for batch, cases in zip(batches, all_cases, strict=True):
            batch["function"], batch["precision"] = cases.index, cases.precision
            batch["arguments"][:, : len(cases.arguments)] = cases.arguments.T
        calls = np.concatenate(batches)
        results = np.frombuffer(self._run("evaluate", [len(calls)], calls.tobytes()), "f8")
        parts = np.split(results, np.cumsum([len(batch) for batch in batches])[:-1])
        return [
            part.astype(FORMATS[cases.precision])
            for part, cases in zip(parts, all_cases, strict=True)
        ]

    def sweep(self, stride: int) -> Iterator[tuple[Cases, NDArray[np.floating]]]:
        """The worst cases of each float function of one argument, with double as the reference."""
        indices = [k for k, function in enumerate(FUNCTIONS) if function.arguments == "x"]
        output = self._run("sweep", [stride, *indices], b"")
        findings = np.frombuffer(output, _FINDING).reshape(len(indices), -1)
        for index, worst in zip(indices, findings, strict=True):
            yield Cases(index, 0, worst["argument"][None], worst["reference"]), worst["result"]

    def _run(self, name: str, arguments: Sequence[int], data: bytes) -> bytes:
        (self.folder / "dispatch.h").write_text(_dispatcher("float") + _dispatcher("double"))
        program = self.folder / f"{name}-{self.arch}"
        build = [sys.executable, "-m", "offload", "build", str(_HERE / f"{name}.cu"), *self.flags]
        build += ["-I", str(self.folder), "--arch", self.arch, "-o", str(program)]
        subprocess.run(build, cwd=_HERE.parents[1], check=True)
        emulation = emulator_environment(self.arch) if self.arch.startswith("gfx") else {}
        return subprocess.check_output(
            [program, *map(str, arguments)], input=data, env={**os.environ, **emulation}
        )
