import shutil

import pytest
from support import execute, pyoffload

SOURCE = """\
__global__ void scale(float* data, float factor) {
  __shared__ float tile[64];
  int index = blockIdx.x * blockDim.x + threadIdx.x;
  tile[threadIdx.x] = index * factor;
  __syncthreads();
  data[index] = tile[63 - threadIdx.x];
}
int main() {
  float* data;
  cudaMalloc(&data, 256 * sizeof(float));
  scale<<<4, 64>>>(data, 0.5f);
  return cudaDeviceSynchronize();
}
"""

pytestmark = pytest.mark.skipif(not shutil.which("gdb"), reason="gdb is not installed")


def debug(folder, flag, *commands):
    (folder / "scale.cu").write_text(SOURCE)
    pyoffload("build", "scale.cu", "--arch", "cpu", "-g", flag, cwd=folder)
    script = [word for each in commands for word in ("-ex", each)]
    return execute("gdb", "-nx", "-batch", *script, "./scale", cwd=folder).stdout


def test_a_conditional_breakpoint_shows_one_thread(tmp_path):
    output = debug(
        tmp_path,
        "-G",
        "break scale.cu:6 -force-condition if threadIdx.x == 5 && blockIdx.x == 2 && index > 0",
        "run",
        "info locals",
        "print threadIdx",
        "print gridDim.x",
        "print tile[63]",
        "continue",
    )
    assert "factor=0.5) at scale.cu:6" in output
    assert "index = 133\n" in output
    assert "$1 = {x = 5, y = 0, z = 0}\n$2 = 4\n$3 = 95.5\n" in output
    assert "exited normally" in output


def test_a_breakpoint_also_stops_in_optimised_code(tmp_path):
    condition = "break scale.cu:4 -force-condition if threadIdx.x == 9"
    output = debug(tmp_path, "-O2", condition, "run", "print threadIdx")
    assert "$1 = {x = 9, y = 0, z = 0}" in output
