"""What clangd needs to read CUDA and HIP sources as our host pass does."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any

from offload.driver import frontend
from offload.driver.prelude import INCLUDE_PRELUDE
from offload.driver.runner import working_folder
from offload.driver.tools import Tools, find_tools
from offload.driver.unit import read_input, read_units
from offload.errors import OffloadError
from offload.files import replace_file
from offload.options import Language, Options

COMPILE_COMMANDS = Path("compile_commands.json")
_PATTERNS = {Language.CUDA: r".*\.(cu|cuh|CU)", Language.HIP: r".*\.hip"}
# What CMake and Meson write for nvcc and hipcc, and clang would stumble over.
_NOT_FOR_CLANG = (
    *("-forward-unknown*", "--generate-code*", "-gencode*", "-arch*", "--arch*", "-Xcompiler*"),
    *("-Xptxas*", "--expt-*", "--extended-lambda", "-rdc*", "-dc", "-lineinfo", "-G", "-ccbin*"),
    *("--use_fast_math", "-use_fast_math", "--default-stream*", "-maxrregcount*", "-x"),
    *("--offload-arch*", "--options-file", "-Wno-deprecated-gpu-targets", "-Werror=cross-*"),
)


def clangd_configuration() -> str:
    import yaml

    tools = find_tools()
    fragments = [
        {
            "If": {"PathMatch": pattern},
            "CompileFlags": {
                "Compiler": "clang++",
                "Remove": list(_NOT_FOR_CLANG),
                # The project's own standard must win over our default.
                "Add": [x for x in _flags(language, Options(), tools) if not x.startswith("-std=")],
            },
        }
        for language, pattern in _PATTERNS.items()
    ]
    return yaml.safe_dump_all(fragments, sort_keys=False, allow_unicode=True).rstrip()


def update_compile_commands(options: Options) -> None:
    """Adds the sources' entries to those that other builds have left."""
    tools, folder = find_tools(options.toolchain, options.host_compiler), str(Path.cwd())
    entries = {(each.get("directory"), each.get("file")): each for each in _existing_entries()}
    with working_folder() as work:
        for unit in read_units(options, work):
            file = frontend.as_argument(unit.path)
            arguments = ["clang++", *_flags(unit.language, options, tools), "-c", file]
            entries[folder, file] = {"directory": folder, "file": file, "arguments": arguments}
    replace_file(COMPILE_COMMANDS, json.dumps(list(entries.values()), indent=2).encode() + b"\n")


def _existing_entries() -> list[dict[str, Any]]:
    try:
        entries = json.loads(read_input(COMPILE_COMMANDS)) if COMPILE_COMMANDS.exists() else []
        return [dict(each) for each in entries]
    except (ValueError, TypeError) as error:
        raise OffloadError(
            f"{COMPILE_COMMANDS} is not a list of compile commands", fix="mend it or delete it"
        ) from error


def _flags(language: Language, options: Options, tools: Tools) -> list[str]:
    """clangd brings its own compiler and builtin headers."""
    flags = frontend.host_flags(language, options, tools.toolchain, (), INCLUDE_PRELUDE)
    if not language.has_device_code:
        return [*flags[1:], "-x", language.value]
    return [*flags[len(tools.toolchain.clang) :], "-xhip"]
