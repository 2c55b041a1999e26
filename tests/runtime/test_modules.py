"""The module API loads what --device-only writes."""

from pathlib import Path

import pytest
from support import PROGRAMS, execute, pyoffload

HERE = Path(__file__).parent / "programs"
BARE_SUFFIXES = {"gfx1100": [".hsaco"], "nvidia": [".ptx"], "cpu": []}

pytestmark = pytest.mark.devices("cpu", "gfx1100", "nvidia")


@pytest.fixture(scope="module")
def hosts(tmp_path_factory):
    """They hold no device code, so one build serves every device."""
    folder = tmp_path_factory.mktemp("hosts")
    for source in ("driver_api.cpp", "hip_api.c"):
        output = folder / Path(source).stem
        pyoffload("build", HERE / source, "-I", PROGRAMS, "--arch", "cpu", "-o", output)
    return folder


def modules_for(device):
    for suffix in (".offload", *BARE_SUFFIXES[device.name]):
        module = device.folder / f"module{suffix}"
        pyoffload("build", HERE / "module.cu", "--device-only", "--arch", device.arch, "-o", module)
        yield module


def test_the_driver_api_runs_a_module(hosts, device):
    for module in modules_for(device):
        assert execute(hosts / "driver_api", module, env=device.environment).stdout == "ok\n"


def test_hip_runs_a_module_from_c(hosts, device):
    module = next(modules_for(device))
    architecture, result = execute(hosts / "hip_api", module, env=device.environment).stdout.split()
    assert architecture.startswith(device.arch)
    assert int(result) == (10 * 2 + 1) * 2 + 1
