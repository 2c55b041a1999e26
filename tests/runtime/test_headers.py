"""The host API headers: usable anywhere, generated files current, and every call defined."""

import re
import shutil
import sys

import pytest
from support import ROOT, execute

from offload.driver import runtime_library

HEADERS = ROOT / "headers"
API_HEADERS = (
    "cuda.h",
    "cuda_runtime.h",
    "cuda_profiler_api.h",
    "hip/hip_runtime.h",
    "nvToolsExt.h",
    "roctx.h",
)
ALL_INCLUDED = "".join(f"#include <{name}>\n" for name in API_HEADERS)


def compile_text(compiler, text, *flags):
    return execute(*compiler.split(), f"-I{HEADERS}", *flags, "-", input=text).stdout


@pytest.mark.parametrize("compiler", ["gcc -x c -std=c11", "g++ -x c++ -std=c++11"])
def test_both_dialects_compile_together_without_warnings(compiler):
    compile_text(compiler, ALL_INCLUDED, "-fsyntax-only", "-Wall", "-Wextra", "-Werror")


def test_the_runtime_header_may_be_wrapped_in_extern_c():
    compile_text("g++ -x c++", 'extern "C" {\n#include <cuda_runtime.h>\n}\n', "-fsyntax-only")


def test_hip_code_may_define_cuda_names_for_itself():
    text = """#include <hip/hip_runtime.h>
        typedef hipStream_t cudaStream_t;
        constexpr hipError_t cudaSuccess = hipSuccess;
        inline hipError_t cudaFree(void* pointer) { return hipFree(pointer); }"""
    compile_text("g++ -x c++", text, "-fsyntax-only")


@pytest.mark.parametrize("flags", [[], ["-DCUDA_API_PER_THREAD_DEFAULT_STREAM"]])
def test_every_declared_call_is_defined(flags):
    text = compile_text("gcc -x c -E", ALL_INCLUDED, *flags)
    labels = re.findall(r'__asm__\(\s*("pyoffload_"[^)]*)\)', text)
    declared = {re.sub(r'["\s]', "", label) for label in labels}
    defined = execute("nm", "-D", "--defined-only", "--just-symbols", runtime_library()).stdout
    assert len(declared) > 300
    assert declared - set(defined.split()) == set()


def test_generated_files_are_current(tmp_path):
    if shutil.which("clang-format") is None:
        pytest.skip("clang-format is not installed")
    generated = ("headers", "offload/native/api/generated")
    for folder in (*generated, "tools"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / ".clang-format", tmp_path)
    execute(sys.executable, tmp_path / "tools/generate_api.py")
    for folder in generated:
        execute("diff", "-r", ROOT / folder, tmp_path / folder)
