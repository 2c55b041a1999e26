import numpy as np
import pytest

import offload

SOURCE = """\
__global__ void fill(int* x) { x[threadIdx.x] = 1; }
__global__ void copy(const int* from, int* to) { to[threadIdx.x] = from[threadIdx.x]; }
__global__ void race(int* out) {
  __shared__ int cell;
  cell = threadIdx.x;
  out[threadIdx.x] = cell;
}
__global__ void require(int value) { assert(value); }
"""


@pytest.fixture(scope="module")
def checked():
    return offload.compile(SOURCE, check=True)


def test_correct_launches_pass_on_our_arrays_and_on_overlapping_host_arrays(checked):
    ours, host = offload.empty(4, "int32", "cpu"), np.zeros(6, "int32")
    checked.fill[1, 4](ours)
    checked.copy[1, 4](ours, host[2:])
    checked.copy[1, 2](host[2:], host)
    assert host.tolist() == [1] * 6


@pytest.mark.parametrize("make", [np.zeros, lambda *like: offload.zeros(*like, "cpu")])
def test_every_launch_past_the_end_of_an_array_raises(checked, make, capfd):
    for _ in range(3):
        with pytest.raises(offload.CheckError, match="<source>:1") as caught:
            checked.fill[1, 5](make(4, "int32"))
        assert "out-of-bounds" in caught.value.report
        checked.fill[1, 4](make(4, "int32"))
    assert capfd.readouterr().err == ""


def test_findings_that_do_not_stop_the_kernel_raise_too(checked):
    out = np.zeros(64, "int32")
    with pytest.raises(offload.CheckError, match=r"race(.|\n)*<source>:[56]"):
        checked.race[1, 64, 0, offload.Stream("cpu")](out)
    with pytest.raises(offload.CheckError, match="<source>:2: error: read of uninitialised"):
        checked.copy[1, 4](offload.empty(4, "int32", "cpu"), out)


def test_an_assertion_in_checked_code_is_still_an_assertion(checked):
    with pytest.raises(offload.DeviceAssertionError, match="<source>:8"):
        checked.require[1, 1](0)


def test_a_saved_module_stays_checked(checked, tmp_path):
    checked.save(tmp_path / "checked.offload")
    with pytest.raises(offload.CheckError):
        offload.load(tmp_path / "checked.offload").fill[1, 5](np.zeros(4, "int32"))
