"""Kernels' parameters and a module's variables: layout from the IR, names from its metadata."""

from __future__ import annotations

import re

from offload.ir.cxx_types import TypeReader
from offload.ir.debug_info import DebugInfo, Position
from offload.ir.layout import Layout, align, layout_of
from offload.ir.module import (
    CONSTANT_SPACE,
    SHARED_SPACE,
    Module,
    Symbol,
    leading_type,
    unescape,
)
from offload.signature import CType, Kernel, ModuleSignature, Parameter, Space, Variable

MANAGED_SUFFIX = "__managed"
_MAX_THREADS = 1024
_NOWHERE = Position("", 0)


def read_signature(module: Module) -> ModuleSignature:
    reader = _SignatureReader(module)
    variables = (
        reader.variable(each)
        for each in module.symbols.values()
        if each.is_host_visible
        and not each.name.startswith("__offload_")
        and not each.name.endswith(MANAGED_SUFFIX)
    )
    return ModuleSignature(tuple(map(reader.kernel, module.kernels)), tuple(variables))


class _SignatureReader:
    def __init__(self, module: Module) -> None:
        self.module = module
        self.debug = DebugInfo(module)
        self.types = TypeReader(self.debug)

    def kernel(self, function: Symbol) -> Kernel:
        described = self.debug.parameters(function)
        parameters, end = [], 0
        for index, text in enumerate(function.parameters):
            layout = self._parameter_layout(text)
            node = described.get(index, {})
            offset = align(end, layout.alignment)
            cxx_type = self._type(node.get("type"), layout.size)
            parameters.append(
                Parameter(unescape(node.get("name", "")), cxx_type, offset, layout.size)
            )
            end = offset + layout.size
        position = self.debug.position(self.debug.describe(function)) or _NOWHERE
        return Kernel(
            unescape(function.name),
            self.debug.name(function),
            tuple(parameters),
            end,
            self._max_threads(function),
            self._shared_bytes(function),
            position.file,
            position.line,
        )

    def variable(self, variable: Symbol) -> Variable:
        space: Space = "constant" if variable.address_space == CONSTANT_SPACE else "device"
        value = self.module.symbols.get(variable.name + MANAGED_SUFFIX, variable)
        node = self.debug.describe(value)
        size = layout_of(value.value_type, self.module).size
        position = self.debug.position(node) or _NOWHERE
        return Variable(
            unescape(variable.name),
            self.debug.name(value) + self._template_arguments(node),
            space if value is variable else "managed",
            size,
            self._type(node.get("type"), size),
            position.file,
            position.line,
        )

    def _template_arguments(self, variable: dict[str, str]) -> str:
        """A variable's name, unlike a function's, comes without them."""
        nodes = map(self.debug.node, self.debug.items(variable.get("templateParams")))
        arguments = [
            each["value"].split()[-1] if "value" in each else self.types.read(each.get("type")).name
            for each in nodes
        ]
        return f"<{', '.join(arguments)}>" if arguments else ""

    def _type(self, reference: str | None, size: int) -> CType:
        return self.types.read(reference) if reference else CType(f"{size} bytes", "opaque", size)

    def _parameter_layout(self, text: str) -> Layout:
        aggregate = re.search(r" by(?:val|ref)\((.*)\)(?: align (\d+))?", text)
        if aggregate is None:
            return layout_of(leading_type(text), self.module)
        natural = layout_of(leading_type(aggregate[1]), self.module)
        declared = int(aggregate[2] or natural.alignment)
        # NVPTX never places an aggregate below its IR type's own alignment.
        alignment = declared if self.module.is_amdgcn else max(declared, natural.alignment)
        return Layout(natural.size, alignment)

    def _max_threads(self, function: Symbol) -> int:
        bound = re.search(
            r'"nvvm\.maxntid"="(\d+)|"amdgpu-flat-work-group-size"="\d+,(\d+)',
            self.module.function_attributes(function),
        )
        return min(int(bound[1] or bound[2]), _MAX_THREADS) if bound else _MAX_THREADS

    def _shared_bytes(self, function: Symbol) -> int:
        used = (self.module.symbols[name] for name in self.module.reachable([function.name]))
        return sum(
            layout_of(each.value_type, self.module).size
            for each in used
            if not each.is_function and each.is_defined and each.address_space == SHARED_SPACE
        )
