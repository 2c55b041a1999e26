from pathlib import Path

import pytest

import offload


@pytest.fixture(scope="session")
def sources():
    return Path(__file__).with_name("sources")


@pytest.fixture(scope="session")
def tour(sources):
    return sources / "tour.cu"


@pytest.fixture(scope="session")
def toured(tour):
    return offload.inspect(tour, arch=["sm_90", "gfx90a", "cpu"])


@pytest.fixture(scope="session")
def line_of(tour):
    lines = tour.read_text().split("\n")
    return lambda text: next(number for number, line in enumerate(lines, 1) if text in line)
