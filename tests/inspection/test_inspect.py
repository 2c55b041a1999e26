import json
import shutil
import struct
import sys

import pytest
from support import PROGRAMS, execute, pyoffload

import offload
from offload.bundle import MAGIC


def named(items):
    return {each.name: each for each in items}


def signatures(found):
    return sorted((each.symbol, each.name, each.parameters) for each in found.kernels)


@pytest.fixture(scope="module")
def program(tour, tmp_path_factory):
    path = tmp_path_factory.mktemp("built") / "tour"
    pyoffload("build", tour, "--arch", "sm_90,gfx90a,cpu", "-o", path)
    return path


def test_kernels_have_their_parameters_bounds_and_place(toured, tour, line_of):
    kernels = named(toured.kernels)
    instances = {"shapes::reverse<float, 32>", "shapes::reverse<int, 32>"}
    assert kernels.keys() == {"saxpy", "from_macro", *instances}
    saxpy = kernels["saxpy"]
    assert list(map(str, saxpy.parameters)) == ["int n", "float a", "const float* x", "float* y"]
    assert (saxpy.launch_bounds, saxpy.line) == ((128, 2), line_of("saxpy"))
    assert tour.samefile(saxpy.file)
    assert kernels["shapes::reverse<int, 32>"].launch_bounds == (64,)
    assert kernels["from_macro"].launch_bounds == ()
    templates = {each.name: each.template_parameters for each in toured.templates}
    assert templates == {"shapes::reverse": ("T", "size"), "never_used": ("T",)}


def test_functions_are_the_users_own_device_functions(toured, line_of):
    attributes = {each.name: set(each.attributes) for each in toured.functions}
    assert attributes == {
        "squared": {"static", "device", "inline", "forceinline"},
        "twice": {"host", "device", "noinline"},
        "thrice": {"device", "noinline"},
        "Pair::sum": {"device"},
        "only_on_new_hardware": {"device"},
    }
    assert named(toured.functions)["thrice"].line == line_of("3 * x")


def test_the_standard_librarys_variables_are_left_out():
    source = """
#include <utility>
__device__ const void* tag;
__global__ void k() { tag = &std::in_place; }"""
    assert list(named(offload.inspect(source, arch="gfx90a").variables)) == ["tag"]


def test_variables_have_their_space(toured):
    assert {each.name: (each.space, each.size, each.function) for each in toured.variables} == {
        "table": ("constant", 16, None),
        "counter": ("managed", 4, None),
        "flags::seen": ("device", 8, None),
        "tile": ("shared", None, "shapes::reverse"),
        "dynamic": ("shared", None, "from_macro"),
    }


@pytest.mark.parametrize(("arch", "macro"), [("sm_120", "__NVPTX__"), ("gfx950", "__gfx950__")])
def test_what_is_newer_than_libclang_is_inspected(arch, macro):
    text = f"""
        #ifdef {macro}
        __device__ int zeros(unsigned x) {{ return __builtin_clzg(x, 32); }}
        __global__ void k(int* out) {{ __shared__ int tile[2]; *out = zeros(tile[*out]); }}
        #endif"""
    found = offload.inspect(text, arch=arch)
    assert [each.name for each in (*found.kernels, *found.functions, *found.variables)] == [
        "k",
        "zeros",
        "tile",
    ]


def test_a_program_has_the_kernels_and_resources_of_its_source(toured, program):
    built = offload.inspect(program)
    assert (built.kind, built.architectures) == ("program", ("sm_90", "gfx90a", "cpu"))
    assert signatures(built) == signatures(toured)
    assert [each.resources for each in built.kernels] == [each.resources for each in toured.kernels]


@pytest.mark.thorough
@pytest.mark.parametrize(
    "name", ["core_kernel_names.cu", "core_launch_bounds.cu", "core_saxpy.cpp"]
)
def test_source_and_object_agree(name, tmp_path):
    pyoffload("build", "-c", PROGRAMS / name, "--arch", "gfx1100", "-o", tmp_path / "a.o")
    found = offload.inspect(PROGRAMS / name, arch="gfx1100")
    assert signatures(found) == signatures(offload.inspect(tmp_path / "a.o")) != []


def test_json_has_the_documented_fields(tour):
    data = json.loads(pyoffload("inspect", tour, "--arch", "gfx90a", "--json").stdout)
    assert data == offload.inspect(tour, arch="gfx90a").to_json()
    assert data["kernels"][0]["parameters"][2] == {"name": "x", "type": "const float*"}
    manual = (PROGRAMS.parent.parent / "docs/inspecting.md").read_text()

    def keys(value):
        for key, inner in value.items() if isinstance(value, dict) else ():
            yield from (key, *keys(inner))
        for inner in value if isinstance(value, list) else ():
            yield from keys(inner)

    assert [key for key in set(keys(data)) if f"`{key}`" not in manual] == []


def test_extracted_code_objects_can_be_inspected(program, toured, tmp_path):
    said = pyoffload("inspect", program, "--arch", "gfx90a", "--extract", tmp_path / "out").stdout
    assert "saxpy(int n, float a, const float* x, float* y)" in said
    assert "sm_90" not in said and "\x1b" not in said
    (hsaco,) = (tmp_path / "out").iterdir()
    assert hsaco.name == "tour.gfx90a.hsaco"
    saxpy = named(offload.inspect(hsaco).kernels)["saxpy"]
    assert saxpy.resources == (named(toured.kernels)["saxpy"].on("gfx90a"),)


def test_code_that_is_still_to_be_linked_is_listed(tmp_path):
    source = tmp_path / "part.cu"
    source.write_text("__device__ int other();\n__global__ void k(int* out) { *out = other(); }\n")
    pyoffload("build", "-c", "-fgpu-rdc", source, "--arch", "gfx90a", "-o", tmp_path / "part.o")
    for path in (source, tmp_path / "part.o"):
        (kernel,) = offload.inspect(path, arch="gfx90a", options="-fgpu-rdc").kernels
        assert kernel.name == "k" and "linked" in kernel.on("gfx90a").notes[0]


def test_a_file_as_windows_saves_it_gives_the_same(tmp_path):
    source = tmp_path / "mes données" / "Noyau é.CU"
    source.parent.mkdir()
    text = "// é\n__device__ float f(float x) { return x * 0.1; }\n"
    text += "__global__ void k(float* x) { *x = f(*x); }\n"
    source.write_text(text, encoding="utf-8-sig", newline="\r\n")
    found = offload.inspect(source, arch="sm_90")
    places = [(each.file, each.line) for each in (*found.functions, *found.advice, *found.kernels)]
    assert places == [(str(source), 2), (str(source), 2), (str(source), 3)]
    shown = offload.ir(source, arch="sm_90", stage="asm", with_source=True)
    assert "// Noyau é.CU:2  __device__ float f(float x) { return x * 0.1; }\n" in shown


def test_a_bad_file_gets_one_line_that_says_what_it_is(program, toured, tmp_path):
    whole = program.read_bytes()
    code = {each.kind: each.data for each in toured.code_objects}
    cases = {
        b"": "is empty",
        whole[:20]: "truncated ELF",
        whole[: len(whole) // 2]: "truncated ELF",
        MAGIC + b"\x05": "truncated bundle",
        code["hsaco"][:999]: "truncated hsaco",
        code["ptx"][: code["ptx"].index(b"ret;")]: "truncated ptx",
        b"\x89PNG\r\n\x1a\n\0": "a PNG image",
        b"hello\n": "it is text",
        b"\0\1\2": "binary data",
    }
    for content, expected in cases.items():
        (tmp_path / "file").write_bytes(content)
        with pytest.raises(offload.OffloadError, match=rf"^[^\n]*{expected}[^\n]*$"):
            offload.inspect(tmp_path / "file")
    result = pyoffload("inspect", shutil.which("true"), check=False)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "a program without device code" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--arch", "gfx1100"], "it holds sm_90, gfx90a, cpu"),
        (["--block-size", "0"], "1 to 1024 threads"),
        (["--block-size", "many"], "takes a number"),
        (["--jsno"], "did you mean --json?"),
    ],
)
def test_bad_flags_are_explained(program, arguments, expected):
    assert expected in pyoffload("inspect", program, *arguments, check=False).stderr


@pytest.mark.parametrize("first", ["import offload.ir.module", "import offload; offload.ir"])
def test_offload_ir_is_a_call_and_a_package_in_either_order(first):
    script = f"{first}\nimport offload.ir.module as m\nm.Module\n"
    script += "print(offload.ir('__global__ void k() {}', arch='gfx90a').language)"
    assert execute(sys.executable, "-c", script).stdout == "llvm\n"


def test_another_compilers_bundle_is_read(toured, tmp_path):
    (hsaco,) = (each.data for each in toured.code_objects if each.kind == "hsaco")
    name = b"hipv4-amdgcn-amd-amdhsa--gfx90a"
    header = MAGIC + struct.pack("<4Q", 1, 4096, len(hsaco), len(name)) + name
    (tmp_path / "theirs.co").write_bytes(header.ljust(4096, b"\0") + hsaco)
    found = offload.inspect(tmp_path / "theirs.co")
    assert named(found.kernels).keys() == named(toured.kernels).keys()


def test_a_kernels_fault_is_still_an_exception_after_inspecting():
    script = """
import offload
source = "__global__ void poke(int* p) { if (threadIdx.x) *p = 1; }"
poke = offload.compile(source, device="cpu").poke
poke[1, 1](None)
poke.device.synchronize()
offload.inspect(source, arch="cpu")
try:
    poke[1, 2](None)
    poke.device.synchronize()
except offload.DeviceError as error:
    print(error)
"""
    assert "compile it with check=True" in execute(sys.executable, "-c", script).stdout
