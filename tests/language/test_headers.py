"""The vendors' headers work alone, also under a compiler that knows nothing of GPUs."""

import sys

import pytest
from support import ROOT, execute, pyoffload

HEADERS = ROOT / "headers"
LAYOUT = """
#include <vector_functions.h>
#include <device_launch_parameters.h>
#include <device_functions.h>
__cuda_builtin_vector_align8(pair, short first; short second;);
struct __device_builtin__ __builtin_align__(16) padded { char byte; };
int main(void) {
  const double4 wide = make_double4(1, 2, 3, 4);
  return !(wide.w == 4 && __alignof__(double4) == 16 && sizeof(char3) == 3 && sizeof(dim3) == 12 &&
           __alignof__(short4) == 8 && sizeof(struct pair) == 8 && sizeof(struct padded) == 16);
}
"""
HIP_ON_THE_HOST = """
#include <hip/hip_vector_types.h>
#include <hip/hip_cooperative_groups.h>
#include <metal_integer>
int main() { return !(2 * float2(1, 2) == float2(2, 4) && metal::reverse_bits(6u) == 0x60000000); }
"""


@pytest.mark.parametrize(
    ("compiler", "standard", "text"),
    [("gcc", "c99", LAYOUT), ("g++", "c++11", LAYOUT), ("g++", "c++17", HIP_ON_THE_HOST)],
    ids=["C", "C++11", "HIP vectors"],
)
def test_vector_types_work_under_gcc(tmp_path, compiler, standard, text):
    source, program = tmp_path / "host.c", tmp_path / "host"
    source.write_text(text)
    execute(compiler, f"-std={standard}", "-Wall", "-Werror", "-I", HEADERS, source, "-o", program)
    execute(program)


@pytest.mark.thorough
@pytest.mark.parametrize("standard", ["c++14", "c++23"])
@pytest.mark.parametrize(("source", "arch"), [("groups.cu", "sm_60"), ("hip.hip", "gfx900")])
def test_the_oldest_targets_build_under_each_standard(tmp_path, standard, source, arch):
    path = ROOT / f"tests/programs/language_{source}"
    flags = [f"-std={standard}", "--device-only", "--arch", arch]
    pyoffload("build", path, *flags, "-o", tmp_path / "code.offload")


@pytest.mark.thorough
def test_the_support_page_is_current():
    execute(sys.executable, "-m", "tools.generate_support", "--check")
