"""NVIDIA's real libraries, where they are installed."""

from pathlib import Path

import pytest
from support import PROGRAMS, nvidia_arch, pyoffload

from offload.vendor_libraries import NVIDIA_LIBRARIES

LIBRARIES = {library.name: library for library in NVIDIA_LIBRARIES}
PROGRAM_NEEDS = {
    "thrust": "Thrust",
    "cub": "CUB",
    "barrier": "libcu++",
    "cublas": "cuBLAS",
    "cublas_graph": "cuBLAS",
    "cufft": "cuFFT",
    "curand": "cuRAND",
}


@pytest.fixture(params=PROGRAM_NEEDS)
def program(request):
    library = LIBRARIES[PROGRAM_NEEDS[request.param]]
    if not library.is_installed:
        pytest.skip(f"{library.name} is not installed")
    flags = [f"-l{name}" for name in library.link_names[:1]]
    return Path(__file__).with_name(f"{request.param}.cu"), flags


@pytest.mark.devices("nvidia")
def test_library_gives_right_results(device, program):
    source, flags = program
    assert device.run(source, flags=flags).stdout == "ok\n"


@pytest.mark.thorough
@pytest.mark.skipif(nvidia_arch() is not None, reason="running the program shows more")
def test_library_builds_without_a_warning(program, tmp_path):
    source, flags = program
    arguments = (source, "-I", PROGRAMS, *flags, "--arch", "sm_90", "-o", tmp_path / "program")
    assert "warning" not in pyoffload("build", *arguments).stderr
