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
#define COUNT_LETTERS(third)                              \
  int a = 0, b = 0, c = n;                                \
  _Pragma("unroll 1") for (int i = 0; i < n; ++i) {       \
    if (text[i] == 'a') ++a;                              \
    else if (text[i] == 'b') ++b;                         \
    else if (text[i] == 'c') third;                       \
  }                                                       \
  *out = make_int3(a, b, c);
__global__ void cheap_cases(const char* text, int3* out, int n) { COUNT_LETTERS(++c) }
__global__ void dividing_case(const char* text, int3* out, int n) { COUNT_LETTERS(c /= b) }
__global__ void loading_case(const char* text, int3* out, int n) { COUNT_LETTERS(c += text[a]) }
#define NEAREST                                                                \
  float nearest = 1e9f;                                                        \
  for (int i = 0; i < n; ++i) {                                                \
    const float2 point = points[i];                                            \
    nearest = fminf(nearest, point.x * point.x + point.y * point.y + *out);    \
  }                                                                            \
  *out = nearest;
__global__ void nearest(const float2* points, float* out, int n) { NEAREST }
__global__ __maxnreg__(40) void own_limit(const float2* points, float* out, int n) { NEAREST }
__global__ __launch_bounds__(256, 8) void own_bounds(const float2* points, float* out, int n) {
  NEAREST
}
__global__ void waiting(const float* in, float* out, int n) {
  for (int i = 0; i < n; ++i) {
    out[i] = in[i] + in[i + n] + in[i + 2 * n] + in[i + 3 * n];
    __syncthreads();
  }
}
__global__ void crowded(const float* in, float* out, int n) {
  float sums[80] = {};
  for (int i = 0; i < n; ++i) {
    _Pragma("unroll") for (int j = 0; j < 80; ++j) sums[j] += in[80 * i + j];
  }
  _Pragma("unroll") for (int j = 0; j < 80; ++j) out[j] = sums[j];
}
__global__ void local_bytes(const int* in, int* out) {
  char counts[16] = {};
  ++counts[in[0]];
  *out = counts[in[1]];
}
__global__ void rotate(float2* points, float angle) {
  float2 held[8];
  for (int i = 0; i < 8; ++i) held[i] = points[i];
  for (int i = 0; i < 8; ++i) {
    held[i] = make_float2(held[i].x * cosf(angle * i), held[i].y * sinf(angle * i));
  }
  for (int i = 0; i < 8; ++i) points[i] = held[7 - i];
}
__global__ void atomics(float* real) {
  __shared__ float sum;
  __shared__ unsigned count;
  __shared__ unsigned long long bits;
  real[1] = atomicAdd(&sum, 1) + atomicAdd(&count, 1) + atomicXor(&bits, 1) + atomicAdd(real, 1);
  asm volatile("{ .reg .pred p; setp.eq.u32 p, 0, 0; @p red.shared.add.f64 [0], 1.0; }");
}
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


def test_a_short_counted_loop_gets_sixteen_copies(kernels):
    blocks = re.split(r"\$L__BB", kernels["nearest"])
    assert max(block.count("ld.global") for block in blocks) == 16


@pytest.mark.parametrize(
    ("name", "limits"),
    [
        ("nearest", ["64"]),
        ("own_limit", ["40"]),
        ("own_bounds", []),
        ("waiting", []),
        ("crowded", []),
        ("guarded_root", []),
    ],
)
def test_only_a_small_kernel_with_loads_to_overlap_gets_more_registers(kernels, name, limits):
    assert re.findall(r"\.maxnreg (\d+)", kernels[name]) == limits


def test_a_local_array_of_bytes_is_cleared_in_wide_stores(kernels):
    assert kernels["local_bytes"].count("st.local") <= 3


def test_a_local_array_stays_in_registers_through_a_loop_with_math(kernels):
    assert ".local" not in kernels["rotate"]


def test_a_square_root_stays_behind_its_guard(kernels):
    assert re.search(r"\bbra\b.*sqrt\.rn\.f32", kernels["guarded_root"], re.S)


def test_the_square_root_of_a_constant_is_folded(kernels):
    assert "sqrt" not in kernels["constant_root"]


def test_a_switch_becomes_selects_only_if_every_case_is_cheap_and_safe(kernels):
    def branches(name):
        return len(re.findall(r"@!?%p\d+ bra", kernels[name]))

    assert branches("cheap_cases") == 2  # into the loop, and around it
    assert branches("dividing_case") > 2
    assert branches("loading_case") > 2


def test_the_atomics_that_ptxas_makes_loops_of_never_open_a_block(kernels):
    separated = re.findall(r"pmevent\.mask 0; (?:@p )?\w+\S*\.(\w+\.\w+)\s", kernels["atomics"])
    assert separated == ["add.f32", "xor.b64", "add.f64"]
