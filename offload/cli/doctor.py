"""pyoffload doctor"""

from __future__ import annotations

import json
import platform
from collections.abc import Callable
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


def _print_table(findings: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(Column(style="bold"), Column(overflow="fold"), box=None, show_header=False)
    table.add_row("pyoffload", f"{findings['version']} on Python {findings['python']}")
    for name, row in findings["toolchains"].items():
        state = row.get("unavailable") or f"Clang {row['version']}, {row['clang']}"
        table.add_row(f"toolchain {name}", state + " (in use)" * (name == findings["toolchain"]))
    if findings["toolchain"] and findings["toolchain"] not in findings["toolchains"]:
        table.add_row("toolchain", f"{findings['toolchain']} (in use)")
    table.add_row("g++", findings["gxx"] or "not found")
    ptxas = findings["ptxas"]
    without_ptxas = "not found (optional): NVIDIA's driver compiles the PTX at start"
    table.add_row("ptxas", f"{ptxas['version']}, {ptxas['path']}" if ptxas else without_ptxas)
    for label, key in (("libdevice", "libdevice"), ("ROCm libraries", "rocm_device_libraries")):
        table.add_row(label, findings[key] or "not found (optional): only --math=vendor uses it")
    table.add_row("NVIDIA libraries", ", ".join(findings["nvidia_libraries"]) or "none (optional)")
    gpus = [f"{gpu['name']} ({gpu['arch']})" for gpu in findings["gpus"]]
    table.add_row("GPUs", "\n".join(gpus) or "none: use --arch cpu, or --emulate for AMD code")
    for vendor, names in findings["architectures"].items():
        table.add_row(f"{vendor} targets", " ".join(names))
    table.add_row("configuration", "\n".join(findings["configuration"]))
    table.add_row("cache", findings["cache"])
    for problem in findings["problems"]:
        table.add_row("problem", problem, style="red")
    Console(markup=False, highlight=False, emoji=False).print(table)


def main(arguments: list[str]) -> None:
    doctor.main(arguments, "pyoffload doctor")
