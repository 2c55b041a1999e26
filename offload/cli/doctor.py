"""pyoffload doctor"""

from __future__ import annotations

import json
import os
import platform
import shutil
import textwrap
from collections.abc import Callable, Iterator
from dataclasses import asdict
from typing import Any

import click

from offload.cache import open_cache
from offload.configuration import load_configuration
from offload.errors import OffloadError
from offload.machine import find_gpus
from offload.target import VENDORS
from offload.toolchain import find_compiler, find_gxx, find_toolchain
from offload.vendor_libraries import NVIDIA_LIBRARIES
from offload.vendor_tools import find_libdevice, find_ptxas, find_rocm_bitcode
from offload.version import VERSION

_NARROWEST_COLUMN = 30


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def doctor(as_json: bool) -> None:
    """Show the toolchain, the GPUs and the architectures. Fails if nothing can be built."""
    findings = _examine()
    if as_json:
        click.echo(json.dumps(findings, indent=2))
    else:
        _print_table(findings)
    if findings["problems"]:
        raise SystemExit(1)


def _examine() -> dict[str, Any]:
    cache = open_cache()
    configuration = load_configuration(cache)
    problems: list[str] = []

    def attempt(find: Callable[[], Any]) -> Any:
        try:
            return find()
        except OffloadError as error:
            if str(error) not in problems:
                problems.append(str(error))
            return None

    toolchains: dict[str, dict[str, str]] = {}
    for name, spec in configuration.toolchains.items():
        try:
            compiler = find_compiler(spec, cache)
            toolchains[name] = {"clang": compiler.clang[0], "version": compiler.version}
        except OffloadError as error:
            toolchains[name] = {"unavailable": error.message}
    ptxas = attempt(lambda: find_ptxas(cache))
    libdevice, rocm = find_libdevice(), find_rocm_bitcode()
    targets = configuration.architectures.values()
    return {
        "version": VERSION,
        "python": platform.python_version(),
        "toolchain": attempt(lambda: find_toolchain(configuration, cache).name),
        "toolchains": toolchains,
        "gxx": attempt(lambda: str(find_gxx(cache)[0])),
        "ptxas": ptxas and {"path": str(ptxas.path), "version": ptxas.version},
        "libdevice": libdevice and str(libdevice),
        "rocm_device_libraries": rocm and str(rocm),
        "nvidia_libraries": [each.name for each in NVIDIA_LIBRARIES if each.is_installed],
        "gpus": [asdict(gpu) for gpu in find_gpus()],
        "architectures": {
            vendor: [each.arch for each in targets if each.vendor == vendor]
            for vendor in VENDORS.values()
        },
        "configuration": list(map(str, configuration.files)),
        "cache": str(cache.root),
        "problems": problems,
    }


def _rows(findings: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "pyoffload", f"{findings['version']} on Python {findings['python']}"
    for name, row in findings["toolchains"].items():
        state = row.get("unavailable") or f"Clang {row['version']}, {row['clang']}"
        yield f"toolchain {name}", state + " (in use)" * (name == findings["toolchain"])
    if findings["toolchain"] and findings["toolchain"] not in findings["toolchains"]:
        yield "toolchain", f"{findings['toolchain']} (in use)"
    yield "g++", findings["gxx"] or "not found"
    ptxas = findings["ptxas"]
    without_ptxas = "not found (optional): NVIDIA's driver compiles the PTX at start"
    yield "ptxas", f"{ptxas['version']}, {ptxas['path']}" if ptxas else without_ptxas
    for label, key in (("libdevice", "libdevice"), ("ROCm libraries", "rocm_device_libraries")):
        yield label, findings[key] or "not found (optional): only --math=vendor uses it"
    yield "NVIDIA libraries", ", ".join(findings["nvidia_libraries"]) or "none (optional)"
    gpus = [f"{gpu['name']} ({gpu['arch']})" for gpu in findings["gpus"]]
    yield "GPUs", "\n".join(gpus) or "none: use --arch cpu, or --emulate for AMD code"
    for vendor, names in findings["architectures"].items():
        yield f"{vendor} targets", " ".join(names)
    yield "configuration", "\n".join(findings["configuration"])
    yield "cache", findings["cache"]
    for problem in findings["problems"]:
        yield "problem", problem


def _print_table(findings: dict[str, Any]) -> None:
    """Paths stay whole, so that they can be copied."""
    rows = list(_rows(findings))
    indent = max(len(label) for label, _ in rows) + 2
    width = max(shutil.get_terminal_size().columns - indent, _NARROWEST_COLUMN)
    wrapper = textwrap.TextWrapper(width, break_long_words=False, break_on_hyphens=False)
    colour = False if os.environ.get("NO_COLOR") else None  # None leaves it to the terminal.
    for label, text in rows:
        lines = [line for paragraph in text.splitlines() for line in wrapper.wrap(paragraph)]
        heading = click.style(label.ljust(indent), "red" if label == "problem" else None, bold=True)
        click.echo(heading + f"\n{'':{indent}}".join(lines), color=colour)


def main(arguments: list[str]) -> None:
    doctor.main(arguments, "pyoffload doctor")
