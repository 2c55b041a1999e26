"""Bad input gets one clear message, and costs nothing that was there."""

import os
from pathlib import Path

import pytest
from support import execute, nvidia_arch, pyoffload

EVERYWHERE = ("--arch", "gfx1100,sm_90,cpu")


def failure(*arguments, **keywords):
    result = pyoffload(*arguments, check=False, **keywords)
    assert (result.returncode, result.stdout) == (1, "")
    return result.stderr


def device_error(write, code, *flags):
    return failure("build", write("k.cu", code), "--device-only", *(flags or EVERYWHERE))


def test_a_compile_error_appears_once_and_spares_the_earlier_output(write):
    write("app", "the earlier program")
    source = write("app.cu", "__global__ void k(int* p) {\n  *p = missing;\n}\nint main() {}\n")
    said = failure("build", source, *EVERYWHERE)
    assert said.count("undeclared identifier 'missing'") == 1
    assert "app.cu:2:8: error" in said
    assert sorted(os.listdir()) == ["app", "app.cu"]
    assert Path("app").read_text() == "the earlier program"


def test_an_error_in_one_architectures_code_names_it(write):
    said = device_error(write, "#ifdef __AMDGCN__\n#error not here\n#endif\n")
    assert "when building for gfx1100\n" in said


def test_a_host_function_in_a_kernel_is_named_with_its_caller(write):
    said = device_error(write, "int load();\n__global__ void k(int* p) { *p = load(); }\n")
    assert "k.cu:2:34: error" in said and "'load'" in said and "__host__" in said


def test_a_device_function_without_a_body_is_named_with_its_caller(write):
    code = "__device__ int far(float);\n__global__ void k(int* p) { *p = far(1); }\n"
    said = device_error(write, code)
    assert said.count("k.cu:2:34: error: 'k' calls 'far(float)'") == 1
    assert "-fgpu-rdc" in said


@pytest.mark.parametrize("arch", ["gfx1100", "cpu"])
@pytest.mark.parametrize(
    "statement", ['asm("mov.u32 %0, %%laneid;" : "=r"(*p))', 'asm("prefetch.L2 [%0];" ::"l"(p))']
)
def test_inline_ptx_is_refused_at_its_line_off_nvidia(write, arch, statement):
    said = device_error(write, f"__global__ void k(int* p) {{\n  {statement};\n}}", "--arch", arch)
    assert "k.cu:2:" in said and "inline PTX" in said and "NVIDIA targets" in said


def test_inline_ptx_in_a_function_that_no_kernel_uses_is_allowed(write):
    code = '__device__ void f(int* p) { asm("mov.u32 %0, %%laneid;" : "=r"(*p)); }\n'
    pyoffload("build", write("k.cu", code + "__global__ void k() {}"), "--device-only", *EVERYWHERE)
    assert Path("k.offload").exists()


def test_amd_assembly_is_refused_on_nvidia(write):
    said = device_error(write, '__global__ void k() { asm("s_nop 0"); }', "--arch", "sm_90")
    assert "inline AMD assembly cannot be built for sm_90" in said


@pytest.mark.parametrize(
    ("arch", "size", "message"),
    [
        ("gfx1100", 70_000, "64 KiB on most AMD GPUs"),
        ("cpu", 240_000, "k.cu:1: error: the __shared__ variables of 'k' take 240000 bytes"),
    ],
)
def test_shared_memory_past_the_limit_is_refused(write, arch, size, message):
    body = f"__shared__ char s[{size}]; s[threadIdx.x] = 1; __syncthreads(); *p = s[*p];"
    assert message in device_error(
        write, f"__global__ void k(char* p) {{ {body} }}", "--arch", arch
    )


def test_parameters_past_the_limit_are_refused(write):
    said = device_error(write, "struct Big { char b[40000]; };\n__global__ void k(Big) {}")
    assert "take 40000 bytes, and the limit is 32764" in said


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("app.cu --arch gfx110", "did you mean gfx1100"),
        ("app.cu --arch sm90", "did you mean sm_90"),
        ("app.cu --arch 8.6", "did you mean sm_86"),
        ("app.cu --arch h100", "sm_90 (H100)"),
        ("app.cu --arch sm_52", "the oldest are sm_60"),
        ("app.cu --arch sm_90 gfx1100", "separate architectures with commas"),
        ("app.cu \N{EN DASH}o app", "typographic dash"),
        ("app.cu --arch sm_90 -o app.ptx", "add --device-only"),
        ("app.cu --emulate", "is an option of `run`"),
        ("app.cu --arch gfx1100:xnack+", "takes no feature suffix"),
        ("App.cu --arch cpu", "did you mean app.cu"),
        ("app.cu lost.o --arch cpu", "lost.o does not exist"),
        ("--arch cpu", "no input files"),
        ("app.cu -o app.cu --arch cpu", "would overwrite an input"),
        ("app.cu -o factor.h --arch cpu", "would overwrite a source"),
        ("app.cu -o no/such/app --arch cpu", "the folder no/such does not exist"),
        ("app.cu --check --arch sm_90", "checks run on the CPU"),
        ("app.cu --toolchain embeded", "did you mean 'embedded'"),
        ("app.cu --device-only --arch sm_90,cpu -o k.ptx", "holds one architecture"),
    ],
)
def test_a_mistaken_command_says_what_to_do(app, arguments, message):
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert message in failure("build", *arguments.split())
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


@pytest.mark.parametrize("arguments", ["100", "--size 100", "input.txt"])
def test_a_programs_arguments_are_sent_behind_two_dashes(app, write, arguments):
    write("input.txt", "1 2 3")
    assert "own arguments after --" in failure("run", app, *arguments.split())


def test_running_kernels_without_main_says_what_is_missing(write):
    said = failure("run", write("k.cu", "__global__ void k() {}"), "--arch", "cpu")
    assert "no source defines main()" in said and "cannot link k\n" in said


@pytest.mark.skipif(bool(nvidia_arch()), reason="this machine has a GPU")
def test_running_for_an_absent_gpu_offers_the_cpu(app):
    said = pyoffload("run", app, "--arch", "sm_90", env={"PYOFFLOAD_DEVICE": "cpu"}).stderr
    assert "build it again with --arch cpu" in said and "PYOFFLOAD_DEVICE" not in said


def test_cxx11_and_an_unroll_hint_that_cannot_be_followed_build_quietly(write):
    code = "__global__ void k(int* x) {\n#pragma unroll\nwhile (*x < 9) x += *x; *x = 0; }"
    flags = ("--device-only", "-std=c++11", "--arch", "cpu", "--no-cache")
    assert "warning" not in pyoffload("build", write("k.cu", code), *flags).stderr


def test_a_missing_gxx_says_how_to_install_it(app, tmp_path):
    said = failure(
        "build", app, "--arch", "cpu", env={"PATH": tmp_path, "PYOFFLOAD_TOOLCHAIN": None}
    )
    assert "g++ was not found" in said and "apt install g++" in said


def test_a_source_in_place_of_a_command_gets_the_command(app):
    assert "did you mean `pyoffload build app.cu`?" in failure("app.cu")


@pytest.mark.skipif(bool(nvidia_arch()), reason="this machine has a GPU")
def test_without_a_gpu_the_default_is_the_cpu_with_a_note(app):
    result = pyoffload("build", app, "-c")
    assert (result.stdout, result.stderr.count("building for cpu")) == ("", 1)


def test_a_program_without_a_device_says_what_it_holds_and_what_to_do(app):
    pyoffload("build", app, "--arch", "gfx1030")
    said = execute("./app", check=False).stderr
    assert "gfx1030" in said and "--emulate" in said


def test_doctor_fails_when_nothing_can_be_built(tmp_path):
    assert "(in use)" in pyoffload("doctor").stdout
    result = pyoffload("doctor", "--json", env={"PATH": tmp_path}, check=False)
    assert result.returncode == 1 and "g++ was not found" in result.stdout


def test_a_mistake_in_a_device_variables_initialiser_is_reported_at_its_line(write):
    code = "struct A { __device__ constexpr A(int, int) {} };\n__constant__ A a[1] = {{1}};\n"
    said = device_error(write, code, "--arch", "sm_90")
    assert "k.cu:2:" in said and "crashed" not in said


def test_a_loop_that_cannot_be_unrolled_builds_quietly_for_gpus(write):
    code = """\
__global__ void halve(float* values, int count) {
#pragma unroll
  for (int step = count; step > 0; step /= 2) {
    values[step] += values[0];
    __syncthreads();
  }
}
"""
    result = pyoffload("build", write("k.cu", code), "--device-only", "--arch", "gfx1100,sm_90")
    assert "warning" not in result.stderr
