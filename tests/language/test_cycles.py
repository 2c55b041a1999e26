"""compat/cycles.h, and the path tracer that is written in its macros."""

import struct
import zlib
from pathlib import Path

import numpy
import pytest
from support import ROOT, Device, execute

EXAMPLE = ROOT / "examples/path_tracer/main.hip"
WIDTH, HEIGHT, SAMPLES = 96, 54, 8


def read_png(path):
    content = path.read_bytes()
    assert content[:8] == b"\x89PNG\r\n\x1a\n"
    chunks, at = {}, 8
    while at < len(content):
        end = at + 8 + int.from_bytes(content[at : at + 4], "big")
        assert content[end : end + 4] == zlib.crc32(content[at + 4 : end]).to_bytes(4, "big")
        chunks[content[at + 4 : at + 8]] = content[at + 8 : end]
        at = end + 4
    assert list(chunks) == [b"IHDR", b"IDAT", b"IEND"]
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    rows = numpy.frombuffer(zlib.decompress(chunks[b"IDAT"]), numpy.uint8).reshape(height, -1)
    assert not rows[:, 0].any(), "rows are not filtered"
    return rows[:, 1:].reshape(height, width, 3).astype(int)


def render(program, device, *size):
    path = device.folder / "picture.png"
    execute(program, path, *size, env=device.environment)
    return read_png(path)


@pytest.fixture(scope="module")
def cpu(tmp_path_factory):
    return Device("cpu", "cpu", tmp_path_factory.mktemp("path_tracer"))


@pytest.fixture(scope="module")
def cpu_program(cpu):
    return cpu.build(EXAMPLE)


def test_the_picture_shows_the_scene(cpu, cpu_program):
    picture = render(cpu_program, cpu, 2 * WIDTH, 2 * HEIGHT, 16)
    assert picture.shape == (2 * HEIGHT, 2 * WIDTH, 3)
    sky, red_ball = picture[:4].mean((0, 1)), picture[54:60, 30:36].mean((0, 1))
    assert sky[2] > sky[0] + 20
    assert red_ball[0] > 1.5 * red_ball[1]
    floor_reds, marble_reds = picture[-4:, :, 0], picture[32:48, 76:100, 0]
    assert numpy.percentile(floor_reds, 85) > 1.8 * numpy.percentile(floor_reds, 15)
    assert numpy.percentile(marble_reds, 85) > 1.3 * numpy.percentile(marble_reds, 15)


@pytest.mark.devices("gfx1100", "nvidia")
def test_the_picture_agrees_with_the_cpus(device, cpu, cpu_program):
    found = render(device.build(EXAMPLE), device, WIDTH, HEIGHT, SAMPLES)
    difference = abs(found - render(cpu_program, cpu, WIDTH, HEIGHT, SAMPLES))
    print(f"mean {difference.mean():.4f}, above 2 levels {(difference > 2).mean():.4%}")
    # A path that grazes an edge may go either way, so single pixels can differ by any amount.
    assert difference.mean() <= 0.1
    assert (difference > 2).mean() <= 0.005


def test_a_bad_size_writes_no_picture(cpu, cpu_program, tmp_path):
    result = execute(
        cpu_program, tmp_path / "a.png", 64, "wide", 1, env=cpu.environment, check=False
    )
    assert "'wide' is not a whole number" in result.stderr
    assert result.returncode == 2
    assert not (tmp_path / "a.png").exists()


@pytest.mark.thorough
@pytest.mark.devices("cpu", "gfx90a", "nvidia")
@pytest.mark.parametrize("dialect", ["cuda", "hip"])
def test_the_other_macros_mean_what_they_do_in_cycles(device, dialect):
    source = Path(__file__).with_name("cycles_macros.hip")
    assert device.run(source, flags=["-x", dialect]).stdout == "ok\n"
