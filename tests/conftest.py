import pytest
from support import Device, nvidia_arch

DEVICES = ("cpu", "gfx1100", "gfx90a", "gfx942", "nvidia")


def pytest_generate_tests(metafunc):
    if "device" in metafunc.fixturenames:
        chosen = metafunc.definition.get_closest_marker("devices")
        names = [
            pytest.param(name, marks=[pytest.mark.thorough] if name == "gfx942" else [])
            for name in (chosen.args if chosen else DEVICES)
        ]
        metafunc.parametrize("device", names, indirect=True)


@pytest.fixture
def device(request, tmp_path):
    arch = nvidia_arch() if request.param == "nvidia" else request.param
    if arch is None:
        pytest.skip("this machine has no NVIDIA GPU")
    return Device(request.param, arch, tmp_path)
