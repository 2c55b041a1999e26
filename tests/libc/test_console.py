"""printf and assert, and the failures that are reported as assertions."""

import functools
import re
import signal
from collections import defaultdict
from pathlib import Path

import pytest
from support import PROGRAMS, execute

SOURCE = Path(__file__).with_name("console.cu")
ASSERTION = re.compile(
    r"console\.cu:\d+: void fail\(int\): block: \[0,1,0\], thread: \[5,0,0\] "
    r"Assertion `blockIdx.y \* 32 \+ threadIdx.x != limit` failed\.\n"
)
_built = {}


@pytest.fixture
def run(device):
    if device.name not in _built:
        _built[device.name] = device.build(SOURCE)
    return functools.partial(execute, _built[device.name], env=device.environment)


def test_formats_print_as_on_the_host(run):
    expected = run("host_formats").stdout
    assert "[   stack]" in expected
    assert run("formats").stdout == expected


def test_each_threads_lines_arrive_whole_and_in_order(run):
    *lines, status = run("steps").stdout.splitlines()
    steps = defaultdict(list)
    for line in lines:
        thread, step = map(int, line.split())
        steps[thread].append(step)
    assert steps == {thread: list(range(40)) for thread in range(210)}
    assert status == "status 0"


def test_a_failed_assertion_names_its_place_and_keeps_earlier_output(run):
    result = run("assertion")
    assert ASSERTION.search(result.stderr)
    assert result.stderr.count("Assertion") == 1
    assert result.stdout == "last words\nstatus 710\n"


@pytest.mark.devices("cpu", "gfx1100")
def test_a_full_buffer_is_reported_and_hides_no_assertion(run):
    result = run("flood")
    assert "some printf output was lost" in result.stderr
    assert ASSERTION.search(result.stderr)


def test_output_is_not_lost_when_the_program_ends_without_waiting(run):
    assert run("no_wait").stdout == "0 0\n0 1\n"


@pytest.mark.devices("gfx1100")
def test_output_survives_an_abort_of_the_process(run):
    result = run("abort", check=False)
    assert (result.returncode, result.stdout) == (-signal.SIGABRT, "before the abort\n")


@pytest.mark.parametrize(
    ("scenario", "message"),
    [("free_twice", "was not yet freed"), ("out_of_range", "the index is in range")],
)
def test_misuse_of_the_library_fails_as_an_assertion(run, scenario, message):
    result = run(scenario)
    assert message in result.stderr
    assert result.stdout == "status 710\n"


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
@pytest.mark.parametrize(
    "flags",
    [
        "-std=c++20",
        *(
            pytest.param(flags, marks=pytest.mark.thorough)
            for flags in ("-std=c++14", "-std=c++23", "-O0")
        ),
    ],
)
def test_the_cpp_library_works_under_other_flags(device, flags):
    assert device.run(PROGRAMS / "libc_cpp.cu", flags=[flags]).stdout == "ok\n"
