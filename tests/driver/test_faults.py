"""Whatever stops a build, nothing is left half written and the next build is right."""

import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest
from support import COMMAND, PROGRAMS, environment, execute, pyoffload

from offload.cache import Cache
from offload.driver.runner import working_folder
from offload.driver.tools import find_tools

BUILD = ("build", "app.cu", "--arch", "cpu")


def start(*arguments, env=None):
    return subprocess.Popen(
        [*COMMAND, *arguments],
        env=environment(env),
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A shell's background jobs inherit an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def wait_for_command(process, part):
    """With -v, a build prints each command as it starts it."""
    assert any(part in line for line in process.stderr)


def wrapped_clang(write, before="", after=""):
    """A toolchain whose clang runs shell commands around each pass over app.cu."""
    toolchain = find_tools().toolchain
    clang = " ".join(word for word in toolchain.clang if word != "--no-default-config")
    script = (
        f'#!/bin/sh\ncase "$*" in *app.cu*) ;; *) exec {clang} "$@" ;; esac\n'
        f'{before}\n{clang} "$@"\n{after}\n'
    )
    write("tools/clang", script).chmod(0o755)
    write("tools/ld.lld", f'#!/bin/sh\nexec {" ".join(toolchain.linker)} "$@"\n').chmod(0o755)
    return ("--toolchain", str(Path("tools/clang").absolute()))


@pytest.mark.parametrize("stage", ["-x hip app.cu", " prepare ", " bundle ", "libpyoffload.a"])
@pytest.mark.parametrize("delay", [0, pytest.param(0.03, marks=pytest.mark.thorough)])
def test_after_kill_9_the_output_is_whole_or_absent(app, tmp_path_factory, stage, delay):
    process = start(*BUILD, "-v", env={"TMPDIR": tmp_path_factory.mktemp("left")})
    wait_for_command(process, stage)
    time.sleep(delay)
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    assert not Path("app").exists() or execute("./app").stdout == "14\n"
    assert set(os.listdir()) <= {"app", "app.cu", "factor.h"}
    pyoffload(*BUILD)
    assert execute("./app").stdout == "14\n"


@pytest.mark.thorough
def test_kill_9_during_a_first_use_leaves_no_lock_and_no_part_of_a_library(app, write, tmp_path):
    write("factor.h", '#define FACTOR (printf("\\n") ? 2 : 2)\n')
    own_cache = {"PYOFFLOAD_CACHE_DIR": tmp_path / "cache", "TMPDIR": tmp_path}
    arguments = (*BUILD, "--device-only", "-o", "k.offload")
    process = start(*arguments, env=own_cache)
    wait_for_command(process, "building the libc library")
    os.killpg(process.pid, signal.SIGKILL)
    process.communicate()
    assert "building the libc library" in pyoffload(*arguments, env=own_cache).stderr
    pyoffload(*BUILD, "--device-only", "-o", "good.offload")
    assert Path("k.offload").read_bytes() == Path("good.offload").read_bytes()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_build_ends_quietly_and_cleans_up(app, tmp_path_factory, stop):
    scratch = tmp_path_factory.mktemp("scratch")
    process = start(*BUILD, "-v", env={"TMPDIR": scratch})
    wait_for_command(process, "-x hip app.cu")
    assert [path.stat().st_mode & 0o777 for path in scratch.iterdir()] == [0o700]
    os.killpg(process.pid, stop)
    said = process.communicate()[1]
    assert process.returncode == 128 + stop
    assert "Traceback" not in said and "error:" not in said
    assert (sorted(os.listdir()), os.listdir(scratch)) == (["app.cu", "factor.h"], [])


def test_the_working_folder_goes_even_if_a_task_writes_during_its_removal(monkeypatch):
    late_files, remove = ["app.host.pch", "app.host.o"], os.rmdir

    def write_then_remove(path, **options):
        if late_files:
            (folder / late_files.pop()).touch()
        remove(path, **options)

    with working_folder() as folder:
        monkeypatch.setattr(os, "rmdir", write_then_remove)
    assert late_files == [] and not folder.exists()


def test_a_full_disk_is_reported_and_spares_the_earlier_output(app):
    pyoffload(*BUILD)
    earlier = Path("app").read_bytes()

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(earlier) // 2, len(earlier) // 2))

    result = pyoffload(*BUILD, check=False, preexec_fn=leave_little_room)
    assert result.returncode == 1 and "too large" in result.stderr
    assert Path("app").read_bytes() == earlier
    assert "No space left" in pyoffload(*BUILD, "-o", "/dev/full", check=False).stderr


def test_without_a_usable_home_the_cache_is_a_private_temporary_folder(app, tmp_path_factory):
    scratch = tmp_path_factory.mktemp("scratch")
    homeless = {"PYOFFLOAD_CACHE_DIR": None, "XDG_CACHE_HOME": None, "HOME": "/dev/null/home"}
    pyoffload(*BUILD, "--device-only", env={**homeless, "TMPDIR": scratch})
    (cache,) = scratch.iterdir()
    assert cache.stat().st_mode & 0o777 == 0o700 and any(cache.iterdir())


def test_a_read_only_home_is_left_alone(app, tmp_path):
    home, scratch = tmp_path / "home", tmp_path / "scratch"
    (home / ".cache/pyoffload").mkdir(mode=0o500, parents=True)
    scratch.mkdir()
    unset = {"PYOFFLOAD_CACHE_DIR": None, "XDG_CACHE_HOME": None}
    # Permissions bind root only once it gives up this right.
    as_a_user = ("setpriv", "--bounding-set=-dac_override") if os.geteuid() == 0 else ()
    places = {"HOME": home, "TMPDIR": scratch}
    execute(*as_a_user, *COMMAND, *BUILD, "--device-only", env={**unset, **places})
    assert os.listdir(home / ".cache/pyoffload") == []
    assert os.listdir(scratch) == [f"pyoffload-cache-{os.getuid()}"]


def test_a_new_cache_is_private_whatever_the_umask(tmp_path):
    earlier = os.umask(0)
    try:
        Cache(tmp_path / "cache").write("key", {"file": b"code"})
    finally:
        os.umask(earlier)
    assert (tmp_path / "cache").stat().st_mode & 0o777 == 0o700


def test_a_flag_never_meets_a_shell(app, write):
    write("factor.h", "#define FACTOR sizeof(TEXT)\n")
    text = "$(touch a) `touch b`; 'c' > d"
    result = pyoffload("run", app, "--arch", "cpu", f'-DTEXT="{text}"', "-L$(touch e)")
    assert result.stdout == f"{7 * (len(text) + 1)}\n"
    assert sorted(os.listdir()) == ["app.cu", "factor.h"]


@pytest.mark.thorough
def test_a_damaged_cache_is_made_again(app, tmp_path_factory):
    own_cache = {"PYOFFLOAD_CACHE_DIR": tmp_path_factory.mktemp("cache")}
    pyoffload(*BUILD, "-c", env=own_cache)
    good = Path("app.o").read_bytes()
    for path in filter(Path.is_file, own_cache["PYOFFLOAD_CACHE_DIR"].rglob("*")):
        path.write_bytes(path.read_bytes()[:-7] + b"damaged")
    pyoffload(*BUILD, "-c", env=own_cache)
    assert Path("app.o").read_bytes() == good


@pytest.mark.thorough
def test_sixteen_builds_at_once_on_an_empty_cache_build_the_runtime_once(app, tmp_path_factory):
    own_cache = {"PYOFFLOAD_CACHE_DIR": tmp_path_factory.mktemp("cache")}
    processes = [start(*BUILD, "-o", f"app{index % 8}", env=own_cache) for index in range(16)]
    said = "".join(process.communicate()[1] for process in processes)
    assert [process.returncode for process in processes] == [0] * 16, said
    assert said.count("building the runtime") == 1
    assert {execute(f"./app{index}").stdout for index in range(8)} == {"14\n"}


def test_a_compiler_crash_is_reported_with_its_command(app, write):
    result = pyoffload(*BUILD, "-c", *wrapped_clang(write, before="kill -SEGV $$"), check=False)
    assert result.returncode == 1 and not Path("app.o").exists()
    assert "crashed" in result.stderr and "Segmentation fault" in result.stderr
    assert "-x hip app.cu" in result.stderr


def test_a_refused_option_is_not_called_a_crash(app):
    result = pyoffload("build", app, "-c", "--arch", "gfx1100", "-mllvm", "-bogus", check=False)
    assert result.stderr.count("Unknown command line argument '-bogus'") == 1
    assert "crashed" not in result.stderr


def test_the_retry_after_a_crash_in_code_generation_runs_every_stage(write):
    source = write(
        "both.cu",
        '#include "device_byte_arrays.cu"\n'
        "__global__ void carry(unsigned long* x) { x[3] = (x[2] = x[0] + x[1]) < x[0]; }\n",
    )
    result = pyoffload("ir", source, "-I", PROGRAMS, "--arch", "gfx1100", "--stage", "asm")
    assert "local arrays are in scratch memory" in result.stderr
    # The empty assembly statement that protects a carry.
    assert "ASMSTART" in result.stdout


@pytest.mark.parametrize("edited", ["factor.h", "app.cu"])
def test_a_file_edited_during_its_build_is_not_cached_as_the_new_text(app, write, edited):
    edit = f"grep -q ' 3' {edited} || sed -i 's/FACTOR 2/FACTOR 3/; s/= FACTOR/= 3/' {edited}"
    arguments = ("build", app, "--arch", "sm_90", "--device-only", "-o", "k.ptx")
    toolchain = wrapped_clang(write, after=edit)
    pyoffload(*arguments, *toolchain)
    doubling = Path("k.ptx").read_text()
    pyoffload(*arguments, *toolchain)
    assert "shl.b32" in doubling and "shl.b32" not in Path("k.ptx").read_text()
