import re
from pathlib import Path

import pytest
from support import PROGRAMS, execute, pyoffload

HERE = Path(__file__).parent
IMPATIENT = {"PYOFFLOAD_CHECK_PATIENCE": "0.2"}
PLANTED = {
    mark[1]: (number, mark[2])
    for number, line in enumerate((HERE / "bugs.cu").read_text().splitlines(), 1)
    if (mark := re.search(r";  // (\w+): (.*)", line))
}


def errors_in(text):
    return [(int(line), kind) for line, kind in re.findall(r"(?m)^.*:(\d+): error: (.*)", text)]


@pytest.fixture(scope="module")
def bugs(tmp_path_factory):
    program = tmp_path_factory.mktemp("bugs") / "bugs"
    pyoffload("build", HERE / "bugs.cu", "--check", "-o", program)
    return lambda name: execute(program, name, env=IMPATIENT, check=False)


@pytest.mark.parametrize("name", PLANTED)
def test_a_planted_bug_is_reported_once_at_its_line(bugs, name):
    result = bugs(name)
    assert errors_in(result.stderr) == [PLANTED[name]], result.stderr
    assert f"in kernel {name}(int*), block (" in result.stderr
    assert result.returncode == 1


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("global_underrun", "write of 4 bytes, 4 bytes before a device allocation of 1024 bytes"),
        ("atomic_overrun", "thread (63, 0, 0)\n  atomic operation of 4 bytes, just past the end"),
        ("freed", "passed as 'data', which has been freed"),
        ("local_overrun", "the local variable 'local' (16 bytes)"),
        ("shared_through_pointer", "just past the end of the shared variable 'tile' (252 bytes)"),
        ("partly_written", "thread (63, 0, 0)\n  read of 4 bytes, at offset 252 of"),
        ("overwritten_early", "with the read by thread (0, 0, 0) at "),
        ("inactive_lane", "thread (4, 0, 0)\n  it takes a value from lane 20"),
        ("too_many_sums", "thread (2, 0, 0)\n  read of 4 bytes, at offset 8 of the shared"),
        ("too_many_sums", "thread (0, 0, 0) uses it at "),
        ("heap_freed", "at offset 8 of a block of 12 bytes"),
        ("smaller_in_stream", "just past the end of a device allocation of 800 bytes"),
        ("barrier_in_helper", f"bugs.cu:{PLANTED['barrier_in_helper'][0] + 4}\n"),
    ],
)
def test_a_report_names_the_thread_and_the_memory(bugs, name, words):
    assert words in bugs(name).stderr


def test_a_leak_is_only_a_warning(bugs):
    result = bugs("leak")
    assert "warning: leak: 1024 bytes in 1 allocation" in result.stderr
    assert result.returncode == 0
    assert bugs("nothing").stderr == ""


@pytest.mark.parametrize("flags", ["-O3", pytest.param("-G", marks=pytest.mark.thorough)])
def test_correct_idioms_get_no_report(flags):
    result = pyoffload("run", HERE / "idioms.cu", "-I", PROGRAMS, "--check", flags)
    assert errors_in(result.stderr) == []
    assert result.stdout == "ok\n"


@pytest.mark.parametrize("host", ["host.cu", pytest.param("host.c", marks=pytest.mark.thorough)])
def test_a_program_that_loads_a_checked_module_runs_on_the_cpu_and_fails(tmp_path, host):
    (tmp_path / "race.cu").write_text("""extern "C" __global__ void race() {
        __shared__ int cell; cell = threadIdx.x; }""")
    (tmp_path / host).write_text("""#include <cuda.h>
        int main() {
          CUcontext context; CUmodule module; CUfunction race;
          cuInit(0); cuDevicePrimaryCtxRetain(&context, 0); cuCtxSetCurrent(context);
          cuModuleLoad(&module, "race.offload"); cuModuleGetFunction(&race, module, "race");
          cuLaunchKernel(race, 1, 1, 1, 2, 1, 1, 0, 0, 0, 0); cuCtxSynchronize();
          return 0;
        }""")
    pyoffload("build", "race.cu", "--check", "--device-only", "-o", "race.offload", cwd=tmp_path)
    pyoffload("build", host, "--check", "-o", "host", cwd=tmp_path)
    # g++ compiles a C file, which thus knows nothing of --check.
    device = {"PYOFFLOAD_DEVICE": "cpu" if host == "host.c" else None}
    result = execute("./host", cwd=tmp_path, env=device, check=False)
    assert (errors_in(result.stderr), result.returncode) == ([(2, "race on shared memory")], 1)


def test_a_wave_of_64_lanes_exposes_code_written_for_32(tmp_path):
    source = tmp_path / "wave.hip"
    source.write_text("""#include <hip/hip_runtime.h>
        __device__ int out[32];
        __global__ void sum() {
          if (threadIdx.x < 32) out[threadIdx.x] = __shfl_down(1, 16);
        }
        int main() { sum<<<1, 64>>>(); return hipDeviceSynchronize(); }""")
    assert pyoffload("run", source, "--check").returncode == 0
    wide = pyoffload("run", source, "--check", "--warp-size", "64", check=False)
    assert errors_in(wide.stderr) == [(4, "shuffle from an inactive lane")]


@pytest.mark.thorough
@pytest.mark.parametrize("source", sorted(HERE.glob("faults/*.cu")), ids=lambda path: path.stem)
def test_a_faulty_program_is_reported_at_a_marked_line(source):
    lines = source.read_text().splitlines()
    result = pyoffload("run", source, "--check", check=False)
    [(line, _)] = errors_in(result.stderr)
    assert lines[line - 1].endswith("// fault")
    assert result.returncode == 1


@pytest.mark.thorough
@pytest.mark.parametrize(
    "name",
    [
        "api_textures",
        "device_atomics",
        "device_groups",
        "device_stdlib",
        "language_groups",
        "api_grid_sync",
        "api_memory",
        "libc_heap",
    ],
)
def test_a_correct_program_gets_no_report(name):
    result = pyoffload("run", PROGRAMS / f"{name}.cu", "--check")
    assert result.stdout.endswith("ok\n")
