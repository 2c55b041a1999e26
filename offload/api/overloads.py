"""Kernels that share a name, chosen between by a launch's arguments."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from offload.api.kernel import Kernel
from offload.api.names import type_list
from offload.runtime.arguments import Packer, bind
from offload.runtime.configuration import discard_configuration
from offload.runtime.elements import number_name, takes_any_element
from offload.runtime.errors import ArgumentError
from offload.runtime.streams import DEFAULT_STREAM
from offload.signature import CType

# What C++ would take each Python number for, were it a literal.
_LITERAL_TYPES = {bool: "bool", int: "int32", float: "float64"}


class Overloads:
    def __init__(self, name: str, kernels: Sequence[Kernel]) -> None:
        self.name = name
        self.kernels = tuple(kernels)

    def __getitem__(self, configuration: Any) -> Callable[..., None]:
        return functools.partial(self._launch, configuration)

    def __call__(self, /, *arguments: Any, **named: Any) -> None:
        try:
            kernel = self._choose(arguments, named)
        except ArgumentError:
            discard_configuration()
            raise
        kernel(*arguments, **named)

    def __repr__(self) -> str:
        return f"<Overloads {'; '.join(kernel.signature for kernel in self.kernels)}>"

    def _launch(self, configuration: Any, /, *arguments: Any, **named: Any) -> None:
        self._choose(arguments, named)[configuration](*arguments, **named)

    def _choose(self, arguments: Sequence[Any], named: dict[str, Any]) -> Kernel:
        costs, refusals = {}, []
        for kernel in self.kernels:
            try:
                values = bind(kernel.description, arguments, named)
                packer = Packer(kernel.launcher().device, DEFAULT_STREAM)
                packer.pack_arguments(kernel.description, values)
            except ArgumentError as error:
                refusals.append(f"\n    {kernel.signature}: {error.why}")
            else:
                costs[kernel] = sum(map(_cost, (each.type for each in kernel.parameters), values))
        if not costs:
            raise ArgumentError(
                f"cannot launch {self.name}: no overload takes these arguments",
                why="".join(refusals),
                fix="change the arguments to fit one of them",
            )
        best = [kernel for kernel, cost in costs.items() if cost == min(costs.values())]
        if len(best) > 1:
            raise ArgumentError(
                f"cannot launch {self.name}: several overloads take these arguments",
                why="; ".join(kernel.signature for kernel in best),
                fix=f"choose one, as in module['{type_list(best[0].description)}']",
            )
        return best[0]


def _cost(ctype: CType, value: Any) -> int:
    """How far a value that fits is from being of exactly that type."""
    if ctype.kind == "pointer":
        pointee = ctype.element
        assert pointee is not None
        if value is None:
            return 0
        return (
            4 if takes_any_element(pointee) else 2 * (number_name(pointee) is None) + pointee.const
        )
    own = value.dtype.name if isinstance(value, np.generic) else _LITERAL_TYPES.get(type(value))
    wanted = number_name(ctype)
    if own is None or wanted is None or own == wanted:
        return 0
    return 1 if ("float" in own) == ("float" in wanted) else 2
