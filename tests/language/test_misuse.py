"""What a target lacks, or a program gets wrong, is named at the program's own line."""

import pytest
from support import pyoffload

GROUPS = "#include <cooperative_groups.h>\nnamespace cg = cooperative_groups;\n"
ZEROED = "struct Zeroed { int value = 0; };"
WMMA = "nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> sum;"


def compile_kernel(folder, name, preamble, body, arch):
    source = folder / name
    source.write_text(f"{preamble}\n#line 50\n__global__ void kernel(int* out) {{ {body} }}\n")
    return pyoffload("build", name, "--device-only", "--arch", arch, cwd=folder, check=False)


@pytest.mark.parametrize(
    ("preamble", "body", "arch", "message"),
    [
        ("#include <mma.h>", WMMA, "gfx1100", "only NVIDIA targets from sm_70"),
        ("#include <mma.h>", WMMA, "cpu", "only NVIDIA targets from sm_70"),
        ("__global__ void child() {}", "child<<<1, 1>>>();", "sm_90", "device-side launch"),
        (GROUPS, "cg::this_cluster().sync();", "sm_90", "clusters are not supported"),
        (GROUPS, "cg::tiled_partition<24>(cg::this_thread_block());", "cpu", "a power of two"),
        (
            GROUPS,
            "cg::reduce(cg::this_grid(), 1, cg::plus<int>());",
            "cpu",
            "takes a thread_block_tile",
        ),
        (ZEROED, "__shared__ Zeroed zeroed;", "sm_90", "alignas(T) __shared__ char bytes"),
        ("", "cudaGraphicsResource* buffer;", "sm_90", "sharing memory with OpenGL"),
    ],
    ids=[
        "wmma on AMD",
        "wmma on the CPU",
        "launch",
        "cluster",
        "tile size",
        "reduce a grid",
        "shared constructor",
        "graphics",
    ],
)
def test_a_missing_feature_is_a_compile_error(tmp_path, preamble, body, arch, message):
    result = compile_kernel(tmp_path, "kernel.cu", preamble, body, arch)
    assert result.returncode != 0
    assert message in result.stderr
    assert "kernel.cu:50:" in result.stderr


def test_a_32_bit_mask_in_hip_is_refused_only_where_a_wave_has_64_lanes(tmp_path):
    body = "*out = __ballot_sync(0xffffffff, *out);"
    assert compile_kernel(tmp_path, "kernel.hip", "", body, "gfx1100").returncode == 0
    result = compile_kernel(tmp_path, "kernel.hip", "", body, "gfx90a")
    assert "a mask must have 64 bits" in result.stderr
    assert "kernel.hip:50:" in result.stderr


def test_a_register_limit_must_be_positive_on_any_target(tmp_path):
    result = compile_kernel(
        tmp_path, "kernel.cu", "__global__ __maxnreg__(0) void no();", "", "cpu"
    )
    assert "__maxnreg__ takes a positive number" in result.stderr


def test_cuda_vectors_have_no_operators(tmp_path):
    result = compile_kernel(tmp_path, "kernel.cu", "", "int2 a{}; *out = (a + a).x;", "cpu")
    assert "invalid operands to binary expression ('int2' and 'int2')" in result.stderr


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
def test_a_grid_barrier_in_an_ordinary_launch_stops_and_says_why(device):
    source = device.folder / "ordinary.cu"
    source.write_text(
        f"{GROUPS}__global__ void kernel() {{ cg::this_grid().sync(); }}\n"
        "int main() { kernel<<<1, 32>>>(); return cudaDeviceSynchronize() == cudaErrorAssert; }\n"
    )
    result = device.run(source, check=False)
    assert "started by a cooperative launch" in result.stderr
    assert result.returncode == 1
