"""Where the files that ship with pyoffload are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent

# A wheel carries the data inside the package; a checkout has it beside the package.
DATA = PACKAGE if (PACKAGE / "toolchains.yaml").exists() else PACKAGE.parent

HEADERS = DATA / "headers"
TOOLCHAINS = DATA / "toolchains.yaml"
