import re

import pytest
from support import PROGRAMS

import offload


def marked(path):
    lines = enumerate(path.read_text().split("\n"), 1)
    return {(n, mark[1]) for n, line in lines if (mark := re.search(r"  // (\S+)$", line))}


@pytest.mark.parametrize(
    ("arch", "options", "silent"),
    [
        ("gfx90a", "", ()),
        ("sm_90", "", ("lane-mask",)),
        ("cpu", "--warp-size 64", ("private-memory",)),
        pytest.param("gfx1100", "", ("lane-mask",), marks=pytest.mark.thorough),
    ],
)
def test_marked_lines_get_their_advice_and_no_others(sources, arch, options, silent):
    found = offload.inspect(sources / "advice.hip", arch=arch, options=options)
    expected = {each for each in marked(sources / "advice.hip") if each[1] not in silent}
    assert {(each.line, each.topic) for each in found.advice} == expected


def test_cuda_masks_have_32_bits_on_a_wave_of_64():
    text = "__global__ void k(unsigned* out) { *out = __ballot_sync(0xffffffff, *out); }"
    assert offload.inspect(text, arch="gfx90a").advice == ()


def test_only_the_kernel_that_spills_is_told_so(sources):
    found = offload.inspect(sources / "pressure.cu", arch="gfx90a")
    (spilling,) = (kernel for kernel in found.kernels if kernel.name == "spilling")
    (advice,) = found.advice
    assert (advice.topic, advice.line) == ("spills", spilling.line)
    assert f"{spilling.on('gfx90a').spilled_registers} registers" in advice.message


@pytest.mark.thorough
@pytest.mark.parametrize(
    "name", ["core_early_exit.cu", "device_groups.cu", "api_grid_sync.cu", "device_wave.hip"]
)
def test_a_correct_program_gets_no_warning(name):
    found = offload.inspect(PROGRAMS / name, arch="gfx90a")
    assert found.kernels
    assert [each for each in found.advice if each.category == "correctness"] == []


def test_private_memory_is_found_without_ptxas(monkeypatch):
    monkeypatch.setenv("PYOFFLOAD_PTXAS", "none")
    text = "__global__ void k(int* p) {\n int a[99] = {};\n a[p[0]] = 1; *p = a[p[1]]; }"
    (advice,) = offload.inspect(text, arch="sm_90").advice
    assert (advice.topic, advice.line) == ("private-memory", 2)
