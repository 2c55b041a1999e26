"""Device functions and variables across files and static libraries."""

from pathlib import Path

import pytest
from support import execute, pyoffload

LIBRARY = """
__device__ int offset = 100;
__constant__ int factor = 1;
__managed__ int calls;
static __device__ int own = 1;
static __global__ void set_own() { own = 10; }
__device__ int transform(int x) { atomicAdd(&calls, 1); return x * factor + offset + own; }
void prepare() { set_own<<<1, 1>>>(); }
"""
PROGRAM = """
extern __constant__ int factor;
extern __managed__ int calls;
__device__ int transform(int x);
void prepare();
static __device__ int own = 2;
static __global__ void set_own() { own = transform(own); }
int main() {
  int three = 3, result;
  cudaMemcpyToSymbol(factor, &three, sizeof three);
  prepare();
  set_own<<<1, 1>>>();
  cudaMemcpyFromSymbol(&result, own, sizeof result);
  printf("%d %d", result, calls);
}
"""
RESULT = "116 1"


@pytest.fixture
def sources(write):
    return write("main.cu", PROGRAM), write("library.cu", LIBRARY)


def test_sources_share_device_functions_and_variables(sources, device):
    assert device.run(*sources, flags=["-rdc=true"]).stdout == RESULT


@pytest.mark.devices("cpu", "nvidia")
@pytest.mark.parametrize("separate_step", [False, True])
def test_device_code_is_linked_from_a_static_library(sources, device, separate_step):
    pyoffload("build", *sources, "-c", "-fgpu-rdc", "--arch", device.arch)
    execute("ar", "rcs", "libshared.a", "library.o")
    inputs = ["main.o", "-L.", "-lshared"]
    if separate_step:
        pyoffload("build", *inputs, "--device-link", "-o", "device.o")
        inputs.append("device.o")
    assert pyoffload("run", *inputs, env=device.environment).stdout == RESULT


def test_a_function_from_another_file_is_inlined(sources):
    pyoffload("build", *sources, "--device-only", "--arch", "sm_90", "-o", "all.ptx")
    ptx = Path("all.ptx").read_text()
    assert ptx.count(".entry") == 2 and ".func" not in ptx


def test_objects_for_different_architectures_are_named(sources):
    for source, arch in zip(sources, ("cpu", "gfx1100"), strict=True):
        pyoffload("build", source, "-c", "-fgpu-rdc", "--arch", arch)
    said = pyoffload("build", "main.o", "library.o", check=False).stderr
    assert "main.o has cpu; library.o has gfx1100" in said


def test_flags_that_only_the_objects_were_given_reach_the_back_end(sources):
    flags = ("-c", "-fgpu-rdc", "--arch", "sm_90", "--max-registers", "40")
    pyoffload("build", sources[0], *flags, "-lineinfo")
    pyoffload("build", sources[1], *flags)
    pyoffload("build", "main.o", "library.o", "--device-link", "-o", "device.o")
    linked = Path("device.o").read_bytes()
    assert b".maxnreg 40" in linked and b".loc" in linked.replace(b".local", b"")


def test_objects_with_different_warp_sizes_are_named(write):
    for name, size in (("a", 32), ("b", 64)):
        source = write(f"{name}.hip", f"__global__ void {name}() {{}}")
        pyoffload("build", source, "-c", "-fgpu-rdc", "--warp-size", size)
    assert "a.o has 32; b.o has 64" in pyoffload("build", "a.o", "b.o", check=False).stderr
