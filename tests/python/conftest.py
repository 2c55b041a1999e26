import functools
import sys
import textwrap
from pathlib import Path

import pytest
from support import execute, nvidia_arch

import offload

KERNELS = Path(__file__).with_name("kernels.cu")


@pytest.fixture(params=["cpu", "gfx1100", "nvidia"])
def place(request):
    """Each kind of device in turn, as the current one of this process."""
    if request.param == "nvidia" and nvidia_arch() is None:
        pytest.skip("this machine has no NVIDIA GPU")
    is_emulated = request.param.startswith("gfx")
    with _emulated(request.param) if is_emulated else offload.Device(request.param) as device:
        yield device


@pytest.fixture
def module(place):
    return _compiled(place)


@pytest.fixture
def on_cpu():
    return _compiled(offload.Device("cpu"))


@pytest.fixture
def on_emulator():
    return _compiled(_emulated("gfx1100"))


@pytest.fixture
def on_gpu():
    if nvidia_arch() is None:
        pytest.skip("this machine has no NVIDIA GPU")
    return _compiled(offload.Device("nvidia"))


@pytest.fixture
def run_script(device):
    """Runs Python in a process of its own, where `module` holds the test kernels."""
    start = (
        "import pathlib, numpy as np, offload\n"
        f"module = offload.compile(pathlib.Path({str(KERNELS)!r}))\n"
    )

    def run(text, before="", **keywords):
        script = before + "\n" + start + textwrap.dedent(text)
        return execute(sys.executable, "-c", script, env=device.environment, **keywords)

    return run


_emulated = functools.cache(offload.emulate)


@functools.cache
def _compiled(device):
    return offload.compile(KERNELS, device=device)
