"""Imports point one way, and a build imports nothing heavy."""

import ast
import sys

import pytest
from support import ROOT, execute

PACKAGE = ROOT / "offload"
# From the top down. Any other module is the base, which imports none of these.
LAYERS = ("__main__", "cli", "__init__", "api", "runtime", "inspection", "driver", "backends", "ir")


def depth(name):
    return LAYERS.index(name) if name in LAYERS else len(LAYERS)


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom):
            names = [f"{node.module}.{each.name}" for each in node.names]
        else:
            names = [each.name for each in node.names] if isinstance(node, ast.Import) else []
        yield from (name.split(".")[1] for name in names if name.startswith("offload."))


def test_no_module_imports_a_layer_above_its_own():
    upward = [
        f"{path.relative_to(PACKAGE)} imports {part}"
        for path in PACKAGE.rglob("*.py")
        for part in imported_parts(path)
        if depth(part) < depth(path.relative_to(PACKAGE).parts[0].removesuffix(".py"))
    ]
    assert upward == []


@pytest.mark.parametrize("module", ["offload", "offload.cli.build"])
def test_start_up_imports_no_heavy_library(module):
    loaded = execute(sys.executable, "-c", f"import sys, {module}; print(*sys.modules)").stdout
    assert not {"click", "llvmlite", "numpy", "rich", "yaml", "clang"} & set(loaded.split())
