"""How the vendors' libraries reach a build, shown with a small stand-in for a wheel."""

from pathlib import Path

import pytest
from support import environment, execute, pyoffload

from offload import vendor_libraries
from offload.driver.diagnostics import Report, merge

APP = """\
#include <cufft.h>
#include <stdio.h>
int main() { printf("%d\\n", cufftAnswer()); }
"""


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """The environment in which app.cpp finds a cuFFT of our own, laid out as NVIDIA's wheel is."""
    monkeypatch.chdir(tmp_path)
    root = tmp_path / "site, é/nvidia/cu13"
    files = {
        root / "../__init__.py": "",
        root / "include/cufft.h": '#include "driver_types.h"\nextern "C" int cufftAnswer();\n',
        root / "include/driver_types.h": "#error the vendor's runtime header was read\n",
        root / "lib/answer.cpp": 'extern "C" int cufftAnswer() { return 42; }\n',
        tmp_path / "app.cpp": APP,
    }
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    name = "libcufft.so.12"
    execute("g++", "-shared", f"-Wl,-soname,{name}", "answer.cpp", "-o", name, cwd=root / "lib")
    return {"PYTHONPATH": f"{root.parents[1]}:{environment()['PYTHONPATH']}"}


@pytest.mark.parametrize("language", ["cuda", "c++"])
def test_a_wheels_library_is_included_linked_and_loaded(wheel, language):
    arguments = ("-x", language, "app.cpp", "-lcufft", "--arch", "sm_90", "-MD", "-o", "app")
    pyoffload("build", *arguments, env=wheel)
    assert execute("./app").stdout == "42\n"
    assert "/nvidia/cu13/include/cufft.h" in Path("app.d").read_text()


def test_another_target_is_told_that_the_library_needs_nvidia(wheel):
    result = pyoffload("build", "app.cpp", "--arch", "sm_90,cpu", env=wheel, check=False)
    assert result.returncode == 1
    assert result.stderr.count("cuFFT needs an NVIDIA GPU") == 1


@pytest.mark.parametrize(
    ("message", "advice"),
    [
        ("a.cu:1:10: fatal error: 'thrust/sort.h' file not found", "pip install 'pyoffload[cccl]'"),
        ("a.cpp:1:10: fatal error: cublas_v2.h: No such file or directory", "cuBLAS is not"),
        ("ld.lld: error: unable to find library -lcurand", "pip install nvidia-curand"),
        ("a.hip:1:10: fatal error: 'rocblas/rocblas.h' file not found", "rocBLAS is AMD's"),
        ("ld.lld: error: unable to find library -lMIOpen", "MIOpen is AMD's"),
        ("a.cu:1:10: fatal error: 'cudnn.h' file not found", "cuDNN is NVIDIA's"),
    ],
)
def test_a_missing_library_is_named(monkeypatch, message, advice):
    monkeypatch.setattr(vendor_libraries, "cuda_roots", list)
    assert advice in merge([Report("a", None, message + "\n")])


def test_a_missing_header_of_the_users_gets_no_advice():
    message = "a.cu:1:10: fatal error: 'cube.h' file not found\n"
    assert merge([Report("a", None, message)]) == message


def test_a_projects_own_copy_of_cccl_learns_the_cuda_version(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    header = Path("cccl/cuda/std/__cccl/compiler.h")
    header.parent.mkdir(parents=True)
    header.write_text("#ifndef __NVCC__\nint seen_by_clang = CUDA_VERSION;\n#endif\n")
    Path("app.cu").write_text("#include <cuda/std/__cccl/compiler.h>\n")
    result = pyoffload("build", "-E", "app.cu", "-Icccl", "-D__NVCC__", "--arch", "sm_90")
    assert "int seen_by_clang = 12080;" in result.stdout
