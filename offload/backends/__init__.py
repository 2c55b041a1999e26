"""One backend for each kind of hardware: from LLVM IR to a code object."""

from importlib import import_module

from offload.backends.base import Backend
from offload.target import Target


def backend_for(target: Target) -> Backend:
    backend: Backend = import_module(f"offload.backends.{target.backend}").BACKEND
    return backend
