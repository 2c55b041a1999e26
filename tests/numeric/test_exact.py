"""Every exactly specified operation gives the bits that nvcc's code gave on an NVIDIA GPU."""

from pathlib import Path

import pytest

EXACT = Path(__file__).parent / "exact"
PROGRAMS = ["integers", "rounding", "half", "bfloat16"]
FEW_ROUNDS, MANY_ROUNDS = 2, 256


def differing(device, program, rounds, flags=()):
    """The expressions whose digests are not the recorded ones."""
    run = device.run(EXACT / f"{program}.cu", flags=flags, args=[str(rounds)])
    recorded = (EXACT / "nvcc" / f"{program}.{rounds}.txt").read_text().splitlines()
    pairs = zip(run.stdout.splitlines(), recorded, strict=True)
    # Preprocessors differ in the spaces that they keep in an expression's text.
    return [want[17:] for got, want in pairs if got.replace(" ", "") != want.replace(" ", "")]


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
@pytest.mark.parametrize("program", PROGRAMS)
def test_results_match_nvcc(device, program):
    assert differing(device, program, FEW_ROUNDS) == []


@pytest.mark.thorough
@pytest.mark.devices("gfx90a", "gfx942")
@pytest.mark.parametrize("program", PROGRAMS)
def test_results_match_nvcc_on_wide_waves(device, program):
    assert differing(device, program, FEW_ROUNDS) == []


@pytest.mark.thorough
@pytest.mark.devices("cpu", "gfx1100", "nvidia")
@pytest.mark.parametrize("program", PROGRAMS)
def test_results_match_nvcc_without_optimisation(device, program):
    assert differing(device, program, FEW_ROUNDS, flags=["-O0"]) == []


@pytest.mark.thorough
@pytest.mark.devices("cpu", "nvidia")
@pytest.mark.parametrize("program", PROGRAMS)
def test_results_match_nvcc_on_half_a_million_samples(device, program):
    assert differing(device, program, MANY_ROUNDS) == []
