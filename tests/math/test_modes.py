"""--use_fast_math, --math=vendor, and the code that calls become."""

import math
from pathlib import Path

import pytest
from support import PROGRAMS, pyoffload

from offload.codeobjects import read_code_object
from offload.vendor_tools import find_libdevice, find_rocm_bitcode

MODES = Path(__file__).with_name("modes.cu")
SUM = math.sqrt(2) + 1 / 3 + math.log(5) + math.erf(1) + math.e


def results(device, *flags):
    return [float(line) for line in device.run(MODES, flags=flags).stdout.split()]


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
def test_fast_math_puts_the_intrinsics_in_place_of_the_functions(device):
    sine_gap, exp_gap, power, total, pole = results(device)
    assert 0 not in (sine_gap, exp_gap)
    assert (power, total, pole) == (-8, pytest.approx(SUM, rel=1e-6), math.inf)

    sine_gap, exp_gap, power, total, pole = results(device, "--use_fast_math")
    assert (sine_gap, exp_gap, total, pole) == (0, 0, pytest.approx(SUM, rel=1e-6), math.inf)
    assert math.isnan(power)  # __powf takes the logarithm of its base.


def ptx_of(folder, parameter, statement, *flags):
    source, ptx = folder / "kernel.cu", folder / "kernel.ptx"
    source.write_text(f"__global__ void kernel({parameter}) {{ {statement}; }}")
    pyoffload("build", source, *flags, "--arch", "sm_90", "--device-only", "-o", ptx)
    return ptx.read_text()


def test_fast_math_relaxes_floats_and_leaves_doubles_alone(tmp_path):
    statement = "*x = sqrtf(x[1]) + x[2] / x[3]; *y /= 49"
    ptx = ptx_of(tmp_path, "float* x, double* y", statement, "--use_fast_math")
    assert "sqrt.approx.ftz.f32" in ptx
    assert "div.approx.ftz.f32" in ptx
    assert "div.rn.f64" in ptx


def test_calls_with_constant_arguments_cost_nothing(tmp_path):
    ptx = ptx_of(tmp_path, "double* x", "*x = log(2.0) + logf(3) + acos(-1.0) + pow(2.0, 31.5)")
    assert "approx" not in ptx
    assert "fma" not in ptx


def test_our_tables_leave_constant_memory_to_the_program(tmp_path):
    ptx = ptx_of(tmp_path, "double* x", "*x = sin(*x) + j0(*x) + erfinv(*x)")
    assert "double_quadrants" in ptx
    assert ".const" not in ptx


@pytest.mark.thorough
@pytest.mark.devices("gfx1100", "nvidia")
def test_the_vendors_library_can_take_the_place_of_ours(device):
    if not (find_libdevice() if device.name == "nvidia" else find_rocm_bitcode()):
        pytest.skip("the vendor's device library is not installed")
    source = PROGRAMS / "device_math.cu"
    our_table = b"erfinv_edge"
    assert our_table in device.build(source).read_bytes()
    assert our_table not in device.build(source, flags=["--math=vendor"]).read_bytes()
    assert device.run(source, flags=["--math=vendor"]).stdout == "ok\n"


def test_sine_and_cosine_of_one_angle_share_its_reduction(tmp_path):
    same, different = (
        ptx_of(tmp_path, "double* x", f"*x = sin(x[0]) + cos(x[{index}])").count("fma.rn.f64")
        for index in (0, 1)
    )
    assert same <= different - 4


def test_huge_angles_cost_an_amd_kernel_no_call(tmp_path):
    source, hsaco = tmp_path / "kernel.cu", tmp_path / "kernel.hsaco"
    source.write_text("__global__ void kernel(float* x) { *x = sinf(*x) + tan(double(x[1])); }")
    pyoffload("build", source, "--arch", "gfx1100", "--device-only", "-o", hsaco)
    (used,) = read_code_object(hsaco.read_bytes(), hsaco.name).resources.values()
    assert used.scalar_registers < 32  # A call puts its stack pointer in s32.
