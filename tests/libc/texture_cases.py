"""The textures that are sampled on every device, and compared with what NVIDIA's hardware gave.

To record the hardware's results again, on a machine with an NVIDIA GPU and nvcc:

    cd tests && python -m libc.texture_cases
"""

import subprocess
import tempfile
from itertools import product
from pathlib import Path

import numpy as np
from libc.texture_format import ADDRESS_MODES, QUERY, Case

HERE = Path(__file__).parent
SAMPLER = HERE / "sample_textures.cu"
RECORDED = HERE / "sampled_by_hardware.bin"

QUERIES = 24
# Depth, height and width. Odd sizes show where rounding happens.
SIZES = {
    "line": (1, 1, 37),
    "plane": (1, 11, 13),
    "volume": (5, 6, 9),
    "lines": (3, 1, 19),
    "planes": (3, 7, 10),
    "cube": (6, 8, 8),
    "cubes": (12, 8, 8),
}
BORDER = (0.3337, -0.61, 77.7, 0.9)
EXTREMES = (np.nan, np.inf, -np.inf, 1e30, -1e30, 300.37, -300.37, -0.0, 1, -1, 2, 1 - 2**-24)


class Maker:
    def __init__(self):
        # Unlike its successor, this generator promises the same numbers in every NumPy.
        self.random = np.random.RandomState(2024)

    def texels(self, size, element, channels):
        shape, element = (*size, channels), np.dtype(element)
        if element.kind == "f":
            return self.random.uniform(-1, 1, shape).astype(element)
        limits = np.iinfo(element)
        return self.random.randint(limits.min, limits.max + 1, shape, np.int64).astype(element)

    def queries(self, geometry, normalized):
        """They reach past both ends of every axis."""
        queries, uniform = np.zeros(QUERIES, QUERY), self.random.uniform
        if geometry.startswith("cube"):
            queries["at"] = uniform(-1, 1, (QUERIES, 3))
        else:
            scale = 1 if normalized else SIZES[geometry][::-1]
            reach = 1.2 if normalized else 0.2
            queries["at"] = uniform(-reach, 1 + reach, (QUERIES, 3)) * scale
        queries["level"] = uniform(-0.5, 4.5, QUERIES)
        for step in ("along_x", "along_y"):
            queries[step] = uniform(-1, 1, (QUERIES, 4)) * 2 ** uniform(-5, 0, (QUERIES, 1))
        queries["layer"] = self.random.randint(0, 4, QUERIES)
        queries["component"] = self.random.randint(0, 4, QUERIES)
        return queries

    def case(self, group, geometry, element="f4", channels=4, level_count=1, **options):
        depth, height, width = SIZES[geometry]
        sizes = [
            (
                max(depth >> level, 1) if geometry == "volume" else depth,
                max(height >> level, 1),
                max(width >> level, 1),
            )
            for level in range(level_count)
        ]
        levels = [self.texels(size, element, channels) for size in sizes]
        name = f"{group}: {geometry} of {element}x{channels}, {options}"
        queries = self.queries(geometry, options.get("normalized"))
        return Case(name, geometry, levels, queries, **options)


def addressing(make):
    flat = ("line", "plane", "volume", "lines", "planes")
    for geometry, mode, normalized, linear in product(flat, ADDRESS_MODES, (0, 1), (0, 1)):
        options = {"address": (mode,) * 3, "normalized": normalized, "linear": linear}
        yield make("addressing", geometry, border=BORDER, **options)
        if geometry == "plane":
            yield make("addressing", geometry, resource="pitched", **options)
        if geometry == "line":
            extreme = make("extremes", geometry, **options)
            extreme.queries["at"][: len(EXTREMES), 0] = EXTREMES
            yield extreme
    yield make("addressing", "volume", address=("wrap", "border", "mirror"), normalized=1, linear=1)


def formats(make):
    elements = ("u1", "i1", "u2", "i2", "u4", "i4", "f2", "f4")
    for element, channels in product(elements, (1, 2, 4)):
        can_be_unit = element in ("u1", "i1", "u2", "i2")
        options = {"address": ("border", "clamp", "clamp"), "border": BORDER}
        yield make("formats", "plane", element, channels, **options)
        if can_be_unit:
            yield make("formats", "plane", element, channels, unit_reads=1, **options)
        if can_be_unit or element[0] == "f":
            yield make(
                "formats", "plane", element, channels, unit_reads=can_be_unit, linear=1, **options
            )
        fetched = make(
            "fetch",
            "line",
            element,
            channels,
            resource="linear",
            access="fetch",
            unit_reads=can_be_unit and channels == 2,
        )
        fetched.queries["layer"] = np.arange(QUERIES) * 2 - 3
        yield fetched
    for channels, linear in product((1, 2, 4), (0, 1)):
        yield make("srgb", "plane", "u1", channels, unit_reads=1, srgb=1, linear=linear)
    for element, mode in product(("f4", "u1"), ADDRESS_MODES):
        yield make("gather", "plane", element, access="gather", address=(mode,) * 3, normalized=1)


def cubemaps(make):
    for geometry, linear, seamless, mode in product(
        ("cube", "cubes"), (0, 1), (0, 1), ("clamp", "wrap")
    ):
        group = "seamless" if seamless and linear else "cubemaps"
        yield make(
            group, geometry, normalized=1, linear=linear, seamless=seamless, address=(mode,) * 3
        )


def mipmaps(make):
    common = {"resource": "mipmap", "normalized": 1, "level_count": 4}
    for geometry, linear, linear_levels in product(SIZES, (0, 1), (0, 1)):
        yield make(
            "levels", geometry, access="level", linear=linear, linear_levels=linear_levels, **common
        )
    for access in ("plain", "level"):
        yield make(
            "levels",
            "plane",
            access=access,
            linear_levels=1,
            level_bias=0.7,
            level_range=(1.2, 2.4),
            **common,
        )
    for geometry in SIZES:
        case = make("gradients", geometry, access="gradient", linear_levels=1, **common)
        # Each level holds its own number, so that the result is the level that was chosen.
        case.levels = [np.full_like(texels, level) for level, texels in enumerate(case.levels)]
        if geometry.startswith("cube"):
            # The hardware takes the true derivative only of a lone step along x, within a face.
            towards_x = np.abs(case.queries["at"]).argmax(axis=1) == 0
            case.queries["along_x"][towards_x] = 0
            case.queries["along_x"][:, 1:] = case.queries["along_y"] = 0
        yield case


def all_cases():
    make = Maker().case
    return [case for group in (addressing, formats, cubemaps, mipmaps) for case in group(make)]


def write_cases(path):
    path.write_bytes(b"".join(case.to_bytes() for case in all_cases()))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        program, cases = Path(folder, "sampler"), Path(folder, "cases")
        write_cases(cases)
        subprocess.run(["nvcc", "-arch=native", SAMPLER, "-o", program], check=True)
        subprocess.run([program, cases, RECORDED], check=True)
