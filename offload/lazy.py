"""Exports that are imported on first use, because every build pays for a package's start-up."""

import sys


def import_export(package: str, name: str, exports: dict[str, tuple[str, ...]]) -> object:
    """The body of a package's `__getattr__`. `exports` has the names that each module gives."""
    for module, names in exports.items():
        if name in names:
            __import__(module)
            imported = sys.modules[module]
            value = imported if module == f"{package}.{name}" else getattr(imported, name)
            setattr(sys.modules[package], name, value)
            return value
    raise AttributeError(f"module '{package}' has no attribute '{name}'")
