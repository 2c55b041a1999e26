"""Compares a module's build with the one that instantiated a template."""

from __future__ import annotations

from offload.api.names import OUR_PREFIX, find_kernels
from offload.demangle import demangle
from offload.runtime.errors import UnknownNameError
from offload.signature import Kernel, ModuleSignature


def find_instance(name: str, built: ModuleSignature, before: ModuleSignature) -> Kernel:
    """By the marker kernel that the recipe adds; else, if that cannot be read, by what is new."""
    kernels = [each for each in built.kernels if OUR_PREFIX not in each.symbol]
    markers = " ".join(demangle(each.symbol) for each in built.kernels if each not in kernels)
    earlier = {each.symbol for each in before.kernels}
    for candidates in (
        [each for each in kernels if f"&({demangle(each.symbol)})>" in markers],
        [each for each in kernels if each.symbol not in earlier],
        find_kernels(name, kernels),
    ):
        if len(candidates) == 1:
            return candidates[0]
    raise UnknownNameError(f"{name} is not a kernel", fix="declare the template __global__")


def interface_of(held: ModuleSignature) -> set[object]:
    """What a later build must keep for kernels and values to move to it."""
    kernels = [(each.symbol, each.parameters) for each in held.kernels]
    variables = [(each.symbol, each.type) for each in held.variables]
    return {each for each in (*kernels, *variables) if OUR_PREFIX not in each[0]}
