"""NVIDIA's own runtime and headers as the reference."""

import re
import shutil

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
