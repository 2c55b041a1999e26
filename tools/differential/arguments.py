"""Random kernel parameters: scalars, vectors, and structures with padding and alignment."""

from dataclasses import dataclass, field
from random import Random

from tools.differential.expressions import TYPES, constant

_VECTORS = {
    "char3": ("i8", "xyz"),
    "uchar4": ("u8", "xyzw"),
    "short2": ("i16", "xy"),
    "int3": ("i32", "xyz"),
    "float2": ("f32", "xy"),
    "float4": ("f32", "xyzw"),
    "double2": ("f64", "xy"),
}


@dataclass(frozen=True)
class Layout:
    type_name: str
    initializer: str
    scalars: tuple[tuple[str, str], ...]
    """The type of each scalar inside, and the text that selects it."""


@dataclass
class Layouts:
    random: Random
    prefix: str
    definitions: list[str] = field(default_factory=list)

    def any(self, depth: int = 2) -> Layout:
        kind = self.random.random()
        if kind < 0.35 and depth > 0:
            return self._structure(depth)
        if kind < 0.5:
            name = self.random.choice(sorted(_VECTORS))
            element, members = _VECTORS[name]
            values = ", ".join(constant(self.random, element) for _ in members)
            return Layout(
                name, f"make_{name}({values})", tuple((element, f".{m}") for m in members)
            )
        name = self.random.choice(TYPES)
        return Layout(name, constant(self.random, name), ((name, ""),))

    def _array(self) -> tuple[Layout, int]:
        element = self.random.choice(TYPES)
        length = self.random.randint(1, 5)
        values = ", ".join(constant(self.random, element) for _ in range(length))
        scalars = tuple((element, f"[{index}]") for index in range(length))
        return Layout(element, f"{{{values}}}", (*scalars, (element, f"[t % {length}]"))), length

    def _structure(self, depth: int) -> Layout:
        fields, values = [], []
        scalars: list[tuple[str, str]] = []
        for index in range(self.random.randint(1, 4)):
            member, length = (
                self._array() if self.random.random() < 0.3 else (self.any(depth - 1), 0)
            )
            fields.append(f"{member.type_name} m{index}{f'[{length}]' if length else ''};")
            values.append(member.initializer)
            scalars += [(element, f".m{index}{path}") for element, path in member.scalars]
        name = f"{self.prefix}_struct{len(self.definitions)}"
        alignment = "alignas(16) " if self.random.random() < 0.2 else ""
        self.definitions.append(f"struct {alignment}{name} {{ {' '.join(fields)} }};")
        return Layout(name, f"{name}{{{', '.join(values)}}}", tuple(scalars))
