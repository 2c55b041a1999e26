import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import PROGRAMS, execute, pyoffload

from offload import OffloadError
from offload.bundle import find_bundles
from offload.cli.personalities import hipcc
from offload.driver import nvcc_flags


def architectures(path):
    return find_bundles(path.read_bytes(), path.name)[0].architectures


@pytest.mark.parametrize(
    ("line", "translated"),
    [
        ("-O2 -g", "-Xarch_host -O2 -Xarch_host -g"),
        ("-I a,b -DX=1 --define-macro=Y -lcudart", "-I a -I b -DX=1 -DY -l cudart"),
        (r"-Xcompiler=-fPIC,-O3,-Wl\,-z\,now", "-fPIC -Xarch_host -O3 -Wl,-z,now"),
        ("-Xptxas -v,-O2 -maxrregcount=32", "-Xptxas -v -Xptxas -O2 --max-registers 32"),
        ("-dc -t 4 --expt-relaxed-constexpr -cudart static", "-c -fgpu-rdc"),
        (
            "--default-stream per-thread -fmad=false",
            "--default-stream per-thread -Xarch_device -ffp-contract=off",
        ),
    ],
)
def test_nvcc_flags_are_translated(line, translated):
    assert nvcc_flags.translate(line.split()).arguments == translated.split()


def test_every_way_to_name_an_nvidia_architecture_is_understood():
    line = (
        "-gencode arch=compute_80,code=sm_86 --generate-code=arch=compute_90a,code=[sm_90a] "
        '-gencode=arch=compute_70,code="sm_70,compute_70" -arch=compute_75 -arch sm_100f'
    )
    named = set(nvcc_flags.translate(line.split()).architectures)
    assert named == {"sm_86", "sm_90a", "sm_70", "sm_75", "sm_100"}


@pytest.mark.parametrize(
    ("translate", "flag", "message"),
    [
        (nvcc_flags.translate, "--optix-ir", "--optix-ir is not supported"),
        (nvcc_flags.translate, "--use-fast-math", "did you mean --use_fast_math"),
        (hipcc.translate, "--hipstdpar", "--hipstdpar is not supported"),
    ],
)
def test_a_flag_that_cannot_be_honoured_is_refused_by_name(translate, flag, message):
    with pytest.raises(OffloadError, match=message):
        list(translate([flag]))


PREFIXES = st.sampled_from(["", "-", "-Xcompiler=", "-gencode=", "-I", "-optf=", "-Xlinker", "-D"])
TEXT = st.text(st.characters(codec="utf-8", exclude_characters="\0/"), max_size=6)


@given(st.lists(st.builds(str.__add__, PREFIXES, TEXT), max_size=5))
def test_any_nvcc_command_line_is_read_or_refused_with_a_message(words):
    try:
        request = nvcc_flags.translate(words)
    except OffloadError as error:
        assert error.message
    else:
        assert all(isinstance(word, str) for word in request.arguments)


def test_the_environment_overrides_a_build_files_architectures(config, projects):
    command = (config("--nvcc"), "-c", "src/multiply.cu", "-arch=sm_80")
    execute(*command, cwd=projects)
    assert architectures(projects / "multiply.o") == ("sm_80",)
    execute(*command, cwd=projects, env={"PYOFFLOAD_ARCH": "gfx90a,cpu"})
    assert architectures(projects / "multiply.o") == ("gfx90a", "cpu")


def test_nvcc_writes_ptx_under_its_default_name(config, projects):
    execute(
        config("--nvcc"), "-ptx", "src/scale.cu", "src/multiply.cu", "-arch=sm_80", cwd=projects
    )
    assert ".target sm_80" in (projects / "scale.ptx").read_text()


@pytest.mark.parametrize("personality", ["--hipcc", "--cxx"])
def test_a_gcc_like_personality_builds_a_out(config, projects, personality):
    compiler = config(personality)
    execute(compiler, "src/main.cpp", "src/scale.hip", "--offload-arch=cpu", cwd=projects)
    assert execute(projects / "a.out").stdout == "21 scaled is 42\n"
    assert execute(compiler, "-dumpmachine").stdout.startswith("x86_64")


def test_openmp_in_host_code_runs_in_parallel(config, tmp_path):
    source = PROGRAMS.parent / "build_systems/openmp.cu"
    execute(config("--nvcc"), source, "-Xcompiler", "-fopenmp", "--offload-arch=cpu", cwd=tmp_path)
    assert execute(tmp_path / "a.out", env={"OMP_NUM_THREADS": 4}).stdout == "ok\n"


CLANGD = shutil.which("clangd-22")


def clangd_errors(source):
    checked = execute(CLANGD, f"--check={source}", "--tweaks=", "--enable-config", check=False)
    return [line for line in checked.stderr.splitlines() if line.startswith("E[")]


@pytest.mark.skipif(not CLANGD, reason="clangd 22 is not installed")
def test_clangd_finds_no_false_error_with_our_compile_commands(projects):
    pyoffload("build", "-c", "src/scale.hip", "--arch=cpu", "--compile-commands", cwd=projects)
    assert clangd_errors(projects / "src/scale.hip") == []
    (projects / "src/scale.hip").write_text("__global__ void k() { missing(); }")
    assert "missing" in clangd_errors(projects / "src/scale.hip")[0]


@pytest.mark.skipif(not CLANGD, reason="clangd 22 is not installed")
def test_clangd_reads_nvccs_compile_commands_with_our_configuration(projects, config):
    command = (
        "nvcc -forward-unknown-to-host-compiler -std=c++17 -Xcompiler=-fPIC -x cu -rdc=true "
        "--generate-code=arch=compute_80,code=[compute_80,sm_80] -c src/scale.cu -o scale.o"
    )
    entry = {"directory": str(projects), "file": "src/scale.cu", "command": command}
    (projects / "compile_commands.json").write_text(json.dumps([entry]))
    (projects / ".clangd").write_text(config("--clangd"))
    assert clangd_errors(projects / "src/scale.cu") == []


def test_bash_completes_commands_architectures_and_options(config):
    path = f"PATH={config('--cuda-root')}/bin:$PATH"

    def complete(*words):
        call = f"COMP_WORDS=(pyoffload {' '.join(words)}); COMP_CWORD={len(words)}; _pyoffload"
        script = f"{path}\n{config('--bash-completion')}\n{call}\necho ${{COMPREPLY[@]}}"
        return execute("bash", "-c", script).stdout.split()

    assert complete("bu") == ["build"]
    assert complete("build", "--arch", "cpu,gfx94") == ["cpu,gfx942"]
    assert complete("run", "--emu") == ["--emulate"]
    assert complete("ir", "--stage", "a") == ["asm"]


@pytest.mark.skipif(not shutil.which("fish"), reason="fish is not installed")
def test_fish_completes_commands_architectures_and_options(config):
    lines = ("bu", "build --arch cpu,gfx94", "run --emu", "ir --stage a")
    calls = "\n".join(f"complete -C 'pyoffload {line}' | cut -f 1" for line in lines)
    script = f"set -p PATH {config('--cuda-root')}/bin\n{config('--fish-completion')}\n{calls}"
    completed = execute("fish", "-c", script).stdout.split()
    assert completed == ["build", "cpu,gfx942", "--emulate", "asm"]


@pytest.mark.skipif(not shutil.which("zsh"), reason="zsh is not installed")
def test_zsh_takes_the_completion_without_a_setup_of_its_own(config, tmp_path):
    script = f"{config('--zsh-completion')}\necho $_comps[pyoffload]"
    result = execute("zsh", "-f", "-c", script, env={"ZDOTDIR": tmp_path})
    assert "_pyoffload" in result.stdout and not result.stderr
