import os
import pty
import re
import shlex
import shutil
import subprocess

import llvmlite.binding as llvm
import pytest
from support import COMMAND, environment, execute, pyoffload

import offload

ARCHITECTURES = ("gfx90a", "sm_90", "cpu")


def verified(text):
    module = llvm.parse_assembly(str(text), llvm.create_context())
    module.verify()
    return [each.name for each in module.functions if not each.is_declaration]


def test_stages_are_the_files_of_a_build(tour, tmp_path):
    flags = ("--arch", "sm_90", "--device-only", "--save-temps")
    pyoffload("build", tour, *flags, "-o", tmp_path / "tour.ptx")
    files = {"frontend": "tour.sm_90.frontend.ll", "prepared": "tour.sm_90.prepared.ll"}
    for stage, name in {**files, "asm": "tour.ptx"}.items():
        assert offload.ir(tour, arch="sm_90", stage=stage) == (tmp_path / name).read_text()


def test_amd_assembly_assembles_to_the_code_of_a_build(tour, toured, tmp_path):
    from offload.codeobjects.elf import read_elf
    from offload.driver.tools import find_tools

    (tmp_path / "a.s").write_text(offload.ir(tour, arch="gfx90a", stage="asm"))
    toolchain = find_tools().toolchain
    target = ("--target=amdgcn-amd-amdhsa", "-mcpu=gfx90a")
    execute(*toolchain.clang, *target, "-c", "a.s", "-o", "a.o", cwd=tmp_path)
    execute(*toolchain.linker, "-shared", "a.o", "-o", "a.hsaco", cwd=tmp_path)
    (built,) = (each.data for each in toured.code_objects if each.kind == "hsaco")
    ours, theirs = (
        next(bytes(each.data) for each in read_elf(data).sections if each.name == ".text")
        for data in ((tmp_path / "a.hsaco").read_bytes(), built)
    )
    assert ours == theirs


@pytest.mark.parametrize("arch", ARCHITECTURES)
@pytest.mark.parametrize("stage", ["frontend", "optimized"])
def test_a_kernel_comes_with_what_it_reaches_as_valid_ir(tour, arch, stage):
    assert any("thrice" in name for name in verified(offload.ir(tour, arch=arch, stage=stage)))
    names = " ".join(verified(offload.ir(tour, arch=arch, stage=stage, kernel="saxpy")))
    assert "saxpy" in names and "twice" in names
    assert "thrice" not in names and "reverse" not in names


@pytest.mark.parametrize(
    ("name", "count"),
    [("shapes::reverse<float,32>", 1), ("reverse<int, 32>", 1), ("reverse", 2), ("from_macro", 1)],
)
def test_a_kernel_is_named_as_in_cxx(tour, name, count):
    assert offload.ir(tour, arch="sm_90", stage="asm", kernel=name).count(".entry") == count


def test_an_unknown_kernel_gets_the_real_ones(tour):
    result = pyoffload("ir", tour, "--arch", "gfx90a", "--kernel", "saxpi", check=False)
    assert (result.returncode, result.stdout) == (1, "")
    for expected in ("shapes::reverse<int, 32>", "from_macro", "did you mean saxpy?"):
        assert expected in result.stderr


@pytest.mark.parametrize(
    ("arch", "store"), [("gfx90a", "global_store"), ("sm_90", "st.global"), ("cpu", "mov")]
)
def test_source_lines_precede_their_instructions(tour, line_of, arch, store):
    text = offload.ir(tour, arch=arch, stage="asm", kernel="saxpy", with_source=True)
    line = rf"tour\.cu:{line_of('y[i] =')}  y\[i\] = a \* squared.*\n"
    assert re.search(rf"{line}(?:(?!.*tour\.cu).*\n)*.*{store}", text)
    assert "twice" in text and "thrice" not in text and ".loc\t" not in text


def test_ir_with_source_lines_is_still_valid(tour):
    text = offload.ir(tour, arch="gfx90a", with_source=True)
    assert "  ; tour.cu:" in text and "from_macro" in verified(text)


def test_the_hosts_code_has_the_kernels_stub(tour):
    assert "main" in verified(offload.ir(tour, arch="gfx90a", host=True, stage="frontend"))
    stub = offload.ir(tour, arch="gfx90a", host=True, kernel="saxpy", stage="asm", with_source=True)
    assert "hipLaunchKernel" in stub and "main" not in stub


@pytest.mark.parametrize(
    ("arch", "stage"), [("sm_90", "optimized"), ("sm_90", "asm"), ("gfx90a", "asm")]
)
def test_the_graph_of_an_if_is_a_triangle(tour, arch, stage):
    graph = offload.ir(tour, arch=arch, stage=stage, kernel="saxpy", cfg=True)
    assert sorted(re.findall(r"f0_(\d+) -> f0_(\d+)", graph)) == [
        ("0", "1"),
        ("0", "2"),
        ("1", "2"),
    ]
    if shutil.which("dot"):
        assert "saxpy(int, float" in execute("dot", "-Tsvg", input=str(graph)).stdout


def test_a_difference_shows_what_flags_or_an_architecture_change():
    text = "__global__ void k(int* out) { *out = VALUE; }"
    common = {"arch": "gfx90a", "defines": {"VALUE": 41}}
    changed = re.findall(r"(?m)^[-+] +store i32 \d+", offload.ir(text, diff="-DVALUE=42", **common))
    assert changed == ["-  store i32 41", "+  store i32 42"]
    assert re.search(r"(?m)^\+.*st\.global", offload.ir(text, diff="sm_90", stage="asm", **common))
    assert offload.ir(text, diff="-DOTHER", **common) == ""


def test_colour_is_for_a_terminal_only(tour):
    arguments = ("ir", str(tour), "--arch", "gfx90a", "--kernel", "from_macro")
    assert "\x1b" not in pyoffload(*arguments).stdout
    ours, terminal = pty.openpty()
    changes = environment({"TERM": "xterm", "NO_COLOR": None})
    with subprocess.Popen([*COMMAND, *arguments], stdout=terminal, env=changes) as process:
        os.close(terminal)
        shown = os.read(ours, 1000)
        process.kill()
    os.close(ours)
    assert b"\x1b[" in shown


def test_a_closed_pipe_ends_quietly(tour):
    command = shlex.join((*COMMAND, "ir", str(tour), "--arch", "gfx90a", "--stage", "frontend"))
    assert execute("sh", "-c", f"{command} | true").stderr == ""
