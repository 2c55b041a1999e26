"""The runtime within a process: choosing a device, faults, fork, exit, threads and plugins."""

import re
from pathlib import Path

import pytest
from support import PROGRAMS, execute, nvidia_arch, pyoffload

from offload.driver import emulator_environment

HERE = Path(__file__).parent / "programs"
WITHOUT_GPUS = {"PYOFFLOAD_DEVICE": None, "CUDA_VISIBLE_DEVICES": "", "HIP_VISIBLE_DEVICES": "-1"}
ON_THE_CPU = {"PYOFFLOAD_DEVICE": "cpu"}


def build_situations(folder, architectures):
    program = folder / "situations"
    source = HERE / "situations.cu"
    pyoffload("build", source, "-I", PROGRAMS, "--arch", architectures, "-o", program)
    return program


@pytest.fixture(scope="module")
def situations(tmp_path_factory):
    """One program for every kind of device."""
    architectures = f"gfx1100,{nvidia_arch() or 'sm_90'},cpu"
    return build_situations(tmp_path_factory.mktemp("situations"), architectures)


def with_an_emulated_gpu(arch, **more):
    return {**emulator_environment(arch), **WITHOUT_GPUS, "HIP_VISIBLE_DEVICES": None, **more}


def test_a_gpu_with_code_is_chosen_before_the_cpu(situations):
    assert "gfx1100" in execute(situations, "name", env=with_an_emulated_gpu("gfx1100")).stdout


def test_the_cpu_is_chosen_when_no_gpu_has_code(situations):
    on_the_cpu = execute(situations, "name", env=ON_THE_CPU).stdout
    assert on_the_cpu.startswith("1 ")
    for environment in (WITHOUT_GPUS, with_an_emulated_gpu("gfx90a")):
        result = execute(situations, "name", env=environment)
        assert (result.stdout, result.stderr) == (on_the_cpu, "")


def test_a_program_without_a_device_says_what_it_holds_and_what_to_do(tmp_path):
    program = build_situations(tmp_path, "gfx1100")

    nothing = execute(program, "name", env=WITHOUT_GPUS)
    assert nothing.stdout == "0 cudaErrorNoDevice\n"
    for part in ("holds code for gfx1100", "NVIDIA", "--arch cpu", "--emulate"):
        assert part in nothing.stderr

    other = execute(program, "name", env=with_an_emulated_gpu("gfx90a"))
    assert other.stdout == "0 cudaErrorNoKernelImageForDevice\n"
    assert "--arch gfx90a" in other.stderr

    forced = execute(program, "name", env=ON_THE_CPU, check=False)
    assert forced.returncode == 1
    assert "built for gfx1100" in forced.stderr and "--arch cpu" in forced.stderr


@pytest.mark.parametrize(
    ("request_text", "complaint"),
    [
        ("gpu", "it must be cpu, nvidia or amd"),
        ("cpu:", "it must be cpu, nvidia or amd"),
        ("cpu:-1", "it must be cpu, nvidia or amd"),
        ("cpu:1", "the last device here is cpu:0"),
        ("nvidia", "NVIDIA driver"),
    ],
)
def test_a_bad_device_request_is_explained(situations, request_text, complaint):
    result = execute(situations, "name", env={**WITHOUT_GPUS, "PYOFFLOAD_DEVICE": request_text})
    assert result.stdout == "0 cudaErrorNoDevice\n"
    assert complaint in result.stderr


def test_a_numbered_request_shows_only_that_device(situations):
    three = with_an_emulated_gpu("gfx1100", PYOFFLOAD_EMULATED_DEVICES=3)
    assert execute(situations, "name", env=three).stdout.startswith("3 ")
    one = {**three, "PYOFFLOAD_DEVICE": "AMD:2"}
    assert execute(situations, "name", env=one).stdout.startswith("1 ")


def test_two_devices_keep_their_own_memory_and_streams(situations):
    two = with_an_emulated_gpu("gfx1100", PYOFFLOAD_EMULATED_DEVICES=2)
    execute(situations, "two-devices", env=two)


def test_waiting_for_another_devices_fault_leaves_the_current_one_usable(situations):
    two = with_an_emulated_gpu("gfx1100", PYOFFLOAD_EMULATED_DEVICES=2)
    execute(situations, "fault-elsewhere", env=two)


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
class TestOnEveryDevice:
    def test_a_fork_before_first_use_leaves_both_processes_a_device(self, situations, device):
        assert execute(situations, "fork-early", env=device.environment).stderr == ""

    def test_a_later_fork_gives_the_child_one_explained_error(self, situations, device):
        result = execute(situations, "fork-late", env=device.environment)
        assert result.stderr.count("Fork before the first") == 1

    def test_an_ignored_launch_failure_is_reported_once(self, situations, device):
        result = execute(situations, "ignored-launch", env=device.environment)
        assert result.stderr.count("cannot launch store<<<1, 2000>>>") == 1
        assert "at most 1024 threads" in result.stderr

    def test_an_ignored_fault_is_reported_at_exit(self, situations, device):
        result = execute(situations, "ignored-fault", env=device.environment)
        assert "pyoffload: " in result.stderr

    def test_a_fault_fails_every_later_call(self, situations, device):
        execute(situations, "fault-sticks", env=device.environment)

    def test_output_that_nothing_waited_for_is_printed_at_exit(self, situations, device):
        result = execute(situations, "unawaited-output", env=device.environment)
        assert result.stdout == "from the kernel\n"

    def test_threads_have_their_own_streams_and_errors(self, device):
        flags = ["--default-stream", "per-thread"]
        assert device.run(HERE / "threads.cu", flags=flags).stdout == "ok\n"

    @pytest.mark.thorough
    def test_memory_stays_flat_over_100000_cycles(self, situations, device):
        kibibytes = int(execute(situations, "growth", env=device.environment).stdout)
        # A leak of one smallest heap block in each cycle would be 3,125 KiB.
        assert kibibytes < 1024


@pytest.mark.devices("cpu", "nvidia")
def test_streams_run_beside_each_other_and_the_host(situations, device):
    execute(
        situations, "streams-overlap", env={**device.environment, "CUDA_MODULE_LOADING": "EAGER"}
    )


def test_an_endless_kernel_does_not_hold_up_the_exit(situations):
    execute(situations, "endless-kernel", env=ON_THE_CPU)


def test_a_reset_clears_a_fault_on_the_cpu(situations):
    execute(situations, "reset-clears-fault", env=ON_THE_CPU)


def test_a_host_function_that_waits_gets_an_error_and_no_deadlock(situations):
    assert "must not wait" in execute(situations, "callback-waits", env=ON_THE_CPU).stderr


@pytest.mark.devices("cpu", "nvidia")
def test_a_program_and_two_plugins_share_one_state_and_export_no_vendor_name(device):
    plugins = [device.folder / f"plugin{digit}.so" for digit in (1, 2)]
    for digit, plugin in enumerate(plugins, start=1):
        flags = ("--shared", "-O0", f"-DDIGIT={digit}", "--arch", device.arch)
        pyoffload("build", HERE / "plugin.cu", *flags, "-o", plugin)
    program = device.build(HERE / "plugin_host.cu")
    assert execute(program, *plugins, env=device.environment).stdout == "ok\n"

    for binary in (program, *plugins):
        listing = execute("nm", "-D", "--defined-only", "--just-symbols", binary).stdout.split()
        assert any(name.startswith("pyoffload_state_") for name in listing)
        assert [name for name in listing if re.match("_*(cuda|cu[A-Z]|hip[A-Z])", name)] == []


def test_markers_reach_an_attached_profiler(tmp_path):
    source, profiler, program = HERE / "profiler.c", tmp_path / "profiler.so", tmp_path / "marked"
    pyoffload("build", source, "-DPROFILER", "--shared", "--arch", "cpu", "-o", profiler)
    pyoffload("build", source, "--arch", "cpu", "-o", program)
    assert execute(program, env={"NVTX_INJECTION64_PATH": profiler}).stdout == "pushed solve\n5\n"
    assert execute(program, env={"NVTX_INJECTION64_PATH": None}).stdout == "-2\n"
