import re
from pathlib import Path

import pytest
from cpu import random_kernels
from support import PROGRAMS, execute, pyoffload

from offload.backends.cpu.levels import AVX2, AVX512, machine_level

HERE = Path(__file__).parent
FIBERS_ONLY = {"PYOFFLOAD_CPU_LEVEL": "1"}

needs_avx2 = pytest.mark.skipif(machine_level() < AVX2, reason="vector loops need AVX2")


def build(source, folder, *flags, level=None):
    """Returns the program, and why some of its kernels have no vector loops."""
    program = folder / "program"
    arguments = (source, "--arch=cpu", "-w", "-I", PROGRAMS, "-o", program, *flags)
    pyoffload(
        "build",
        *arguments,
        "--save-temps",
        "--temps-dir",
        folder,
        env={"PYOFFLOAD_CPU_LEVEL": level},
    )
    lowered = next(folder.glob("*.lower.ll")).read_text()
    return program, dict(re.findall(r"(?m)^; (\w+).* has no vector loops because it (.*)", lowered))


def functions_in(folder):
    return next(folder.glob("*.lower.ll")).read_text().split("\ndefine ")


def assert_loops_agree_with_fibers(folder, seed, kernels, level):
    if machine_level() < level:
        pytest.skip("this processor's vectors are narrower")
    source = folder / "random.cu"
    source.write_text(random_kernels.program(seed, kernels))
    program, on_fibers = build(source, folder, level=level)
    assert len(on_fibers) < kernels / 3
    loops = execute(program).stdout.splitlines()
    assert len(loops) == 3 * kernels
    assert loops == execute(program, env=FIBERS_ONLY).stdout.splitlines()


@pytest.mark.parametrize("level", [AVX2, AVX512])
def test_loops_agree_with_fibers(tmp_path, level):
    assert_loops_agree_with_fibers(tmp_path, 2, 10, level)


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(100, 106))
def test_loops_agree_with_fibers_on_more_kernels(tmp_path, seed):
    assert_loops_agree_with_fibers(tmp_path, seed, 20, (AVX2, AVX512)[seed % 2])


@needs_avx2
@pytest.mark.parametrize("level", [None, pytest.param(AVX2, marks=pytest.mark.thorough)])
def test_loops_agree_with_fibers_on_every_kind_of_value(tmp_path, level):
    program, on_fibers = build(HERE / "values.cu", tmp_path, level=level)
    assert on_fibers == {}
    loops = execute(program).stdout
    assert loops.count("\n") == 9
    assert loops == execute(program, env=FIBERS_ONLY).stdout


@pytest.fixture(scope="module")
def idioms(tmp_path_factory):
    return build(HERE / "idioms.cu", tmp_path_factory.mktemp("idioms"))


@pytest.mark.parametrize("threads", [1, 3])
@pytest.mark.parametrize("level", [None, 1, 3])
def test_waiting_and_sharing_work_on_every_path(idioms, level, threads):
    env = {"PYOFFLOAD_CPU_LEVEL": level, "PYOFFLOAD_CPU_THREADS": threads}
    assert execute(idioms[0], env=env).stdout == "ok\n"


@needs_avx2
def test_only_doubtful_kernels_stay_on_fibers(idioms):
    reasons = idioms[1]
    assert reasons["lock_within_warp"] == "may wait for another thread in a loop"
    assert reasons["take_turns_by_compare_and_swap"] == "may wait for another thread in a loop"
    assert reasons["shuffle_on_both_sides"] == "has warp operations on both sides of a branch"
    assert "wait" not in reasons.get("count_in_a_volatile_local", "")
    assert reasons.keys().isdisjoint(
        {
            "sum_in_lockstep",
            "rotate_with_syncwarp",
            "stride_then_barrier",
            "add_by_compare_and_swap",
        }
    )


def test_unoptimised_kernels_wait_and_share_too(tmp_path):
    program, _ = build(HERE / "idioms.cu", tmp_path, "-G")
    assert execute(program).stdout == "ok\n"


@needs_avx2
@pytest.mark.parametrize("level", [None, pytest.param(AVX2, marks=pytest.mark.thorough)])
def test_blocks_are_joined_only_where_a_kernel_cannot_tell(tmp_path, level):
    program, on_fibers = build(HERE / "joining.cu", tmp_path, level=level)
    assert on_fibers == {}
    # With many workers, blocks are cut into parts too.
    for threads in (1, 3, 20):
        assert execute(program, env={"PYOFFLOAD_CPU_THREADS": threads}).stdout == "ok\n"
    loops = [each for each in functions_in(tmp_path) if ".loops(" in each.partition("\n")[0]]
    assert len(loops) == 16
    for function in loops:
        header = function.partition("\n")[0]
        assert ("%is_as_wide" in function) == ("joins_" in header), header


def test_bursts_of_launches_lose_no_work_whether_awaited_or_not(tmp_path):
    program, _ = build(HERE / "bursts.cu", tmp_path)
    for threads in (1, 2, 5):
        assert execute(program, env={"PYOFFLOAD_CPU_THREADS": threads}).stdout == "ok\n"


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    folder = tmp_path_factory.mktemp("failures")
    (folder / "failures.cu").write_text("""
        __global__ void crash(int* data) {
          if (blockIdx.x == 2) data[threadIdx.x / 37 * (1L << 40)]++;
        }
        __device__ int depth(int n) { volatile int frame[64] = {}; return depth(n + 1) + frame[1]; }
        __global__ void recurse(int* data) { data[threadIdx.x] = depth(0); }
        __global__ void trap(int*) { if (threadIdx.x == 21 && blockIdx.x == 1) __builtin_trap(); }
        int main(int, char** argv) {
          int* data;
          cudaMalloc(&data, 256);
          (*argv[1] == 'c' ? crash : *argv[1] == 'r' ? recurse : trap)<<<4, 64>>>(data);
          return cudaDeviceSynchronize() % 100 + 1;
        }""")
    return build(folder / "failures.cu", folder)[0]


@pytest.mark.parametrize(
    ("name", "error", "words"),
    [
        ("crash", 700, "block (2, 0, 0), thread (37, 0, 0) accessed the invalid address"),
        ("recurse", 700, "overflowed its stack"),
        ("trap", 719, "block (1, 0, 0), thread (21, 0, 0) trapped"),
    ],
)
def test_a_failing_thread_fails_the_launch_and_is_named(failures, name, error, words):
    result = execute(failures, name, check=False)
    assert words in result.stderr
    assert result.returncode == error % 100 + 1


@pytest.mark.parametrize("variable", ["PYOFFLOAD_CPU_THREADS", "PYOFFLOAD_CPU_LEVEL"])
@pytest.mark.parametrize("value", ["0", "2x", "100000"])
def test_a_run_says_when_it_ignores_a_setting(idioms, variable, value):
    result = execute(idioms[0], env={variable: value})
    assert result.stdout == "ok\n"
    assert result.stderr.count(f"ignoring {variable}='{value}'") == 1


def test_an_unknown_level_is_refused():
    arguments = ("build", HERE / "idioms.cu", "--arch=cpu", "-###")
    result = pyoffload(*arguments, env={"PYOFFLOAD_CPU_LEVEL": "avx"}, check=False)
    assert "PYOFFLOAD_CPU_LEVEL is 'avx'" in result.stderr
    assert result.returncode != 0


@needs_avx2
def test_memory_is_prefetched_only_where_addresses_jump(tmp_path):
    (tmp_path / "patterns.cu").write_text("""
        #define KERNEL(name) extern "C" __global__ void name(const float* in, float* out, int n)
        __device__ int first() { return blockIdx.x * blockDim.x + threadIdx.x; }
        KERNEL(in_order) { out[first()] = in[first()]; }
        KERNEL(along_rows) { out[blockIdx.y * n + first()] = in[threadIdx.y * n + first()]; }
        KERNEL(row_for_each_block) { out[first()] = in[blockIdx.x * n + threadIdx.x]; }
        KERNEL(long_constant_rows) { out[blockIdx.x * 4096 + threadIdx.x] = 1; }
        KERNEL(striding) { for (int i = first(); i < n; i += gridDim.x * blockDim.x) out[i] = 1; }
        int main() {}""")
    build(tmp_path / "patterns.cu", tmp_path)
    functions = functions_in(tmp_path)
    prefetching = {re.search(r"@(\w+)", each)[1] for each in functions if "llvm.prefetch" in each}
    assert prefetching == {"row_for_each_block", "long_constant_rows", "striding"}
