import pytest
from hypothesis import settings
from support import Device, nvidia_arch

DEVICES = ("cpu", "gfx1100", "gfx90a", "gfx942", "nvidia")

# A busy machine must not fail a test, and a run must be repeatable.
settings.register_profile("default", deadline=None, derandomize=True, database=None)
settings.load_profile("default")


def pytest_generate_tests(metafunc):
    if "device" in metafunc.fixturenames:
        chosen = metafunc.definition.get_closest_marker("devices")
        # The default run has one AMD chip, and a 64-lane one where a test asks for it.
        later = ("gfx942",) if chosen else ("gfx90a", "gfx942")
        names = [
            pytest.param(name, marks=[pytest.mark.thorough] if name in later else [])
            for name in (chosen.args if chosen else DEVICES)
        ]
        metafunc.parametrize("device", names, indirect=True)


@pytest.fixture
def device(request, tmp_path):
    arch = nvidia_arch() if request.param == "nvidia" else request.param
    if arch is None:
        pytest.skip("this machine has no NVIDIA GPU")
    return Device(request.param, arch, tmp_path)
