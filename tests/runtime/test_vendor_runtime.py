"""NVIDIA's own runtime, headers and libraries as the reference."""

import importlib.util
import re
import shutil
from pathlib import Path

import pytest
from support import PROGRAMS, ROOT, execute

pytestmark = pytest.mark.thorough


@pytest.fixture(scope="module")
def nvcc():
    path = shutil.which("nvcc")
    if path is None or "release 13" not in execute(path, "--version").stdout:
        pytest.skip("nvcc 13 is not on the PATH")
    return path


@pytest.mark.devices("nvidia")
@pytest.mark.parametrize("name", ["api_bad_calls", "api_device_features", "api_graph_editing"])
def test_our_expectations_hold_under_the_vendors_runtime(nvcc, device, name):
    program = device.folder / name
    execute(nvcc, f"-arch={device.arch}", PROGRAMS / f"{name}.cu", "-o", program)
    assert execute(program).stdout.endswith("ok\n")


def test_enumerators_have_the_vendors_values(nvcc, tmp_path):
    source = tmp_path / "values.cpp"
    includes = "#include <cuda.h>\n#include <cuda_runtime.h>\n"
    source.write_text(includes)
    ours = execute("g++", "-E", f"-I{ROOT}/headers", source).stdout
    theirs = set(re.findall(r"\w+", execute(nvcc, "-E", source).stdout))
    values = re.findall(r"^\s*((?:cuda|CU)\w+) = (-?\w+),", ours, re.M)
    checks = [f"static_assert({name} == {value});\n" for name, value in values if name in theirs]
    assert len(checks) > 700
    source.write_text(includes + "".join(checks))
    execute(nvcc, "-c", source, "-o", tmp_path / "values.o")


@pytest.mark.devices("nvidia")
def test_cublas_works_on_our_memory_streams_and_graphs(device):
    wheels = importlib.util.find_spec("nvidia")
    folders = map(Path, wheels.submodule_search_locations if wheels else [])
    library = next((path for each in folders for path in each.glob("*/lib/libcublas.so.*")), None)
    if library is None:
        pytest.skip("NVIDIA's cuBLAS wheel is not installed")
    flags = ("-isystem", library.parent.parent / "include", f"-Wl,-rpath,{library.parent}")
    result = device.run(Path(__file__).parent / "programs/cublas.cu", library, flags=flags)
    assert result.stdout == "ok\n"
