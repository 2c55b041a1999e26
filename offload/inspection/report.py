"""One self-contained page. Its script draws everything from the data that is gathered here."""

from __future__ import annotations

import base64
import hashlib
import os.path
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from offload.demangle import demangle
from offload.driver.build import open_build
from offload.inspection.figures import COLUMNS, figures
from offload.inspection.listing import Listing, assembly_listing, entry_points, ir_listing
from offload.inspection.model import Inspection, Kernel, Resources
from offload.inspection.occupancy import Launch, occupancy
from offload.inspection.positions import Locator, SourceTexts
from offload.inspection.sources import inspect_sources
from offload.inspection.stages import Compiled, Request, compile_stages
from offload.ir.module import Module, unescape
from offload.options import Options

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = ("elements.js", "syntax.js", "pane.js", "plot.js", "report.js")
_PLOTTED_BLOCK_SIZES = range(32, 1025, 32)

Json = dict[str, Any]


@dataclass
class _Files:
    """Numbers the source files as they come up."""

    numbers: dict[str, int] = field(default_factory=dict)

    def number(self, name: str) -> int:
        return self.numbers.setdefault(os.path.normpath(name), len(self.numbers))

    def to_json(self) -> list[Json]:
        sources = SourceTexts()
        return [{"name": name, "lines": sources.lines(name)} for name in self.numbers]


def render_report(options: Options, launch: Launch) -> str:
    files = _Files()
    with open_build(options) as build:
        for unit in build.units:
            files.number(str(unit.path))
        found = inspect_sources(build, launch)
        stages = ("prepared", "optimized", "asm")
        requests = [Request(each, stages, with_lines=True) for each in build.contexts]
        code = [_code(each, found, files) for each in compile_stages(build, requests)]
        data = {
            "columns": COLUMNS,
            "blockSizes": list(_PLOTTED_BLOCK_SIZES),
            "architectures": code,
            "kernels": [_kernel(each, launch, files) for each in found.kernels],
            "advice": [{**asdict(each), "file": files.number(each.file)} for each in found.advice],
        }
        return _page(found.file, {**data, "files": files.to_json()})


def _kernel(kernel: Kernel, launch: Launch, files: _Files) -> Json:
    return {
        "name": kernel.name,
        "signature": f"{kernel.name}({', '.join(map(str, kernel.parameters))})",
        "file": files.number(kernel.file),
        "line": kernel.line,
        "resources": [
            {
                "arch": used.arch,
                "figures": figures(used),
                "notes": used.notes,
                "curve": _curve(used, launch),
            }
            for used in kernel.resources
        ],
    }


def _curve(used: Resources, launch: Launch) -> list[float]:
    """The occupancy at each block size that the kernel can be launched with."""
    sizes = (size for size in _PLOTTED_BLOCK_SIZES if size <= used.max_threads)
    points = (occupancy(used, replace(launch, block_size=size)) for size in sizes)
    return [round(point.fraction, 3) for point in points if point]


def _code(compiled: Compiled, found: Inspection, files: _Files) -> Json:
    module = Module.parse(compiled.text("optimized"))
    prepared = Module.parse(compiled.text("prepared"))
    assembly = assembly_listing(compiled.text("asm"), Locator(prepared))
    return {
        "name": compiled.context.target.arch,
        "ir": _listing(ir_listing(module), found, files),
        "asm": _listing(assembly, found, files),
    }


def _listing(listing: Listing, found: Inspection, files: _Files) -> Json:
    """Each function once, however many kernels reach it."""
    numbers: dict[str, int] = {}
    by_kernel = [
        [
            numbers.setdefault(name, len(numbers))
            for name in listing.reached_from(entry_points(kernel.symbol, listing.functions))
        ]
        for kernel in found.kernels
    ]
    functions = [
        {
            "name": demangle(unescape(name)),
            "lines": [
                [text, files.number(place.file), place.line] if place else [text]
                for text, place in listing.functions[name]
            ],
        }
        for name in numbers
    ]
    return {"functions": functions, "byKernel": by_kernel}


def _page(title: str, data: Json) -> str:
    import jinja2

    environment = jinja2.Environment(autoescape=True)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script = "\n".join((_PAGE / name).read_text("utf-8") for name in _SCRIPTS)
    return environment.from_string((_PAGE / "report.html").read_text("utf-8")).render(
        title=title.encode(errors="replace").decode(),
        data=data,
        style=(_PAGE / "report.css").read_text("utf-8"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
