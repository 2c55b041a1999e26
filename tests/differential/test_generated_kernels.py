import shutil

import pytest
from support import nvidia_arch

from tools.differential.kernels import generate_kernel, generate_program
from tools.differential.targets import disagreements, run_on

QUICK = ("cpu", "cpu,--cpu-fibers", "gfx1100", "gfx90a")
UNOPTIMISED = ("cpu", "cpu,-O0", "gfx1100,-O0", "gfx90a,-O0", "gfx942,-O1")
OTHER_CHIPS = ("cpu", "gfx900", "gfx942", "gfx950", "gfx1012", "gfx1030", "gfx1151", "gfx1200")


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
        pytest.param(OTHER_CHIPS, range(50, 80), id="other chips", marks=pytest.mark.thorough),
    ],
)
def test_generated_kernels_agree(targets, seeds, tmp_path):
    assert compare(targets, seeds, tmp_path) == []


@pytest.mark.skipif(not (nvidia_arch() and shutil.which("nvcc")), reason="needs a GPU and nvcc")
def test_generated_kernels_agree_with_nvcc(tmp_path):
    assert compare(("nvcc", nvidia_arch(), "cpu"), range(40), tmp_path) == []


def test_a_kernel_depends_on_its_seed_alone():
    assert generate_kernel(7).source in generate_program([9, 7])


def test_a_disagreement_groups_the_targets_by_answer():
    results = {"a": {"k": "1", "l": "5"}, "b": {"k": "2", "l": "5"}, "c": {"k": "1", "l": "5"}}
    assert disagreements(results) == ["k: a c | b"]
