"""Writes docs/support.md, by building a use of each name in both dialects for each kind of target.

python -m tools.generate_support [--check]
"""

from __future__ import annotations

import re
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import click
import yaml

from offload.driver import compile_bundle
from offload.driver.arguments import parse_arguments
from offload.driver.diagnostics import without_colour
from offload.errors import CompileError

DATA = Path(__file__).with_name("support")
PAGE = Path(__file__).parent.parent / "docs/support.md"

DIALECTS = {"cuda": "CUDA", "hip": "HIP"}
TARGETS = {"sm_90": "NVIDIA", "gfx1100": "AMD", "cpu": "CPU"}

INCLUDES = {
    "cuda": "cuda.h cuda_profiler_api.h cuda_fp16.h cuda_bf16.h cuda_fp8.h math_constants.h mma.h "
    "cooperative_groups.h",
    "hip": "hip/hip_fp16.h hip/hip_bf16.h hip/hip_bfloat16.h hip/hip_fp8.h "
    "hip/hip_math_constants.h hip/hip_cooperative_groups.h",
}
VALUES = "int i, unsigned u, unsigned* p, float f, double d, __half h, __half2 h2"
TILE = (
    "namespace cg = cooperative_groups; "
    "auto tile = cg::tiled_partition<32>(cg::this_thread_block());"
)
# What surrounds the code of each section of names.yaml.
SURROUNDINGS = {
    "Qualifiers": "CODE",
    "In kernels": f"__global__ void useLINE({VALUES}) {{ CODE }}",
    "Tensor cores": "__global__ void useLINE() { using namespace nvcuda::wmma; CODE }",
    "Cooperative groups": f"__global__ void useLINE({VALUES}) {{ {TILE} CODE }}",
    "Headers": "#if __has_include(<NAME>)\nCODE\n#else\n#error\n#endif",
    "Host API": "#ifndef NAME\nnamespace useLINE { CODE }\n#endif",
}

INTRODUCTION = """\
# Support, name by name

These are the names that public CUDA and HIP programs use most. Many more work:
[the device language](language.md) describes whole families.

`python -m tools.generate_support` writes this page. It builds a use of each name in both dialects,
for sm_90, gfx1100 and cpu. So a row says where a name builds; the tests check what it computes.
Host API names are tried in the dialect that spells them so. Thrust and CUB are not listed.
"""


@dataclass(frozen=True)
class Use:
    section: str
    name: str
    code: str

    def is_tried_in(self, dialect: str) -> bool:
        if self.section not in ("Headers", "Host API"):
            return True
        return self.name.lower().startswith("hip") == (dialect == "hip")

    def source(self, number: int) -> str:
        text = SURROUNDINGS[self.section].replace("CODE", self.code)
        text = text.replace("LINE", str(number)).replace("NAME", self.name)
        return "".join(f'#line {number} "use"\n{line}\n' for line in text.splitlines())


def read_uses() -> list[Use]:
    sections = yaml.safe_load((DATA / "names.yaml").read_text())
    return [
        Use(section, name, code)
        for section, entries in sections.items()
        for code, names in entries.items()
        for name in names.split()
    ]


def read_notes() -> dict[str, str]:
    """What building cannot show: each .tsv file has a name, a status and the reason."""
    rows = [line.split("\t") for path in sorted(DATA.glob("*.tsv")) for line in _lines(path)]
    return {name: f"{status}: {reason}" for name, status, reason in rows}


def _lines(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


def working_uses(uses: Sequence[Use], dialect: str, arch: str, folder: Path) -> set[Use]:
    """Leaves out the uses that a build's errors point at, until one succeeds."""
    remaining = {number: use for number, use in enumerate(uses, 1) if use.is_tried_in(dialect)}
    includes = "".join(f"#include <{name}>\n" for name in INCLUDES[dialect].split())
    source = folder / f"uses.{dialect}.cpp"
    flags = ["-x", dialect, str(source), "--arch", arch, "-w", "-ferror-limit=0"]
    while True:
        source.write_text(includes + "".join(use.source(at) for at, use in remaining.items()))
        try:
            compile_bundle(parse_arguments(flags))
        except CompileError as error:
            blamed = re.findall(r"^use:(\d+):\d+: error", without_colour(error.diagnostics), re.M)
            if not blamed:
                raise
            remaining = {at: use for at, use in remaining.items() if str(at) not in blamed}
        else:
            return set(remaining.values())


def describe(use: Use, working: dict[tuple[str, str], set[Use]]) -> tuple[str, str]:
    """The dialects in which a name builds, and the targets on which it builds in all of those."""
    dialects = [each for each in DIALECTS if any(use in working[each, arch] for arch in TARGETS)]
    if not dialects:
        return "none", "none"
    targets = [arch for arch in TARGETS if all(use in working[each, arch] for each in dialects)]
    return (
        ", ".join(DIALECTS[each] for each in dialects),
        "all" if len(targets) == len(TARGETS) else ", ".join(TARGETS[arch] for arch in targets),
    )


def section_lines(
    uses: Sequence[Use], working: dict[tuple[str, str], set[Use]], notes: dict[str, str]
) -> Iterator[str]:
    rows: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for use in uses:
        rows[(*describe(use, working), notes.get(use.name, ""))].append(use.name)
    yield "| Dialects | Targets | Names | Note |"
    yield "|---|---|---|---|"
    for (dialects, targets, note), names in sorted(rows.items()):
        ordered = sorted(names, key=lambda name: (name.lstrip("_").lower(), name))
        yield f"| {dialects} | {targets} | {' '.join(f'`{name}`' for name in ordered)} | {note} |"


def render_page() -> str:
    uses, notes = read_uses(), read_notes()
    with tempfile.TemporaryDirectory() as folder:
        working = {
            (dialect, arch): working_uses(uses, dialect, arch, Path(folder))
            for dialect in DIALECTS
            for arch in TARGETS
        }
    lines = [INTRODUCTION.rstrip()]
    for section in SURROUNDINGS:
        listed = [use for use in uses if use.section == section]
        lines += ["", f"## {section}", "", *section_lines(listed, working, notes)]
    return "\n".join(lines) + "\n"


@click.command(help=__doc__)
@click.option("--check", is_flag=True, help="Write nothing, and fail if the page is out of date.")
def main(check: bool) -> None:
    page = render_page()
    if not check:
        PAGE.write_text(page)
    elif page != PAGE.read_text():
        sys.exit(f"{PAGE} is out of date: run python -m tools.generate_support")


if __name__ == "__main__":
    main()
