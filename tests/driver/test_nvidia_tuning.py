"""What the NVIDIA backend does beyond LLVM's defaults, as seen in the PTX."""

import re
from pathlib import Path

import pytest
from support import pyoffload

SOURCE = r"""
#define EACH for (int i = threadIdx.x; i < n; i += blockDim.x)
extern "C" {
__global__ void sum(const int* in, int* out, int n) {
  int total = 0;
  EACH total += in[i];
  *out = total;
}
__global__ void copy_restricted(const int* __restrict__ in, int* __restrict__ out, int n) {
  EACH out[i] = in[i];
}
__global__ void copy_overlapping(const int* in, int* out, int n) { EACH out[i] = in[i]; }
__global__ void poll(const volatile int* in, int* out, int n) {
  int total = 0;
  EACH total += in[i];
  *out = total;
}
__global__ void kept_rolled(const int* in, int* out, int n) {
  int total = 0;
#pragma unroll 1
  EACH total += in[i];
  *out = total;
}
__global__ void guarded_root(float* x) { *x = *x < 0 ? 0 : sqrtf(*x); }
__global__ void constant_root(float* x) { *x = sqrtf(6.25f); }
}
"""


@pytest.fixture(scope="module")
def kernels(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tuning")
    Path(folder, "k.cu").write_text(SOURCE)
    ptx = folder / "k.ptx"
    pyoffload("build", "k.cu", "--device-only", "--arch", "sm_90", "-o", ptx, cwd=folder)
    return dict(re.findall(r"\.entry (\w+)(.*?)\n}", ptx.read_text(), re.S))


@pytest.mark.parametrize(
    ("name", "loads"),
    [("sum", 5), ("copy_restricted", 5), ("copy_overlapping", 1), ("poll", 1), ("kept_rolled", 1)],
)
def test_a_strided_loop_is_unrolled_only_if_its_loads_can_overlap(kernels, name, loads):
    assert len(re.findall(r"ld\.(?:volatile\.)?global", kernels[name])) == loads


def test_a_square_root_stays_behind_its_guard(kernels):
    assert re.search(r"\bbra\b.*sqrt\.rn\.f32", kernels["guarded_root"], re.S)


def test_the_square_root_of_a_constant_is_folded(kernels):
    assert "sqrt" not in kernels["constant_root"]
