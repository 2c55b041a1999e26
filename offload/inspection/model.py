"""What an inspection finds. `pyoffload inspect --json` prints these classes, field by field."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from typing import Any, Literal

JSON_VERSION = 1

Space = Literal["shared", "constant", "device", "managed"]
Limit = Literal["registers", "scalar registers", "shared memory", "blocks", "block size"]
Topic = Literal["private-memory", "spills", "double-constant", "divergent-barrier", "lane-mask"]
Category = Literal["correctness", "performance"]


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str

    def __str__(self) -> str:
        return f"{self.type} {self.name}".rstrip()


@dataclass(frozen=True)
class Occupancy:
    """How full one multiprocessor (AMD: compute unit or work-group processor) can get."""

    block_size: int
    dynamic_shared_bytes: int
    blocks: int
    waves: int
    max_waves: int
    limited_by: tuple[Limit, ...]  # empty when it is full

    @property
    def fraction(self) -> float:
        return self.waves / self.max_waves


@dataclass(frozen=True)
class Resources:
    """What a kernel uses on one architecture. None is unknown, or means nothing there."""

    arch: str
    wave_size: int
    max_threads: int
    shared_bytes: int  # static, for each block
    private_bytes: int | None = None  # this and the registers are for each thread
    registers: int | None = None
    scalar_registers: int | None = None
    accumulator_registers: int | None = None
    spilled_registers: int | None = None  # AMD counts registers, and ptxas bytes
    spill_store_bytes: int | None = None
    spill_load_bytes: int | None = None
    code_bytes: int | None = None
    occupancy: Occupancy | None = None
    notes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Kernel:
    name: str
    symbol: str
    parameters: tuple[Parameter, ...]
    file: str = ""
    line: int = 0
    attributes: tuple[str, ...] = ()
    launch_bounds: tuple[int, ...] = ()
    resources: tuple[Resources, ...] = ()

    def on(self, arch: str) -> Resources:
        return {each.arch: each for each in self.resources}[arch]


@dataclass(frozen=True)
class Function:
    """A device or host-device function, or the template of a kernel."""

    name: str
    result: str
    parameters: tuple[Parameter, ...]
    file: str
    line: int
    attributes: tuple[str, ...]
    template_parameters: tuple[str, ...] = ()


@dataclass(frozen=True)
class Variable:
    name: str
    space: Space
    type: str
    size: int | None
    file: str = ""
    line: int = 0
    attributes: tuple[str, ...] = ()
    function: str | None = None  # the one that declares it, if any


@dataclass(frozen=True)
class Advice:
    topic: Topic
    category: Category
    message: str
    fix: str
    file: str
    line: int
    column: int = 0
    architectures: tuple[str, ...] = ()


@dataclass(frozen=True)
class CodeFile:
    """A code object, under the name that `--extract` gives it."""

    name: str
    arch: str
    kind: str
    data: bytes


@dataclass(frozen=True)
class Inspection:
    file: str
    kind: str  # source, program, library, archive, object, bundle, hsaco, cubin or ptx
    architectures: tuple[str, ...]
    kernels: tuple[Kernel, ...]
    templates: tuple[Function, ...] = ()
    functions: tuple[Function, ...] = ()
    variables: tuple[Variable, ...] = ()
    advice: tuple[Advice, ...] = ()
    notes: tuple[str, ...] = ()
    code_objects: tuple[CodeFile, ...] = ()

    def to_json(self) -> dict[str, Any]:
        code_objects = [
            {"name": each.name, "arch": each.arch, "kind": each.kind, "size": len(each.data)}
            for each in self.code_objects
        ]
        fields = asdict(self, dict_factory=_with_lists)
        return {"version": JSON_VERSION, **fields, "code_objects": code_objects}

    def __repr__(self) -> str:
        kernels = ", ".join(kernel.name for kernel in self.kernels) or "no kernels"
        return f"<Inspection of {self.file} for {', '.join(self.architectures)}: {kernels}>"


def _with_lists(items: list[tuple[str, Any]]) -> dict[str, Any]:
    return {key: list(value) if isinstance(value, tuple) else value for key, value in items}
