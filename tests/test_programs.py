"""Every program in tests/programs checks itself, and prints ok last."""

import re

import pytest
from support import PROGRAMS

SOURCES = sorted(path for path in PROGRAMS.iterdir() if path.suffix in (".cu", ".hip", ".cpp"))
DEVICE_LANGUAGE = [path for path in SOURCES if path.name.startswith("device_")]


def check_program(source, device, *flags):
    text = source.read_text()
    devices = re.search(r"^// devices: (.*)", text, re.M)
    if devices and device.name not in devices[1].split():
        pytest.skip(f"written for {devices[1]}")
    own_flags = re.search(r"^// flags: (.*)", text, re.M)
    result = device.run(source, flags=[*(own_flags[1].split() if own_flags else []), *flags])
    assert result.stdout.splitlines()[-1:] == ["ok"], result.stdout + result.stderr


@pytest.mark.parametrize("source", SOURCES, ids=lambda path: path.stem)
def test_program_passes_its_own_checks(source, device):
    check_program(source, device)


@pytest.mark.thorough
@pytest.mark.parametrize("source", DEVICE_LANGUAGE, ids=lambda path: path.stem)
def test_unoptimised_device_code_computes_the_same(source, device):
    check_program(source, device, "-O0")
