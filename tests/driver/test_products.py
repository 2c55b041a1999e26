"""Objects, archives, libraries, bundles, dependencies and the printed plan."""

import shutil
from pathlib import Path

import pytest
from support import execute, pyoffload

from offload.bundle import find_bundles
from offload.cache import open_cache
from offload.configuration import load_configuration
from offload.files import replace_file
from offload.vendor_tools import find_ptxas

CPU = ("--arch", "cpu")
ON_CPU = {"PYOFFLOAD_DEVICE": "cpu"}
# Compiled twice, with different macros: the static kernels have one name.
PART = """
static __global__ void set(int* value) { *value = VALUE; }
extern "C" int NAME() {
  int value, *on_device;
  cudaMalloc(&on_device, sizeof value);
  set<<<1, 1>>>(on_device);
  cudaMemcpy(&value, on_device, sizeof value, cudaMemcpyDeviceToHost);
  return value;
}
"""
MAIN = '#include <stdio.h>\nint one(), two();\nint main() { printf("%d %d\\n", one(), two()); }\n'


def images(path):
    (bundle,) = find_bundles(Path(path).read_bytes(), str(path))
    return {(image.arch, image.kind) for image in bundle.images} - {("sm_90", "cubin")}


def test_c_sources_objects_and_archives_link_into_one_program(write):
    write("part.cu", PART)
    for name, value in (("one", 1), ("two", 2)):
        pyoffload(
            "build", "part.cu", "-c", *CPU, f"-DNAME={name}", f"-DVALUE={value}", f"-o{name}.o"
        )
    execute("ar", "rcs", "libtwo.a", "two.o")
    assert pyoffload("run", write("main.c", MAIN), "one.o", "-L.", "-ltwo").stdout == "1 2\n"


def test_a_shared_library_serves_a_program_that_gcc_links(write):
    write("part.cu", PART + 'extern "C" int two() { return one() + 1; }')
    pyoffload("build", "part.cu", "--shared", *CPU, "-DNAME=one", "-DVALUE=5", "-o", "libpart.so")
    execute("g++", "-x", "c", write("main.c", MAIN), "-L.", "-lpart", "-Wl,-rpath,$ORIGIN")
    assert execute("./a.out").stdout == "5 6\n"


def test_one_program_holds_three_vendors_code_and_runs_without_pyoffload(app):
    pyoffload("build", app, "--arch", "gfx1100,sm_90", "--arch", "cpu")
    assert images("app") == {("gfx1100", "hsaco"), ("sm_90", "ptx"), ("cpu", "cpu")}
    assert execute("env", "-i", "./app").stdout == "14\n"
    assert pyoffload("run", "./app", "--emulate").stdout == "14\n"


def test_run_passes_arguments_and_the_exit_status(write):
    source = write("a.cu", "int main(int, char** v) { puts(v[1]); return 42; }")
    result = pyoffload("run", source, *CPU, "--", "--help; $(x) é", check=False)
    assert (result.returncode, result.stdout) == (42, "--help; $(x) é\n")


@pytest.mark.parametrize(
    ("arch", "name", "start"),
    [
        ("gfx90a:xnack+", "k.hsaco", b"\x7fELF"),
        ("sm_80", "k.ptx", b"//"),
        ("cpu,gfx1100", "k.offload", b"__CLANG_OFFLOAD_BUNDLE__"),
    ],
)
def test_device_only_writes_what_the_outputs_name_asks_for(app, arch, name, start):
    pyoffload("build", app, "--device-only", "--arch", arch, "-o", name)
    assert Path(name).read_bytes().startswith(start)
    assert b"_Z5scalePi" in Path(name).read_bytes()


@pytest.mark.thorough
def test_every_known_architecture_builds(app):
    names = list(load_configuration(open_cache()).architectures)
    pyoffload("build", app, "--device-only", "--arch", ",".join(names))
    assert {arch for arch, _ in images("app.offload")} == set(names)


@pytest.mark.skipif(not find_ptxas(open_cache()), reason="ptxas is not installed")
def test_a_cubin_is_added_only_when_there_is_a_ptxas(app):
    for ptxas, kinds in ((None, ["ptx", "cubin"]), ("none", ["ptx"])):
        pyoffload("build", app, "--device-only", "--arch", "sm_90", env={"PYOFFLOAD_PTXAS": ptxas})
        (bundle,) = find_bundles(Path("app.offload").read_bytes(), "app.offload")
        assert [image.kind for image in bundle.images] == kinds


@pytest.mark.skipif(not shutil.which("clang-offload-bundler-22"), reason="LLVM's tools are absent")
def test_llvms_bundler_extracts_a_code_object(app):
    for name in ("k.offload", "k.hsaco"):
        pyoffload("build", app, "--device-only", "--arch", "gfx1100", "-o", name)
    target = "--targets=hipv4-amdgcn-amd-amdhsa--gfx1100"
    files = ("--input=k.offload", "--output=extracted")
    execute("clang-offload-bundler-22", "--unbundle", "--type=o", target, *files)
    assert Path("extracted").read_bytes() == Path("k.hsaco").read_bytes()


def test_the_printed_plan_builds_the_program_in_a_shell(app):
    script = pyoffload("build", app, "--arch", "sm_90,cpu", "-###").stdout
    assert not Path("app").exists()
    execute("sh", "-e", input=f"{script}\nrm -r {script.split()[2]}")
    assert execute("./app", env=ON_CPU).stdout == "14\n"


@pytest.mark.parametrize("flags", [["-MM"], ["-c", "-MMD", "-MF", "-"]])
def test_dependencies_cover_the_device_passes(app, write, flags):
    write("factor.h", '#define FACTOR 2\n#ifdef __AMDGCN__\n#include "for amd.h"\n#endif\n')
    write("for amd.h", "")
    rule = pyoffload("build", app, "--arch", "cpu,gfx1100", *flags).stdout
    assert rule.replace(" \\\n ", "") == "app.o: app.cu factor.h for\\ amd.h\n"


@pytest.mark.thorough
def test_the_same_sources_give_the_same_bytes_from_another_folder(app, tmp_path):
    built = []
    for name in ("here", "far/away"):
        folder = tmp_path / name
        folder.mkdir(parents=True)
        for file in ("app.cu", "factor.h"):
            shutil.copy(file, folder)
        flags = ("-g", f"-ffile-prefix-map={folder}=.", "--arch", "gfx1100,sm_90,cpu")
        pyoffload("build", folder / "app.cu", *flags, cwd=folder)
        built.append((folder / "app").read_bytes())
    assert built[0] == built[1]


def test_syntax_only_takes_several_sources_and_writes_nothing(write):
    sources = write("a.c", "int a;"), write("b.c", "int b;")
    pyoffload("build", "-fsyntax-only", *sources, "-o", "a.o")
    assert sorted(Path().iterdir()) == list(sources)


def test_coverage_files_go_beside_the_object_in_every_build(app, write):
    source = write("out/count.c", "int count(void) { return 1; }")
    for _ in range(2):
        pyoffload("build", source, "-c", "--coverage", "-o", "out/count.o")
        Path("out/count.gcno").unlink()
    result = pyoffload("run", app, "out/count.o", "--coverage", *CPU)
    assert "--coverage has no effect on app.cu" in result.stderr
    assert result.stdout == "14\n" and Path("out/count.gcda").exists()


def test_a_dependency_file_cannot_replace_an_input(write):
    result = pyoffload("build", write("a.c", "int a;"), "-c", "-MD", "-MF", "a.c", check=False)
    assert "would overwrite an input" in result.stderr and Path("a.c").read_text() == "int a;"


def test_a_link_to_a_descriptor_is_written_through(write):
    with write("log", "before ").open("a") as log:
        Path("stdout").symlink_to(f"/proc/self/fd/{log.fileno()}")
        replace_file(Path("stdout"), b"one ")
        replace_file(Path(f"/dev/fd/{log.fileno()}"), b"two")
    assert Path("stdout").is_symlink() and Path("log").read_text() == "before one two"


def test_save_temps_keeps_each_stage(app):
    pyoffload("build", app, "-c", "--arch", "sm_90", "--save-temps")
    assert "ptx_kernel" in Path("app.sm_90.frontend.ll").read_text()
    assert ".entry _Z5scalePi" in Path("app.sm_90.codegen.ptx").read_text()


def test_host_code_may_use_the_processors_vector_instructions(write):
    code = """#include <immintrin.h>
    __global__ void k() {}
    int main() {
      k<<<1, 1>>>();
      printf("%d %d", _mm_extract_epi32(_mm_mullo_epi32(_mm_set1_epi32(6), _mm_set1_epi32(7)), 1),
             cudaDeviceSynchronize());
    }"""
    flags = ("-msse4.2", "-march=x86-64-v2", "--arch", "gfx1100,sm_90,cpu")
    assert pyoffload("run", write("a.cu", code), *flags).stdout == "42 0"
