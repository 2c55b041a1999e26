import subprocess
from pathlib import Path

import pytest
from support import PROGRAMS

HEADERS = Path(__file__).parents[2] / "headers"

IMPLICIT_CONVERSIONS = """
#include <hip/hip_fp8.h>
#include <hip/hip_runtime.h>
#include <cstdio>
struct __hip_fp8_e4m3_fnuz;
__global__ void convert(float x) {
  const __hip_fp8_e4m3_fnuz number = x;
  const __half wide = number;
  const __hip_fp8x2_e5m2 pair = __half2(wide, __half(-1.4f));
  const float2 both = pair;
  const float single = number;
  printf("%g %g %g", single, both.x, both.y);
}
int main() {
  convert<<<1, 1>>>(1000);
  return hipDeviceSynchronize();
}
"""

WITHDRAWN_OPERATORS = """
#define __CUDA_NO_FP8_CONVERSION_OPERATORS__
#include <cuda_fp8.h>
#include <type_traits>
static_assert(std::is_constructible<__nv_fp8_e4m3, float>::value, "");
static_assert(!std::is_constructible<float, __nv_fp8_e4m3>::value, "");
"""

WITHDRAWN_CONVERSIONS = """
#define __CUDA_NO_FP8_CONVERSIONS__
#include <cuda_fp8.h>
#include <type_traits>
static_assert(!std::is_constructible<__nv_fp8_e4m3, float>::value, "");
"""


def test_a_plain_host_compiler_gives_the_recorded_bits(tmp_path):
    flags = ["-std=c++11", "-O1", "-Wall", "-Wextra", "-Werror", f"-I{HEADERS}", "-xc++"]
    subprocess.run(["g++", *flags, PROGRAMS / "numeric_fp8.cu", "-o", tmp_path / "fp8"], check=True)
    assert subprocess.check_output([tmp_path / "fp8"], text=True).endswith("ok\n")


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
def test_hip_types_convert_implicitly(device, tmp_path):
    source = tmp_path / "implicit.hip"
    source.write_text(IMPLICIT_CONVERSIONS)
    assert device.run(source).stdout == "240 256 -1.5"


@pytest.mark.parametrize(
    "source", [WITHDRAWN_OPERATORS, WITHDRAWN_CONVERSIONS], ids=["operators", "conversions"]
)
def test_macros_withdraw_the_conversions(source):
    command = ["g++", "-fsyntax-only", f"-I{HEADERS}", "-xc++", "-"]
    subprocess.run(command, input=source, text=True, check=True)
