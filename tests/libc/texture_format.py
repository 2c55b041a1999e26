"""A texture, its sampler and the places to sample, in the form that sample_textures.cu reads."""

import struct
from dataclasses import dataclass

import numpy as np

RESOURCES = ("array", "mipmap", "linear", "pitched")
GEOMETRIES = ("line", "plane", "volume", "lines", "planes", "cube", "cubes")
ACCESSES = ("plain", "level", "gradient", "gather", "fetch")
ADDRESS_MODES = ("wrap", "clamp", "mirror", "border")
LAYERED, CUBEMAP, GATHER = 1, 4, 8
ARRAY_FLAGS = {"lines": LAYERED, "planes": LAYERED, "cube": CUBEMAP, "cubes": CUBEMAP | LAYERED}

QUERY = np.dtype(
    [
        ("at", "f4", 3),
        ("level", "f4"),
        ("along_x", "f4", 4),
        ("along_y", "f4", 4),
        ("layer", "i4"),
        ("component", "i4"),
        ("padding", "i4", 2),
    ]
)


@dataclass
class Case:
    name: str
    geometry: str
    levels: list  # Arrays indexed by depth or layer, row, column and channel.
    queries: np.ndarray
    resource: str = "array"
    access: str = "plain"
    address: tuple = ("clamp", "clamp", "clamp")
    linear: bool = False
    normalized: bool = False
    unit_reads: bool = False
    srgb: bool = False
    border: tuple = (0, 0, 0, 0)
    linear_levels: bool = False
    level_bias: float = 0
    level_range: tuple = (0, 99)
    seamless: bool = False
    exact_trilinear: bool = True
    anisotropy: int = 0

    @property
    def gives_integers(self):
        return self.levels[0].dtype.kind != "f" and not self.unit_reads

    def to_bytes(self):
        depth, height, width, channels = self.levels[0].shape
        element = self.levels[0].dtype
        header = [
            RESOURCES.index(self.resource),
            *(8 * element.itemsize * (channel < channels) for channel in range(4)),
            "iuf".index(element.kind),
            width,
            0 if self.geometry in ("line", "lines") else height,
            0 if self.geometry in ("line", "plane") else depth,
            GATHER if self.access == "gather" else ARRAY_FLAGS.get(self.geometry, 0),
            len(self.levels),
            GEOMETRIES.index(self.geometry),
            ACCESSES.index(self.access),
            self.gives_integers,
            len(self.queries),
        ]
        sampler = [
            *map(ADDRESS_MODES.index, self.address),
            *(self.linear, self.unit_reads, self.srgb, *self.border),
            *(self.normalized, self.anisotropy, self.linear_levels),
            *(self.level_bias, *self.level_range, self.exact_trilinear, self.seamless),
        ]
        texels = b"".join(level.tobytes() for level in self.levels)
        return struct.pack("15i6i4f3i3f2i", *header, *sampler) + texels + self.queries.tobytes()


def split_results(cases, results):
    """The four words that each query gave, by the name of its case."""
    words = np.frombuffer(results, "i4").reshape(-1, 4)
    assert len(words) == sum(len(case.queries) for case in cases)
    parts = np.split(words, np.cumsum([len(case.queries) for case in cases])[:-1])
    return {
        case.name: part if case.gives_integers else part.view("f4")
        for case, part in zip(cases, parts, strict=True)
    }
