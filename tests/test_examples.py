import pytest
from support import ROOT, pyoffload

EXAMPLES = ROOT / "examples"


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
@pytest.mark.parametrize(
    ("name", "says"),
    [("saxpy.cu", "100000 of 100000 values are right"), ("reduce.hip", "add up to 333283335000")],
)
def test_example_computes_its_result(device, name, says):
    emulate = ["--emulate"] if device.arch.startswith("gfx") else []
    assert says in pyoffload("run", EXAMPLES / name, "--arch", device.arch, *emulate).stdout
