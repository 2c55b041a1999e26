"""What a build is asked to do, however the request was spelt."""

from __future__ import annotations

from dataclasses import asdict, dataclass
from enum import Enum
from pathlib import Path
from typing import Any


class Language(Enum):
    """CUDA and HIP are compiled for the host and every device, the others for the host alone."""

    CUDA = "cuda"
    HIP = "hip"
    CXX = "c++"
    C = "c"

    @property
    def has_device_code(self) -> bool:
        return self in (Language.CUDA, Language.HIP)


class Product(Enum):
    """From the last stage of a build to the first."""

    PROGRAM = "program"
    SHARED_LIBRARY = "shared library"
    DEVICE_LINK = "device link"
    OBJECT = "object"
    DEVICE_CODE = "device code"
    PREPROCESSED = "preprocessed source"
    DEPENDENCIES = "dependencies"


@dataclass(frozen=True)
class Source:
    path: Path
    language: Language | None = None  # None: decided from the file's name and text


@dataclass(frozen=True)
class DeviceOptions:
    """Everything that shapes device code after the front end."""

    optimization: str = "3"
    debug: bool = False
    line_info: bool = False
    check: bool = False
    fast_math: bool = False
    flush_subnormals: bool = False  # fast_math does too
    vendor_math: bool = False
    max_registers: int | None = None
    ptxas_flags: tuple[str, ...] = ()
    llvm_flags: tuple[str, ...] = ()
    cpu_fibers_only: bool = False
    expose_statics: bool = False  # The host may reach every variable by name.

    @property
    def llvm_arguments(self) -> tuple[str, ...]:
        return tuple(word for flag in self.llvm_flags for word in ("-mllvm", flag))

    @property
    def keeps_debug_info(self) -> bool:
        return self.debug or self.line_info or self.check

    def to_json(self) -> dict[str, Any]:
        """Only what differs from the defaults."""
        defaults = asdict(DeviceOptions())
        return {key: value for key, value in asdict(self).items() if value != defaults[key]}

    @staticmethod
    def from_json(data: dict[str, Any]) -> DeviceOptions:
        fields: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value for key, value in data.items()
        }
        return DeviceOptions(**fields)


@dataclass(frozen=True)
class DependencyOptions:
    """The -M family."""

    system_headers: bool = True
    file: Path | None = None
    rule_targets: tuple[str, ...] = ()
    phony_headers: bool = False


@dataclass(frozen=True)
class Options:
    # In command-line order, which the linker depends on: sources, files to link, and link flags.
    inputs: tuple[Source | Path | str, ...] = ()
    architectures: tuple[str, ...] = ()
    host_only: bool = False  # for no architecture, whichever are named
    product: Product = Product.PROGRAM
    output: Path | None = None
    # What --device-only writes: "bundle" or a kind of image. By default the output's name decides.
    code_object: str | None = None
    compile_flags: tuple[str, ...] = ()  # for every pass
    host_flags: tuple[str, ...] = ()
    device_flags: tuple[str, ...] = ()
    standard: str | None = None
    device: DeviceOptions = DeviceOptions()
    relocatable_device_code: bool = False
    per_thread_stream: bool = False
    warp_size: int | None = None
    dependencies: DependencyOptions | None = None
    toolchain: str | None = None
    host_compiler: str | None = None
    use_cache: bool = True
    save_temps: bool = False
    temps_folder: Path | None = None
    dry_run: bool = False
    verbose: bool = False
    jobs: int | None = None

    @property
    def sources(self) -> tuple[Source, ...]:
        return tuple(each for each in self.inputs if isinstance(each, Source))

    @property
    def files(self) -> tuple[Path, ...]:
        """Every input that is a file, compiled or linked."""
        named = (each for each in self.inputs if not isinstance(each, str))
        return tuple(each.path if isinstance(each, Source) else each for each in named)
