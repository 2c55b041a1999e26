"""How a dialect is chosen, and which macros each pass sees."""

import re
from pathlib import Path

import pytest
from support import pyoffload

from offload.driver.dialect import detect_language
from offload.options import Language

PASSES = ("host", "gfx90a", "sm_90", "cpu")
HARDWARE = {"host": set(), "gfx90a": {"__AMDGCN__", "__gfx90a__"}, "sm_90": {"__NVPTX__"}}


@pytest.mark.parametrize(
    ("name", "text", "language"),
    [
        ("a.cu", "", Language.CUDA),
        ("a.CU", "", Language.CUDA),
        ("a.cu", "  #  include <hip/hip_runtime.h>", Language.HIP),
        ("a.cu", "// #include <hip/hip_runtime.h>", Language.CUDA),
        ("a.cpp", '#include "cuda_runtime.h"', Language.CUDA),
        ("a.cpp", "#include <vector>", Language.HIP),
        ("a.c", "#include <cuda_runtime_api.h>", Language.C),
    ],
)
def test_the_dialect_follows_the_includes_and_then_the_name(name, text, language):
    assert detect_language(Path(name), text) is language


def macros_by_pass(dialect):
    arguments = ("-x", dialect, "-", "-E", "-dM", "--arch", ",".join(PASSES[1:]))
    lines = pyoffload("build", *arguments, input="").stdout.splitlines()
    # Each pass lists its macros in order, so the list starts again with each.
    passes = [{}]
    for name, value in re.findall(r"(?m)^#define (\w+)\S* ?(.*)", "\n".join(lines)):
        if name in passes[-1]:
            passes.append({})
        passes[-1][name] = value
    return dict(zip(PASSES, passes, strict=True))


def check_hardware_macros(name, macros):
    seen = {each for each in macros if re.fullmatch(r"__(AMDGCN|NVPTX|gfx\w+)__", each)}
    assert seen == HARDWARE.get(name, set())
    assert "__PYOFFLOAD__" in macros


def test_the_cuda_dialect_shows_nothing_of_hip():
    for name, macros in macros_by_pass("cuda").items():
        check_hardware_macros(name, macros)
        assert {"__CUDACC__", "CUDART_VERSION"} <= macros.keys()
        assert [each for each in macros if each.startswith("__HIP")] == []
        assert macros.get("__CUDA_ARCH__") == {"host": None, "sm_90": "900"}.get(name, "700")


def test_the_hip_dialect_shows_nothing_of_cuda():
    for name, macros in macros_by_pass("hip").items():
        check_hardware_macros(name, macros)
        assert {"__HIP__", "__HIPCC__", "__HIP_PLATFORM_AMD__", "HIP_VERSION"} <= macros.keys()
        assert [each for each in macros if each.startswith("__CUDA")] == []
        assert ("__HIP_DEVICE_COMPILE__" in macros) == (name != "host")
