"""Turns Options into a plan of jobs, and runs it in parallel through the cache."""

from offload.driver.build import build, compile_bundle
from offload.driver.native import emulator_environment, runtime_archive, runtime_library

__all__ = ["build", "compile_bundle", "emulator_environment", "runtime_archive", "runtime_library"]
