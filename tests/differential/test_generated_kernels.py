import hashlib
import shutil

import pytest
from support import nvidia_arch

from tools.differential.kernels import generate_kernel, generate_program
from tools.differential.targets import disagreements, run_on

QUICK = ("cpu", "cpu,--cpu-fibers", "gfx1100", "gfx90a")
UNOPTIMISED = ("cpu", "cpu,-O0", "gfx1100,-O0", "gfx90a,-O0", "gfx942,-O1")
OTHER_CHIPS = ("cpu", "gfx900", "gfx942", "gfx950", "gfx1012", "gfx1030", "gfx1151", "gfx1200")
# LLVM miscompiled the first four for AMD. The last one shifts by the high half of a register.
ONCE_WRONG = (1939, 2358, 3099, 3524, 3645)
CARRY = """
#include "check.h"
constexpr unsigned long long factor = 0x9e3779b97f4a7c15;
__global__ void add_without_overflow(unsigned long long* values) {
  const unsigned long long product = values[threadIdx.x] * factor;
  values[threadIdx.x] = product + 5 < product ? ~0ull : product + 5;
}
int main() {
  unsigned long long* values;
  CHECK(cudaMallocManaged(&values, 64 * sizeof *values));
  for (int index = 0; index < 64; ++index) values[index] = index * 0x123456789abcdef;
  add_without_overflow<<<1, 64>>>(values);
  CHECK(cudaDeviceSynchronize());
  int wrong = 0;
  for (int index = 0; index < 64; ++index) {
    wrong += values[index] != index * 0x123456789abcdef * factor + 5;
  }
  printf("%d wrong", wrong);
}
"""


def compare(targets, seeds, folder):
    source = folder / "kernels.cu"
    source.write_text(generate_program(seeds))
    results = {target: run_on(target, source) for target in targets}
    assert len(set(results[targets[0]].values())) == len(seeds)
    return disagreements(results)


@pytest.mark.parametrize(
    ("targets", "seeds"),
    [
        pytest.param(QUICK, range(20), id="quick"),
        pytest.param(UNOPTIMISED, range(20, 50), id="unoptimised", marks=pytest.mark.thorough),
        pytest.param(
            ("cpu", "cpu,--check"), range(80, 110), id="checked", marks=pytest.mark.thorough
        ),
        pytest.param(OTHER_CHIPS, range(50, 80), id="other chips", marks=pytest.mark.thorough),
    ],
)
def test_generated_kernels_agree(targets, seeds, tmp_path):
    assert compare(targets, seeds, tmp_path) == []


def test_the_kernels_that_once_disagreed_agree(tmp_path):
    digest = hashlib.sha256(generate_program(ONCE_WRONG).encode()).hexdigest()
    assert digest.startswith("e4962e27797d"), (
        "the generator changed: save these kernels as a source file"
    )
    assert compare(("cpu,--cpu-fibers", "gfx1100", "gfx90a"), ONCE_WRONG, tmp_path) == []


@pytest.mark.devices("gfx1100")
def test_a_64_bit_overflow_check_sees_only_its_own_carry(device, tmp_path):
    source = tmp_path / "carry.cu"
    source.write_text(CARRY)
    assert device.run(source).stdout == "0 wrong"


@pytest.mark.skipif(not (nvidia_arch() and shutil.which("nvcc")), reason="needs a GPU and nvcc")
def test_generated_kernels_agree_with_nvcc(tmp_path):
    # ptxas 13 miscompiles nvcc's code for seed 17: see docs/differential-testing.md.
    seeds = [seed for seed in range(40) if seed != 17]
    assert compare(("nvcc", nvidia_arch(), "cpu"), seeds, tmp_path) == []


def test_a_kernel_depends_on_its_seed_alone():
    assert generate_kernel(7).source in generate_program([9, 7])


def test_a_disagreement_groups_the_targets_by_answer():
    results = {"a": {"k": "1", "l": "5"}, "b": {"k": "2", "l": "5"}, "c": {"k": "1", "l": "5"}}
    assert disagreements(results) == ["k: a c | b"]


@pytest.mark.skipif(not nvidia_arch(), reason="this machine has no NVIDIA GPU")
def test_a_barrier_may_follow_a_64_bit_shared_atomic(tmp_path):
    assert compare((nvidia_arch(), "cpu,--cpu-fibers"), [2723], tmp_path) == []
