"""<metal_integer> agrees with the functions' definitions in unbounded integers."""

from pathlib import Path

import pytest

SOURCE = Path(__file__).with_name("metal_integer.cu")
WORD = 2**64


def expected_results(width, signed, x, y, z, offset, count):
    low, high = (-(2 ** (width - 1)), 2 ** (width - 1) - 1) if signed else (0, 2**width - 1)
    digits = format(x % 2**width, f"0{width}b")
    field = (x >> offset) % 2**count
    turn = y % width

    def wrap(value):
        return (value - low) % 2**width + low

    def saturate(value):
        return min(max(value, low), high)

    return {
        "abs": wrap(abs(x)),
        "absdiff": abs(x - y),
        "addsat": saturate(x + y),
        "clamp": min(max(x, min(y, z)), max(y, z)),
        "clz": width - len(digits.lstrip("0")),
        "ctz": width - len(digits.rstrip("0")),
        "extract_bits": field - 2**count if signed and 2 * field >= 2**count else field,
        "hadd": (x + y) >> 1,
        "insert_bits": wrap(x + ((y % 2**count - field) << offset)),
        "mad24": wrap(x * y + z),
        "madhi": wrap((x * y >> width) + z),
        "madsat": saturate(x * y + z),
        "max": max(x, y),
        "max3": max(x, y, z),
        "median3": sorted((x, y, z))[1],
        "min": min(x, y),
        "min3": min(x, y, z),
        "mul24": wrap(x * y),
        "mulhi": x * y >> width,
        "popcount": digits.count("1"),
        "reverse_bits": wrap(int(digits[::-1], 2)),
        "rhadd": (x + y + 1) >> 1,
        "rotate": wrap(int(digits[turn:] + digits[:turn], 2)),
        "subsat": saturate(x - y),
    }


@pytest.mark.devices("cpu", "gfx1100", "nvidia")
def test_each_function_matches_its_definition(device):
    *lines, last = device.run(SOURCE).stdout.splitlines()
    assert last == "ok"
    assert len(lines) == 8 * 192
    for line in lines:
        width, signed, *words = map(int, line.split())
        operands = [word - WORD if signed and word >= WORD // 2 else word for word in words[:5]]
        expected = expected_results(width, signed, *operands)
        found = dict(zip(expected, words[5:], strict=True))
        assert found == {name: value % WORD for name, value in expected.items()}, (width, operands)
