"""Reads, checks, links and rewrites the LLVM IR of device code.

Called, as in `offload.ir(source)`, it is `offload.api.inspecting.ir`.
"""

import sys
from importlib import import_module
from types import ModuleType


class _CallablePackage(ModuleType):
    """Importing this package binds `offload.ir`, so a function of that name would not last."""

    def __call__(self, *arguments: object, **keywords: object) -> object:
        return import_module("offload.api.inspecting").ir(*arguments, **keywords)


sys.modules[__name__].__class__ = _CallablePackage
