"""Architectures: the rows of toolchains.yaml, and the names that users give them."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from offload.errors import OffloadError, nearest

VENDORS = {"amdgcn": "amd", "nvptx": "nvidia", "cpu": "cpu"}


@dataclass(frozen=True)
class Target:
    processor: str
    backend: str
    wave_size: int
    ptx_version: int = 0
    optional_features: tuple[str, ...] = ()
    features: tuple[str, ...] = ()

    @property
    def arch(self) -> str:
        """The full name, such as gfx90a:xnack+."""
        return ":".join((self.processor, *self.features))

    @property
    def vendor(self) -> str:
        return VENDORS[self.backend]

    @property
    def compute_capability(self) -> int:
        """90 for sm_90 and sm_90a. Only NVIDIA targets have one."""
        return int(re.sub(r"\D", "", self.processor))


def parse_target(name: str, known: Mapping[str, Target]) -> Target:
    processor, *features = name.strip().lower().split(":")
    target = known.get(processor.replace("compute_", "sm_"))
    if target is None:
        raise OffloadError(f"unknown architecture '{name}'", fix=_suggestion(processor, known))
    for feature in features:
        if feature[:-1] not in target.optional_features or feature[-1:] not in ("+", "-"):
            choices = [f":{each}+ or :{each}-" for each in target.optional_features]
            raise OffloadError(
                f"unknown feature ':{feature}' in architecture '{name}'",
                why=f"{processor} takes {', and '.join(choices) or 'no feature suffix'}",
            )
    if len({feature[:-1] for feature in features}) < len(features):
        raise OffloadError(f"architecture '{name}' names a feature twice")
    return replace(target, features=tuple(sorted(features)))


def _suggestion(processor: str, known: Mapping[str, Target]) -> str:
    listing = "`pyoffload doctor` lists them all"
    if re.fullmatch(r"(?:sm|compute)_[1-5]\d|gfx[6-8]\d\w", processor):
        return f"the oldest are sm_60 and gfx900; {listing}"
    spelling = re.sub(r"^(\d+)\.?(\d)$", r"sm_\1\2", processor)
    # A product's name may look like another chip's: an H100 is no sm_100.
    alike = [name for name in (*known, "native") if name[0] == spelling[:1]]
    guess = nearest(spelling, alike)
    if guess is None:
        chips = "sm_90 (H100), gfx942 (MI300) or gfx1100 (RX 7900)"
        return f"name cpu, native, or a chip such as {chips}; {listing}"
    return f"did you mean {guess}? {listing}"
