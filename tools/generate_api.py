"""Writes the files that follow from the API headers. Run it after changing one of them.

HIP's declarations are CUDA's, respelt. The per-thread and driver twins of an entry point only
forward to it.
"""

from __future__ import annotations

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
HEADERS = ROOT / "headers"
API = HEADERS / "offload" / "api"
NOTICE = "// Written by tools/generate_api.py from {source}.\n"

SHARED_HEADERS = (
    "types.h",
    "graph_types.h",
    "calls.h",
    "memory_calls.h",
    "graph_calls.h",
    "overloads.h",
    "texture_types.h",
    "texture_calls.h",
)
SHARED_DRIVER_HEADERS = ("texture_types.h", "texture_calls.h")

# Every other name trades "cuda" for "hip".
HIP_NAMES = {
    "CUevent_st": "ihipEvent_t",
    "CUfunc_st": "ihipModuleSymbol_t",
    "CUgraphExec_st": "hipGraphExec",
    "CUgraphNode_st": "hipGraphNode",
    "CUgraph_st": "ihipGraph",
    "CUmemPoolHandle_st": "ihipMemPoolHandle_t",
    "CUstream_st": "ihipStream_t",
    "cudaDevP2PAttrCudaArrayAccessSupported": "hipDevP2PAttrHipArrayAccessSupported",
    "cudaFuncCache": "hipFuncCache_t",
    "cudaLimit": "hipLimit_t",
    "cudaPointerAttributes": "hipPointerAttribute_t",
}

# Every other name of the driver API trades "cu" for "hip", and "CU" or "CUDA" for "HIP".
HIP_DRIVER_NAMES = {
    "CUarray": "hipArray_t",
    "CUarray_format": "hipArray_Format",
    "CUdeviceptr": "hipDeviceptr_t",
    "CUmipmappedArray": "hipMipmappedArray_t",
    "CUresult": "hipError_t",
    "CUstream": "hipStream_t",
    "CUsurfObject": "hipSurfaceObject_t",
    "CUtexObject": "hipTextureObject_t",
}

DECLARATION = re.compile(
    r"(?P<name>\w+)\((?P<parameters>[^;{}#]*?)\)\s*"
    r"__OFFLOAD_(?:DRIVER_)?(?P<stream>STREAM_)?ENTRY\((?P<entry>\w+)\);"
)


@dataclass(frozen=True)
class Call:
    entry: str
    parameters: tuple[str, ...]
    uses_default_stream: bool

    @property
    def signature(self) -> str:
        return ", ".join(self.parameters)

    @property
    def arguments(self) -> str:
        return ", ".join(parameter.split()[-1] for parameter in self.parameters)


def respell(text: str) -> str:
    def hip_name(match: re.Match[str]) -> str:
        return HIP_NAMES.get(match[0], match[0].replace("cuda", "hip"))

    return re.sub(r"\b(?:make_cuda|cuda|CU)[A-Za-z]\w+", hip_name, text)


def respell_driver(text: str) -> str:
    def hip_name(match: re.Match[str]) -> str:
        prefix = "hip" if match[1] == "cu" else "HIP"
        return HIP_DRIVER_NAMES.get(match[0], prefix + match[2])

    text = text.replace("__OFFLOAD_DRIVER_", "__OFFLOAD_").replace('include "', 'include "module_')
    return re.sub(r"\b(CUDA|CU|cu(?=[A-Z]))(\w+)", hip_name, text)


def read_calls(paths: list[Path]) -> list[Call]:
    """One for each entry point, however many names it has."""
    calls: dict[str, Call] = {}
    for path in paths:
        text = re.sub(r"//.*|\s*__OFFLOAD_DEFAULT\(\w+\)", "", path.read_text())
        for match in DECLARATION.finditer(text):
            listed = (" ".join(each.split()) for each in match["parameters"].split(","))
            parameters = tuple(each for each in listed if each != "void")
            call = Call(match["entry"], parameters, bool(match["stream"]))
            calls.setdefault(call.entry, call)
    return list(calls.values())


def per_thread_twin(call: Call, result: str, entry: str) -> str:
    return (
        f"OFFLOAD_EXPORT {result} pyoffload_{entry}({call.signature});\n"
        f"OFFLOAD_EXPORT {result} pyoffload_{entry}_ptsz({call.signature}) {{\n"
        "const offload::PerThreadDefault scope;\n"
        f"return pyoffload_{entry}({call.arguments});\n}}\n"
    )


def driver_twin(call: Call) -> str:
    return (
        f"OFFLOAD_EXPORT int pyoffload_{call.entry}({call.signature});\n"
        f"OFFLOAD_EXPORT CUresult pyoffload_{call.entry}_driver({call.signature}) {{\n"
        "const offload::DriverCall call;\n"
        f"return CUresult(call.result(pyoffload_{call.entry}({call.arguments})));\n}}\n"
    )


def twins_file(summary: str, header: str, twins: list[str]) -> str:
    preamble = f'// {summary}\n#include <{header}>\n\n#include "core/twins.h"\n\n'
    return NOTICE.format(source="the API headers") + preamble + "\n".join(twins)


def generated_files() -> dict[Path, str]:
    files = {}
    for name in SHARED_HEADERS:
        text = respell((API / "cuda" / name).read_text())
        files[API / "hip" / name] = NOTICE.format(source=f"../cuda/{name}") + text
    for name in SHARED_DRIVER_HEADERS:
        text = respell_driver((API / "driver" / name).read_text())
        files[API / "hip" / f"module_{name}"] = NOTICE.format(source=f"../driver/{name}") + text

    folder = ROOT / "offload" / "native" / "api" / "generated"
    runtime = read_calls(
        sorted((API / "hip").glob("module_*.h")) + sorted((API / "cuda").glob("*.h"))
    )
    files[folder / "per_thread_twins.cpp"] = twins_file(
        "The entry points for which the default stream is the thread's own.",
        "hip/hip_runtime_api.h",
        [
            respell(per_thread_twin(call, "int", call.entry))
            for call in runtime
            if call.uses_default_stream
        ],
    )

    driver = read_calls([API / "driver" / "calls.h", API / "driver" / "texture_calls.h"])
    files[folder / "driver_twins.cpp"] = twins_file(
        "The entry points of cuda.h.",
        "cuda.h",
        [driver_twin(call) for call in driver]
        + [
            per_thread_twin(call, "CUresult", f"{call.entry}_driver")
            for call in driver
            if call.uses_default_stream
        ],
    )
    return files


def main() -> None:
    files = generated_files()
    for path, text in files.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    subprocess.run(["clang-format", "-i", *files], check=True)


if __name__ == "__main__":
    main()
