import subprocess
from pathlib import Path

import pytest
from support import pyoffload

HERE = Path(__file__).parent
HEADERS = HERE.parents[1] / "headers"
USUAL_ULPS = 0.51
ULPS = {"hrcp": 0.5, "hsqrt": 0.5, "htanh_approx": 1}

OWN_HALF = """
#include <cstdio>
typedef unsigned short half;
struct half2 {};
int main() { std::puts("ok"); }
"""

OWN_OPERATORS = """
#include <cuda_fp16.h>
#include <cstdio>
#include <type_traits>
static_assert(!std::is_convertible<float, half>::value);
int operator+(const half&, const half&) { return 1; }
int operator+(const half2&, const half2&) { return 2; }
int main() { std::printf("%d", (half() + half()) + (half2() + half2())); }
"""

BFLOAT16_COMPARISON = """
#include <cuda_bf16.h>
__global__ void compare(const nv_bfloat16* x, bool* less) { *less = x[0] < x[1]; }
"""


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
def test_math_functions_round_to_a_neighbour_on_every_operand(device):
    rows = [line.split() for line in device.run(HERE / "half_math.cu").stdout.splitlines()]
    assert len(rows) == 26
    for type_, name, error in rows:
        assert float(error) <= ULPS.get(name, USUAL_ULPS), (type_, name)


def test_a_plain_host_compiler_computes_in_half(tmp_path):
    flags = ["-std=c++11", "-O1", "-Wall", "-Wextra", "-Werror", f"-I{HEADERS}"]
    subprocess.run(["g++", *flags, HERE / "host_half.cpp", "-o", tmp_path / "half"], check=True)
    assert subprocess.check_output([tmp_path / "half"], text=True) == "ok\n"


@pytest.mark.devices("cpu")
@pytest.mark.parametrize("suffix", [".cu", ".hip"])
def test_a_program_may_define_half_itself(device, tmp_path, suffix):
    source = tmp_path / f"own{suffix}"
    source.write_text(OWN_HALF)
    assert device.run(source).stdout == "ok\n"


@pytest.mark.devices("cpu")
def test_macros_withdraw_the_operators_and_conversions(device, tmp_path):
    source = tmp_path / "own.cu"
    source.write_text(OWN_OPERATORS)
    withdrawn = ["HALF_OPERATORS", "HALF2_OPERATORS", "HALF_CONVERSIONS"]
    assert device.run(source, flags=[f"-D__CUDA_NO_{name}__" for name in withdrawn]).stdout == "3"


def test_fast_math_compares_bfloat16_with_an_instruction_that_exists(tmp_path):
    source, ptx = tmp_path / "compare.cu", tmp_path / "compare.ptx"
    source.write_text(BFLOAT16_COMPARISON)
    pyoffload("build", source, "--use_fast_math", "--arch", "sm_90", "--device-only", "-o", ptx)
    assert "setp.lt.bf16" in ptx.read_text()
